//! A roof that is put beside another runs its ridge into the other's, as the wings of an L or a T do.

use super::roof::placed;
use crate::commands::Command;
use crate::editor::context::Context;
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Frame, Rect, Region, Segment, V2, ring};
use crate::lot::{Entity, Extents, GivenOverhang, Id, Milli, Patchable, Roof, RoofKind, RoofPatch, Side, make};

/// A roof with a ridge, in plan.
#[derive(Clone)]
struct Ridged<'a> {
    roof: &'a Roof,
    kind: &'a RoofKind,
    corners: Vec<V2>,
}

impl<'a> Ridged<'a> {
    /// None unless it slopes to both left and right.
    fn of(roof: &'a Roof, context: &'a Context) -> Option<Self> {
        let kind = context.draft.lot().roof_kind(&roof.kind).ok()?;
        let has_ridge = [Side::Left, Side::Right].iter().all(|side| kind.profiles.contains_key(side));
        has_ridge.then(|| Self { roof, kind, corners: roof.corners(&context.scene.settings) })
    }

    fn edges(&self) -> impl Iterator<Item = Segment> {
        ring::edges(&self.corners)
    }

    /// A little larger, so that two which touch overlap.
    fn area(&self) -> Region {
        Region::simple(self.corners.clone()).grown(0.01)
    }

    fn has_ridge_along(&self, direction: V2) -> bool {
        self.roof.frame().right.dot(direction).abs() < 0.5
    }

    /// With its ridge square to one of its edges, and carried on to the ridge of `main` if that lies across.
    fn as_wing(&self, edge: Segment, main: Option<&Self>) -> RoofPatch {
        let (roof, onward) = (self.roof, -edge.normal());
        let yaw = if self.has_ridge_along(onward) { roof.yaw } else { roof.yaw + Milli::new(90.0) };
        let frame = Frame::new(roof.at.get(), yaw.get());
        let mut reach = 0.0;
        if let Some(main) = main.filter(|main| main.has_ridge_along(edge.direction())) {
            let span = main.corners.iter().map(|&corner| -edge.across(corner)).fold(0.0, f64::max);
            // A hipped end has to get past the ridge by its own run.
            let is_hipped = self.kind.profiles.contains_key(&Side::Front) && !self.kind.walls.contains(&Side::Front);
            reach = if is_hipped { span.min((span + edge.length()) / 2.0) } else { span / 2.0 };
        }
        let corners = self.corners.iter().copied().chain([edge.a + onward * reach]);
        let mut patch = placed(frame.origin, yaw, Rect::around(corners.map(|corner| frame.local(corner))));
        if reach > 0.0 && !self.kind.has_one_overhang() {
            let buried =
                if frame.direction(Side::Front.outward()).dot(onward) > 0.0 { Side::Front } else { Side::Back };
            patch.overhang = Some(GivenOverhang::Sides(Extents::of(buried, Milli::ZERO)));
        }
        patch
    }
}

/// A roof that stands against the new one.
struct Neighbour<'a> {
    id: Id,
    ridged: Ridged<'a>,
    /// The edges that face one another: the new roof's, and its own.
    edges: [Segment; 2],
    /// Whether it is joined to any other roof.
    is_joined: bool,
}

/// The fields of a new roof once it is joined to those beside it, and the changes to those that become its wings.
pub fn joined(context: &Context, mut fields: RoofPatch) -> (RoofPatch, Vec<Command>) {
    let Ok(roof) = make::<Roof>(fields.clone(), None, context.draft.lot()) else { return (fields, Vec::new()) };
    let Some(new) = Ridged::of(&roof, context) else { return (fields, Vec::new()) };
    // A neighbour's own neighbours say whether it is joined already.
    let built = context.draft.built();
    let touched = built.bare_roofs(&[Rect::around(new.corners.iter().copied()).grown(context.tile())]);
    let entries = built.entries(&touched.iter().map(|body| body.bounds).collect::<Vec<_>>());
    let mut near = Vec::new();
    for (id, entity) in entries.iter().filter_map(|stored| stored.entity()) {
        if let Entity::Roof(other) = entity
            && other.storey() == roof.storey()
        {
            near.extend(Ridged::of(other, context).map(|ridged| (id, ridged)));
        }
    }
    let neighbours: Vec<Neighbour> = near
        .iter()
        .filter_map(|(id, other)| {
            let is_joined = near.iter().any(|(third, ridged)| third != id && ridged.area().overlaps(&other.area()));
            Some(Neighbour { id: *id, ridged: other.clone(), edges: facing_edges(&new, other)?, is_joined })
        })
        .collect();
    if let Some(Neighbour { ridged, .. }) =
        neighbours.first().filter(|_| fields.height.is_none() && fields.pitch.is_none())
    {
        fields.height = Some(Some(Milli::new(ridged.roof.rise(ridged.kind, &context.scene.settings))));
    }

    let mut changes = Vec::new();
    let main = neighbours.iter().find(|neighbour| neighbour.edges[0].length() < neighbour.edges[1].length() + TOUCH);
    if let Some(Neighbour { id, ridged, edges: [mine, theirs], is_joined }) = main {
        // Two of one width make one long roof, unless the other already runs another way with a third.
        let is_one_roof = !is_joined && theirs.length() < mine.length() + TOUCH;
        if is_one_roof {
            changes.push(Command::update::<Roof>(*id, ridged.as_wing(*theirs, None)));
        }
        fields = Roof::layered(new.as_wing(*mine, Some(ridged).filter(|_| !is_one_roof)), fields);
    }
    let turned = Roof { yaw: fields.yaw.unwrap_or(roof.yaw), ..roof.clone() };
    let new = Ridged { roof: &turned, ..new };
    for Neighbour { id, ridged, edges: [mine, theirs], .. } in &neighbours {
        if mine.length() > theirs.length() + TOUCH && new.has_ridge_along(mine.direction()) {
            changes.push(Command::update::<Roof>(*id, ridged.as_wing(*theirs, Some(&new))));
        }
    }
    (fields, changes)
}

/// An edge of each, where the two stand against one another.
fn facing_edges(one: &Ridged, other: &Ridged) -> Option<[Segment; 2]> {
    let mut pairs = one.edges().flat_map(|mine| other.edges().map(move |theirs| [mine, theirs]));
    pairs.find(|[mine, theirs]| {
        mine.direction().dot(theirs.direction()) < 0.0 && mine.overlap(theirs, 2.0 * TOUCH).is_some()
    })
}
