//! Skylights and chimneys, and the holes that they cut.

use super::slab::show_of;
use super::{Perch, RoofBody};
use crate::construct::elements::{Element, Elements, each};
use crate::construct::part::Tag;
use crate::construct::room::Room;
use crate::construct::{Part, Problem, Surface};
use crate::geometry::{Prism, Rect, Region, V2, ring};
use crate::lot::{Chimney, Pattern, Skylight};

/// The spaces where something passes through a roof.
#[derive(Default)]
pub(in crate::construct) struct Piercings {
    pub chimneys: Vec<Prism>,
    pub skylights: Vec<Prism>,
}

struct Yard<'a> {
    elements: &'a Elements,
    rooms: &'a [Room],
    parts: &'a mut Vec<Part>,
}

pub(in crate::construct) fn add_fixtures(
    elements: &Elements,
    bodies: &mut [RoofBody],
    rooms: &[Room],
    parts: &mut Vec<Part>,
    problems: &mut Vec<Problem>,
) -> Piercings {
    let (mut yard, mut piercings) = (Yard { elements, rooms, parts }, Piercings::default());
    let mut pierce = |element: &Element, space: Result<Prism, &str>, bodies: &mut [RoofBody]| {
        let space = space.map_err(|reason| problems.push(Problem::hidden(element.owner, reason))).ok()?;
        for body in bodies.iter_mut().filter(|body| body.bounds.touches(&space.region.bounds())) {
            body.kept = body
                .kept
                .iter()
                .filter_map(|slope| slope.over(slope.region.minus(&body.slab_of(slope).shared_with(&space))))
                .collect();
        }
        Some(space)
    };
    for (element, spec) in each!(elements, Chimney) {
        piercings.chimneys.extend(pierce(element, yard.chimney(element, spec, bodies), bodies));
    }
    for (element, spec) in each!(elements, Skylight) {
        piercings.skylights.extend(pierce(element, yard.skylight(element, spec, bodies), bodies));
    }
    // Edits keep a chimney off the overhang. One that an older file has there is still built.
    for (element, spec) in each!(elements, Chimney) {
        let is_built = !problems.iter().any(|problem| problem.id == element.owner);
        if is_built && Perch::of(spec.host, spec.offset, elements, bodies).is_ok_and(|perch| perch.is_on_overhang(spec))
        {
            problems.push(Problem::shown(element.owner, ON_OVERHANG));
        }
    }
    piercings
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

    pub(in crate::construct) fn skylight_plan(&self, skylight: &Skylight) -> Result<Region, &'static str> {
        let area = self.skylight_area(skylight, -0.02);
        if !self.host.kept.iter().any(|kept| kept.face == self.slope.face && kept.region.covers(&area)) {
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
    fn skylight(&mut self, element: &Element, skylight: &Skylight, bodies: &[RoofBody]) -> Result<Prism, &'static str> {
        const FRAME: f64 = 0.07;
        let perch = Perch::of(skylight.host, skylight.offset, self.elements, bodies)?;
        perch.skylight_plan(skylight)?;
        let Perch { host, slope, .. } = perch;
        let (top, area) = (host.top_of(slope), |inset: f64| perch.skylight_area(skylight, inset));
        let tag = Tag::new(element.owner, Surface::Opening, host.storey.level).showing(show_of(host, self.rooms));
        let curb = Prism { region: area(0.0).minus(&area(FRAME)), bottom: slope.under, top: top.raised(0.08) };
        tag.add(self.parts, "frame", skylight.material, |mesh| mesh.add_prism(&curb));
        tag.add(self.parts, "glass", Pattern::GLASS.plain(), |mesh| {
            [true, false].into_iter().for_each(|faces_up| mesh.add_lying(&area(FRAME), top.raised(0.05), faces_up));
        });
        Ok(Prism { region: area(0.0), ..curb })
    }

    fn chimney(&mut self, element: &Element, chimney: &Chimney, bodies: &[RoofBody]) -> Result<Prism, &'static str> {
        let perch = Perch::of(chimney.host, chimney.offset, self.elements, bodies)?;
        let (Perch { host, frame, .. }, rect) = (perch, chimney_rect(chimney));
        let area = |grown: f64| perch.area(rect.grown(grown));
        let (mut low, mut high) = (f64::INFINITY, f64::NEG_INFINITY);
        for body in bodies.iter().filter(|body| body.storey == host.storey) {
            for slope in &body.kept {
                let (under, over) = slope.region.intersection(&area(0.0)).range(slope.under);
                (low, high) = (low.min(under), high.max(over + body.makeup.thickness));
            }
        }
        if low > high {
            return Err("there is no roof left where the chimney stands");
        }
        let (top, tag) = (
            high + chimney.height.get(),
            Tag::new(element.owner, Surface::Roof, host.storey.level).showing(show_of(host, self.rooms)),
        );
        let stack = Prism::level(area(0.0), low.min(host.floor.max(low - 0.3)), top - 0.08);
        tag.add(self.parts, "stack", chimney.material, |mesh| mesh.add_prism(&stack));
        tag.add(self.parts, "crown", Pattern::CONCRETE.plain(), |mesh| {
            mesh.add_prism(&Prism::level(area(0.05), top - 0.08, top))
        });
        let radius = (rect.max.min_element() * 0.5).min(0.13);
        let circle = |scale: f64| {
            Region::simple(ring::circle(10).into_iter().map(|point| frame.place(point * radius * scale)).collect())
        };
        Tag { is_trim: true, ..tag }.add(self.parts, "pot", Pattern::PLASTER.tinted(0xa8_5c_3c), |mesh| {
            mesh.add_prism(&Prism::level(circle(1.0).minus(&circle(0.72)), top, top + 0.26));
        });
        Ok(stack)
    }
}
