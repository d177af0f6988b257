//! A roof that is put beside another runs its ridge into the other's, as the wings of an L or a T do.

use super::roof::placed;
use crate::commands::Command;
use crate::editor::context::Context;
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Frame, Rect, Segment, V2};
use crate::lot::{Entity, Extents, GivenOverhang, Milli, Patchable, Roof, RoofKind, RoofPatch, Side, make};

/// A roof with a ridge, in plan.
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
        crate::geometry::ring::edges(&self.corners)
    }

    fn has_ridge_along(&self, direction: V2) -> bool {
        self.roof.frame().right.dot(direction).abs() < 0.5
    }

    /// With its ridge square to the edge at which it meets `main`, and carried on to main's ridge if that lies across.
    fn as_wing(&self, edge: Segment, main: &Self) -> RoofPatch {
        let (roof, onward) = (self.roof, -edge.normal());
        let yaw = if self.has_ridge_along(onward) { roof.yaw } else { roof.yaw + Milli::new(90.0) };
        let frame = Frame::new(roof.at.get(), yaw.get());
        let mut reach = 0.0;
        if main.has_ridge_along(edge.direction()) {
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

/// The fields of a new roof once it is joined to those beside it, and the changes to those that become its wings.
pub fn joined(context: &Context, fields: RoofPatch) -> (RoofPatch, Vec<Command>) {
    let Ok(roof) = make::<Roof>(fields.clone(), None, context.draft.lot()) else { return (fields, Vec::new()) };
    let Some(new) = Ridged::of(&roof, context) else { return (fields, Vec::new()) };
    let clusters = context.draft.clusters_near(Rect::around(new.corners.iter().copied()));
    let (mut fields, mut changes, mut is_wing) = (fields, Vec::new(), false);
    for (id, entity) in clusters.iter().flat_map(|cluster| cluster.entities()) {
        let Entity::Roof(other) = entity else { continue };
        let Some(other) = Ridged::of(other, context).filter(|_| other.storey() == roof.storey()) else { continue };
        let Some([mine, theirs]) = facing_edges(&new, &other) else { continue };
        if fields.height.is_none() && fields.pitch.is_none() {
            fields.height = Some(Some(Milli::new(other.roof.rise(other.kind, &context.scene.settings))));
        }
        if mine.length() < theirs.length() + TOUCH {
            if !is_wing {
                fields = Roof::layered(new.as_wing(mine, &other), fields);
            }
            is_wing = true;
        } else if new.has_ridge_along(mine.direction()) {
            changes.push(Command::update::<Roof>(id, other.as_wing(theirs, &new)));
        }
    }
    (fields, if is_wing { Vec::new() } else { changes })
}

/// An edge of each, where the two stand against one another.
fn facing_edges(one: &Ridged, other: &Ridged) -> Option<[Segment; 2]> {
    let mut pairs = one.edges().flat_map(|mine| other.edges().map(move |theirs| [mine, theirs]));
    pairs.find(|[mine, theirs]| {
        mine.direction().dot(theirs.direction()) < 0.0 && mine.overlap(theirs, 2.0 * TOUCH).is_some()
    })
}
