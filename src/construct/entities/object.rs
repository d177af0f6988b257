//! Furniture and plants. `stance.rs` finds where each stands, and `model/` builds its kind.

use crate::construct::model::{MIRRORED, Model};
use crate::construct::part::Tag;
use crate::construct::stance::Stance;
use crate::construct::{Buildable, Fill, Part, Reach, Shell, Surface, Symbol};
use crate::geometry::{Region, Ring, V2, heading, plan};
use crate::lot::{Id, Lot, LotObject, Material, Mount, Pattern, Role};

/// What a copy of a shared model costs to keep, in triangles of a mesh of its own.
pub const COPY_TRIANGLES: f64 = 100.0;
/// A plant that is taller than this is drawn in a plan as a line, so that what is under it shows.
const OVER_HEAD: f64 = 2.0;

impl Buildable for LotObject {
    fn reach(&self, _lot: &Lot) -> Reach {
        Reach::Area(self.footprint().bounds())
    }

    fn triangles(&self, lot: &Lot) -> f64 {
        let refitted =
            lot.object_kind(&self.kind).ok().filter(|kind| kind.built_size(self.extent()) != kind.usual_size());
        COPY_TRIANGLES + refitted.map_or(0.0, |kind| kind.most_triangles() as f64 / 4.0)
    }

    fn add_parts(&self, owner: Id, shell: &Shell, parts: &mut Vec<Part>) {
        let Some(Stance { instance, level, show }) = Stance::of(self, shell) else { return };
        let kind = instance.model.kind.clone();
        let paint = |name: &str| {
            let material = self.paint.get(name).copied().unwrap_or(kind.materials[name]);
            if self.switched_on { material } else { unlit(material) }
        };
        instance.add_parts(Tag::new(owner, Surface::Object, level).showing(show), &paint, parts);
    }

    fn plan_symbols(&self, lot: &Lot) -> Vec<Symbol> {
        let Ok(kind) = lot.object_kind(&self.kind) else { return Vec::new() };
        if kind.is_plant() {
            let fill = if self.extent().y > OVER_HEAD { Fill::Clear } else { Fill::Planted };
            return vec![Symbol::Area("plant", crown(self), fill)];
        }
        if kind.role == Role::Rug || matches!(kind.mount, Mount::Wall | Mount::Ceiling) {
            return vec![Symbol::Area("object", self.footprint(), Fill::Clear)];
        }
        let model = Model::shared(kind, kind.built_size(self.extent()), if self.mirrored { MIRRORED } else { 0 });
        let (frame, scale) = (self.frame(), plan(self.extent() / model.size));
        let placed = |ring: &Ring| ring.iter().map(|&point| frame.place(point * scale)).collect::<Ring>();
        let symbol = |region: &Region| {
            let shapes = region.shapes().iter().map(|shape| shape.iter().map(placed).collect());
            Symbol::Area("object", Region::from_shapes(shapes.collect()), Fill::Outlined)
        };
        model.from_above().iter().map(symbol).collect()
    }
}

fn unlit(material: Material) -> Material {
    if material.pattern == Pattern::LIGHT { material.as_paint() } else { material }
}

/// A scalloped ring, as gardeners draw a plant.
fn crown(plant: &LotObject) -> Region {
    const LOBES: u32 = 9;
    const CORNERS: u32 = 4 * LOBES;
    let corner = |index: u32| -> V2 {
        let bearing = 360.0 * f64::from(index) / f64::from(CORNERS);
        let swell = 0.88 + 0.12 * heading(bearing * f64::from(LOBES) / 2.0).x.abs();
        plant.frame().place(heading(bearing) * plant.rect().max * swell)
    };
    Region::simple((0..CORNERS).map(corner).collect())
}
