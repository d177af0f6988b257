//! Placing furniture and plants, and dragging them about.

use super::{Action, Sight};
use crate::commands::{Command, Run, Site};
use crate::construct::{Hit, Part, Surface};
use crate::editor::context::Context;
use crate::editor::gesture::Pointer;
use crate::editor::handles::FINE;
use crate::editor::proposal::{Line, Proposal, Then};
use crate::geometry::{Rect, Segment, V2, V3, bearing_of, lift, plan};
use crate::lot::{
    Code, Error, Id, LotObject, LotObjectPatch, Milli, Mount, ObjectKind, Patchable, Phrase, Point, Role, make, phrase,
};

const HINT: &str = "Click to place it, or drag to turn it. Comma and full stop turn it, and Alt frees it";
pub const FURNITURE: Action = Action::new("object", propose, HINT).holding().seeing(Sight::Rooms);
pub const PLANT: Action = Action::new("plant", propose, "Click to plant it").holding();

/// A press that is dragged this many pixels turns the piece toward the pointer.
const TURNING_PIXELS: f64 = 24.0;
/// What hangs keeps its usual height until the pointer is this far from it.
const HEIGHT_PULL: f64 = 0.3;
/// How far round a piece its walls, tables and neighbours are looked for.
const SURROUNDINGS: f64 = 3.0;

/// The fields with which the tool places another like it.
pub fn like(object: &LotObject) -> LotObjectPatch {
    let LotObjectPatch { kind, size, yaw, mirrored, paint, switched_on, .. } = object.to_patch();
    LotObjectPatch { kind, size, yaw, mirrored, paint, switched_on, ..LotObjectPatch::default() }
}

/// A piece in the user's hand.
struct Held<'a> {
    context: &'a Context<'a>,
    /// None for a new one.
    id: Option<Id>,
    kind: &'a ObjectKind,
    object: LotObject,
}

fn propose(context: &Context) -> Proposal {
    let nowhere = LotObjectPatch { at: Some(Point::default()), level: Some(1), ..LotObjectPatch::default() };
    let spec = context.spec::<LotObject>(nowhere);
    let Ok(object) = make::<LotObject>(spec.fields.clone(), None, context.draft.lot()) else {
        return Proposal::default();
    };
    let Some(mut held) = Held::new(context, None, LotObject { seed: spec.fields.seed.flatten(), ..object }) else {
        return Proposal::default();
    };
    let Some(hit) = held.point_at(context.start()) else {
        return Proposal::hint("Point at a floor, a wall or the ground");
    };
    let (sample, kind) = (held.object.clone(), held.kind);
    let is_dragged = context.pointer.pixel.distance(context.start().pixel) > TURNING_PIXELS;
    let starts_run = matches!(kind.role, Role::Unit | Role::Corner) && held.is_at_wall();
    let is_turning = is_dragged && !starts_run && kind.mount != Mount::Wall;
    let refusal = if is_turning { held.turn_toward_pointer(&hit) } else { held.snap() };
    let add = |object: &LotObject| Command::add::<LotObject>(spec.clone().map(|_| object.to_patch()));
    let hint = if starts_run { "Click to place it, or drag along the wall for a run. Alt frees it" } else { "" };
    let mut proposal = Proposal { refusal, then: Then::Stay, ..Proposal::placing(add(&held.object), hint) };
    if starts_run && proposal.refusal.is_none() {
        let run = held.run(&sample, is_dragged);
        let widen = |(id, unit): (Id, &LotObject)| Command::update::<LotObject>(id, unit.to_patch());
        proposal.commands = run.added().iter().map(add).chain(run.widened().map(widen)).collect();
    }
    if kind.mount == Mount::Ceiling {
        let foot = lift(held.object.at.get(), hit.point[1]);
        let drop = context.draft.settings().height_of(held.object.level).get() - held.object.extent().y;
        proposal.lines.push(Line::open(vec![foot, foot + V3::Y * drop]));
    }
    proposal
}

