//! Writes a clip into the lot, at the end of a motion.

use super::Clip;
use crate::commands::Draft;
use crate::commands::motion::Motion;
use crate::construct::roof::OutlineEdge;
use crate::geometry::{Frame, V2, bearing_of, heading};
use crate::lot::{
    Entity, Entry, FloorPatch, FormerRoom, Given, GroupPaint, Home, Id, Labels, Milli, Placement, Point, Result,
    RoomMark, Side, Storey,
};
use std::collections::BTreeMap;

/// One placing of a clip.
pub(super) struct Placing<'a> {
    pub clip: &'a Clip,
    pub motion: Motion,
    /// The id that each of its entities takes. Those that have none yet are given new ones.
    pub targets: BTreeMap<Id, Id>,
    /// The labels of an entity, by its id in the clip.
    pub labels: &'a dyn Fn(Id) -> Labels,
}

/// The axes that something is attached in, before and after.
struct Reseating {
    motion: Motion,
    old: Frame,
    new: Frame,
}

impl Reseating {
    fn offset(&self, offset: Point) -> Point {
        self.new.local(self.motion.point(self.old.place(offset.get()))).into()
    }

    fn direction(&self, way: V2) -> V2 {
        self.new.local(self.new.origin + self.motion.direction(self.old.direction(way)))
    }

    fn side(&self, side: Side) -> Side {
        let outward = self.direction(side.outward());
        Side::ALL.into_iter().find(|other| other.outward().dot(outward) > 0.9).unwrap_or(side)
    }

    fn apply(&self, entity: &mut Entity) {
        let pose = entity.pose();
        if let Some((_, offset)) = pose.attachment {
            *offset = self.offset(*offset);
        }
        if let Some(Some(Home { offset, facing, .. })) = pose.home {
            *offset = self.offset(*offset);
            *facing = facing.map(|facing| Milli::new(bearing_of(self.direction(heading(facing.get())))).as_bearing());
        }
        if let Entity::Opening(opening) = entity {
            opening.side = opening.side.map(|side| self.side(side));
        }
    }
}

impl Draft {
    /// Hosts first, and then what is attached to them. Floors are left to [`Self::place_floors`].
    pub(super) fn place_entities(&mut self, placing: &mut Placing) -> Result<()> {
        let clip = placing.clip;
        let is_loose = |entity: &Entity| entity.host().is_some_and(|host| !clip.ids.contains(&host));
        for (id, _) in clip.entities().filter(|(_, entity)| !is_loose(entity)) {
            placing.targets.entry(id).or_insert_with(|| self.new_id());
        }
        for (id, entity) in clip.entities().filter(|(_, entity)| entity.host().is_none()) {
            self.place_standing(placing, id, entity)?;
        }
        for (id, entity) in clip.entities().filter(|(_, entity)| entity.host().is_some()) {
            if is_loose(entity) {
                self.place_loose(placing, id, entity)?
            } else {
                self.place_attached(placing, id, entity)?
            }
        }
        self.renumber_slopes(placing)
    }

    fn place_standing(&mut self, placing: &Placing, id: Id, original: &Entity) -> Result<()> {
        let mut entity = original.clone();
        placing.motion.apply(&mut entity);
        if let (Entity::Wall(old), Entity::Wall(new)) = (original, &mut entity) {
            new.height = old.height_on(new.level, [placing.clip.lot.settings(), self.settings()]);
        } else {
            entity.fit_to_storeys(placing.clip.lot.settings(), self.settings());
        }
        if placing.motion.is_mirrored {
            self.provide_mirror_image(&entity)?;
            entity.mirror(&self.lot);
        }
        if let Entity::LotObject(object) = &mut entity {
            object.on = object.on.and_then(|on| placing.targets.get(&on).copied());
        }
        self.put_settled(placing, id, entity)
    }

    fn place_attached(&mut self, placing: &Placing, id: Id, original: &Entity) -> Result<()> {
        let mut entity = original.clone();
        let Some((host, _)) = entity.pose().attachment else { return Ok(()) };
        let old = placing.clip.lot.entity(*host)?.frame();
        *host = placing.targets[host];
        let new = self.lot.entity(*host)?.frame();
        // A host's axes go with it, but for an auto roof's, which are the lot's.
        if placing.motion.is_mirrored || new == Frame::LOT {
            Reseating { motion: placing.motion, old, new }.apply(&mut entity);
        }
        if placing.motion.is_mirrored {
            entity.mirror(&self.lot);
        }
        self.put_settled(placing, id, entity)
    }

    /// A window or a dormer that comes without its host finds whichever is there.
    fn place_loose(&mut self, placing: &mut Placing, id: Id, original: &Entity) -> Result<()> {
        let mut entity = original.clone();
        let motion = placing.motion;
        let Some((level, at)) = placing.clip.place_of(&entity) else { return Ok(()) };
        if motion.is_mirrored {
            entity.mirror(&self.lot);
        }
        let placement = Placement::new(level.saturating_add_signed(motion.levels), motion.point(at));
        let given = Given { placement, ..Given::only(entity.to_patch()) };
        let target = match placing.targets.get(&id) {
            Some(&target) => self.update(target, given).map(|()| target)?,
            None => self.add(given)?,
        };
        placing.targets.insert(id, target);
        self.put_settled(placing, id, self.copy_of(target)?.0)
    }

