//! Edits that concern several walls at once: drawing round what stands, erasing, and dragging.

use super::Draft;
use super::carry::Origin;
use super::motion::Motion;

use crate::geometry::tolerance::{ON_LINE, TOUCH};
use crate::geometry::{Curve, Rect, Segment, V2, ring};
use crate::lot::json::{self, Members};
use crate::lot::{
    Code, Entity, Error, Given, Id, Key, Labels, Milli, Patch, Point, Result, SHORTEST_WALL, Snap, Storey, Wall,
    WallPatch, phrase, rings_of,
};
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(typescript_custom_section)]
const ROOM_SPEC: &str = r#"
/** What makes the walls of a room. */
export interface RoomSpec extends Omit<WallSpec, "from" | "to" | "bulge" | "paint" | "indoorPaint"> {
  /** The room's corners, on the walls' centre lines. */
  outline: readonly Point[];
}"#;

/// Walls round an outline.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct RoomWalls {
    /// The corners, on the walls' centre lines.
    pub outline: Vec<Point>,
    /// What each wall is like.
    #[serde(flatten)]
    pub walls: Given<WallPatch>,
}

impl RoomWalls {
    pub(super) fn read(mut members: Members) -> Result<Self> {
        let outline = json::required(json::take(&mut members, "outline")?, "outline")?;
        Ok(Self { outline, walls: read_room_walls(members)? })
    }
}

/// The fields that all the walls of a room have in common.
pub(super) fn read_room_walls(members: Members) -> Result<Given<WallPatch>> {
    if let Some(stray) =
        ["from", "to", "bulge", "paint", "indoorPaint"].into_iter().find(|key| members.contains_key(*key))
    {
        return Err(Error::invalid(stray, "is not a field of a room"));
    }
    Given::read_for::<Wall>(members)
}

impl Draft {
    pub(super) fn draw_wall(&mut self, given: Given<WallPatch>) -> Result<Vec<Id>> {
        let labels = Labels::default().with(given.labels)?;
        labels.check_group(&self.lot)?;
        let is_unfinished = given.fields.material.is_none() && given.fields.paint.is_none();
        let Entity::Wall(wall) = self.new_entity(Patch::Wall(given.fields), given.snap)? else {
            unreachable!("a wall's fields make a wall")
        };
        let made = self.fill_gaps(&wall, wall.line(), &labels)?;
        if is_unfinished {
            self.intent.unfinished.extend(&made);
        }
        Ok(made)
    }

    /// The stretches of a line where nothing as good as `model` stands.
    pub(super) fn gaps_along(&self, model: &Wall, line: Curve) -> Vec<[f64; 2]> {
        let standing = self.walls_near(model.level, line.bounds());
        let standing =
            standing.iter().filter(|(_, wall)| wall.base == model.base && (wall.encloses() || !model.encloses()));
        line.gaps(standing.flat_map(|(_, wall)| line.overlaps(&wall.line(), TOUCH)).collect(), 2.0 * SHORTEST_WALL)
    }

    /// Builds unpainted walls like `model` in the gaps along a line.
    pub(super) fn fill_gaps(&mut self, model: &Wall, line: impl Into<Curve>, labels: &Labels) -> Result<Vec<Id>> {
        let line = line.into();
        let bare = Wall { paint: Vec::new(), indoor_paint: Vec::new(), ..model.clone() };
        let wall = |span| Entity::Wall(bare.along(line.stretch(span)));
        self.gaps_along(model, line).into_iter().map(|span| self.put_new(wall(span), labels.clone())).collect()
    }

