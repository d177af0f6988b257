//! A column: a plinth, a shaft, and a head that fits whatever is above it.

use crate::construct::ground::{Footing, FootingShape};
use crate::construct::part::Tag;
use crate::construct::{Buildable, Fill, Part, Reach, Shell, Surface, Symbol};
use crate::geometry::{Mesh, Plane, Prism, Rect, Region, V2, V3, lift};
use crate::lot::{Column, ColumnKind, Id, Lot, Settings};

/// How many times as wide as the shaft the plinth and the head are.
const SPREAD: f64 = 1.3;
const PLINTH: f64 = 0.12;
const HEAD: f64 = 0.08;

impl Buildable for Column {
    fn reach(&self, _lot: &Lot) -> Reach {
        Reach::Area(Rect::square(self.at.get(), self.width.get()))
    }

    fn triangles(&self, _lot: &Lot) -> f64 {
        if matches!(self.kind, ColumnKind::Turned | ColumnKind::Classical) { 500.0 } else { 100.0 }
    }

    fn add_parts(&self, owner: Id, shell: &Shell, parts: &mut Vec<Part>) {
        let (at, half) = (self.at.get(), self.width.get() / 2.0);
        let floor = shell.settings.floor(self.storey());
        let top = shell.overhead(at, half, floor, self.level);
        let block = Region::from(Rect::square(at, half * SPREAD));
        let neck = block.range(top).0 - HEAD;
        Tag::new(owner, Surface::Shape, self.level).add(parts, "column", self.material, |mesh| {
            mesh.add_prism(&Prism::level(block.clone(), floor, floor + PLINTH));
            add_shaft(mesh, self, [floor + PLINTH, neck]);
            mesh.add_prism(&Prism { region: block, bottom: Plane::level(neck), top });
        });
    }

    fn footing(&self, owner: Id, settings: &Settings) -> Option<Footing> {
        let plinth = Rect::square(self.at.get(), self.width.get() / 2.0 * SPREAD);
        let shape = FootingShape::Uprights(vec![plinth.corners().to_vec()]);
        Footing::under(owner, Surface::Shape, self.storey(), settings.floor(self.storey()), self.material, shape)
    }

    fn plan_symbols(&self, _lot: &Lot) -> Vec<Symbol> {
        vec![Symbol::Area("column", Rect::square(self.at.get(), self.width.get() / 2.0).into(), Fill::Solid)]
    }
}

/// Profiles, in shares of the shaft's half width and of its height.
const ROUND: [(f64, f64); 2] = [(1.0, 0.0), (1.0, 1.0)];
const TURNED: [(f64, f64); 13] = [
    (0.9, 0.0),
    (0.55, 0.03),
    (0.9, 0.06),
    (0.55, 0.09),
    (1.0, 0.2),
    (0.9, 0.35),
    (0.55, 0.78),
    (0.85, 0.81),
    (0.55, 0.84),
    (0.95, 0.9),
    (0.55, 0.95),
    (0.6, 0.97),
    (0.9, 1.0),
];
const CLASSICAL: [(f64, f64); 12] = [
    (1.2, 0.0),
    (1.28, 0.012),
    (1.2, 0.024),
    (1.0, 0.04),
    (1.0, 0.33),
    (0.82, 0.925),
    (0.98, 0.932),
    (0.82, 0.94),
    (0.82, 0.965),
    (1.1, 0.98),
    (1.25, 0.992),
    (1.25, 1.0),
];

/// All between the plinth and the head.
fn add_shaft(mesh: &mut Mesh, column: &Column, [foot, neck]: [f64; 2]) {
    let (at, half) = (column.at.get(), column.width.get() / 2.0);
    let height_at = |share: f64| foot + (neck - foot) * share;
    let square =
        |[from, to]: [f64; 2], half: f64| Prism::level(Rect::square(at, half).into(), height_at(from), height_at(to));
    let add_turning = |mesh: &mut Mesh, profile: &[(f64, f64)], [from, to]: [f64; 2]| {
        let sized = |&(radius, share): &(f64, f64)| V2::new(radius * half, height_at(from + (to - from) * share));
        mesh.add_lathe(lift(at, 0.0), V3::Y, &profile.iter().map(sized).collect::<Vec<_>>(), 16);
    };
    match column.kind {
        ColumnKind::Square => mesh.add_prism(&square([0.0, 1.0], half)),
        ColumnKind::Round => add_turning(mesh, &ROUND, [0.0, 1.0]),
        ColumnKind::Classical => add_turning(mesh, &CLASSICAL, [0.0, 1.0]),
        ColumnKind::Turned => {
            mesh.add_prism(&square([0.0, 0.33], half));
            add_turning(mesh, &TURNED, [0.33, 0.87]);
            mesh.add_prism(&square([0.87, 1.0], half));
        }
        ColumnKind::Tapered => {
            mesh.add_prism(&square([0.0, 0.33], 1.2 * half));
            mesh.add_prism(&square([0.33, 0.35], 1.4 * half));
            let low = |corner: V2| lift(at + corner, height_at(0.35));
            let high = |corner: V2| lift(at + corner * 0.65, neck);
            mesh.add_sweep(&Rect::square(V2::ZERO, half).corners(), [&low, &high], [false; 2]);
        }
    }
}
