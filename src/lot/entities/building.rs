//! Whole buildings: one outline per storey, dressed by a style.

use crate::geometry::{Curve, Ring, V2, ring};
use crate::lot::{
    AutoRoof, BASE, Declared, Error, Key, Look, Lot, MAX_LEVEL, Material, Milli, Occupancy, Parts, Patchable, Pattern,
    Placeable, Point, Pose, Reference, Result, Roof, RoofShape, Standing, Storey, Style, is_usual, phrase, rings_of,
};
use serde::{Deserialize, Serialize};
use strum::VariantNames;
use tsify::Tsify;

/// One fewer than the levels above the ground, which leaves one for the roof.
pub const MAX_STOREYS: usize = MAX_LEVEL as usize - 1;

/// The outline of one storey of a building.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct BuildingStorey {
    /// The outer ring, then any courtyards.
    #[tsify(type = "Rings")]
    pub rings: Vec<Vec<Point>>,
    /// Runs a spline through the points.
    #[serde(default)]
    pub smooth: bool,
}

/// What is known of one building, whatever its style says. Map data fills it in.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify, Declared)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Overrides {
    /// In place of the style's.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[field(choices = RoofShape::VARIANTS, label = "Roof")]
    pub roof_shape: Option<RoofShape>,
    /// From the eaves to the top, in place of the style's pitch.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[field(like = Roof::HEIGHT, label = "Roof height")]
    pub roof_height: Option<Milli>,
    /// In place of the style's, unless `roofHeight` is set.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[field(like = Roof::PITCH)]
    pub roof_pitch: Option<Milli>,
    /// The compass bearing that rain runs off toward. A roof with gables then has one ridge, at right angles to it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[field(like = AutoRoof::DIRECTION)]
    pub roof_direction: Option<Milli>,
    /// How far the walls rise above a flat roof, in place of 0.5 m.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[field(like = Roof::PARAPET)]
    pub parapet: Option<Milli>,
    /// In place of the style's.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[field(material)]
    pub roof_material: Option<Material>,
    /// In place of the style's, on every storey.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[field(material)]
    pub wall_material: Option<Material>,
}

impl Overrides {
    /// Takes away what has been left as it was, and does not go with what has changed.
    fn drop_outdated(&mut self, before: &Self) {
        let has_new_pitch = self.roof_pitch.is_some() && self.roof_pitch != before.roof_pitch;
        if has_new_pitch && self.roof_height == before.roof_height {
            self.roof_height = None;
        }
        let was_flat =
            (before.roof_shape, before.roof_material) == (Some(RoofShape::Flat), Some(Pattern::MEMBRANE.plain()));
        if was_flat && self.roof_shape != before.roof_shape && self.roof_material == before.roof_material {
            self.roof_material = None;
        }
    }
}

/// A whole building, with its walls, doors, windows and roof.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify, Declared, Patchable)]
#[serde(rename_all = "camelCase")]
#[stands_on(Storey)]
pub struct Building {
    /// One outline per storey, from the ground up. There are from 1 to 29.
    pub storeys: Vec<BuildingStorey>,
    /// The height of its ground floor.
    #[field(like = BASE, default = 0.0)]
    pub base: Milli,
    /// Lifts its lowest floor this far above `base`, and leaves the space below open.
    #[serde(skip_serializing_if = "is_usual")]
    #[tsify(optional)]
    #[field(length, label = "Raised by", range = [0.0, 1000.0], step = 0.1, default = 0.0)]
    pub elevation: Milli,
    /// It has posts in place of walls, as a canopy does.
    #[serde(skip_serializing_if = "is_usual")]
    #[tsify(optional)]
    #[field(like = AutoRoof::OPEN, default = false)]
    pub open: bool,
    /// From one floor to the next. A storey under 2 m has no doors or windows.
    #[field(length, range = [0.1, 20.0], step = 0.1, usual = "The lot's")]
    pub storey_height: Milli,
    /// The name of a style. With null, `parts` says what it is made of.
    #[tsify(type = "string | null")]
    #[field(control = crate::lot::Control::Style, default = "cottage")]
    pub style: Option<String>,
    /// Its own parts, while it has no style.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub parts: Option<Parts>,
    /// Sides are divided into equal bays near this width.
    #[field(length, label = "Bay width", range = [0.5, 50.0], step = 0.1, default = 2.5)]
    pub segment: Milli,
    /// A roof or walls that it keeps in place of its style's.
    #[field(default = Overrides::default())]
    pub overrides: Overrides,
    /// Marks a roof whose shape, pitch or direction the source data did not give.
    #[field(flag, default = false)]
    pub roof_assumed: bool,
}

