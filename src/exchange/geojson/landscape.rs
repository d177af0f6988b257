//! What a feature that is no building stands for, by its tags.

use super::tags::Tags;
use super::values;
use crate::lot::{GroundCover, Material, Pattern};

const ASPHALT: Material = Pattern::CONCRETE.tinted(0x6d_6e_72);

/// Something on the ground that a lot has an entity for.
#[derive(Clone, Copy)]
pub enum Landscape {
    /// A road or a path. As a polygon it is a square or a car park.
    Way {
        width: f64,
        material: Material,
    },
    /// A lake, a river's banks, or a stream of this width along a line.
    Water {
        width: f64,
    },
    SwimmingPool,
    Cover(GroundCover),
    /// One tree, a row of them, or a wood.
    Trees {
        kinds: &'static [&'static str],
        height: Option<f64>,
    },
    Hedge,
}

pub fn sort_of(tags: &Tags) -> Option<Landscape> {
    let given_width = values::length(&tags.word("width")).filter(|width| *width > 0.0);
    let laid_with = |usual: Material| surface(&tags.word("surface")).unwrap_or(usual);
    if let Some((usual_width, usual)) = way(&tags.word("highway")) {
        let lanes = values::levels(&tags.word("lanes")).filter(|lanes| *lanes > 0.0);
        let width = given_width.or(lanes.map(|lanes| 3.25 * lanes)).unwrap_or(usual_width);
        return Some(Landscape::Way { width, material: laid_with(usual) });
    }
    let stream = |usual: f64| Landscape::Water { width: given_width.unwrap_or(usual) };
    let by_tag = |key: &str| match (key, tags.word(key).as_str()) {
        ("natural", "water") | ("landuse", "reservoir" | "basin") | ("amenity", "fountain") => Some(stream(1.0)),
        ("waterway", "riverbank" | "river" | "canal") => Some(stream(10.0)),
        ("waterway", "stream" | "ditch" | "drain") => Some(stream(1.5)),
        ("leisure", "swimming_pool") => Some(Landscape::SwimmingPool),
        ("natural", "tree" | "tree_row" | "wood") | ("landuse", "forest" | "orchard") => Some(trees(tags)),
        ("amenity", "parking") => Some(Landscape::Way { width: 2.5, material: laid_with(ASPHALT) }),
        ("barrier", "hedge") => Some(Landscape::Hedge),
        (_, value) => cover(key, value).map(Landscape::Cover),
    };
    ["natural", "waterway", "leisure", "landuse", "landcover", "amenity", "barrier"].into_iter().find_map(by_tag)
}

/// The usual width and surface of a class of highway.
fn way(class: &str) -> Option<(f64, Material)> {
    Some(match class.trim_end_matches("_link") {
        "motorway" | "trunk" | "primary" => (9.0, ASPHALT),
        "secondary" | "tertiary" => (7.0, ASPHALT),
        "residential" | "unclassified" | "living_street" | "road" | "busway" => (5.5, ASPHALT),
        "service" => (3.5, ASPHALT),
        "cycleway" => (2.0, ASPHALT),
        "pedestrian" => (5.0, Pattern::PAVING.plain()),
        "footway" | "steps" => (1.8, Pattern::PAVING.plain()),
        "track" => (3.0, Pattern::GRAVEL.plain()),
        "path" | "bridleway" => (1.2, Pattern::GRAVEL.plain()),
        _ => return None,
    })
}

fn surface(name: &str) -> Option<Material> {
    Some(match name {
        "asphalt" => ASPHALT,
        "concrete" => Pattern::CONCRETE.plain(),
        "paving_stones" => Pattern::PAVING.plain(),
        "sett" | "cobblestone" | "unhewn_cobblestone" => Pattern::STONE.tinted(0x8f_8b_85),
        "gravel" | "fine_gravel" | "compacted" | "unpaved" | "pebblestone" => Pattern::GRAVEL.plain(),
        "dirt" | "earth" | "ground" | "mud" => Pattern::EARTH.plain(),
        "sand" => Pattern::SAND.plain(),
        "wood" => Pattern::DECKING.plain(),
        _ => return None,
    })
}

fn cover(key: &str, value: &str) -> Option<GroundCover> {
    Some(match (key, value) {
        ("landuse" | "landcover", "grass" | "village_green" | "recreation_ground" | "cemetery")
        | ("leisure", "park" | "garden" | "pitch" | "common") => GroundCover::Grass,
        ("landuse", "meadow" | "flowerbed") | ("natural", "grassland" | "heath" | "scrub") => GroundCover::Meadow,
        ("natural", "sand" | "beach") | ("leisure", "playground") => GroundCover::Sand,
        ("landuse", "farmland" | "allotments" | "brownfield") => GroundCover::Earth,
        ("natural", "bare_rock" | "scree") => GroundCover::Rock,
        _ => return None,
    })
}

fn trees(tags: &Tags) -> Landscape {
    let names = format!("{} {}", tags.word("genus"), tags.word("species"));
    let kinds: &[&str] = match names.split_whitespace().next().unwrap_or_default() {
        "quercus" => &["oak"],
        "betula" => &["birch"],
        "pinus" => &["pine"],
        "picea" | "abies" => &["spruce"],
        "acer" => &["maple"],
        "salix" => &["willow"],
        "populus" => &["poplar"],
        "prunus" => &["cherry-tree"],
        "malus" => &["apple-tree"],
        _ if tags.word("landuse") == "orchard" => &["apple-tree"],
        _ if tags.word("leaf_type") == "needleleaved" => &["spruce", "pine"],
        _ if tags.word("leaf_type") == "mixed" => &["oak", "spruce", "birch", "pine"],
        _ => &["oak", "birch"],
    };
    Landscape::Trees { kinds, height: values::length(&tags.word("height")).filter(|height| *height >= 1.0) }
}
