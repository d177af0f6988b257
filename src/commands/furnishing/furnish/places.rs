//! The places where a group of pieces is tried, and how well each suits it.

use super::floor_space::FloorSpace;
use crate::commands::furnishing::layout::Anchor;
use crate::geometry::{Dice, PickByNumber, Plane, Segment, SortByNumber, V2, heading};
use crate::lot::LotObject;

/// Places are this far apart, or further in a room so large that there would be more than this many.
const STEP: f64 = 0.15;
const MOST_PLACES: f64 = 300.0;
/// The most that chance adds to the merit of a wall. One more piece that fits adds 1.
const WHIM: f64 = 2.5;
/// What going on with a run adds, or facing the first piece.
const JOINED: f64 = 10.0;
/// Faces that turn by less than about 20° are facets of a curve. A piece stands up to so many steps out from those.
const GENTLE_COSINE: f64 = 0.94;
const STANDOFF_STEP: f64 = 0.02;
const STANDOFFS: u32 = 25;

pub struct Place {
    /// The group's middle, on the wall if it is against one.
    pub at: V2,
    /// The way that the wall runs, of length 1. The room is on its right.
    pub along: V2,
    /// Whether the group has its back to `at`, and not its middle.
    pub is_backed: bool,
    /// That of the wall behind it, which pieces can hang on.
    pub face: Option<Segment>,
    pub merit: f64,
}

/// Best first. `lead` is the group's first piece, and `first` the room's.
pub fn for_group(
    space: &FloorSpace,
    anchor: Anchor,
    lead: &LotObject,
    first: Option<&LotObject>,
    dice: &mut Dice,
) -> Vec<Place> {
    let mut places = Vec::new();
    if anchor == Anchor::Middle {
        places = on_floor(space, dice);
    } else {
        places.extend(along(&space.faces, space, anchor, lead, first, dice));
        // Nothing hangs there, and a wall is the better place.
        for place in along(&space.eaves, space, anchor, lead, first, dice) {
            places.push(Place { face: None, merit: place.merit - WHIM, ..place });
        }
    }
    places.sort_by_number(|place| -place.merit);
    places
}

/// With the piece's back to one of these faces.
fn along(
    faces: &[Segment],
    space: &FloorSpace,
    anchor: Anchor,
    lead: &LotObject,
    first: Option<&LotObject>,
    dice: &mut Dice,
) -> Vec<Place> {
    let mut places = Vec::new();
    let step = STEP.max(faces.iter().map(Segment::length).sum::<f64>() / MOST_PLACES);
    for face in faces.iter().filter(|face| face.length() >= lead.extent().x) {
        let wall = Wall { face, half: lead.rect().max.x, step };
        let whim = WHIM * dice.share();
        let spots = match anchor {
            Anchor::Corner => wall.in_corner(space),
            Anchor::Run => [wall.beside_units(space), wall.toward_ends()].concat(),
            Anchor::Filler => wall.beside_units(space),
            Anchor::End => wall.toward_ends(),
            Anchor::Opposite => first.map_or_else(Vec::new, |first| wall.opposite(first)),
            Anchor::Wall | Anchor::Middle | Anchor::Windows => wall.toward_middle(),
        };
        let place = |Spot { along, merit }| Place {
            at: face.at(along),
            along: face.direction(),
            is_backed: true,
            face: Some(*face),
            merit: merit + whim + 0.1 * dice.share(),
        };
        places.extend(spots.into_iter().map(place));
    }
    if matches!(anchor, Anchor::Wall | Anchor::End | Anchor::Run | Anchor::Opposite) {
        places.extend(faces.iter().filter_map(|face| on_curve(space, faces, face, lead, dice)));
    }
    places
}

