//! The handles and the outlines of what is drawn on the ground.

use super::{Handle, rings};
use crate::commands::Draft;
use crate::editor::proposal::Line;
use crate::editor::tools::garden::draped;
use crate::geometry::{Region, V2, plan};
use crate::lot::{Id, Patch, Point};
use std::rc::Rc;

pub fn line_on_ground(draft: &Draft, line: &[V2]) -> Vec<Line> {
    vec![Line::open(draped(&draft.terrain(), line))]
}

pub fn rings_on_ground(draft: &Draft, region: &Region) -> Vec<Line> {
    region.rings().flat_map(|ring| line_on_ground(draft, &[&ring[..], &ring[..1]].concat())).collect()
}

/// Those of an outline's corners.
pub fn of_outline(
    id: Id,
    draft: &Draft,
    outline: &[Point],
    set: impl Fn(Vec<Point>) -> Patch + 'static,
) -> Vec<Handle> {
    let fields = Rc::new(move |rings: Vec<Vec<Point>>| set(rings.concat()));
    let mut handles = rings::of_rings(id, &[outline.to_vec()], 0.0, draft.settings().tile.get() / 2.0, fields);
    for handle in &mut handles {
        handle.at.y = draft.terrain().height(plan(handle.at));
    }
    handles
}

/// Those of a line's points. A loop stays closed.
pub fn of_line(id: Id, draft: &Draft, points: &[Point], set: fn(Vec<Point>) -> Patch) -> Vec<Handle> {
    if let [first, between @ .., last] = points
        && first == last
    {
        let closed = move |ring: Vec<Point>| set(ring.iter().chain(ring.first()).copied().collect());
        return of_outline(id, draft, &[&[*first], between].concat(), closed);
    }
    let mut handles = of_outline(id, draft, points, set);
    // An open line has no stretch from its last point back to its first.
    handles.retain(|handle| handle.name != format!("add-{}", points.len() - 1));
    handles
}
