//! The walls that a roof brings with it: gables, knee walls and parapets.

use super::outline::STUB;
use super::{Piece, Role, SUPPORTING, outer_hand};
use crate::construct::Facing;
use crate::construct::kept::Job;
use crate::construct::roof::{Rim, RoofBody};
use crate::construct::room::{self, Room, RoomKind};
use crate::construct::tables::{INTERIORS, PIECES, ROOFS};
use crate::geometry::tolerance::{FAR, PROBE, TOUCH};
use crate::geometry::{Plane, Prism, Region, Solid, Stroke, V2, mitre};

pub(in crate::construct) fn supporting(job: &Job, roof: &RoofBody) {
    let stroke = |rim: &Rim| Stroke { line: rim.line, half_width: roof.makeup.wall_thickness / 2.0, rank: 0 };
    let rims = || roof.rims.iter().enumerate().filter(|(_, rim)| rim.wall);
    let leaving = |node: V2| {
        let either_way = rims().flat_map(|(_, rim)| [stroke(rim), stroke(rim).reversed()]);
        either_way.filter(|arm| arm.line.a.distance(node) < PROBE).collect()
    };
    let Some(interior) = job.named(INTERIORS, job.name()) else { return };
    let name = job.name().under(SUPPORTING);
    // Short rims have no room for their mitres, and round a tight curve their inner halves cross.
    let mut stubs: Vec<Region> = Vec::new();
    for (index, rim) in rims() {
        let mut outline = mitre(stroke(rim), &leaving);
        if rim.line.length() < STUB * roof.makeup.wall_thickness {
            outline = outline.minus_all(&stubs);
            stubs.push(outline.clone());
        }
        let mut piece = whole_piece(roof, rim, outline, interior.beside[index]);
        let space = piece.bounds().grown(TOUCH);
        let roofs = job.near(ROOFS, space.plan().column());
        let walls = job.near_before(PIECES, space, name);
        let others = roofs.iter().filter(|other| !other.is(roof) && other.encloses());
        let mut cuts: Vec<Prism> = others.flat_map(|other| inside_roof(&piece, roof, other)).collect();
        cuts.extend(left_to_rooms_and_walls(&piece, &room::drawn_near(job, space), &walls));
        // Solids that overlap can have faces in one plane. Of two roofs' walls in one place, the lower id's is built.
        cuts.extend(walls.iter().flat_map(|other| other.solid.prisms()).cloned());
        cuts.extend(roofs.iter().flat_map(|other| other.slabs()));
        cuts.iter().for_each(|cut| piece.solid.subtract(cut));
        if !piece.solid.prisms().is_empty() {
            job.put(PIECES, name.numbered(index), piece.bounds(), piece);
        }
    }
}

fn whole_piece(roof: &RoofBody, rim: &Rim, outline: Region, beside: [Option<RoomKind>; 2]) -> Piece {
    let makeup = &roof.makeup;
    let above = if makeup.parapet > 0.0 { makeup.thickness + makeup.parapet } else { 0.0 };
    let mut solid = Solid::default();
    for slope in roof.canopy.iter().filter(|slope| slope.region.may_overlap(&outline)) {
        solid.add(Prism {
            region: outline.intersection(&slope.region),
            bottom: Plane::level(roof.floor),
            top: slope.under.raised(above),
        });
    }
    Piece {
        owner: roof.owner,
        id: roof.id,
        role: Role::Supporting { name: rim.name.clone(), side: rim.side },
        storey: roof.storey,
        floor: roof.floor,
        top: roof.floor + rim.rise + above,
        floors: [roof.floor; 2],
        is_shared: false,
        line: rim.line,
        rounding: rim.rounding,
        curve: rim.curve(),
        half_width: makeup.wall_thickness / 2.0,
        outline,
        solid,
        facing: Facing {
            normal: rim.line.normal(),
            indoors: beside.map(|room| room.is_some()),
            is_curved: rim.rounding.is_some(),
        },
        outer: outer_hand(beside),
        dressing: None,
    }
}

/// Where the wall's outside is in another roof's attic, the two attics join.
fn inside_roof(piece: &Piece, roof: &RoofBody, other: &RoofBody) -> Vec<Prism> {
    let line = piece.line;
    let mut cuts = Vec::new();
    for space in &other.attic {
        for span in space.region.spans(&line.shifted(-PROBE)) {
            let through = piece.through(span);
            // Judged on the centre line, so that half a buried wall never pokes out of a steep slope.
            let their_top = space.top.raised(other.makeup.thickness).along(&line);
            for mine in &roof.attic {
                for own in mine.region.spans(&line.shifted(PROBE)) {
                    let buried =
                        piece.through(own).intersection(&through).where_positive(their_top - mine.top.along(&line));
                    cuts.push(Prism::level(buried, other.floor, FAR));
                }
            }
            cuts.push(Prism { region: through, ..space.clone() });
        }
    }
    cuts
}

/// A supporting wall is left out where a drawn wall stands, and never shows inside a room that cuts roofs.
fn left_to_rooms_and_walls(piece: &Piece, rooms: &[&Room], walls: &[&Piece]) -> Vec<Prism> {
    let near = piece.outline.bounds();
    let walls = walls
        .iter()
        .filter(|wall| wall.role == Role::Drawn && wall.outline.bounds().touches(&near))
        .filter_map(|wall| {
            Some(Prism::level(piece.through(*piece.curve.overlaps(&wall.curve, TOUCH).first()?), wall.floor, wall.top))
        });
    let rooms = rooms
        .iter()
        .filter(|room| room.kind == RoomKind::Ceiled && room.region.bounds().touches(&near))
        .flat_map(|room| {
            let spans =
                room.region.spans(&piece.line.shifted(-TOUCH)).into_iter().filter(|[from, to]| to - from > 5.0 * TOUCH);
            spans.map(|span| Prism::level(piece.through(span), room.floor, room.top)).chain([room.volume()])
        });
    walls.chain(rooms).collect()
}
