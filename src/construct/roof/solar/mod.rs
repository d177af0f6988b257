//! Solar panels: those of an array that still fit its slope, and their meshes.

mod bed;

pub use bed::Bed;

use super::Perch;
use super::interior::show_of;
use crate::construct::elements::Element;
use crate::construct::kept::Job;
use crate::construct::part::Tag;
use crate::construct::tables::{PANELS, ROOFS};
use crate::construct::{Part, PartGroup, Problem, Surface};
use crate::geometry::{Mesh, Plane, Rect, Region, V2, V3};
use crate::lot::{Entity, Id, Material, Pattern, SolarArray, phrase};

/// From the roof's upper face to a panel's underside and to its glass, square to the slope.
const HEIGHTS: [f64; 2] = [0.07, 0.11];
const FRAME: f64 = 0.018;
/// The cells are drawn as this many blocks along a panel's shorter side, with lines between them.
const BLOCKS: f64 = 2.0;
const LINE: f64 = 0.012;
const LINES: Material = Pattern::STEEL.tinted(0x3d_4a_6b);
const CELLS: Material = Pattern::STEEL.tinted(0x1b_26_45);

/// One panel where it lies.
#[derive(Clone, Debug, PartialEq)]
pub struct Panel {
    /// Its place in its array's list.
    pub index: usize,
    /// Of its glass.
    pub corners: [V3; 4],
    /// What it covers of the roof, in plan.
    pub plan: Region,
}

impl Panel {
    /// Its corners, anticlockwise seen from over the slope.
    pub fn outline_from_above(&self) -> [V3; 4] {
        let [a, b, c, d] = self.corners;
        [d, c, b, a]
    }
}

/// The panels of one array that are built.
#[derive(Clone, Debug, PartialEq)]
pub struct Panels {
    /// The array's.
    pub id: Id,
    /// The roof that they are on.
    pub roof: Id,
    /// The number of its slope.
    pub face: u64,
    /// The roof's.
    pub level: u8,
    /// There is at least one.
    pub all: Vec<Panel>,
}

pub(in crate::construct) fn add_panels(job: &Job, element: &Element) {
    let Entity::SolarArray(array) = &element.entity else { return };
    match build(job, element, array) {
        Ok(left_out) if left_out > 0 => {
            let reason = phrase!("panels that no longer fit are left out: {count}", count = left_out);
            Problem::shown(element.owner, reason).report(job, element.id);
        }
        Ok(_) => {}
        Err(reason) => Problem::hidden(element.owner, reason).report(job, element.id),
    }
}

/// Returns how many panels do not fit.
fn build(job: &Job, element: &Element, array: &SolarArray) -> Result<usize, &'static str> {
    let perch = Perch::of(job, ROOFS, element, array.offset)?;
    let (host, space) = (perch.host, perch.slope.region.bounds().column());
    let earlier = job.near_before(PANELS, space, job.name()).into_iter();
    let on_this_slope = earlier.filter(|other| (other.roof, other.face) == (host.owner, perch.slope.face));
    let taken: Vec<&Region> = on_this_slope.flat_map(|other| &other.all).map(|panel| &panel.plan).collect();
    let bed = Bed::new(&perch, array, &job.near(ROOFS, space), &taken)?;
    let fitting = bed.fit(&array.panels);
    if fitting.is_empty() {
        return Err("no panel fits on its slope");
    }

    let tag = Tag::new(element.owner, Surface::Roof, host.storey.level).showing(show_of(job, host));
    let mut parts = Vec::new();
    let mut all = Vec::new();
    for &(index, rect) in &fitting {
        let group = SolarArray::group_of(index);
        let [frame, lines, cells] = meshes(&bed, rect);
        tag.push(&mut parts, &group, array.material, frame);
        tag.push(&mut parts, &group, LINES, lines);
        tag.push(&mut parts, &group, CELLS, cells);
        let corners = rect.corners().map(|corner| bed.point(corner, HEIGHTS[1]));
        all.push(Panel { index, corners, plan: bed.in_plan(rect) });
    }
    let panels = Panels { id: element.owner, roof: host.owner, face: perch.slope.face, level: host.storey.level, all };
    job.put(PANELS, job.name(), Part::bounds_of(&parts), panels);
    PartGroup::put(job, parts);
    Ok(array.panels.len() - fitting.len())
}

/// A panel's frame, the lines between its cells, and the cells.
fn meshes(bed: &Bed, panel: Rect) -> [Mesh; 3] {
    let glass = panel.grown(-FRAME);
    let counts = (glass.size() / glass.size().min_element() * BLOCKS).round().min(V2::splat(3.0 * BLOCKS));
    let block = |[column, row]: [i32; 2]| {
        let (size, place) = (glass.size() / counts, V2::new(column.into(), row.into()));
        Region::from(Rect { min: glass.min + size * place, max: glass.min + size * (place + 1.0) }.grown(-LINE / 2.0))
    };
    let blocks: Vec<Region> = Rect { min: V2::ZERO, max: counts - 0.5 }.cells(1.0).map(block).collect();

    // They are drawn level, in the slope's own axes.
    let [bottom, top] = HEIGHTS.map(Plane::level);
    let outline = Region::from(panel);
    let [mut frame, mut lines, mut cells] = <[Mesh; 3]>::default();
    outline.edges().for_each(|edge| frame.add_side(edge.a, edge.b, bottom, top));
    frame.add_lying(&outline, bottom, false);
    frame.add_lying(&outline.minus(&glass.into()), top, true);
    lines.add_lying(&Region::from(glass).minus_all(&blocks), top, true);
    blocks.iter().for_each(|block| cells.add_lying(block, top, true));
    [frame, lines, cells].map(|mut mesh| {
        mesh.transform(&bed.to_lot);
        mesh
    })
}