/// Before a facet of a curved wall that is narrower than the piece, as far out as its corners need.
fn on_curve(space: &FloorSpace, faces: &[Segment], face: &Segment, lead: &LotObject, dice: &mut Dice) -> Option<Place> {
    let bends_into = |next: &Segment| next.a == face.b && next.direction().dot(face.direction()) > GENTLE_COSINE;
    if face.length() >= lead.extent().x || !faces.iter().any(bends_into) {
        return None;
    }
    let half = face.direction() * lead.rect().max.x;
    let back = Segment::new(face.middle() - half, face.middle() + half);
    let mut backs = (1..=STANDOFFS).map(|step| back.shifted(STANDOFF_STEP * f64::from(step)));
    let clear = backs.find(|back| space.is_within(&back.strip([0.0, lead.extent().z])))?;
    Some(Place {
        at: clear.middle(),
        along: face.direction(),
        is_backed: true,
        face: Some(*face),
        merit: WHIM * (dice.share() - 1.0),
    })
}

/// A grid in the axes of the longest wall, with each place turned both ways.
fn on_floor(space: &FloorSpace, dice: &mut Dice) -> Vec<Place> {
    let longest = space.faces.iter().max_by_number(|face| face.length());
    let axis = longest.map_or(V2::X, Segment::direction);
    let (bounds, inner) = (space.floor.bounds(), space.floor.inner_point());
    let middle = if space.floor.contains(bounds.centre()) { bounds.centre() } else { inner };
    let step = (2.0 * STEP).max(bounds.size().max_element() / MOST_PLACES.sqrt());
    let reach = (bounds.size().length() / 2.0 / step) as i32;
    let mut places = Vec::new();
    for (column, row) in (-reach..=reach).flat_map(|column| (-reach..=reach).map(move |row| (column, row))) {
        let at = middle + (axis * f64::from(column) + axis.perp() * f64::from(row)) * step;
        if !space.floor.contains(at) {
            continue;
        }
        for (along, merit) in [(axis, 0.3), (axis.perp(), 0.0)] {
            places.push(Place {
                at,
                along,
                is_backed: false,
                face: None,
                merit: merit - at.distance(middle) + 0.1 * dice.share(),
            });
        }
    }
    places
}

#[derive(Clone, Copy)]
struct Spot {
    along: f64,
    merit: f64,
}

/// A face that is long enough for a piece which reaches `half` to either side.
struct Wall<'a> {
    face: &'a Segment,
    half: f64,
    step: f64,
}

impl Wall<'_> {
    /// From end to end, with the middle among them.
    fn spots(&self, merit: impl Fn(f64) -> f64) -> Vec<Spot> {
        let play = self.face.length() - 2.0 * self.half;
        let steps = 2 * (play / self.step / 2.0).ceil().max(1.0) as u32;
        let spot = |step: u32| {
            let along = self.half + play * f64::from(step) / f64::from(steps);
            Spot { along, merit: merit(along) }
        };
        (0..=steps).map(spot).collect()
    }

    fn toward_middle(&self) -> Vec<Spot> {
        self.spots(|along| -0.5 * (along - self.face.length() / 2.0).abs())
    }

    fn toward_ends(&self) -> Vec<Spot> {
        self.spots(|along| -3.0 * (along.min(self.face.length() - along) - self.half).min(1.0))
    }

    fn opposite(&self, first: &LotObject) -> Vec<Spot> {
        let is_faced = heading(first.yaw.get()).dot(self.face.normal()) < -0.7;
        let in_line = self.face.along(first.at.get());
        self.spots(|along| if is_faced { JOINED } else { 0.0 } - 1.5 * (along - in_line).abs())
    }

    fn in_corner(&self, space: &FloorSpace) -> Vec<Spot> {
        let is_corner = space.site.faces_into_corners().any(|face| face == self.face);
        Vec::from_iter(is_corner.then_some(Spot { along: self.face.length() - self.half, merit: 0.0 }))
    }

    fn beside_units(&self, space: &FloorSpace) -> Vec<Spot> {
        let mut spots = Vec::new();
        for footprint in space.units.iter().map(LotObject::footprint) {
            if footprint.range(self.face.distance_plane()).0.abs() < 0.02 {
                let (from, to) = footprint.range(Plane::through(self.face.a, 0.0, self.face.direction()));
                spots.extend([from - self.half, to + self.half].map(|along| Spot { along, merit: JOINED }));
            }
        }
        spots.retain(|spot| (self.half..=self.face.length() - self.half + 0.002).contains(&(spot.along + 0.001)));
        spots
    }
}
