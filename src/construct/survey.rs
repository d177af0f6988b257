//! Questions about what is built. Each brings only the stages that it needs up to date.

use super::floor::Slab;
use super::garden::Plot;
use super::kept::{Job, Name, Table, Value};
use super::roof::{self, Gutter, Measure, RoofBody};
use super::room::{self, Room, RoomInfo};
use super::tables::{
    BARE_ROOFS, BODIES, CUT_ROOFS, DRAWN_ROOMS, ENTRIES, FENCES, FOOTINGS, GUTTERS, HOLES, INTERIORS, MARKS, MEASURES,
    PARTS, PATCHES, PIECES, PLOTS, PROBLEMS, ROOFS, ROOMS, SLABS, SPACES, TOPMOST,
};
use super::wall::{self, Hole, Paintwork, Piece};
use super::{Construction, Floorplan, PartGroup, Problem, Stored, area_of};
use crate::geometry::{Box3, Rect, Region, V2};
use crate::lot::{Entity, FloorPatch, Id, Key, Lot, Material, Point, RoomMark};
use std::cell::RefCell;
use std::rc::Rc;

/// A lot as it stands, with what is built from it. Lists come in an order that owes nothing to the history of edits.
#[derive(Clone, Copy)]
pub struct Survey<'a> {
    construction: &'a RefCell<Construction>,
    lot: &'a Lot,
}

fn columns(areas: &[Rect]) -> Vec<Box3> {
    areas.iter().map(|area| area.column()).collect()
}

impl<'a> Survey<'a> {
    /// The construction must have been told of every change to the lot.
    pub fn new(construction: &'a RefCell<Construction>, lot: &'a Lot) -> Self {
        Self { construction, lot }
    }

    fn ask<T, Answer>(self, table: Table<T>, question: impl FnOnce(&Job) -> Answer) -> Answer {
        question(&self.construction.borrow_mut().complete(self.lot, table))
    }

    fn near<T: Value>(self, table: Table<T>, areas: &[Rect]) -> Vec<Rc<T>> {
        self.ask(table, |job| job.shared_near(table, &columns(areas)))
    }

    /// The entities, room marks and floor patches that reach into any of these areas, in order of key. What is attached
    /// counts as wherever its host is, and a roof that follows walls as at the point that names them.
    pub fn entries(self, areas: &[Rect]) -> Vec<Rc<Stored>> {
        self.near(ENTRIES, areas)
    }

    /// As [`Self::entries`], with the roofs that follow walls into those areas and what is on those.
    pub fn entries_with_roofs(self, areas: &[Rect]) -> Vec<Rc<Stored>> {
        let mut entries = self.entries(areas);
        let follows = |id: Id| self.lot.entity(id).is_ok_and(|entity| entity.follows_building());
        let count = entries.len();
        for roof in self.bare_roofs(areas).iter().filter(|roof| follows(roof.id)) {
            entries.extend(self.ask(ENTRIES, |job| job.shared(ENTRIES, roof.name())));
            entries.extend(self.attached_to(roof.id));
        }
        if entries.len() == count {
            return entries;
        }
        entries.sort_by(|a, b| a.key.cmp(&b.key));
        entries.dedup_by(|a, b| a.key == b.key);
        entries
    }

    /// The doors, windows and fixtures that go with an entity, in order of id.
    pub fn attached_to(self, host: Id) -> Vec<Rc<Stored>> {
        // They lie just where it does, and little else touches its corner.
        let mut near = self.entries(&[Rect::around([self.reach_of(host).min])]);
        near.retain(|stored| stored.entity().is_some_and(|(_, entity)| entity.host() == Some(host)));
        near
    }

    /// What has been said about rooms in any of these areas. Those of buildings are left out.
    pub fn marks(self, areas: &[Rect]) -> Vec<Rc<RoomMark>> {
        let mut marks = self.near(MARKS, areas);
        marks.retain(|mark| self.lot.entry(&mark.key()).is_some());
        marks
    }

