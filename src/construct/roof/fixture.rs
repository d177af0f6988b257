//! Skylights and chimneys, and the holes that they cut.

use super::RoofBody;
use super::dormer::seat;
use super::slab::show_of;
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
    piercings
}

impl Yard<'_> {
    fn skylight(&mut self, element: &Element, skylight: &Skylight, bodies: &[RoofBody]) -> Result<Prism, &'static str> {
        const FRAME: f64 = 0.07;
        let (host, slope, frame) = seat(skylight.host, skylight.offset, self.elements, bodies)?;
        let (top, foreshortening) = (host.top_of(slope), V2::new(1.0, slope.under.normal().y));
        let area = |inset: f64| {
            let half = (V2::new(skylight.width.get(), skylight.length.get()) / 2.0 - inset) * foreshortening;
            Region::simple(frame.ring(Rect { min: -half, max: half }))
        };
        if !host.kept.iter().any(|kept| kept.face == slope.face && kept.region.covers(&area(-0.02))) {
            return Err("the skylight must lie within one slope, clear of anything else on it");
        }
        let tag = Tag::new(element.owner, Surface::Opening, host.storey.level).showing(show_of(host, self.rooms));
        let curb = Prism { region: area(0.0).minus(&area(FRAME)), bottom: slope.under, top: top.raised(0.08) };
        tag.add(self.parts, "frame", skylight.material, |mesh| mesh.add_prism(&curb));
        tag.add(self.parts, "glass", Pattern::GLASS.plain(), |mesh| {
            [true, false].into_iter().for_each(|faces_up| mesh.add_lying(&area(FRAME), top.raised(0.05), faces_up));
        });
        Ok(Prism { region: area(0.0), ..curb })
    }

    fn chimney(&mut self, element: &Element, chimney: &Chimney, bodies: &[RoofBody]) -> Result<Prism, &'static str> {
        let (host, _, frame) = seat(chimney.host, chimney.offset, self.elements, bodies)?;
        let half = V2::new(chimney.width.get(), chimney.depth.get()) / 2.0;
        let area = |grown: f64| Region::simple(frame.ring(Rect { min: -half, max: half }.grown(grown)));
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
        let radius = (half.min_element() * 0.5).min(0.13);
        let circle = |scale: f64| {
            Region::simple(ring::circle(10).into_iter().map(|point| frame.place(point * radius * scale)).collect())
        };
        Tag { is_trim: true, ..tag }.add(self.parts, "pot", Pattern::PLASTER.tinted(0xa8_5c_3c), |mesh| {
            mesh.add_prism(&Prism::level(circle(1.0).minus(&circle(0.72)), top, top + 0.26));
        });
        Ok(stack)
    }
}
