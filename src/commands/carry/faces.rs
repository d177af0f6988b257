//! The faces of the walls after an edit, each with the room that it looks into and the one that it looked into.

use super::{Descent, Draft, Edit};
use crate::construct::{Floorplan, Stretch};
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Curve, Segment};
use crate::lot::{Coats, Entity, Hand, Id, Key, Material, Milli, Storey, Wall, WallPaint};
use std::collections::BTreeMap;

/// A length of one face of a wall, in one material.
#[derive(Clone)]
pub struct Face<'a> {
    pub id: Id,
    pub wall: &'a Wall,
    pub hand: Hand,
    /// It runs the way that its wall does.
    pub line: Segment,
    pub storey: Storey,
    /// The room that it looks into, and the one behind it.
    pub rooms: Sides,
    pub past: Past,
}

/// Rooms by their indices. None is the outdoors.
#[derive(Clone, Copy)]
pub struct Sides {
    pub front: Option<usize>,
    pub back: Option<usize>,
}

#[derive(Clone, Copy)]
pub enum Past {
    /// The command gave it its look.
    Given,
    /// It was not there.
    New,
    /// It stood between these old rooms.
    Between(Sides),
}

/// How a face looks, to hand on.
#[derive(Clone, Copy)]
pub struct Finish<'a> {
    pub material: Material,
    /// The wall that it was first found on.
    pub source: &'a Wall,
}

impl Sides {
    fn of(stretch: &Stretch, wall: Curve, hand: Hand) -> Self {
        let front = hand as usize ^ usize::from(wall.runs_against(&stretch.line));
        Self { front: stretch.rooms[front], back: stretch.rooms[1 - front] }
    }

    pub fn is_outside_of_house(self) -> bool {
        self.front.is_none() && self.back.is_some()
    }

    pub fn is_free_standing(self) -> bool {
        self.front.is_none() && self.back.is_none()
    }
}

impl<'a> Face<'a> {
    pub fn material_on(&self, hand: Hand) -> Material {
        self.wall.paint.material_at(hand, self.middle()).unwrap_or(self.wall.material)
    }

    /// What it had when its room was opened.
    pub fn indoor_material(&self) -> Option<Material> {
        self.wall.indoor_paint.material_at(self.hand, self.middle())
    }

    /// From the start of its wall.
    fn middle(&self) -> f64 {
        self.wall.line().along(self.line.middle())
    }

    /// A coat that covers just this face.
    pub fn coat(&self, material: Material) -> WallPaint {
        let [from, to] = [self.line.a, self.line.b].map(|end| Milli::new(self.wall.line().along(end)));
        WallPaint { side: self.hand, from, to, material }
    }

    pub fn finish(&self) -> Finish<'a> {
        Finish { material: self.material_on(self.hand), source: self.wall }
    }

    /// With its room on its normal's side.
    fn facing_line(&self) -> Segment {
        if self.hand == Hand::Right { self.line } else { self.line.reversed() }
    }

    /// 0 for a face in the same place, 1 for one that goes straight on, and 2 for one round a corner.
    pub fn remoteness(&self, other: &Self) -> Option<u8> {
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
        let coats = self.wall.paint.iter().chain(&self.wall.indoor_paint).filter(|coat| coat.side == self.hand);
        let mut stops: Vec<f64> = coats.flat_map(|coat| [coat.from, coat.to]).map(|at| at.get() - start).collect();
        stops.retain(|&at| at > 5.0 * TOUCH && at < self.line.length() - 5.0 * TOUCH);
        stops.sort_by(f64::total_cmp);
        stops.dedup();
        stops.insert(0, 0.0);
        stops.push(self.line.length());
        stops.windows(2).map(|pair| Self { line: self.line.stretch([pair[0], pair[1]]), ..self.clone() }).collect()
    }
}

/// The faces of the new plan, cut wherever their past changes.
pub(super) fn faces<'a>(edit: &Edit, draft: &'a Draft, old_plan: &Floorplan, new_plan: &Floorplan) -> Vec<Face<'a>> {
    let mut old_stretches: BTreeMap<Id, Vec<&Stretch>> = BTreeMap::new();
    for stretch in &old_plan.stretches {
        stretch.walls.iter().for_each(|&id| old_stretches.entry(id).or_default().push(stretch));
    }
    let mut faces = Vec::new();
    for stretch in &new_plan.stretches {
        for (id, wall) in stretch.walls.iter().filter_map(|&id| Some((id, draft.wall(id)?))) {
            let is_reversed = wall.line().runs_against(&stretch.line);
            let line = if is_reversed { stretch.line.reversed() } else { stretch.line };
            for hand in Hand::BOTH {
                let rooms = Sides::of(stretch, wall.line(), hand);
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
    let was = descent.wall.line();
    let [start, end] = [face.line.a, face.line.b].map(|end| was.along(descent.source_of(end)));
    let mut parts = Vec::new();
    let mut known = Vec::new();
    for stretch in former {
        let [from, to] = was.span_of(&stretch.line);
        if to.min(end) - from.max(start) <= 3.0 * TOUCH {
            continue;
        }
        let span = [from.max(start), to.min(end)].map(|along| (along - start) / (end - start) * face.line.length());
        let past = Past::Between(Sides::of(stretch, was, face.hand));
        parts.push(Face { line: face.line.stretch(span), past, ..face.clone() });
        known.push(span);
    }
    let added = face.line.gaps(known, 5.0 * TOUCH).into_iter();
    parts.extend(added.map(|span| Face { line: face.line.stretch(span), ..face.clone() }));
    parts
}
