//! A list of shapes, sorted into a tree of boxes.

use super::Parts;
use crate::{Rect, Shape};

/// The middle node of any range is the root of a tree whose branches are the ranges to each side.
#[derive(Debug)]
pub(super) struct Tree(Vec<Node>);

#[derive(Debug)]
struct Node {
    shape: Shape,
    /// Around its shape and both its branches.
    bounds: Rect,
}

impl Tree {
    pub(super) fn new(shapes: impl IntoIterator<Item = Shape>) -> Self {
        let finite = shapes.into_iter().filter(|shape| shape.envelope.is_finite());
        let mut nodes: Vec<_> =
            finite.map(|shape| Node { shape, bounds: shape.bounds() }).collect();
        arrange(&mut nodes);
        Self(nodes)
    }
}

impl Parts for Tree {
    fn bounds(&self) -> Rect {
        self.0.get(self.0.len() / 2).map_or_else(Rect::default, |root| root.bounds)
    }

    fn near(&self, region: Rect, visit: &mut dyn FnMut(&Shape)) {
        search(&self.0, region, visit);
    }
}

fn arrange(nodes: &mut [Node]) {
    let Some(bounds) = nodes.iter().map(|node| node.bounds).reduce(Rect::union) else { return };
    let longer_side = bounds.size().max_position();
    // A stable sort, since the order of equal keys must be the same everywhere.
    nodes.sort_by(|a, b| a.shape.center()[longer_side].total_cmp(&b.shape.center()[longer_side]));
    let middle = nodes.len() / 2;
    nodes[middle].bounds = bounds;
    arrange(&mut nodes[..middle]);
    arrange(&mut nodes[middle + 1..]);
}

fn search(nodes: &[Node], region: Rect, visit: &mut dyn FnMut(&Shape)) {
    let middle = nodes.len() / 2;
    if let Some(root) = nodes.get(middle)
        && root.bounds.touches(region)
    {
        search(&nodes[..middle], region, visit);
        visit(&root.shape);
        search(&nodes[middle + 1..], region, visit);
    }
}
