//! Finds boxes by where they are, with an R-tree.

use super::{Box3, Ray, V3};
use rstar::primitives::{GeomWithData, Rectangle};
use rstar::{ParentNode, RStarInsertionStrategy, RTree, RTreeNode, RTreeParams};

/// Boxes are rounded outward to this, so that a flat one has a volume and a small move changes nothing.
const GRAIN: f64 = 0.25;

type Corner = [f32; 3];
type Leaf = GeomWithData<Rectangle<Corner>, u32>;

/// Every edit inserts boxes, and doing so without reinserting others is several times as quick.
struct QuickToChange;

impl RTreeParams for QuickToChange {
    const MIN_SIZE: usize = 3;
    const MAX_SIZE: usize = 8;
    const REINSERTION_COUNT: usize = 0;
    type DefaultInsertionStrategy = RStarInsertionStrategy;
}

/// Numbered boxes. A search finds every box that it should, and may find some that are only near. Empty boxes are
/// never found.
#[derive(Default)]
pub struct Index(RTree<Leaf, QuickToChange>);

fn leaf(number: u32, bounds: &Box3) -> Option<Leaf> {
    let low = (bounds.min / GRAIN - 0.5).floor() * GRAIN;
    let high = (bounds.max / GRAIN + 0.5).ceil() * GRAIN;
    let rectangle = || Rectangle::from_corners(low.as_vec3().to_array(), high.as_vec3().to_array());
    (low.is_finite() && high.is_finite()).then(|| Leaf::new(rectangle(), number))
}

impl Index {
    /// All at once, which is quicker than one by one.
    pub fn of(boxes: &mut dyn Iterator<Item = (u32, Box3)>) -> Self {
        Self(RTree::bulk_load_with_params(boxes.filter_map(|(number, bounds)| leaf(number, &bounds)).collect()))
    }

    /// Adds, moves or removes one. `old` must be the box that the number had.
    pub fn change(&mut self, number: u32, old: Option<&Box3>, new: Option<&Box3>) {
        let [old, new] = [old, new].map(|bounds| leaf(number, bounds?));
        if old == new {
            return;
        }
        if let Some(old) = old {
            self.0.remove(&old);
        }
        if let Some(new) = new {
            self.0.insert(new);
        }
    }

    /// Visits those that touch a box, in no order.
    pub fn touching(&self, bounds: &Box3, visit: &mut dyn FnMut(u32)) {
        let [min, max] = [bounds.min.as_vec3(), bounds.max.as_vec3()];
        let touches = |low: Corner, high: Corner| {
            low[0] <= max.x
                && low[2] <= max.z
                && low[1] <= max.y
                && high[0] >= min.x
                && high[2] >= min.z
                && high[1] >= min.y
        };
        descend(self.0.root(), &touches, visit);
    }

    /// Those that a ray passes through, in no order.
    pub fn along(&self, ray: &Ray) -> Vec<u32> {
        let point = |corner: Corner| V3::from_array(corner.map(f64::from));
        let is_crossed = |low, high| ray.through_box(&Box3 { min: point(low), max: point(high) }).is_some();
        let mut found = Vec::new();
        descend(self.0.root(), &is_crossed, &mut |number| found.push(number));
        found
    }
}

/// Visits the leaves under a node whose boxes pass a test.
fn descend(node: &ParentNode<Leaf>, passes: &impl Fn(Corner, Corner) -> bool, visit: &mut dyn FnMut(u32)) {
    for child in node.children() {
        match child {
            RTreeNode::Leaf(leaf) if passes(leaf.geom().lower(), leaf.geom().upper()) => visit(leaf.data),
            RTreeNode::Parent(parent) if passes(parent.envelope().lower(), parent.envelope().upper()) => {
                descend(parent, passes, visit);
            }
            _ => {}
        }
    }
}
