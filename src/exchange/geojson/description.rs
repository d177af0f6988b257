//! What OpenStreetMap's Simple 3D Buildings tags say about a building or a part of one.

use super::tags::Tags;
use super::values::{self, Direction};
use crate::lot::{Colour, Material, Phrase, RoofShape, phrase};

/// The height of a storey that the map gives no height for.
pub const USUAL_STOREY: f64 = 3.0;

/// Heights and levels all count from the ground, also for a part that starts above it.
#[derive(Clone, Default)]
pub struct Description {
    pub name: Option<String>,
    pub is_part: bool,
    /// A roof with no walls.
    pub is_canopy: bool,
    /// Of a sort that seldom has a pitched roof, such as a warehouse.
    pub is_utility: bool,
    /// To the very top.
    pub height: Option<f64>,
    pub min_height: Option<f64>,
    /// Without those in the roof.
    pub levels: Option<f64>,
    pub min_level: Option<f64>,
    pub roof: RoofDescription,
    pub walls: Finish,
}

#[derive(Clone, Default)]
pub struct RoofDescription {
    pub shape: Option<RoofShape>,
    /// Whether the map asks for that very shape.
    pub is_exact: bool,
    pub height: Option<f64>,
    pub angle: Option<f64>,
    pub levels: Option<f64>,
    /// The way that rain runs off.
    pub direction: Option<Direction>,
    /// Whether the ridge runs the short way.
    pub is_across: Option<bool>,
    pub finish: Finish,
}

#[derive(Clone, Copy, Default)]
pub struct Finish {
    pub material: Option<Material>,
    pub colour: Option<Colour>,
}

impl Finish {
    /// None if the map says nothing.
    pub fn or_usual(self, usual: Material) -> Option<Material> {
        let material = self.material.or(self.colour.map(|_| usual))?;
        Some(Material { tint: self.colour.or(material.tint), ..material })
    }

    fn or(self, other: Self) -> Self {
        Self { material: self.material.or(other.material), colour: self.colour.or(other.colour) }
    }
}

impl Description {
    /// `notes` gets a line for each value that is not used as given.
    pub fn read(tags: &Tags, notes: &mut Vec<Phrase>) -> Self {
        const UTILITIES: [&str; 8] =
            ["industrial", "warehouse", "retail", "supermarket", "parking", "garages", "service", "kiosk"];
        let sorts = ["building", "building_part", "class"].map(|key| tags.word(key));
        let above_zero = |text: &str| values::length(text).filter(|height| *height > 0.0);
        Self {
            name: tags.text("name"),
            is_part: !tags.names_whole_building() && tags.names_part(),
            is_canopy: sorts.iter().any(|sort| ["roof", "carport", "canopy"].contains(&sort.as_str())),
            is_utility: sorts.iter().any(|sort| UTILITIES.contains(&sort.as_str())),
            levels: tags.parse("building_levels", phrase!("a number of storeys"), notes, values::levels),
            min_level: tags.parse("building_min_level", phrase!("a number of storeys"), notes, values::levels),
            height: tags.parse("height", phrase!("a height"), notes, above_zero),
            min_height: tags.parse("min_height", phrase!("a height"), notes, values::length),
            roof: RoofDescription::read(tags, notes),
            walls: Finish {
                material: tags.parse("building_material", phrase!("a known material"), notes, values::wall_material),
                colour: tags.parse("building_colour", phrase!("a colour"), notes, values::colour),
            },
        }
    }

    /// About how high it reaches, if the map says.
    pub fn top(&self) -> Option<f64> {
        self.height.or(self.levels.map(|levels| levels * USUAL_STOREY))
    }

    /// Whether it has a floor on the ground.
    pub fn is_on_ground(&self) -> bool {
        !self.is_canopy && self.min_height.or(self.min_level).is_none_or(|bottom| bottom == 0.0)
    }

    /// A part takes what it does not say from its building.
    pub fn inherit(&mut self, whole: &Self) {
        self.name = self.name.take().or_else(|| whole.name.clone());
        self.walls = self.walls.or(whole.walls);
        self.roof.finish = self.roof.finish.or(whole.roof.finish);
        if self.top().is_none() && !self.is_canopy {
            (self.height, self.levels) = (whole.height, whole.levels);
        }
    }
}

impl RoofDescription {
    fn read(tags: &Tags, notes: &mut Vec<Phrase>) -> Self {
        let shape = tags.parse("roof_shape", phrase!("a roof shape"), notes, values::roof_shape);
        if let Some((nearest, false)) = shape {
            let (asked, built) = (tags.word("roof_shape"), <&str>::from(nearest));
            notes.push(phrase!("roof:shape {asked} was built as the nearest shape, {built}", asked, built));
        }
        let angle = |text: &str| values::degrees(text).filter(|angle| (0.0..90.0).contains(angle));
        let is_across = |text: &str| ["along", "across"].contains(&text).then_some(text == "across");
        Self {
            shape: shape.map(|(shape, _)| shape),
            is_exact: shape.is_some_and(|(_, is_exact)| is_exact),
            height: tags.parse("roof_height", phrase!("a height"), notes, values::length),
            angle: tags.parse("roof_angle", phrase!("an angle below 90°"), notes, angle),
            levels: tags.parse("roof_levels", phrase!("a number of storeys"), notes, values::levels),
            direction: tags.parse("roof_direction", phrase!("a compass direction"), notes, values::direction),
            is_across: tags.parse("roof_orientation", phrase!("\"along\" or \"across\""), notes, is_across),
            finish: Finish {
                material: tags.parse("roof_material", phrase!("a known material"), notes, values::roof_material),
                colour: tags.parse("roof_colour", phrase!("a colour"), notes, values::colour),
            },
        }
    }
}