    /// The floor paint and the decks that reach into any of these areas. Those of buildings are left out.
    pub fn patches(self, areas: &[Rect]) -> Vec<FloorPatch> {
        let patches = self.near(PATCHES, areas).into_iter();
        patches.filter(|found| found.1.is_none()).map(|found| found.0.clone()).collect()
    }

    /// Where [`Self::entries`] finds an entity. Empty if there is none.
    pub fn reach_of(self, id: Id) -> Rect {
        self.lot.entry(&Key::Entity(id)).and_then(|entry| area_of(entry, self.lot)).unwrap_or_default()
    }

    /// Round all that is built for an entity.
    pub fn area_of(self, id: Id) -> Rect {
        if let Ok(Entity::Bay(bay)) = self.lot.entity(id) {
            return self.reach_of(id).grown(bay.depth.get() + 1.0);
        }
        let placed = self.lot.entity(id).ok().and_then(|entity| entity.host()).unwrap_or(id);
        if !self.lot.entity(placed).is_ok_and(|entity| entity.follows_building()) {
            return self.reach_of(id);
        }
        self.bare_roof(placed).map_or(Rect::EMPTY, |roof| roof.bounds)
    }

    /// The walls of a level that have none just like them on the level above, in order of id.
    pub fn topmost_walls(self, level: u8) -> Vec<Id> {
        self.ask(TOPMOST, |job| {
            let from_level = job.all_from(TOPMOST, Name::start_of(level));
            from_level.take_while(|wall| wall.level == level).map(|wall| wall.id).collect()
        })
    }

    /// The drawn rooms and walls that touch any of these areas, on every storey.
    pub fn floorplan(self, areas: &[Rect]) -> Floorplan {
        self.ask(DRAWN_ROOMS, |job| Floorplan::new(job, &columns(areas)))
    }

    /// The drawn rooms and courtyards whose boxes touch any of these areas, and then the rooms under roofs.
    pub fn rooms(self, areas: &[Rect]) -> Vec<Rc<Room>> {
        self.near(ROOMS, areas)
    }

    /// The rooms of one level or of all, by level and then from the north-west. Courtyards are left out.
    pub fn room_infos(self, level: Option<u8>) -> Vec<RoomInfo> {
        let mut rooms = self.rooms(&[Rect::EVERYWHERE]);
        rooms.retain(|room| room.is_indoors() && level.is_none_or(|level| room.storey.level == level));
        let key = |room: &Room| {
            (room.storey, Point::from(room.region.bounds().min), room.region.corners().map(Point::from).min())
        };
        rooms.sort_by(|a, b| key(a).cmp(&key(b)).then(a.region.area().total_cmp(&b.region.area())));
        rooms.iter().map(|room| room.info()).collect()
    }

    /// The rooms to the left and the right of a piece of wall.
    pub fn rooms_beside(self, piece: &Piece) -> [Option<Room>; 2] {
        self.ask(SPACES, |job| room::found_beside(job, piece.storey, &piece.line).map(Option::<&Room>::cloned))
    }

    /// The room of a level at a point, and all that hang together with it as one area. Courtyards are holes in that.
    pub fn building_at(self, level: u8, point: V2) -> Option<(Room, Region)> {
        self.ask(ROOMS, |job| roof::building_at(job, ROOMS, level, point).map(|(room, area)| (room.clone(), area)))
    }

    /// The roofs that reach into any of these areas, before they are joined. Dormers are left out.
    pub fn bare_roofs(self, areas: &[Rect]) -> Vec<Rc<RoofBody>> {
        self.near(BARE_ROOFS, areas)
    }

    /// One roof before it is joined, if it is built.
    pub fn bare_roof(self, id: Id) -> Option<Rc<RoofBody>> {
        self.ask(BARE_ROOFS, |job| job.shared(BARE_ROOFS, Name::of_element(id, id)))
    }

    /// One roof without what other roofs and rooms cover of it.
    pub fn cut_roof(self, id: Id) -> Option<Rc<RoofBody>> {
        self.ask(CUT_ROOFS, |job| job.shared(CUT_ROOFS, Name::of_element(id, id)))
    }

