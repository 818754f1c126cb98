//! Reads a crate's modules, and notes what each defines, imports and names. Test code is left out.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Attribute, Ident, Item, UseTree, Visibility};

/// The segments of a path, such as `["crate", "level", "Piece"]`.
pub(crate) type Segments = Vec<String>;

/// One leaf of a `use` item.
pub(crate) struct Use {
    /// The name that it brings into scope. A glob has none.
    pub name: Option<String>,
    pub path: Segments,
    pub is_reexport: bool,
}

/// A module, in a file of its own or inline.
#[derive(Default)]
pub(crate) struct Module {
    /// Relative to the folder of the crate's root file, with `/` on every platform.
    pub file: String,
    pub definitions: BTreeSet<String>,
    pub exported_macros: BTreeSet<String>,
    /// Those inside functions too.
    pub uses: Vec<Use>,
    /// The paths in types, expressions, patterns and macros.
    pub mentions: BTreeSet<Segments>,
    /// The names of the methods that it calls with no argument.
    pub bare_calls: BTreeSet<String>,
}

pub(crate) struct Crate {
    /// By path from the root, whose own path is empty.
    pub modules: BTreeMap<Segments, Module>,
}

impl Crate {
    /// Reads a `lib.rs` or a `main.rs`, and every module that it declares.
    pub(crate) fn read(root: &Path) -> Self {
        let folder = root.parent().unwrap().to_owned();
        let mut reader = Reader { folder, modules: BTreeMap::new() };
        reader.read_file(Vec::new(), root.file_name().unwrap().to_str().unwrap());
        Self { modules: reader.modules }
    }
}

struct Reader {
    folder: PathBuf,
    modules: BTreeMap<Segments, Module>,
}

impl Reader {
    fn read_file(&mut self, path: Segments, file: &str) {
        let text = fs::read_to_string(self.folder.join(file))
            .unwrap_or_else(|error| panic!("{file}: {error}"));
        let syntax = syn::parse_file(&text).unwrap_or_else(|error| panic!("{file}: {error}"));
        self.read_items(path, file, &syntax.items);
    }

    fn read_items(&mut self, path: Segments, file: &str, items: &[Item]) {
        let mut module = Module { file: file.to_owned(), ..Module::default() };
        for item in items {
            if is_test_code(attributes_of(item)) {
                continue;
            }
            if let Item::Mod(child) = item {
                self.read_child(&path, file, child);
                continue;
            }
            if let Some(name) = name_of(item) {
                module.definitions.insert(name.to_string());
                if attributes_of(item).iter().any(|it| it.path().is_ident("macro_export")) {
                    module.exported_macros.insert(name.to_string());
                }
            }
            module.visit_item(item);
        }
        self.modules.insert(path, module);
    }

    fn read_child(&mut self, parent: &[String], parent_file: &str, child: &syn::ItemMod) {
        let path = joined(parent, &child.ident.to_string());
        if let Some((_, items)) = &child.content {
            self.read_items(path, parent_file, items);
            return;
        }
        let stem = path.join("/");
        let mut file = format!("{stem}.rs");
        if !self.folder.join(&file).exists() {
            file = format!("{stem}/mod.rs");
        }
        self.read_file(path, &file);
    }
}

impl Module {
    fn note_use(&mut self, prefix: &[String], tree: &UseTree, is_reexport: bool) {
        match tree {
            UseTree::Path(inner) => {
                self.note_use(&joined(prefix, &inner.ident.to_string()), &inner.tree, is_reexport);
            }
            UseTree::Group(group) => {
                for tree in &group.items {
                    self.note_use(prefix, tree, is_reexport);
                }
            }
            UseTree::Name(leaf) => {
                let path = path_of_leaf(prefix, &leaf.ident);
                self.uses.push(Use { name: path.last().cloned(), path, is_reexport });
            }
            UseTree::Rename(leaf) => {
                let path = path_of_leaf(prefix, &leaf.ident);
                self.uses.push(Use { name: Some(leaf.rename.to_string()), path, is_reexport });
            }
            UseTree::Glob(_) => {
                self.uses.push(Use { name: None, path: prefix.to_vec(), is_reexport });
            }
        }
    }

