//! The values of tags, as people write them. Each comes trimmed and in small letters.

use crate::lot::{Colour, Material, RoofShape, json};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::sync::LazyLock;

/// With a point or a comma before its decimals.
pub fn number(text: &str) -> Option<f64> {
    text.trim().replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite())
}

pub fn levels(text: &str) -> Option<f64> {
    number(text).filter(|levels| (0.0..1000.0).contains(levels))
}

/// Metres, unless a unit says otherwise: "14", "14 m", "7,5", "30'", "11'4\"", "30 ft".
pub fn length(text: &str) -> Option<f64> {
    let text = text.replace(['′', '’'], "'").replace(['″', '”'], "\"").replace("feet", "'").replace("ft", "'");
    let metres = match text.split_once('\'') {
        Some((feet, inches)) => {
            let inches = inches.trim_end_matches(['"', '\'']).trim_end_matches("in").trim();
            (number(feet)? * 12.0 + if inches.is_empty() { 0.0 } else { number(inches)? }) * 0.0254
        }
        None => {
            let (digits, unit) =
                text.split_at(text.find(|letter: char| letter.is_ascii_alphabetic()).unwrap_or(text.len()));
            number(digits)?
                * [("", 1.0), ("m", 1.0), ("meter", 1.0), ("metre", 1.0), ("cm", 0.01)]
                    .into_iter()
                    .find(|known| known.0 == unit.trim_end_matches(['s', '.']))?
                    .1
        }
    };
    (0.0..=1000.0).contains(&metres).then_some(metres)
}

/// With or without "°".
pub fn degrees(text: &str) -> Option<f64> {
    number(text.trim_end_matches("deg").trim_end_matches('°'))
}

/// A compass bearing.
#[derive(Clone, Copy)]
pub struct Direction {
    pub bearing: f64,
    /// How many degrees it may be out. "N" stands for a whole quarter of the compass.
    pub slack: f64,
}

/// Degrees, or a point of the compass such as "NNE" or "south".
pub fn direction(text: &str) -> Option<Direction> {
    const POINTS: [&str; 16] =
        ["n", "nne", "ne", "ene", "e", "ese", "se", "sse", "s", "ssw", "sw", "wsw", "w", "wnw", "nw", "nnw"];
    if let Some(bearing) = degrees(text).filter(|bearing| bearing.abs() <= 360.0) {
        return Some(Direction { bearing, slack: 0.0 });
    }
    let words = ["north", "east", "south", "west"].iter();
    let letters = words.fold(text.replace(['-', '_', ' '], ""), |text, word| text.replace(word, &word[..1]));
    let index = POINTS.iter().position(|point| *point == letters)?;
    Some(Direction { bearing: 22.5 * index as f64, slack: [45.0, 22.5, 11.25][letters.len() - 1] })
}

/// The nearest shape that can be built, and whether that is the shape itself.
pub fn roof_shape(text: &str) -> Option<(RoofShape, bool)> {
    Some(match text.replace(['_', ' '], "-").as_str() {
        "flat" => (RoofShape::Flat, true),
        "gabled" | "gable" | "pitched" => (RoofShape::Gable, true),
        "hipped" | "hip" => (RoofShape::Hip, true),
        "skillion" | "shed" | "lean-to" | "monopitch" => (RoofShape::Shed, true),
        "gambrel" => (RoofShape::Gambrel, true),
        "mansard" => (RoofShape::Mansard, true),
        "half-hipped" | "half-hip" => (RoofShape::HalfHip, true),
        "pyramidal" | "pyramid" => (RoofShape::Pyramid, true),
        "cone" | "conical" => (RoofShape::Conical, true),
        "dome" => (RoofShape::Dome, true),
        "onion" => (RoofShape::Onion, true),
        "round" | "barrel" => (RoofShape::Barrel, true),
        "saltbox" | "sawtooth" | "butterfly" | "crosspitched" | "gabled-height-moved" => (RoofShape::Gable, false),
        "double-saltbox" | "bellcast-gable" => (RoofShape::Gambrel, false),
        "quadruple-saltbox" => (RoofShape::Mansard, false),
        "side-half-hipped" => (RoofShape::HalfHip, false),
        "spherical" | "half-dome" => (RoofShape::Dome, false),
        "side-hipped" | "hipped-and-gabled" | "many" => (RoofShape::Hip, false),
        _ => return None,
    })
}

/// For each of our materials, the map's names for it.
#[derive(Deserialize)]
struct MaterialNames {
    roofs: BTreeMap<Material, Vec<String>>,
    walls: BTreeMap<Material, Vec<String>>,
}

static MATERIALS: LazyLock<MaterialNames> =
    LazyLock::new(|| serde_json::from_str(include_str!("materials.json")).expect("materials.json is valid"));

pub fn roof_material(text: &str) -> Option<Material> {
    material_in(&MATERIALS.roofs, text)
}

pub fn wall_material(text: &str) -> Option<Material> {
    material_in(&MATERIALS.walls, text)
}

/// Of a list such as "brick; plaster", the first counts.
fn material_in(known: &BTreeMap<Material, Vec<String>>, text: &str) -> Option<Material> {
    let name = text.split(';').next()?.trim().replace([' ', '-'], "_");
    known.iter().find(|(_, names)| names.contains(&name)).map(|(&material, _)| material)
}

/// A CSS name, hexadecimal digits with or without "#", or "rgb(200, 80, 60)".
pub fn colour(text: &str) -> Option<Colour> {
    if let Some(channels) = text.strip_prefix("rgb(").and_then(|rest| rest.strip_suffix(')')) {
        return json::parse(&format!("[{channels}]")).and_then(|list| json::read(&list)).ok();
    }
    let word = text.replace(['_', ' ', '-', '#'], "");
    let named = csscolorparser::NAMED_COLORS.entries().find(|(name, _)| name.as_str() == word);
    named.map(|(_, &colour)| colour).or_else(|| Material::hex_colour(&word))
}
