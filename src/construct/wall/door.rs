//! What a door has that a window lacks: raised panels, lever handles and hinges.

use super::Hole;
use crate::geometry::{Mesh, Rect, Segment, V2, V3, lift};
use crate::lot::{Design, Hinge, Swing};

/// Half the thickness of a leaf.
const LEAF: f64 = 0.025;
/// A panel's thickness at its edge and in its field, each halved, and the width of the bevel between them.
const PANEL: [f64; 3] = [0.006, 0.019, 0.04];
/// From the edge of a leaf to its spindle.
const BACKSET: f64 = 0.07;
const LEVER: f64 = 0.11;

/// The stretch of the hole that each leaf takes. None for one that takes all of it.
pub(super) fn leaf_spans(hole: &Hole) -> Vec<Option<[f64; 2]>> {
    let (middle, end) = (hole.line.length() / 2.0, hole.line.length());
    if hole.design.leaves() == 2 { vec![Some([0.0, middle]), Some([middle, end])] } else { vec![None] }
}

/// From the distance along a line, the height, and the distance across it.
fn placed(line: &Segment, point: V2, across: f64) -> V3 {
    lift(line.frame().place(V2::new(point.x, across)), point.y)
}

/// A field that rises from a bevel, on both faces.
pub(super) fn add_raised_panel(mesh: &mut Mesh, line: &Segment, panel: Rect) {
    let [edge, field, bevel] = PANEL;
    let inner = panel.grown(-bevel.min(panel.size().min_element() / 3.0));
    for side in [-1.0, 1.0] {
        let [foot, face] = [(panel, edge), (inner, field)].map(|(rect, across)| {
            let mut corners = rect.corners().map(|corner| placed(line, corner, side * across));
            if side < 0.0 {
                corners.reverse();
            }
            corners
        });
        mesh.add_polygon(&face);
        for (own, next) in (0..4).map(|corner| (corner, (corner + 1) % 4)) {
            mesh.add_polygon(&[foot[own], foot[next], face[next], face[own]]);
        }
    }
}

/// A lever on a plate on both faces of each leaf, and hinges on the side that it opens to.
pub(super) fn add_hardware(mesh: &mut Mesh, hole: &Hole) {
    let line = hole.line.unbent();
    let width = hole.line.length();
    let height = hole.top - hole.bottom;
    // Each leaf's hinged edge, and its other one.
    let leaves = match (hole.design, hole.hinge) {
        (Design::Double, _) => vec![(0.0, width / 2.0 + 0.015), (width, width / 2.0 - 0.015)],
        (_, Hinge::Start) => vec![(0.0, width - 0.015)],
        (_, Hinge::End) => vec![(width, 0.015)],
    };
    let opens_to = if hole.swing == Swing::In { hole.inward } else { -hole.inward };
    for (hinged, free) in leaves {
        let toward_hinge = (hinged - free).signum();
        let scale = ((hinged - free).abs() / 0.5).min(1.0);
        let spindle = V2::new(free + toward_hinge * BACKSET * scale, hole.bottom + height.min(2.1) * 0.48);
        let plate = Rect::new([spindle.x - 0.02, spindle.x + 0.02], [spindle.y - 0.11, spindle.y + 0.055]);
        mesh.add_extrusion(&line, &plate.into(), [-LEAF - 0.005, LEAF + 0.005]);
        let ends = [-1.0, 1.0].map(|side| placed(&line, spindle, side * (LEAF + 0.055)));
        mesh.add_pipe(ends[0], ends[1], 0.009, 6);
        for across in [-LEAF - 0.046, LEAF + 0.046] {
            let tip = spindle + V2::X * toward_hinge * LEVER * scale;
            mesh.add_pipe(placed(&line, spindle, across), placed(&line, tip, across), 0.008, 6);
        }
        for share in [0.12, 0.88] {
            let knuckle = V2::new(hinged - toward_hinge * 0.03 * scale, hole.bottom + height * share);
            let [foot, head] =
                [-0.05, 0.05].map(|rise| placed(&line, knuckle + V2::Y * rise, opens_to * (LEAF + 0.004)));
            mesh.add_pipe(foot, head, 0.008, 5);
        }
    }
}
