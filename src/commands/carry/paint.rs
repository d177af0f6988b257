//! Paint belongs to the room, or the outdoors, that a wall's face looks into.
//!
//! A face keeps its paint while it looks into the same room. One that is new, or that another room has taken over, is
//! painted like the faces that it meets in that room. One whose room is opened remembers its paint until a room is
//! closed in front of it again.

use super::faces::{Face, Finish, Past, Sides, faces};
use super::succession::Succession;
use super::{Draft, Edit};
use crate::construct::Floorplan;
use crate::geometry::PickByNumber;
use crate::lot::{Coats, Entity, Hand, Id, Material, Milli, Pattern, Result, Storey, Wall, WallOrnament};
use std::collections::{BTreeMap, BTreeSet};

/// Decides which faces keep their paint.
struct Judge<'a> {
    rooms: &'a Succession,
    outside_materials: BTreeSet<Material>,
    /// The rooms that were only now closed, and stand where an opened one did.
    closed_again: BTreeSet<usize>,
}

impl<'a> Judge<'a> {
    fn new(faces: &[Face], rooms: &'a Succession) -> Self {
        let mut outside_materials = BTreeSet::new();
        for face in faces.iter().filter(|face| face.rooms.is_outside_of_house() && face.indoor_material().is_none()) {
            if matches!(face.past, Past::Between(was) if was.is_outside_of_house()) {
                outside_materials.insert(face.material_on(face.hand));
            }
        }
        let new_rooms = (0..rooms.heirs.len()).filter(|&room| rooms.heirs[room].forebears.is_empty());
        let closed_again = new_rooms.filter(|&room| is_remembered(room, faces)).collect();
        Self { rooms, outside_materials, closed_again }
    }

    /// Whether this edit has opened the face's room.
    fn is_laid_open(&self, face: &Face) -> bool {
        let Past::Between(was) = face.past else { return false };
        face.rooms.front.is_none() && was.front.is_some_and(|room| self.rooms.heirs_of(room).is_empty())
    }

    /// Whether it is on the outside of the house, and still has the paint of a room that was opened.
    fn shows_indoor_paint(&self, face: &Face) -> bool {
        let is_as_it_was = face.indoor_material() == Some(face.material_on(face.hand));
        face.rooms.is_outside_of_house() && (self.is_laid_open(face) || is_as_it_was)
    }

    /// An opened room keeps its look while it has walls of its own left, which now stand free.
    fn kept_faces(&self, faces: &[Face]) -> Vec<bool> {
        let mut is_kept: Vec<bool> = faces.iter().map(|face| self.keeps_paint(face)).collect();
        let mut exposed: Vec<usize> =
            (0..faces.len()).filter(|&index| self.shows_indoor_paint(&faces[index])).collect();
        let mut remains: Vec<&Face> = faces.iter().filter(|face| face.rooms.is_free_standing()).collect();
        while let Some(remnant) = remains.pop() {
            for index in exposed.extract_if(.., |index| faces[*index].remoteness(remnant).is_some()) {
                is_kept[index] = true;
                remains.push(&faces[index]);
            }
        }
        is_kept
    }

