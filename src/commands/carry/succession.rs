//! Which room has become which. Each old room's outline is moved as its walls have moved, and the new room that
//! matches it best is its heir. So a room is followed however far its walls go.

use super::roofs::CarriedRoof;
use super::{Draft, Edit};
use crate::commands::motion::Motion;
use crate::construct::Floorplan;
use crate::construct::room::Room;
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Rect, Region, Ring, Segment, SortByNumber, ring};
use crate::lot::{FloorPatch, Point, Storey};
use std::rc::Rc;

/// An old room, and where it is to be looked for.
pub struct Passage {
    pub old: Room,
    /// Its index among the old rooms.
    pub index: usize,
    /// Set if it was moved or copied whole.
    pub motion: Option<Motion>,
    pub is_copy: bool,
    expected: Region,
}

/// A room as it is now.
pub struct Heir {
    pub room: Room,
    /// The passages that lead to it: the chief one, and then any rooms that were merged into it.
    pub forebears: Vec<usize>,
    /// False for the lesser parts of a room that was divided.
    pub is_first: bool,
}

#[derive(Default)]
pub struct Succession {
    pub passages: Vec<Passage>,
    /// In the order of the new rooms.
    pub heirs: Vec<Heir>,
}

impl Passage {
    fn staying(old: &Room, index: usize, expected: Region) -> Self {
        Self { old: old.clone(), index, motion: None, is_copy: false, expected }
    }

    fn travelling(old: &Room, index: usize, motion: Motion, is_copy: bool) -> Self {
        Self { old: old.clone(), index, motion: Some(motion), is_copy, expected: motion.region(&old.region) }
    }

    /// Where a point of the old room has gone, if the room went whole.
    pub fn moved(&self, point: Point) -> Point {
        self.motion.map_or(point, |motion| motion.point(point.get()).into())
    }

    fn storey(&self) -> Storey {
        self.motion.map_or(self.old.storey, |motion| motion.storey(self.old.storey))
    }

    /// From 0 to 1. None unless they share at least half of the smaller.
    fn likeness(&self, room: &Room) -> Option<f64> {
        if self.storey() != room.storey || !self.expected.may_overlap(&room.region) {
            return None;
        }
        if self.expected == room.region {
            return Some(1.0);
        }
        let shared = self.expected.intersection(&room.region).area();
        let (mine, theirs) = (self.expected.area(), room.region.area());
        (shared >= 0.5 * mine.min(theirs)).then(|| shared / (mine + theirs - shared))
    }
}

impl Succession {
    pub(super) fn of_drawn_rooms(edit: &Edit, draft: &Draft, old_plan: &Floorplan, new_plan: &Floorplan) -> Self {
        let mut passages = Vec::new();
        for (index, old) in old_plan.rooms.iter().enumerate() {
            let mut journeys = edit.intent.journeys.iter();
            let journey =
                journeys.find(|journey| journey.room.storey == old.storey && journey.room.region == old.region);
            if journey.is_none_or(|journey| journey.is_copy) {
                passages.push(Passage::staying(old, index, stretched_outline(edit, draft, old_plan, index)));
            }
            passages.extend(journey.map(|journey| Passage::travelling(old, index, journey.motion, journey.is_copy)));
        }
        Self::matching(passages, new_plan.rooms.clone())
    }

    /// The spaces under roofs go with those roofs. Walls that are drawn in one make heirs of it too.
    pub(super) fn of_attics(edit: &Edit, draft: &Draft, roofs: &[CarriedRoof], drawn: &Self) -> Self {
        let is_furnished = |attic: &Room| {
            let is_tiled = |patch: &FloorPatch| !patch.deck && patch.storey() == attic.storey;
            !attic.mark.says_nothing() || edit.before.patches.iter().any(is_tiled)
        };
        if !edit.before.attics.iter().any(is_furnished) {
            return Self::default();
        }
        let mut passages = Vec::new();
        for old in &edit.before.attics {
            let is_over = |roof: &&CarriedRoof| {
                let body = edit.former_body(roof.id);
                body.is_some_and(|body| body.storey == old.storey && body.footprint.contains(old.mark.at.get()))
            };
            let moved = roofs.iter().filter(is_over).find(|roof| roof.motion != Motion::NONE);
            let is_copy = moved.is_some_and(|roof| edit.origin_of(roof.id) != roof.id);
            let index = passages.len();
            if moved.is_none() || is_copy {
                passages.push(Passage::staying(old, index, old.region.clone()));
            }
            passages.extend(moved.map(|roof| Passage::travelling(old, index, roof.motion, is_copy)));
        }
        let expected: Vec<Rect> = passages.iter().map(|passage| passage.expected.bounds()).collect();
        let near = draft.built().rooms(&expected);
        let attics = near.iter().map(Rc::as_ref).filter(|room| !room.is_drawn());
        let newly_drawn = drawn.heirs.iter().filter(|heir| heir.forebears.is_empty()).map(|heir| &heir.room);
        Self::matching(passages, attics.chain(newly_drawn).filter(|room| room.owner.is_none()).cloned().collect())
    }

