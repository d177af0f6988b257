//! Skylights and chimneys, and the holes that they cut.

use super::interior::show_of;
use super::{Perch, RoofBody, Slope};
use crate::construct::elements::Element;
use crate::construct::kept::{Job, Name};
use crate::construct::part::Tag;
use crate::construct::tables::{JOINED_ROOFS, PIERCINGS, ROOFS, WELLS};
use crate::construct::{Part, PartGroup, Problem, Surface};
use crate::geometry::{Prism, Rect, Region, V2, ring};
use crate::lot::{Chimney, Entity, Pattern, Skylight};
use std::rc::Rc;

/// The space where something passes through a roof.
#[derive(PartialEq)]
pub struct Piercing {
    pub space: Prism,
    pub is_chimney: bool,
}

struct Yard<'a> {
    job: &'a Job<'a>,
    element: &'a Element,
    parts: Vec<Part>,
}

pub(in crate::construct) fn add_fixture(job: &Job, element: &Element) {
    let mut yard = Yard { job, element, parts: Vec::new() };
    let (space, is_chimney) = match &element.entity {
        Entity::Chimney(chimney) => (yard.chimney(chimney), true),
        Entity::Skylight(skylight) => (yard.skylight(skylight), false),
        _ => return,
    };
    match space {
        Ok(space) => job.put(PIERCINGS, job.name(), space.region.bounds().column(), Piercing { space, is_chimney }),
        Err(reason) => Problem::hidden(element.owner, reason).report(job, element.id),
    }
    PartGroup::put(job, yard.parts);
}

pub(in crate::construct) fn pierce(job: &Job, body: &Rc<RoofBody>) {
    let pierced = pierced(job, body, body.bounds, Name::start_of(u8::MAX));
    job.pass_on(ROOFS, pierced.map_or_else(|| body.clone(), Rc::new));
}

/// A roof with the holes in an area: those for stairs, and those for the fixtures before a name. None if there are none.
fn pierced(job: &Job, body: &RoofBody, area: Rect, before: Name) -> Option<RoofBody> {
    let wells: Vec<_> = job.near(WELLS, area.column()).into_iter().filter(|well| well.opens_roof(body)).collect();
    let piercings = job.near_before(PIERCINGS, area.column(), before);
    if wells.is_empty() && piercings.is_empty() {
        return None;
    }
    let mut kept = body.kept.clone();
    for well in wells {
        kept = kept.iter().filter_map(|slope| slope.over(slope.region.minus(&well.region))).collect();
    }
    for Piercing { space, .. } in piercings {
        let left = |slope: &Slope| slope.over(slope.region.minus(&body.slab_of(slope).shared_with(space)));
        kept = kept.iter().filter_map(left).collect();
    }
    Some(RoofBody { kept, ..body.clone() })
}

const ON_OVERHANG: &str = "the chimney stands past its roof's walls";

fn chimney_rect(chimney: &Chimney) -> Rect {
    let half = V2::new(chimney.width.get(), chimney.depth.get()) / 2.0;
    Rect { min: -half, max: half }
}

impl Perch<'_> {
    fn skylight_area(&self, skylight: &Skylight, inset: f64) -> Region {
        let foreshortening = V2::new(1.0, self.slope.under.normal().y);
        let half = (V2::new(skylight.width.get(), skylight.length.get()) / 2.0 - inset) * foreshortening;
        self.area(Rect { min: -half, max: half })
    }

    /// What is left of its slope near an area. That is several facets if the slope is curved.
    fn facets_under(&self, area: &Region) -> impl Iterator<Item = &Slope> {
        self.host.kept.iter().filter(|kept| kept.face == self.slope.face && kept.region.may_overlap(area))
    }

    pub(in crate::construct) fn skylight_plan(&self, skylight: &Skylight) -> Result<Region, &'static str> {
        let area = self.skylight_area(skylight, -0.02);
        let under: Vec<Region> = self.facets_under(&area).map(|facet| facet.region.clone()).collect();
        if !Region::welded(&under).covers(&area) {
            return Err("the skylight must lie within one slope, clear of anything else on it");
        }
        Ok(area)
    }

    fn is_on_overhang(&self, chimney: &Chimney) -> bool {
        !self.host.footprint.covers(&self.area(chimney_rect(chimney)))
    }

    pub(in crate::construct) fn chimney_plan(&self, chimney: &Chimney) -> Result<Region, &'static str> {
        if self.is_on_overhang(chimney) {
            return Err(ON_OVERHANG);
        }
        if !self.is_open(V2::ZERO) {
            return Err("another roof or a room covers the chimney's place");
        }
        Ok(self.area(chimney_rect(chimney)))
    }
}

