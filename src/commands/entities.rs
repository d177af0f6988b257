//! Adding, changing and removing entities.

use super::{Draft, RoofSize};
use crate::construct::Problem;
use crate::construct::room::RoomKind;
use crate::lot::{
    AutoRoof, AutoRoofPatch, Code, DormerPatch, Entity, Error, Given, Id, InPatch, Key, Labels, Milli, Over, Patch,
    Placement, Point, Result, Roof, RoofPatch, RoomMark, Snap, Stairs, Support, phrase,
};

impl Draft {
    pub(super) fn add(&mut self, mut given: Given) -> Result<Id> {
        let labels = Labels::default().with(given.labels.clone())?;
        labels.check_group(&self.lot)?;
        let has_base = matches!(given.fields, Patch::AutoRoof(AutoRoofPatch { base: Some(_), .. }));
        if let Patch::Dormer(DormerPatch { width: None, height: None, sizes_itself, .. }) = &mut given.fields {
            sizes_itself.get_or_insert(true);
        }
        self.attach(&mut given, None)?;
        let mut entity = self.new_entity(given.fields, given.snap)?;
        entity.set_home(None);
        self.settle_on_roof(&mut entity, given.snap.is_on());
        self.refuse(entity.check_place(&self.lot))?;
        self.seat_auto_roof(&mut entity, has_base);
        if let Entity::LotObject(object) = &mut entity {
            self.rest_on_host(self.next_id, object)?;
        }
        if let Entity::Stairs(stairs) = &mut entity {
            self.reach_floor_above(stairs);
        }
        if let Entity::SolarArray(array) = &mut entity
            && array.panels.is_empty()
        {
            self.fill_slope(self.next_id, array)?;
        }
        let id = self.new_id();
        self.put_fitting(id, entity, labels, true).map(|()| id)
    }

    /// The storeys of a building, also one that was made editable, need not be as high as the lot's.
    fn reach_floor_above(&self, stairs: &mut Stairs) {
        let above = self.room_at(stairs.level + 1, stairs.at.get()).filter(|room| room.is_drawn());
        let Some(room) = above.filter(|room| stairs.height.is_none() && room.storey.base != stairs.base) else {
            return;
        };
        stairs.height = Some(Stairs::HEIGHT.clamp(Milli::new(room.floor - stairs.foot(self.settings()))));
    }

    /// With `snap`, its defaults go on the grid too.
    pub(super) fn new_entity(&self, fields: Patch, snap: Snap) -> Result<Entity> {
        let mut entity = Entity::new(fields, &self.lot)?;
        if let Some(step) = snap.step(self.settings()) {
            entity.snap(entity.to_patch(), step)?;
            entity.settle(&self.lot)?;
        }
        Ok(entity)
    }

    pub(super) fn update(&mut self, id: Id, mut given: Given) -> Result<()> {
        let (current, labels) = self.copy_of(id)?;
        let labels = labels.with(given.labels.clone())?;
        labels.check_group(&self.lot)?;
        self.attach(&mut given, Some(&current))?;
        let mut entity = current.with(given.fields.clone(), &self.lot)?;
        if let Some(step) = given.snap.step(self.settings()) {
            entity.snap(given.fields.clone(), step)?;
            entity.settle(&self.lot)?;
        }
        if entity.attachment() != current.attachment() {
            entity.set_home(None);
        }
        if entity != current {
            self.settle_on_roof(&mut entity, given.snap.is_on());
        }
        if let (Entity::Wall(old), Entity::Wall(new)) = (&current, &entity) {
            // The walls that end on one that is bowed go with it.
            self.intent.pushes |= old.chord() == new.chord() && old.bulge != new.bulge;
        }
        if let (Entity::LotObject(old), Entity::LotObject(new)) = (&current, &mut entity)
            && new.on != old.on
        {
            self.rest_on_host(id, new)?;
        }
        if let (Entity::SolarArray(old), Entity::SolarArray(new)) = (&current, &mut entity)
            && (new.panels.is_empty() || (new.panels == old.panels && !new.is_laid_out_like(old)))
        {
            self.fill_slope(id, new)?;
        }
        let has_new_outline =
            matches!((&current, &entity), (Entity::AutoRoof(old), Entity::AutoRoof(new)) if old.over != new.over);
        let is_moved = entity.attachment() != current.attachment() || has_new_outline;
        self.keep_openings_in_shape(id, &current, &entity)?;
        self.put_fitting(id, entity, labels, is_moved)
    }

    /// Updates some fields of an entity of one type.
    pub(super) fn change<T: InPatch>(&mut self, id: Id, patch: T::Patch) -> Result<()> {
        self.update(id, Given::only(T::wrap(patch)))
    }

    /// Moves a door, a window or a fixture to whatever host is at another point of its level.
    pub(super) fn reattach(&mut self, id: Id, at: Point) -> Result<()> {
        let nothing = Patch::empty(self.lot.entity(id)?.entity_type());
        self.update(id, Given { placement: Placement { level: None, at: Some(at) }, ..Given::only(nothing) })
    }

