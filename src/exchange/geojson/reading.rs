//! From a file to the list of what will be built, with a line for all that will not.

use super::description::Description;
use super::features::{Feature, Geometry, MapFile};
use super::landscape::{self, Landscape};
use super::notes::Notes;
use super::parts::{self, region_of};
use super::site::{Site, Sorter, Within};
use super::surroundings::Ground;
use super::{Footprint, GeoJsonOptions};
use crate::commands::Command;
use crate::geometry::{Rect, Region, Ring, SortByNumber, V2, ring};
use crate::lot::{Code, Error, Lot, MAX_ENTITIES, Phrase, Point, Result, phrase};
use std::collections::BTreeSet;

pub struct Plan {
    /// With nothing on it yet.
    pub lot: Lot,
    pub footprints: Vec<Footprint>,
    /// Each with the label of its feature.
    pub landscape: Vec<(Phrase, Command)>,
}

/// A feature that is no building, in the lot's coordinates.
struct Land {
    label: Phrase,
    sort: Landscape,
    geometry: Geometry,
}

pub fn plan(bytes: &[u8], options: &GeoJsonOptions, notes: &mut Notes) -> Result<Plan> {
    let MapFile { features, attribution } = MapFile::read(bytes)?;
    let sorter = Sorter::of(&features);
    let within = options.around.map(|around| around.within());
    let refusals: Vec<Option<Phrase>> = features.iter().map(|feature| sorter.why_not_built(feature)).collect();
    let buildings = features.iter().zip(&refusals).filter(|(_, refusal)| refusal.is_none());
    let polygons = buildings.flat_map(|(feature, _)| &feature.geometry.polygons);
    let taken: Vec<&Vec<Ring>> = polygons.filter(|rings| fate(rings, within.as_ref()) == Fate::Taken).collect();
    Error::unless_at_most("features", taken.len(), MAX_ENTITIES, phrase!("polygons"))?;
    let Some(site) =
        Site::around(taken.iter().flat_map(|rings| rings.iter().flatten()).copied(), options.margin.get())?
    else {
        return Err(nothing_to_build(&features, &refusals));
    };

    let mut reader = Reader { site: &site, within, notes, footprints: Vec::new(), seen: BTreeSet::new(), outside: 0 };
    let mut lands = Vec::new();
    for (feature, refusal) in features.iter().zip(refusals) {
        match refusal {
            None => reader.read_building(feature),
            Some(reason) => lands.extend(reader.read_other(feature, reason, options.surroundings)),
        }
    }
    let Reader { footprints, outside, .. } = reader;
    if outside > 0 {
        notes.about_file(phrase!("features that lie outside the chosen part were left out: {count}", count = outside));
    }
    let (lot, footprints) = (Lot::new(site.settings(attribution)), parts::resolve(footprints, notes));
    let landscape = landscape_commands(lands, &footprints, &lot, notes);
    Error::unless_at_most("features", landscape.len(), MAX_ENTITIES, phrase!("polygons"))?;
    Ok(Plan { lot, footprints, landscape })
}

#[derive(PartialEq)]
enum Fate {
    Taken,
    Outside,
    /// Its middle is in the circle, but it reaches too far out of it.
    TooLarge,
}

fn fate(rings: &[Ring], within: Option<&Within>) -> Fate {
    match within {
        Some(within) if !within.takes(&rings[0]) => Fate::Outside,
        Some(within) if !within.has_room_for(&rings[0]) => Fate::TooLarge,
        _ => Fate::Taken,
    }
}

fn nothing_to_build(features: &[Feature], refusals: &[Option<Phrase>]) -> Error {
    if refusals.iter().any(Option::is_none) {
        return Error::new(Code::NotFound, "no building has its middle within that circle").at("around");
    }
    let reason = match features.first().zip(refusals.first().cloned().flatten()) {
        Some((feature, reason)) => {
            let why = phrase!("{feature} was left out: {reason}", feature = feature.label(), reason);
            phrase!("the file has no polygon to build on ({why})", why)
        }
        None => phrase!("the file has no polygon to build on"),
    };
    Error::new(Code::BadFile, reason).at("features")
}