/// `by` is how far the pointer has gone in plan, at the height where it took hold.
pub fn dragged(context: &Context, id: Id, object: &LotObject, by: V2) -> Proposal {
    let Some(mut held) = Held::new(context, Some(id), object.clone()) else { return Proposal::default() };
    let follows_surfaces = matches!(held.kind.mount, Mount::Wall | Mount::Top) || object.on.is_some();
    let refusal = if context.pointer.typed == [None; 2] {
        if !follows_surfaces || held.point_at(&context.pointer).is_none() {
            held.set_point(object.at.get() + by);
        }
        held.snap()
    } else {
        held.object.at = (object.at.get() + by).into();
        held.obstruction()
    };
    let commands = vec![Command::update::<LotObject>(id, held.object.to_patch())];
    let hint = "Release to put it down. Comma and full stop turn it, and Alt frees it";
    Proposal { smooth: commands.clone(), commands, refusal, is_previewed: true, ..Proposal::hint(hint) }
}

impl<'a> Held<'a> {
    fn new(context: &'a Context<'a>, id: Option<Id>, mut object: LotObject) -> Option<Self> {
        object.yaw = (object.yaw + context.gesture.yaw).as_bearing();
        Some(Self { context, id, kind: context.draft.lot().object_kind(&object.kind).ok()?, object })
    }

    fn is_free(&self) -> bool {
        self.context.pointer.modifiers.free
    }

    /// Furniture on a floor keeps to a fine grid, so that pieces line up.
    fn set_point(&mut self, point: V2) {
        let is_loose =
            self.is_free() || self.kind.is_plant() || self.kind.mount == Mount::Top || self.object.on.is_some();
        let step = self.context.grid.step_for((self.context.tile() * FINE / 2.0).min(0.125));
        self.object.at = if is_loose { point.into() } else { Point::from(point).snapped(step) };
    }

    /// Whether a part of the scene is something that it could be put on or against.
    fn heeds(&self, part: &Part) -> bool {
        let draft = self.context.draft;
        if !self.context.view.shows(part) {
            return false;
        }
        if part.instance.is_none() {
            return part.surface != Surface::Garden || part.group != "leaves";
        }
        let Some(other) = part.owner.filter(|&id| draft.object(id).is_some()) else { return false };
        let is_own = draft.stack_under(other).any(|under| Some(under) == self.id);
        let is_bearer = part.instance.as_ref().is_some_and(|instance| {
            let kind = &instance.model.kind;
            !kind.is_plant() && kind.mount != Mount::Ceiling && !matches!(kind.role, Role::Rug | Role::Curtain)
        });
        let can_rest = self.kind.mount == Mount::Top || self.object.on.is_some();
        can_rest && is_bearer && !is_own
    }

    /// Takes it to what is under a pointer. None if that is a roof or the sky.
    fn point_at(&mut self, pointer: &Pointer) -> Option<Hit> {
        let hit = self.context.scene.raycast_where(&pointer.ray, &|part| self.heeds(part));
        let hit = hit.filter(|hit| hit.surface != Surface::Roof)?;
        let host = hit.id.and_then(|id| Some((id, self.context.draft.object(id)?)));
        self.object.level = hit.level;
        self.object.on = None;
        self.object.shelf = None;
        match host.filter(|_| hit.normal[1] > 0.6) {
            Some((id, host)) => self.rest_on(id, host, &hit),
            None if hit.normal[1].abs() < 0.6 => self.go_before(&hit),
            None => self.set_point(plan(hit.position())),
        }
        Some(hit)
    }

    fn rest_on(&mut self, id: Id, host: &LotObject, hit: &Hit) {
        let foot =
            self.context.scene.owned_by(&[id]).find_map(|part| Some(part.instance.as_ref()?.placing.translation.y));
        let share = (hit.point[1] - foot.unwrap_or_default()) / host.extent().y;
        let local = host.frame().local(plan(hit.position())).clamp(host.rect().min, host.rect().max);
        self.object.at = host.frame().place(local).into();
        (self.object.on, self.object.level) = (Some(id), host.level);
        self.object.shelf = (share < 0.98).then(|| Milli::new(share.max(0.0)));
        if self.id.is_none() {
            self.object.yaw = (self.object.yaw + host.yaw).as_bearing();
        }
    }

