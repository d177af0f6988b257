//! A porch along the outside of a house. It is made of ordinary things, so each can be changed afterwards.

use super::Draft;
use super::porch_site::{INSET, Site, bay_near, edges_near};
use crate::construct::room::Room;
use crate::construct::wall::{Piece, Role};
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Curve, PickByNumber, Region, Segment, V2, bearing_of, heading, path, pitch_of};
use crate::lot::{
    AutoRoof, AutoRoofPatch, Code, Column, ColumnKind, ColumnPatch, Declared, Error, Given, Id, InPatch, LEVEL,
    Material, Milli, OpeningKind, PITCHES, Pattern, Point, RailingDesign, Result, Stairs, StairsPatch, Storey, TREAD,
    Wall, WallKind, WallPatch, make,
};
use serde::{Deserialize, Serialize};
use strum::VariantNames;
use tsify::Tsify;

/// Over its deck, in metres.
const LOWEST_EAVE: f64 = 2.2;
/// In degrees.
const FLATTEST: f64 = 3.0;

/// Where a porch runs, and what it looks like.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify, Declared)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Porch {
    /// That of the walls that it runs along.
    #[field(like = LEVEL)]
    pub level: u8,
    /// A point at or near the outside of the house, where it starts.
    #[field(point)]
    pub from: Point,
    /// Where it ends.
    #[field(point)]
    pub to: Point,
    /// From the walls' centre line to its outer edge.
    #[serde(default = "usual_depth")]
    #[field(length, range = [0.8, 8.0], step = 0.25, usual = "2 m")]
    pub depth: Milli,
    /// It goes the longer way round the house.
    #[serde(default)]
    #[field(flag, label = "The long way round", usual = "Off")]
    pub long_way: bool,
    /// Of its posts.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[field(choices = ColumnKind::VARIANTS, label = "Posts", usual = "Square")]
    pub column_kind: Option<ColumnKind>,
    /// Of its railing.
    #[serde(default)]
    #[field(choices = RailingDesign::VARIANTS, label = "Railing", usual = "Balusters")]
    pub railing_design: RailingDesign,
}

fn usual_depth() -> Milli {
    Milli(2000)
}

impl Draft {
    /// Returns the roof, and then the posts, the railings and any steps.
    pub(super) fn add_porch(&mut self, porch: &Porch) -> Result<Vec<Id>> {
        porch.check_ranges()?;
        let site = self.site_of(porch)?;
        let deck = self.outdoors(porch.level, &site.deck());
        self.refuse(self.settings().check_inside("to", deck.corners()))?;
        self.lay_floor(site.storey, &deck, Some((Pattern::DECKING.plain(), true)));

        let mut made = vec![self.add(Given::only(AutoRoof::wrap(self.porch_roof(&site))))?];
        let level = Some(site.storey.level);
        let base = Some(site.storey.base);
        let bays = site.bays();
        for at in site.posts(&bays) {
            let post =
                ColumnPatch { at: Some(at.into()), level, base, kind: porch.column_kind, ..ColumnPatch::default() };
            made.push(self.add(Given::only(Column::wrap(post)))?);
        }
        let ways_in = self.ways_in(&site, &bays);
        for bay in bays.iter().filter(|bay| !ways_in.contains(bay)) {
            let railing = WallPatch {
                kind: Some(WallKind::Railing),
                from: Some(bay.a.into()),
                to: Some(bay.b.into()),
                bulge: Some(Milli::new(bay.bulge)),
                railing_design: Some(porch.railing_design),
                level,
                base,
                ..WallPatch::default()
            };
            made.push(self.add(Given::only(Wall::wrap(railing)))?);
        }
        for steps in ways_in.iter().filter_map(|bay| self.steps_to(bay, site.storey)).collect::<Vec<_>>() {
            // At the edge of the lot it does without.
            self.attempt(|draft| draft.add(Given::only(Stairs::wrap(steps))).map(|id| made.push(id)));
        }
        Ok(made)
    }

    fn site_of(&self, porch: &Porch) -> Result<Site> {
        let ends = [porch.from.get(), porch.to.get()];
        let is_outer_wall =
            |piece: &Piece| piece.storey.level == porch.level && piece.outer.is_some() && piece.role == Role::Drawn;
        let building = self.nearest_piece(ends[0], &is_outer_wall).and_then(|piece| {
            let inside = piece.line.shifted(-piece.outer?.sign() * 2.0 * TOUCH).middle();
            self.house_for_porch(porch.level, inside)
        });
        let (Room { storey, .. }, house) =
            building.ok_or_else(|| Error::new(Code::NotFound, "there is no house on that level").at("from"))?;
        let [shorter, longer] = path::ways_round(&edges_near(&house, ends[0]), ends);
        let path = if porch.long_way { longer } else { shorter };
        if path::length(&path) < 1.0 {
            return Err(Error::new(Code::DoesNotFit, "a porch must run along at least 1 m of wall").at("to"));
        }
        Ok(Site { storey, house, path, depth: porch.depth.get() })
    }

