//! The lines that show where entities stand.

use super::entities::editable;
use super::proposal::Line;
use crate::commands::Draft;
use crate::geometry::{Region, V2, V3, lift};
use crate::lot::Id;

/// Of a larger selection, only this many entities get lines.
const MOST_OUTLINED: usize = 200;

pub fn of_all(draft: &Draft, ids: &[Id]) -> Vec<Line> {
    let entities = ids.iter().take(MOST_OUTLINED).filter_map(|&id| Some((id, draft.lot().entity(id).ok()?)));
    entities.flat_map(|(id, entity)| editable(entity).outline(id, draft)).collect()
}

pub fn of_region(region: &Region, height: f64) -> Vec<Line> {
    region.rings().map(|ring| Line::closed(at_height(ring, height))).collect()
}

/// Two of its sides show their lengths.
pub fn of_rectangle(corners: &[V3]) -> Vec<Line> {
    vec![Line::open(corners[1..].to_vec()).measured(), Line::open(vec![corners[3], corners[0], corners[1]])]
}

pub fn at_height(points: &[V2], height: f64) -> Vec<V3> {
    points.iter().map(|&point| lift(point, height)).collect()
}
