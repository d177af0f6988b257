//! The shape and the direction of an imported building's roof, from what the map says or else by a guess.

use super::description::{Description, RoofDescription};
use super::values::Direction;
use crate::construct::building::wing_ends;
use crate::geometry::surveyed::SnugBox;
use crate::geometry::{PickByNumber, Ring, V2, bearing_of, heading, ring};
use crate::lot::RoofShape;

/// A value, and whether the map left it open.
pub struct Choice<T> {
    pub value: T,
    pub is_guess: bool,
}

fn known<T>(value: T) -> Choice<T> {
    Choice { value, is_guess: false }
}

fn guess<T>(value: T) -> Choice<T> {
    Choice { value, is_guess: true }
}

pub fn shape(description: &Description, outline: &[V2]) -> Choice<RoofShape> {
    /// Above this height, or over this area, most buildings have a flat roof.
    const TALL: f64 = 20.0;
    const LARGE: f64 = 1500.0;
    let roof = &description.roof;
    if let Some(value) = roof.shape {
        return Choice { value, is_guess: !roof.is_exact };
    }
    if roof.height == Some(0.0) || roof.angle == Some(0.0) {
        return known(RoofShape::Flat);
    }
    if roof.direction.is_some() || roof.is_across.is_some() {
        return guess(RoofShape::Gable);
    }
    let rises = roof.height.is_some() || roof.angle.is_some() || roof.levels.is_some_and(|levels| levels > 0.0);
    let is_big = description.top().is_some_and(|top| top > TALL) || ring::area(outline) > LARGE;
    let is_no_house = description.is_part || description.is_canopy || description.is_utility;
    guess(if !rises && (is_big || is_no_house) { RoofShape::Flat } else { RoofShape::Hip })
}

/// The bearing that rain runs off toward. None leaves it to the outline, and gives each wing its own ridge.
pub fn direction(roof: &RoofDescription, shape: RoofShape, rings: &[Ring]) -> Choice<Option<f64>> {
    /// An outline that fills this share of its box is one wing, whatever its bays and corners.
    const ONE_WING: f64 = 0.8;
    /// Below this ratio of its sides, it is chance which of them is the longer.
    const SQUARE: f64 = 1.03;
    if !shape.has_direction() {
        return known(None);
    }
    let snug = SnugBox::around(&rings[0]);
    if let Some(direction) = roof.direction {
        return known(Some(squared(direction, &snug)));
    }
    let downhill = bearing_of(if roof.is_across == Some(true) { snug.frame.right } else { snug.across() });
    if shape == RoofShape::Shed {
        return guess(roof.is_across.map(|_| downhill));
    }
    let is_one_wing = rings.len() == 1 && ring::area(&rings[0]) >= ONE_WING * snug.area();
    let is_plain = rings[0].len() == 4 || !is_one_wing;
    let goes_by_wings = roof.is_across != Some(true) && is_plain && wing_ends(rings).len() >= 2;
    // The map's rule is that a ridge runs the long way, which says nothing of a square or a house with wings.
    let is_guess = snug.size.x < SQUARE * snug.size.y || (!is_one_wing && roof.is_across.is_none());
    let goes_round_court = rings.len() > 1 && roof.is_across.is_none();
    Choice { value: (!goes_by_wings && !goes_round_court).then_some(downhill), is_guess }
}

/// A point of the compass stands for the side of the building that faces most nearly that way.
fn squared(direction: Direction, snug: &SnugBox) -> f64 {
    let wanted = heading(direction.bearing);
    let along = snug.frame.right;
    let across = snug.across();
    let nearest = [along, -along, across, -across].into_iter().max_by_number(|each| each.dot(wanted));
    let is_meant = |side: &V2| side.dot(wanted) >= libm::cos(direction.slack.to_radians());
    nearest.filter(is_meant).map_or(direction.bearing, bearing_of)
}

/// Whether the map turns a hip roof's ridge the short way, which its equal slopes cannot do.
pub fn is_turned_hip(roof: &RoofDescription, shape: RoofShape, outline: &[V2]) -> bool {
    let snug = SnugBox::around(outline);
    let runs_off_end = |direction: Direction| heading(direction.bearing).dot(snug.frame.right).abs() > 0.71;
    let is_turned = roof.direction.map_or(roof.is_across == Some(true), runs_off_end);
    matches!(shape, RoofShape::Hip | RoofShape::Mansard) && is_turned
}
