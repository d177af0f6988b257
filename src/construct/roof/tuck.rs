//! An end of a roof that is buried in another roof has no overhang, which could come out on that one's far side.

use super::{Rim, RoofBody};
use crate::construct::kept::Job;
use crate::construct::tables::{BARE_ROOFS, BODIES};
use crate::geometry::tolerance::{PROBE, TOUCH};
use crate::geometry::{Prism, Region};
use std::rc::Rc;

pub(in crate::construct) fn tuck(job: &Job, body: &Rc<RoofBody>) {
    let mut beyond = Vec::new();
    for rim in body.rims.iter().filter(|rim| rim.rise > TOUCH) {
        let others = job.near(BARE_ROOFS, rim.line.bounds().between(body.floor, body.floor + rim.rise));
        if let Some(host) = others.into_iter().find(|other| !other.is(body) && buries(other, body, rim)) {
            let past = body.bounds.size().max_element();
            let outside = Region::simple(rim.line.stretch([-past, rim.line.length() + past]).strip([-past, 0.0]));
            let overhang = outside.intersection(&Region::simple(rim.line.strip([-TOUCH, 0.0])).grown(reach(body)));
            let covered = Region::welded(&host.slopes.iter().map(|slope| slope.region.clone()).collect::<Vec<_>>());
            beyond.push(overhang.minus(&body.footprint).intersection(&covered));
        }
    }
    let tucked = if beyond.is_empty() {
        body.clone()
    } else {
        let slopes: Vec<_> =
            body.slopes.iter().filter_map(|slope| slope.over(slope.region.minus_all(&beyond))).collect();
        Rc::new(RoofBody { kept: slopes.clone(), slopes, ..RoofBody::clone(body) })
    };
    job.put_in_boxes(BODIES, job.name(), body.boxes(), tucked);
}

/// Further than any of its overhangs.
fn reach(body: &RoofBody) -> f64 {
    let (inner, outer) = (body.footprint.bounds(), body.bounds);
    1.5 * (inner.min - outer.min).max(outer.max - inner.max).max_element()
}

/// Whether all of one end of a roof, up to its upper face, is inside another that goes on past it.
fn buries(host: &RoofBody, body: &RoofBody, rim: &Rim) -> bool {
    let (inside, outside) = (rim.line.shifted(PROBE), rim.line.shifted(-PROBE));
    let is_whole = |spans: Vec<[f64; 2]>| rim.line.gaps(spans, 5.0 * TOUCH).is_empty();
    if !host.encloses() || !is_whole(host.footprint.spans(&outside)) {
        return false;
    }
    let mut buried = Vec::new();
    for space in &host.attic {
        let slack = host.makeup.thickness + 2.0 * TOUCH * (1.0 + space.top.gradient.length());
        let filled = Prism { top: space.top.raised(slack), ..space.clone() };
        for own in &body.attic {
            for [from, to] in own.region.spans(&inside) {
                let spans = filled.spans(&inside.stretch([from, to]), own.top.raised(body.makeup.thickness));
                buried.extend(spans.into_iter().map(|span| span.map(|along| from + along)));
            }
        }
    }
    is_whole(buried)
}