    /// Stores an entity, unless that would hide it or, if it is a door or a fixture, another one.
    fn put_fitting(&mut self, id: Id, entity: Entity, labels: Labels, is_placed: bool) -> Result<()> {
        if matches!(entity, Entity::AutoRoof(_)) {
            return self.put_auto_roof(id, entity, labels, is_placed);
        }
        if entity.host().is_none() {
            return self.put(id, entity, labels);
        }
        // These are drawn even where they do not fit.
        let shows_anyway = entity.entity_type().support() == Support::Roof || matches!(entity, Entity::Bay(_));
        let before = self.problems();
        self.put(id, entity, labels)?;
        let is_refused = |problem: &Problem| {
            let of_same = &before[before.partition_point(|old| old.id < problem.id)..];
            let is_new = !of_same.iter().take_while(|old| old.id == problem.id).any(|old| old.hidden == problem.hidden);
            if problem.id == id {
                (problem.hidden || shows_anyway) && (is_new || is_placed)
            } else {
                problem.hidden && is_new
            }
        };
        let failure = self.problems().into_iter().find(is_refused);
        self.refuse_misfit(failure, "at")
    }

    /// Only its own shape can hide it, so no wall is built to find that out. One that was hidden may stay so.
    fn put_auto_roof(&mut self, id: Id, entity: Entity, labels: Labels, is_placed: bool) -> Result<()> {
        let must_show = is_placed || self.built().bare_roof(id).is_some();
        self.put(id, entity, labels)?;
        if must_show && self.built().bare_roof(id).is_none() {
            return self.refuse_misfit(self.built().problem_of(id), "over");
        }
        Ok(())
    }

    fn refuse_misfit(&mut self, failure: Option<Problem>, field: &str) -> Result<()> {
        self.refuse(failure.map_or(Ok(()), |problem| Err(Error::new(Code::DoesNotFit, problem.message).at(field))))
    }

    /// A new auto roof takes its building's base, and leaves the rooms that already stand on it as a storey.
    fn seat_auto_roof(&mut self, entity: &mut Entity, has_base: bool) {
        let Entity::AutoRoof(roof) = entity else { return };
        let Over::BuildingAt(point) = roof.over else { return };
        let Some((start, building)) = self.built().building_at(roof.level.saturating_sub(1), point.get()) else {
            return;
        };
        roof.base = if has_base { roof.base } else { start.storey.base };
        let mut upper = self.built().rooms(&[building.bounds()]);
        upper.retain(|room| {
            room.storey.level == roof.level && room.kind == RoomKind::Ceiled && room.mark.attic.is_none()
        });
        for room in upper.iter().filter(|room| building.covers(&room.region.grown(0.02))) {
            self.write_mark(RoomMark { attic: Some(false), ..room.mark.clone() });
        }
    }

    pub(super) fn remove(&mut self, ids: &[Id]) -> Result<()> {
        ids.iter().try_for_each(|&id| self.lot.entity(id).map(drop))?;
        let attached: Vec<Id> = ids.iter().flat_map(|&id| self.attachments(id)).collect();
        ids.iter().chain(&attached).for_each(|&id| self.set(Key::Entity(id), None));
        Ok(())
    }

    pub(super) fn check_roof(&self, id: Id) -> Result<()> {
        match self.lot.entity(id)? {
            roof if roof.is_roof() => Ok(()),
            other => Err(Error::invalid(
                "id",
                phrase!("{id} is a {found}, not a roof", id, found = other.entity_type().name()),
            )),
        }
    }

    pub(super) fn resize_roof(&mut self, id: Id, size: RoofSize) -> Result<()> {
        self.check_roof(id)?;
        let RoofSize { front, back, left, right, height, pitch, snap } = size;
        if let Entity::Roof(_) = self.lot.entity(id)? {
            let (height, pitch) = (height.map(Some), pitch.map(Some));
            let patch = RoofPatch { front, back, left, right, height, pitch, ..RoofPatch::default() };
            return self.update(id, Given { snap, ..Given::only(Roof::wrap(patch)) });
        }
        let others = [("back", back), ("front", front), ("height", height), ("left", left), ("right", right)];
        if let Some((field, _)) = others.into_iter().find(|(_, value)| value.is_some()) {
            return Err(Error::invalid(field, "is not a field of an auto roof, which can only be given a pitch"));
        }
        self.change::<AutoRoof>(id, AutoRoofPatch { pitch, ..AutoRoofPatch::default() })
    }

    pub(super) fn move_roof(&mut self, id: Id, at: Point, snap: Snap) -> Result<()> {
        self.check_roof(id)?;
        if matches!(self.lot.entity(id)?, Entity::AutoRoof(_)) {
            return Err(Error::invalid("id", "an auto roof has no anchor; move it with moveBy, or move its walls"));
        }
        let patch = RoofPatch { at: Some(at), ..RoofPatch::default() };
        self.update(id, Given { snap, ..Given::only(Roof::wrap(patch)) })
    }
}
