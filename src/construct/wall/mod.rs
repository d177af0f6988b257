//! Walls, drawn or supporting a roof, as solids that are cut before they are meshed.

mod door;
mod drawn;
mod fence;
mod gate;
mod glazing;
mod house;
mod in_shape;
mod joinery;
mod leaves;
mod ledges;
mod modelled;
mod opening;
mod ornament;
mod outline;
mod paint;
mod railing;
mod seam;
mod steps;
mod supporting;
mod surface;
mod timbering;

pub(super) use drawn::{Run, drawn, look_beside};
pub(super) use fence::{Fence, Stand};
pub(super) use gate::{add_fence_parts, fence_piece};
pub use house::area_of_walls;
pub(super) use house::house_of;
pub use in_shape::InShape;
pub(super) use joinery::{add_joinery, opening_triangles};
pub use leaves::{Leaf, share_of_leaf};
pub(super) use ledges::{Foot, Ledges, add_ledges};
pub use opening::Hole;
pub(super) use opening::{check_door, cut_holes, find_hole};
pub(super) use ornament::ornament_triangles;
pub(super) use paint::Paintwork;
pub(super) use railing::{Railing, RailingMeshes};
pub(super) use seam::{Seam, find_seams};
pub(super) use supporting::supporting;
pub(super) use surface::add_faces;

use super::Facing;
use super::kept::Name;
use super::room::RoomKind;
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Box3, Curve, Mesh, Region, Rounding, Segment, Solid, V2};
use crate::lot::{Hand, Id, Material, Side, Storey};

/// The groups of the pieces that come after the drawn ones.
const SUPPORTING: u8 = 1;
const OPEN: u8 = 2;

/// Where a piece of wall comes from.
#[derive(Clone, Debug, PartialEq)]
pub enum Role {
    /// From a wall entity, or from a building's outline.
    Drawn,
    /// Its outer face is on the left.
    Supporting {
        /// The mesh group of its outer face.
        name: String,
        /// Which side of a rectangular roof or a dormer it is on. None under an auto roof.
        side: Option<Side>,
    },
    /// A fence or a railing, which has no solid.
    Open,
}

/// A stretch of wall between two joints, or one facet of a curved one. Its materials are in `paint.rs`.
#[derive(Clone, Debug, PartialEq)]
pub struct Piece {
    /// The entity that answers for it: its wall, its roof or its building.
    pub owner: Id,
    /// That of its own wall or roof, which differs from `owner` in a building.
    pub id: Id,
    /// Whether it is drawn, supports a roof or is a fence.
    pub role: Role,
    /// That of its wall or its roof.
    pub storey: Storey,
    /// The height of its foot.
    pub floor: f64,
    /// Those of the floors to its left and its right, which differ from its foot where a room is raised or sunk. A side
    /// that is out of doors has the other's.
    pub floors: [f64; 2],
    /// Whether a wall of another storey stands in the same place, so that an opening has to go through both.
    pub is_shared: bool,
    /// Before any roof trims it.
    pub top: f64,
    /// It runs the way its wall does.
    pub line: Segment,
    /// None unless its line stands for an arc.
    pub rounding: Option<Rounding>,
    /// Its own centre line, which is bowed where it has a rounding.
    pub curve: Curve,
    /// From the centre line to either face.
    pub half_width: f64,
    /// Its plan, with its share of each joint.
    pub outline: Region,
    /// What is left after roofs have trimmed it and openings have been cut.
    pub solid: Solid,
    /// Which sides are indoors, which decides when a cutaway lowers it.
    pub facing: Facing,
    /// The face that looks outdoors, if just one does. So does one that rises out of a lower wing's roof.
    pub outer: Option<Hand>,
    /// Bands, boards and quoins on its outer face.
    pub dressing: Option<Solid>,
}

impl Piece {
    /// The mesh group of one face.
    pub fn group(&self, hand: Hand) -> String {
        match (&self.role, hand) {
            (Role::Supporting { name, .. }, Hand::Left) => name.clone(),
            (Role::Supporting { name, .. }, Hand::Right) => format!("{name}-inside"),
            (_, Hand::Left) => "left".into(),
            (_, Hand::Right) => "right".into(),
        }
    }

    /// The nearest of the places that an opening snaps to, which are half a step of the grid apart.
    pub fn on_grid(&self, point: V2, grid: f64) -> V2 {
        let step = grid / 2.0 / self.line.direction().abs().max_element();
        self.line.at((self.line.along(self.line.nearest(point)) / step).round() * step)
    }

    /// A line along its middle, moved to just inside one face, where a corner or a joint breaks the outline.
    pub fn near_face(&self, middle: Segment, side: f64) -> Segment {
        middle.shifted(side * self.half_width * 0.75)
    }

    /// The height of the floor on the side that a point is on.
    pub fn floor_toward(&self, point: V2) -> f64 {
        self.floors[Hand::of(self.curve.across(point)) as usize]
    }

    /// That of the higher floor beside it, which its doors stand on.
    pub fn threshold(&self) -> f64 {
        self.floors[0].max(self.floors[1])
    }

    /// The plan of what stands on its floor.
    pub fn foot(&self) -> Region {
        let standing =
            self.solid.prisms().iter().filter(|prism| prism.region.range(prism.bottom).1 < self.floor + TOUCH);
        match standing.map(|prism| &prism.region).collect::<Vec<_>>().as_slice() {
            [only] => (*only).clone(),
            all => Region::union_of(all.iter().copied()),
        }
    }

    /// Shades what lies along it as its curve, if it has one.
    fn round_off(&self, mesh: &mut Mesh, material: Material) {
        if let Some(rounding) = &self.rounding {
            rounding.round_off(mesh, &self.line, material.pattern.info().size);
        }
    }

    /// Whether a line in plan runs as its faces do. A joint a hair off an arc turns the facets beside it a little.
    fn is_parallel(&self, line: &Segment) -> bool {
        let least = if self.rounding.is_some() { 0.995 } else { 0.9999 };
        line.direction().dot(self.line.direction()).abs() > least
    }

    /// That of its wall or its roof.
    fn element(&self) -> Name {
        Name::of_element(self.owner, self.id)
    }

    /// Round its outline and all that is built on that, but for its dressing.
    fn bounds(&self) -> Box3 {
        self.outline.bounds().union(self.line.bounds()).between(self.floor, self.top).union(self.solid.bounds())
    }

    /// How far a cut must reach to pass through the piece and its mitres.
    fn reach(&self) -> f64 {
        4.0 * self.half_width + 0.05
    }

    /// The plan of a cut right through it over a stretch.
    fn through(&self, span: [f64; 2]) -> Region {
        Region::simple(self.line.around(span, self.reach()))
    }
}

fn outer_hand(beside: [Option<RoomKind>; 2]) -> Option<Hand> {
    match beside {
        [None, Some(_)] | [Some(RoomKind::UnderRoof), Some(RoomKind::Ceiled)] => Some(Hand::Left),
        [Some(_), None] | [Some(RoomKind::Ceiled), Some(RoomKind::UnderRoof)] => Some(Hand::Right),
        _ => None,
    }
}
