//! Drawn walls: mitred where they meet, and trimmed by the roofs over them.

use super::{Coat, Piece, Role, one_coat, outer_hand};
use crate::construct::Facing;
use crate::construct::roof::RoofBody;
use crate::construct::room::{self, Plan, Room, RoomKind};
use crate::geometry::tolerance::{PROBE, TOUCH};
use crate::geometry::{Plane, Prism, Region, Segment, Solid, Stroke, mitre};
use crate::lot::{Corners, Hand, Settings, Storey, Wall};

/// How far bands, boards and quoins stand out from the wall.
const RELIEF: f64 = 0.025;

pub(in crate::construct) fn drawn(
    plans: &[Plan],
    rooms: &[Room],
    roofs: &[RoofBody],
    settings: &Settings,
) -> Vec<Piece> {
    let mut pieces = Vec::new();
    for plan in plans {
        let strokes = |extra: f64| -> Vec<Stroke> {
            let stroke = |(edge, ends): (usize, &crate::geometry::Edge)| {
                let wall = plan.wall_on(edge).wall;
                Stroke {
                    line: plan.graph.segment(edge),
                    nodes: ends.nodes,
                    half_width: wall.thickness.get() / 2.0 + extra,
                    rank: wall.height.0.into(),
                }
            };
            plan.graph.edges.iter().enumerate().map(stroke).collect()
        };
        let dressed =
            if plan.walls.iter().any(|drawn| drawn.wall.trim.is_some()) { mitre(&strokes(RELIEF)) } else { Vec::new() };
        for (edge, outline) in mitre(&strokes(0.0)).into_iter().enumerate() {
            let (drawn, line, floor) = (plan.wall_on(edge), plan.graph.segment(edge), settings.floor(plan.storey));
            let wall = drawn.wall;
            let line = if line.direction().dot(wall.line().direction()) < 0.0 { line.reversed() } else { line };
            let (beside, top) = (room::beside(rooms, plan.storey, &line), floor + wall.height.get());
            let mut piece = Piece {
                owner: drawn.owner,
                id: drawn.id,
                role: Role::Drawn,
                storey: plan.storey,
                floor,
                top,
                line,
                half_width: wall.thickness.get() / 2.0,
                solid: Prism::level(outline.clone(), floor, top).into(),
                outline,
                material: wall.material,
                coats: Hand::BOTH.map(|hand| coats(wall, hand, &line)),
                facing: Facing { normal: line.normal(), indoors: beside.map(|room| room.is_some()) },
                outer: outer_hand(beside),
                dressing: None,
            };
            if wall.encloses() {
                reach_up(&mut piece, plans, rooms, roofs, settings);
            }
            piece.dressing = wall
                .trim
                .zip(piece.outer)
                .map(|(trim, hand)| (dressing(&piece, &dressed[edge], hand, wall.corners), trim));
            for cut in roofs.iter().flat_map(|roof| trims(roof, &piece, beside)).collect::<Vec<_>>() {
                piece.solid.subtract(&cut);
                piece.dressing.iter_mut().for_each(|(solid, _)| solid.subtract(&cut));
            }
            pieces.push(piece);
        }
    }
    pieces
}

/// A wall that is lower than its storey is built up to what stands on it, so that no sky shows between them.
fn reach_up(piece: &mut Piece, plans: &[Plan], rooms: &[Room], roofs: &[RoofBody], settings: &Settings) {
    let above = Storey { level: piece.storey.level + 1, ..piece.storey };
    let (line, next_floor) = (piece.line, settings.floor(above));
    if piece.top > next_floor - TOUCH {
        return;
    }
    let upper_walls = plans.iter().filter(|plan| plan.storey == above).flat_map(|plan| &plan.walls);
    let mut loads: Vec<([f64; 2], f64)> =
        upper_walls.filter_map(|upper| Some((line.overlap(&upper.wall.line(), TOUCH)?, next_floor))).collect();
    if let Some(outer) = piece.outer {
        let inside = line.shifted(-outer.sign() * 2.0 * TOUCH);
        let upper_rooms = rooms.iter().filter(|room| room.storey == above && room.kind == RoomKind::Ceiled);
        loads.extend(upper_rooms.flat_map(|room| room.region.spans(&inside)).map(|span| (span, next_floor)));
        // A roof that was lifted off its level's floor is meant to stand clear.
        for roof in roofs.iter().filter(|roof| roof.storey == above && roof.floor < next_floor + TOUCH) {
            loads.extend(roof.footprint.spans(&inside).into_iter().map(|span| (span, roof.floor)));
        }
    }
    let own_top = piece.top;
    loads.retain(|&([from, to], height)| to - from > 5.0 * TOUCH && height > own_top + TOUCH);
    for (span, height) in loads {
        let band = Prism::level(piece.outline.intersection(&piece.through(span)), own_top, height);
        piece.solid.subtract(&band);
        piece.solid.add(band);
        piece.top = piece.top.max(height);
    }
}

