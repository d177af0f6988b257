//! What carries a fence, a garden wall or a column down to ground that lies lower. The stages never read the ground,
//! so they only say what they would stand on, and each patch of ground builds its share.

use super::patch::add_bank;
use super::{Patch, Terrain};
use crate::construct::kept::Job;
use crate::construct::part::Tag;
use crate::construct::tables::FOOTINGS;
use crate::construct::wall::{Fence, Stand};
use crate::construct::{Part, Surface};
use crate::geometry::tolerance::{PROBE, TOUCH};
use crate::geometry::{Curve, Mesh, Prism, Rect, Region, Ring, Segment, V2};
use crate::lot::{Hand, Id, Material, Storey};

/// A post this near a floor's edge stands on that floor.
const LEDGE: f64 = 0.06;

/// What one entity needs under it.
#[derive(Clone, Debug, PartialEq)]
pub struct Footing {
    /// The entity that stands on it.
    pub owner: Id,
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
    /// A fence, all of which is built here, since it follows the ground both up and down.
    Fence {
        /// All of it, with its gates.
        line: Curve,
        /// What is built.
        runs: Vec<Fence>,
        /// How much more it has, for a base above the ground at both its ends.
        lift: f64,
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

    /// Makes it a job's result.
    pub(in crate::construct) fn put(job: &Job, footing: Option<Self>) {
        if let Some(footing) = footing {
            job.put(FOOTINGS, job.own_name(), footing.bounds().column(), footing);
        }
    }

    /// Round its plan.
    pub fn bounds(&self) -> Rect {
        match &self.shape {
            FootingShape::Uprights(rings) => Rect::around(rings.iter().flatten().copied()),
            FootingShape::Fence { line, .. } => line.bounds().grown(LEDGE),
            FootingShape::Wall { plan, .. } => plan.bounds(),
        }
    }

    /// With what it needs to know of the ground outside any one patch.
    pub fn on(&self, terrain: &Terrain) -> Self {
        let mut footing = self.clone();
        if let FootingShape::Fence { line, lift, .. } = &mut footing.shape {
            *lift = (self.top - terrain.height(line.a).max(terrain.height(line.b))).max(0.0);
        }
        footing
    }

    /// What lies in one patch.
    pub(super) fn parts(&self, patch: &Patch) -> Vec<Part> {
        let tag = Tag::new(self.owner, self.surface, self.level);
        let mut parts = Vec::new();
        match &self.shape {
            FootingShape::Fence { runs, lift, .. } => {
                let stand_at = |point: V2| self.stand_at(patch, point, *lift);
                let is_door = runs.iter().any(|run| run.gate.is_some());
                Tag { is_door, ..tag }.add(&mut parts, "fence", self.material, |mesh| {
                    runs.iter().for_each(|run| run.add(mesh, &stand_at, &|point| patch.holds(point)));
                });
            }
            _ if self.top < TOUCH && patch.terrain.is_level(patch.area) => {}
            FootingShape::Uprights(rings) => {
                tag.add(&mut parts, "footing", self.material, |mesh| self.add_uprights(mesh, patch, rings));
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

    fn stand_at(&self, patch: &Patch, point: V2, lift: f64) -> Stand {
        let terrain = patch.terrain.height(point);
        match floor_at(patch, point) {
            Some(floor) if (floor - self.top).abs() < TOUCH => Stand { ground: floor, floor },
            other => Stand { ground: other.unwrap_or(terrain).min(terrain + lift), floor: terrain + lift },
        }
    }

    fn add_uprights(&self, mesh: &mut Mesh, patch: &Patch, rings: &[Ring]) {
        for ring in rings {
            let centre = Rect::around(ring.iter().copied()).centre();
            if !patch.holds(centre) {
                continue;
            }
            let ground = || ring.iter().map(|&corner| patch.terrain.height(corner)).fold(f64::INFINITY, f64::min);
            let bottom = floor_at(patch, centre).unwrap_or_else(ground);
            if bottom < self.top - TOUCH {
                mesh.add_prism(&Prism::level(Region::simple(ring.clone()), bottom, self.top));
            }
        }
    }

    fn add_skirt(&self, mesh: &mut Mesh, patch: &Patch, edges: impl Iterator<Item = Segment>) {
        let area = Region::from(patch.area);
        for edge in edges {
            for span in area.spans(&edge.shifted(PROBE)) {
                for (line, ground) in patch.terrain.draped(edge.stretch(span)) {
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
