//! Finds boxes by where they are, with an R-tree.

use super::{Box3, Ray, V3};
use rstar::primitives::{GeomWithData, Rectangle};
use rstar::{AABB, RStarInsertionStrategy, RTree, RTreeParams, SelectionFunction};
use std::ops::ControlFlow;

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
        if bounds.is_empty() {
            return;
        }
        let envelope = AABB::from_corners(bounds.min.as_vec3().to_array(), bounds.max.as_vec3().to_array());
        let _ = self.0.locate_in_envelope_intersecting_int(envelope, |leaf| {
            visit(leaf.data);
            ControlFlow::<()>::Continue(())
        });
    }

    /// Those that a ray passes through, in no order.
    pub fn along<'a>(&'a self, ray: &'a Ray) -> impl Iterator<Item = u32> + 'a {
        let selection = Crossed(ray);
        self.0.locate_with_selection_function(selection).map(|leaf| leaf.data)
    }
}

struct Crossed<'a>(&'a Ray);

impl Crossed<'_> {
    fn is_crossed(&self, low: Corner, high: Corner) -> bool {
        let [min, max] = [low, high].map(|corner| V3::from_array(corner.map(f64::from)));
        self.0.through_box(&Box3 { min, max }).is_some()
    }
}

impl SelectionFunction<Leaf> for Crossed<'_> {
    fn should_unpack_parent(&self, envelope: &AABB<Corner>) -> bool {
        self.is_crossed(envelope.lower(), envelope.upper())
    }

    fn should_unpack_leaf(&self, leaf: &Leaf) -> bool {
        self.is_crossed(leaf.geom().lower(), leaf.geom().upper())
    }
}
