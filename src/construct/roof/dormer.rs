//! A dormer is a small roof on tall walls. The general rules of joining sink it into its host.

use super::bend::Bend;
use super::profile::Layout;
use super::{Perch, RoofBody, RoofMakeup};
use crate::construct::elements::Element;
use crate::geometry::tolerance::CLEAR;
use crate::geometry::{Rect, Region, V2, gradient_of};
use crate::lot::{Dormer, DormerKind, RoofKind, RoofSection, Side};
use std::collections::BTreeMap;

const OVERHANG: f64 = 0.18;
const EYEBROW_OVERHANG: f64 = 0.12;
const WALL_THICKNESS: f64 = 0.12;
/// The dormer is lengthened by this much at a time until its back is inside the roof.
const STEP: f64 = 0.1;

/// The heights of a dormer's roof.
struct Section {
    half: f64,
    thickness: f64,
    /// The height of its eaves.
    spring: f64,
    /// Of its slopes before they are bent.
    gradient: f64,
    is_shed: bool,
    bend: Bend,
}

impl Section {
    fn of(dormer: &Dormer, perch: &Perch) -> Self {
        let (is_shed, half) = (dormer.kind == DormerKind::Shed, dormer.width.get() / 2.0);
        let thickness = perch.host.makeup.thickness.min(0.12);
        let gradient = gradient_of(dormer.pitch.get() / if is_shed { 3.0 } else { 1.0 });
        let spring = perch.height() + dormer.height.get();
        let straight = Bend::of_section(RoofSection::Straight, gradient);
        let usual = Self { half, thickness, spring, gradient, is_shed, bend: straight };
        match dormer.kind {
            DormerKind::Gable | DormerKind::Hip | DormerKind::Shed => usual,
            DormerKind::Arched => Self { bend: Bend::of_section(RoofSection::Circular, gradient), ..usual },
            // Its upper face starts just inside the roof's.
            DormerKind::Eyebrow => Self {
                spring: perch.height() - thickness - CLEAR,
                gradient: (dormer.height.get() + thickness) / half,
                bend: Bend::wave(),
                ..usual
            },
        }
    }

    fn top_at(&self, across: f64, back: f64) -> f64 {
        let run = if self.is_shed { back } else { self.half * self.bend.at(1.0 - across.abs() / self.half) };
        self.spring + self.thickness + self.gradient * run
    }

    /// How far back it must reach to end inside its host.
    fn length(&self, Perch { host, frame, .. }: &Perch) -> Result<f64, &'static str> {
        let is_buried = |back: f64| {
            [0.0, -1.0, -0.5, 0.5, 1.0].iter().all(|share| {
                let across = share * self.half;
                let point = frame.place(V2::new(across, back));
                let is_over = |slope| host.top_of(slope).at(point) > self.top_at(across, back) + 0.01;
                host.slope_at(point).is_some_and(is_over)
            })
        };
        let is_possible = |back: &f64| {
            self.top_at(0.0, *back) < host.peak + host.makeup.thickness
                && host.bounds.contains(frame.place(V2::Y * back))
        };
        let lengths = (1..).map(|steps| f64::from(steps) * STEP);
        let length = lengths.take_while(is_possible).find(|&back| is_buried(back));
        length.ok_or("the roof does not rise high enough behind the dormer")
    }

    fn footprint(&self, perch: &Perch) -> Result<Rect, &'static str> {
        let rect = Rect::new([-self.half, self.half], [0.0, self.length(perch)?]);
        if !perch.host.footprint.covers(&perch.area(rect)) {
            return Err("the dormer would stick out past its roof's walls");
        }
        Ok(rect)
    }
}

impl Perch<'_> {
    /// With its eaves. Its back may run into another roof, but its front must be in the open.
    pub(in crate::construct) fn dormer_plan(&self, dormer: &Dormer) -> Result<Region, &'static str> {
        let rect = Section::of(dormer, self).footprint(self)?;
        if ![rect.min.x, 0.0, rect.max.x].into_iter().all(|across| self.is_open(V2::new(0.95 * across, 0.01))) {
            return Err("another roof or a room covers the dormer");
        }
        Ok(self.area(Rect { min: rect.min - OVERHANG, max: rect.max + V2::X * OVERHANG }))
    }
}

pub(super) fn body(element: &Element, dormer: &Dormer, perch: &Perch) -> Result<RoofBody, &'static str> {
    let section = Section::of(dormer, perch);
    let &Perch { host, slope, frame } = perch;
    let rect = section.footprint(perch)?;
    let Section { half, thickness, spring, gradient, is_shed, bend } = section;
    let sides: &[Side] = match dormer.kind {
        DormerKind::Gable | DormerKind::Arched | DormerKind::Eyebrow => &[Side::Left, Side::Right],
        DormerKind::Hip => &[Side::Front, Side::Left, Side::Right],
        DormerKind::Shed => &[Side::Front],
    };
    // Every side gets the shed's one straight slope.
    let shed = RoofKind::built_in().iter().find(|kind| kind.name == "shed").expect("the shed is built in");
    let straight = shed.profiles.get(&Side::Back).cloned().unwrap_or_default();
    let (run, rise) = if is_shed { (shed.run, rect.max.y * gradient) } else { (Default::default(), half * gradient) };
    let kind = RoofKind { run, profiles: sides.iter().map(|&side| (side, straight.clone())).collect(), ..shed.clone() };
    let layout = Layout { kind: &kind, parameters: &BTreeMap::new(), frame, rect, spring, rise };
    let straight = if dormer.kind == DormerKind::Eyebrow {
        layout.bare([EYEBROW_OVERHANG, 0.0, 0.0, 0.0], &[Side::Front], 0.0)
    } else {
        layout.bare([OVERHANG, 0.0, OVERHANG, OVERHANG], &[Side::Front, Side::Left, Side::Right], 0.0)
    };
    let bare = bend.apply(straight, spring, rise);

    let makeup = RoofMakeup { thickness, parapet: 0.0, wall_thickness: WALL_THICKNESS, is_open: false };
    let body = RoofBody::new(element, host.storey, host.floor, bare, makeup);
    Ok(RoofBody { host: Some(host.id), host_face: slope.face, ..body })
}