struct Reader<'a> {
    site: &'a Site,
    within: Option<Within>,
    notes: &'a mut Notes,
    footprints: Vec<Footprint>,
    /// The tags and the corners of each building so far.
    seen: BTreeSet<(String, BTreeSet<Point>)>,
    /// How many features are outside the circle. A town has too many for a line each.
    outside: usize,
}

impl Reader<'_> {
    fn read_building(&mut self, feature: &Feature) {
        let label = feature.label();
        let mut polygons = Vec::new();
        for rings in &feature.geometry.polygons {
            match fate(rings, self.within.as_ref()) {
                Fate::Taken => polygons.push(rings),
                Fate::Outside => self.outside += 1,
                Fate::TooLarge => self.notes.left_out(&label, phrase!("it reaches past the edge of the largest lot")),
            }
        }
        if polygons.is_empty() {
            return;
        }
        let mut notes = Vec::new();
        let description = Description::read(&feature.tags, &mut notes);
        notes.into_iter().for_each(|note| self.notes.about(&label, note));
        for rings in polygons {
            let on_lot = |ring: &Ring| ring.iter().map(|&position| self.site.point(position)).collect();
            let footprint = Footprint {
                label: label.clone(),
                source_id: feature.source_id.clone(),
                rings: rings.iter().map(on_lot).collect(),
                has_own_height: description.height.is_some(),
                description: description.clone(),
            };
            // Osmium writes a closed way twice, as a line and as a polygon, and tiles repeat what crosses their edges.
            if self.seen.insert((feature.tags.summary(), Point::list(&footprint.rings[0]).into_iter().collect())) {
                self.footprints.push(footprint);
            } else {
                self.notes.left_out(&label, phrase!("it repeats an earlier feature"));
            }
        }
    }

    fn read_other(&mut self, feature: &Feature, reason: Phrase, wants_surroundings: bool) -> Option<Land> {
        let (label, geometry) = (feature.label(), self.site.geometry(&feature.geometry));
        let reach = Rect::around(geometry.positions());
        let is_off_lot = !reach.is_empty() && !reach.touches(&self.site.bounds());
        let sort = landscape::sort_of(&feature.tags).filter(|_| wants_surroundings && !feature.tags.names_building());
        if is_off_lot && self.within.is_some() {
            self.outside += 1;
        } else if sort.is_some() && feature.tags.is_underground() {
            self.notes.left_out(&label, phrase!("it is underground"));
        } else if let Some(sort) = sort {
            return Some(Land { label, sort, geometry });
        } else {
            self.notes.left_out(&label, reason);
        }
        None
    }
}

fn landscape_commands(
    mut lands: Vec<Land>,
    footprints: &[Footprint],
    lot: &Lot,
    notes: &mut Notes,
) -> Vec<(Phrase, Command)> {
    if lands.is_empty() {
        return Vec::new();
    }
    let area = |polygons: &[Vec<Vec<V2>>]| polygons.iter().map(|rings| ring::area(&rings[0]).abs()).sum::<f64>();
    lands.sort_by_number(|land| -area(&land.geometry.polygons));
    lands.sort_by_key(|land| land.sort.order());
    let bounds = lot.settings().bounds();
    let on_ground = footprints.iter().filter(|footprint| footprint.description.is_on_ground());
    let built: Vec<Region> = on_ground.map(|footprint| region_of(&footprint.rings)).collect();
    let roads = lands.iter().flat_map(|land| land.sort.taken(&land.geometry, bounds));
    let taken: Vec<Region> = built.iter().map(|building| building.grown(1.0)).chain(roads).collect();
    let soft: Vec<Region> = lands.iter().filter_map(|land| land.sort.soft(&land.geometry, bounds)).collect();
    let mut all = Vec::new();
    for Land { label, sort, geometry } in lands {
        let commands = sort.commands(&geometry, &Ground { lot, taken: &taken, built: &built, soft: &soft });
        if commands.is_empty() {
            notes.left_out(&label, phrase!("it lies off the lot, or under a road or a building"));
        }
        all.extend(commands.into_iter().map(|command| (label.clone(), command)));
    }
    all
}
