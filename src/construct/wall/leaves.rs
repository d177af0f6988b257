//! The leaves of a door or a gate, and the hinges that they turn on.

use super::Hole;
use crate::construct::Part;
use crate::geometry::{Affine, Rect, Segment, V2, V3, lift, plan, rotation};
use crate::lot::{Design, OpeningKind};

/// In degrees.
const WIDE_OPEN: f64 = 88.0;
/// The parts of a leaf lie within this of its hole.
const SLACK: f64 = 0.3;

/// One leaf of a door.
#[derive(Clone, Copy, Debug)]
pub struct Leaf {
    /// In plan while it is shut, from its hinged edge to its other one.
    pub line: Segment,
    /// A point on the axis that it turns about.
    pub pivot: V3,
    /// Upright, or for a garage door along its top.
    pub axis: V3,
    /// The degrees about that axis that open it wide, anticlockwise as the axis points at the eye.
    pub opens_by: f64,
}

impl Leaf {
    /// What takes it from shut to a share of wide open.
    pub fn swing(&self, openness: f64) -> Affine {
        let turn = rotation(self.axis, self.opens_by * openness);
        Affine::from_translation(self.pivot) * turn * Affine::from_translation(-self.pivot)
    }
}

impl Hole {
    /// Whether it has something that opens for a walker.
    pub fn can_open(&self) -> bool {
        let is_upright = self.in_shape.is_none_or(|place| place.leaning == Affine::IDENTITY);
        self.fits && is_upright && self.design.kind() == OpeningKind::Door && self.design != Design::Archway
    }

    /// Round all that belongs to its leaves.
    pub fn leaf_bounds(&self) -> Rect {
        self.line.bounds().grown(SLACK)
    }

    /// Whether a part turns with its leaves.
    pub fn turns(&self, part: &Part) -> bool {
        let is_its_own = part.owner == Some(self.owner) && part.level == self.storey.level;
        part.is_door && is_its_own && part.group != "frame" && self.leaf_bounds().holds(&part.bounds.plan())
    }

    /// One, or two for a double door.
    pub fn hinged_leaves(&self) -> Vec<Leaf> {
        let line = self.line.chord();
        if self.design == Design::Garage {
            let (pivot, axis) = (lift(line.middle(), self.top - 0.05), lift(line.direction(), 0.0));
            return vec![Leaf { line, pivot, axis, opens_by: -WIDE_OPEN * self.inward }];
        }
        let hinged = |(leaf, opens_to): (Segment, V2)| Leaf {
            line: leaf,
            pivot: lift(line.nearest(leaf.at(0.045)) + opens_to * 0.025, self.bottom),
            axis: V3::Y,
            opens_by: -WIDE_OPEN * leaf.direction().perp_dot(opens_to).signum(),
        };
        self.leaves().into_iter().map(hinged).collect()
    }
}

/// The triangles of a part that belong to one of a door's leaves. None if it has none.
pub fn share_of_leaf(part: &Part, leaves: &[Leaf], index: usize) -> Option<Part> {
    let is_its_own = |triangle: [V3; 3]| {
        let middle = plan(triangle.into_iter().sum::<V3>() / 3.0);
        leaves.iter().all(|other| leaves[index].line.a.distance(middle) <= other.line.a.distance(middle))
    };
    part.filtered(is_its_own)
}