impl BuildingStorey {
    /// The ends of its sides. A spline is divided into pieces about a segment long.
    pub fn outline(&self, segment: Milli) -> Result<Vec<Ring>> {
        if !self.smooth {
            return rings_of(&self.rings);
        }
        let curves = self.rings.iter().map(|points| {
            let mut corners: Ring = points.iter().map(|point| point.get()).collect();
            corners.dedup();
            if corners.first() == corners.last() {
                corners.pop();
            }
            Point::list(&ring::spline(&corners, segment.get()))
        });
        rings_of(&curves.collect::<Vec<_>>())
    }

    /// Its points as they are given, without a last one that only repeats the first.
    pub fn open_rings(&self) -> Vec<Vec<Point>> {
        let open = |ring: &Vec<Point>| ring.strip_suffix(&ring[..ring.len().min(1)]).unwrap_or(ring).to_vec();
        self.rings.iter().map(open).collect()
    }

    /// Its sides, ring by ring. Those of a spline are arcs, unless that would make them cross.
    pub fn sides(&self, segment: Milli) -> Vec<Vec<Curve>> {
        let rings = self.outline(segment).unwrap_or_default();
        if self.smooth {
            let arcs: Vec<Vec<Curve>> = rings.iter().map(|ring| arcs_through(ring)).collect();
            let facets: Vec<Vec<Point>> = arcs.iter().map(|sides| Point::list(&Curve::corners_round(sides))).collect();
            if rings_of(&facets).is_ok() {
                return arcs;
            }
        }
        rings.iter().map(|ring| ring::edges(ring).map(Curve::from).collect()).collect()
    }
}

/// An arc from each corner to the next, which turns by its share of the turns at both its ends.
fn arcs_through(corners: &[V2]) -> Vec<Curve> {
    /// A wall cannot go round a tighter bend.
    const LEAST_RADIUS: f64 = 0.3;
    let count = corners.len();
    let arc = |(index, chord): (usize, crate::geometry::Segment)| {
        let [before, after] = [count - 1, 2].map(|step| corners[(index + step) % count]);
        // The circle through each neighbour has a share that is as long as the chord.
        let turn_by = |neighbour: V2| {
            2.0 * libm::asin((neighbour - chord.b).normalize().perp_dot((neighbour - chord.a).normalize()))
        };
        let bowed = Curve::turning(chord, -turn_by(before).midpoint(turn_by(after)));
        let bowed = Curve { bulge: Milli::new(bowed.bulge).get(), ..bowed };
        if bowed.circle().is_some_and(|circle| circle.radius >= LEAST_RADIUS) { bowed } else { chord.into() }
    };
    ring::edges(corners).enumerate().map(arc).collect()
}

impl Building {
    /// The corners of every storey as it is built.
    pub fn corners(&self) -> Vec<V2> {
        let mut corners = Vec::new();
        for storey in &self.storeys {
            if storey.smooth {
                corners.extend(storey.outline(self.segment).unwrap_or_default().concat());
            } else {
                corners.extend(storey.rings.iter().flatten().map(|point| point.get()));
            }
        }
        corners
    }

    /// What it is made of: its style's parts, or else its own.
    pub fn parts<'a>(&'a self, lot: &'a Lot) -> &'a Parts {
        let styled = self.style.as_ref().and_then(|name| lot.style(name).ok()).map(|style| &style.parts);
        styled.or(self.parts.as_ref()).unwrap_or(&Style::built_in()[0].parts)
    }

    /// Its own, or else that of its parts.
    pub fn roof_shape(&self, lot: &Lot) -> RoofShape {
        self.overrides.roof_shape.unwrap_or(self.parts(lot).roof.shape)
    }

    /// The outline that the roof is on.
    pub fn top_storey(&self) -> &BuildingStorey {
        &self.storeys[self.storeys.len() - 1]
    }

    /// Whether it stands clear of the ground.
    pub fn is_raised(&self) -> bool {
        self.elevation > Milli::ZERO
    }

    /// The level of its lowest storey. Only level 1 has foundations, so a raised building starts higher.
    pub fn first_level(&self, lot: &Lot) -> u8 {
        if !self.is_raised() {
            return 1;
        }
        let passed = (self.elevation.get() / lot.settings().storey_height.get()).round();
        let highest = usize::from(MAX_LEVEL).saturating_sub(self.storeys.len());
        (passed as usize + 1).min(highest).max(2) as u8
    }

    /// The height of the floor of the storey with this index. One past the last gives the top of the walls.
    pub fn floor(&self, index: usize) -> Milli {
        self.base + self.elevation + Milli(self.storey_height.0 * index as i32)
    }

    /// The storey with this index from the ground. Its base makes up for a storey height that is not the lot's.
    pub fn storey(&self, index: usize, lot: &Lot) -> Storey {
        let level = self.first_level(lot) + index as u8;
        Storey { level, base: self.floor(index) - lot.settings().rise_to(level) }
    }

