//! What is said about a room is stored at a point inside it. This keeps each point in its room as walls change.

use super::Draft;
use crate::construct::Cluster;
use crate::construct::roof::OutlineEdge;
use crate::construct::room::Room;
use crate::geometry::{Rect, Region, V2};

use crate::lot::{
    AutoRoof, Code, Entity, Entry, Error, Id, Key, Over, Patchable, Result, RoomMark, RoomMarkPatch, check_name, json,
};
use std::rc::Rc;

/// A point this near a wall is moved further in.
const CLEARANCE: f64 = 0.02;

impl Draft {
    pub(super) fn set_room(&mut self, given: RoomMarkPatch) -> Result<()> {
        let (level, at) = (json::required(given.level, "level")?, json::required(given.at, "at")?);
        let room = self.required_room(level, at.get())?;
        // The mark stays at its own point of the room.
        let mark = RoomMark::merged(RoomMarkPatch { base: None, at: None, ..given }, Some(&room.mark))?;
        check_name(mark.name.as_deref())?;
        self.write_mark(mark);
        Ok(())
    }

    /// The room at a point, if it is the user's to change.
    pub(super) fn required_room(&self, level: u8, at: V2) -> Result<Room> {
        match self.room_at(level, at) {
            Some(room) if room.owner.is_none() => Ok(room),
            Some(_) => {
                Err(Error::new(Code::DoesNotFit, "the room is a building's; make the building editable first").at("at"))
            }
            None => Err(Error::new(Code::NotFound, "there is no room there").at("at")),
        }
    }

    pub(super) fn write_mark(&mut self, mark: RoomMark) {
        let is_kept = !mark.says_nothing() && self.settings().bounds().contains(mark.at.get());
        self.set(mark.key(), is_kept.then(|| Entry::Room(mark).into()));
    }

    /// After the changes since `mark`, gives each room what was said about the room that it came from.
    pub(super) fn carry_rooms(&mut self, mark: usize) {
        if self.followers == 0 && !self.lot.has_room_marks() {
            return;
        }
        let diff = self.diff_since(mark);
        let outline = |entry: &Option<Rc<Entry>>| {
            let entity = entry.as_deref().and_then(Entry::entity);
            entity.map_or_else(Vec::new, |entity| entity.room_corners(self.settings()))
        };
        let moved =
            diff.0.values().map(|sides| sides.each_ref().map(outline)).filter(|[before, after]| before != after);
        let area = Rect::around(moved.flatten().flatten());
        if area.is_empty() {
            return;
        }
        self.roll_back(mark);
        let before = self.clusters_near(area);
        diff.0.iter().for_each(|(key, [_, after])| self.set(key.clone(), after.clone()));
        let is_untouched = |key: &Key| !diff.0.contains_key(key);
        let entries = || before.iter().flat_map(|cluster| cluster.entries()).filter(|(key, _)| is_untouched(key));
        let followers: Vec<(Id, u8, V2)> = entries()
            .filter_map(|(key, entry)| match entry.entity()? {
                Entity::AutoRoof(AutoRoof { over: Over::BuildingAt(point), level, .. }) => {
                    Some((key.id()?, level.checked_sub(1)?, point.get()))
                }
                _ => None,
            })
            .collect();
        if followers.is_empty() && !entries().any(|(key, _)| matches!(key, Key::Room(_))) {
            return;
        }
        let after = self.clusters_near(area);
        let [old, new] = [&before, &after].map(|clusters| {
            clusters
                .iter()
                .flat_map(|cluster| &cluster.structure().rooms)
                .filter(|room| room.owner.is_none())
                .collect::<Vec<_>>()
        });
        let mut heirs: Vec<(&Room, &Room)> = new
            .iter()
            .filter(|room| is_untouched(&room.mark.key()))
            .filter_map(|&room| Some((room, forebear(room, &old)?)))
            .collect();
        heirs.sort_by(|a, b| b.0.region.area().total_cmp(&a.0.region.area()));
        self.pass_on_marks(&heirs, &is_untouched);
        for (id, level, point) in followers {
            let holds = |room: &Room| room.storey.level == level && room.is_indoors() && room.region.contains(point);
            let heir =
                heirs.iter().find(|(_, forebear)| holds(forebear)).filter(|_| !new.iter().any(|room| holds(room)));
            if let Some(((room, _), Ok((Entity::AutoRoof(roof), labels)))) = heir.map(|heir| (heir, self.copy_of(id))) {
                let roof = AutoRoof { over: Over::BuildingAt(room.region.inner_point().into()), ..roof };
                self.write(Key::Entity(id), Entry::Entity(Entity::AutoRoof(roof), labels));
            }
            self.carry_edges(id, &before);
        }
    }

    /// What was said about an auto roof's edge goes with the wall under that edge.
    fn carry_edges(&mut self, id: Id, before: &[Rc<Cluster>]) {
        let Ok((Entity::AutoRoof(mut roof), labels)) = self.copy_of(id) else { return };
        let outline = |clusters: &[Rc<Cluster>]| -> Vec<OutlineEdge> {
            clusters
                .iter()
                .flat_map(|cluster| &cluster.structure().roofs)
                .filter(|body| body.id == id)
                .flat_map(|body| body.outline.clone())
                .collect()
        };
        if roof.edges.is_empty() {
            return;
        }
        let (old, new) = (outline(before), outline(self.cluster_of(id).as_slice()));
        for said in &mut roof.edges {
            let was = OutlineEdge::nearest(&old, said.at.get()).map(|index| old[index]);
            let moved = new.iter().find(|edge| was.is_some_and(|was| was.face == edge.face && was.line != edge.line));
            said.at = moved.map_or(said.at, |edge| edge.line.middle().into());
        }
        self.write(Key::Entity(id), Entry::Entity(Entity::AutoRoof(roof), labels));
    }

    /// Every heir keeps the floor. Only the largest keeps the name and stays a courtyard.
    fn pass_on_marks(&mut self, heirs: &[(&Room, &Room)], is_untouched: &dyn Fn(&Key) -> bool) {
        let mut marks = Vec::new();
        for (index, &(room, forebear)) in
            heirs.iter().enumerate().filter(|(_, (_, forebear))| is_untouched(&forebear.mark.key()))
        {
            let is_first = !heirs[..index].iter().any(|heir| std::ptr::eq(heir.1, forebear));
            let said = forebear.mark.clone();
            let at =
                if is_well_inside(&room.region, said.at.get()) { said.at } else { room.region.inner_point().into() };
            marks.push(RoomMark {
                at,
                open_air: said.open_air && is_first,
                name: said.name.clone().filter(|_| is_first),
                ..said
            });
            [room, forebear].into_iter().for_each(|either| self.set(either.mark.key(), None));
        }
        marks.into_iter().for_each(|mark| self.write_mark(mark));
    }
}

fn is_well_inside(region: &Region, point: V2) -> bool {
    region.contains(point) && region.edge_distance(point) > CLEARANCE
}

/// The old room that shares most with a new one, if that is at least half of the smaller.
fn forebear<'a>(room: &Room, old: &[&'a Room]) -> Option<&'a Room> {
    let shared = |other: &Room| {
        if other.region == room.region { room.region.area() } else { other.region.intersection(&room.region).area() }
    };
    let scored = old.iter().filter(|other| other.storey == room.storey).map(|&other| (shared(other), other));
    let (area, best) = scored.reduce(|best, next| if next.0 > best.0 { next } else { best })?;
    (area >= 0.5 * room.region.area().min(best.region.area())).then_some(best)
}
