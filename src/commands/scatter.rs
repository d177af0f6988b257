//! Scatters plants along the way of a brush.

use super::Draft;
use crate::construct::garden::{band_along, pieces_of};
use crate::geometry::{Dice, Rect, Region, Segment, SortByNumber, V2};
use crate::lot::{
    Control, Declared, Entity, Error, FlowerBed, Id, Labels, LotObject, LotObjectPatch, Milli, ObjectKind, Occupancy,
    Patchable, Point, Result, check_line, make, phrase,
};
use std::collections::BTreeSet;
use std::sync::Arc;

/// The most plants of one kind in one stroke, and the most places that are looked at for them.
const MOST_PLACES: usize = 10_000;
const MOST_TRIED: usize = 1_000_000;
/// At full density plants stand this share of their width apart, but never nearer than this many metres.
const CLOSENESS: f64 = 0.8;
const NEAREST: f64 = 0.3;
/// A plant keeps this share of its width from floors, paths and water, up to this many metres.
const MARGIN: f64 = 0.35;
const WIDEST_MARGIN: f64 = 1.5;
/// A plant that is this many times as wide as another is no rival to it, and only its trunk is in the way.
const TOWERING: f64 = 3.0;
const TRUNK: f64 = 0.4;

/// A stroke of the brush that scatters plants.
#[derive(Clone, Debug, PartialEq, tsify::Tsify, Declared, Patchable)]
pub struct Scattering {
    /// The kinds of object to mix, from 1 to 12.
    #[tsify(type = "readonly string[]")]
    #[field(control = Control::Plants)]
    pub plants: Vec<String>,
    /// Where the brush goes. One point makes a round patch.
    #[tsify(type = "readonly Point[]")]
    pub points: Vec<Point>,
    /// Of the brush.
    #[field(length, range = [0.5, 50.0], step = 0.5, default = 2.0)]
    pub radius: Milli,
    /// At 1 the plants touch.
    #[field(number, range = [0.02, 1.0], step = 0.1, default = 0.8)]
    pub density: Milli,
}

impl Draft {
    /// Each kind has a grid of its own that is fixed to the lot, so that a longer stroke only adds to a shorter one.
    pub(super) fn scatter(&mut self, given: ScatteringPatch) -> Result<Vec<Id>> {
        let mut stroke = Scattering::merged(given, None)?;
        stroke.check_ranges()?;
        check_line(&mut stroke.points, 1)?;
        self.settings().check_inside("points", stroke.points.iter().map(|point| point.get()))?;
        let mut kinds = FlowerBed::kinds_of(&stroke.plants, &self.lot)?;
        if kinds.is_empty() {
            return Err(Error::invalid("plants", "must name a plant"));
        }
        kinds.sort_by_number(|kind| -kind.usual_size().x);
        let mut made = Vec::new();
        for kind in &kinds {
            for at in places(&stroke, kind, kinds.len())? {
                if self.is_open_ground(at, kind.usual_size().x) {
                    let (kind, at) = (Some(kind.name.clone()), Some(at.into()));
                    let plant = make::<LotObject>(
                        LotObjectPatch { kind, at, level: Some(1), ..Default::default() },
                        None,
                        &self.lot,
                    )?;
                    made.push(self.put_new(Entity::LotObject(plant), Labels::default())?);
                }
            }
        }
        Ok(made)
    }

    /// Whether a plant of this width is clear of floors, paths, water, walls, hedges and other objects.
    fn is_open_ground(&self, at: V2, width: f64) -> bool {
        let margin = (MARGIN * width).min(WIDEST_MARGIN);
        let (area, built) = (Rect::square(at, margin), self.built());
        let is_near = |region: &Region| region.contains(at) || region.edge_distance(at) < margin;
        let is_in_the_way = |entity: &Entity| match entity {
            Entity::LotObject(other) if other.level == 1 => self.crowds(other, at, width),
            Entity::Hedge(hedge) => is_near(&band_along(&hedge.line(), hedge.width.get() / 2.0)),
            _ => entity.occupancy() == Occupancy::Solid && Rect::around(entity.corners(self.settings())).touches(&area),
        };
        self.settings().bounds().contains(at)
            && !built.entries(&[area]).iter().filter_map(|stored| stored.entry.entity()).any(is_in_the_way)
            && !built.plots(area).iter().any(|plot| is_near(&plot.region))
            && !built.slabs(area).iter().any(|slab| is_near(&slab.region))
            && !built.pieces(area).iter().any(|piece| is_near(&piece.outline))
    }

    fn crowds(&self, other: &LotObject, at: V2, width: f64) -> bool {
        if !self.lot.object_kind(&other.kind).is_ok_and(|kind| kind.is_plant()) {
            return other.rect().grown((MARGIN * width).min(WIDEST_MARGIN)).contains(other.frame().local(at));
        }
        let (narrower, wider) = (width.min(other.extent().x), width.max(other.extent().x));
        let least = if wider > TOWERING * narrower { TRUNK } else { 0.25 * (narrower + wider) };
        other.at.get().distance(at) < least
    }
}

/// The places under a stroke for one of several kinds.
fn places(stroke: &Scattering, kind: &Arc<ObjectKind>, mixed: usize) -> Result<Vec<V2>> {
    let spacing = (CLOSENESS * kind.usual_size().x).max(NEAREST) * (mixed as f64 / stroke.density.get()).sqrt();
    let radius = stroke.radius.get();
    let points = stroke.points.iter().map(|point| point.get()).collect::<Vec<_>>();
    let pieces: Vec<Segment> = [pieces_of(&points), vec![Segment::new(points[0], points[0] + V2::X * 0.001)]].concat();
    let own = kind.name.bytes().fold(Dice::new(0), |dice, byte| dice.branch(byte.into()));
    let mut seen = BTreeSet::new();
    let mut places = Vec::new();
    let mut tried = 0;
    for piece in pieces {
        for cell in piece.bounds().grown(radius).cells(spacing) {
            tried += 1;
            Error::unless_at_most("points", tried, MOST_TRIED, phrase!("places for a plant under one stroke"))?;
            let mut dice = own.branch(cell[0] as u64).branch(cell[1] as u64);
            let at = (V2::new(cell[0].into(), cell[1].into()) + V2::new(dice.share(), dice.share())) * spacing;
            if piece.distance(at) < radius && seen.insert(cell) {
                places.push(at);
            }
        }
    }
    Error::unless_at_most("points", places.len(), MOST_PLACES, phrase!("plants in one stroke"))?;
    // A small brush may miss every place of a large plant, and a stroke should still plant one.
    Ok(if places.is_empty() && mixed == 1 { vec![points[0]] } else { places })
}
