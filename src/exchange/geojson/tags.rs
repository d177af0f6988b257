//! OpenStreetMap's building tags, as people write them.

use super::features::text_of;

use crate::lot::json::{self, Value};
use crate::lot::{
    Building, BuildingPatch, Colour, Given, LabelsPatch, MAX_STOREYS, Material, Milli, Overrides, Pattern, Phrase,
    RoofShape, phrase,
};

const USUAL_STOREY: f64 = 3.0;
/// No more of a name or an id than this is kept.
const LONGEST_TEXT: usize = 200;

/// The number of storeys and the building's other fields. `note` gets a line for each value that is not used as given.
pub fn describe(tags: &Value, source_id: Option<&str>, note: &mut dyn FnMut(Phrase)) -> (usize, Given<BuildingPatch>) {
    fn read<T>(
        tags: &Value,
        key: &str,
        expected: &'static str,
        note: &mut dyn FnMut(Phrase),
        parse: impl Fn(&str) -> Option<T>,
    ) -> Option<T> {
        let value = Some(&tags[key]).filter(|value| !value.is_null() && *value != "")?;
        let parsed = text_of(value).and_then(|text| parse(&text.trim().to_ascii_lowercase()));
        if parsed.is_none() {
            note(phrase!(
                "{key} {value} is not {expected}, and was ignored",
                key,
                value = json::write(value).chars().take(60).collect::<String>(),
                expected = Phrase::from(expected)
            ));
        }
        parsed
    }
    let levels = read(tags, "building:levels", "a number of storeys", note, |text| {
        number(text).filter(|levels| (0.0..1000.0).contains(levels))
    });
    let height = read(tags, "height", "a height", note, |text| length(text).filter(|height| *height > 0.0));
    let roof_height = read(tags, "roof:height", "a height", note, length);
    let shape = read(tags, "roof:shape", "a roof shape", note, roof_shape);
    let roof_colour = read(tags, "roof:colour", "a colour", note, colour);
    let wall_colour = read(tags, "building:colour", "a colour", note, colour);

    let is_flat = shape.map_or(roof_height == Some(0.0), |shape| shape.0 == RoofShape::Flat);
    // `height` is to the top of the roof, so a roof of unknown height takes a share of it.
    let share = |height: f64| (height - levels.map_or(0.0, |levels| levels * 2.6)).clamp(0.5, 3.5).min(height * 0.3);
    let rise = roof_height.filter(|rise| *rise > 0.0).or(height.map(share)).filter(|_| !is_flat);
    let walls = height.map(|height| height - rise.unwrap_or(0.0));
    let (wanted, most) =
        (levels.or(walls.map(|walls| walls / USUAL_STOREY)).unwrap_or(1.0).round().max(1.0), MAX_STOREYS as f64);
    if levels.is_some_and(|levels| levels > most) {
        note(phrase!("building:levels {wanted} is more than a lot holds, so {most} were built", wanted, most));
    }
    let count = wanted.min(most);
    let overrides = Overrides {
        roof_shape: Some(if is_flat { RoofShape::Flat } else { shape.map_or(RoofShape::Hip, |shape| shape.0) }),
        roof_height: rise.map(|rise| Overrides::ROOF_HEIGHT.clamp(Milli::new(rise))),
        roof_material: roof_colour
            .map(|tint| Material {
                pattern: if is_flat { Pattern::MEMBRANE } else { Pattern::SHINGLE },
                tint: Some(tint),
            })
            .or(is_flat.then_some(Pattern::MEMBRANE.plain())),
        wall_material: wall_colour.map(|tint| Material { pattern: Pattern::PLASTER, tint: Some(tint) }),
    };
    let storey_height = Milli::new(walls.map_or(USUAL_STOREY, |walls| walls / count));
    let fields = BuildingPatch {
        style: Some(Some(if count > 2.0 { "townhouse" } else { "mediterranean" }.into())),
        segment: Some(Milli(3000)),
        storey_height: Some(Building::STOREY_HEIGHT.clamp(storey_height)),
        overrides: Some(overrides),
        roof_assumed: Some(!shape.map_or(is_flat, |(_, is_exact)| is_exact)),
        ..BuildingPatch::default()
    };
    let shortened = |text: &str| text.chars().take(LONGEST_TEXT).collect::<String>();
    let labels = LabelsPatch {
        locked: None,
        group: None,
        name: Some(tags["name"].as_str().map(shortened)),
        meta: source_id.map(|id| [("sourceId".into(), shortened(id))].into()),
    };
    (count as usize, Given { labels, ..Given::only(fields) })
}

/// With a point or a comma before its decimals.
fn number(text: &str) -> Option<f64> {
    text.trim().replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite())
}

/// Metres, unless a unit says otherwise: "14", "14 m", "7,5", "30'", "11'4\"", "30 ft".
fn length(text: &str) -> Option<f64> {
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

/// The nearest shape that can be built, and whether that is the shape itself.
fn roof_shape(text: &str) -> Option<(RoofShape, bool)> {
    Some(match text.replace(['_', ' '], "-").as_str() {
        "flat" => (RoofShape::Flat, true),
        "gabled" | "gable" | "pitched" => (RoofShape::Gable, true),
        "hipped" | "hip" | "pyramidal" => (RoofShape::Hip, true),
        "skillion" | "shed" | "lean-to" => (RoofShape::Shed, true),
        "gambrel" | "saltbox" | "double-saltbox" | "round" | "sawtooth" | "butterfly" | "crosspitched" => {
            (RoofShape::Gable, false)
        }
        "half-hipped" | "side-hipped" | "hipped-and-gabled" | "mansard" | "quadruple-saltbox" | "dome" | "onion"
        | "cone" | "many" => (RoofShape::Hip, false),
        _ => return None,
    })
}

/// A CSS name, hexadecimal digits with or without "#", or "rgb(200, 80, 60)".
fn colour(text: &str) -> Option<Colour> {
    if let Some(channels) = text.strip_prefix("rgb(").and_then(|rest| rest.strip_suffix(')')) {
        return json::parse(&format!("[{channels}]")).and_then(|list| json::read(&list)).ok();
    }
    let word = text.replace(['_', ' ', '-', '#'], "");
    let named = csscolorparser::NAMED_COLORS.entries().find(|(name, _)| name.as_str() == word);
    named.map(|(_, &colour)| colour).or_else(|| Material::hex_colour(&word))
}
