//! Follows each path of a crate, through any re-exports, to the file that defines what it names.
//!
//! Only paths are seen. A method call names no file, so it counts through the import of its type.

use std::collections::BTreeSet;
use std::fmt;

use crate::source::{Crate, Segments, joined};

/// One file's use of something that another file of the same crate defines.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Import {
    pub from: String,
    pub to: String,
    /// The item's name, or `None` for a whole module.
    pub item: Option<String>,
    pub is_reexport: bool,
}

impl fmt::Display for Import {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let item = self.item.as_deref().unwrap_or("the module");
        write!(out, "{} imports {item} from {}", self.from, self.to)
    }
}

pub(crate) fn imports_of(source: &Crate) -> BTreeSet<Import> {
    let mut imports = BTreeSet::new();
    let mut resolver = Resolver { source, in_progress: Vec::new() };
    for (path, module) in &source.modules {
        let mut add = |target: Target, is_reexport| {
            let to = source.modules[&target.module].file.clone();
            if to != module.file {
                imports.insert(Import {
                    from: module.file.clone(),
                    to,
                    item: target.item,
                    is_reexport,
                });
            }
        };
        for used in &module.uses {
            if let Some(target) = resolver.resolve(path, &used.path) {
                add(target, used.is_reexport);
            }
        }
        for mention in &module.mentions {
            // In code, what looks like the bare name of a module is a variable.
            if let Some(target) = resolver.resolve(path, mention)
                && target.item.is_some()
            {
                add(target, false);
            }
        }
    }
    imports
}

/// What a path names: a module, or an item that the module defines.
struct Target {
    module: Segments,
    item: Option<String>,
}

impl Target {
    fn module(module: &[String]) -> Self {
        Self { module: module.to_vec(), item: None }
    }

    fn item(module: &[String], name: &str) -> Self {
        Self { module: module.to_vec(), item: Some(name.to_owned()) }
    }
}

/// What one name means in one module.
enum Meaning {
    InThisCrate(Target),
    InAnotherCrate,
    Unknown,
}

struct Resolver<'a> {
    source: &'a Crate,
    /// The names being looked up. `use log::log;` and globs of each other would never end otherwise.
    in_progress: Vec<Segments>,
}

impl Resolver<'_> {
    /// What a path means when written in the module `scope`. `None` if it leaves the crate.
    fn resolve(&mut self, scope: &[String], path: &[String]) -> Option<Target> {
        let mut target = Target::module(scope);
        for (index, name) in path.iter().enumerate() {
            if target.item.is_some() {
                // The rest of the path is a variant or an associated item.
                break;
            }
            let is_last = index + 1 == path.len();
            match name.as_str() {
                "crate" => target.module.clear(),
                "self" => {}
                "super" => {
                    target.module.pop();
                }
                _ => match self.look_up(&target.module, name, is_last) {
                    Meaning::InThisCrate(found) => target = found,
                    Meaning::InAnotherCrate => return None,
                    // A variable, a type parameter or the name of another crate.
                    Meaning::Unknown if index == 0 => return None,
                    // The code compiles, so a macro must have defined it there.
                    Meaning::Unknown => target = Target::item(&target.module, name),
                },
            }
        }
        Some(target)
    }

    fn look_up(&mut self, scope: &[String], name: &str, is_last: bool) -> Meaning {
        let full_name = joined(scope, name);
        let is_module = self.source.modules.contains_key(&full_name);
        // A module and a function may share a name. Only the module can be followed by `::`.
        if is_module && !is_last {
            return Meaning::InThisCrate(Target::module(&full_name));
        }
        if self.in_progress.contains(&full_name) {
            return Meaning::Unknown;
        }
        self.in_progress.push(full_name.clone());
        let meaning = match self.look_up_named(scope, name) {
            Meaning::Unknown if is_module => Meaning::InThisCrate(Target::module(&full_name)),
            Meaning::Unknown => self.look_up_in_globs(scope, name, is_last),
            known => known,
        };
        self.in_progress.pop();
        meaning
    }

    /// Looks among what the module defines, or imports by name.
    fn look_up_named(&mut self, scope: &[String], name: &str) -> Meaning {
        let module = &self.source.modules[scope];
        if module.definitions.contains(name) {
            return Meaning::InThisCrate(Target::item(scope, name));
        }
        if let Some(used) = module.uses.iter().find(|used| used.name.as_deref() == Some(name)) {
            return match self.resolve(scope, &used.path) {
                Some(target) => Meaning::InThisCrate(target),
                None => Meaning::InAnotherCrate,
            };
        }
        // `#[macro_export]` puts a macro in the root, wherever it is written.
        if scope.is_empty() {
            for (path, module) in &self.source.modules {
                if module.exported_macros.contains(name) {
                    return Meaning::InThisCrate(Target::item(path, name));
                }
            }
        }
        Meaning::Unknown
    }

    fn look_up_in_globs(&mut self, scope: &[String], name: &str, is_last: bool) -> Meaning {
        let globs = self.source.modules[scope].uses.iter().filter(|used| used.name.is_none());
        for glob in globs {
            let Some(Target { module, item: None }) = self.resolve(scope, &glob.path) else {
                continue;
            };
            match self.look_up(&module, name, is_last) {
                Meaning::Unknown => {}
                known => return known,
            }
        }
        Meaning::Unknown
    }
}
