//! Finds where each door and window is, checks that it fits, and cuts its hole.

use super::joinery::Outline;
use super::{InShape, Ledges, Piece, in_shape, steps};
use crate::construct::elements::Element;
use crate::construct::floor::Cover;
use crate::construct::ground::Terrain;
use crate::construct::kept::{Job, Name};
use crate::construct::roof::Perch;
use crate::construct::tables::{BARE_ROOFS, BODIES, COVERS, CUT_PIECES, ELEMENTS, HEIGHTS, HOLES, PIECES, WALLS};
use crate::construct::{FLOOR_THICKNESS, Facing, Problem, bay};
use crate::geometry::tolerance::{CLEAR, PROBE, TOUCH};
use crate::geometry::{Box3, Curve, PickByNumber, Plane, Prism, Rect, Region, Ring, Segment, V2};
use crate::lot::{
    Bay, Design, Dormer, DormerKind, Entity, Hand, Hinge, Id, MOST_WALL_TURN, Milli, Opening, OpeningKind, Point, Side,
    Storey, Swing,
};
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
    pub line: Curve,
    /// The height of its sill, from the lot's zero.
    pub bottom: f64,
    /// Those of the floors to the left and the right of its line. Its sill is measured from the higher.
    pub floors: [f64; 2],
    /// Set if it is in a shape, and not in a wall.
    pub in_shape: Option<InShape>,
    /// The height of its highest point, from the lot's zero.
    pub top: f64,
    /// Half the thickness of the thickest wall that it cuts, or 0 if it does not fit.
    pub half_depth: f64,
    /// It gives the hole its outline, and says whether it is a door or a window.
    pub design: Design,
    /// The mouth of a bay window, which is square and has nothing in it.
    pub is_bare: bool,
    /// The sign of the side that is indoors.
    pub inward: f64,
    /// The jamb that a door hangs on.
    pub hinge: Hinge,
    /// The way that it opens.
    pub swing: Swing,
    /// That of the wall that it is lowered with.
    pub facing: Facing,
    /// If not, nothing is cut or drawn for it.
    pub fits: bool,
}

/// The size of an opening, and the line and the floor that it is measured from.
pub(super) struct Place {
    pub storey: Storey,
    pub wall: Curve,
    pub point: V2,
    pub floors: [f64; 2],
    pub design: Design,
    /// Its width, its height and its sill.
    pub size: [Milli; 3],
}

impl Hole {
    pub(super) fn new(element: &Element, Place { storey, wall, point, floors, design, size }: Place) -> Self {
        let [width, height, sill] = size.map(Milli::get);
        let (centre, bottom) = (wall.along(point), floors[0].max(floors[1]) + sill);
        let opening = element.entity.as_opening();
        Self {
            owner: element.owner,
            id: element.id,
            storey,
            line: wall.stretch([centre - width / 2.0, centre + width / 2.0]),
            bottom,
            floors,
            in_shape: None,
            top: bottom + height,
            half_depth: 0.0,
            design,
            is_bare: matches!(element.entity, Entity::Bay(_)),
            inward: 1.0,
            hinge: opening.map(|opening| opening.hinge).unwrap_or_default(),
            swing: opening.map(|opening| opening.swing).unwrap_or_default(),
            facing: Facing { normal: wall.normal_at(point), indoors: [false; 2], is_curved: wall.is_arc() },
            fits: false,
        }
    }

    pub(super) fn bounds(&self) -> Box3 {
        self.line.bounds().grown(2.0 * TOUCH + self.line.slack()).between(self.bottom, self.top)
    }

    /// Each leaf that swings, from its hinge to its other edge while it is shut, and the way that it opens.
    pub fn leaves(&self) -> Vec<(Segment, V2)> {
        let side = if self.swing == Swing::In { self.inward } else { -self.inward };
        let face = self.line.shifted(side * self.half_depth).chord();
        let leaves = match (self.design.leaves(), self.hinge) {
            (0, _) => Vec::new(),
            (1, Hinge::Start) => vec![face],
            (1, Hinge::End) => vec![face.reversed()],
            _ => vec![Segment::new(face.a, face.middle()), Segment::new(face.b, face.middle())],
        };
        leaves.into_iter().map(|leaf| (leaf, face.normal() * side)).collect()
    }

