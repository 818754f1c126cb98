//! Finds the texts in Rust source. It reads tokens, since many of them are inside macros.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::{Delimiter, TokenStream, TokenTree};

use crate::text::Text;

#[derive(Default)]
pub(crate) struct Scan {
    /// What is given to `tr`, `tr_in`, `tr!` and `tr_args!`.
    pub texts: Vec<Text>,
    /// Every string, since one may reach `tr` through a table or a function.
    pub literals: BTreeSet<String>,
}

impl Scan {
    /// Comments and test code are left out.
    pub(crate) fn add_file(&mut self, name: &str, source: &str) {
        let tokens = source.parse().unwrap_or_else(|error| panic!("{name}: {error}"));
        let mut file = File::default();
        file.read(tokens);
        for call in &file.calls {
            let contexts = file.strings_of(&call.context);
            let context =
                if call.context.is_empty() { Some("") } else { contexts.first().map(|it| &**it) };
            let Some(context) = context else { continue };
            for english in file.strings_of(&call.english) {
                self.texts.push(Text::new(context, &english, name));
            }
        }
        self.literals.extend(file.literals);
    }
}

#[derive(Default)]
struct File {
    calls: Vec<Call>,
    literals: BTreeSet<String>,
    constants: BTreeMap<String, String>,
}

/// The tokens of its two arguments.
struct Call {
    context: Vec<TokenTree>,
    english: Vec<TokenTree>,
}

impl File {
    fn read(&mut self, stream: TokenStream) {
        let tokens: Vec<_> = stream.into_iter().collect();
        let mut rest = &tokens[..];
        while let [first, after @ ..] = rest {
            self.note_call(rest);
            self.note_constant(rest);
            rest = after;
            match first {
                TokenTree::Group(group) if group.delimiter() == Delimiter::Bracket => {
                    let words = group.stream().to_string().replace(' ', "");
                    if words == "cfg(test)" || words.starts_with("cfg(all(test,") {
                        rest = after_item(rest);
                    } else if !words.starts_with("doc=") {
                        self.read(group.stream());
                    }
                }
                TokenTree::Group(group) => self.read(group.stream()),
                other => self.literals.extend(string_of(other)),
            }
        }
    }

    fn note_call(&mut self, tokens: &[TokenTree]) {
        let (name, group) = match tokens {
            [TokenTree::Ident(name), TokenTree::Group(group), ..] => (name, group),
            [TokenTree::Ident(name), bang, TokenTree::Group(group), ..] if is_mark(bang, '!') => {
                (name, group)
            }
            _ => return,
        };
        if name != "tr" && name != "tr_args" && name != "tr_in" {
            return;
        }
        let inside: Vec<_> = group.stream().into_iter().collect();
        let mut arguments = inside.split(|token| is_mark(token, ','));
        let mut next = || arguments.next().unwrap_or_default().to_vec();
        let context = if name == "tr_in" { next() } else { Vec::new() };
        self.calls.push(Call { context, english: next() });
    }

    /// As in `const NAME: &str = "…";`.
    fn note_constant(&mut self, tokens: &[TokenTree]) {
        if let [TokenTree::Ident(keyword), name, _, _, _, equals, value, ..] = tokens
            && keyword == "const"
            && is_mark(equals, '=')
            && let Some(text) = string_of(value)
        {
            self.constants.insert(name.to_string(), text);
        }
    }

    /// What an expression can be: a literal, a constant of this file, or those in the branches of
    /// an `if` or a `match`.
    fn strings_of(&self, expression: &[TokenTree]) -> Vec<String> {
        if let [only] = expression {
            let constant = self.constants.get(&only.to_string()).cloned();
            return Vec::from_iter(string_of(only).or(constant));
        }
        let mut strings = Vec::new();
        for block in expression.iter().filter_map(inside_braces) {
            for arm in block.split(|token| is_mark(token, ',')) {
                let value = arm.rsplit(|token| is_mark(token, '>')).next().unwrap_or_default();
                strings.extend(self.strings_of(value));
            }
        }
        strings
    }
}

fn after_item(tokens: &[TokenTree]) -> &[TokenTree] {
    let is_last = |token| is_mark(token, ';') || inside_braces(token).is_some();
    tokens.iter().position(is_last).map_or(&[], |last| &tokens[last + 1..])
}

fn inside_braces(token: &TokenTree) -> Option<Vec<TokenTree>> {
    let TokenTree::Group(group) = token else { return None };
    (group.delimiter() == Delimiter::Brace).then(|| group.stream().into_iter().collect())
}

fn is_mark(token: &TokenTree, mark: char) -> bool {
    matches!(token, TokenTree::Punct(own) if own.as_char() == mark)
}

fn string_of(token: &TokenTree) -> Option<String> {
    let TokenTree::Literal(literal) = token else { return None };
    match syn::Lit::new(literal.clone()) {
        syn::Lit::Str(string) => Some(string.value()),
        _ => None,
    }
}
