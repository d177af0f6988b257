//! Adding, changing and removing entities.

use super::Draft;
use crate::construct::roof::building_at;
use crate::construct::room::RoomKind;
use crate::geometry::Rect;
use crate::lot::json::{self, Fields};
use crate::lot::{Code, Entity, EntityType, Error, Id, Key, Labels, Over, Point, Result, RoomMark, Side};

/// What `get` adds to an entry. They are ignored when given, so that what was read can be written back.
const DERIVED: [&str; 2] = ["problem", "hidden"];

impl Draft {
    pub(super) fn add(&mut self, entity_type: EntityType, mut fields: Fields) -> Result<Id> {
        fields.remove("id");
        let snap = take_options(&mut fields, entity_type)?;
        let (labels, has_base) = (Labels::default().take_from(&mut fields)?, fields.contains_key("base"));
        self.attach(entity_type, &mut fields, None, snap)?;
        let mut entity = Entity::new(entity_type, fields, &self.lot)?;
        if snap {
            self.snap(&mut entity, &|_| true)?;
        }
        self.refuse(entity.check_place(&self.lot))?;
        self.seat_auto_roof(&mut entity, has_base);
        let id = self.new_id();
        self.put_fitting(id, entity, labels, true).map(|()| id)
    }

    pub(super) fn update(&mut self, id: Id, mut fields: Fields) -> Result<()> {
        let (current, labels) = self.copy_of(id)?;
        if json::take::<Id>(&mut fields, "id")?.is_some_and(|given| given != id) {
            return Err(Error::invalid("id", "cannot be changed"));
        }
        let snap = take_options(&mut fields, current.entity_type())?;
        let labels = labels.take_from(&mut fields)?;
        self.attach(current.entity_type(), &mut fields, Some(&current), snap)?;
        let given: Vec<String> = fields.keys().cloned().collect();
        let is_given = |field: &str| given.iter().any(|key| key == field);
        let mut entity = current.with(fields, &self.lot)?;
        if snap {
            self.snap(&mut entity, &is_given)?;
        }
        if let (Entity::Wall(before), Entity::Wall(after)) = (&current, &mut entity)
            && before.line() != after.line()
        {
            let moved = self.follow_ends(id, before, after.line())?;
            after.paint = if is_given("paint") { after.paint.clone() } else { moved.paint };
        }
        let is_moved = entity.attachment() != current.attachment() || is_given("over");
        self.put_fitting(id, entity, labels, is_moved)
    }

    /// Stores an entity, unless that would hide it or, if it is a door or a fixture, another one.
    fn put_fitting(&mut self, id: Id, entity: Entity, labels: Labels, is_placed: bool) -> Result<()> {
        let (host, is_auto) = (entity.host(), matches!(entity, Entity::AutoRoof(_)));
        if host.is_none() && !is_auto {
            return self.put(id, entity, labels);
        }
        let problems = |draft: &Self| {
            draft.cluster_of(host.unwrap_or(id)).map_or_else(Vec::new, |cluster| cluster.structure().problems.clone())
        };
        let before = problems(self);
        self.put(id, entity, labels)?;
        let is_new = |other: Id| {
            (other == id && is_placed) || !before.iter().any(|problem| problem.id == other && problem.hidden)
        };
        let failure = problems(self)
            .into_iter()
            .find(|problem| problem.hidden && (problem.id == id || !is_auto) && is_new(problem.id));
        self.refuse(failure.map_or(Ok(()), |problem| {
            Err(Error::new(Code::DoesNotFit, problem.message).at(if is_auto { "over" } else { "at" }))
        }))
    }

    /// A new auto roof takes its building's base, and leaves the rooms that already stand on it as a storey.
    fn seat_auto_roof(&mut self, entity: &mut Entity, has_base: bool) {
        let Entity::AutoRoof(roof) = entity else { return };
        let Over::BuildingAt(point) = roof.over else { return };
        for cluster in self.clusters_near(Rect::around([point.get()])) {
            let rooms = &cluster.structure().rooms;
            let Some((start, building)) = building_at(rooms, roof.level.saturating_sub(1), point.get()) else {
                continue;
            };
            roof.base = if has_base { roof.base } else { start.storey.base };
            let upper = rooms.iter().filter(|room| {
                room.storey.level == roof.level && room.kind == RoomKind::Ceiled && room.mark.attic.is_none()
            });
            for room in upper.filter(|room| building.covers(&room.region.grown(0.02))) {
                self.write_mark(RoomMark { attic: Some(false), ..room.mark.clone() });
            }
        }
    }

    /// Puts the fields that were given on the grid, as the tools do.
    pub(super) fn snap(&self, entity: &mut Entity, is_given: &dyn Fn(&str) -> bool) -> Result<()> {
        let (settings, tile) = (self.settings(), self.settings().tile.get());
        let fields: &[&str] = if matches!(entity, Entity::Wall(_)) { &["from", "to"] } else { &[] };
        let has_points = ["at", "outline", "storeys", "over"].into_iter().any(is_given);
        if !entity.follows_building() {
            for (index, point) in entity.points_mut().into_iter().enumerate() {
                if fields.get(index).map_or(has_points, |field| is_given(field)) {
                    *point = point.snapped(tile);
                }
            }
        }
        if let Entity::Roof(roof) = entity {
            for side in Side::ALL.into_iter().filter(|side| is_given(side.name())) {
                *roof.extent_mut(side) = roof.extent(side).snapped(settings.grid_step(roof.yaw));
            }
            Side::ALL
                .into_iter()
                .filter(|side| is_given(side.name()))
                .for_each(|side| roof.keep_a_tile(side, settings));
        }
        entity.settle(&self.lot)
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
            other => Err(Error::invalid("id", format!("{id} is a {}, not a roof", other.entity_type().name()))),
        }
    }

    pub(super) fn resize_roof(&mut self, id: Id, size: Fields) -> Result<()> {
        const KNOWN: [&str; 7] = ["front", "back", "left", "right", "height", "pitch", "snap"];
        self.check_roof(id)?;
        match size.keys().find(|key| !KNOWN.contains(&key.as_str())) {
            Some(unknown) => Err(Error::unknown(unknown, unknown, KNOWN.into_iter())),
            None => self.update(id, size),
        }
    }

    pub(super) fn move_roof(&mut self, id: Id, at: Point, snap: bool) -> Result<()> {
        self.check_roof(id)?;
        if matches!(self.lot.entity(id)?, Entity::AutoRoof(_)) {
            return Err(Error::invalid("id", "an auto roof has no anchor; move it with moveBy, or move its walls"));
        }
        self.update(id, crate::fields! { "at": at, "snap": snap })
    }
}

/// Removes the keys that are no part of an entry, and says whether to snap.
fn take_options(fields: &mut Fields, entity_type: EntityType) -> Result<bool> {
    if json::take::<EntityType>(fields, "type")?.is_some_and(|given| given != entity_type) {
        return Err(Error::invalid("type", format!("must be \"{}\" here", entity_type.name())));
    }
    fields.retain(|key, _| !DERIVED.contains(&key.as_str()));
    Ok(json::take(fields, "snap")?.unwrap_or(false))
}
