//! What carries a fence, a garden wall or a column down to ground that lies lower. Clusters never read the ground,
//! so they only say what they would stand on, and each patch of ground builds its share.

use super::Patch;
use super::patch::add_bank;
use crate::construct::part::Tag;
use crate::construct::{Part, Surface};
use crate::geometry::tolerance::{PROBE, TOUCH};
use crate::geometry::{Mesh, Prism, Rect, Region, Ring, Segment, V2};
use crate::lot::{Hand, Id, Material, Storey};

/// A post this near a floor's edge stands on that floor.
const LEDGE: f64 = 0.06;

/// What one entity needs under it.
#[derive(Clone, Debug, PartialEq)]
pub struct Footing {
    owner: Id,
    surface: Surface,
    level: u8,
    /// The height of the entity's own foot.
    top: f64,
    material: Material,
    shape: FootingShape,
}

/// The plan of a footing.
#[derive(Clone, Debug, PartialEq)]
pub enum FootingShape {
    /// Posts or plinths, each by its outline.
    Uprights(Vec<Ring>),
    /// A fence.
    Fence {
        /// Each by its outline.
        posts: Vec<Ring>,
        /// Each by its outline.
        pickets: Vec<Ring>,
        /// The gap under a picket.
        clearance: f64,
    },
    /// A solid wall.
    Wall {
        /// Its centre line.
        line: Segment,
        /// With its share of each joint.
        plan: Region,
        /// The materials to the left and the right of the line.
        faces: [Material; 2],
    },
}

impl Footing {
    /// None above the ground floor.
    pub fn under(
        owner: Id,
        surface: Surface,
        storey: Storey,
        top: f64,
        material: Material,
        shape: FootingShape,
    ) -> Option<Self> {
        (storey.level == 1).then_some(Self { owner, surface, level: storey.level, top, material, shape })
    }

    /// What lies in one patch.
    pub(super) fn parts(&self, patch: &Patch) -> Vec<Part> {
        let (tag, mut parts) = (Tag::new(self.owner, self.surface, self.level), Vec::new());
        if self.top < TOUCH && patch.terrain.is_level(patch.area) {
            return parts;
        }
        match &self.shape {
            FootingShape::Uprights(rings) => {
                tag.add(&mut parts, "footing", self.material, |mesh| self.add_uprights(mesh, patch, rings, 0.0));
            }
            FootingShape::Fence { posts, pickets, clearance } => {
                tag.add(&mut parts, "footing", self.material, |mesh| {
                    self.add_uprights(mesh, patch, posts, 0.0);
                    self.add_uprights(mesh, patch, pickets, *clearance);
                });
            }
            FootingShape::Wall { line, plan, faces } => {
                for hand in Hand::BOTH {
                    let edges = plan.edges().filter(|edge| Hand::of(line.across(edge.middle())) == hand);
                    tag.add(&mut parts, "footing", faces[hand as usize], |mesh| self.add_skirt(mesh, patch, edges));
                }
            }
        }
        parts
    }

    fn add_uprights(&self, mesh: &mut Mesh, patch: &Patch, rings: &[Ring], clearance: f64) {
        for ring in rings {
            let centre = Rect::around(ring.iter().copied()).centre();
            if !patch.holds(centre) {
                continue;
            }
            let ground = || ring.iter().map(|&corner| patch.terrain.height(corner)).fold(f64::INFINITY, f64::min);
            let bottom = floor_at(patch, centre).unwrap_or_else(ground);
            if bottom < self.top - TOUCH {
                mesh.add_prism(&Prism::level(Region::simple(ring.clone()), bottom + clearance, self.top + clearance));
            }
        }
    }

    fn add_skirt(&self, mesh: &mut Mesh, patch: &Patch, edges: impl Iterator<Item = Segment>) {
        let area = Region::from(patch.area);
        for edge in edges {
            for span in area.spans(&edge.shifted(PROBE)) {
                for (line, ground) in patch.draped(edge.stretch(span)) {
                    let bottom = floor_at(patch, line.middle()).map_or(ground, |floor| [floor; 2]);
                    add_bank(mesh, line, bottom, [self.top; 2]);
                }
            }
        }
    }
}

/// The height of a floor that takes the ground's place at a point.
fn floor_at(patch: &Patch, point: V2) -> Option<f64> {
    let near = patch.cuts.iter().filter(|cut| cut.region.bounds().grown(LEDGE).contains(point));
    let under = near.filter(|cut| cut.region.contains(point) || cut.region.edge_distance(point) < LEDGE);
    under.map(|cut| cut.floor).reduce(f64::max)
}

impl Patch {
    /// A point on the border between two patches belongs to one of them.
    fn holds(&self, point: V2) -> bool {
        let lot = self.terrain.bounds();
        let inside = point.clamp(lot.min, lot.max - TOUCH);
        inside.cmpge(self.area.min).all() && inside.cmplt(self.area.max).all()
    }
}