    /// The room at a point, and the plan of its house with any wings whose floors are at other heights.
    pub(super) fn house_for_porch(&self, level: u8, inside: V2) -> Option<(Room, Region)> {
        let (room, mut house) = self.built().building_at(level, inside)?;
        for other in self.built().rooms(&[house.bounds().grown(TOUCH)]) {
            let is_split_level = other.storey.level == level && other.storey != room.storey;
            if is_split_level
                && other.is_indoors()
                && other.region.touches(&house)
                && let Some((_, wing)) = self.built().building_at(level, other.region.inner_point())
            {
                house = Region::welded(&[house, wing]);
            }
        }
        Some((room, house))
    }

    /// It is on the porch's own level, so that it lifts off with the walls there.
    fn porch_roof(&self, site: &Site) -> AutoRoofPatch {
        let Storey { level, base } = site.storey;
        let is_under_storey =
            |edge: &Segment| self.room_at(level + 1, edge.shifted(0.1).middle()).is_some_and(|room| room.is_drawn());
        // It ends under the sills of the storey above, or else under the eaves.
        let (eave, top) = if site.path.iter().all(is_under_storey) { (-0.45, 0.4) } else { (-0.7, -0.25) };
        // Beside a low storey it stays high enough to walk under, and gets flatter.
        let storey_height = self.settings().height_of(level).get();
        let eave = f64::max(eave, LOWEST_EAVE - storey_height);
        let pitch = pitch_of((top - eave) / site.depth).round().max(FLATTEST);
        AutoRoofPatch {
            over: Some(site.roof_outline()),
            level: Some(level),
            base: Some(base),
            elevation: Some(self.settings().height_of(level) + Milli::new(eave)),
            pitch: Some(Milli::new(pitch).clamped(PITCHES)),
            overhang: Some(Milli(200)),
            open: Some(true),
            material: self.covering_over(&site.house),
            ..AutoRoofPatch::default()
        }
    }

    /// What the largest roof over an area is covered with.
    pub fn covering_over(&self, area: &Region) -> Option<Material> {
        let roofs = self.built().bare_roofs(&[area.bounds()]);
        let largest = roofs.iter().max_by_number(|roof| roof.footprint.area())?;
        self.lot.entity(largest.id).ok()?.covering()
    }

    /// The bays that are left open: the one before each door, or else the one in the middle. None above the ground.
    fn ways_in(&self, site: &Site, bays: &[Curve]) -> Vec<Curve> {
        if site.storey.level > 1 {
            return Vec::new();
        }
        let before = |point: V2| point - site.path[path::nearest_edge(&site.path, point)].normal() * site.depth;
        let near = self.built().entries(&[site.house.bounds()]);
        let entities = near.iter().filter_map(|stored| stored.entry.entity());
        let doors =
            entities.filter(|entity| entity.as_opening().is_some_and(|opening| opening.kind == OpeningKind::Door));
        let places = doors.filter_map(|door| self.place_of(door)).filter(|(level, _)| *level == site.storey.level);
        let is_on_porch = |at: &V2| site.path[path::nearest_edge(&site.path, *at)].distance(*at) < 0.05;
        let mut wanted: Vec<V2> = places.map(|(_, at)| at.get()).filter(is_on_porch).collect();
        if wanted.is_empty() {
            let longest = site.path.iter().max_by_number(|each| each.length());
            wanted.extend(longest.map(Segment::middle));
        }
        let mut open: Vec<Curve> = wanted.into_iter().filter_map(|point| bay_near(bays, before(point))).collect();
        open.dedup();
        open
    }

    /// None where the deck is level with the ground.
    fn steps_to(&self, bay: &Curve, storey: Storey) -> Option<StairsPatch> {
        let yaw = Milli::new(bearing_of(bay.chord().normal())).snapped(45.0);
        let top = bay.middle() - heading(yaw.get()) * INSET;
        let ground = Milli::new(self.terrain().height(top - heading(yaw.get()) * 0.7));
        let height = Some(storey.base - ground).filter(|height| height.get() > 0.08)?;
        let mut steps = StairsPatch {
            at: Some(top.into()),
            level: Some(1),
            base: Some(ground),
            yaw: Some(yaw),
            height: Some(Some(height)),
            width: Some(Milli::new((bay.chord().length() - 0.3).clamp(0.6, 1.8))),
            railing: Some(false),
            material: Some(Pattern::DECKING.plain()),
            ..StairsPatch::default()
        };
        let treads = make::<Stairs>(steps.clone(), None, &self.lot).ok()?.treads(self.settings());
        steps.at = Some((top - heading(yaw.get()) * TREAD * f64::from(treads)).into());
        Some(steps)
    }
}
