//! No file imports a file that, directly or through others, imports it.

use std::collections::{BTreeMap, BTreeSet};

use tama_tests::in_repository;

use crate::imports::imports_of;
use crate::source::Crate;

#[test]
fn the_shooters_files_import_in_no_circle() {
    assert_no_circle("games/ufo/src", "");
}

#[test]
fn the_breakers_files_import_in_no_circle() {
    assert_no_circle("games/breaker/src", "");
}

#[test]
fn tanks_has_no_circle() {
    assert_no_circle("games/tanks/src", "");
}

#[test]
fn the_shells_files_import_in_no_circle() {
    assert_no_circle("engine/src", "shell/");
}

#[test]
fn the_editors_files_import_in_no_circle() {
    assert_no_circle("editor/src", "");
}

#[track_caller]
fn assert_no_circle(source_folder: &str, subfolder: &str) {
    let source = Crate::read(&in_repository(source_folder).join("lib.rs"));
    let circles = circles(&source, subfolder);
    assert!(circles.is_empty(), "circles in {source_folder}:\n\n{}", circles.join("\n\n"));
}

/// For each file, the files that it imports from, and the items that it takes from each.
type Graph = BTreeMap<String, BTreeMap<String, Vec<String>>>;

/// Describes each strongly connected group of the files under `subfolder`, an edge a line.
pub(crate) fn circles(source: &Crate, subfolder: &str) -> Vec<String> {
    let graph = file_graph(source, subfolder);
    let mut groups = BTreeSet::new();
    for file in graph.keys() {
        let mut group = reachable(&graph, file);
        group.retain(|other| reachable(&graph, other).contains(file.as_str()));
        if !group.is_empty() {
            groups.insert(group);
        }
    }
    groups.iter().map(|group| describe(&graph, group)).collect()
}

/// A re-export is no edge: whoever uses it gets an edge to the file that defines the item.
fn file_graph(source: &Crate, subfolder: &str) -> Graph {
    let has_files = source.modules.values().any(|module| module.file.starts_with(subfolder));
    assert!(has_files, "there is no file under {subfolder}");
    let mut graph = Graph::new();
    for import in imports_of(source) {
        let Some(item) = import.item else { continue };
        let is_inside = import.from.starts_with(subfolder) && import.to.starts_with(subfolder);
        if is_inside && !import.is_reexport {
            let edges = graph.entry(import.from).or_default();
            edges.entry(import.to).or_default().push(item);
        }
    }
    graph
}

/// The files that are one or more imports away from `start`.
fn reachable<'a>(graph: &'a Graph, start: &'a str) -> BTreeSet<&'a str> {
    let mut reached = BTreeSet::new();
    let mut to_visit = vec![start];
    while let Some(file) = to_visit.pop() {
        let Some(edges) = graph.get(file) else { continue };
        for next in edges.keys() {
            if reached.insert(next.as_str()) {
                to_visit.push(next);
            }
        }
    }
    reached
}

fn describe(graph: &Graph, group: &BTreeSet<&str>) -> String {
    let mut lines = Vec::new();
    for &from in group {
        for (to, items) in &graph[from] {
            if group.contains(to.as_str()) {
                lines.push(format!("{from} -> {to}: {}", items.join(", ")));
            }
        }
    }
    lines.join("\n")
}
