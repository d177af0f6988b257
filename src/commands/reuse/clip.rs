//! A part of a lot that stands by itself, and the text that it is on the clipboard.

use crate::commands::Draft;
use crate::construct::{Construction, Scene};
use crate::geometry::{Rect, V2};
use crate::lot::json::{self, RawValue};
use crate::lot::{Code, Entity, Entry, Error, FloorPatch, Id, Lot, Milli, Point, Result, RoomMark, Storey, file, text};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::rc::Rc;

const FORMAT: &str = "ridgepole-clip";

/// Entities with their rooms' settings, their floors, and the kinds and styles that they need.
pub struct Clip {
    /// With the settings of the lot that it was taken from, and everything where it stood there.
    pub(super) lot: Lot,
    /// What is placed. Any other entity is only there to say where a window or a dormer was.
    pub(super) ids: BTreeSet<Id>,
    pub(super) slopes: Vec<SlopePlace>,
    /// The height of the ground at its anchor, where it was taken.
    pub ground: Milli,
}

/// Where an auto roof's slope was. Its number follows from a wall's id or a corner's order, which a copy does not keep.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SlopePlace {
    pub roof: Id,
    pub face: u64,
    pub eave: Point,
}

#[derive(Deserialize)]
struct Heading {
    format: String,
}

#[derive(Deserialize)]
struct Body<'a> {
    ids: BTreeSet<Id>,
    slopes: Vec<SlopePlace>,
    ground: Milli,
    #[serde(borrow)]
    lot: &'a RawValue,
}

impl Clip {
    /// Its lot is written as a lot file is, so it is migrated as one.
    pub fn text(&self) -> String {
        let ids = json::write(&self.ids);
        let slopes = json::write(&self.slopes);
        let lot = file::save(&self.lot);
        let ground = json::write(&self.ground);
        format!(
            "{{\"format\": \"{FORMAT}\", \"ids\": {ids}, \"slopes\": {slopes}, \"ground\": {ground}, \"lot\": {}}}\n",
            lot.trim_end()
        )
    }

    /// Fails for anything but what [`Self::text`] wrote.
    pub fn read(given: &str) -> Result<Self> {
        let not_a_clip = || Error::new(Code::BadFile, "this is not something that was copied in Ridgepole");
        let read = || {
            if !given.contains(FORMAT) {
                return Err(not_a_clip());
            }
            let text = text::decode(given.as_bytes())?;
            json::split::<Heading>(&text)?.filter(|heading| heading.format == FORMAT).ok_or_else(not_a_clip)?;
            let Body { ids, slopes, ground, lot } =
                json::split(&text)?.ok_or_else(|| Error::new(Code::BadFile, "the copy is damaged"))?;
            let lot = Draft::open(lot.get().as_bytes())?.0.lot;
            ids.iter().try_for_each(|&id| lot.entity(id).map(drop))?;
            Ok(Self { lot, ids, slopes, ground })
        };
        read().map_err(|error: Error| error.in_file().at("text"))
    }

    pub(super) fn entities(&self) -> impl Iterator<Item = (Id, &Entity)> {
        self.lot.entities().filter(|(id, _)| self.ids.contains(id))
    }

    pub(super) fn marks(&self) -> impl Iterator<Item = &RoomMark> {
        self.lot
            .entries()
            .filter_map(|(_, entry)| if let Entry::Room(mark) = entry.as_ref() { Some(mark) } else { None })
    }

    pub(super) fn patches(&self) -> impl Iterator<Item = &FloorPatch> {
        self.lot
            .entries()
            .filter_map(|(_, entry)| if let Entry::Floor(patch) = entry.as_ref() { Some(patch) } else { None })
    }

    /// The level and the point of something that is attached.
    pub(super) fn place_of(&self, entity: &Entity) -> Option<(u8, V2)> {
        let (host, offset) = entity.attachment()?;
        let host = self.lot.entity(host).ok()?;
        Some((host.storey()?.level, host.frame().place(offset.get())))
    }

    /// Whether all that it holds goes in a wall or on a roof.
    pub fn is_attached(&self) -> bool {
        !self.ids.is_empty() && self.entities().all(|(_, entity)| entity.host().is_some())
    }

    /// Whether it holds roofs, and nothing that they could stand on.
    pub fn is_roof(&self) -> bool {
        let mut standing = self.entities().filter(|(_, entity)| entity.host().is_none()).peekable();
        standing.peek().is_some() && standing.all(|(_, entity)| entity.is_roof())
    }

    /// The corners of its walls and its floors, which may have been raised off the ground.
    pub fn floor_corners(&self) -> Vec<V2> {
        let walls = self.entities().filter_map(|(_, entity)| entity.as_wall());
        walls
            .flat_map(|wall| [wall.from.get(), wall.to.get()])
            .chain(self.patches().flat_map(FloorPatch::corners))
            .collect()
    }

    /// Its lowest level, with the base of what stands on that.
    pub fn storey(&self) -> Storey {
        let has_base = |entity: &Entity| entity.has_base();
        let own = self.lot.entities().filter_map(|(_, entity)| Some((entity.storey()?, !has_base(entity))));
        let all = own.chain(self.patches().map(|patch| (patch.storey(), false)));
        let lowest = all.min_by_key(|&(storey, lacks_base)| (storey.level, lacks_base, storey.base));
        lowest.map_or(Storey { level: 1, base: Milli::ZERO }, |(storey, _)| storey)
    }

    /// The point that it is held and turned by: the corner of a wall or a deck nearest its middle, so that it stays on
    /// whatever grid it was drawn on.
    pub fn anchor(&self) -> V2 {
        let points_of = |entity: &Entity| match self.place_of(entity) {
            Some((_, at)) => vec![at],
            None => entity.clone().pose().points.into_iter().map(|point| point.get()).collect(),
        };
        let walls = self.entities().filter(|(_, entity)| entity.as_wall().is_some_and(|wall| wall.encloses()));
        let choices: [Vec<V2>; 3] = [
            walls.flat_map(|(_, entity)| points_of(entity)).collect(),
            self.patches().flat_map(FloorPatch::corners).collect(),
            self.entities().flat_map(|(_, entity)| points_of(entity)).collect(),
        ];
        let points = choices.into_iter().find(|points| !points.is_empty()).unwrap_or_default();
        let middle = Rect::around(points.iter().copied()).centre();
        points.into_iter().min_by_key(|point| Milli::new(point.distance(middle))).unwrap_or_default()
    }

    /// What it looks like by itself.
    pub fn scene(&self) -> Rc<Scene> {
        Construction::default().scene(&self.lot)
    }
}
