//! Paint belongs to the room, or the outdoors, that a wall's face looks into.
//!
//! A face keeps its paint while it looks into the same room. One that is new, or that another room has taken over, is
//! painted like the faces that it meets in that room.

use super::succession::Succession;
use super::{Descent, Draft, Edit};
use crate::construct::{Floorplan, Stretch};
use crate::geometry::Segment;
use crate::geometry::tolerance::TOUCH;
use crate::lot::{Entity, Hand, Id, Key, Material, Milli, Result, Storey, Wall, WallPaint};
use std::collections::{BTreeMap, BTreeSet};

/// A length of one face of a wall, in one material.
#[derive(Clone)]
struct Face<'a> {
    id: Id,
    wall: &'a Wall,
    hand: Hand,
    /// It runs the way that its wall does.
    line: Segment,
    storey: Storey,
    /// The room that it looks into, and the one behind it.
    rooms: Sides,
    past: Past,
}

/// Rooms by their indices. None is the outdoors.
#[derive(Clone, Copy)]
struct Sides {
    front: Option<usize>,
    back: Option<usize>,
}

#[derive(Clone, Copy)]
enum Past {
    /// The command gave it its look.
    Given,
    /// It was not there.
    New,
    /// It stood between these old rooms.
    Between(Sides),
}

/// How a face looks, to hand on.
#[derive(Clone, Copy)]
struct Finish<'a> {
    material: Material,
    /// The wall that it was first found on.
    source: &'a Wall,
}

impl Sides {
    fn of(stretch: &Stretch, line: Segment, hand: Hand) -> Self {
        let is_reversed = stretch.line.direction().dot(line.direction()) < 0.0;
        let front = hand as usize ^ usize::from(is_reversed);
        Self { front: stretch.rooms[front], back: stretch.rooms[1 - front] }
    }

    fn is_outside_of_house(self) -> bool {
        self.front.is_none() && self.back.is_some()
    }

    fn is_free_standing(self) -> bool {
        self.front.is_none() && self.back.is_none()
    }
}

impl<'a> Face<'a> {
    fn material_on(&self, hand: Hand) -> Material {
        self.wall.paint_at(hand, self.wall.line().along(self.line.middle())).unwrap_or(self.wall.material)
    }

    fn finish(&self) -> Finish<'a> {
        Finish { material: self.material_on(self.hand), source: self.wall }
    }

    /// With its room on its normal's side.
    fn facing_line(&self) -> Segment {
        if self.hand == Hand::Right { self.line } else { self.line.reversed() }
    }

    /// 0 for a face in the same place, 1 for one that goes straight on, and 2 for one round a corner.
    fn remoteness(&self, other: &Self) -> Option<u8> {
        if (self.storey, self.rooms.front) != (other.storey, other.rooms.front) {
            return None;
        }
        let (mine, theirs) = (self.facing_line(), other.facing_line());
        let is_in_line = mine.direction().dot(theirs.direction()) > 0.999;
        if is_in_line && mine.overlap(&theirs, 2.0 * TOUCH).is_some() {
            return Some(0);
        }
        let meets = mine.b.distance(theirs.a).min(mine.a.distance(theirs.b)) < 6.0 * TOUCH;
        meets.then_some(if is_in_line { 1 } else { 2 })
    }

    /// Cut wherever its paint changes.
    fn by_coat(self) -> Vec<Self> {
        let start = self.wall.line().along(self.line.a);
        let coats = self.wall.paint.iter().filter(|coat| coat.side == self.hand);
        let mut stops: Vec<f64> = coats.flat_map(|coat| [coat.from, coat.to]).map(|at| at.get() - start).collect();
        stops.retain(|&at| at > 5.0 * TOUCH && at < self.line.length() - 5.0 * TOUCH);
        stops.dedup();
        stops.insert(0, 0.0);
        stops.push(self.line.length());
        stops.windows(2).map(|pair| Self { line: self.line.stretch([pair[0], pair[1]]), ..self.clone() }).collect()
    }
}