    /// Stands or hangs it in front of an upright face.
    fn go_before(&mut self, hit: &Hit) {
        let standoff = if self.kind.mount == Mount::Top { self.object.rect().max.max_element() } else { 0.03 };
        self.object.at = (plan(hit.position()) + plan(hit.facing()).normalize_or_zero() * standoff).into();
        let near = self.context.scene.walls.near(Rect::square(plan(hit.position()), 0.3));
        let wall = near.iter().find(|piece| piece.storey.level == hit.level);
        let Some(wall) = wall.filter(|_| self.kind.mount == Mount::Wall && self.kind.role == Role::Free) else {
            return;
        };
        let pointed = hit.point[1] - wall.floor_toward(self.object.at.get()) - self.object.extent().y / 2.0;
        let is_usual = (pointed - self.kind.elevation.get()).abs() < HEIGHT_PULL && !self.is_free();
        let highest = wall.top - wall.floor - self.object.extent().y;
        let stepped = if self.is_free() { Milli::new(pointed) } else { Milli::new(pointed).snapped(0.05) };
        self.object.elevation = if is_usual { self.kind.elevation } else { stepped.clamped([0.0, highest]) };
    }

    /// Takes it to where it belongs, and says why it may not stay there.
    fn snap(&mut self) -> Option<Error> {
        let hangs = self.kind.mount == Mount::Wall;
        let snaps = self.object.on.is_none() && (hangs || !self.is_free());
        let snapped = snaps.then(|| self.site().snapped(&self.object, self.kind, self.context.gesture.yaw)).flatten();
        if hangs && snapped.is_none() {
            return self.refusal("it needs a wall to hang on");
        }
        if let Some(snapped) = snapped {
            self.object = snapped;
        }
        self.obstruction()
    }

    fn is_at_wall(&self) -> bool {
        !self.is_free() && self.site().snapped(&self.object, self.kind, Milli::ZERO).is_some()
    }

    /// Itself, and more like `sample` along the way that the pointer has been dragged.
    fn run(&self, sample: &LotObject, is_dragged: bool) -> Run<'a> {
        let mut way = vec![sample.at.get()];
        for pointer in self.context.trail().chain([&self.context.pointer]).filter(|_| is_dragged) {
            let mut pointed = Held { object: sample.clone(), ..*self };
            way.extend(pointed.point_at(pointer).map(|_| pointed.object.at.get()));
        }
        let area = Rect::around(way.iter().copied()).grown(SURROUNDINGS);
        let mut run = Run::new(self.context.draft.site(self.object.level, area, &|_, _| false), self.object.clone());
        for stretch in way.windows(2).filter(|_| self.kind.role == Role::Unit) {
            run.extend(sample, self.kind, Segment::new(stretch[0], stretch[1]));
        }
        run
    }

    fn turn_toward_pointer(&mut self, hit: &Hit) -> Option<Error> {
        self.snap();
        let bearing =
            Milli::new(bearing_of(self.context.on_plane(&self.context.pointer, hit.point[1]) - plan(hit.position())));
        self.object.yaw = if self.is_free() { bearing } else { bearing.snapped(45.0) }.as_bearing();
        self.obstruction()
    }

    /// What goes with it is not in its way.
    fn site(&self) -> Site<'a> {
        let area = self.object.footprint().bounds().grown(SURROUNDINGS);
        let seats_chairs = self.id.is_some() && self.kind.role == Role::Table;
        let is_chair = |other: &LotObject| {
            self.context.draft.lot().object_kind(&other.kind).is_ok_and(|kind| kind.role == Role::Chair)
        };
        self.context
            .draft
            .site(self.object.level, area, &|id, other| Some(id) == self.id || (seats_chairs && is_chair(other)))
    }

    fn obstruction(&self) -> Option<Error> {
        let kind = self.context.draft.lot().object_kind(&self.object.kind).ok()?;
        self.refusal(self.site().obstruction(&self.object, kind)?)
    }

    fn refusal(&self, reason: &'static str) -> Option<Error> {
        (!self.is_free()).then(|| {
            Error::new(Code::DoesNotFit, phrase!("{reason}. Hold Alt to allow that", reason = Phrase::from(reason)))
        })
    }
}