    fn matching(passages: Vec<Passage>, rooms: Vec<Room>) -> Self {
        struct Match {
            likeness: f64,
            passage: usize,
            room: usize,
        }
        let mut matches = Vec::new();
        for (passage, old) in passages.iter().enumerate() {
            for (room, new) in rooms.iter().enumerate() {
                matches.extend(old.likeness(new).map(|likeness| Match { likeness, passage, room }));
            }
        }
        matches.sort_by_number(|found| -found.likeness);

        let mut heirs: Vec<Heir> =
            rooms.into_iter().map(|room| Heir { room, forebears: Vec::new(), is_first: false }).collect();
        let mut is_placed = vec![false; passages.len()];
        for &Match { passage, room, .. } in &matches {
            if !is_placed[passage] && heirs[room].forebears.is_empty() {
                heirs[room].forebears.push(passage);
                heirs[room].is_first = true;
                is_placed[passage] = true;
            }
        }
        // What is left are rooms that were divided off, and rooms that were merged into others.
        for &Match { passage, room, .. } in &matches {
            let is_merged = !is_placed[passage] && passages[passage].motion.is_none();
            if heirs[room].forebears.is_empty() || is_merged {
                heirs[room].forebears.push(passage);
                is_placed[passage] = true;
            }
        }
        Self { passages, heirs }
    }

    pub fn forebears_of<'a>(&'a self, heir: &'a Heir) -> impl Iterator<Item = &'a Passage> + Clone {
        heir.forebears.iter().map(|&passage| &self.passages[passage])
    }

    /// What an old room itself has become, the chief part first. Its copies are left out.
    pub fn heirs_of(&self, old_index: usize) -> Vec<(&Heir, &Passage)> {
        let mut found = Vec::new();
        for heir in &self.heirs {
            let own = self.forebears_of(heir).find(|passage| passage.index == old_index && !passage.is_copy);
            found.extend(own.map(|passage| (heir, passage)));
        }
        found.sort_by_key(|(heir, _)| !heir.is_first);
        found
    }

    /// The heirs of every old room that has moved, changed its shape or been divided.
    pub fn changed(&self) -> impl Iterator<Item = &Heir> {
        let mut is_changed = vec![false; self.passages.len()];
        for heir in &self.heirs {
            for &index in &heir.forebears {
                let passage = &self.passages[index];
                is_changed[index] |= passage.motion.is_some() || passage.old.region != heir.room.region;
            }
        }
        self.heirs.iter().filter(move |heir| heir.forebears.iter().any(|&index| is_changed[index]))
    }
}

/// A room's outline, with each side where its wall now is.
fn stretched_outline(edit: &Edit, draft: &Draft, plan: &Floorplan, room: usize) -> Region {
    let motion_of = |id| {
        let descent = edit.descent(id, draft.wall(id)?)?;
        (!edit.intent.departed.contains(&id)).then_some(descent.motion)
    };
    let sides: Vec<(Segment, Motion)> =
        plan.round(room).map(|stretch| (stretch.line, motion_of(stretch.walls[0]).unwrap_or(Motion::NONE))).collect();
    let region = &plan.rooms[room].region;
    if sides.iter().all(|(_, motion)| *motion == Motion::NONE) {
        return region.clone();
    }
    let moved = sides.iter().filter(|(_, motion)| *motion != Motion::NONE);
    let reach = moved.fold(Rect::EMPTY, |reach, (line, _)| reach.union(line.bounds())).grown(2.0 * TOUCH);
    let mut rings = region.rings().map(|ring| {
        let is_reached = Rect::around(ring.iter().copied()).touches(&reach);
        if is_reached { either_way(stretched_ring(ring, &sides)) } else { Region::simple(ring.clone()) }
    });
    let outline = rings.next().unwrap_or_default();
    outline.minus_all(&rings.collect::<Vec<_>>())
}

/// A wall that is pushed past the one opposite turns its room inside out.
fn either_way(ring: Ring) -> Region {
    let reversed: Ring = ring.iter().rev().copied().collect();
    Region::union_of(&[Region::filled([&ring]), Region::filled([&reversed])])
}

fn stretched_ring(ring: &Ring, sides: &[(Segment, Motion)]) -> Ring {
    // Sides that meet at less than this sine are joined by a step, since their lines cross too far away.
    const SHARPEST: f64 = 0.1;
    let mut moved: Vec<Segment> = Vec::new();
    for edge in ring::edges(ring) {
        let mut along: Vec<([f64; 2], Motion)> =
            sides.iter().filter_map(|(line, motion)| Some((edge.overlap(line, 2.0 * TOUCH)?, *motion))).collect();
        // A side that is outside the edit's scope is not in the plan, and has not moved.
        let unlisted = edge.gaps(along.iter().map(|(span, _)| *span).collect(), 5.0 * TOUCH);
        along.extend(unlisted.into_iter().map(|span| (span, Motion::NONE)));
        along.sort_by_number(|([from, _], _)| *from);
        moved.extend(along.iter().map(|(span, motion)| motion.line(edge.stretch(*span))));
    }
    let mut corners = Ring::new();
    for (side, next) in moved.iter().zip(moved.iter().cycle().skip(1)) {
        let is_corner = side.direction().perp_dot(next.direction()).abs() > SHARPEST;
        match side.line_crossing(next).filter(|_| is_corner) {
            Some([share, _]) => corners.push(side.a.lerp(side.b, share)),
            None => corners.extend([side.b, next.a]),
        }
    }
    corners
}