    /// A straight line through one of the pieces that it cuts, which runs its way and is long enough for the mitres.
    fn line_through(&self, piece: &Piece) -> Segment {
        self.line.straight().unwrap_or_else(|| {
            let facet = piece.line.stretch([-piece.reach(), piece.line.length() + piece.reach()]);
            if self.line.runs_against(&facet) { facet.reversed() } else { facet }
        })
    }

    pub(super) fn is_door(&self) -> bool {
        self.design.kind() == OpeningKind::Door
    }

    /// In the walls that it cuts, of which there is at least one.
    fn fitted(self, pieces: &[&Piece]) -> Self {
        let half_depth = pieces.iter().map(|piece| piece.half_width).fold(0.0, f64::max);
        let at_middle = |piece: &&&Piece| piece.curve.passes(self.line.middle(), TOUCH);
        let chosen = pieces.iter().find(at_middle).filter(|_| self.line.is_arc()).unwrap_or(&pieces[0]);
        let outer = chosen.outer.map_or(-1.0, |hand| hand.sign());
        let inward = if self.line.runs_against(&chosen.line) { outer } else { -outer };
        Self { fits: true, half_depth, inward, facing: chosen.facing, ..self }
    }
}

pub(in crate::construct) fn find_hole(job: &Job, element: &Element) {
    if let Some((opening, shape)) = element.entity.as_opening().zip(in_shape::host_of(job, element)) {
        return in_shape::find_hole(job, element, opening, shape);
    }
    let (place, is_of_building) = match &element.entity {
        Entity::Dormer(dormer) => (dormer_window(job, element, dormer), false),
        Entity::Opening(opening) => (locate(job, element, opening), element.owner != element.id),
        Entity::Bay(bay) => (bay_mouth(job, element, bay), false),
        _ => return,
    };
    // The openings of buildings and dormers give way without a word.
    let is_own = !is_of_building && !matches!(element.entity, Entity::Dormer(_));
    let refuse = |reason: &'static str| {
        if matches!(element.entity, Entity::Bay(_)) {
            // Its walls and its roof stand by now.
            Problem::shown(element.owner, reason).report(job, element.id);
        } else if is_own {
            Problem::hidden(element.owner, reason).report(job, element.id);
        }
    };
    let Some(hole) = place.map(|place| Hole::new(element, place)) else { return refuse("its wall is not built") };
    if is_of_building && hole.is_door() && has_door(job, &hole) {
        return;
    }
    if let Some((_, fence)) = element.host.filter(|host| host.is_open).and_then(|host| host.wall) {
        let reason = misfit_in_fence(&hole, &fence, &job.near_before(HOLES, hole.bounds(), job.name()));
        reason.into_iter().for_each(refuse);
        return job.put(HOLES, job.name(), hole.bounds(), Hole { fits: reason.is_none(), ..hole });
    }
    let mut pieces = job.near(PIECES, hole.bounds());
    pieces.retain(|piece| is_cut_by(piece, &hole));
    if hole.is_bare && pieces.iter().any(|piece| (piece.threshold() - hole.bottom).abs() > TOUCH) {
        return refuse("a bay window cannot open from a room whose floor is raised or sunk");
    }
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
        let is_before =
            |side: f64| !deck.region.spans(&door.line.shifted(side * (door.half_depth + STEP)).chord()).is_empty();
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
    struct Window {
        width: f64,
        height: f64,
        sill: f64,
        design: Design,
    }
    let front = V2::new(dormer.width.get(), dormer.height.get());
    let upright = Window { width: front.x - 0.42, height: front.y - 0.28, sill: 0.16, design: dormer.window };
    let low = Window { width: front.x, height: front.y - 0.24, sill: 0.1, design: dormer.window };
    let Window { width, height, sill, design } = match dormer.kind {
        // The window follows the roof, unless another design was chosen for it.
        DormerKind::Arched if dormer.window == Design::Casement => {
            Window { width: front.x - 0.5, height: front.y - 0.05, design: Design::Arched, ..upright }
        }
        DormerKind::Gable | DormerKind::Hip | DormerKind::Shed | DormerKind::Arched => upright,
        DormerKind::Eyebrow if dormer.window == Design::Round => low,
        DormerKind::Eyebrow => Window { width: 0.34 * front.x, design: Design::Arched, ..low },
    };
    let width = match design {
        Design::Round => width.min(height),
        Design::Shuttered => width * 0.55,
        _ => width,
    };
    Some(Place {
        storey: body.storey,
        wall: body.rims.iter().find(|rim| rim.side == Some(Side::Front))?.line.into(),
        point: Point::from(perch.frame.origin).get(),
        floors: [body.floor; 2],
        design,
        size: [width, height, perch.height() - body.floor + sill].map(Milli::new),
    })
}

