//! The tool and the handle of section lines.

use crate::commands::{Command, Draft};
use crate::construct::room::Room;
use crate::construct::{Part, Surface};
use crate::editor::context::Context;
use crate::editor::editable::Editable;
use crate::editor::gesture::Pointer;
use crate::editor::handles::Handle;
use crate::editor::outline;
use crate::editor::proposal::{Line, Proposal};
use crate::editor::tools::{Action, Tool, ToolGroup};
use crate::geometry::{Rect, Segment, bearing_of, heading, lift, plan};
use crate::lot::{Id, Lot, Milli, Patch, SectionLine, SectionLinePatch};

const HINT: &str = "Drag a line across the house, where the drawings are to cut it";

impl Editable for SectionLine {
    fn tools(_lot: &Lot) -> Vec<Tool> {
        let action = Action::new("section-line", propose, HINT).holding();
        vec![Tool::new("section-line", ToolGroup::Measure, action).making::<Self>(SectionLinePatch::default())]
    }

    fn outline(&self, _id: Id, draft: &Draft) -> Vec<Line> {
        let mut lines = outline::of_section_line(self, draft);
        let across = Segment::new(plan(lines[0].points[0]), plan(lines[0].points[1]));
        // Where it goes through the roofs, which hide the floor that it is drawn on.
        for roof in draft.built().roofs(across.bounds()) {
            for slope in &roof.kept {
                let on_top = |span: [f64; 2]| span.map(|along| roof.top_of(slope).point(across.at(along))).into();
                lines.extend(slope.region.spans(&across).into_iter().map(|span| Line::open(on_top(span))));
            }
        }
        lines
    }

    fn handles(&self, id: Id, draft: &Draft, _level: u8) -> Vec<Handle> {
        let middle = lift(self.at.get(), draft.settings().floor(self.storey()));
        let set_yaw = |yaw| Patch::SectionLine(SectionLinePatch { yaw, ..SectionLinePatch::default() });
        vec![Handle::turning(id, middle, heading(self.yaw.get()) * 2.0, self.yaw, set_yaw)]
    }
}

/// A line that is this many degrees or less off the house's walls is meant to be square to them.
const NEARLY_SQUARE: f64 = 25.0;

/// `bearing` is as dragged.
fn snapped_bearing(bearing: f64, room: Option<&Room>) -> f64 {
    let longest = room.and_then(|room| room.region.edges().max_by_key(|edge| Milli::new(edge.length())));
    let own = longest.map_or(0.0, |edge| bearing_of(edge.direction()));
    let square = own + ((bearing - own) / 90.0).round() * 90.0;
    if (bearing - square).abs() <= NEARLY_SQUARE { square } else { (bearing / 15.0).round() * 15.0 }
}

/// It goes through the two points that are pointed at, and looks away from the camera.
fn propose(context: &Context) -> Proposal {
    let (start, pointer) = (context.start(), &context.pointer);
    let is_firm = |part: &Part| !matches!(part.surface, Surface::Object | Surface::Garden) && context.view.shows(part);
    let pointed_at = |pointer: &Pointer| {
        let hit = context.scene.raycast_where(&pointer.ray, &is_firm);
        hit.map_or_else(|| context.on_plane(pointer, 0.0), |hit| plan(hit.position()))
    };
    let dragged = Segment::new(pointed_at(start), pointed_at(if context.gesture.is_drag { pointer } else { start }));

    // It is stored at a point in a room, so that it goes with the house.
    let rooms = context.scene.rooms.near(Rect::around([dragged.a, dragged.b]));
    let crossed = rooms.iter().flat_map(|room| room.region.spans(&dragged).into_iter().map(move |span| (*room, span)));
    let longest = crossed.max_by_key(|(room, [from, to])| (Milli::new(to - from), std::cmp::Reverse(room.storey)));
    let at = longest.map_or(dragged.middle(), |(_, span)| dragged.stretch(span).middle());
    let away = bearing_of(dragged.normal() * 1.0_f64.copysign(dragged.normal().dot(context.view.looking)));
    let yaw = match (context.gesture.is_drag, pointer.modifiers.free) {
        (false, _) => context.gesture.yaw,
        (true, true) => Milli::new(away.round()),
        (true, false) => Milli::new(snapped_bearing(away, longest.map(|(room, _)| room))),
    };
    let storey = rooms
        .iter()
        .filter(|room| room.region.contains(at))
        .map(|room| room.storey)
        .min_by_key(|own| own.level.abs_diff(1));
    let fields = SectionLinePatch {
        at: Some(at.into()),
        level: storey.map(|storey| storey.level),
        base: storey.map(|storey| storey.base),
        yaw: Some(yaw),
    };
    Proposal::placing(Command::add::<SectionLine>(context.spec::<SectionLine>(fields)), "")
}