    fn put_settled(&mut self, placing: &Placing, id: Id, mut entity: Entity) -> Result<()> {
        entity.settle(&self.lot)?;
        self.put(placing.targets[&id], entity, (placing.labels)(id))
    }

    /// A kind of roof that slopes differently on every side needs a second kind for its mirror image.
    fn provide_mirror_image(&mut self, entity: &Entity) -> Result<()> {
        let Entity::Roof(roof) = entity else { return Ok(()) };
        match self.lot.roof_kind(&roof.kind)?.mirror_image() {
            Some(image) if self.lot.roof_kind(&image.name).is_err() => self.define_roof_kind(image),
            _ => Ok(()),
        }
    }

    /// The paint of an auto roof's slopes and gables stays with the edge that it was on.
    fn renumber_slopes(&mut self, placing: &Placing) -> Result<()> {
        for (id, entity) in placing.clip.entities() {
            let Some(paint) = entity.group_paint().filter(|_| matches!(entity, Entity::AutoRoof(_))) else { continue };
            let target = placing.targets[&id];
            let Some(body) = (!paint.is_empty()).then(|| self.built().bare_roof(target)).flatten() else { continue };
            let new_face = |old: u64| {
                let place = placing.clip.slopes.iter().find(|place| (place.roof, place.face) == (id, old))?;
                Some(body.asked[OutlineEdge::nearest(&body.asked, placing.motion.point(place.eave.get()))?].face)
            };
            let renamed = |group: &String| {
                let mut words: Vec<String> = group.split('-').map(str::to_owned).collect();
                *words.get_mut(1)? = new_face(words.get(1)?.parse().ok()?)?.to_string();
                Some(words.join("-"))
            };
            let paint: GroupPaint =
                paint.iter().map(|(group, coat)| (renamed(group).unwrap_or(group.clone()), *coat)).collect();
            self.edit(target, |roof| roof.group_paint_mut().into_iter().for_each(|own| *own = paint.clone()))?;
        }
        Ok(())
    }

    /// Takes the rooms' settings, the floor paint and the decks of a clip out of the lot that it was taken from.
    pub(super) fn lift_floors(&mut self, clip: &Clip) {
        clip.marks().for_each(|mark| self.set(mark.key(), None));
        for patch in clip.patches() {
            if self.lot.entry(&patch.key()).is_some_and(|entry| **entry == Entry::Floor(patch.clone())) {
                self.set(patch.key(), None);
            } else {
                self.lay_floor(patch.storey(), &patch.region(), None);
            }
        }
    }

    /// They replace whatever was said about those rooms, and whatever lay there.
    pub(super) fn place_floors(&mut self, clip: &Clip, motion: Motion) -> Result<()> {
        let marks: Vec<RoomMark> = clip.marks().map(|mark| moved_mark(mark, motion)).collect();
        for room in marks.iter().filter_map(|mark| self.room_at(mark.level, mark.at.get())).collect::<Vec<_>>() {
            self.set(room.mark.key(), None);
        }
        for mark in marks {
            mark.storey().check()?;
            if self.settings().bounds().contains(mark.at.get()) {
                self.write(mark.key(), Entry::Room(mark));
            }
        }
        clip.patches().try_for_each(|patch| self.place_patch(patch, motion))
    }

    fn place_patch(&mut self, patch: &FloorPatch, motion: Motion) -> Result<()> {
        let Storey { level, base } = motion.storey(patch.storey());
        let moved = |ring: &Vec<Point>| Point::list(&motion.ring(ring.iter().map(|corner| corner.get())));
        let patch = FloorPatch { level, base, rings: patch.rings.iter().map(moved).collect(), ..*patch };
        patch.storey().check()?;
        self.refuse(self.settings().check_inside("by", patch.corners()))?;
        let (region, near) = (patch.region(), self.built().patches(&[patch.bounds()]));
        if near.iter().any(|other| other.storey() == patch.storey() && other.region().overlaps(&region)) {
            self.lay_floor(patch.storey(), &region, None);
        }
        if !patch.is_sliver() {
            self.write(patch.key(), Entry::Floor(patch));
        }
        Ok(())
    }
}

fn moved_mark(mark: &RoomMark, motion: Motion) -> RoomMark {
    let Storey { level, base } = motion.storey(mark.storey());
    let moved = |point: Point| Point::from(motion.point(point.get()));
    let former_rooms = mark.former_rooms.iter().map(|former| FormerRoom { at: moved(former.at), ..former.clone() });
    RoomMark { level, base, at: moved(mark.at), former_rooms: former_rooms.collect(), ..mark.clone() }
}
