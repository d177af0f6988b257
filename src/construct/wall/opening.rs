//! Finds where each door and window is, checks that it fits, and cuts its hole.

use super::joinery::{self, Outline};
use super::{Piece, Role};
use crate::construct::elements::{Element, Elements, each};
use crate::construct::floor::Slab;
use crate::construct::part::Tag;
use crate::construct::roof::RoofBody;
use crate::construct::{FLOOR_THICKNESS, Part, Problem, Show, Surface};
use crate::geometry::tolerance::{CLEAR, PROBE, TOUCH};
use crate::geometry::{Plane, Prism, Region, Ring, Segment, V2};
use crate::lot::{Design, Dormer, Entity, Id, Milli, Opening, OpeningKind, Point, Side, Storey};

/// A door or window where it stands.
#[derive(Clone, Debug)]
pub struct Hole {
    /// The entity that answers for it: the opening itself, its dormer or its building.
    pub owner: Id,
    /// That of its wall or its roof.
    pub storey: Storey,
    /// Its width along the wall's centre line.
    pub line: Segment,
    /// The height of its sill, from the lot's zero.
    pub bottom: f64,
    /// The height of its highest point, from the lot's zero.
    pub top: f64,
    /// Half the thickness of the thickest wall that it cuts, or 0 if it does not fit.
    pub half_depth: f64,
    /// It gives the hole its outline, and says whether it is a door or a window.
    pub design: Design,
    /// The sign of the side that is indoors.
    pub inward: f64,
    /// If not, nothing is cut or drawn for it.
    pub fits: bool,
}

pub(in crate::construct) fn cut_openings(
    elements: &Elements,
    roofs: &[RoofBody],
    walls: &mut [Piece],
    parts: &mut Vec<Part>,
    problems: &mut Vec<Problem>,
) -> Vec<Hole> {
    let dormers = each!(elements, Dormer)
        .filter_map(|(element, dormer)| Some((element, dormer_window(element, dormer, elements, roofs)?)));
    let mut holes: Vec<Hole> = Vec::new();
    for (element, opening) in
        dormers.chain(each!(elements, Opening).map(|(element, opening)| (element, opening.clone())))
    {
        // The openings of buildings and dormers give way without a word.
        let is_own = element.owner == element.id && matches!(element.entity, Entity::Opening(_));
        let Some(mut hole) = locate(element.owner, &opening, elements, roofs, walls) else {
            problems.extend(is_own.then(|| Problem::hidden(element.owner, "its wall is not built")));
            continue;
        };
        let has_door = |other: &Hole| {
            (other.owner, other.storey, other.design.kind()) == (hole.owner, hole.storey, OpeningKind::Door)
        };
        if opening.kind == OpeningKind::Door && element.owner != element.id && holes.iter().any(has_door) {
            continue;
        }
        let outline = Outline::of(&hole);
        let cut: Vec<usize> = (0..walls.len()).filter(|&index| is_cut_by(&walls[index], &hole)).collect();
        let pieces: Vec<&Piece> = cut.iter().map(|&index| &walls[index]).collect();
        let is_party_wall = element.owner != element.id && pieces.iter().any(|piece| piece.facing.indoors == [true; 2]);
        match misfit(&hole, &outline, &pieces, &holes)
            .or(is_party_wall.then_some("it would look into the house next door"))
        {
            Some(reason) => problems.extend(is_own.then(|| Problem::hidden(element.owner, reason))),
            None => {
                let (first, half_depth) = (pieces[0], pieces.iter().map(|piece| piece.half_width).fold(0.0, f64::max));
                let outer = first.outer.map_or(-1.0, |hand| hand.sign());
                hole = Hole {
                    fits: true,
                    half_depth,
                    inward: -outer * first.line.normal().dot(hole.line.normal()).signum(),
                    ..hole
                };
                let tag =
                    Tag::new(element.owner, Surface::Opening, hole.storey.level).showing(Show::Standing(first.facing));
                joinery::add(&hole, &outline, &opening, tag, parts);
                for prism in cutters(&hole, &outline) {
                    // The band under a door would lie in the plane of the ground or the deck outside.
                    let deeper = Prism { bottom: prism.bottom.raised(-CLEAR), ..prism.clone() };
                    for &index in &cut {
                        walls[index].solid.subtract(&prism);
                        walls[index].dressing.iter_mut().for_each(|(solid, _)| solid.subtract(&deeper));
                    }
                }
            }
        }
        holes.extend((is_own || hole.fits).then_some(hole));
    }
    holes
}

/// The doors that a deck stands in front of, more than a step above their sills.
pub(in crate::construct) fn buried_doors(holes: &[Hole], slabs: &[Slab]) -> Vec<Problem> {
    const STEP: f64 = 0.05;
    let buries = |deck: &Slab, door: &Hole| {
        let is_in_the_way = deck.top > door.bottom + STEP && deck.top - FLOOR_THICKNESS < door.top;
        let is_before = |side: f64| !deck.region.spans(&door.line.shifted(side * (door.half_depth + STEP))).is_empty();
        deck.is_deck && is_in_the_way && (is_before(-1.0) || is_before(1.0))
    };
    let doors = holes.iter().filter(|hole| hole.fits && hole.design.kind() == OpeningKind::Door);
    let buried = doors.filter(|door| slabs.iter().any(|slab| buries(slab, door)));
    buried.map(|door| Problem::shown(door.owner, "a deck that is higher than its sill buries the door")).collect()
}

