//! The tool and handles of markers.

use crate::commands::{Command, Draft};
use crate::editor::context::Context;
use crate::editor::editable::Editable;
use crate::editor::handles::{FINE, Handle};
use crate::editor::outline;
use crate::editor::proposal::{Line, Proposal};
use crate::editor::sizes::Size;
use crate::editor::tools::{Action, Tool, ToolGroup, shape};
use crate::geometry::{bearing_of, heading};
use crate::lot::{Id, Lot, Marker, MarkerPatch, Milli, Patch};

impl Editable for Marker {
    fn tools(_lot: &Lot) -> Vec<Tool> {
        let action =
            Action::new("marker", propose, "Click to place a marker, or drag the way that it points").holding();
        vec![Tool::new("marker", ToolGroup::Shapes, action).making::<Self>(MarkerPatch::default())]
    }

    fn outline(&self, _id: Id, draft: &Draft) -> Vec<Line> {
        outline::of_marker(self, draft.settings())
    }

    fn handles(&self, id: Id, draft: &Draft, _level: u8) -> Vec<Handle> {
        let (at, step) = (self.position(draft.settings()), draft.settings().tile.get() * FINE);
        let set_yaw = |yaw| Patch::Marker(MarkerPatch { yaw, ..MarkerPatch::default() });
        let set_elevation = |elevation| Patch::Marker(MarkerPatch { elevation, ..MarkerPatch::default() });
        vec![
            Handle::turning(id, at, heading(self.yaw.get()) * 1.4, self.yaw, set_yaw),
            Handle::lifting(id, at.with_y(at.y + 0.6), self.elevation, step, set_elevation),
        ]
    }
}

fn propose(context: &Context) -> Proposal {
    let (aim, pointer) = (shape::aim(context, context.start()), &context.pointer);
    let mut yaw = context.gesture.yaw;
    if context.gesture.is_drag {
        let dragged = context.on_plane(pointer, aim.floor) - aim.point;
        let step = if pointer.modifiers.free { 1.0 } else { 15.0 };
        yaw = Milli::new(pointer.typed[0].unwrap_or((bearing_of(dragged) / step).round() * step));
        context.offer_sizes(pointer, &[Size::angle("Direction", yaw.get())]);
    }
    let fields = MarkerPatch {
        at: Some((context.snapped(aim.point * 2.0, pointer) / 2.0).into()),
        level: Some(aim.storey.level),
        base: Some(aim.storey.base),
        elevation: Some(Milli::new(aim.floor - context.scene.settings.floor(aim.storey))),
        yaw: Some(yaw),
    };
    Proposal::placing(Command::add::<Marker>(context.spec::<Marker>(fields)), "")
}
