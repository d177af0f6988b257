//! A study of the sun, as colours on the roofs.

use super::Editor;
use super::picture::Mark;
use crate::commands::Document;
use crate::construct::roof::Panels;
use crate::construct::{Scene, Surface};
use crate::geometry::{Mesh, Plane, Rect, Region, Segment, V3};
use crate::lot::{Colour, Id};
use crate::sun::SunMap;
use serde::Deserialize;
use std::collections::BTreeSet;
use std::rc::Rc;
use tsify::Tsify;

/// From no sun to all of it. They also run from dark to light.
const RAMP: [Colour; 10] = [
    [0x1b, 0x0c, 0x52],
    [0x46, 0x10, 0x78],
    [0x6e, 0x1a, 0x80],
    [0x95, 0x27, 0x7c],
    [0xbb, 0x37, 0x6c],
    [0xdd, 0x51, 0x52],
    [0xf2, 0x75, 0x39],
    [0xfb, 0x9f, 0x2a],
    [0xfb, 0xc9, 0x37],
    [0xfa, 0xf0, 0x6e],
];
const BANDS: usize = 20;
/// The slopes' edges, without which one colour would hide the roof's shape.
const RIM: [f32; 4] = [0.2, 0.12, 0.1, 0.6];
const RIM_WIDTH: f64 = 0.025;
/// Clear of the relief of tiles, and under solar panels.
const HEAT_LIFT: f64 = 0.06;

/// Those of the heat map, from no sun to all of it in even steps.
pub fn heat_colours() -> [Colour; BANDS] {
    std::array::from_fn(|band| {
        let along = (band * (RAMP.len() - 1)) as f64 / (BANDS - 1) as f64;
        let [below, above] = [along.floor(), along.ceil()].map(|index| V3::from(RAMP[index as usize].map(f64::from)));
        below.lerp(above, along.fract()).round().to_array().map(|part| part as u8)
    })
}

/// What a heat map's colours stand for. They are the members of that name in the sun's report.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum SunMeasure {
    /// The share of its own sun that a place gets.
    Access,
    /// What it gets, as a share of what the best slope would.
    Exposure,
}

/// All that the marks depend on, beside the study.
#[derive(PartialEq)]
struct Look {
    measure: SunMeasure,
    /// The roofs that show.
    roofs: BTreeSet<Id>,
    panels: Vec<Rc<Panels>>,
}

#[derive(Default)]
pub struct HeatMap {
    map: Option<Rc<SunMap>>,
    /// None while it is not shown.
    pub measure: Option<SunMeasure>,
    /// The revision that it was last checked at, and whether it held then.
    checked: Option<(u64, bool)>,
    drawn: Option<(Look, Vec<Mark>)>,
}

/// One for each colour, and one for the rims. It is open where panels lie, so that they show from any distance.
fn draw(map: &SunMap, scene: &Scene, look: &Look) -> Vec<Mark> {
    let lifted = |top: Plane| top.raised(HEAT_LIFT / top.normal().y);
    let mut meshes = <[Mesh; BANDS]>::default();
    for cell in map.cells.iter().filter(|cell| look.roofs.contains(&cell.roof)) {
        let share = if look.measure == SunMeasure::Access { cell.access } else { cell.exposure };
        let arrays = look.panels.iter().filter(|panels| (panels.roof, panels.face) == (cell.roof, cell.face));
        let open = cell.region.minus_all(arrays.flat_map(|panels| &panels.all).map(|panel| &panel.plan));
        meshes[((share * BANDS as f64) as usize).min(BANDS - 1)].add_lying(&open, lifted(cell.top), true);
    }
    let mut rims = Mesh::default();
    let strip = |edge: Segment| Region::simple(edge.strip([0.0, RIM_WIDTH]));
    for roof in scene.roofs.iter().filter(|roof| look.roofs.contains(&roof.owner)) {
        for slope in roof.kept.iter().filter(|slope| slope.skin.is_none()) {
            let top = lifted(roof.top_of(slope)).raised(0.004);
            slope.region.edges().for_each(|edge| rims.add_lying(&strip(edge), top, true));
        }
    }
    let opaque = |[red, green, blue]: Colour| [red, green, blue, u8::MAX].map(|part| f32::from(part) / 255.0);
    Mark::all(meshes.into_iter().zip(heat_colours().map(opaque)).chain([(rims, RIM)])).collect()
}

impl Editor {
    /// Takes the study that the heat map is to show.
    pub fn take_sun_map(&mut self, map: Rc<SunMap>) {
        self.heat_map = HeatMap { map: Some(map), measure: self.heat_map.measure, ..HeatMap::default() };
    }

    /// Whether it has one that is still true of the lot.
    pub fn has_sun_map(&mut self, document: &Document) -> bool {
        let HeatMap { map: Some(map), checked, .. } = &mut self.heat_map else { return false };
        let known = checked.filter(|(revision, _)| *revision == document.revision());
        checked.insert(known.unwrap_or_else(|| (document.revision(), map.holds_for(&document.scene())))).1
    }

    /// There are none once the lot has changed under it, or while a roof may be on its way from under it.
    pub(super) fn heat_marks(&mut self, document: &Document, scene: &Scene) -> Vec<Mark> {
        let (view, measure) = (self.view(), self.heat_map.measure);
        let Some(measure) = measure.filter(|_| !self.preview.is_dragging() && self.has_sun_map(document)) else {
            return Vec::new();
        };
        let parts = scene.groups.iter().flat_map(|group| group.parts());
        let slopes = parts.filter(|part| part.surface == Surface::Roof && part.face.is_some() && view.shows(part));
        let roofs = slopes.filter_map(|part| part.owner).collect();
        let look = Look { measure, roofs, panels: scene.panels.shared_near(Rect::EVERYWHERE) };
        let HeatMap { map: Some(map), drawn, .. } = &mut self.heat_map else { return Vec::new() };
        let known = drawn.take().filter(|(known, _)| *known == look).map(|(_, marks)| marks);
        let marks = known.unwrap_or_else(|| draw(map, scene, &look));
        drawn.insert((look, marks)).1.clone()
    }
}