fn coats(wall: &Wall, hand: Hand, line: &Segment) -> Vec<Coat> {
    let (start, mut coats) = (wall.line().along(line.a), one_coat(wall.material));
    for paint in wall.paint.iter().filter(|paint| paint.side == hand) {
        let (from, to) = (paint.from.get() - start, paint.to.get() - start);
        if to > 2.0 * TOUCH && from < line.length() - 2.0 * TOUCH {
            // Paint that comes to a joint goes on round the mitre.
            let from = if from < 2.0 * TOUCH { f64::NEG_INFINITY } else { from };
            let to = if to > line.length() - 2.0 * TOUCH { f64::INFINITY } else { to };
            coats.last_mut().into_iter().for_each(|last| last.span[1] = from);
            coats.extend([
                Coat { span: [from, to], material: paint.material },
                Coat { span: [to, f64::INFINITY], material: wall.material },
            ]);
        }
    }
    coats.retain(|coat| coat.span[0] < coat.span[1]);
    coats
}

/// The spaces above a roof that a wall under it may not enter.
fn trims(roof: &RoofBody, piece: &Piece, beside: [Option<&Room>; 2]) -> Vec<Prism> {
    if !roof.bounds.touches(&piece.outline.bounds()) || roof.peak < piece.floor + TOUCH {
        return Vec::new();
    }
    // A room that cuts roofs keeps its walls, but for the roof that sits on it.
    let is_tower = beside.iter().flatten().any(|room| room.kind == RoomKind::Ceiled && roof.floor < room.top - TOUCH);
    let has_attic = beside.iter().flatten().any(|room| room.kind == RoomKind::Attic);
    let leans_on_it = !has_attic
        && roof.rims.iter().any(|rim| {
            !rim.wall && rim.rise > TOUCH && rim.line.overlap(&piece.line, TOUCH).is_some() && roof.peak < piece.top
        })
        && !roof.encloses();
    if is_tower || leans_on_it {
        return Vec::new();
    }
    let sides =
        [-1.0, 1.0].into_iter().flat_map(|side| roof.footprint.spans(&piece.line.shifted(side * (TOUCH + PROBE))));
    let under: Vec<Region> =
        sides.filter(|[from, to]| to - from > 5.0 * TOUCH).map(|span| piece.through(span)).collect();
    let under = match under.as_slice() {
        [] => return Vec::new(),
        [only] => only.clone(),
        all => Region::union_of(all),
    };
    let low_enough = |slope: &&crate::construct::roof::Slope| {
        slope.region.may_overlap(&under) && piece.outline.range(slope.under).0 < piece.top
    };
    roof.shelter
        .iter()
        .filter(low_enough)
        .map(|slope| Prism::above(slope.region.intersection(&under), slope.under))
        .collect()
}

/// A band along the foot of the outer face, and boards or quoins at its outside corners.
fn dressing(piece: &Piece, widened: &Region, hand: Hand, corners: Corners) -> Solid {
    const BAND: [f64; 2] = [-0.06, 0.14];
    const COURSE: f64 = 0.3;
    let line = piece.line;
    let outward = if hand == Hand::Left { line.reversed() } else { line };
    let skin = widened.where_positive(outward.distance_plane().raised(-piece.half_width));
    let mut solid = Solid::from(Prism::level(skin.clone(), piece.floor + BAND[0], piece.floor + BAND[1]));
    let (foot, head) = (piece.floor + BAND[1], piece.top + BAND[0]);
    for (end, from) in [outward, outward.reversed()].into_iter().enumerate() {
        let inward = Plane::through(from.a, 0.0, from.direction());
        let tip = skin.range(inward).0;
        if corners == Corners::None || tip > -0.4 * piece.half_width || line.length() < 0.8 {
            continue;
        }
        let courses = if corners == Corners::Quoins { ((head - foot) / COURSE).round().max(1.0) as usize } else { 1 };
        for course in 0..courses {
            let width = if corners == Corners::Boards { 0.16 } else { [0.48, 0.28][(course + end) % 2] };
            let [low, high] = [course, course + 1].map(|i| foot + (head - foot) * i as f64 / courses as f64);
            solid.add(Prism::level(skin.where_positive((-inward).raised(tip + width)), low, high));
        }
    }
    solid
}
