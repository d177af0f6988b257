//! Walls that go round one circle: making a round room, and changing its radius.

use super::Draft;
use super::walls::read_room_walls;
use crate::construct::wall::{Piece, Role};
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Circle, Curve, Rect, Segment, V2};
use crate::lot::json::{self, Members};
use crate::lot::{Entity, Error, Field, Given, Id, Milli, Point, Result, Side, Snap, Wall, WallPatch};
use serde::Serialize;
use std::rc::Rc;
use wasm_bindgen::prelude::wasm_bindgen;

/// To the centre line of a curved wall.
pub const RADIUS: Field = Field::new("radius", "Radius", "").length().range([0.3, 500.0]).step(0.25);

#[wasm_bindgen(typescript_custom_section)]
const ROUND_ROOM_SPEC: &str = r#"
/** What makes the walls of a round room. */
export interface RoundRoomSpec extends Omit<RoomSpec, "outline"> {
  /** Its centre. */
  at: Point;
  /** To the walls' centre line, from 0.3 to 500 m. */
  radius: number;
}"#;

/// Walls round a circle.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct RoundRoom {
    /// Its centre.
    pub at: Point,
    /// To the walls' centre line.
    pub radius: Milli,
    /// What each wall is like.
    #[serde(flatten)]
    pub walls: Given<WallPatch>,
}

impl RoundRoom {
    pub(super) fn read(mut members: Members) -> Result<Self> {
        let at = json::required(json::take(&mut members, "at")?, "at")?;
        let radius = json::required(json::take(&mut members, "radius")?, "radius")?;
        Ok(Self { at, radius, walls: read_room_walls(members)? })
    }
}

impl Draft {
    /// Two half circles, since a wall has two ends.
    pub(super) fn add_round_room(&mut self, RoundRoom { at, radius, walls }: RoundRoom) -> Result<Vec<Id>> {
        RADIUS.check(&radius)?;
        let centre = walls.snap.step(self.settings()).map_or(at, |step| at.snapped(step)).get();
        self.refuse(self.settings().check_inside("at", Rect::square(centre, radius.get()).corners()))?;
        let mut made = Vec::new();
        for way in [V2::X, V2::NEG_X].map(|way| way * radius.get()) {
            let mut half = Given { snap: Snap::Off, ..walls.clone() };
            half.fields.from = Some((centre - way).into());
            half.fields.to = Some((centre + way).into());
            half.fields.bulge = Some(radius);
            let blamed = |error: Error| {
                if error.field.as_deref() == Some("bulge") { error.with_field(Some("radius")) } else { error }
            };
            made.extend(self.draw_wall(half).map_err(blamed)?);
        }
        Ok(made)
    }

    /// The walls on a level that go round the same circle as one, at its base.
    pub fn round_with(&self, wall: &Wall, level: u8) -> Vec<(Id, Wall)> {
        let Some(Circle { centre, radius }) = wall.line().circle() else { return Vec::new() };
        let mut near = self.walls_near(level, Rect::square(centre, radius));
        near.retain(|(_, other)| other.base == wall.base && other.line().shares_circle(&wall.line()));
        near
    }

    /// Whether it is one of some walls that go more than halfway round a circle.
    pub fn is_of_tower(&self, wall: &Wall) -> bool {
        let turn: f64 = self.round_with(wall, wall.level).iter().map(|(_, other)| other.line().turn().abs()).sum();
        turn.to_degrees() > 190.0
    }

    /// Those round a wall's circle on its own level, and on each above and below for as long as there are any.
    pub fn tower_with(&self, wall: &Wall) -> Vec<(Id, Wall)> {
        let on = |level: u8| Some(self.round_with(wall, level)).filter(|walls| !walls.is_empty());
        let below = (0..wall.level).rev().map_while(on);
        (wall.level..u8::MAX).map_while(on).chain(below).flatten().collect()
    }

    /// Of a whole tower, with the roof that fits it. An end that stands on another wall stays on that.
    pub(super) fn set_radius(&mut self, wall: &Wall, radius: Milli) -> Result<()> {
        RADIUS.check(&radius)?;
        let circle =
            wall.line().circle().ok_or_else(|| Error::invalid("adjustment", "a straight wall has no radius"))?;
        let scaled = |point: V2| circle.centre + (point - circle.centre).normalize() * radius.get();
        let tower = self.tower_with(wall);
        for (id, old) in &tower {
            let line = old.line();
            let grown = line.between(Segment::new(scaled(line.a), scaled(line.b)));
            let landing = |end: V2| {
                let goes_on = |(other, theirs): &(Id, Wall)| {
                    other != id && theirs.level == old.level && theirs.line().distance(end) < TOUCH
                };
                let near = self.walls_near(old.level, Rect::around([end])).into_iter().map(|(_, other)| other.line());
                let mut holders = near.filter(|other| !other.is_arc() && other.distance(end) < TOUCH);
                let crossing = holders.find_map(|holder| holder.crossing_near(&grown, scaled(end)));
                crossing.filter(|_| !tower.iter().any(goes_on)).unwrap_or(scaled(end))
            };
            let new = old.along(grown.slid_to(Segment::new(landing(line.a), landing(line.b))));
            self.edit(*id, |entity| *entity = Entity::Wall(new))?;
        }
        self.intent.pushes = true;
        self.fit_roofs(circle, radius)
    }

    fn fit_roofs(&mut self, circle: Circle, radius: Milli) -> Result<()> {
        let square = Rect::square(circle.centre, circle.radius);
        for body in self.built().bare_roofs(&[square]) {
            let Ok(Entity::Roof(roof)) = self.lot.entity(body.id) else { continue };
            let rect = roof.rect(self.settings());
            let is_centred = roof.frame().place(rect.centre()).distance(circle.centre) < 0.01;
            if is_centred && rect.size().distance(square.size()) < 0.01 {
                let mut fitted = roof.clone();
                fitted.at = circle.centre.into();
                Side::ALL.into_iter().for_each(|side| *fitted.extent_mut(side) = radius);
                self.edit(body.id, |entity| *entity = Entity::Roof(fitted))?;
            }
        }
        Ok(())
    }

    /// The stretch of drawn wall between two joints that a piece is in: itself, or all the facets of its curve.
    pub fn facets_with(&self, start: &Piece) -> Vec<Rc<Piece>> {
        let line_of = |piece: &Piece| self.wall(piece.id).filter(|_| piece.role == Role::Drawn).map(Wall::line);
        let Some(arc) = line_of(start).filter(Curve::is_arc) else { return vec![Rc::new(start.clone())] };
        let mut run = vec![Rc::new(start.clone())];
        for mut node in [start.line.a, start.line.b] {
            loop {
                let mut arms = self.built().pieces(Rect::square(node, TOUCH));
                arms.retain(|arm| arm.storey == start.storey && arm.role == Role::Drawn);
                arms.retain(|arm| arm.line.a.distance(node).min(arm.line.b.distance(node)) < TOUCH);
                let is_next = |arm: &&Rc<Piece>| {
                    line_of(arm).is_some_and(|line| line.shares_circle(&arc))
                        && run.iter().all(|known| known.line != arm.line)
                };
                let Some(next) = arms.iter().find(is_next).filter(|_| arms.len() == 2) else { break };
                node = if next.line.a.distance(node) < TOUCH { next.line.b } else { next.line.a };
                run.push(next.clone());
            }
        }
        run
    }
}