impl Yard<'_> {
    fn tag(&self, surface: Surface, host: &RoofBody) -> Tag {
        Tag::new(self.element.owner, surface, host.storey.level).showing(show_of(self.job, host))
    }

    fn skylight(&mut self, skylight: &Skylight) -> Result<Prism, &'static str> {
        const FRAME: f64 = 0.07;
        let perch = Perch::of(self.job, JOINED_ROOFS, self.element, skylight.offset)?;
        let Perch { host, slope, .. } = perch;
        let so_far = pierced(self.job, host, perch.skylight_area(skylight, -FRAME).bounds(), self.job.name());
        Perch { host: so_far.as_ref().unwrap_or(host), ..perch }.skylight_plan(skylight)?;
        let area = |inset: f64| perch.skylight_area(skylight, inset);
        // It is flat, and so is deep enough for a curved slope to end against it all round.
        let mut lowest = 0.0_f64;
        let mut highest = 0.0_f64;
        for facet in perch.facets_under(&area(0.0)).filter(|facet| facet.skin.is_some()) {
            let (low, high) = facet.region.intersection(&area(0.0)).range(facet.under - slope.under);
            (lowest, highest) = (lowest.min(low), highest.max(high));
        }
        let (bottom, top) = (slope.under.raised(lowest), host.top_of(slope).raised(highest));
        let tag = self.tag(Surface::Opening, host);
        let curb = Prism { region: area(0.0).minus(&area(FRAME)), bottom, top: top.raised(0.08) };
        tag.add(&mut self.parts, "frame", skylight.material, |mesh| mesh.add_prism(&curb));
        tag.add(&mut self.parts, "glass", Pattern::GLASS.plain(), |mesh| {
            [true, false].into_iter().for_each(|faces_up| mesh.add_lying(&area(FRAME), top.raised(0.05), faces_up));
        });
        Ok(Prism { region: area(0.0), ..curb })
    }

    fn chimney(&mut self, chimney: &Chimney) -> Result<Prism, &'static str> {
        let (job, element) = (self.job, self.element);
        let perch = Perch::of(job, JOINED_ROOFS, element, chimney.offset)?;
        let Perch { host, frame, .. } = perch;
        let rect = chimney_rect(chimney);
        let area = |grown: f64| perch.area(rect.grown(grown));
        let mut low = f64::INFINITY;
        let mut high = f64::NEG_INFINITY;
        let near = job.near(JOINED_ROOFS, area(0.0).bounds().column());
        for body in near.into_iter().filter(|body| body.storey == host.storey) {
            let so_far = pierced(job, body, area(0.0).bounds(), job.name());
            for slope in &so_far.as_ref().unwrap_or(body).kept {
                let (under, over) = slope.region.intersection(&area(0.0)).range(slope.under);
                (low, high) = (low.min(under), high.max(over + body.makeup.thickness));
            }
        }
        if low > high {
            return Err("there is no roof left where the chimney stands");
        }
        // Edits keep a chimney off the overhang. One that an older file has there is still built.
        if perch.is_on_overhang(chimney) {
            Problem::shown(element.owner, ON_OVERHANG).report(job, element.id);
        }
        let (top, tag) = (high + chimney.height.get(), self.tag(Surface::Roof, host));
        let stack = Prism::level(area(0.0), low.min(host.floor.max(low - 0.3)), top - 0.08);
        tag.add(&mut self.parts, "stack", chimney.material, |mesh| mesh.add_prism(&stack));
        tag.add(&mut self.parts, "crown", Pattern::CONCRETE.plain(), |mesh| {
            mesh.add_prism(&Prism::level(area(0.05), top - 0.08, top))
        });
        let radius = (rect.max.min_element() * 0.5).min(0.13);
        let circle = |scale: f64| {
            Region::simple(ring::circle(10).into_iter().map(|point| frame.place(point * radius * scale)).collect())
        };
        Tag { is_trim: true, ..tag }.add(&mut self.parts, "pot", Pattern::PLASTER.tinted(0xa8_5c_3c), |mesh| {
            mesh.add_prism(&Prism::level(circle(1.0).minus(&circle(0.72)), top, top + 0.26));
        });
        Ok(stack)
    }
}
