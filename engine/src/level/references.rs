//! Reading ids, links and the paths of files, and checking that each link has its target.

use std::collections::BTreeMap;
use std::ops::Range;

use super::link::ID_KEY;
use super::reader::{Reader, as_number, quoted_list};
use super::{Allowed, Declaration, Kind, LevelFile, Link, PathError};
use crate::language::{tr, tr_args};
use crate::names::{nearest, shortened};
use crate::report::Node;

/// What has been read so far that is checked later, with its place in the text.
#[derive(Default)]
pub(super) struct References {
    targets: BTreeMap<String, Target>,
    /// The kinds of the pieces that have the key `id`, though no link may lead to them.
    unfit_targets: BTreeMap<String, &'static Kind>,
    duplicates: Vec<(String, Range<usize>)>,
    links: Vec<LinkUse>,
    /// The first place of each path.
    pub files: BTreeMap<String, Range<usize>>,
}

struct Target {
    kind: &'static Kind,
    start: usize,
}

struct LinkUse {
    id: String,
    property: Declaration,
    span: Range<usize>,
}

impl Reader<'_> {
    /// The `id` of a piece of this kind.
    pub(super) fn id(&mut self, kind: &'static Kind, node: &Node) -> Option<String> {
        let id = self.id_text(ID_KEY, node)?;
        if id.is_empty() {
            return None;
        }
        if self.references.targets.contains_key(&id) {
            self.references.duplicates.push((id.clone(), node.span()));
        } else {
            self.references.targets.insert(id.clone(), Target { kind, start: node.span().start });
        }
        Some(id)
    }

    /// Such an `id` is only an unknown key, but it explains a link that leads there.
    pub(super) fn note_unfit_target(&mut self, kind: &'static Kind, node: &Node) {
        if let Some(id) = node.get_ref().as_str() {
            self.references.unfit_targets.insert(id.to_owned(), kind);
        }
    }

    pub(super) fn link(&mut self, property: &Declaration, node: &Node) -> Option<Link> {
        let id = self.id_text(property.name, node)?;
        if !id.is_empty() {
            let link = LinkUse { id: id.clone(), property: *property, span: node.span() };
            self.references.links.push(link);
        }
        Some(Link::to(id))
    }

    /// A whole number is taken for its digits, since scripts and other editors number their pieces.
    fn id_text(&mut self, key: &str, node: &Node) -> Option<String> {
        if let Some(text) = node.get_ref().as_str() {
            return Some(text.to_owned());
        }
        match as_number(node) {
            Some(number) if number.fract() == 0.0 => Some(number.to_string()),
            _ => self.wrong(key, node, tr("a name in quotes, such as \"door-1\"")),
        }
    }

    pub(super) fn file(&mut self, key: &str, node: &Node) -> Option<LevelFile> {
        let path = self.text(key, node)?;
        match LevelFile::new(path) {
            Ok(file) => {
                self.references.files.entry(file.path().to_owned()).or_insert(node.span());
                Some(file)
            }
            Err(fault) => {
                let cure = match fault {
                    PathError::Outside => {
                        tr("copy the file into that folder, and give its path from there")
                    }
                    PathError::Unportable => tr("rename the file, and put `/` between folders"),
                };
                let path = tr!("the path of `{key}`", key);
                self.error(node.span(), fault.said_of(&path), cure)
            }
        }
    }

    /// Reports each id that is used twice, and each link that has no fit target.
    pub(super) fn check_links(&mut self) {
        let targets = std::mem::take(&mut self.references.targets);
        for (id, span) in std::mem::take(&mut self.references.duplicates) {
            if self.report.is_full() {
                return;
            }
            let message = tr_args!("two pieces have the id \"{id}\"", id = shortened(&id));
            let line = self.line_of(targets[&id].start);
            let cure = tr_args!("give this one another; the first is on line {line}", line);
            self.error::<()>(span, message, cure);
        }
        for link in std::mem::take(&mut self.references.links) {
            if self.report.is_full() {
                return;
            }
            match targets.get(&link.id) {
                Some(target) if link.property.can_link_to(target.kind) => {}
                Some(target) => self.report_wrong_kind(link, target.kind),
                None => match self.references.unfit_targets.get(&link.id) {
                    Some(&kind) if kind.can_have_id() => self.report_wrong_kind(link, kind),
                    _ => self.report_no_target(link, &targets),
                },
            }
        }
    }

    fn report_wrong_kind(&mut self, link: LinkUse, found: &Kind) {
        let Allowed::Link { kinds } = link.property.allowed else { return };
        let message = tr_args!(
            "`{key}` cannot link to \"{id}\", whose kind is \"{kind}\"",
            key = link.property.name,
            id = shortened(&link.id),
            kind = found.name()
        );
        let kinds = quoted_list(kinds.iter().copied());
        let cure = tr_args!("link it to a piece of one of these kinds: {kinds}", kinds);
        self.error::<()>(link.span, message, cure);
    }

    fn report_no_target(&mut self, link: LinkUse, targets: &BTreeMap<String, Target>) {
        let id = shortened(&link.id);
        let key = link.property.name;
        let fit = targets.iter().filter(|(_, target)| link.property.can_link_to(target.kind));
        let cure = match nearest(&id, fit.map(|(id, _)| id.as_str())) {
            Some(near) => tr!("did you mean \"{id}\"?", id = shortened(near)),
            None => tr!("give its target `id = \"{id}\"`, or remove `{key}`", id, key),
        };
        let message = tr_args!("`{key}` links to \"{id}\", and no piece has that id", key, id);
        self.error::<()>(link.span, message, cure);
    }
}
