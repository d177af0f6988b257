//! Painting walls, floors and mesh groups, and laying decks.

use super::Draft;
use crate::construct::Stored;
use crate::construct::room::Room;
use crate::construct::tiles::{Tile, tile_rect};
use crate::construct::wall::{Piece, Role, area_of_walls};

use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Rect, Region};
use crate::lot::json;
use crate::lot::{
    Coats, Code, Entity, Entry, Error, FloorPatch, Hand, Id, MAX_ENTITIES, Material, Milli, Point, Result, RoomMark,
    Section, Settings, Storey, WallPaint, rings_of,
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::rc::Rc;
use tsify::Tsify;

/// Which wall faces to paint, and with what.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct WallPainting {
    /// Only the walls of this level are looked at.
    pub level: u8,
    /// A point beside the wall, on the side to paint. The stretch between two joints is painted.
    pub at: Point,
    /// What the faces are covered with.
    pub material: Material,
    /// Paints all of the room on that side, or else the whole outside of the house.
    #[serde(default)]
    pub fill: bool,
    /// With `fill`, paints the outside of this level alone.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[tsify(optional)]
    pub one_storey: bool,
    /// Looks only at this wall's or roof's walls.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<Id>,
}

/// Which floor to paint or lay as a deck, and with what.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct FloorPainting {
    /// The level of the floor, where 1 is the ground floor.
    pub level: u8,
    /// Of a deck. In a room it is the room's.
    #[serde(default)]
    pub base: Milli,
    /// Picks the tile, and the side of any wall that crosses it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<Point>,
    /// Outside rooms they become a deck. With `at`, only those indoors or those outdoors, as `at` is.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(type = "readonly Point[]", optional)]
    pub tiles: Option<Vec<Tile>>,
    /// An area of any shape, in place of tiles.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(type = "readonly Point[]", optional)]
    pub outline: Option<Vec<Point>>,
    /// Null removes paint and decks.
    // With `deserialize_with` it cannot be left out, which must not remove a floor.
    #[serde(deserialize_with = "Option::deserialize")]
    #[tsify(type = "Material | null")]
    pub material: Option<Material>,
    /// Paints the whole room at `at`. Outdoors, it covers the deck there, or else the area that railings and walls close.
    #[serde(default)]
    pub fill: bool,
}

impl FloorPainting {
    /// Takes away the tile at a point, or with `fill` all of the deck there.
    pub fn removal(Storey { level, base }: Storey, at: Point, fill: bool) -> Self {
        Self { level, base, at: Some(at), tiles: None, outline: None, material: None, fill }
    }

    /// Its outline, its tiles, or else the tile at its point.
    fn area(&self, settings: &Settings) -> Result<Region> {
        if let Some(outline) = &self.outline {
            if self.tiles.is_some() {
                return Err(Error::invalid("outline", "give an outline or tiles, not both"));
            }
            let rings = rings_of(std::slice::from_ref(outline)).map_err(|error| error.at("outline"))?;
            settings.check_inside("outline", rings.concat())?;
            return Ok(Region::filled(&rings));
        }
        let tile_at = |at: Point| vec![(at.get() / settings.tile.get()).floor().to_array().map(|index| index as i32)];
        let tiles = json::required(self.tiles.clone().or(self.at.map(tile_at)), "tiles")?;
        let rects: Vec<Rect> = tiles.iter().map(|&tile| tile_rect(tile, settings)).collect();
        settings.check_inside("tiles", rects.iter().flat_map(|rect| [rect.min, rect.max]))?;
        Ok(Region::filled(&rects.iter().map(|rect| rect.corners().to_vec()).collect::<Vec<_>>()))
    }
}

