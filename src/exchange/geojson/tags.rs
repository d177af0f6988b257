//! A feature's properties under OpenStreetMap's names, whichever tool wrote them.

use crate::lot::json::{self, Value};
use crate::lot::{Phrase, phrase};
use std::collections::BTreeMap;

/// Other names for a tag, once they are in small letters and have "_" for ":".
const ALIASES: [(&str, &str); 15] = [
    ("num_floors", "building_levels"),
    ("levels", "building_levels"),
    ("num_floors_underground", "building_levels_underground"),
    ("min_floor", "building_min_level"),
    ("building_height", "height"),
    ("building_min_height", "min_height"),
    ("roof_color", "roof_colour"),
    ("roof_slope_direction", "roof_direction"),
    ("building_color", "building_colour"),
    ("facade_color", "building_colour"),
    ("building_facade_colour", "building_colour"),
    ("facade_material", "building_material"),
    ("building_facade_material", "building_material"),
    ("building_roof_shape", "roof_shape"),
    ("names_primary", "name"),
];
/// The properties that hold more tags.
const BUNDLES: [&str; 3] = ["tags", "other_tags", "all_tags"];

pub fn text_of(value: &Value) -> Option<String> {
    value.as_str().map(str::to_owned).or(value.is_number().then(|| json::write(value)))
}

struct Tag {
    /// As the file spells it.
    key: String,
    value: Value,
}

/// Keys are in small letters with "_" for ":", as GDAL writes them: "roof_shape". Empty values are left out.
#[derive(Default)]
pub struct Tags(BTreeMap<String, Tag>);

impl Tags {
    pub fn read(properties: &Value) -> Self {
        let mut tags = Self::default();
        for bundle in BUNDLES.map(|key| unpacked(&properties[key])) {
            tags.add_all(&bundle);
        }
        tags.add_all(properties);
        tags.add("names.primary", &unpacked(&properties["names"])["primary"]);
        for (alias, name) in ALIASES {
            if let Some(tag) = tags.0.remove(alias) {
                tags.0.entry(name.to_owned()).or_insert(tag);
            }
        }
        tags
    }

    fn add_all(&mut self, properties: &Value) {
        properties.as_object().into_iter().flatten().for_each(|(key, value)| self.add(key, value));
    }

    /// Unless it has that tag already.
    pub fn add(&mut self, key: &str, value: &Value) {
        if !value.is_null() && *value != "" && !BUNDLES.contains(&key) {
            let plain = key.to_ascii_lowercase().replace([':', '.'], "_");
            self.0.entry(plain).or_insert_with(|| Tag { key: key.to_owned(), value: value.clone() });
        }
    }

    pub fn has(&self, key: &str) -> bool {
        self.0.contains_key(key)
    }

    /// As it was written.
    pub fn text(&self, key: &str) -> Option<String> {
        text_of(&self.0.get(key)?.value)
    }

    /// In small letters, with "yes" and "no" for true and false. Empty if there is no such tag.
    pub fn word(&self, key: &str) -> String {
        match self.0.get(key).and_then(|tag| tag.value.as_bool()) {
            Some(flag) => if flag { "yes" } else { "no" }.to_owned(),
            None => self.text(key).unwrap_or_default().trim().to_ascii_lowercase(),
        }
    }

    /// The same for two features that say the same.
    pub fn summary(&self) -> String {
        let said = self.0.iter().filter(|(key, _)| !key.ends_with("id") && !key.starts_with('@'));
        json::write(&said.map(|(key, tag)| (key, &tag.value)).collect::<Vec<_>>())
    }

    /// Whether a tag is there, and does not say no.
    pub fn affirms(&self, key: &str) -> bool {
        !["", "no", "false", "0"].contains(&self.word(key).as_str())
    }

    /// A value that is understood. One that is not gets a line in `notes`.
    pub fn parse<T>(
        &self,
        key: &str,
        expected: Phrase,
        notes: &mut Vec<Phrase>,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Option<T> {
        let (tag, word) = (self.0.get(key)?, self.word(key));
        // Microsoft's footprints write this for a height that is not known.
        if word == "-1" {
            return None;
        }
        let parsed = parse(&word);
        if parsed.is_none() {
            let key = tag.key.as_str();
            let value = json::write(&tag.value).chars().take(60).collect::<String>();
            notes.push(phrase!("{key} {value} is not {expected}, and was ignored", key, value, expected));
        }
        parsed
    }

    /// Whether it says that it is a whole building, in OpenStreetMap's way or in Overture's.
    pub fn names_whole_building(&self) -> bool {
        let is_gone = ["demolished", "destroyed", "razed", "proposed"].contains(&self.word("building").as_str());
        let is_overtures =
            self.has("has_parts") || self.word("type") == "building" || self.word("theme") == "buildings";
        (self.affirms("building") && !is_gone) || (is_overtures && !self.has("building") && !self.names_part())
    }

    pub fn names_part(&self) -> bool {
        let is_overtures = self.word("type") == "building_part" || (self.has("building_id") && self.has("sources"));
        self.affirms("building_part") || is_overtures
    }

    pub fn names_building(&self) -> bool {
        self.names_whole_building() || self.names_part()
    }

    pub fn is_underground(&self) -> bool {
        let location = self.word("location");
        let has_no_levels = ["", "0"].contains(&self.word("building_levels").as_str());
        let shows_nothing = has_no_levels && !self.affirms("height");
        let is_low_layer = self.word("layer").starts_with('-') && location.is_empty() && !self.affirms("height");
        let has_only_cellars = self.word("building_levels") == "0" && self.affirms("building_levels_underground");
        location == "underground"
            || self.affirms("is_underground")
            || (is_low_layer && self.names_building())
            || (self.affirms("tunnel") && self.word("tunnel") != "building_passage" && !self.names_building())
            || (shows_nothing && (has_only_cellars || self.word("parking") == "underground"))
    }
}

/// An object, or text that holds one as JSON or in PostgreSQL's `"key"=>"value"` form.
fn unpacked(bundle: &Value) -> Value {
    let Some(text) = bundle.as_str() else { return bundle.clone() };
    if text.trim_start().starts_with('{') {
        return json::parse(text).unwrap_or_default();
    }
    let mut letters = text.chars();
    let mut words = Vec::new();
    while letters.any(|letter| letter == '"') {
        let mut word = String::new();
        while let Some(letter) = letters.next().filter(|&letter| letter != '"') {
            word.extend(if letter == '\\' { letters.next() } else { Some(letter) });
        }
        words.push(word);
    }
    words.chunks_exact(2).map(|pair| (pair[0].clone(), pair[1].clone())).collect()
}
