//! Block-out shapes, as polygons over shared vertices and as meshes.
//!
//! Guarantee: a shape is closed (but for the plane), faces outward, and its bounds equal its size.

mod kinds;
mod polygons;

pub use polygons::{Polygons, PolygonsInfo};

use super::elements::Elements;
use super::part::Tag;
use super::{Part, Surface};
use crate::geometry::{V3, lift, plan};
use crate::lot::{Entity, Settings, rings_of};

/// A shape's polygons in lot coordinates. None for any other entity.
pub fn polygons(entity: &Entity, settings: &Settings) -> Option<Polygons> {
    match entity {
        Entity::Shape(shape) => {
            let (mut polygons, frame) = (kinds::build(shape), shape.frame());
            let floor = settings.floor(shape.storey()) + shape.elevation.get();
            polygons.fit(shape.extent());
            polygons
                .vertices
                .iter_mut()
                .for_each(|vertex| *vertex = lift(frame.place(plan(*vertex)), floor + vertex.y));
            Some(polygons)
        }
        Entity::PolyShape(shape) => {
            let ring = rings_of(std::slice::from_ref(&shape.outline)).ok()?.pop()?;
            let floor = settings.floor(shape.storey()) + shape.elevation.get();
            let outline: Vec<_> = ring.into_iter().map(|corner| (lift(corner, floor), "side", false)).collect();
            Some(Polygons::sweep(&outline, V3::Y * shape.height.get(), ["bottom", "top"]))
        }
        _ => None,
    }
}

pub(super) fn add_shapes(elements: &Elements, settings: &Settings, parts: &mut Vec<Part>) {
    for element in &elements.items {
        let (level, material, paint) = match &element.entity {
            Entity::Shape(shape) => (shape.level, shape.material, &shape.paint),
            Entity::PolyShape(shape) => (shape.level, shape.material, &shape.paint),
            _ => continue,
        };
        for (group, mesh) in polygons(&element.entity, settings).iter().flat_map(Polygons::meshes) {
            Tag::new(element.owner, Surface::Shape, level).push(
                parts,
                group,
                paint.get(group).copied().unwrap_or(material),
                mesh,
            );
        }
    }
}