impl Draft {
    pub(super) fn paint_wall(&mut self, painting: &WallPainting) -> Result<()> {
        let at = painting.at.get();
        let accept =
            |piece: &Piece| piece.storey.level == painting.level && painting.id.is_none_or(|id| id == piece.owner);
        let start = self.nearest_piece(at, &accept);
        let start = start.ok_or_else(|| Error::new(Code::NotFound, "there is no wall on that level").at("at"))?;
        let hand = Hand::of(start.curve.across(at));
        if !painting.fill {
            let is_inward = |piece: &Piece, hand: Hand| (piece.curve.bulge > 0.0) == (hand == Hand::Right);
            for facet in self.facets_with(&start) {
                // The walls of one circle may go round it either way.
                let same_side = Hand::BOTH.into_iter().find(|&own| is_inward(&facet, own) == is_inward(&start, hand));
                self.paint_face(&facet, same_side.unwrap_or(hand), painting.material)?;
            }
            return Ok(());
        }
        let room_of = |piece: &Piece, hand: Hand| {
            let is_indoors = piece.role != Role::Open && piece.outer != Some(hand);
            self.built().rooms_beside(piece)[hand as usize].take().filter(|_| is_indoors)
        };
        let room = room_of(&start, hand);
        let mut pieces = match &room {
            Some(room) => self.built().pieces(room.region.bounds().grown(TOUCH)),
            None => self.built().house_of(&start),
        };
        pieces.retain(|piece| !painting.one_storey || piece.storey.level == painting.level);
        let is_dormer = |piece: &Piece| matches!(self.lot.entity(piece.id), Ok(Entity::Dormer(_)));
        let mut faces: Vec<(&Piece, Hand)> =
            pieces.iter().flat_map(|piece| Hand::BOTH.map(|hand| (&**piece, hand))).collect();
        faces.retain(|&(piece, hand)| {
            room_of(piece, hand) == room || (room.is_none() && hand == Hand::Left && is_dormer(piece))
        });
        let area = area_of_walls(&pieces);
        let roofs = if room.is_none() { self.built().bare_roofs(&[area]) } else { Vec::new() };
        // An auto roof's edge that becomes a gable later is then already painted.
        for roof in roofs.iter().filter(|roof| roof.owner == roof.id && !roof.outline.is_empty()) {
            let is_wanted = !painting.one_storey || roof.storey.level == painting.level;
            if is_wanted
                && roof.rims.iter().any(|rim| pieces.iter().any(|piece| rim.line.overlap(&piece.line, TOUCH).is_some()))
            {
                let coats = roof.rims.iter().map(|rim| (rim.name.clone(), painting.material));
                self.edit(roof.id, |entity| entity.group_paint_mut().map_or((), |paint| paint.extend(coats)))?;
            }
        }
        faces.into_iter().try_for_each(|(piece, hand)| self.paint_face(piece, hand, painting.material))
    }

    pub(super) fn paint_face(&mut self, piece: &Piece, hand: Hand, material: Material) -> Result<()> {
        self.edit(piece.owner, |entity| match entity {
            Entity::Wall(wall) if matches!(piece.role, Role::Open) => wall.material = material,
            Entity::Wall(wall) => {
                let [from, to] = [piece.line.a, piece.line.b].map(|end| Milli::new(wall.line().along(end)));
                wall.paint.cover(WallPaint { side: hand, from, to, material });
                wall.indoor_paint.strip(hand, from, to);
            }
            Entity::Building(building) if !piece.facing.indoors[hand as usize] || piece.outer == Some(hand) => {
                building.overrides.wall_material = Some(material)
            }
            // It takes the paint of its wall.
            Entity::Bay(_) => {}
            Entity::Dormer(dormer) => dormer.material = Some(material),
            other => {
                other.group_paint_mut().into_iter().for_each(|paint| paint.extend([(piece.group(hand), material)]))
            }
        })
    }

    /// Paints one mesh group, or without one the whole of an entity.
    pub(super) fn paint(&mut self, id: Id, group: Option<String>, material: Material) -> Result<()> {
        if let Some(object) = self.object(id) {
            return self.paint_object(id, &object.kind.clone(), group, material);
        }
        let Some(group) = group else { return self.edit(id, |entity| entity.paint(material)) };
        if self.lot.entity(id)?.group_paint().is_none() {
            return Err(Error::invalid("group", "only roofs, shapes and objects have groups that can be painted"));
        }
        let groups: BTreeSet<String> =
            self.with_parts(id, |parts| parts.iter().map(|part| part.group.clone()).collect())?;
        if !groups.contains(&group) {
            return Err(Error::unknown("group", &group, groups.iter().map(String::as_str)));
        }
        self.edit(id, |entity| {
            if let Some(paint) = entity.group_paint_mut() {
                paint.insert(group, material);
            }
        })
    }

