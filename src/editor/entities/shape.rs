//! The tools and handles of block-out shapes.

use crate::commands::Draft;
use crate::editor::editable::Editable;
use crate::editor::handles::{FINE, Handle, Motion, Pull, Span, sideways};
use crate::editor::proposal::Line;
use crate::editor::sizes::Size;
use crate::editor::tools::{Tool, ToolGroup, shape};
use crate::editor::{Row, outline};
use crate::geometry::{V3, lift};
use crate::lot::{Field, Id, Lot, Milli, Patch, Shape, ShapeKind, ShapePatch, Side, titled};
use strum::VariantArray;

/// The degrees that it tilts by for each metre that the handle is dragged.
const TILT_PER_METRE: f64 = 30.0;

impl Editable for Shape {
    fn tools(_lot: &Lot) -> Vec<Tool> {
        let tool = |&kind: &ShapeKind| {
            // The real stairs have the plain name.
            let name = if kind == ShapeKind::Stairs { "block-stairs" } else { kind.into() };
            let usual = ShapePatch { kind: Some(kind), ..ShapePatch::default() };
            let tool = Tool::new(name, ToolGroup::Shapes, shape::SHAPE).making::<Self>(usual);
            Tool { family: Some("shape"), ..tool.with_rows(|_| vec![Row::of_spec(Self::MATERIAL)]) }
        };
        <ShapeKind as VariantArray>::VARIANTS.iter().map(tool).collect()
    }

    fn outline(&self, _id: Id, draft: &Draft) -> Vec<Line> {
        let floor = draft.settings().floor(self.storey()) + self.elevation.get();
        outline::of_rectangle(&outline::at_height(&self.frame().ring(self.rect()), floor))
    }

    fn handles(&self, id: Id, draft: &Draft, _level: u8) -> Vec<Handle> {
        const THINNEST: f64 = 0.05;
        let frame = self.frame();
        let rect = self.rect();
        let size = self.extent();
        let floor = draft.settings().floor(self.storey()) + self.elevation.get();
        let step = draft.settings().tile.get() * FINE;
        let mut handles = Vec::new();
        for side in Side::ALL {
            let (edge, axis) = (side.edge(&frame, rect), lift(side.outward().abs(), 0.0));
            // The opposite side stays, so the centre moves by half as much.
            let fields = move |pull: Pull| {
                let growth = pull.round(size.dot(axis) + pull.distance, step).max(THINNEST) - size.dot(axis);
                let at = frame.origin - edge.normal() * growth / 2.0;
                Patch::Shape(ShapePatch {
                    size: Some((size + axis * growth).into()),
                    at: Some(at.into()),
                    ..ShapePatch::default()
                })
            };
            handles.push(Handle::of_side(id, side, (frame, rect), [floor, step], fields));
        }
        let top = lift(frame.origin, floor + size.y);
        if size.y > 0.0 {
            let fields = move |pull: Pull| {
                let height = pull.round(size.y + pull.distance, step).max(THINNEST);
                Patch::Shape(ShapePatch { size: Some(size.with_y(height).into()), ..ShapePatch::default() })
            };
            let handle = Handle::new(
                id,
                "height",
                top,
                Motion::Axis(V3::Y, step),
                "Drag up or down to change the height",
                fields,
            );
            handles.push(Handle { datum: Some(lift(frame.origin, floor)), ..handle });
        }
        let set_elevation = |elevation| Patch::Shape(ShapePatch { elevation, ..ShapePatch::default() });
        handles.push(Handle::lifting(id, top, self.elevation, step, set_elevation));

        let tilt = self.tilt.get();
        let tilted = move |pull: Pull| {
            let dragged = pull.round_number(tilt + pull.distance * TILT_PER_METRE, 5.0).clamp(-180.0, 180.0);
            Patch::Shape(ShapePatch { tilt: Some(Milli::new(pull.angle.unwrap_or(dragged))), ..ShapePatch::default() })
        };
        let front = frame.direction(Side::Front.outward());
        let span = Some(Span::of(Size::angle("Tilt", tilt)));
        let at = top + lift(front * (rect.max.y + 0.5), 0.0);
        let motion = sideways(front, 5.0 / TILT_PER_METRE);
        handles.push(Handle { span, ..Handle::new(id, "tilt", at, motion, "Drag forward or back to tilt it", tilted) });
        let set_yaw = |yaw| Patch::Shape(ShapePatch { yaw, ..ShapePatch::default() });
        handles.push(Handle::turning(
            id,
            lift(frame.origin, floor),
            frame.direction(rect.max + 0.5),
            self.yaw,
            set_yaw,
        ));
        handles
    }

    fn rows(&self, _declared: Vec<Row>, _lot: &Lot, group: Option<&str>) -> Vec<Row> {
        let mut rows = vec![Self::KIND.into(), Row::of_part(Self::SIZE, 0, "Width")];
        if self.kind != ShapeKind::Plane {
            rows.push(Row::of_part(Self::SIZE, 1, "Height"));
        }
        rows.push(Row::of_part(Self::SIZE, 2, "Depth"));
        rows.extend(Row::of_fields(&numbers_of(self.kind)));
        rows.extend([Self::TILT, Self::ROLL].map(Row::from));
        rows.push(Self::MATERIAL.into());
        rows.extend(group.map(|group| Row::of_group(group, format!("{} faces", titled(group)), self.material)));
        rows
    }
}

/// The numbers that a kind uses, under its own words.
fn numbers_of(kind: ShapeKind) -> Vec<Field> {
    let sides = Shape::SIDES;
    let steps = Shape::STEPS;
    let inner = Shape::INNER;
    match kind {
        ShapeKind::Box | ShapeKind::Ramp => Vec::new(),
        ShapeKind::Plane => vec![steps.label("Cells per side")],
        ShapeKind::Cylinder | ShapeKind::Cone => vec![sides],
        ShapeKind::Sphere => vec![sides, steps.label("Bands")],
        ShapeKind::Capsule => vec![sides, steps.label("Bands per cap")],
        ShapeKind::Torus => vec![sides, steps.label("Steps round the tube"), inner.label("Tube ratio")],
        ShapeKind::Stairs => vec![steps],
        ShapeKind::Arch => vec![sides.label("Curve segments"), Shape::THICKNESS, inner.label("Opening share")],
        ShapeKind::DoorFrame => vec![Shape::THICKNESS, inner.label("Opening share")],
        ShapeKind::Pipe => vec![sides, inner.label("Bore ratio")],
    }
}
