//! Cuts the tops of an auto roof's gables off with small hips.

use super::Slope;
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Plane, Region, Segment, V2};
use crate::lot::{RoofKind, Side};

/// A gable with less than this above its hip's eave is left whole.
const LEAST_RISE: f64 = 0.1;

/// Adds the slope numbered `face` over one gable, and takes its place from the others.
pub(super) fn clip_gable(
    slopes: &mut Vec<Slope>,
    footprint: &Region,
    (gable, face): (Segment, u64),
    spring: f64,
    gradient: f64,
) {
    let (peak, highest_end) = heights_along(slopes, gable, spring);
    let inward =
        Segment::new(peak.at + gable.normal() * TOUCH, peak.at + gable.normal() * footprint.bounds().size().length());
    let ridge = footprint.spans(&inward).first().map_or(0.0, |[from, to]| to - from);
    let peak = peak.height;
    let share = RoofKind::usual_profile("half-hip", Side::Front)[0].y;
    // Any lower, and the hip would run out past the end of its wall, or leave no ridge.
    let lowest = (highest_end + LEAST_RISE).max(peak - gradient * ridge / 3.0);
    let eave = (spring + share * (peak - spring)).max(lowest);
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

struct Peak {
    at: V2,
    height: f64,
}

/// The roof's highest point over a wall, and its height over the higher of the wall's ends.
fn heights_along(slopes: &[Slope], wall: Segment, spring: f64) -> (Peak, f64) {
    const NEAR_END: f64 = 0.02;
    let inside = wall.shifted(TOUCH);
    let mut peak = Peak { at: wall.a, height: spring };
    let mut highest_end = spring;
    for slope in slopes {
        for along in slope.region.spans(&inside).concat() {
            let height = slope.under.at(wall.at(along));
            if height > peak.height {
                peak = Peak { at: wall.at(along), height };
            }
            if along < NEAR_END || along > wall.length() - NEAR_END {
                highest_end = highest_end.max(height);
            }
        }
    }
    (peak, highest_end)
}
