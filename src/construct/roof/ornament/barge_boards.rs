//! The shaped boards along the sloping edges of gables.

use super::Dressed;
use crate::construct::roof::EdgeKind;
use crate::geometry::{Mesh, Region, Ring, V2, heading, ring};
use crate::lot::BargeBoards;

/// The length of one repeat along the slope.
const REPEAT: f64 = 0.3;
const THICKNESS: f64 = 0.03;

/// The lower edge of one repeat, from its start up to its end, in shares of its length and in depth under the slab.
fn lower_edge(design: BargeBoards) -> Vec<V2> {
    let lobe = |step: u32| heading(30.0 * f64::from(step));
    match design {
        BargeBoards::Plain => vec![V2::ZERO],
        BargeBoards::Scalloped => (0..6).map(lobe).map(|way| V2::new(0.5 + way.y / 2.0, 0.06 + 0.14 * way.x)).collect(),
        BargeBoards::Toothed => vec![V2::new(0.0, 0.06), V2::new(0.5, 0.24)],
        BargeBoards::Pierced => [(0.0, 0.17), (0.25, 0.23), (0.5, 0.25), (0.75, 0.23)].map(V2::from).to_vec(),
    }
}

impl Dressed<'_> {
    pub(super) fn add_barge_boards(&self, mesh: &mut Mesh) {
        let (design, thickness) = (self.ornament.barge_boards, self.body.makeup.thickness);
        let pattern = lower_edge(design);
        for edge in self.edges(EdgeKind::Rake) {
            let (line, under) = (edge.line, edge.slope.under);
            let start = V2::new(0.0, under.at(line.a));
            let end = V2::new(line.length(), under.at(line.b));
            let count = (start.distance(end) / REPEAT).round().max(1.0);
            // The pattern hangs straight down, so it is drawn deeper on a steep rake to look as deep.
            let stretch = (start.distance(end) / line.length()).min(2.0);
            let place =
                |repeat: f64, point: V2| start.lerp(end, (repeat + point.x) / count) - V2::Y * point.y * stretch;
            let repeats = || (0..count as u32).map(f64::from);
            let mut outline: Ring =
                repeats().flat_map(|at| pattern.iter().map(move |&point| place(at, point))).collect();
            outline.extend([place(count, pattern[0]), end + V2::Y * thickness, start + V2::Y * thickness]);
            let mut rings = vec![outline];
            if design == BargeBoards::Pierced {
                let hole = |way: &V2| V2::new(0.5, 0.115) + *way * V2::new(0.22, 0.065);
                rings.extend(repeats().map(|at| ring::circle(8).iter().map(|way| place(at, hole(way))).collect()));
            }
            mesh.add_extrusion(&line, &Region::from_shapes(vec![rings]), [-THICKNESS, 0.0]);
        }
    }
}