/// The faces of the new plan, cut wherever their past changes.
fn faces<'a>(edit: &Edit, draft: &'a Draft, old_plan: &Floorplan, new_plan: &Floorplan) -> Vec<Face<'a>> {
    let mut old_stretches: BTreeMap<Id, Vec<&Stretch>> = BTreeMap::new();
    for stretch in &old_plan.stretches {
        stretch.walls.iter().for_each(|&id| old_stretches.entry(id).or_default().push(stretch));
    }
    let mut faces = Vec::new();
    for stretch in &new_plan.stretches {
        for (id, wall) in stretch.walls.iter().filter_map(|&id| Some((id, draft.wall(id)?))) {
            let is_reversed = stretch.line.direction().dot(wall.line().direction()) < 0.0;
            let line = if is_reversed { stretch.line.reversed() } else { stretch.line };
            for hand in Hand::BOTH {
                let rooms = Sides::of(stretch, line, hand);
                let whole = Face { id, wall, hand, line, storey: stretch.storey, rooms, past: Past::New };
                match edit.descent(id, wall).filter(|descent| !is_repainted(edit, id, descent)) {
                    Some(descent) => {
                        let former = old_stretches.get(&descent.id).map_or(&[][..], Vec::as_slice);
                        faces.extend(by_past(whole, &descent, former));
                    }
                    None if edit.intent.unfinished.contains(&id) => faces.push(whole),
                    None => faces.push(Face { past: Past::Given, ..whole }),
                }
            }
        }
    }
    faces.into_iter().flat_map(Face::by_coat).collect()
}

fn is_repainted(edit: &Edit, id: Id, descent: &Descent) -> bool {
    let written = edit.diff.0.get(&Key::Entity(id)).and_then(|[_, after]| after.as_ref()?.entity());
    written.and_then(Entity::as_wall).is_some_and(|wall| wall.paint != descent.wall.paint)
}

fn by_past<'a>(face: Face<'a>, descent: &Descent, former: &[&Stretch]) -> Vec<Face<'a>> {
    let was = descent.motion.undone().line(face.line);
    let (mut parts, mut known) = (Vec::new(), Vec::new());
    for stretch in former {
        let Some(span) = was.overlap(&stretch.line, 3.0 * TOUCH) else { continue };
        let past = Past::Between(Sides::of(stretch, was, face.hand));
        parts.push(Face { line: face.line.stretch(span), past, ..face.clone() });
        known.push(span);
    }
    let added = face.line.gaps(known, 5.0 * TOUCH).into_iter();
    parts.extend(added.map(|span| Face { line: face.line.stretch(span), ..face.clone() }));
    parts
}

/// Decides which faces keep their paint.
struct Judge<'a> {
    rooms: &'a Succession,
    /// The old rooms that have been opened, but that have walls left to close them with again.
    opened: BTreeSet<usize>,
    outside_materials: BTreeSet<Material>,
}

impl<'a> Judge<'a> {
    fn new(faces: &[Face], rooms: &'a Succession) -> Self {
        let (mut opened, mut outside_materials) = (BTreeSet::new(), BTreeSet::new());
        for face in faces {
            let Past::Between(was) = face.past else { continue };
            if face.rooms.is_free_standing() {
                opened.extend(was.front.filter(|&room| rooms.heirs_of(room).is_empty()));
            }
            if was.is_outside_of_house() && face.rooms.is_outside_of_house() {
                outside_materials.insert(face.material_on(face.hand));
            }
        }
        Self { rooms, opened, outside_materials }
    }

    /// That of the longest face which the room had before.
    fn former_finish<'face>(&self, face: &Face, faces: &[Face<'face>]) -> Option<Finish<'face>> {
        let chief = self.rooms.forebears_of(&self.rooms.heirs[face.rooms.front?]).next()?;
        let was_its = |other: &&Face| matches!(other.past, Past::Between(was) if was.front == Some(chief.index));
        faces.iter().filter(was_its).max_by(|a, b| a.line.length().total_cmp(&b.line.length())).map(Face::finish)
    }

    fn keeps_paint(&self, face: &Face) -> bool {
        let was = match face.past {
            Past::Given => return true,
            Past::New => return false,
            Past::Between(was) => was,
        };
        let Some(room) = face.rooms.front else {
            return face.rooms.is_free_standing() || was.front.is_none_or(|old| self.opened.contains(&old));
        };
        let heir = &self.rooms.heirs[room];
        if !heir.forebears.is_empty() {
            return self.rooms.forebears_of(heir).any(|passage| Some(passage.index) == was.front);
        }
        // A room that was only now closed keeps what is in it, but for the cladding of the house that it adjoins.
        let [left, right] = Hand::BOTH.map(|hand| face.material_on(hand));
        let is_cladding = left != right && self.outside_materials.contains(&face.material_on(face.hand));
        !(was.is_outside_of_house() && is_cladding)
    }
}

