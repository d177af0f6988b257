//! The entries as construction takes them, with each building and bay window expanded into ordinary entities.

use super::ground::Footing;
use super::kept::{Job, Name, Table, Value};
use super::net::on_floor;
use super::tables::{ELEMENTS, ENTRIES, MARKS, PATCHES, SKETCHES};
use super::{PartGroup, Problem, Reach, Shell, bay, buildable, building};
use crate::geometry::{Box3, Curve, Frame, Rect};
use crate::lot::{Entity, Entry, Id, Key, MAX_ID, RoomMark, Storey, WallKind, phrase};
use std::rc::Rc;

/// The groups of marks and patches. Those of the lot itself come last, and so override a building's.
const OF_BUILDING: u8 = 0;
const OF_LOT: u8 = 1;
/// What an entity is expanded into is numbered from here.
const FIRST: Id = MAX_ID + 1;

/// An entry with its key.
#[derive(Clone, Debug, PartialEq)]
pub struct Stored {
    /// What the lot stores it under.
    pub key: Key,
    /// Shared with the lot.
    pub entry: Rc<Entry>,
}

impl Stored {
    /// None for a room's mark or a floor patch.
    pub fn entity(&self) -> Option<(Id, &Entity)> {
        Some((self.key.id()?, self.entry.entity()?))
    }
}

#[derive(Clone, PartialEq)]
pub struct Element {
    /// The entity that answers for it: itself, or its building.
    pub owner: Id,
    pub id: Id,
    pub entity: Entity,
    pub host: Option<Host>,
}

/// Something with no body for a ray to hit, which the editor draws and picks by itself.
#[derive(Clone, PartialEq)]
pub struct Sketch {
    /// The entity's.
    pub id: Id,
    /// A marker, a section line, a traced picture or a floor opening.
    pub entity: Entity,
}

/// All that something attached needs of its wall or roof, so that painting that changes nothing for it.
#[derive(Clone, Copy, PartialEq)]
pub struct Host {
    pub name: Name,
    pub frame: Frame,
    /// None for a roof.
    pub wall: Option<(Storey, Curve)>,
    /// Whether it is a fence or a railing.
    pub is_open: bool,
    pub is_shape: bool,
}

impl Element {
    pub fn name(&self) -> Name {
        Name::of_element(self.owner, self.id)
    }
}

impl Host {
    fn new(name: Name, entity: &Entity) -> Self {
        let wall = entity.as_wall();
        let is_open = wall.is_some_and(|wall| wall.kind != WallKind::Wall);
        let is_shape = entity.is_block_out();
        Self { name, frame: entity.frame(), wall: wall.map(|wall| (wall.storey(), wall.line())), is_open, is_shape }
    }
}

/// An element on its way into the tables of the shell.
pub struct Filing<'a> {
    pub(super) job: &'a Job<'a>,
    pub(super) element: Rc<Element>,
    bounds: Box3,
}

impl Filing<'_> {
    /// Enters the element itself in a table. Lower groups are built first.
    pub(super) fn enter(&self, table: Table<Element>, group: u8) {
        self.put(table, group, self.element.clone());
    }

    pub(super) fn sketch(&self) {
        self.put(SKETCHES, 0, Sketch { id: self.element.id, entity: self.element.entity.clone() });
    }

    pub(super) fn put<T: Value>(&self, table: Table<T>, group: u8, value: impl Into<Rc<T>>) {
        self.job.put(table, self.element.name().under(group), self.bounds, value);
    }
}

fn file_element(job: &Job, element: Element, bounds: Box3) {
    let filing = Filing { job, element: Rc::new(element), bounds };
    filing.enter(ELEMENTS, 0);
    buildable(&filing.element.entity).file(&filing);
}

pub(super) fn file(job: &Job, stored: &Stored) {
    match stored.entry.as_ref() {
        Entry::Entity(entity, _) => {
            let id = stored.key.id().unwrap_or_default();
            let host = entity.host().map(|host| Name::of_element(host, host));
            let found = host.and_then(|name| Some((name, job.named(ENTRIES, name)?.entry.entity()?)));
            match (entity, found) {
                (Entity::Building(building), _) => file_contents(job, id, building::expand(building, job.lot, FIRST)),
                (Entity::Bay(spec), Some((_, host))) => match bay::wall_for(spec, host) {
                    Ok(wall) => file_contents(job, id, bay::expand(spec, wall, job.lot, FIRST)),
                    Err(reason) => return Problem::hidden(id, reason).report(job, id),
                },
                _ => {}
            }
            let host = found.map(|(name, host)| Host::new(name, host));
            file_element(job, Element { owner: id, id, entity: entity.clone(), host }, job.bounds());
        }
        Entry::Room(mark) => file_mark(job, job.name().under(OF_LOT), mark.clone()),
        Entry::Floor(patch) => job.put(PATCHES, job.name().under(OF_LOT), job.bounds(), (patch.clone(), None)),
        Entry::Settings(_)
        | Entry::Material(_)
        | Entry::RoofKind(_)
        | Entry::Style(_)
        | Entry::ObjectKind(_)
        | Entry::Group(_)
        | Entry::Ground(_) => {}
    }
}

fn file_mark(job: &Job, name: Name, mark: RoomMark) {
    job.put(MARKS, name, on_floor(job, mark.storey(), Rect::around([mark.at.get()])), mark);
}

fn file_contents(job: &Job, owner: Id, contents: building::Contents) {
    for (id, entity) in (FIRST..).zip(&contents.entities) {
        let host = entity.host().map(|host| (host, &contents.entities[(host - FIRST) as usize]));
        let placed = host.map_or(entity, |(_, host)| host);
        let Reach::Area(area) = buildable(placed).reach(job.lot) else { continue };
        let host = host.map(|(host, entity)| Host::new(Name::of_element(owner, host), entity));
        file_element(job, Element { owner, id, entity: entity.clone(), host }, area.column());
    }
    if let Some(fault) = &contents.roof_fault {
        let reason = fault.wording.phrase.clone();
        let fault =
            fault.field.clone().map_or(reason.clone(), |subject| phrase!("{subject}: {reason}", subject, reason));
        Problem::shown(owner, phrase!("its roof cannot be built: {fault}", fault)).report(job, owner);
    }
    let name = |index: usize| Name::of_owner(owner, index as u64).under(OF_BUILDING);
    for (index, mark) in contents.marks.into_iter().enumerate() {
        file_mark(job, name(index), mark);
    }
    for (index, patch) in contents.patches.into_iter().enumerate() {
        job.put(PATCHES, name(index), patch.bounds().column(), (patch, Some(owner)));
    }
}

/// The meshes of what is no part of the shell.
pub(super) fn add_parts(job: &Job, element: &Element) {
    let built = buildable(&element.entity);
    let mut parts = Vec::new();
    built.add_parts(element.owner, &Shell::new(job), &mut parts);
    PartGroup::put(job, parts);
    Footing::put(job, built.footing(element.owner, job.settings()));
}
