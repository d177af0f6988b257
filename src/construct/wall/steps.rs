//! The steps up to a door between two rooms whose floors differ.

use super::Hole;
use crate::construct::floor::BARE_FLOOR;
use crate::construct::kept::Job;
use crate::construct::part::Tag;
use crate::construct::tables::{SLABS, WELLS};
use crate::construct::{Part, Surface};
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Rect, Region, V2};
use crate::lot::{STEEPEST_RISER, TREAD};

/// How far they reach past the door on each side.
const MARGIN: f64 = 0.1;
/// A door that is higher up than this needs stairs of the user's own.
pub(super) const HIGHEST: f64 = 2.0;

/// They stand in the lower room, in the material of the upper one's floor. Stairs that a user puts there replace them.
pub(super) fn add_steps(job: &Job, door: &Hole, parts: &mut Vec<Part>) {
    let [left, right] = door.floors;
    let floor = left.min(right);
    let rise = (left - right).abs();
    let side = (left - right).signum();
    let risers = (rise / STEEPEST_RISER).ceil();
    if !door.is_door() || risers < 2.0 || rise > HIGHEST || door.bottom > floor + rise + TOUCH {
        return;
    }
    let (line, face) = (door.line.chord(), door.half_depth);
    let front = face + TREAD * (risers - 1.0);
    let plan = Region::simple(line.strip([side * face, side * front]));
    let stairs = job.near(WELLS, plan.bounds().column());
    if stairs.iter().any(|well| well.level == door.storey.level && well.region.overlaps(&plan)) {
        return;
    }
    let behind = line.shifted(-side * face).middle();
    let slabs = job.near(SLABS, Rect::around([behind]).at(floor + rise));
    let material = slabs.iter().find(|slab| slab.region.contains(behind)).map_or(BARE_FLOOR, |slab| slab.material);
    let mut profile = vec![V2::new(face, floor)];
    for step in 1..risers as u32 {
        let edge = front - TREAD * f64::from(step - 1);
        let top = floor + rise * f64::from(step) / risers;
        profile.extend([V2::new(edge, top - rise / risers), V2::new(edge, top)]);
    }
    profile.push(V2::new(face, floor + rise - rise / risers));
    let downward = crate::geometry::Segment::new(line.middle(), line.shifted(side).middle());
    let half = line.length() / 2.0 + MARGIN;
    Tag::new(door.owner, Surface::Stairs, door.storey.level)
        .add(parts, "steps", material, |mesh| mesh.add_extrusion(&downward, &Region::simple(profile), [-half, half]));
}