/// Hands finishes on from face to face, the nearest first. Between two equally near, the commoner in the room wins.
fn spread<'a>(faces: &[Face<'a>], finishes: &mut [Option<Finish<'a>>]) {
    let mut shares: BTreeMap<(Storey, Option<usize>, Material), Milli> = BTreeMap::new();
    for (face, finish) in faces.iter().zip(&*finishes) {
        if let Some(finish) = finish {
            let share = shares.entry((face.storey, face.rooms.front, finish.material)).or_default();
            *share = *share + Milli::new(face.line.length());
        }
    }
    let mut links = Vec::new();
    for (taker, face) in faces.iter().enumerate().filter(|(index, _)| finishes[*index].is_none()) {
        links.extend(
            faces.iter().enumerate().filter_map(|(giver, other)| Some((face.remoteness(other)?, taker, giver))),
        );
    }
    loop {
        links.retain(|&(_, taker, _)| finishes[taker].is_none());
        let offers = links.iter().filter_map(|&(remoteness, taker, giver)| Some((remoteness, taker, finishes[giver]?)));
        let best = offers.max_by_key(|&(remoteness, taker, finish)| {
            let face = &faces[taker];
            (std::cmp::Reverse(remoteness), shares.get(&(face.storey, face.rooms.front, finish.material)))
        });
        let Some((_, taker, finish)) = best else { return };
        finishes[taker] = Some(finish);
    }
}

impl Draft {
    pub(super) fn carry_paint(
        &mut self,
        edit: &Edit,
        old_plan: &Floorplan,
        new_plan: &Floorplan,
        rooms: &Succession,
    ) -> Result<()> {
        let faces = faces(edit, self, old_plan, new_plan);
        let judge = Judge::new(&faces, rooms);
        let is_kept: Vec<bool> = faces.iter().map(|face| judge.keeps_paint(face)).collect();
        let mut finishes: Vec<_> = faces.iter().zip(&is_kept).map(|(face, kept)| kept.then(|| face.finish())).collect();
        spread(&faces, &mut finishes);
        // A room that has kept no face takes the paint that it had, or else the look of its new walls.
        for (face, finish) in faces.iter().zip(&mut finishes) {
            if finish.is_none() {
                let own = edit.intent.unfinished.contains(&face.id).then(|| face.finish());
                *finish = judge.former_finish(face, &faces).or(own);
            }
        }
        spread(&faces, &mut finishes);

        let mut repainted: BTreeMap<Id, Wall> = BTreeMap::new();
        for (index, face) in faces.iter().enumerate().filter(|(index, _)| !is_kept[*index]) {
            let Some(finish) = finishes[index] else { continue };
            let wall = repainted.entry(face.id).or_insert_with(|| face.wall.clone());
            repaint(wall, face, finish, edit.intent.unfinished.contains(&face.id));
        }
        repainted.into_iter().try_for_each(|(id, wall)| self.edit(id, |entity| *entity = Entity::Wall(wall)))
    }
}

fn repaint(wall: &mut Wall, face: &Face, finish: Finish, is_new: bool) {
    if is_new && wall.trim.is_none() && face.rooms.is_outside_of_house() {
        (wall.trim, wall.corners) = (finish.source.trim, finish.source.corners);
    }
    // What an unpainted wall is made of is no finish, and another such wall keeps its own material beside it.
    if (is_new || face.wall.paint.is_empty()) && finish.source.paint.is_empty() {
        return;
    }
    let [from, to] = [face.line.a, face.line.b].map(|end| Milli::new(wall.line().along(end)));
    if finish.material == wall.material {
        wall.strip_paint(face.hand, from, to);
    } else {
        wall.add_paint(WallPaint { side: face.hand, from, to, material: finish.material });
    }
}
