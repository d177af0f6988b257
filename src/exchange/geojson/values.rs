//! The values of tags, as people write them. Each comes trimmed and in small letters.

use crate::lot::{Colour, Material, RoofShape, json};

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

/// Our material for one of the map's names for what a roof is covered with.
pub fn roof_material(text: &str) -> Option<Material> {
    let ours = match first_of(text).as_str() {
        "roof_tiles" | "roof_tile" | "tile" | "tiles" | "clay" | "ceramic" | "brick" => "clay-tile",
        "slate" => "slate",
        "stone" | "eternit" | "asbestos" | "fibre_cement" => "slate #8a8c8a",
        "solar_panels" => "slate #27344f",
        "metal" | "metal_sheet" | "steel" | "tin" | "zinc" | "lead" | "aluminium" | "corrugated_iron" => "metal #8d9499",
        "copper" => "metal #6fa58f",
        "gold" => "metal #d4af37",
        "plastic" => "metal #c9ccc8",
        "thatch" | "reed" | "palm_leaves" => "thatch",
        "wood" | "wood_shingles" | "bamboo" => "shake",
        "shingle" | "shingles" | "asphalt_shingle" | "asphalt" => "shingle",
        "tar_paper" | "bitumen" | "rubber" | "roofing_felt" => "membrane #55565a",
        "glass" | "acrylic_glass" => "glass-roof",
        "grass" | "plants" => "green-roof",
        "concrete" => "concrete",
        "gravel" => "gravel",
        _ => return None,
    };
    ours.parse().ok()
}

/// The same for what walls are faced with.
pub fn wall_material(text: &str) -> Option<Material> {
    let ours = match first_of(text).as_str() {
        "brick" | "bricks" | "masonry" => "brick",
        "stone" | "granite" | "flint" | "slate" => "stone",
        "sandstone" => "stone #c9ae83",
        "limestone" | "marble" => "stone #ddd7c8",
        "concrete" | "reinforced_concrete" | "cement_block" | "cement" => "concrete",
        "plaster" | "stucco" | "render" | "timber_framing" => "plaster",
        "clay" | "mud" | "adobe" | "rammed_earth" => "plaster #b98f66",
        "wood" | "timber" => "siding #a07a52",
        "log" | "logs" => "log",
        "plastic" | "vinyl" => "siding",
        "metal" | "metal_plates" | "steel" | "tin" | "aluminium" => "metal #a9aeb2",
        "copper" => "metal #6fa58f",
        "glass" | "mirror" => "steel #7fa3b8",
        "tiles" => "tile",
        _ => return None,
    };
    ours.parse().ok()
}

/// Of a list such as "brick; plaster".
fn first_of(text: &str) -> String {
    text.split(';').next().unwrap_or_default().trim().replace([' ', '-'], "_")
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
