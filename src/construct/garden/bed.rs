//! A flower bed: soil, an edging, and plants in drifts.

use super::band_along;
use crate::construct::ground::Terrain;
use crate::construct::model::Instance;
use crate::construct::part::Tag;
use crate::construct::stance::sinking;
use crate::construct::{Part, Shell, Surface};
use crate::geometry::{Affine, Dice, Frame, Rect, Region, V2, bearing_of, lift};
use crate::lot::{FlowerBed, Id, Material, ObjectKind, Pattern};
use std::sync::Arc;

/// How far the soil is above the ground.
pub const SOIL: f64 = 0.04;
const SOIL_MATERIAL: Material = Pattern::EARTH.tinted(0x5a_43_30);
const EDGING_HEIGHT: f64 = 0.09;
const EDGING_WIDTH: f64 = 0.09;
/// A larger bed is planted more thinly.
pub const MOST_PLANTS: f64 = 600.0;
/// Plants stand this share of their width apart, so that they grow into one another.
const CLOSENESS: f64 = 0.56;
/// So many plants across make one drift.
const DRIFT: f64 = 2.4;

pub fn add_parts(bed: &FlowerBed, owner: Id, open: &Region, shell: &Shell, parts: &mut Vec<Part>) {
    let (terrain, tag) = (shell.ground(open.bounds()), Tag::new(owner, Surface::Garden, 1));
    let rims: Vec<Region> =
        open.rings().map(|ring| band_along(&[&ring[..], &ring[..1]].concat(), EDGING_WIDTH)).collect();
    let soil = open.minus_all(&rims);
    tag.push(parts, "soil", SOIL_MATERIAL, terrain.sheet(&soil, SOIL));
    tag.push(parts, "edging", bed.material, terrain.layer(&open.minus(&soil), EDGING_HEIGHT));
    let kinds = FlowerBed::kinds_of(&bed.plants, shell.lot).unwrap_or_default();
    if !kinds.is_empty() && !soil.is_empty() {
        for instance in planting(bed, &kinds, &soil, &terrain) {
            let kind = instance.model.kind.clone();
            instance.add_parts(tag, &|name| kind.materials[name], parts);
        }
    }
}

/// The plants stand on a loose grid in the bed's own axes, so that they move and turn with it.
fn planting(bed: &FlowerBed, kinds: &[Arc<ObjectKind>], soil: &Region, terrain: &Terrain) -> Vec<Instance> {
    let mean_width = kinds.iter().map(|kind| kind.usual_size().x).sum::<f64>() / kinds.len() as f64;
    let first_edge = bed.outline[1].get() - bed.outline[0].get();
    let frame = Frame::new(bed.outline[0].get(), bearing_of(first_edge));
    let area = Rect::around(soil.corners().map(|corner| frame.local(corner)));
    // A long, thin bed that lies aslant is not searched more finely than its box can bear.
    let searched = area.size().element_product() / 50.0;
    let spacing = (mean_width * CLOSENESS).max((soil.area().max(searched) / MOST_PLANTS).sqrt());
    let mut plants = Vec::new();
    for [column, row] in area.cells(spacing) {
        let mut dice = Dice::new(column as u64).branch(row as u64);
        let place = V2::new(column.into(), row.into()) + 0.5 + V2::new(dice.within(0.25), dice.within(0.25));
        let at = frame.place(place * spacing);
        if soil.contains(at) && soil.edge_distance(at) > 0.15 * mean_width.min(1.0) {
            let drift = ((place + V2::new(dice.within(0.5), dice.within(0.5))) / DRIFT).floor();
            let kind = &kinds[((drift.x + 2.0 * drift.y) as i64).rem_euclid(kinds.len() as i64) as usize];
            let foot = lift(at, terrain.height(at) + SOIL - sinking(terrain.normal(at)) / 2.0);
            let seed = dice.below(1_000_000) as u32;
            plants.push(Instance::new(kind, kind.usual_size(), Affine::from_translation(foot), Some(seed)));
        }
    }
    plants
}
