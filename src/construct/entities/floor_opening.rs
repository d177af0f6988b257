//! The railing round a floor opening. `void.rs` cuts the floor.

use crate::construct::part::Tag;
use crate::construct::tables::FLOOR_OPENINGS;
use crate::construct::wall::{Railing, RailingMeshes};
use crate::construct::{Buildable, Filing, Fill, Part, Reach, Shell, Surface, Symbol};
use crate::geometry::{Rect, Segment};
use crate::lot::{FloorOpening, Id, Lot, RailingDesign};

const HANDRAIL: f64 = 1.0;
/// How far the railing stands back from the edge.
const MARGIN: f64 = 0.05;
/// A ledge that is narrower than this, as between the opening and a wall, is not walked on.
const NARROWEST_LEDGE: f64 = 0.25;
const SHORTEST_RUN: f64 = 0.3;

/// The stretches of a line beside the opening that have a floor under them, each with that floor's height.
fn guarded(opening: &FloorOpening, line: Segment, shell: &Shell) -> Vec<([f64; 2], f64)> {
    let area = line.bounds().grown(2.0 * NARROWEST_LEDGE);
    let mut slabs = shell.slabs(area);
    slabs.retain(|slab| slab.storey.level == opening.level);
    let floors = slabs.iter().flat_map(|slab| slab.region.spans(&line));
    let mut left_out = line.gaps(floors.collect(), SHORTEST_RUN / 2.0);
    for wall in shell.walls(area).into_iter().filter(|wall| wall.storey.level == opening.level) {
        left_out.extend(wall.outline.spans(&line));
        left_out.extend(line.overlap(&wall.line, NARROWEST_LEDGE + wall.half_width));
    }
    for well in shell.wells(area).into_iter().filter(|well| well.level + 1 == opening.level) {
        let stepped_onto = well.landing.spans(&line.shifted(3.0 * MARGIN)).into_iter();
        left_out.extend(stepped_onto.filter(|[from, to]| to - from > SHORTEST_RUN));
    }
    let with_height = |span: [f64; 2]| {
        let under = slabs.iter().filter(|slab| slab.region.contains(line.stretch(span).middle()));
        Some((span, under.map(|slab| slab.top).reduce(f64::max)?))
    };
    line.gaps(left_out, SHORTEST_RUN).into_iter().filter_map(with_height).collect()
}

impl Buildable for FloorOpening {
    fn reach(&self, _lot: &Lot) -> Reach {
        Reach::Area(Rect::around(self.corners()).grown(4.0 * MARGIN))
    }

    fn triangles(&self, _lot: &Lot) -> f64 {
        let per_metre = if self.railing_design == RailingDesign::Turned { 600.0 } else { 120.0 };
        self.region().edges().map(|edge| 50.0 + per_metre * edge.length()).sum()
    }

    fn file(&self, filing: &Filing) {
        filing.enter(FLOOR_OPENINGS, 0);
        filing.sketch();
    }

    fn add_parts(&self, owner: Id, shell: &Shell, parts: &mut Vec<Part>) {
        let region = self.region();
        let mut meshes = RailingMeshes::default();
        let is_floored = |edge: &Segment| {
            let inside = edge.shifted(2.0 * MARGIN).middle();
            let slabs = shell.slabs(Rect::around([inside]));
            slabs.iter().any(|slab| slab.storey.level == self.level && slab.region.contains(inside))
        };
        for line in region.grown(MARGIN).edges().filter(|edge| self.railing && !is_floored(edge)) {
            for (span, floor) in guarded(self, line, shell) {
                let line = line.stretch(span).into();
                Railing { line, floors: [floor; 2], height: HANDRAIL, design: self.railing_design }.add(&mut meshes);
            }
        }
        meshes.push(Tag::new(owner, Surface::Stairs, self.level), parts, "railing", self.material);
    }

    fn plan_symbols(&self, _lot: &Lot) -> Vec<Symbol> {
        vec![Symbol::Area("floor-opening", self.region(), Fill::Shaded)]
    }

    fn can_fail(&self) -> bool {
        true
    }
}
