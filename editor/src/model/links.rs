//! Links between pieces. The editor gives out the ids, and leaves no link without its target.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use tama_engine::DVec2;
use tama_engine::language::tr;
use tama_engine::level::{Declaration, Level, Link, Piece, Value};

use super::wording::name_in_sentence;

/// Whose link is being picked, and the name of the property.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LinkSource {
    Selection(&'static str),
    Setting(&'static str),
}

/// Each link of a piece that is set, with its property.
#[inline]
pub(crate) fn links_of(piece: &Piece) -> impl Iterator<Item = (Declaration, Link)> {
    piece.links().map(|(property, link)| (property, link.clone()))
}

/// The same for a level's settings.
pub(super) fn links_of_settings(level: &Level) -> impl Iterator<Item = (Declaration, Link)> {
    let settings = level.schema().settings().iter();
    settings.filter_map(|&setting| Some((setting, as_link(level.value(setting.name)?)?)))
}

/// Whether a game has any kind that can be part of another.
pub(super) fn has_parts(level: &Level) -> bool {
    level.schema().kinds().iter().any(|kind| kind.owner_link().is_some())
}

/// For each piece, whether it or one of its owners is marked.
pub(super) fn with_parts(level: &Level, mut marked: Vec<bool>) -> Vec<bool> {
    if has_parts(level) {
        let parts = level.pieces().iter().enumerate().filter(|(_, it)| it.owner_id().is_some());
        for (index, _) in parts {
            marked[index] = marked[index] || level.owners(index).any(|owner| marked[owner]);
        }
    }
    marked
}

/// Sets a link of the piece with this index, or else of the level.
fn set_link(level: &mut Level, owner: Option<usize>, name: &str, link: Link) {
    match owner {
        Some(index) => level.pieces_mut()[index].set(name, Value::Link(link)),
        None => level.set(name, Value::Link(link)),
    };
}

/// A link whose target has been cut, and may be pasted again.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct CutLink {
    property: &'static str,
    target_id: String,
    /// Tells the target from a piece of another level that has the same id.
    target_position: DVec2,
}

impl CutLink {
    /// Adds to a list those links that lead to one of the targets, which are positions by ids.
    pub(super) fn remember(
        list: &mut Vec<Self>,
        links: impl Iterator<Item = (Declaration, Link)>,
        targets: &BTreeMap<String, DVec2>,
    ) {
        for (property, link) in links {
            if let Some((id, &target_position)) = link.id().and_then(|id| targets.get_key_value(id))
            {
                list.retain(|earlier| earlier.property != property.name);
                list.push(Self { property: property.name, target_id: id.clone(), target_position });
            }
        }
    }

    /// Returns whether its target is among the pasted pieces. A link that has been set since stays.
    pub(super) fn restore(
        &self,
        level: &mut Level,
        owner: Option<usize>,
        pasted: &BTreeMap<String, usize>,
    ) -> bool {
        let Some(&target) = pasted.get(&self.target_id) else { return false };
        if level.pieces().get(target).map(Piece::position) != Some(self.target_position) {
            return false;
        }
        let value = match owner {
            Some(index) => level.pieces()[index].value(self.property),
            None => level.value(self.property),
        };
        if value == Some(Value::Link(Link::NONE)) {
            let link = link_to(level, target);
            set_link(level, owner, self.property, link);
        }
        true
    }
}

fn as_link(value: Value) -> Option<Link> {
    match value {
        Value::Link(link) if link != Link::NONE => Some(link),
        _ => None,
    }
}

/// Gives out ids such as `door-1`, which no piece has.
struct IdMaker {
    taken: BTreeSet<String>,
    /// The last number that was tried for each kind.
    counts: BTreeMap<&'static str, usize>,
}

impl IdMaker {
    fn avoiding<'a>(pieces: impl Iterator<Item = &'a Piece>) -> Self {
        let taken = pieces.filter_map(Piece::id).map(str::to_owned).collect();
        Self { taken, counts: BTreeMap::new() }
    }

    fn make(&mut self, piece: &Piece) -> String {
        let kind = piece.kind().name();
        let count = self.counts.entry(kind).or_default();
        loop {
            *count += 1;
            let id = format!("{kind}-{count}");
            if self.taken.insert(id.clone()) {
                return id;
            }
        }
    }
}

