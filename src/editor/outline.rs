//! The lines that show where an entity stands.

use super::proposal::Line;
use crate::commands::Draft;
use crate::geometry::{Region, V2, V3, lift};
use crate::lot::{Entity, Id};

pub fn of_region(region: &Region, height: f64) -> Vec<Line> {
    region.rings().map(|ring| Line::closed(ring.iter().map(|&point| lift(point, height)).collect())).collect()
}

pub fn of(draft: &Draft, id: Id) -> Vec<Line> {
    let Ok(entity) = draft.lot().entity(id) else { return Vec::new() };
    let (settings, floor) = (draft.settings(), entity.storey().map_or(0.0, |storey| draft.settings().floor(storey)));
    let at = |points: Vec<V2>, height: f64| -> Vec<V3> {
        points.into_iter().map(|point| lift(point, floor + height)).collect()
    };
    // Two sides of a rectangle give its size.
    let rectangle = |corners: Vec<V3>| {
        vec![Line::open(corners[1..].to_vec()).measured(), Line::open(vec![corners[3], corners[0], corners[1]])]
    };
    match entity {
        Entity::Roof(roof) => rectangle(at(entity.corners(draft.lot()), roof.elevation.get())),
        Entity::Shape(shape) => rectangle(at(shape.frame().ring(shape.rect()), shape.elevation.get())),
        Entity::Wall(_) => vec![Line::open(at(entity.corners(draft.lot()), 0.0)).measured()],
        Entity::PolyShape(shape) => vec![Line::closed(at(entity.corners(draft.lot()), shape.elevation.get()))],
        Entity::Stairs(stairs) => stairs
            .flights(settings)
            .iter()
            .map(|flight| Line::closed(at(flight.frame.ring(flight.rect), 0.0)))
            .collect(),
        Entity::Building(building) => building.storeys[0]
            .outline(building.segment)
            .into_iter()
            .flatten()
            .map(|ring| Line::closed(at(ring, 0.0)))
            .collect(),
        Entity::AutoRoof(_) | Entity::Opening(_) => {
            let Some(cluster) = draft.cluster_of(id) else { return Vec::new() };
            let roofs = cluster
                .structure()
                .roofs
                .iter()
                .filter(|roof| roof.id == id)
                .flat_map(|roof| of_region(&roof.footprint, roof.floor));
            let holes = cluster.structure().holes.iter().filter(|hole| hole.owner == id).flat_map(|hole| {
                let (a, b) = (hole.line.a, hole.line.b);
                rectangle(vec![lift(a, hole.bottom), lift(b, hole.bottom), lift(b, hole.top), lift(a, hole.top)])
            });
            roofs.chain(holes).collect()
        }
        _ => Vec::new(),
    }
}
