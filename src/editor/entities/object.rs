//! The tools, handles and rows of furniture and plants.

use crate::commands::{Command, Draft, ScatteringPatch};
use crate::construct::View;
use crate::editor::Faces;
use crate::editor::context::Context;
use crate::editor::dimensions::Dimension;
use crate::editor::editable::Editable;
use crate::editor::handles::{Handle, Motion, Pull};
use crate::editor::proposal::{Line, Proposal};
use crate::editor::tools::{Action, Tool, ToolGroup, ToolOptions, garden, object};
use crate::editor::{Row, outline};
use crate::geometry::{Region, V2, V3, lift, ring};
use crate::lot::{Id, Lot, LotObject, LotObjectPatch, Mount, Patch, Pattern, Point, Side, titled};

/// A piece is resized in steps of this many metres.
const STEP: f64 = 0.05;

impl Editable for LotObject {
    fn tools(_lot: &Lot) -> Vec<Tool> {
        let placing = |name, group, action, kind: &str| {
            let usual = LotObjectPatch { kind: Some(kind.to_owned()), ..LotObjectPatch::default() };
            Tool::new(name, group, action).making::<Self>(usual).with_rows(|_| vec![Row::of_spec(Self::KIND)])
        };
        let scatter = Action::new("scatter", scatter, "Drag over the ground to scatter plants");
        let scatter = Tool::new("scatter", ToolGroup::Garden, scatter);
        vec![
            placing("object", ToolGroup::Furniture, object::FURNITURE, "sofa").labelled("Catalogue"),
            placing("plant", ToolGroup::Garden, object::PLANT, "birch"),
            scatter.with_rows(|_| Row::of_fields(&[ToolOptions::RADIUS, ToolOptions::DENSITY, ToolOptions::PLANTS])),
        ]
    }

    fn outline(&self, id: Id, draft: &Draft) -> Vec<Line> {
        if draft.lot().object_kind(&self.kind).is_ok_and(|kind| kind.is_plant()) {
            let crown = ring::circle(24).into_iter().map(|way| self.frame().place(way * self.rect().max));
            return outline::of_region(&Region::simple(crown.collect()), foot_of(id, draft));
        }
        outline::of_region(&self.footprint(), foot_of(id, draft))
    }

    fn handles(&self, id: Id, draft: &Draft, _level: u8) -> Vec<Handle> {
        let Ok(kind) = draft.lot().object_kind(&self.kind).cloned() else { return Vec::new() };
        let frame = self.frame();
        let size = self.extent();
        let foot = foot_of(id, draft);
        let mut handles = Vec::new();
        for side in Side::ALL {
            let edge = side.edge(&frame, self.rect());
            let axis = lift(side.outward().abs(), 0.0);
            let kind = kind.clone();
            let can_be_resized = if axis.x > 0.0 { kind.sizes.width } else { kind.sizes.depth }.is_some();
            // The opposite side stays, so the middle moves by half as much.
            let fields = move |pull: Pull| {
                let growth =
                    (kind.built_size(axis * pull.round(size.dot(axis) + pull.distance, STEP)) - size).dot(axis);
                resized(size + axis * growth, Some((frame.origin - edge.normal() * growth / 2.0).into()))
            };
            handles
                .extend(can_be_resized.then(|| Handle::of_side(id, side, (frame, self.rect()), [foot, STEP], fields)));
        }
        if kind.mount != Mount::Wall && !kind.is_plant() {
            let set_yaw = |yaw| Patch::LotObject(LotObjectPatch { yaw, ..LotObjectPatch::default() });
            let arm = frame.direction((self.rect().max + 0.25) * V2::new(1.0, -1.0));
            handles.push(Handle::turning(id, lift(frame.origin, foot), arm, self.yaw, set_yaw));
        }
        if kind.is_plant() {
            let fields = move |pull: Pull| {
                resized(size * (pull.round(size.y + pull.distance, STEP) / size.y).clamp(0.2, 3.0), None)
            };
            let (top, motion) = (lift(frame.origin, foot + size.y), Motion::Axis(V3::Y, 2.0 * STEP));
            let handle = Handle::new(id, "height", top, motion, "Drag up or down to grow it", fields);
            handles.push(Handle { datum: Some(lift(frame.origin, foot)), ..handle });
        }
        handles
    }

    /// Its label would cover a small piece, and the panel has its size.
    fn dimensions(&self, _id: Id, _draft: &Draft, _view: &View, _faces: Faces) -> Vec<Dimension> {
        Vec::new()
    }

    fn rows(&self, _declared: Vec<Row>, lot: &Lot, _group: Option<&str>) -> Vec<Row> {
        let Ok(kind) = lot.object_kind(&self.kind) else { return Vec::new() };
        let paint = kind.materials.iter().map(|(name, &usual)| Row::of_group(name, titled(name), usual));
        let size = ["Width", "Height", "Depth"]
            .into_iter()
            .enumerate()
            .map(|(axis, label)| Row::of_part(Self::SIZE, axis, label));
        let is_lamp = kind.materials.values().any(|material| material.pattern == Pattern::LIGHT);
        paint
            .chain(size)
            .chain((!kind.is_plant()).then(|| Self::MIRRORED.into()))
            .chain(is_lamp.then(|| Self::SWITCHED_ON.into()))
            .collect()
    }
}

fn resized(size: V3, at: Option<Point>) -> Patch {
    Patch::LotObject(LotObjectPatch { size: Some(size.into()), at, ..LotObjectPatch::default() })
}

/// The height of its underside.
fn foot_of(id: Id, draft: &Draft) -> f64 {
    let (groups, _) = draft.built().parts_of(id);
    groups.iter().find_map(|group| Some(group.instance()?.placing.translation.y)).unwrap_or_default()
}

fn scatter(context: &Context) -> Proposal {
    let ToolOptions { plants, radius, density, .. } = context.options;
    garden::brushed(context, radius.get(), |points| {
        let (plants, points) = (Some(plants.clone()), Some(points));
        Command::Scatter(ScatteringPatch { plants, points, radius: Some(*radius), density: Some(*density) })
    })
}
