//! Furnishes a room: each group of its layout goes to the best place that is left for it.

mod floor_space;
mod places;

use super::layout::{Anchor, Group, Member, RoomUse};
use crate::commands::Draft;
use crate::construct::room::Room;
use crate::geometry::{Dice, Frame, Segment, V2, bearing_of};
use crate::lot::{Code, Entity, Error, Id, Labels, LotObject, LotObjectPatch, Milli, Point, Result, make};
use floor_space::FloorSpace;
use places::Place;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use tsify::Tsify;

/// So many layouts are tried for one that has all that the room needs, and that differs from the last.
const ATTEMPTS: u64 = 10;
/// A layout whose first piece has moved less than this, in metres, does not look new.
const NOTICEABLE: f64 = 1.5;

/// Which room to furnish, and as what.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct Furnishing {
    /// The room's level.
    pub level: u8,
    /// A point in the room.
    pub at: Point,
    /// What it is furnished as.
    pub kind: RoomUse,
    /// Picks the layout. Left out, it is the one after that which the room has.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub layout: Option<u32>,
}

/// A piece of a layout. What it rests on is an index among the pieces.
#[derive(Clone)]
struct Placed {
    object: LotObject,
    host: Option<usize>,
}

impl Draft {
    /// Replaces what an earlier layout put in the room, and leaves what the user has placed or changed.
    pub(in crate::commands) fn furnish_room(&mut self, given: &Furnishing) -> Result<Vec<Id>> {
        let room = self.required_room(given.level, given.at.get())?;
        let former = self.laid_out_in(&room);
        let last = former.iter().filter_map(|(_, object)| object.layout).max();
        let number = given.layout.unwrap_or(last.map_or(0, |last| last.wrapping_add(1)));
        let former_ids: Vec<Id> = former.iter().map(|(id, _)| *id).collect();
        let is_new = |pieces: &[Placed]| {
            let is_as_before = |piece: &Placed| former.iter().any(|(_, old)| is_much_the_same(old, &piece.object));
            given.layout.is_some() || !pieces.first().is_some_and(is_as_before)
        };
        let space = FloorSpace::of(self, &room, &former_ids);
        if space.floor.is_empty() {
            return Err(Error::new(Code::DoesNotFit, "this room has no floor to furnish").at("at"));
        }
        let pieces = best_layout(&space, given.kind, number, &is_new);
        if pieces.is_empty() {
            return Err(Error::new(Code::DoesNotFit, "this room has no space for that furniture").at("at"));
        }
        self.remove(&former_ids)?;
        let mut made: Vec<Id> = Vec::new();
        for Placed { object, host } in pieces {
            let object = LotObject { on: host.map(|host| made[host]), layout: Some(number), ..object };
            made.push(self.put_new(Entity::LotObject(object), Labels::default())?);
        }
        Ok(made)
    }

    /// A piece that a command has changed or copied is the user's own from then on, unless it only went with its room.
    pub(in crate::commands) fn claim_changed_pieces(&mut self, mark: usize) -> Result<()> {
        let diff = self.diff_since(mark);
        let mut entities = diff.entities();
        if entities.any(|entity| matches!(entity, Entity::Wall(_) | Entity::Building(_))) {
            return Ok(());
        }
        for (key, sides) in &diff.0 {
            let [was, Some(now)] = sides.each_ref().map(|side| side.as_ref()?.entity()?.as_object()) else { continue };
            let Some(id) = key.id().filter(|_| now.layout.is_some()) else { continue };
            let is_claimed = match was {
                Some(was) => was.layout == now.layout,
                None => self.intent.origins.contains_key(&id),
            };
            if is_claimed {
                self.edit_object(id, |object| object.layout = None)?;
            }
        }
        Ok(())
    }

