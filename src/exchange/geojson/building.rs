//! Turns an outline and its description into a building whose heights come out as the map says.

use super::description::{Description, USUAL_STOREY};
use super::roofs;
use crate::construct::building::{LOWEST_LIVED_IN, Roofing, roof_outline, roofing};
use crate::geometry::Ring;
use crate::lot::{
    Building, BuildingPatch, BuildingStorey, Lot, MAX_STOREYS, Milli, Overrides, Patchable, Pattern, Phrase, Point,
    Result, RoofShape, phrase,
};
use serde::Serialize;
use tsify::Tsify;

/// As thick as a floor, so that a part which stands on another meets its roof.
const KERB: Milli = Milli(200);
/// Under a roof that has no height of its own.
const CANOPY: f64 = 3.5;
const SKILLION_PITCH: Milli = Milli(12_000);
/// A height that comes out within this of the map's needs no remark.
const CLOSE_ENOUGH: f64 = 0.3;

/// What an import had to guess about a building.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Assumption {
    /// Of its roof.
    Shape,
    /// Of its roof. The map gave neither `roof:height` nor `roof:angle`.
    Pitch,
    /// Of its ridge, or of its one slope.
    Direction,
    /// Of the whole. The map gave neither `height` nor `building:levels`.
    Height,
}

/// A building on its way, with what there is to say about it.
pub struct Fitting<'a> {
    description: &'a Description,
    lot: &'a Lot,
    pub building: Building,
    pub assumed: Vec<Assumption>,
    pub notes: Vec<Phrase>,
}

impl<'a> Fitting<'a> {
    /// The rings must be clean.
    pub fn of(rings: &[Ring], description: &'a Description, lot: &'a Lot) -> Result<Self> {
        let storey = BuildingStorey { rings: rings.iter().map(|ring| Point::list(ring)).collect(), smooth: false };
        let is_tall = description.top().is_some_and(|top| top > 2.5 * USUAL_STOREY + 1.0);
        let given = BuildingPatch {
            storeys: Some(vec![storey]),
            style: Some(Some(if is_tall { "townhouse" } else { "mediterranean" }.into())),
            segment: Some(Milli(3000)),
            storey_height: Some(USUAL_STOREY.into()),
            open: Some(description.is_canopy),
            ..BuildingPatch::default()
        };
        let building = Building::merged(given, None)?;
        let mut fitting = Self { description, lot, building, assumed: Vec::new(), notes: Vec::new() };
        fitting.choose_roof();
        fitting.raise();
        let roof_height = fitting.pitch_roof()?;
        fitting.stack_storeys(roof_height);
        fitting.building.roof_assumed = fitting.assumed.iter().any(|&what| what != Assumption::Height);
        Ok(fitting)
    }

    fn assume(&mut self, what: Assumption, is_guess: bool) {
        if is_guess && !self.assumed.contains(&what) {
            self.assumed.push(what);
        }
    }

    fn shape(&self) -> RoofShape {
        self.building.roof_shape(self.lot)
    }

    fn choose_roof(&mut self) {
        let (description, rings) = (self.description, roof_outline(&self.building));
        let shape = roofs::shape(description, &rings[0]);
        let direction = roofs::direction(&description.roof, shape.value, &rings);
        let is_turned_hip = roofs::is_turned_hip(&description.roof, shape.value, &rings[0]);
        if is_turned_hip {
            self.notes.push(phrase!("its hipped roof was built with the ridge along it, not across"));
        }
        self.assume(Assumption::Shape, shape.is_guess);
        self.assume(Assumption::Direction, direction.is_guess || is_turned_hip);
        let is_flat = shape.value == RoofShape::Flat;
        let covering = if is_flat { Pattern::MEMBRANE } else { Pattern::SHINGLE }.plain();
        self.building.overrides = Overrides {
            roof_shape: Some(shape.value),
            roof_direction: direction.value.map(Milli::new),
            parapet: is_flat.then_some(KERB),
            roof_material: description.roof.finish.or_usual(covering).or(is_flat.then_some(covering)),
            wall_material: description.walls.or_usual(Pattern::PLASTER.plain()),
            ..Overrides::default()
        };
    }

    /// That of one of the map's levels.
    fn level_height(&self) -> f64 {
        let Description { height, levels, roof, .. } = self.description;
        let below_roof = height.map(|height| height - roof.height.unwrap_or(0.0));
        let roof_levels = roof.levels.filter(|_| roof.height.is_none()).unwrap_or(0.0);
        let each = below_roof.zip(*levels).map(|(height, levels)| height / (levels + roof_levels));
        each.filter(|each| (LOWEST_LIVED_IN..10.0).contains(each)).unwrap_or(USUAL_STOREY)
    }

    fn raise(&mut self) {
        let Description { height, min_height, min_level, is_canopy, is_part, .. } = *self.description;
        let Some(bottom) = min_height.or(min_level.map(|levels| levels * self.level_height())) else { return };
        if height.is_some_and(|height| height <= bottom) {
            self.notes.push(phrase!("it would start above its own top, so it was built from the ground"));
        } else if is_part || !is_canopy {
            // A canopy that is a building of its own keeps its posts.
            self.building.elevation = Building::ELEVATION.clamp(Milli::new(bottom));
        }
    }

    /// From its lowest floor to its top, if the map says.
    fn own_height(&self) -> Option<f64> {
        Some(self.description.height? - self.building.elevation.get())
    }

    /// Its storeys below the roof, if the map says.
    fn own_levels(&self) -> Option<f64> {
        let Description { levels, min_level, roof, .. } = self.description;
        let by_height = (self.building.elevation.get() / self.level_height()).round();
        let passed = if self.building.is_raised() { min_level.unwrap_or(by_height) } else { 0.0 };
        let on_flat_roof = roof.levels.filter(|_| self.shape() == RoofShape::Flat).unwrap_or(0.0);
        Some(((*levels)? + on_flat_roof - passed).max(0.0))
    }

