//! Buildings from GeoJSON (RFC 7946), at true size with north up.

mod features;
mod projection;
mod tags;

use crate::commands::{Command, Document};

use crate::geometry::{Rect, V2};

use crate::lot::{
    Building, BuildingPatch, BuildingStorey, Code, Declared, Error, Given, Id, Lot, MAX_ENTITIES, MAX_TILES, Milli,
    Patchable, Phrase, Point, Result, Settings, json, phrase, text,
};
use projection::Projection;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// An import's tiles are a metre wide.
const LARGEST_LOT: f64 = MAX_TILES as f64;

/// How a GeoJSON file becomes a lot.
#[derive(Clone, Copy, Debug, Deserialize, Tsify, Declared, Patchable)]
#[serde(default, deny_unknown_fields)]
pub struct GeoJsonOptions {
    /// The land left round the buildings.
    #[field(length, range = [0.0, 250.0], default = 10.0)]
    pub margin: Milli,
}

impl Default for GeoJsonOptions {
    fn default() -> Self {
        Self::usual()
    }
}

/// A building whose turn has not come yet.
struct Waiting {
    /// How a message names it.
    label: Phrase,
    source_id: Option<String>,
    spec: Given<BuildingPatch>,
}

/// A building that an import has made from one polygon.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ImportedBuilding {
    /// Its id on the new lot.
    pub id: Id,
    /// The feature's `id`, or else its `@id`, `id` or `osm_id` property. A feature's polygons all share it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source_id: Option<String>,
    /// Marks a roof that the data did not describe.
    pub roof_assumed: bool,
}

/// An import that goes one building at a time, so that a page can show progress.
#[derive(Default, Serialize, Tsify)]
pub struct Import {
    /// Those added so far, in the file's order.
    pub buildings: Vec<ImportedBuilding>,
    /// A line for each feature left out and each tag that could not be read.
    #[serde(serialize_with = "in_english")]
    #[tsify(type = "string[]")]
    pub skipped: Vec<Phrase>,
    /// The next is last.
    #[serde(skip)]
    waiting: Vec<Waiting>,
}

fn in_english<S: serde::Serializer>(lines: &[Phrase], serializer: S) -> std::result::Result<S::Ok, S::Error> {
    serializer.collect_seq(lines.iter().map(Phrase::to_string))
}

impl Import {
    /// Reads the file, and returns an empty lot of the right size with the import that fills it.
    pub fn begin(bytes: &[u8], options: GeoJsonOptions) -> Result<(Document, Self)> {
        options.check_ranges()?;
        let (root, mut import) = (json::parse(&text::decode(bytes)?).map_err(Error::in_file)?, Self::default());
        let footprints = features::footprints(&root, &mut import.skipped)?;
        Error::unless_at_most("features", footprints.len(), MAX_ENTITIES, phrase!("polygons"))?;
        let positions = || footprints.iter().flat_map(|footprint| footprint.rings.iter().flatten()).copied();
        let Some(projection) = Projection::around(positions()) else {
            let reason = match import.skipped.first().cloned() {
                Some(why) => phrase!("the file has no polygon to build on ({why})", why),
                None => phrase!("the file has no polygon to build on"),
            };
            return Err(Error::new(Code::BadFile, reason).at("features"));
        };
        let extent = Rect::around(positions().map(|position| projection.project(position)));
        if extent.size().max_element() > LARGEST_LOT {
            let size = extent.size().round();
            let reason = phrase!(
                "the buildings are too far apart for one lot: they span {width} by {depth} m, and a lot is at most 512 m a side",
                width = size.x,
                depth = size.y
            );
            return Err(Error::new(Code::Limit, reason).at("features"));
        }
        let size = (extent.size() + 2.0 * options.margin.get()).ceil().clamp(V2::ONE, V2::splat(LARGEST_LOT));
        let corner = extent.centre() - size / 2.0;
        for footprint in footprints.iter().rev() {
            let rings = footprint
                .rings
                .iter()
                .map(|ring| ring.iter().map(|&position| Point::from(projection.project(position) - corner)).collect());
            let (count, mut spec) = footprint.described.clone();
            spec.fields.storeys = Some(vec![BuildingStorey { rings: rings.collect(), smooth: false }; count]);
            import.waiting.push(Waiting {
                label: footprint.label.clone(),
                source_id: footprint.source_id.clone(),
                spec,
            });
        }
        let (place, attribution) = (Some(projection.place(corner)), features::attribution(&root));
        let settings =
            Settings { width: size.x as u32, depth: size.y as u32, place, attribution, ..Settings::default() };
        Ok((Document::new(Lot::new(settings)), import))
    }

    /// How many buildings have yet to be tried.
    pub fn remaining(&self) -> usize {
        self.waiting.len()
    }

    /// Adds the next building, or a line that says why not.
    pub fn step(&mut self, document: &mut Document) {
        let Some(Waiting { label, source_id, spec }) = self.waiting.pop() else { return };
        let roof_assumed = spec.fields.roof_assumed == Some(true);
        let added = document.apply(Command::add::<Building>(spec));
        document.clear_history();
        document.take_events();
        match added {
            Ok(ids) => self.buildings.push(ImportedBuilding { id: ids[0], source_id, roof_assumed }),
            Err(error) => self.skipped.push(phrase!(
                "{feature} was left out: {reason}",
                feature = label,
                reason = error.into_phrase()
            )),
        }
    }
}