    /// A piece that bears one of the user's own counts as the user's, and so does a chair at the user's table.
    fn laid_out_in(&self, room: &Room) -> Vec<(Id, LotObject)> {
        let mut objects = self.objects_near(room.region.bounds());
        objects.retain(|(_, object)| object.level == room.storey.level && room.region.contains(object.at.get()));
        let own = objects.iter().filter(|(_, object)| object.layout.is_none());
        let mut kept: BTreeSet<Id> = own.flat_map(|(id, _)| self.stack_under(*id)).collect();
        let tables: Vec<&LotObject> = kept.iter().filter_map(|&id| self.object(id)).collect();
        kept.extend(tables.into_iter().flat_map(|table| self.chairs_at(table)).map(|(id, _)| id));
        objects.retain(|(id, _)| !self.stack_under(*id).any(|under| kept.contains(&under)));
        objects
    }
}

fn is_much_the_same(old: &LotObject, new: &LotObject) -> bool {
    old.kind == new.kind && old.yaw == new.yaw && old.at.get().distance(new.at.get()) < NOTICEABLE
}

/// Empty if nothing that the room needs fits.
fn best_layout(space: &FloorSpace, room_use: RoomUse, number: u32, is_new: &dyn Fn(&[Placed]) -> bool) -> Vec<Placed> {
    let needs: BTreeSet<&String> = room_use.groups().iter().filter_map(|group| group.need.as_ref()).collect();
    let mut best = Vec::new();
    let mut best_merit = (0, true);
    for attempt in 0..ATTEMPTS {
        let dice = Dice::new(number.into()).branch(attempt);
        let mut layout = Layout::new(space.clone(), room_use, dice);
        // Later attempts leave out more of what the room can do without.
        let thrift = attempt as f64 / ATTEMPTS as f64;
        for group in room_use.groups().iter() {
            layout.try_group(group, thrift);
        }
        let merit = (layout.met.len(), is_new(&layout.pieces));
        if merit > best_merit {
            (best, best_merit) = (layout.pieces, merit);
        }
        if best_merit == (needs.len(), true) {
            break;
        }
    }
    best
}

/// One attempt at a layout.
struct Layout<'a> {
    space: FloorSpace<'a>,
    dice: Dice,
    pieces: Vec<Placed>,
    /// The needs that have been met.
    met: BTreeSet<&'static str>,
    /// The first of the user's own pieces that meets a need.
    first_kept: Option<LotObject>,
}

/// The pieces of one group at one place, and the space that they leave.
struct Arrangement<'a> {
    space: FloorSpace<'a>,
    pieces: Vec<Placed>,
}

impl<'a> Layout<'a> {
    /// What the user has in the room already is not needed again.
    fn new(space: FloorSpace<'a>, room_use: RoomUse, dice: Dice) -> Self {
        let mut met = BTreeSet::new();
        let mut first_kept = None;
        for group in room_use.groups() {
            if let Some((need, kept)) = group.need.as_deref().zip(space.lead_of(group)) {
                met.insert(need);
                first_kept.get_or_insert_with(|| kept.clone());
            }
        }
        Self { space, dice, pieces: Vec::new(), met, first_kept }
    }

    fn try_group(&mut self, group: &'static Group, thrift: f64) {
        let has_its_middle = group.anchor == Anchor::Middle && self.space.lead_of(group).is_some();
        let is_met = has_its_middle || group.need.as_deref().is_some_and(|need| self.met.contains(need));
        if is_met || group.chance.is_some_and(|chance| self.dice.share() > chance * (1.0 - thrift)) {
            return;
        }
        let Some(samples) = group.members.iter().map(|member| self.sample(member)).collect::<Option<Vec<_>>>() else {
            return;
        };
        if group.anchor == Anchor::Windows {
            return self.dress_windows(&samples);
        }
        let first = self.first_kept.as_ref().or(self.pieces.first().map(|piece| &piece.object));
        let mut best: Option<(f64, Arrangement)> = None;
        for place in places::for_group(&self.space, group.anchor, &samples[0], first, &mut self.dice) {
            // The places come best first, and each piece that fits counts for one.
            if best.as_ref().is_some_and(|(score, _)| *score >= place.merit + samples.len() as f64 + 2.0) {
                break;
            }
            let Some(arrangement) = self.arrange(group, &samples, &place) else { continue };
            let score = place.merit + arrangement.pieces.len() as f64;
            if best.as_ref().is_none_or(|(best, _)| score > *best) {
                best = Some((score, arrangement));
            }
        }
        if let Some((_, Arrangement { space, pieces })) = best {
            self.space = space;
            self.pieces.extend(pieces);
            self.met.extend(group.need.as_deref());
        }
    }

