//! What is kept on the lot but not built shows as an outline, which can be picked like the thing itself.

use super::gesture::Pointer;
use super::outline;
use super::proposal::Line;
use crate::commands::Draft;
use crate::construct::View;
use crate::geometry::{Box3, PickByNumber, Rect, V3};
use crate::lot::{Entity, Id};

/// How near an outline a click counts as on it, in pixels.
const REACH: f64 = 5.0;

pub struct Misfit {
    pub id: Id,
    pub lines: Vec<Line>,
}

/// Whether an entity is on a level that shows. A building shows by itself, even if its roof does not.
pub fn is_in_view(draft: &Draft, view: &View, id: Id) -> bool {
    let Ok(entity) = draft.lot().entity(id) else { return false };
    let level = entity.storey().map(|storey| storey.level).or(draft.place_of(entity).map(|(level, _)| level));
    !matches!(entity, Entity::Building(_)) && (view.all_levels || level.is_some_and(|level| level <= view.level))
}

pub fn in_view(draft: &Draft, view: &View) -> Vec<Misfit> {
    let hidden = draft.problems().into_iter().filter(|problem| problem.hidden).map(|problem| problem.id);
    let shown = hidden.filter(|&id| is_in_view(draft, view, id)).take(outline::MOST_OUTLINED);
    shown.map(|id| Misfit { id, lines: outline::of_all(draft, &[id]) }).collect()
}

/// The one under the pointer, and the point at which it is taken hold of.
pub fn at_pointer(draft: &Draft, view: &View, pointer: &Pointer) -> Option<(Id, V3)> {
    let mut found = Vec::new();
    for Misfit { id, lines } in in_view(draft, view) {
        let points = || lines.iter().flat_map(|line| line.points.iter().copied());
        let pixels = points().map(|point| pointer.optics.project(point, pointer.size));
        let on_screen = Rect::around(pixels.filter(|(_, is_in_front)| *is_in_front).map(|(pixel, _)| pixel));
        if on_screen.grown(REACH).contains(pointer.pixel) {
            found.push((id, Box3::around(points()).centre().distance(pointer.ray.origin)));
        }
    }
    let (id, distance) = found.into_iter().min_by_number(|each| each.1)?;
    Some((id, pointer.ray.at(distance)))
}
