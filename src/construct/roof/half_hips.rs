//! Cuts the tops of an auto roof's gables off with small hips.

use super::Slope;
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Plane, Region, Segment};
use crate::lot::{RoofKind, Side};

/// A gable with less than this above its hip's eave is left whole.
const LEAST_RISE: f64 = 0.1;

/// Adds the slope numbered `face` over one gable, and takes its place from the others.
pub(super) fn clip_gable(slopes: &mut Vec<Slope>, gable: Segment, face: u64, spring: f64, gradient: f64) {
    let (peak, highest_end) = heights_along(slopes, gable, spring);
    let share = RoofKind::usual_profile("half-hip", Side::Front)[0].y;
    // Any lower, and the hip would run out past the end of its wall.
    let eave = (spring + share * (peak - spring)).max(highest_end + LEAST_RISE);
    if peak - eave < LEAST_RISE {
        return;
    }
    let hip = Plane::through(gable.a, eave, gable.normal() * gradient);
    let reach = Region::simple(gable.strip([-TOUCH, 2.0 * (peak - eave) / gradient]));
    let mut taken = Vec::new();
    for slope in slopes.iter_mut().filter(|slope| slope.region.may_overlap(&reach)) {
        let cut = slope.region.intersection(&reach).where_positive(slope.under - hip);
        if !cut.is_empty() {
            slope.region = Region::welded(&[slope.region.minus(&cut)]);
            taken.push(cut);
        }
    }
    slopes.push(Slope::flat(face, Region::welded(&taken), hip));
    slopes.retain(|slope| !slope.region.is_empty());
}

/// The height of the roof at its highest point over a wall, and over the higher of the wall's ends.
fn heights_along(slopes: &[Slope], wall: Segment, spring: f64) -> (f64, f64) {
    const NEAR_END: f64 = 0.02;
    let (inside, mut peak, mut highest_end) = (wall.shifted(TOUCH), spring, spring);
    for slope in slopes {
        for along in slope.region.spans(&inside).concat() {
            let height = slope.under.at(wall.at(along));
            peak = peak.max(height);
            if along < NEAR_END || along > wall.length() - NEAR_END {
                highest_end = highest_end.max(height);
            }
        }
    }
    (peak, highest_end)
}
