//! Floors, ceilings and decks, and the ground that they cut away.

use super::elements::Elements;
use super::ground::Cut;
use super::part::Tag;
use super::room::{Room, RoomKind};
use super::stairwell::Well;
use super::wall::Piece;
use super::{FLOOR_THICKNESS, Part, Surface};
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Plane, Prism, Rect, Region, V2};
use crate::lot::{Id, Material, Pattern, Settings, Storey};

/// The floor of a room that has not been given one.
pub const BARE_FLOOR: Material = Pattern::PLANK.plain();
const BARE_CEILING_TOP: Material = Pattern::CONCRETE.tinted(0xc9_c5_bc);
const CEILING: Material = Pattern::PAINT.plain();

/// An area of floor in one material. A ceiling is a slab of the level above.
#[derive(Clone, Debug)]
pub struct Slab {
    /// The storey that it is the floor of.
    pub storey: Storey,
    /// The height of its upper face.
    pub top: f64,
    /// Its plan, without stairwells. In a room it reaches the walls' centre lines.
    pub region: Region,
    /// Of its upper face.
    pub material: Material,
    /// Whether it is a floor in its own right, which needs no room.
    pub is_deck: bool,
    /// The building that it belongs to.
    pub owner: Option<Id>,
}

pub(super) fn slabs(rooms: &[Room], elements: &Elements, wells: &[Well], settings: &Settings) -> Vec<Slab> {
    let mut wanted = Vec::new();
    for (patch, owner) in elements.patches.iter().rev() {
        let (storey, mut region) = (patch.storey(), patch.region());
        if !patch.deck {
            let near = rooms
                .iter()
                .filter(|room| room.storey == storey && room.is_indoors() && room.region.may_overlap(&region));
            region = region.intersection(&Region::union_of(near.map(|room| &room.region)));
        }
        wanted.push(Slab {
            storey,
            top: settings.floor(storey),
            region,
            material: patch.material,
            is_deck: patch.deck,
            owner: *owner,
        });
    }
    let of_room = |room: &Room, storey, top, material| Slab {
        storey,
        top,
        region: room.region.clone(),
        material,
        is_deck: false,
        owner: room.owner,
    };
    let indoors = rooms.iter().filter(|room| room.is_indoors());
    wanted.extend(indoors.map(|room| of_room(room, room.storey, room.floor, room.mark.floor.unwrap_or(BARE_FLOOR))));
    let ceiled = rooms.iter().filter(|room| room.kind == RoomKind::Ceiled);
    wanted.extend(
        ceiled.map(|room| {
            of_room(room, Storey { level: room.storey.level + 1, ..room.storey }, room.top, BARE_CEILING_TOP)
        }),
    );

    // What comes first wins: paint, then floors, then ceilings.
    let mut laid: Vec<Slab> = Vec::new();
    for slab in wanted {
        let earlier = laid.iter().filter(|other| (other.top - slab.top).abs() < TOUCH).map(|other| &other.region);
        let pierced = wells.iter().filter(|well| well.opens(&slab)).map(|well| &well.region);
        let region = slab.region.minus_all(earlier.chain(pierced));
        laid.extend((!region.is_empty()).then_some(Slab { region, ..slab }));
    }
    laid
}

/// A building's floor is laid in squares, each cut at the outline.
fn tiles(region: &Region, side: f64) -> impl Iterator<Item = Region> + '_ {
    let square =
        move |[column, row]: [i32; 2]| Rect::square((V2::new(column.into(), row.into()) + 0.5) * side, side / 2.0);
    region.bounds().cells(side).map(move |cell| region.intersection(&square(cell).into()))
}

/// Meshes the slabs and the plinths that close their edges, and returns the ground that they replace.
pub(super) fn add_parts(slabs: &[Slab], walls: &[Piece], elements: &Elements, parts: &mut Vec<Part>) -> Vec<Cut> {
    let mut grounded: Vec<Cut> = Vec::new();
    for slab in slabs {
        let tag = Tag::new(slab.owner, Surface::Floor, slab.storey.level);
        let (top, bottom) = (Plane::level(slab.top), Plane::level(slab.top - FLOOR_THICKNESS));
        tag.add(parts, "floor", slab.material, |mesh| match slab.owner.and_then(|id| elements.segments.get(&id)) {
            Some(&segment) => tiles(&slab.region, segment).for_each(|tile| mesh.add_lying(&tile, top, true)),
            None => mesh.add_lying(&slab.region, top, true),
        });
        tag.add(parts, "ceiling", CEILING, |mesh| {
            mesh.add_lying(&slab.region, bottom, false);
            slab.region.edges().for_each(|edge| mesh.add_side(edge.a, edge.b, bottom, top));
        });
        grounded.extend((slab.storey.level <= 1).then(|| Cut { region: slab.region.clone(), floor: slab.top }));
    }
    // A floor ends at the wall's centre line, so the wall's outer half needs something under it.
    for piece in walls.iter().filter(|piece| piece.facing.indoors.contains(&true)) {
        let level_with = |height: f64| (height - piece.floor).abs() < TOUCH;
        let floors = slabs.iter().filter(|slab| level_with(slab.top)).map(|slab| &slab.region);
        let below = walls
            .iter()
            .filter(|other| other.floor < piece.floor - TOUCH && other.top > piece.floor - TOUCH)
            .map(|other| &other.outline);
        let region = piece.foot().minus_all(floors.chain(below));
        let plinth = Prism::level(region.clone(), piece.floor - FLOOR_THICKNESS, piece.floor);
        Tag::new(None, Surface::Floor, piece.storey.level)
            .add(parts, "plinth", piece.outer_material(), |mesh| mesh.add_prism(&plinth));
        grounded.extend((piece.storey.level <= 1).then_some(Cut { region, floor: piece.floor }));
    }
    grounded.sort_by(|a, b| a.floor.total_cmp(&b.floor));
    let mut cuts: Vec<Cut> = Vec::new();
    for same in grounded.chunk_by(|a, b| b.floor - a.floor < TOUCH) {
        let region =
            Region::union_of(same.iter().map(|cut| &cut.region)).minus_all(cuts.iter().map(|deeper| &deeper.region));
        cuts.extend((!region.is_empty()).then_some(Cut { region, floor: same[0].floor }));
    }
    cuts
}