    /// One roof, joined, with no dormer or fixture on it or on any other.
    pub fn empty_roof(self, id: Id) -> Option<RoofBody> {
        self.ask(INTERIORS, |job| Some(roof::joined_without_dormers(job, job.named(BODIES, Name::of_element(id, id))?)))
    }

    /// The roofs and dormers that reach into an area, joined and pierced.
    pub fn roofs(self, area: Rect) -> Vec<Rc<RoofBody>> {
        self.near(ROOFS, &[area])
    }

    /// What the roofs that reach into any of these areas add to a report.
    pub fn measures(self, areas: &[Rect]) -> Vec<Rc<Measure>> {
        self.near(MEASURES, areas)
    }

    /// Every run of gutter on the lot, in order of roof.
    pub fn gutters(self) -> Vec<Gutter> {
        self.near(GUTTERS, &[Rect::EVERYWHERE]).iter().flat_map(|runs| runs.iter().cloned()).collect()
    }

    /// The drawn walls, the supporting walls, and the fences and railings in an area. Their openings are not cut.
    pub fn pieces(self, area: Rect) -> Vec<Rc<Piece>> {
        [self.near(PIECES, &[area]), self.near(FENCES, &[area])].concat()
    }

    /// The pieces of wall, on every level, that hang together with one of [`Self::pieces`].
    pub fn house_of(self, start: &Rc<Piece>) -> Vec<Rc<Piece>> {
        self.ask(PIECES, |job| wall::house_of(job, start))
    }

    /// The material that a piece of wall shows outdoors.
    pub fn outer_material(self, piece: &Piece) -> Option<Material> {
        self.ask(PIECES, |job| Some(Paintwork::of(job, piece)?.outer(piece)))
    }

    /// The doors and windows in an area that fit.
    pub fn holes(self, area: Rect) -> Vec<Rc<Hole>> {
        let mut holes = self.near(HOLES, &[area]);
        holes.retain(|hole| hole.fits);
        holes
    }

    /// The floors, ceilings and decks of every level that reach into an area.
    pub fn slabs(self, area: Rect) -> Vec<Rc<Slab>> {
        self.near(SLABS, &[area])
    }

    /// The paths, beds, pools and ponds that reach into an area.
    pub fn plots(self, area: Rect) -> Vec<Rc<Plot>> {
        self.near(PLOTS, &[area])
    }

    /// Those of a door, a window, a dormer or a building.
    pub fn holes_of(self, id: Id) -> Vec<Rc<Hole>> {
        // One that does not fit may lie past the end of its wall.
        let at = self.lot.entity(id).ok().and_then(|entity| {
            let (host, offset) = entity.attachment()?;
            Some(self.lot.entity(host).ok()?.frame().place(offset.get()))
        });
        let mut holes = self.near(HOLES, &[self.area_of(id).union(Rect::around(at))]);
        holes.retain(|hole| hole.owner == id);
        holes
    }

    /// The meshes of an entity, but for what carries it down to the ground. That is the ground's to build, and the flag
    /// says whether there may be any.
    pub fn parts_of(self, id: Id) -> (Vec<Rc<PartGroup>>, bool) {
        let area = self.area_of(id);
        let mut construction = self.construction.borrow_mut();
        let mut groups = construction.snapshot(self.lot, PARTS).shared_near(area);
        groups.retain(|group| group.owner() == Some(id));
        (groups, construction.snapshot(self.lot, FOOTINGS).near(area).iter().any(|footing| footing.owner == id))
    }

    /// What is kept on the lot but could not be built as asked, in order of id.
    pub fn problems(self) -> Vec<Problem> {
        self.ask(PROBLEMS, |job| job.all_from(PROBLEMS, Name::default()).cloned().collect())
    }

    /// The first of one entity's.
    pub fn problem_of(self, id: Id) -> Option<Problem> {
        let first = self.ask(PROBLEMS, |job| job.all_from(PROBLEMS, Name::of_owner(id, 0)).next().cloned());
        first.filter(|problem| problem.id == id)
    }
}