    /// A macro's tokens follow no known grammar, so any names joined by `::` count as a path.
    fn note_tokens(&mut self, tokens: TokenStream) {
        let mut path = Segments::new();
        let mut colons = 0;
        for token in tokens {
            match token {
                TokenTree::Punct(mark) if mark.as_char() == ':' => {
                    colons += 1;
                    continue;
                }
                TokenTree::Ident(name) if colons == 2 => path.push(name.to_string()),
                TokenTree::Ident(name) => {
                    self.note_mention(path);
                    path = vec![name.to_string()];
                }
                TokenTree::Group(group) => self.note_tokens(group.stream()),
                TokenTree::Punct(_) | TokenTree::Literal(_) => {
                    self.note_mention(path);
                    path = Segments::new();
                }
            }
            colons = 0;
        }
        self.note_mention(path);
    }

    fn note_mention(&mut self, path: Segments) {
        if !path.is_empty() {
            self.mentions.insert(path);
        }
    }
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        let is_reexport = !matches!(item.vis, Visibility::Inherited);
        self.note_use(&[], &item.tree, is_reexport);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.note_mention(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    fn visit_expr_method_call(&mut self, call: &syn::ExprMethodCall) {
        if call.args.is_empty() {
            self.bare_calls.insert(call.method.to_string());
        }
        visit::visit_expr_method_call(self, call);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        self.note_tokens(call.tokens.clone());
    }

    fn visit_impl_item_fn(&mut self, method: &syn::ImplItemFn) {
        if !is_test_code(&method.attrs) {
            visit::visit_impl_item_fn(self, method);
        }
    }

    /// The path in `pub(in path)` imports nothing.
    fn visit_visibility(&mut self, _: &Visibility) {}
}

pub(crate) fn joined(path: &[String], name: &str) -> Segments {
    let mut path = path.to_vec();
    path.push(name.to_owned());
    path
}

/// The `self` in `use a::{self}` stands for `a`.
fn path_of_leaf(prefix: &[String], leaf: &Ident) -> Segments {
    if leaf == "self" { prefix.to_vec() } else { joined(prefix, &leaf.to_string()) }
}

fn is_test_code(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|attribute| match &attribute.meta {
        syn::Meta::List(list) if list.path.is_ident("cfg") => {
            let condition = list.tokens.to_string().replace(' ', "");
            condition == "test" || condition.starts_with("all(test,")
        }
        _ => false,
    })
}

fn attributes_of(item: &Item) -> &[Attribute] {
    match item {
        Item::Const(item) => &item.attrs,
        Item::Enum(item) => &item.attrs,
        Item::Fn(item) => &item.attrs,
        Item::Impl(item) => &item.attrs,
        Item::Macro(item) => &item.attrs,
        Item::Mod(item) => &item.attrs,
        Item::Static(item) => &item.attrs,
        Item::Struct(item) => &item.attrs,
        Item::Trait(item) => &item.attrs,
        Item::Type(item) => &item.attrs,
        Item::Use(item) => &item.attrs,
        _ => &[],
    }
}

fn name_of(item: &Item) -> Option<&Ident> {
    match item {
        Item::Const(item) => Some(&item.ident),
        Item::Enum(item) => Some(&item.ident),
        Item::Fn(item) => Some(&item.sig.ident),
        Item::Macro(item) => item.ident.as_ref(),
        Item::Static(item) => Some(&item.ident),
        Item::Struct(item) => Some(&item.ident),
        Item::Trait(item) => Some(&item.ident),
        Item::Type(item) => Some(&item.ident),
        _ => None,
    }
}