    /// Copies a stretch of a wall that runs its way, with its paint, to wherever there are gaps at the end of a motion.
    pub(super) fn copy_into_gaps(&mut self, id: Id, wall: &Wall, stretch: Curve, motion: Motion) -> Result<Vec<Id>> {
        let line = motion.curve(stretch);
        let Storey { level, base } = motion.storey(wall.storey());
        let (model, labels) = (
            Wall { level, base, height: wall.height_on(level, [self.settings(); 2]), ..wall.clone() },
            // The original may have been erased to make way.
            self.copy_of(id).map(|(_, labels)| labels).unwrap_or_default(),
        );
        let mut copies = Vec::new();
        for span in self.gaps_along(&model, line) {
            let copy = self.put_new(Entity::Wall(model.along(line.stretch(span))), labels.clone())?;
            self.intent.origins.insert(copy, Origin { id, motion });
            copies.push(copy);
        }
        Ok(copies)
    }

    pub(super) fn add_room(&mut self, RoomWalls { mut outline, walls }: RoomWalls) -> Result<Vec<Id>> {
        if let Some(step) = walls.snap.step(self.settings()) {
            for corner in &mut outline {
                *corner = corner.snapped(step);
            }
        }
        let corners = rings_of(&[outline]).map_err(|error| error.at("outline"))?.concat();
        self.refuse(self.settings().check_inside("outline", corners.iter().copied()))?;
        let mut made = Vec::new();
        for edge in ring::edges(&corners).filter(|edge| edge.length() >= SHORTEST_WALL) {
            let mut wall = Given { snap: Snap::Off, ..walls.clone() };
            (wall.fields.from, wall.fields.to) = (Some(edge.a.into()), Some(edge.b.into()));
            made.extend(self.draw_wall(wall)?);
        }
        Ok(made)
    }

    /// Returns the new walls that splitting one in two has made.
    pub(super) fn erase_walls(&mut self, level: u8, [from, to]: [Point; 2], bulge: Milli) -> Result<Vec<Id>> {
        let eraser = Curve { a: from.get(), b: to.get(), bulge: bulge.get() };
        let mut made = Vec::new();
        for (id, wall) in self.walls_near(level, eraser.bounds()) {
            let line = wall.line();
            let erased = line.overlaps(&eraser, 2.0 * TOUCH);
            if erased.is_empty() {
                continue;
            }
            let (labels, remains) = (self.copy_of(id)?.1, line.gaps(erased, 2.0 * SHORTEST_WALL));
            for opening in self.attachments(id) {
                let along = self.lot.entity(opening)?.attachment().map_or(0.0, |(_, offset)| wall.along_of(offset));
                if !remains.iter().any(|&[from, to]| (from..to).contains(&along)) {
                    self.set(Key::Entity(opening), None);
                }
            }
            self.set(Key::Entity(id), None);
            for (index, span) in remains.into_iter().enumerate() {
                let part = if index == 0 { id } else { self.new_id() };
                made.extend((index > 0).then_some(part));
                self.put(part, Entity::Wall(wall.along(line.stretch(span))), labels.clone())?;
                self.intent.origins.insert(part, Origin { id, motion: Motion::NONE });
            }
        }
        Ok(made)
    }

    /// Moves each end for which `moved` has a new place. A bowed wall keeps its shape, and one that shrinks to
    /// nothing goes.
    fn reshape(&mut self, id: Id, wall: &Wall, moved: &dyn Fn(V2) -> Option<V2>) -> Result<()> {
        let Segment { a, b } = wall.chord();
        let line = Segment::new(moved(a).unwrap_or(a), moved(b).unwrap_or(b));
        if line.length() < 2.0 * SHORTEST_WALL {
            return self.remove(&[id]);
        }
        self.edit(id, |entity| *entity = Entity::Wall(wall.along(wall.line().between(line))))
    }