    /// Its parts as they show, with what its overrides put in their place.
    fn look(&self, lot: &Lot) -> Parts {
        let mut parts = self.parts(lot).clone();
        let overrides = &self.overrides;
        parts.roof.shape = self.roof_shape(lot);
        parts.roof.pitch = overrides.roof_pitch.unwrap_or(parts.roof.pitch);
        parts.roof.material = overrides.roof_material.unwrap_or(parts.roof.material);
        for storey in &mut parts.storeys {
            storey.wall = overrides.wall_material.unwrap_or(storey.wall);
        }
        parts
    }

    /// Its overrides, without those that would hide what new parts change.
    fn overrides_beside(&self, after: &Parts, lot: &Lot) -> Overrides {
        let (before, overrides) = (self.parts(lot), &self.overrides);
        let keeps_shape = after.roof.shape == self.parts.as_ref().map_or(self.roof_shape(lot), |own| own.roof.shape);
        let keeps_pitch = before.roof.pitch == after.roof.pitch;
        let keeps_walls = before.storeys.iter().zip(&after.storeys).all(|(was, now)| was.wall == now.wall);
        Overrides {
            roof_shape: overrides.roof_shape.filter(|_| keeps_shape),
            roof_height: overrides.roof_height.filter(|_| keeps_pitch),
            roof_pitch: overrides.roof_pitch.filter(|_| keeps_pitch),
            roof_material: overrides.roof_material.filter(|_| before.roof.material == after.roof.material),
            wall_material: overrides.wall_material.filter(|_| keeps_walls),
            ..*overrides
        }
    }
}

impl Placeable for Building {
    const OCCUPANCY: Occupancy = Occupancy::Free;

    fn complete(given: &mut BuildingPatch, current: Option<&Self>, lot: &Lot) -> Result<()> {
        if let Some(Some(name)) = &given.style {
            lot.style(name)?;
        }
        if given.parts.is_some() {
            given.style.get_or_insert(None);
        }
        if let (Some(Some(parts)), Some(current)) = (&given.parts, current)
            && given.overrides.as_ref().is_none_or(|given| *given == current.overrides)
        {
            given.overrides = Some(current.overrides_beside(parts, lot));
        }
        if let Some((given, current)) = given.overrides.as_mut().zip(current) {
            given.drop_outdated(&current.overrides);
        }
        // Leaving a style keeps its look, as the parts to change.
        if given.style == Some(None) {
            let look = || match current {
                Some(building) => building.parts.clone().unwrap_or_else(|| building.look(lot)),
                None => Style::built_in()[0].parts.clone(),
            };
            given.parts.get_or_insert_with(|| Some(look()));
        }
        if current.is_none() {
            given.storey_height.get_or_insert(lot.settings().storey_height);
        }
        Ok(())
    }

    fn settle(&mut self, lot: &Lot) -> Result<()> {
        self.overrides.check_ranges().map_err(|error| error.at("overrides"))?;
        self.overrides.roof_direction = self.overrides.roof_direction.map(Milli::as_bearing);
        let most = MAX_STOREYS - usize::from(self.is_raised());
        if !(1..=most).contains(&self.storeys.len()) {
            let reason = phrase!("must have from 1 to {most} entries, which leaves a level for the roof", most);
            return Err(Error::invalid("storeys", reason));
        }
        for (index, storey) in self.storeys.iter().enumerate() {
            storey.outline(self.segment).map_err(|error| error.at(&format!("storeys[{index}].rings")))?;
        }
        if let Some(name) = &self.style {
            lot.style(name)?;
            self.parts = None;
        }
        self.parts.as_ref().map_or(Ok(()), Parts::check).map_err(|error| error.at("parts"))
    }

    fn standing(&self) -> Standing {
        Standing::Storey(Storey { level: 1, base: self.base })
    }

    fn check_place(&self, lot: &Lot) -> Result<()> {
        lot.settings().check_inside("storeys", self.corners())
    }

    fn pose(&mut self) -> Pose<'_> {
        let points = self.storeys.iter_mut().flat_map(|storey| storey.rings.iter_mut().flatten());
        let yaw = self.overrides.roof_direction.as_mut();
        Pose { points: points.collect(), yaw, base: Some(&mut self.base), ..Pose::default() }
    }

    fn snap(&mut self, given: &BuildingPatch, step: f64) {
        if given.storeys.is_some() {
            self.pose().snap(step);
        }
    }

    /// Its walls are painted as walls are.
    fn paint(&mut self, material: Material) {
        self.overrides.roof_material = Some(material);
    }

    fn dress(&mut self, look: &Look) {
        self.style = Some(look.style.to_owned());
    }

    fn is_loose(&self) -> bool {
        false
    }

    fn references(&mut self) -> Vec<Reference<'_>> {
        self.style.iter_mut().map(|name| Reference { name, key: Key::Style }).collect()
    }
}
