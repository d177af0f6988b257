//! A column: a plinth, a shaft, and a head that fits whatever is above it.

use crate::construct::ground::{Footing, FootingShape};
use crate::construct::part::Tag;
use crate::construct::{Buildable, FLOOR_THICKNESS, Fill, Part, Reach, Shell, Surface, Symbol};
use crate::geometry::{Plane, Prism, Rect, Region, ring};
use crate::lot::{Column, ColumnKind, Id, Lot, Settings};

/// How many times as wide as the shaft the plinth and the head are.
const SPREAD: f64 = 1.3;
const PLINTH: f64 = 0.12;
const HEAD: f64 = 0.08;
/// A column does not stop at anything lower than this.
const SHORTEST: f64 = 0.3;

impl Buildable for Column {
    fn reach(&self, _lot: &Lot) -> Reach {
        Reach::Area(Rect::square(self.at.get(), self.width.get()))
    }

    fn triangles(&self, _settings: &Settings) -> f64 {
        100.0
    }

    fn add_parts(&self, owner: Id, shell: &Shell, parts: &mut Vec<Part>) {
        let (at, half) = (self.at.get(), self.width.get() / 2.0);
        let (floor, top) = (shell.settings.floor(self.storey()), overhead(self, shell));
        let shaft = match self.kind {
            ColumnKind::Square => Rect::square(at, half).into(),
            ColumnKind::Round => Region::simple(ring::circle(16).into_iter().map(|point| at + point * half).collect()),
        };
        let block = Region::from(Rect::square(at, half * SPREAD));
        let neck = block.range(top).0 - HEAD;
        Tag::new(owner, Surface::Shape, self.level).add(parts, "column", self.material, |mesh| {
            mesh.add_prism(&Prism::level(block.clone(), floor, floor + PLINTH));
            mesh.add_prism(&Prism::level(shaft, floor + PLINTH, neck));
            mesh.add_prism(&Prism { region: block, bottom: Plane::level(neck), top });
        });
    }

    fn footing(&self, owner: Id, settings: &Settings) -> Option<Footing> {
        let plinth = Rect::square(self.at.get(), self.width.get() / 2.0 * SPREAD);
        let shape = FootingShape::Uprights(vec![plinth.corners().to_vec()]);
        Footing::under(owner, Surface::Shape, self.storey(), settings.floor(self.storey()), self.material, shape)
    }

    fn plan_symbols(&self, _settings: &Settings) -> Vec<Symbol> {
        vec![Symbol::Area("column", Rect::square(self.at.get(), self.width.get() / 2.0).into(), Fill::Solid)]
    }
}

/// The underside of the lowest roof or floor above the column, or else the next level.
fn overhead(column: &Column, shell: &Shell) -> Plane {
    let (at, half, floor) = (column.at.get(), column.width.get() / 2.0, shell.settings.floor(column.storey()));
    let is_over = |region: &Region| {
        region.contains(at) || (region.bounds().grown(half).contains(at) && region.edge_distance(at) < half)
    };
    let area = Rect::square(at, half);
    let slopes = shell.roofs(area).into_iter().flat_map(|roof| &roof.kept).filter(|slope| is_over(&slope.region));
    let slabs = shell.slabs(area).into_iter().filter(|slab| is_over(&slab.region));
    let undersides = slopes.map(|slope| slope.under).chain(slabs.map(|slab| Plane::level(slab.top - FLOOR_THICKNESS)));
    let above = undersides.filter(|plane| plane.at(at) > floor + SHORTEST);
    let lowest = above.min_by(|a, b| a.at(at).total_cmp(&b.at(at)));
    lowest.unwrap_or(Plane::level(floor + shell.settings.storey_height.get()))
}
