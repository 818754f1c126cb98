//! The folders and files of an archive, which itself has only a list of paths.

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};

use super::names::folded;

/// An index of [`Tree::nodes`].
type NodeId = usize;

const TOP: NodeId = 0;

struct Node {
    name: String,
    /// The index of a file's entry in the archive. A folder has none.
    entry: Option<usize>,
}

pub(super) struct Tree {
    nodes: Vec<Node>,
    /// Each node, by its folder and its name.
    by_name: BTreeMap<(NodeId, String), NodeId>,
    /// The same, by the [`folded`] form of each reading of its name.
    by_spelling: BTreeMap<(NodeId, String), NodeId>,
}

/// A file or a folder of a [`Tree`].
pub(super) struct Found {
    id: NodeId,
    /// From the top, as the archive spells it.
    pub path: PathBuf,
    /// The index of a file's entry in the archive. A folder has none.
    pub entry: Option<usize>,
}

impl Tree {
    pub(super) fn new() -> Self {
        Self {
            nodes: vec![Node { name: String::new(), entry: None }],
            by_name: BTreeMap::new(),
            by_spelling: BTreeMap::new(),
        }
    }

    /// Adds a file, and the folders above it. `aliases` are its path in other encodings.
    /// A file whose name is taken is left out.
    pub(super) fn insert(&mut self, names: &[String], aliases: &[Vec<String>], entry: usize) {
        let Some((file_name, folder_names)) = names.split_last() else { return };
        let as_deep = aliases.iter().filter(|alias| alias.len() == names.len());
        let aliases_at = |depth: usize| as_deep.clone().map(move |alias| &alias[depth]);
        let mut folder = TOP;
        for (depth, name) in folder_names.iter().enumerate() {
            folder = match self.child(folder, name) {
                Some(known) if self.nodes[known].entry.is_some() => return,
                Some(known) => known,
                None => {
                    self.add(folder, Node { name: name.clone(), entry: None }, aliases_at(depth))
                }
            };
        }
        if !self.by_name.contains_key(&(folder, file_name.clone())) {
            let file = Node { name: file_name.clone(), entry: Some(entry) };
            self.add(folder, file, aliases_at(folder_names.len()));
        }
    }

    fn add<'a>(
        &mut self,
        folder: NodeId,
        node: Node,
        aliases: impl Iterator<Item = &'a String>,
    ) -> NodeId {
        let id = self.nodes.len();
        self.by_name.insert((folder, node.name.clone()), id);
        self.by_spelling.entry((folder, folded(&node.name))).or_insert(id);
        for alias in aliases {
            self.by_spelling.entry((folder, folded(alias))).or_insert(id);
        }
        self.nodes.push(node);
        id
    }

    fn child(&self, folder: NodeId, name: &str) -> Option<NodeId> {
        let exact = self.by_name.get(&(folder, name.to_owned()));
        exact.or_else(|| self.by_spelling.get(&(folder, folded(name)))).copied()
    }

    /// An empty path is the top.
    pub(super) fn find(&self, path: &Path) -> Option<Found> {
        let mut id = TOP;
        let mut own_path = PathBuf::new();
        for component in path.components() {
            let Component::Normal(name) = component else { return None };
            id = self.child(id, name.to_str()?)?;
            own_path.push(&self.nodes[id].name);
        }
        Some(Found { id, path: own_path, entry: self.nodes[id].entry })
    }

    /// The names of what is in a folder, sorted.
    pub(super) fn names_in(&self, folder: &Found) -> impl Iterator<Item = &str> {
        let children = (folder.id, String::new())..(folder.id + 1, String::new());
        self.by_name.range(children).map(|((_, name), _)| name.as_str())
    }
}
