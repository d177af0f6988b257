//! Gives each roof and dormer its body, before anything else is considered.

use super::{Perch, RoofBody, auto, dormer, follow, profile};
use crate::construct::Problem;
use crate::construct::elements::Element;
use crate::construct::kept::Job;
use crate::construct::tables::{BARE_ROOFS, BODIES, FOOTPRINTS, GLAZINGS};
use crate::geometry::Region;
use crate::lot::{Entity, Pattern};
use std::rc::Rc;

/// The plan that a roof stands on.
#[derive(PartialEq)]
pub struct Footprint {
    pub level: u8,
    pub region: Region,
}

pub(in crate::construct) fn shape(job: &Job, element: &Element) {
    let Some(body) = body_of(job, element).map(Rc::new) else { return };
    let footprint = Rc::new(Footprint { level: body.storey.level, region: body.footprint.clone() });
    if element.entity.covering().is_some_and(|covering| covering.pattern == Pattern::GLASS_ROOF) {
        job.put(GLAZINGS, job.name(), body.footprint.bounds().column(), footprint.clone());
    }
    job.put(FOOTPRINTS, job.name(), body.footprint.bounds().column(), footprint);
    job.put_in_boxes(BARE_ROOFS, element.name(), body.boxes(), body);
}

fn body_of(job: &Job, element: &Element) -> Option<RoofBody> {
    let roof = match &element.entity {
        Entity::Roof(roof) => return profile::body(element, roof, job.lot),
        Entity::AutoRoof(roof) => roof,
        _ => return None,
    };
    match follow::ground_plan(job, roof).and_then(|plan| auto::body(element, roof, &plan, job.settings())) {
        Ok((body, note)) => {
            if let Some(note) = note {
                Problem::shown(element.owner, note).report(job, element.id);
            }
            Some(body)
        }
        Err(reason) => {
            Problem::hidden(element.owner, reason).report(job, element.id);
            None
        }
    }
}

pub(in crate::construct) fn shape_dormer(job: &Job, element: &Element) {
    let Entity::Dormer(spec) = &element.entity else { return };
    match Perch::of(job, BARE_ROOFS, element, spec.offset).and_then(|perch| dormer::body(element, spec, &perch)) {
        Ok(body) => job.put_in_boxes(BODIES, element.name(), body.boxes(), body),
        Err(reason) => Problem::hidden(element.owner, reason).report(job, element.id),
    }
}
