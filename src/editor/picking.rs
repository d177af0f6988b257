//! What can be selected, and what is under the pointer where a ray has nothing to hit.

use super::context::Context;
use super::gesture::Pointer;
use super::{misfits, outline};
use crate::commands::Draft;
use crate::construct::{Hit, Scene, Sketch, Surface, View, WallMode};
use crate::geometry::{Box3, Rect, Region, Segment, V2, V3, lift, plan};
use crate::lot::{Entity, Id, Settings};
use std::collections::{BTreeMap, BTreeSet};

/// How far above a marker its name is written, in pixels.
const NAME_ABOVE: f64 = 34.0;

/// A marker shows with its level, and a section line with any one level. The others lie flat, and show on their own level alone.
pub fn shows(sketch: &Sketch, view: &View) -> bool {
    let level = sketch.entity.storey().map_or(1, |storey| storey.level);
    match sketch.entity {
        Entity::Marker(_) => view.all_levels || level <= view.level,
        Entity::SectionLine(_) => !view.all_levels,
        _ => level == view.level,
    }
}

pub fn bounds_of(sketch: &Sketch, settings: &Settings) -> Box3 {
    if let Entity::Marker(marker) = &sketch.entity {
        return Box3::around([marker.position(settings)]).grown(0.5);
    }
    Rect::around(sketch.entity.corners(settings))
        .at(sketch.entity.storey().map_or(0.0, |storey| settings.floor(storey)))
}

/// What shows and is not locked, each with the height of its foot. A traced picture is left where it is.
pub fn selectable(draft: &Draft, scene: &Scene, view: &View) -> BTreeMap<Id, f64> {
    let mut feet: BTreeMap<Id, f64> = BTreeMap::new();
    for part in scene.parts().filter(|part| view.shows(part)) {
        let Some(id) = part.owner else { continue };
        let foot = feet.entry(id).or_insert(f64::INFINITY);
        *foot = foot.min(part.bounds.min.y);
    }
    let sketches =
        scene.sketches.iter().filter(|sketch| shows(sketch, view) && !matches!(sketch.entity, Entity::Tracing(_)));
    feet.extend(sketches.map(|sketch| (sketch.id, bounds_of(sketch, &scene.settings).centre().y)));
    feet.retain(|&id, _| !draft.is_locked(id));
    feet
}

/// These and the rest of any groups that they are in, without what goes with its host anyway.
pub fn in_whole_groups(draft: &Draft, ids: impl Iterator<Item = Id>) -> Vec<Id> {
    let (mut all, lot): (BTreeSet<Id>, _) = (ids.collect(), draft.lot());
    let groups: BTreeSet<Id> = all.iter().filter_map(|&id| Some(lot.group_of(id)?.id)).collect();
    if !groups.is_empty() {
        all.extend(
            lot.members_by_group().into_iter().filter(|(id, _)| groups.contains(id)).flat_map(|(_, members)| members),
        );
    }
    let has_host = |&id: &Id| lot.entity(id).ok().and_then(Entity::host).is_some_and(|host| all.contains(&host));
    all.iter().copied().filter(|id| !has_host(id)).collect()
}

/// Those whose plans lie wholly within a box on the screen.
pub fn within(context: &Context, rubber_band: Rect) -> Vec<Id> {
    let (draft, pointer) = (context.draft, &context.pointer);
    let is_within = |&(id, foot): &(Id, f64)| {
        let Ok(entity) = draft.lot().entity(id) else { return false };
        let corners = draft.place_of(entity).map_or_else(|| entity.corners(draft.settings()), |(_, at)| vec![at.get()]);
        corners.into_iter().all(|corner| {
            let (pixel, is_in_front) = pointer.optics.project(lift(corner, foot), pointer.size);
            is_in_front && rubber_band.contains(pixel)
        })
    };
    in_whole_groups(
        draft,
        selectable(draft, context.scene, &context.view).into_iter().filter(is_within).map(|(id, _)| id),
    )
}

/// Where the pointer meets something that lies flat on a floor.
fn on_sheet(context: &Context, pointer: &Pointer, sketch: &Sketch) -> Option<V3> {
    let point = pointer.ray.meet_level(context.scene.settings.floor(sketch.entity.storey()?))?;
    Region::simple(sketch.entity.corners(&context.scene.settings)).contains(plan(point)).then_some(point)
}

/// What is not built, a marker, a section line, a floor opening, or a door or a window in a wall that is down. The point is where it
/// is taken hold of.
pub fn bodiless(context: &Context, pointer: &Pointer, hit: Option<&Hit>) -> Option<(Id, V3)> {
    let of_sketch = |sketch: &Sketch| match &sketch.entity {
        Entity::Marker(marker) => {
            let at = marker.position(&context.scene.settings);
            let pixel = pointer.optics.project(at, pointer.size).0;
            let up_to_name = Segment::new(pixel, pixel - V2::Y * NAME_ABOVE);
            (pointer.pixels_from(at).is_finite() && up_to_name.distance(pointer.pixel) < pointer.reach()).then_some(at)
        }
        Entity::SectionLine(line) => {
            // Where it passes behind the house, the house is meant.
            let at = pointer.ray.meet_level(context.scene.settings.floor(line.storey()))?;
            let ends = &outline::of_section_line(line, context.draft)[0].points;
            let nearest = lift(Segment::new(plan(ends[0]), plan(ends[1])).nearest(plan(at)), at.y);
            let is_open = hit.is_none_or(|hit| matches!(hit.surface, Surface::Ground | Surface::Floor));
            (is_open && pointer.pixels_from(nearest) < pointer.reach() / 2.0).then_some(at)
        }
        Entity::FloorOpening(_) => {
            on_sheet(context, pointer, sketch).filter(|point| hit.is_none_or(|hit| hit.point[1] < point.y))
        }
        _ => None,
    };
    let is_held =
        |sketch: &Sketch| matches!(sketch.entity, Entity::SectionLine(_)) && context.selection.ids.contains(&sketch.id);
    let mut sketches = context.scene.sketches.iter().filter(|sketch| shows(sketch, &context.view) || is_held(sketch));
    let found = misfits::at_pointer(context.draft, &context.view, pointer);
    let found = found.or_else(|| sketches.find_map(|sketch| Some((sketch.id, of_sketch(sketch)?))));
    found.or_else(|| opening_in_plan(context, pointer, hit?))
}

fn opening_in_plan(context: &Context, pointer: &Pointer, hit: &Hit) -> Option<(Id, V3)> {
    let point = plan(hit.position());
    let near = context.scene.holes.near(Rect::square(point, 0.5));
    let is_drawn = pointer.optics.is_flat && context.view.wall_mode == WallMode::Down;
    let mut own = near.iter().filter(|hole| is_drawn && hole.fits && hole.storey.level == context.view.level);
    own.find(|hole| hole.line.distance(point) < hole.half_depth + 0.02).map(|hole| (hole.owner, hit.position()))
}

/// The traced picture that lies on the ground or the floor under the pointer.
pub fn tracing(context: &Context, pointer: &Pointer, hit: Option<&Hit>) -> Option<(Id, V3)> {
    if hit.is_some_and(|hit| !matches!(hit.surface, Surface::Ground | Surface::Floor)) {
        return None;
    }
    let mut sketches = context.scene.sketches.sorted();
    sketches.retain(|sketch| matches!(sketch.entity, Entity::Tracing(_)) && shows(sketch, &context.view));
    sketches.into_iter().rev().find_map(|sketch| Some((sketch.id, on_sheet(context, pointer, sketch)?)))
}