/// A link to the piece with this index, which is given an id if it has none.
pub(super) fn link_to(level: &mut Level, index: usize) -> Link {
    let target = &level.pieces()[index];
    if let Some(id) = target.id() {
        return Link::to(id);
    }
    let id = IdMaker::avoiding(level.pieces().iter()).make(target);
    level.pieces_mut()[index].set_id(&id);
    Link::to(id)
}

/// The same for many pieces at once.
pub(super) fn links_to(level: &mut Level, indices: &[usize]) -> Vec<Link> {
    if indices.is_empty() {
        return Vec::new();
    }
    let mut maker = IdMaker::avoiding(level.pieces().iter());
    let mut link_to = |&index: &usize| {
        let target = &mut level.pieces_mut()[index];
        if target.id().is_none() {
            let id = maker.make(target);
            target.set_id(&id);
        }
        target.id().map_or(Link::NONE, Link::to)
    };
    indices.iter().map(&mut link_to).collect()
}

/// Readies copies to join a level. A link among them leads to the copy, and any other where it led.
/// A copy whose id is in use gets another if a copy links to it, and otherwise has none.
pub(super) fn renumber(level: &Level, mut copies: Vec<&mut Piece>) {
    if !level.schema().has_links() {
        return;
    }
    let mut in_use: BTreeSet<_> =
        level.pieces().iter().filter_map(Piece::id).map(Link::to).collect();
    let linked: BTreeSet<_> =
        copies.iter().flat_map(|copy| links_of(copy)).map(|(_, link)| link).collect();
    let mut maker = IdMaker::avoiding(level.pieces().iter().chain(copies.iter().map(|it| &**it)));
    let mut new_links = BTreeMap::new();
    for copy in &mut copies {
        let Some(old) = copy.id().map(Link::to) else { continue };
        if in_use.insert(old.clone()) {
            new_links.insert(old.clone(), old);
        } else if linked.contains(&old) && !new_links.contains_key(&old) {
            let id = maker.make(copy);
            copy.set_id(&id);
            new_links.insert(old, Link::to(id));
        } else {
            copy.set_id("");
        }
    }
    for copy in copies {
        for (property, link) in links_of(copy).collect::<Vec<_>>() {
            if let Some(new) = new_links.get(&link) {
                copy.set(property.name, Value::Link(new.clone()));
            }
        }
    }
}

/// Clears each link whose target is gone, or has become a kind that it cannot lead to. Returns what
/// to tell the designer, if there were any.
pub(super) fn clear_broken(level: &mut Arc<Level>) -> Option<String> {
    if !level.schema().has_links() {
        return None;
    }
    let is_broken = |property: &Declaration, link: &Link| {
        !level.target(link).is_some_and(|target| property.can_link_to(target.kind()))
    };
    let mut broken = Vec::new();
    for (setting, link) in links_of_settings(level) {
        if is_broken(&setting, &link) {
            broken.push((None, setting.name));
        }
    }
    for (index, piece) in level.pieces().iter().enumerate() {
        for (property, link) in links_of(piece) {
            if is_broken(&property, &link) {
                broken.push((Some(index), property.name));
            }
        }
    }
    for &(piece, name) in &broken {
        set_link(Arc::make_mut(level), piece, name, Link::NONE);
    }

    let &(piece, name) = broken.first()?;
    let name = name_in_sentence(name);
    let first = match piece.map(|index| &level.pieces()[index]) {
        Some(piece) => {
            let DVec2 { x, y } = piece.position();
            let kind = name_in_sentence(piece.kind().name());
            tr!("\"{name}\" of the {kind} at {x}, {y}", name, kind, x, y)
        }
        None => tr!("the level's \"{name}\"", name),
    };

    Some(match broken.len() {
        1 => tr!("A link has lost its target, and is cleared: {first}.", first),
        count => {
            tr!(
                "{count} links have lost their targets, and are cleared, such as {first}.",
                count,
                first
            )
        }
    })
}