fn bay_mouth(job: &Job, element: &Element, bay: &Bay) -> Option<Place> {
    let wall = job.named(ELEMENTS, element.host?.name)?.entity.as_wall()?;
    let [width, height] = bay::mouth_size(bay, wall);
    let storey = wall.storey();
    let (point, floors) = (bay.mouth(wall).middle(), [job.settings().floor(storey); 2]);
    Some(Place {
        storey,
        wall: wall.line(),
        point,
        floors,
        design: Design::Archway,
        size: [width, height, Milli::ZERO],
    })
}

/// To the left and the right of a drawn wall, at a point of it.
fn floors_beside(job: &Job, storey: Storey, wall: &Curve, point: V2) -> [f64; 2] {
    let (point, datum) = (wall.nearest(point), job.settings().floor(storey));
    let near = job.near(PIECES, Rect::square(point, TOUCH + wall.slack()).at(datum + TOUCH)).into_iter();
    let mut along = near.filter(|piece| piece.storey == storey && wall.is_overlapped_by(&piece.curve, 2.0 * TOUCH));
    let Some(piece) = along.next() else { return [datum; 2] };
    [-1.0, 1.0].map(|side| {
        let face = point + wall.normal_at(point) * side * piece.half_width;
        let floor = piece.floor_toward(face);
        let is_indoors = piece.facing.indoors[Hand::of(piece.curve.across(face)) as usize];
        // The door of a sunken room must not be buried.
        if is_indoors || floor >= datum { floor } else { ground_at(job, face).clamp(floor, datum) }
    })
}

/// The same for a door that may lead into a house of another base, through that house's wall in the same place.
fn floors_through(job: &Job, storey: Storey, wall: &Curve, point: V2) -> [f64; 2] {
    let (point, own) = (wall.nearest(point), floors_beside(job, storey, wall, point));
    let near = job.near(PIECES, Rect::square(point, TOUCH + wall.slack()).column()).into_iter();
    let is_of_neighbour = |piece: &&Piece| {
        let is_within_steps = (piece.storey.base - storey.base).get().abs() <= steps::HIGHEST;
        let is_other = piece.storey.level == storey.level && piece.storey != storey;
        is_other && is_within_steps && wall.is_overlapped_by(&piece.curve, 2.0 * TOUCH)
    };
    let neighbours: Vec<&Piece> = near.filter(is_of_neighbour).collect();
    [Hand::Left, Hand::Right].map(|hand| {
        let beyond = point + wall.normal_at(point) * hand.sign() * CLEAR;
        let has_room = |piece: &&&Piece| piece.facing.indoors[Hand::of(piece.curve.across(beyond)) as usize];
        neighbours.iter().find(has_room).map_or(own[hand as usize], |piece| piece.floor_toward(beyond))
    })
}

fn ground_at(job: &Job, point: V2) -> f64 {
    let near = Rect::square(point, 2.0 * job.settings().tile.get());
    Terrain::patchwork(job.settings(), job.near(HEIGHTS, near.column())).height(point)
}

fn locate(job: &Job, element: &Element, opening: &Opening) -> Option<Place> {
    let host = element.host?;
    let point = host.frame.place(opening.offset.get());
    let (storey, wall, floors) = if let Some((storey, line)) = host.wall {
        // One with a sill has been put at its height by hand.
        let is_walked_through = opening.design.kind() == OpeningKind::Door && opening.sill == Milli::ZERO;
        let find_floors = if is_walked_through { floors_through } else { floors_beside };
        (storey, line, find_floors(job, storey, &line, point))
    } else {
        let roof = job.named(BODIES, host.name)?;
        let rims = roof.rims.iter().filter(|rim| opening.side.is_none() || rim.side == opening.side);
        let rim = rims.min_by_number(|rim| rim.line.distance(point))?;
        (roof.storey, rim.curve(), [roof.floor; 2])
    };
    // Further round than this it would meet itself.
    if wall.circle().is_some_and(|circle| opening.width.get() > MOST_WALL_TURN.to_radians() * circle.radius) {
        return None;
    }
    Some(Place {
        storey,
        wall,
        point,
        floors,
        design: opening.design,
        size: [opening.width, opening.height, opening.sill],
    })
}

