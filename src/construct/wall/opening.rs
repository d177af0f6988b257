//! Finds where each door and window is, checks that it fits, and cuts its hole.

use super::joinery::Outline;
use super::{Ledges, Piece};
use crate::construct::elements::Element;
use crate::construct::floor::Cover;
use crate::construct::kept::{Job, Name};
use crate::construct::roof::Perch;
use crate::construct::tables::{BARE_ROOFS, BODIES, COVERS, CUT_PIECES, ELEMENTS, HOLES, PIECES, WALLS};
use crate::construct::{FLOOR_THICKNESS, Facing, Problem};
use crate::geometry::tolerance::{CLEAR, PROBE, TOUCH};
use crate::geometry::{Box3, Plane, Prism, Rect, Region, Ring, Segment, V2};
use crate::lot::{Design, Dormer, DormerKind, Entity, Id, Milli, Opening, OpeningKind, Point, Side, Storey};
use std::rc::Rc;

/// A door or window where it stands.
#[derive(Clone, Debug, PartialEq)]
pub struct Hole {
    /// The entity that answers for it: the opening itself, its dormer or its building.
    pub owner: Id,
    /// That of the opening or the dormer, which differs from `owner` in a building.
    pub id: Id,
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
    /// That of the wall that it is lowered with.
    pub facing: Facing,
    /// If not, nothing is cut or drawn for it.
    pub fits: bool,
}

/// The size of an opening, and the line and the floor that it is measured from.
struct Place {
    storey: Storey,
    wall: Segment,
    point: V2,
    floor: f64,
    design: Design,
    /// Its width, its height and its sill.
    size: [Milli; 3],
}

impl Hole {
    fn new(element: &Element, Place { storey, wall, point, floor, design, size }: Place) -> Self {
        let [width, height, sill] = size.map(Milli::get);
        let (centre, bottom) = (wall.along(point), floor + sill);
        Self {
            owner: element.owner,
            id: element.id,
            storey,
            line: wall.stretch([centre - width / 2.0, centre + width / 2.0]),
            bottom,
            top: bottom + height,
            half_depth: 0.0,
            design,
            inward: 1.0,
            facing: Facing { normal: wall.normal(), indoors: [false; 2] },
            fits: false,
        }
    }

    fn bounds(&self) -> Box3 {
        self.line.bounds().grown(2.0 * TOUCH).between(self.bottom, self.top)
    }

    fn is_door(&self) -> bool {
        self.design.kind() == OpeningKind::Door
    }

    /// In the walls that it cuts, of which there is at least one.
    fn fitted(self, pieces: &[&Piece]) -> Self {
        let (first, half_depth) = (pieces[0], pieces.iter().map(|piece| piece.half_width).fold(0.0, f64::max));
        let outer = first.outer.map_or(-1.0, |hand| hand.sign());
        let inward = -outer * first.line.normal().dot(self.line.normal()).signum();
        Self { fits: true, half_depth, inward, facing: first.facing, ..self }
    }
}

pub(in crate::construct) fn find_hole(job: &Job, element: &Element) {
    let (place, is_of_building) = match &element.entity {
        Entity::Dormer(dormer) => (dormer_window(job, element, dormer), false),
        Entity::Opening(opening) => (locate(job, element, opening), element.owner != element.id),
        _ => return,
    };
    // The openings of buildings and dormers give way without a word.
    let is_own = !is_of_building && matches!(element.entity, Entity::Opening(_));
    let refuse = |reason: &str| {
        if is_own {
            Problem::hidden(element.owner, reason).report(job, element.id);
        }
    };
    let Some(hole) = place.map(|place| Hole::new(element, place)) else { return refuse("its wall is not built") };
    if is_of_building && hole.is_door() && has_door(job, &hole) {
        return;
    }
    let mut pieces = job.near(PIECES, hole.bounds());
    pieces.retain(|piece| is_cut_by(piece, &hole));
    let is_party_wall = is_of_building && pieces.iter().any(|piece| piece.facing.indoors == [true; 2]);
    match misfit(&hole, &pieces, &job.near_before(HOLES, hole.bounds(), job.name())) {
        None if !is_party_wall && !pieces.is_empty() => job.put(HOLES, job.name(), hole.bounds(), hole.fitted(&pieces)),
        Some(reason) if is_own => {
            refuse(reason);
            job.put(HOLES, job.name(), hole.bounds(), hole);
        }
        _ => {}
    }
}

/// Whether a building's storey has been given its one door already.
fn has_door(job: &Job, hole: &Hole) -> bool {
    let Some(building) = job.named(ELEMENTS, Name::of_element(hole.owner, hole.owner)) else { return false };
    let area = Rect::around(building.entity.corners(job.settings())).grown(TOUCH);
    let earlier = job.near_before(HOLES, area.between(hole.bottom, hole.top), job.name());
    earlier.iter().any(|other| (other.owner, other.storey) == (hole.owner, hole.storey) && other.is_door())
}