    /// An object of one of a member's kinds, at no place yet.
    fn sample(&mut self, member: &Member) -> Option<LotObject> {
        let kind = member.kinds[self.dice.below(member.kinds.len())].clone();
        let (at, level) = (Some(Point::default()), Some(self.space.level));
        let patch = LotObjectPatch { kind: Some(kind), at, level, ..LotObjectPatch::default() };
        let mut object: LotObject = make(patch, None, self.space.site.lot).ok()?;
        object.size[0] = member.width.map_or(object.size[0], Milli::new);
        Some(object)
    }

    /// None if the group's first piece does not fit there.
    fn arrange(&self, group: &Group, samples: &[LotObject], place: &Place) -> Option<Arrangement<'a>> {
        let lead = standing(&samples[0], &group.members[0], place);
        if !self.space.has_room_for(&lead, group.members[0].access, place.face.as_ref()) {
            return None;
        }
        let mut arrangement = Arrangement { space: self.space.clone(), pieces: Vec::new() };
        // For each member so far, which piece it became, if it found room.
        let mut placed: Vec<Option<usize>> = Vec::new();
        for (member, sample) in group.members.iter().zip(samples) {
            let next = arrangement.pieces.len();
            if let Some(host) = member.on {
                if let Some(piece) = placed[host] {
                    arrangement.add_on(sample, member, piece, self.pieces.len());
                }
            } else if member.seated {
                arrangement.add_seats(sample, &lead);
            } else {
                arrangement.add(standing(sample, member, place), member.access, place.face.as_ref());
            }
            let has_room = arrangement.pieces.len() > next;
            if member.essential && !has_room {
                return None;
            }
            placed.push(has_room.then_some(next));
        }
        Some(arrangement)
    }

    /// Each window gets the first of these that fits.
    fn dress_windows(&mut self, samples: &[LotObject]) {
        let (site, faces) = (self.space.site.clone(), self.space.faces.clone());
        for face in faces.iter() {
            for window in site.windows_in(face) {
                let fit = |sample| site.dressing(window, face, sample, self.space.kind_of(sample));
                let fitted = samples.iter().map(fit).find(|object| self.space.has_room_for(object, 0.0, Some(face)));
                if let Some(object) = fitted {
                    self.space.take(&object, 0.0);
                    self.pieces.push(Placed { object, host: None });
                }
            }
        }
    }
}

/// A member where its group puts it. In the middle of a room, `at` is to its own middle.
fn standing(sample: &LotObject, member: &Member, place: &Place) -> LotObject {
    let [along, out] = member.at;
    let out = out + if place.is_backed { sample.rect().max.y } else { 0.0 };
    let frame: Frame = Segment::new(place.at, place.at + place.along).frame();
    let yaw = Milli::new(bearing_of(place.along.perp()) + member.turn).as_bearing();
    LotObject { at: frame.place(V2::new(along, out)).into(), yaw, ..sample.clone() }
}

impl Arrangement<'_> {
    fn add(&mut self, object: LotObject, access: f64, face: Option<&Segment>) {
        if self.space.has_room_for(&object, access, face) {
            self.space.take(&object, access);
            self.pieces.push(Placed { object, host: None });
        }
    }

    /// `host` is among its own pieces, which will come after `earlier` others.
    fn add_on(&mut self, sample: &LotObject, member: &Member, host: usize, earlier: usize) {
        let under = &self.pieces[host].object;
        let object =
            LotObject { at: under.frame().place(-V2::from(member.at)).into(), yaw: under.yaw, ..sample.clone() };
        if !self.space.would_cover_window(&object, under.extent().y) {
            self.pieces.push(Placed { object, host: Some(earlier + host) });
        }
    }

    fn add_seats(&mut self, chair: &LotObject, table: &LotObject) {
        for (at, yaw) in table.seats(chair) {
            let object = LotObject { at: at.into(), yaw, ..chair.clone() };
            if self.space.take_seat(&object) {
                self.pieces.push(Placed { object, host: None });
            }
        }
    }
}