fn is_cut_by(piece: &Piece, hole: &Hole) -> bool {
    let is_through_both = piece.is_shared && piece.floor < hole.top - TOUCH && piece.top > hole.bottom + TOUCH;
    (piece.storey.level == hole.storey.level || is_through_both)
        && hole.in_shape.is_none()
        && piece.floor < hole.top
        && piece.top > hole.bottom
        && hole.line.is_overlapped_by(&piece.curve, 2.0 * TOUCH)
}

pub(super) const IN_THE_WAY: &str = "it overlaps another door or window";
const PAST_THE_END: &str = "it runs past the end of the wall or into a corner";

pub(super) fn overlaps_any(hole: &Hole, others: &[&Hole]) -> bool {
    let is_level_with = |other: &&&Hole| other.fits && other.bottom < hole.top && other.top > hole.bottom;
    others.iter().filter(is_level_with).any(|other| hole.line.is_overlapped_by(&other.line, 2.0 * TOUCH))
}

fn misfit_in_fence(hole: &Hole, fence: &Curve, others: &[&Hole]) -> Option<&'static str> {
    let (middle, half) = (fence.along(hole.line.middle()), hole.line.length() / 2.0);
    if hole.design != Design::Gate {
        Some("a fence or a railing takes only gates")
    } else if middle - half < -TOUCH || middle + half > fence.length() + TOUCH {
        Some(PAST_THE_END)
    } else {
        overlaps_any(hole, others).then_some(IN_THE_WAY)
    }
}

fn misfit(hole: &Hole, pieces: &[&Piece], others: &[&Hole]) -> Option<&'static str> {
    if overlaps_any(hole, others) {
        return Some(IN_THE_WAY);
    }
    let length = hole.line.length();
    for side in [-1.0, 1.0] {
        let mut spans = Vec::new();
        for piece in pieces {
            let near_face = piece.near_face(hole.line_through(piece), side);
            let along_hole = |along: f64| hole.line.along(near_face.at(along)).clamp(0.0, length);
            spans.extend(piece.outline.spans(&near_face).into_iter().map(|span| span.map(along_hole)));
        }
        if let Some(&[from, to]) = hole.line.gaps(spans, 2.0 * TOUCH).first() {
            let is_at_end = from < TOUCH || to > length - TOUCH;
            return Some(if is_at_end { PAST_THE_END } else { "another wall meets the wall there" });
        }
    }
    let mut section: Vec<Ring> = Vec::new();
    for piece in pieces {
        let line = hole.line_through(piece).shifted(PROBE);
        let in_hole = |point: &V2| V2::new(hole.line.along(line.at(point.x)), point.y);
        section.extend(piece.solid.section(&line).iter().map(|ring| ring.iter().map(in_hole).collect()));
    }
    // Facets meet only to within rounding, which must not count as a gap.
    let wall = Region::filled(&section);
    let wall = if hole.line.is_arc() { wall.grown(2.0 * TOUCH) } else { wall };
    (!wall.covers(&Outline::to_fit(hole).region(0.0))).then_some("the wall is not high enough there")
}

/// The hole as upright slices.
fn cutters(hole: &Hole, outline: &Outline) -> Vec<Prism> {
    let (line, reach) = (hole.line, hole.half_depth + 0.1);
    let slice = |pair: &[(f64, f64, f64)]| {
        let (from, low_a, high_a) = pair[0];
        let (to, low_b, high_b) = pair[1];
        let chord = line.stretch([from, to]).chord();
        let plane = |a: f64, b: f64| {
            Plane::through(chord.a, a, if a == b { V2::ZERO } else { chord.direction() * (b - a) / chord.length() })
        };
        Prism {
            region: Region::simple(line.stretch([from, to]).strip([-reach, reach])),
            bottom: plane(low_a, low_b),
            top: plane(high_a, high_b),
        }
    };
    outline.columns(0.0).windows(2).map(slice).collect()
}
