//! Where each node has its origin, and which way it is turned. Its front is toward -Z.

use crate::construct::Part;
use crate::construct::wall::Leaf;
use crate::exchange::Scope;
use crate::exchange::nodes::Node;
use crate::geometry::surveyed::SnugBox;
use crate::geometry::{Affine, Box3, Frame, V2, V3, bearing_of, lift, plan};
use crate::lot::{Entity, Group, Id, Settings};

fn placing(frame: Frame, height: f64) -> Affine {
    Affine::from_cols(lift(frame.right, 0.0), V3::Y, lift(frame.right.perp(), 0.0), lift(frame.origin, height))
}

fn under_middle(bounds: Box3) -> Frame {
    Frame { origin: plan(bounds.centre()), ..Frame::LOT }
}

/// Linked copies have theirs at the same place among their members.
pub fn of_group(group: &Group, bounds: Box3, settings: &Settings) -> Affine {
    match group.link {
        Some(link) => placing(Frame::new(link.at.get(), link.yaw.get()), settings.floor(link.storey())),
        None => placing(under_middle(bounds), 0_f64.clamp(bounds.min.y, bounds.max.y)),
    }
}

/// On its hinges, with +X along it.
pub fn of_leaf(leaf: &Leaf) -> Affine {
    placing(Frame { origin: plan(leaf.pivot), right: leaf.line.direction() }, leaf.pivot.y)
}

/// On its floor, or else at its foot.
pub fn of_node(node: &Node, scope: &Scope) -> Affine {
    let (settings, bounds) = (scope.lot.settings(), Part::bounds_of(&node.parts));
    let Some((id, entity)) = node.id.and_then(|id| Some((id, scope.lot.entity(id).ok()?))) else {
        let floor = node.level.map_or(0.0, |level| settings.rise_to(level).get());
        return placing(under_middle(bounds), floor);
    };
    if let Entity::Marker(marker) = entity {
        return placing(Frame::new(marker.at.get(), marker.yaw.get()), marker.position(settings).y);
    }
    if let Some(in_wall) = entity.host().and_then(|_| in_wall(id, bounds, scope)) {
        return in_wall;
    }
    let floor = entity.storey().map_or(bounds.min.y, |storey| settings.floor(storey));
    placing(
        frame_of(id, entity, bounds, scope).unwrap_or(under_middle(bounds)),
        floor.clamp(bounds.min.y, bounds.max.y),
    )
}

/// In the middle of the sill of a door, a window, a bay or a dormer, facing outdoors.
fn in_wall(id: Id, bounds: Box3, scope: &Scope) -> Option<Affine> {
    let hole = scope.scene.holes.near(bounds.plan()).into_iter().find(|hole| hole.id == id)?;
    let right = hole.line.chord().direction() * hole.inward;
    Some(placing(Frame { origin: hole.line.middle(), right }, hole.bottom))
}

/// None for what has no axes of its own, such as a path.
fn frame_of(id: Id, entity: &Entity, bounds: Box3, scope: &Scope) -> Option<Frame> {
    let roofs = || scope.scene.roofs.near(bounds.plan()).into_iter();
    if let Some((host, offset)) = entity.attachment() {
        let frame = scope.lot.entity(host).ok()?.frame();
        let origin = frame.place(offset.get());
        let slope = roofs().find(|roof| roof.id == host).and_then(|roof| roof.slope_at(origin));
        let downhill = slope.map(|slope| -slope.under.gradient).filter(|downhill| *downhill != V2::ZERO);
        return Some(downhill.map_or(Frame { origin, ..frame }, |downhill| Frame::new(origin, bearing_of(downhill))));
    }
    match entity {
        Entity::Wall(_) | Entity::PolyShape(_) => Some(entity.frame()),
        Entity::Building(building) => {
            Some(SnugBox::around(building.storeys[0].outline(building.segment).ok()?.first()?).frame)
        }
        Entity::AutoRoof(_) => {
            Some(SnugBox::around(roofs().find(|roof| roof.id == id)?.footprint.rings().next()?).frame)
        }
        _ => {
            let mut entity = entity.clone();
            let pose = entity.pose();
            let [point] = &pose.points[..] else { return None };
            Some(Frame::new(point.get(), pose.yaw.map_or(0.0, |yaw| yaw.get())))
        }
    }
}