    /// The walls that end on it stretch. Where one cannot, a new wall keeps the rooms closed.
    pub(super) fn move_wall(&mut self, id: Id, by: V2) -> Result<Vec<Id>> {
        let Entity::Wall(wall) = self.copy_of(id)?.0 else {
            return Err(Error::invalid("id", phrase!("{id} is not a wall", id)));
        };
        let line = wall.line();
        let mut others = self.walls_near(wall.level, line.bounds());
        others
            .retain(|(other, theirs)| *other != id && theirs.base == wall.base && theirs.encloses() == wall.encloses());
        let is_parallel = |other: &Wall| other.line().is_parallel_to(&line, 0.01);
        // A tower stays round and stays put, unless the wall carries both its ends.
        let is_carried = |other: &Wall| [other.from, other.to].iter().all(|end| line.distance(end.get()) < TOUCH);
        let towers: Vec<Curve> = others
            .iter()
            .map(|(_, other)| other)
            .filter(|other| self.is_of_tower(other) && !is_carried(other))
            .map(Wall::line)
            .collect();
        let holds = |other: &Wall, point: V2| {
            let theirs = other.line();
            theirs.distance(point) < TOUCH
                && (is_parallel(other)
                    || towers.contains(&theirs)
                    || theirs.a.distance(point).min(theirs.b.distance(point)) > TOUCH)
        };
        let anchored: Vec<V2> =
            [line.a, line.b].into_iter().filter(|&end| others.iter().any(|(_, other)| holds(other, end))).collect();
        let moved = |point: V2| {
            (line.distance(point) < TOUCH && !anchored.iter().any(|end| end.distance(point) < TOUCH))
                .then_some(point + by)
        };
        // An end that stands on a slanted wall slides along that wall.
        let shifted = Motion::shift(by).curve(line);
        let slid = |end: V2| {
            let mut holders = others.iter().filter(|(_, other)| holds(other, end)).map(|(_, other)| other.line());
            holders.find_map(|holder| {
                let crossing = holder.crossing_near(&shifted, end + by)?;
                (towers.contains(&holder) || holder.distance(crossing) < ON_LINE).then_some(crossing)
            })
        };
        self.reshape(id, &wall, &|end| Some(slid(end).unwrap_or(end + by)))?;
        for (other, theirs) in others.iter().filter(|(_, other)| !is_parallel(other) && !towers.contains(&other.line()))
        {
            self.reshape(*other, theirs, &moved)?;
        }
        let mut links = Vec::new();
        for &end in anchored.iter().filter(|&&end| slid(end).is_none()) {
            links.extend(self.fill_gaps(&wall, Segment::new(end, end + by), &Labels::default())?);
        }
        self.intent.pushes = true;
        self.intent.unfinished.extend(&links);
        Ok(links)
    }

    /// Every wall that ends at the corner follows it, and so do the walls that end on those.
    pub(super) fn move_corner(&mut self, level: u8, from: V2, to: V2) -> Result<()> {
        let moved = |point: V2| (point.distance(from) < TOUCH).then_some(to);
        let mut arms = self.walls_near(level, Rect::around([from]));
        arms.retain(|(_, wall)| moved(wall.from.get()).or(moved(wall.to.get())).is_some());
        if arms.is_empty() {
            return Err(Error::new(Code::NotFound, "no wall ends there").at("from"));
        }
        self.intent.pushes = true;
        for (id, wall) in &arms {
            let before = wall.line();
            let after =
                before.between(Segment::new(moved(before.a).unwrap_or(before.a), moved(before.b).unwrap_or(before.b)));
            for (stem, theirs) in
                self.walls_near(level, before.bounds()).iter().filter(|other| !arms.iter().any(|arm| arm.0 == other.0))
            {
                let is_on_it = |point: V2| {
                    before.distance(point) < TOUCH && point.distance(before.a).min(point.distance(before.b)) > TOUCH
                };
                let landing = |point: V2| {
                    let by_share = after.at(before.along(point) / before.length() * after.length());
                    after.nearest(after.crossing_near(&theirs.line(), by_share).unwrap_or(by_share))
                };
                self.reshape(*stem, theirs, &|point| is_on_it(point).then(|| landing(point)))?;
            }
            self.reshape(*id, wall, &moved)?;
        }
        Ok(())
    }
}
