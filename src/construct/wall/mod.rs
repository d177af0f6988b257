//! Walls, drawn or supporting a roof, as solids that are cut before they are meshed.

mod drawn;
mod fence;
mod house;
mod joinery;
mod opening;
mod supporting;
mod surface;

pub(super) use drawn::drawn;
pub(super) use fence::{Stand, add_fence, add_fences, add_railing};
pub use house::house_of;
pub use opening::Hole;
pub(super) use opening::{buried_doors, cut_openings};
pub(super) use supporting::supporting;
pub(super) use surface::add_parts;

use super::elements::Elements;
use super::ground::{Footing, FootingShape};
use super::room::{Room, RoomKind};
use super::{Facing, Surface};
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Region, Segment, Solid};
use crate::lot::{Hand, Id, Material, Side, Storey};

/// One material over a stretch of one face, in distances along the piece.
#[derive(Clone, Copy, Debug)]
pub struct Coat {
    /// From and to. An end that goes on round a joint is infinite.
    pub span: [f64; 2],
    /// The paint there, or else the wall's own material.
    pub material: Material,
}

/// Where a piece of wall comes from.
#[derive(Clone, Debug)]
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

/// A stretch of wall between two joints.
#[derive(Clone, Debug)]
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
    /// Before any roof trims it.
    pub top: f64,
    /// It runs the way its wall does.
    pub line: Segment,
    /// From the centre line to either face.
    pub half_width: f64,
    /// Its plan, with its share of each joint.
    pub outline: Region,
    /// What is left after roofs have trimmed it and openings have been cut.
    pub solid: Solid,
    /// The wall's own, or a supporting wall's outer face's. The faces take theirs from `coats`.
    pub material: Material,
    /// Left, then right. Each covers the whole face, in order. A fence or a railing has none.
    pub coats: [Vec<Coat>; 2],
    /// Which sides are indoors, which decides when a cutaway lowers it.
    pub facing: Facing,
    /// The face that looks outdoors, if just one does. So does one that rises out of a lower wing's roof.
    pub outer: Option<Hand>,
    /// Bands, boards and quoins on its outer face.
    pub dressing: Option<(Solid, Material)>,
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

    /// The plan of what stands on its floor.
    pub fn foot(&self) -> Region {
        let standing =
            self.solid.prisms().iter().filter(|prism| prism.region.range(prism.bottom).1 < self.floor + TOUCH);
        match standing.map(|prism| &prism.region).collect::<Vec<_>>().as_slice() {
            [only] => (*only).clone(),
            all => Region::union_of(all.iter().copied()),
        }
    }

    /// A wall beside a room stands on that room's foundation, and needs none.
    pub(super) fn footing(&self, elements: &Elements) -> Option<Footing> {
        let shape = match self.role {
            Role::Drawn if self.facing.indoors == [false; 2] => {
                let faces =
                    self.coats.each_ref().map(|coats| coats.first().map_or(self.material, |coat| coat.material));
                FootingShape::Wall { line: self.line, plan: self.outline.clone(), faces }
            }
            Role::Open => fence::footing_shape(elements.get(self.id)?.entity.as_wall()?),
            Role::Drawn | Role::Supporting { .. } => return None,
        };
        Footing::under(self.owner, Surface::Wall, self.storey, self.floor, self.material, shape)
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

fn outer_hand(beside: [Option<&Room>; 2]) -> Option<Hand> {
    match beside.map(|room| room.map(|room| room.kind)) {
        [None, Some(_)] | [Some(RoomKind::UnderRoof), Some(RoomKind::Ceiled)] => Some(Hand::Left),
        [Some(_), None] | [Some(RoomKind::Ceiled), Some(RoomKind::UnderRoof)] => Some(Hand::Right),
        _ => None,
    }
}

fn one_coat(material: Material) -> Vec<Coat> {
    vec![Coat { span: [f64::NEG_INFINITY, f64::INFINITY], material }]
}