/// As large a window as a dormer's front takes.
fn dormer_window(element: &Element, dormer: &Dormer, elements: &Elements, roofs: &[RoofBody]) -> Option<Opening> {
    let (body, host) =
        (roofs.iter().find(|body| body.id == element.id)?, roofs.iter().find(|body| body.id == dormer.host)?);
    let middle = elements.get(dormer.host)?.entity.frame().place(dormer.offset.get());
    let sill = host.top_of(host.slope_at(middle)?).at(middle) - body.floor + 0.16;
    let (width, height) = (dormer.width.get() - 0.42, dormer.height.get() - 0.28);
    let width = match dormer.window {
        Design::Round => width.min(height),
        Design::Shuttered => width * 0.55,
        _ => width,
    };
    Some(Opening {
        kind: OpeningKind::Window,
        design: dormer.window,
        host: element.id,
        offset: Point::from(middle),
        side: Some(Side::Front),
        width: Milli::new(width),
        height: Milli::new(height),
        sill: Milli::new(sill),
        material: body.makeup.trim,
        frame_material: body.makeup.trim,
    })
}

fn locate(owner: Id, opening: &Opening, elements: &Elements, roofs: &[RoofBody], walls: &[Piece]) -> Option<Hole> {
    let host = &elements.get(opening.host)?.entity;
    let point = host.frame().place(opening.offset.get());
    let (line, storey, floor) = if let Entity::Wall(wall) = host {
        (
            wall.line(),
            wall.storey(),
            walls.iter().find(|piece| piece.storey == wall.storey() && matches!(piece.role, Role::Drawn))?.floor,
        )
    } else {
        let roof = roofs.iter().find(|roof| roof.id == opening.host)?;
        let rims = roof.rims.iter().filter(|rim| opening.side.is_none() || rim.side == opening.side);
        (rims.min_by(|a, b| a.line.distance(point).total_cmp(&b.line.distance(point)))?.line, roof.storey, roof.floor)
    };
    let (centre, half, bottom) = (line.along(point), opening.width.get() / 2.0, floor + opening.sill.get());
    let (line, top) = (line.stretch([centre - half, centre + half]), bottom + opening.height.get());
    Some(Hole { owner, storey, line, bottom, top, half_depth: 0.0, design: opening.design, inward: 1.0, fits: false })
}

fn is_cut_by(piece: &Piece, hole: &Hole) -> bool {
    piece.storey.level == hole.storey.level
        && piece.floor < hole.top
        && piece.top > hole.bottom
        && hole.line.overlap(&piece.line, 2.0 * TOUCH).is_some()
}

fn misfit(hole: &Hole, outline: &Outline, pieces: &[&Piece], others: &[Hole]) -> Option<&'static str> {
    let overlaps = |other: &Hole| {
        other.fits
            && other.bottom < hole.top
            && other.top > hole.bottom
            && hole.line.overlap(&other.line, 2.0 * TOUCH).is_some()
    };
    if others.iter().any(overlaps) {
        return Some("it overlaps another door or window");
    }
    let length = hole.line.length();
    for side in [-1.0, 1.0] {
        let spans =
            pieces.iter().flat_map(|piece| piece.outline.spans(&hole.line.shifted(side * piece.half_width * 0.75)));
        if let Some(&[from, to]) = hole.line.gaps(spans.collect(), 2.0 * TOUCH).first() {
            let is_at_end = from < TOUCH || to > length - TOUCH;
            return Some(if is_at_end {
                "it runs past the end of the wall or into a corner"
            } else {
                "another wall meets the wall there"
            });
        }
    }
    let section: Vec<Ring> = pieces.iter().flat_map(|piece| piece.solid.section(&hole.line.shifted(PROBE))).collect();
    (!Region::filled(&section).covers(&outline.region(0.0))).then_some("the wall is not high enough there")
}

/// The hole as upright slices.
fn cutters(hole: &Hole, outline: &Outline) -> Vec<Prism> {
    let (line, reach) = (hole.line, hole.half_depth + 0.1);
    let slice = |pair: &[(f64, f64, f64)]| {
        let ((from, low_a, high_a), (to, low_b, high_b)) = (pair[0], pair[1]);
        let plane = |a: f64, b: f64| {
            Plane::through(line.at(from), a, if a == b { V2::ZERO } else { line.direction() * (b - a) / (to - from) })
        };
        Prism {
            region: Region::simple(line.stretch([from, to]).strip([-reach, reach])),
            bottom: plane(low_a, low_b),
            top: plane(high_a, high_b),
        }
    };
    outline.columns(0.0).windows(2).map(slice).collect()
}
