//! What is lit up for a panel's sake: a line of the order list, and the heat map of the sun.

use super::picture::Mark;
use crate::commands::Document;
use crate::construct::{Scene, Surface, View};
use crate::geometry::{Mesh, Plane, Region, Segment, V3};
use crate::lot::{Colour, Id};
use crate::quantities::{Lettering, OrderList, Spot, TakeoffOptions};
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

/// A line of the order list.
#[derive(Clone, Debug, PartialEq, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct LineRef {
    /// The line's.
    pub key: String,
    /// Those that the list was made for, if it is of a selection.
    #[serde(default)]
    #[tsify(type = "readonly Id[]", optional)]
    pub ids: Option<Vec<Id>>,
}

/// The order list that was last asked about. The pointer goes from one of its lines to the next.
#[derive(Default)]
pub struct LitLines(Option<(u64, Option<Vec<Id>>, Option<OrderList>)>);

impl LitLines {
    pub fn update(&mut self, document: &Document, wanted: Option<&LineRef>) {
        let Some(LineRef { ids, .. }) = wanted else { return };
        if self.0.as_ref().is_none_or(|(revision, known, _)| (*revision, known) != (document.revision(), ids)) {
            let options = TakeoffOptions { waste: None, ids: ids.clone() };
            // What was selected may have been removed since, and then nothing is lit.
            self.0 =
                Some((document.revision(), ids.clone(), OrderList::of(document, &options, &Lettering::default()).ok()));
        }
    }

    /// What a line has on the levels that show.
    pub fn spots(&self, wanted: Option<&LineRef>, view: View) -> Vec<&Spot> {
        let list = self.0.as_ref().and_then(|(_, _, list)| list.as_ref());
        let line = list.zip(wanted).and_then(|(list, wanted)| list.lines().find(|line| line.key == wanted.key));
        let levels = line.into_iter().flat_map(|line| &line.whereabouts.0);
        levels.filter(|(level, _)| view.all_levels || **level <= view.level).map(|(_, spot)| spot).collect()
    }
}

/// A study of the sun, laid over the roofs.
pub struct HeatMap {
    map: Rc<SunMap>,
    /// The revision that it was last checked at, and whether it held then.
    checked: Option<(u64, bool)>,
    /// The roofs that show, and the marks on them.
    drawn: Option<(BTreeSet<Id>, Vec<Mark>)>,
}

impl HeatMap {
    pub fn new(map: Rc<SunMap>) -> Self {
        Self { map, checked: None, drawn: None }
    }

    /// Whether it is still true of the lot.
    pub fn holds(&mut self, document: &Document) -> bool {
        let known = self.checked.filter(|(revision, _)| *revision == document.revision());
        self.checked.insert(known.unwrap_or_else(|| (document.revision(), self.map.holds_for(&document.scene())))).1
    }

    /// One for each colour. There are none once the lot has changed under it.
    pub fn marks(&mut self, document: &Document, scene: &Scene, view: View) -> Vec<Mark> {
        if !self.holds(document) {
            return Vec::new();
        }
        let parts = scene.groups.iter().flat_map(|group| group.parts());
        let slopes = parts.filter(|part| part.surface == Surface::Roof && part.face.is_some() && view.shows(part));
        let shown: BTreeSet<Id> = slopes.filter_map(|part| part.owner).collect();
        let drawn = self.drawn.take().filter(|(known, _)| *known == shown).unwrap_or_else(|| {
            let marks = self.draw(scene, &shown);
            (shown, marks)
        });
        self.drawn.insert(drawn).1.clone()
    }

    fn draw(&self, scene: &Scene, roofs: &BTreeSet<Id>) -> Vec<Mark> {
        let lifted = |top: Plane| top.raised(HEAT_LIFT / top.normal().y);
        let mut meshes = <[Mesh; BANDS]>::default();
        for cell in self.map.cells.iter().filter(|cell| roofs.contains(&cell.roof)) {
            let band = ((cell.share * meshes.len() as f64) as usize).min(meshes.len() - 1);
            meshes[band].add_lying(&cell.region, lifted(cell.top), true);
        }
        let mut rims = Mesh::default();
        for roof in scene.roofs.iter().filter(|roof| roofs.contains(&roof.owner)) {
            for slope in roof.kept.iter().filter(|slope| slope.skin.is_none()) {
                let (top, strip) =
                    (lifted(roof.top_of(slope)), |edge: Segment| Region::simple(edge.strip([0.0, RIM_WIDTH])));
                slope.region.edges().for_each(|edge| rims.add_lying(&strip(edge), top.raised(0.004), true));
            }
        }
        let opaque = |[red, green, blue]: Colour| [red, green, blue, u8::MAX].map(|part| f32::from(part) / 255.0);
        Mark::all(meshes.into_iter().zip(heat_colours().map(opaque)).chain([(rims, RIM)])).collect()
    }
}