    fn set_rise(&mut self, rise: f64) -> Result<Roofing> {
        let overrides = &mut self.building.overrides;
        overrides.roof_height = Some(Overrides::ROOF_HEIGHT.clamp(Milli::new(rise)));
        overrides.roof_pitch = None;
        roofing(&self.building, self.lot)
    }

    /// Returns the height of the roof, which leaves room for walls under it.
    fn pitch_roof(&mut self) -> Result<f64> {
        let (roof, is_flat) = (&self.description.roof, self.shape() == RoofShape::Flat);
        let rise = roof.height.filter(|rise| *rise > 0.0);
        let angle = roof.angle.filter(|angle| *angle > 0.0);
        let is_given = rise.is_some() || angle.is_some();
        self.assume(Assumption::Pitch, !is_flat && !is_given);
        let usual_pitch = (self.shape() == RoofShape::Shed).then_some(SKILLION_PITCH);
        let pitch = angle.map(|angle| Overrides::ROOF_PITCH.clamp(Milli::new(angle))).or(usual_pitch);
        self.building.overrides.roof_pitch = pitch.filter(|_| !is_flat);
        let mut built = roofing(&self.building, self.lot)?;
        let slab = built.roof.thickness.get();
        let guessed = if is_given { None } else { self.guessed_rise(built.height - slab) };
        if let Some(rise) = rise.or(guessed).filter(|_| !is_flat) {
            built = self.set_rise(rise)?;
        }
        let room = self.own_height().map_or(f64::INFINITY, |height| height - least_storey());
        if is_given && !is_flat && built.height > room + CLOSE_ENOUGH {
            self.notes.push(phrase!("its roof would be higher than all of it, and was made lower"));
            self.assume(Assumption::Pitch, true);
        }
        if built.height > room {
            built = self.lower_roof(room, slab)?;
        }
        if let Some(note) = built.note {
            self.notes.push(note.into());
            self.assume(Assumption::Shape, true);
        }
        Ok(built.height)
    }

    /// Brings its very top down to `room` above the walls.
    fn lower_roof(&mut self, room: f64, slab: f64) -> Result<Roofing> {
        if self.shape() == RoofShape::Flat {
            self.building.overrides.parapet = Some(Milli::ZERO);
            return roofing(&self.building, self.lot);
        }
        // A skillion goes on rising in its overhang.
        let excess = (self.set_rise(room - slab)?.height - room).max(0.0);
        self.set_rise(room - slab - excess)
    }

    /// None where the roof's natural rise will do.
    fn guessed_rise(&self, natural: f64) -> Option<f64> {
        /// The least that a storey under a guessed roof is left with.
        const LOW_STOREY: f64 = 2.6;
        if let Some(levels) = self.description.roof.levels.filter(|levels| *levels > 0.0) {
            return Some(levels * self.level_height());
        }
        let height = self.own_height()?;
        let is_spire =
            matches!(self.shape(), RoofShape::Pyramid | RoofShape::Conical | RoofShape::Dome | RoofShape::Onion);
        let least_walls = match (is_spire, self.building.is_raised()) {
            (true, true) => 0.0,
            (true, false) => (0.4 * height).max(LOW_STOREY),
            (false, _) => (0.7 * height).max(LOW_STOREY),
        };
        let walls = self.own_levels().map_or(least_walls, |levels| levels * LOW_STOREY);
        let most = (height - walls).max(0.1 * height);
        (natural > most).then_some(most)
    }

    fn stack_storeys(&mut self, roof_height: f64) {
        let (levels, is_canopy) = (self.own_levels(), self.description.is_canopy);
        let by_levels = levels.filter(|levels| *levels > 0.0 || self.building.is_raised());
        let known =
            self.own_height().map(|height| height - roof_height).or(by_levels.map(|count| count * USUAL_STOREY));
        self.assume(Assumption::Height, known.is_none());
        let usual = match (is_canopy, self.building.is_raised()) {
            (true, true) => 0.0,
            (true, false) => self.description.min_height.filter(|clear| *clear > 0.0).unwrap_or(CANOPY),
            (false, _) => USUAL_STOREY,
        };
        let walls = known.unwrap_or(usual);

        let highest = Building::STOREY_HEIGHT.range.map_or(walls, |[_, highest]| highest);
        let most = (MAX_STOREYS - usize::from(self.building.is_raised())) as f64;
        let wanted = if is_canopy { 1.0 } else { levels.unwrap_or(walls / USUAL_STOREY).round().max(1.0) };
        let fitting = wanted.min((walls / LOWEST_LIVED_IN).floor()).max((walls / highest).ceil());
        let count = fitting.clamp(1.0, most);
        if levels.is_some() && fitting > most {
            self.notes.push(phrase!(
                "building:levels {wanted} is more than a lot holds, so {most} were built",
                wanted,
                most
            ));
        } else if levels.is_some() && count != wanted {
            self.notes.push(phrase!(
                "building:levels {wanted} does not fit its height, so {count} were built",
                wanted,
                count
            ));
        }
        if walls > count * highest {
            self.notes.push(phrase!("it is higher than a building may be, and was made lower"));
        }
        self.building.storey_height = Building::STOREY_HEIGHT.clamp(Milli::new(walls / count));
        self.building.storeys = vec![self.building.storeys[0].clone(); count as usize];
    }
}

fn least_storey() -> f64 {
    Building::STOREY_HEIGHT.clamp(Milli::ZERO).get()
}
