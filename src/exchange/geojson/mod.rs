//! A lot from GeoJSON (RFC 7946), at true size with north up. Buildings follow OpenStreetMap's Simple 3D Buildings.

mod building;
mod description;
mod features;
mod landscape;
mod notes;
mod overview;
mod parts;
mod projection;
mod reading;
mod roofs;
mod site;
mod surroundings;
mod tags;
mod values;

pub use building::Assumption;
pub use notes::{LikeLines, Notes};
pub use overview::{MapPick, Overview};
pub use site::MapCircle;

use crate::commands::{Command, Document};
use crate::geometry::surveyed::straightened;
use crate::geometry::{Rect, Ring, V2};
use crate::lot::{Building, Declared, Given, Id, LabelsPatch, Lot, Milli, Patchable, Phrase, Point, Result, rings_of};
use building::Fitting;
use description::Description;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use tsify::Tsify;

/// No more of a name or an id than this is kept.
const LONGEST_TEXT: usize = 200;
/// A node this near to a straight wall, such as that of an entrance, is no corner. Maps round to about a centimetre.
const STRAIGHT: f64 = 0.03;

/// How a GeoJSON file becomes a lot.
#[derive(Clone, Copy, Debug, Deserialize, Tsify, Declared, Patchable)]
#[serde(default, deny_unknown_fields)]
pub struct GeoJsonOptions {
    /// The land left round the buildings.
    #[field(length, range = [0.0, 250.0], default = 10.0)]
    pub margin: Milli,
    /// Takes only the buildings whose middles lie within this circle.
    #[field(usual = "The whole file")]
    pub around: Option<MapCircle>,
    /// Also makes the roads, paths, water, lawns, hedges and trees that are on the lot.
    #[field(flag, default = false)]
    pub surroundings: bool,
}

impl Default for GeoJsonOptions {
    fn default() -> Self {
        Self::usual()
    }
}

/// One polygon of a building or of a part.
#[derive(Clone)]
struct Footprint {
    /// How a message names it.
    label: Phrase,
    source_id: Option<String>,
    /// In the lot's coordinates.
    rings: Vec<Ring>,
    description: Description,
    /// Whether it has a `height` that it did not take from its building.
    has_own_height: bool,
}

impl Footprint {
    fn bounds(&self) -> Rect {
        Rect::around(self.rings[0].iter().copied())
    }

    fn labels(&self) -> LabelsPatch {
        let shortened = |text: &String| text.chars().take(LONGEST_TEXT).collect::<String>();
        LabelsPatch {
            name: Some(self.description.name.as_ref().map(shortened)),
            meta: self.source_id.as_ref().map(|id| [("sourceId".into(), shortened(id))].into()),
            ..LabelsPatch::default()
        }
    }
}

/// Something whose turn has not come yet.
enum Waiting {
    Building(Box<Footprint>),
    /// With the label of its feature.
    Landscape(Phrase, Box<Command>),
}

/// A building that an import has made from one polygon.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ImportedBuilding {
    /// Its id on the new lot.
    pub id: Id,
    /// The feature's `id`, or else its `@id`, `id`, `osm_id` or `osm_way_id` property. Its polygons all share it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source_id: Option<String>,
    /// Marks a roof whose shape, pitch or direction the data did not give.
    pub roof_assumed: bool,
    /// All that had to be guessed.
    pub assumed: Vec<Assumption>,
}

/// An import that goes one entity at a time, so that a page can show progress.
#[derive(Default, Serialize, Tsify)]
pub struct Import {
    /// Those added so far, in the file's order.
    pub buildings: Vec<ImportedBuilding>,
    /// The paths, water, ground paint, hedges and trees added so far.
    pub surroundings: Vec<Id>,
    /// A line for each thing that was left out or changed.
    #[tsify(type = "string[]")]
    pub skipped: Notes,
    /// The next is last.
    #[serde(skip)]
    waiting: Vec<Waiting>,
    /// Where two buildings meet. Such a node stays a corner, so that they keep one wall between them.
    #[serde(skip)]
    shared_nodes: BTreeSet<Point>,
}

impl Import {
    /// Reads the file, and returns an empty lot of the right size with the import that fills it.
    pub fn begin(bytes: &[u8], options: GeoJsonOptions) -> Result<(Document, Self)> {
        options.check_ranges()?;
        options.around.map_or(Ok(()), |around| around.check_ranges()).map_err(|error| error.at("around"))?;
        let mut skipped = Notes::default();
        let reading::Plan { lot, footprints, landscape } = reading::plan(bytes, &options, &mut skipped)?;
        let shared_nodes = shared_nodes(&footprints);
        let landscape = landscape.into_iter().map(|(label, command)| Waiting::Landscape(label, command.into()));
        let waiting = footprints.into_iter().map(Box::new).map(Waiting::Building).chain(landscape).rev().collect();
        Ok((Document::new(lot), Self { skipped, waiting, shared_nodes, ..Self::default() }))
    }

    /// How many entities have yet to be tried.
    pub fn remaining(&self) -> usize {
        self.waiting.len()
    }

    /// Adds the next entity, or a line that says why not.
    pub fn step(&mut self, document: &mut Document) {
        let (label, outcome) = match self.waiting.pop() {
            Some(Waiting::Building(footprint)) => (footprint.label.clone(), self.add_building(*footprint, document)),
            Some(Waiting::Landscape(label, command)) => {
                (label, document.apply(*command).map(|ids| self.surroundings.extend(ids)))
            }
            None => return,
        };
        document.clear_history();
        document.take_events();
        if let Err(error) = outcome {
            self.skipped.left_out(&label, error.into_phrase());
        }
    }

    fn add_building(&mut self, footprint: Footprint, document: &mut Document) -> Result<()> {
        let rings = self.outline_of(&footprint)?;
        let lot: &Lot = document.lot();
        let Fitting { building, assumed, notes, .. } = Fitting::of(&rings, &footprint.description, lot)?;
        let spec = Given { labels: footprint.labels(), ..Given::only(building.to_patch()) };
        let id = document.apply(Command::add::<Building>(spec))?[0];
        notes.into_iter().for_each(|note| self.skipped.about(&footprint.label, note));
        let Footprint { source_id, .. } = footprint;
        self.buildings.push(ImportedBuilding { id, source_id, roof_assumed: building.roof_assumed, assumed });
        Ok(())
    }

    fn outline_of(&self, footprint: &Footprint) -> Result<Vec<Ring>> {
        let rings = rings_of(&footprint.rings.iter().map(|ring| Point::list(ring)).collect::<Vec<_>>())?;
        Ok(straightened(&rings, STRAIGHT, &|node: V2| self.shared_nodes.contains(&node.into())))
    }
}

fn shared_nodes(footprints: &[Footprint]) -> BTreeSet<Point> {
    let mut seen = BTreeSet::new();
    let mut shared = BTreeSet::new();
    for footprint in footprints {
        let own: BTreeSet<Point> = footprint.rings.iter().flatten().map(|&node| node.into()).collect();
        shared.extend(own.into_iter().filter(|&node| !seen.insert(node)));
    }
    shared
}
