//! Where furniture may go and where it belongs: against walls, in runs, at tables, and in whole rooms.

mod furnish;
mod layout;
mod run;
mod site;
mod snapping;
mod vacancy;

pub use furnish::Furnishing;
pub use layout::RoomUse;
pub use run::Run;
pub use site::Site;

use super::Draft;
use crate::geometry::Rect;
use crate::lot::{Code, Entity, Entry, Error, Id, Key, LotObject, ObjectKind, Result, Role, TALLEST_STACK, phrase};

/// What rests on an object may have its middle this far outside that one's footprint.
const OVERHANG: f64 = 0.05;

/// Whether one object is where it could rest on another.
pub(super) fn is_over(object: &LotObject, host: &LotObject) -> bool {
    host.rect().grown(OVERHANG).contains(host.frame().local(object.at.get()))
}

impl Draft {
    /// None if there is no such entity, or if it is no object.
    pub fn object(&self, id: Id) -> Option<&LotObject> {
        self.lot.entry(&Key::Entity(id))?.entity()?.as_object()
    }

    /// The objects of every level that reach into an area, in order of id.
    pub fn objects_near(&self, area: Rect) -> Vec<(Id, LotObject)> {
        let near = self.built().entries(&[area]);
        near.iter().filter_map(|stored| Some((stored.key.id()?, stored.entry.entity()?.as_object()?.clone()))).collect()
    }

    /// What rests on an object, where that is or was.
    pub(super) fn riders_of(&self, id: Id, host: &LotObject) -> Vec<(Id, LotObject)> {
        let mut near = self.objects_near(host.footprint().bounds().grown(2.0 * OVERHANG));
        near.retain(|(_, object)| object.on == Some(id));
        near
    }

    /// The chairs that are drawn up to an object, if it is a table.
    pub(super) fn chairs_at(&self, table: &LotObject) -> Vec<(Id, LotObject)> {
        let has_role =
            |object: &LotObject, role| self.lot.object_kind(&object.kind).is_ok_and(|kind| kind.role == role);
        if !has_role(table, Role::Table) {
            return Vec::new();
        }
        let mut near = self.objects_near(table.footprint().bounds().grown(0.3));
        near.retain(|(_, chair)| has_role(chair, Role::Chair) && chair.is_seated_at(table));
        near
    }

    /// An object, and those under it from the top down.
    pub fn stack_under(&self, id: Id) -> impl Iterator<Item = Id> + '_ {
        std::iter::successors(Some(id), |&id| self.object(id)?.on).take(TALLEST_STACK + 1)
    }

    /// Checks what an object has been put on, and gives it that one's level.
    pub(super) fn rest_on_host(&self, id: Id, object: &mut LotObject) -> Result<()> {
        let Some(on) = object.on else { return Ok(()) };
        let host = self.lot.entity(on).map_err(|error| error.with_field(Some("on")))?;
        let host = host.as_object().ok_or_else(|| Error::invalid("on", "must be the id of another object"))?;
        if self.stack_under(on).any(|under| under == id) {
            return Err(Error::invalid("on", "an object cannot rest on itself, or on what rests on it"));
        }
        Error::unless_at_most("on", self.stack_under(on).count(), TALLEST_STACK, phrase!("objects under it"))?;
        if !is_over(object, host) {
            return Err(Error::new(Code::DoesNotFit, "it is not over the object that it should rest on").at("at"));
        }
        object.level = host.level;
        Ok(())
    }

    pub(super) fn add_object_kind(&mut self, kind: ObjectKind) -> Result<()> {
        if self.lot.object_kind(&kind.name).is_ok_and(|known| **known != kind) {
            let reason = phrase!("another model has just been given the name \"{name}\"", name = kind.name.as_str());
            return Err(Error::new(Code::Conflict, reason).at("name"));
        }
        self.define_object_kind(kind)
    }

    pub(super) fn define_object_kind(&mut self, kind: ObjectKind) -> Result<()> {
        kind.check()?;
        let former = self.lot.object_kind(&kind.name).ok().cloned();
        let (name, size) = (kind.name.clone(), kind.size);
        self.write(Key::ObjectKind(name.clone()), Entry::ObjectKind(kind.into()));
        let Some(former) = former else { return Ok(()) };
        // A door's model must stay a door.
        for id in
            self.ids_where(|entity| entity.as_opening().is_some_and(|opening| opening.model.as_ref() == Some(&name)))
        {
            self.edit(id, |_| {})?;
        }
        // Copies that had the usual size get the new one.
        for id in self.ids_where(|entity| entity.as_object().is_some_and(|object| object.kind == name)) {
            self.edit_object(id, |object| object.size = if object.size == former.size { size } else { object.size })?;
        }
        Ok(())
    }

    pub(super) fn edit_object(&mut self, id: Id, change: impl FnOnce(&mut LotObject)) -> Result<()> {
        self.edit(id, |entity| {
            if let Entity::LotObject(object) = entity {
                change(object);
            }
        })
    }
}