    /// How each face is to look. None for one that has nothing to take after.
    fn finishes<'face>(
        &self,
        faces: &[Face<'face>],
        is_kept: &[bool],
        unfinished: &BTreeSet<Id>,
    ) -> Vec<Option<Finish<'face>>> {
        let mut finishes = Vec::new();
        for (face, &is_kept) in faces.iter().zip(is_kept) {
            finishes.push(if is_kept { Some(face.finish()) } else { self.restored_finish(face) });
        }
        spread(faces, &mut finishes);
        // A room that has kept no face takes the paint that it had, or else the look of its new walls.
        for (face, finish) in faces.iter().zip(&mut finishes) {
            if finish.is_none() {
                let own = unfinished.contains(&face.id).then(|| face.finish());
                *finish = self.former_finish(face, faces).or(own);
            }
        }
        spread(faces, &mut finishes);
        finishes
    }

    /// The paint that a face gets back, if its room has only now been closed again.
    fn restored_finish<'face>(&self, face: &Face<'face>) -> Option<Finish<'face>> {
        let is_closed_again = self.closed_again.contains(&face.rooms.front?);
        let material = face.indoor_material().filter(|_| is_closed_again)?;
        Some(Finish { material, source: face.wall })
    }

    /// An unpainted wall has nothing to remember in a house that is all of its material.
    fn is_to_remember(&self, face: &Face) -> bool {
        let is_like_outside = self.outside_materials.iter().all(|&material| material == face.wall.material);
        self.is_laid_open(face) && !(face.wall.is_unpainted() && is_like_outside)
    }

    /// That of the longest face which the room had before.
    fn former_finish<'face>(&self, face: &Face, faces: &[Face<'face>]) -> Option<Finish<'face>> {
        let chief = self.rooms.forebears_of(&self.rooms.heirs[face.rooms.front?]).next()?;
        let was_its = |other: &&Face| matches!(other.past, Past::Between(was) if was.front == Some(chief.index));
        faces.iter().filter(was_its).max_by_number(|face| face.line.length()).map(Face::finish)
    }

    fn keeps_paint(&self, face: &Face) -> bool {
        let was = match face.past {
            Past::Given => return true,
            Past::New => return false,
            Past::Between(was) => was,
        };
        let Some(room) = face.rooms.front else {
            let was_outdoors = was.front.is_none() && !self.shows_indoor_paint(face);
            return face.rooms.is_free_standing() || (was_outdoors && !joins_house_unfinished(face, was));
        };
        let heir = &self.rooms.heirs[room];
        if !heir.forebears.is_empty() {
            return self.rooms.forebears_of(heir).any(|passage| Some(passage.index) == was.front);
        }
        // A room that was only now closed keeps what is in it, but for the cladding of the house that it adjoins.
        let [left, right] = Hand::BOTH.map(|hand| face.material_on(hand));
        let is_bare = left == face.wall.material && right == face.wall.material;
        let is_cladding = !is_bare && self.outside_materials.contains(&face.material_on(face.hand));
        face.indoor_material().is_none() && !(was.front.is_none() && is_cladding)
    }
}

/// Whether at least half of a room's painted walls remember a room. If less do, it only overlaps the site of one.
fn is_remembered(room: usize, faces: &[Face]) -> bool {
    let mut remembering = 0.0;
    let mut painted = 0.0;
    for face in faces.iter().filter(|face| face.rooms.front == Some(room) && !face.wall.is_unpainted()) {
        painted += face.line.length();
        if face.indoor_material().is_some() {
            remembering += face.line.length();
        }
    }
    remembering >= painted / 2.0
}

/// Whether it is on a wall that stood free, as it was drawn with no material chosen, and is now a wall of a house.
fn joins_house_unfinished(face: &Face, was: Sides) -> bool {
    was.is_free_standing() && face.wall.is_unpainted() && face.wall.material == Pattern::PLASTER.plain()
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
        let is_kept = judge.kept_faces(&faces);
        let finishes = judge.finishes(&faces, &is_kept, &edit.intent.unfinished);

        let mut repainted: BTreeMap<Id, Wall> = BTreeMap::new();
        for (index, face) in faces.iter().enumerate().filter(|(index, _)| !is_kept[*index]) {
            let Some(finish) = finishes[index] else { continue };
            let wall = repainted.entry(face.id).or_insert_with(|| face.wall.clone());
            let joins_house = matches!(face.past, Past::Between(was) if joins_house_unfinished(face, was));
            repaint(wall, face, finish, joins_house || edit.intent.unfinished.contains(&face.id));
        }
        for face in &faces {
            let remembers = judge.is_to_remember(face);
            let forgets = face.rooms.front.is_some() && face.indoor_material().is_some();
            if !remembers && !forgets {
                continue;
            }
            let wall = repainted.entry(face.id).or_insert_with(|| face.wall.clone());
            let coat = face.coat(face.material_on(face.hand));
            if remembers {
                wall.indoor_paint.cover(coat);
            } else {
                wall.indoor_paint.strip(coat.side, coat.from, coat.to);
            }
        }
        repainted.into_iter().try_for_each(|(id, wall)| self.edit(id, |entity| *entity = Entity::Wall(wall)))
    }
}

fn repaint(wall: &mut Wall, face: &Face, finish: Finish, is_new: bool) {
    if is_new && wall.trim.is_none() && face.rooms.is_outside_of_house() {
        (wall.trim, wall.corners) = (finish.source.trim, finish.source.corners);
    }
    if is_new && face.wall.ornament() == WallOrnament::default() {
        if face.rooms.is_outside_of_house() {
            wall.set_ornament(finish.source.ornament());
        }
        wall.skirting |= finish.source.skirting;
    }
    // What an unpainted wall is made of is no finish, and another such wall keeps its own material beside it.
    if (is_new || face.wall.paint.is_empty()) && finish.source.is_unpainted() {
        return;
    }
    let coat = face.coat(finish.material);
    if finish.material == wall.material {
        wall.paint.strip(coat.side, coat.from, coat.to);
    } else {
        wall.paint.cover(coat);
    }
}