/// Cuts one piece of wall by its doors and windows.
pub(in crate::construct) fn cut_holes(job: &Job, whole: &Rc<Piece>) {
    let mut piece = whole.clone();
    for hole in job.near(HOLES, job.bounds()).into_iter().filter(|hole| hole.fits && is_cut_by(whole, hole)) {
        let piece = Rc::make_mut(&mut piece);
        for prism in cutters(hole, &Outline::of(hole)) {
            piece.solid.subtract(&prism);
            // The band under a door would lie in the plane of the ground or the deck outside.
            let deeper = Prism { bottom: prism.bottom.raised(-CLEAR), ..prism };
            piece.dressing.iter_mut().for_each(|solid| solid.subtract(&deeper));
        }
    }
    Ledges::put(job, whole, &piece);
    job.pass_on(CUT_PIECES, piece.clone());
    job.pass_on(WALLS, piece);
}

/// Reports a door that a deck stands in front of, more than a step above its sill.
pub(in crate::construct) fn check_door(job: &Job, door: &Hole) {
    const STEP: f64 = 0.05;
    if !door.fits || !door.is_door() {
        return;
    }
    let buries = |deck: &Cover| {
        let is_in_the_way = deck.top > door.bottom + STEP && deck.top - FLOOR_THICKNESS < door.top;
        let is_before = |side: f64| !deck.region.spans(&door.line.shifted(side * (door.half_depth + STEP))).is_empty();
        deck.is_deck && is_in_the_way && (is_before(-1.0) || is_before(1.0))
    };
    let before = door.line.bounds().grown(door.half_depth + 2.0 * STEP);
    if job.near(COVERS, before.between(door.bottom + STEP, door.top + FLOOR_THICKNESS)).into_iter().any(buries) {
        Problem::shown(door.owner, "a deck that is higher than its sill buries the door").report(job, door.id);
    }
}

/// As large a window as a dormer's front takes.
fn dormer_window(job: &Job, element: &Element, dormer: &Dormer) -> Option<Place> {
    let perch = Perch::of(job, BARE_ROOFS, element, dormer.offset).ok()?;
    let body = job.named(BODIES, element.name())?;
    let (width, height) = (dormer.width.get(), dormer.height.get());
    let (width, height, sill, design) = match dormer.kind {
        DormerKind::Gable | DormerKind::Hip | DormerKind::Shed => (width - 0.42, height - 0.28, 0.16, dormer.window),
        // The window follows the roof, unless another design was chosen for it.
        DormerKind::Arched if dormer.window == Design::Casement => (width - 0.5, height - 0.05, 0.16, Design::Arched),
        DormerKind::Arched => (width - 0.42, height - 0.28, 0.16, dormer.window),
        DormerKind::Eyebrow if dormer.window == Design::Round => (width, height - 0.24, 0.1, Design::Round),
        DormerKind::Eyebrow => (0.34 * width, height - 0.24, 0.1, Design::Arched),
    };
    let width = match design {
        Design::Round => width.min(height),
        Design::Shuttered => width * 0.55,
        _ => width,
    };
    Some(Place {
        storey: body.storey,
        wall: body.rims.iter().find(|rim| rim.side == Some(Side::Front))?.line,
        point: Point::from(perch.frame.origin).get(),
        floor: body.floor,
        design,
        size: [width, height, perch.height() - body.floor + sill].map(Milli::new),
    })
}

fn locate(job: &Job, element: &Element, opening: &Opening) -> Option<Place> {
    let host = element.host?;
    let point = host.frame.place(opening.offset.get());
    let (storey, wall, floor) = if let Some((storey, line)) = host.wall {
        (storey, line, job.settings().floor(storey))
    } else {
        let roof = job.named(BODIES, host.name)?;
        let rims = roof.rims.iter().filter(|rim| opening.side.is_none() || rim.side == opening.side);
        (roof.storey, rims.min_by(|a, b| a.line.distance(point).total_cmp(&b.line.distance(point)))?.line, roof.floor)
    };
    Some(Place {
        storey,
        wall,
        point,
        floor,
        design: opening.design,
        size: [opening.width, opening.height, opening.sill],
    })
}

fn is_cut_by(piece: &Piece, hole: &Hole) -> bool {
    piece.storey.level == hole.storey.level
        && piece.floor < hole.top
        && piece.top > hole.bottom
        && hole.line.overlap(&piece.line, 2.0 * TOUCH).is_some()
}

fn misfit(hole: &Hole, pieces: &[&Piece], others: &[&Hole]) -> Option<&'static str> {
    let overlaps = |other: &&Hole| {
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
    (!Region::filled(&section).covers(&Outline::of(hole).region(0.0))).then_some("the wall is not high enough there")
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