    /// The groups of an object are the materials of its kind.
    fn paint_object(&mut self, id: Id, kind: &str, group: Option<String>, material: Material) -> Result<()> {
        let materials = &self.lot.object_kind(kind)?.materials;
        let groups: Vec<String> = match group {
            Some(group) if materials.contains_key(&group) => vec![group],
            Some(group) => return Err(Error::unknown("group", &group, materials.keys().map(String::as_str))),
            None => materials.keys().cloned().collect(),
        };
        self.edit_object(id, |object| object.paint.extend(groups.into_iter().map(|group| (group, material))))
    }

    pub(super) fn paint_floor(&mut self, painting: &FloorPainting) -> Result<()> {
        let FloorPainting { level, base, at, material, .. } = *painting;
        Storey { level, base }.check()?;
        if painting.fill {
            let at = json::required(at, "at")?.get();
            if self.room_at(level, at).is_none()
                && let Some((storey, area)) = self.outdoor_area_at(Storey { level, base }, at)
            {
                self.lay_floor(storey, &area, material.map(|material| (material, true)));
                return Ok(());
            }
            let room = self.required_room(level, at)?;
            if !room.is_indoors() {
                self.lay_floor(room.storey, &room.region, material.map(|material| (material, true)));
                return Ok(());
            }
            self.lay_floor(room.storey, &room.region, None);
            self.write_mark(RoomMark { floor: material, ..room.mark });
            return Ok(());
        }
        let area = painting.area(self.settings())?;
        // The budget would refuse them too, but only after each had been laid.
        let areas = area.shapes().len() * usize::from(material.is_some());
        Error::unless_at_most("tiles", areas, MAX_ENTITIES, Section::Floors.things())?;
        let is_one_tile = painting.outline.is_none() && painting.tiles.as_ref().is_none_or(|tiles| tiles.len() <= 1);
        let start = at.map(|at| self.room_at(level, at.get()).filter(Room::is_indoors));
        let mut rooms = self.built().rooms(&[area.bounds()]);
        rooms.retain(|room| room.storey.level == level && room.is_indoors());
        for room in &rooms {
            if start
                .as_ref()
                .is_none_or(|start| start.as_ref().is_some_and(|start| !is_one_tile || start.region == room.region))
            {
                self.lay_floor(
                    room.storey,
                    &area.intersection(&room.region),
                    material.map(|material| (material, false)),
                );
            }
        }
        if start.flatten().is_none() {
            let outdoors = area.minus_all(rooms.iter().map(|room| &room.region));
            let outdoors = at.map_or(outdoors.clone(), |at| self.up_to_slanted_walls(level, &outdoors, at.get()));
            self.lay_floor(Storey { level, base }, &outdoors, material.map(|material| (material, true)));
        }
        Ok(())
    }

    /// Covers an area with a material, as a deck or as paint, or clears it. Patches never overlap.
    pub(super) fn lay_floor(&mut self, storey: Storey, area: &Region, cover: Option<(Material, bool)>) {
        let reach = area.bounds().grown(TOUCH);
        let mut merged = vec![area.clone()];
        let mut pieces = Vec::new();
        for Stored { key, entry } in self.built().entries(&[reach]).iter().map(Rc::as_ref) {
            let Entry::Floor(patch) = entry.as_ref() else { continue };
            if patch.storey() == storey && patch.bounds().touches(&reach) {
                self.set(key.clone(), None);
                match (patch.material, patch.deck) {
                    same if cover == Some(same) => merged.push(patch.region()),
                    other => pieces.push((patch.region().minus(area), other)),
                }
            }
        }
        pieces.extend(cover.map(|cover| (Region::union_of(&merged), cover)));
        for (region, (material, deck)) in pieces {
            for shape in region.shapes() {
                let patch = FloorPatch::new(shape, storey, material, deck);
                if !patch.is_sliver() {
                    self.write(patch.key(), Entry::Floor(patch));
                }
            }
        }
    }
}
