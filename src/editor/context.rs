//! What a tool sees: the lot, the gesture so far, and where on the lot the pointer is.

use super::Faces;
use super::Selection;
use super::gesture::{Gesture, Pointer};
use super::ruler::Grid;
use super::sizes::Size;
use super::snapping::{Search, Snapped};
use super::tools::paste::HeldClip;
use crate::commands::{Draft, Rules};
use crate::construct::wall::Role;
use crate::construct::{Hit, Scene, Surface, View};
use std::cell::RefCell;

use super::tools::{ToolOptions, ToolSettings};
use crate::geometry::{PickByNumber, Rect, Region, Segment, V2, V3, lift, plan, ring};
use crate::lot::{Entity, Given, Id, InPatch, Milli, Placement, Point, Snap, Storey};

/// How far off the lot the pointer is followed, in metres.
const MARGIN: f64 = 12.0;

/// A place to build.
#[derive(Clone, Copy, Debug)]
pub struct Aim {
    pub point: V2,
    pub storey: Storey,
    pub floor: f64,
    pub is_on_ground: bool,
}

pub struct Context<'a> {
    pub draft: &'a Draft,
    pub scene: &'a Scene,
    pub view: View,
    pub gesture: &'a Gesture,
    pub pointer: Pointer,
    pub selection: &'a Selection,
    pub settings: &'a ToolSettings,
    /// Those of the settings, with their defaults.
    pub options: &'a ToolOptions,
    pub is_read_only: bool,
    pub rules: Option<&'a Rules>,
    pub withheld_handles: &'a [String],
    pub grid: Grid,
    pub faces: Faces,
    /// Walls must meet on their centre lines, so only some tools do.
    pub snaps_to_faces: bool,
    pub clip: Option<&'a HeldClip>,
    pub notes: RefCell<Notes>,
}

/// What a tool has asked of its context about the pointer, which the page then shows without the tool's help.
#[derive(Default)]
pub struct Notes {
    pub snapped: Option<Snapped>,
    pub sizes: Vec<Size>,
}

impl Context<'_> {
    /// The pointer at the press, or where it is if nothing is pressed.
    pub fn start(&self) -> &Pointer {
        self.gesture.press.as_ref().unwrap_or(&self.pointer)
    }

    /// The pointer at the press, and wherever it has been dragged since.
    pub fn trail(&self) -> impl Iterator<Item = &Pointer> {
        std::iter::once(self.start()).chain(&self.gesture.trail)
    }

    /// Where the pointer is on the ground, whatever is built in the way.
    pub fn on_ground(&self, pointer: &Pointer) -> Option<V2> {
        self.scene.terrain.raycast(&pointer.ray, f64::INFINITY).map(plan)
    }

    pub fn tile(&self) -> f64 {
        self.scene.settings.tile.get()
    }

    /// What points snap to.
    pub fn step(&self) -> f64 {
        self.grid.step
    }

    /// For a command that does its own snapping.
    pub fn snap(&self) -> Snap {
        if self.pointer.modifiers.free { Snap::Off } else { self.grid.snap() }
    }

    /// Whether it is the pointer now, and not one of an earlier click.
    pub fn is_current(&self, pointer: &Pointer) -> bool {
        std::ptr::eq(pointer, &self.pointer)
    }

    /// By the key held, or by the tool's switch where there are no keys.
    pub fn erases(&self) -> bool {
        self.pointer.modifiers.erase || self.options.erase
    }

    pub fn fills(&self) -> bool {
        self.pointer.modifiers.more || self.options.fill
    }

    /// The fields that the user has set for the tool, and these over them.
    pub fn spec<T: InPatch>(&self, fields: T::Patch) -> Given<T::Patch> {
        self.settings.spec_of::<T>().map(|set| T::layered(fields, set))
    }

    /// The tool's spec for something that attaches where a wall or a roof was hit.
    pub fn spec_at<T: InPatch>(&self, hit: &Hit) -> Given<T::Patch> {
        let placement = Placement::new(hit.level, plan(hit.position()));
        Given { placement, snap: self.snap(), ..self.settings.spec_of::<T>() }
    }

    pub fn hit(&self, pointer: &Pointer) -> Option<Hit> {
        self.scene.raycast(&pointer.ray, &self.view)
    }

    pub fn entity_of(&self, hit: &Hit) -> Option<&Entity> {
        self.draft.lot().entity(hit.id?).ok()
    }

    /// Where the pointer is on a level plane, kept near the lot.
    pub fn on_plane(&self, pointer: &Pointer, height: f64) -> V2 {
        let reach = self.scene.settings.bounds().grown(MARGIN);
        plan(pointer.ray.meet_level(height).unwrap_or_else(|| pointer.ray.at(1e4))).clamp(reach.min, reach.max)
    }

    /// The nearest grid corner, unless snapping is off.
    pub fn snapped(&self, point: V2, pointer: &Pointer) -> V2 {
        let point = Point::from(point);
        if pointer.modifiers.free { point } else { point.snapped(self.step()) }.get()
    }

    /// Where a point snaps to among the walls of a level, and why.
    pub fn held(&self, point: V2, level: u8, pointer: &Pointer) -> Snapped {
        self.noting(Search::new(self, point, level, pointer, &[]).best(true), pointer)
    }

    /// The same, but the middles of walls do not hold it.
    pub fn held_but_for_middles(&self, point: V2, level: u8, pointer: &Pointer) -> Snapped {
        self.noting(Search::new(self, point, level, pointer, &[]).best(false), pointer)
    }

    /// Only the point.
    pub fn corner(&self, point: V2, level: u8, pointer: &Pointer) -> V2 {
        self.held(point, level, pointer).point
    }

    /// A move in plan that takes a corner of what is moved into line with the walls that stay, or else goes by steps.
    pub fn aligned(&self, corner: V2, by: V2, level: u8, moved: &[Id]) -> V2 {
        let held = Search::new(self, corner + by, level, &self.pointer, moved).best(false);
        let held = self.noting(held, &self.pointer);
        let stepped = self.grid.settled(corner + self.snapped(by, &self.pointer));
        V2::select(held.holds().into(), held.point, stepped) - corner
    }

    fn noting(&self, snapped: Snapped, pointer: &Pointer) -> Snapped {
        if self.is_current(pointer) {
            self.notes.borrow_mut().snapped = Some(snapped.clone()).filter(|_| pointer.typed == [None; 2]);
        }
        snapped
    }

    /// The base of what is built at or beside a point, on this level or next to it.
    pub fn built_base(&self, point: V2, level: u8) -> Option<Milli> {
        let reach = 0.7 * self.tile();
        let is_near = |storey: Storey| storey.level.abs_diff(level) <= 1;
        let area = Rect::square(point, reach);
        let walls = self.scene.walls.near(area).into_iter().map(|piece| (piece.storey, piece.curve.distance(point)));
        let slabs = self.scene.slabs.near(area).into_iter().map(|slab| {
            (slab.storey, if slab.region.contains(point) { 0.0 } else { slab.region.edge_distance(point) })
        });
        let candidates = walls.chain(slabs);
        let near = candidates.filter(|&(storey, distance)| is_near(storey) && distance < reach);
        near.min_by_key(|&(storey, distance)| (Milli::new(distance), storey.level.abs_diff(level)))
            .map(|(storey, _)| storey.base)
    }

    /// A place on a level. Its base is that of what the pointer is on, or else the ground's, plus the tool's `lift`.
    pub fn aim(&self, pointer: &Pointer, level: u8) -> Aim {
        let hit = self.hit(pointer);
        let seen = hit.as_ref().map_or_else(|| self.on_plane(pointer, 0.0), |hit| plan(hit.position()));
        let is_on_floor =
            hit.as_ref().is_some_and(|hit| hit.surface == Surface::Floor && hit.level == level && hit.normal[1] > 0.5);
        let is_on_ground = level == 1 && hit.is_some_and(|hit| hit.surface == Surface::Ground);
        let base_at = |point: V2| {
            let ground = || Milli::new(self.scene.terrain.height(self.snapped(point, pointer))) + self.options.lift;
            self.built_base(point, level).unwrap_or_else(ground)
        };
        let floor = |base: Milli| self.scene.settings.floor(Storey { level, base });
        // The floor of a room may be raised or sunk.
        let point = if is_on_ground || is_on_floor { seen } else { self.on_plane(pointer, floor(base_at(seen))) };
        let base = base_at(point);
        let room = self.draft.room_at(level, point).filter(|_| is_on_floor);
        Aim { point, storey: Storey { level, base }, floor: room.map_or(floor(base), |room| room.floor), is_on_ground }
    }

    /// A place on the current level, unless that would be in mid-air over something lower that is pointed at.
    pub fn aim_to_build(&self, pointer: &Pointer) -> Aim {
        let aim = self.aim(pointer, self.view.level);
        let lower = self.hit(pointer).map_or(1, |hit| hit.level.max(1));
        if lower >= self.view.level || pointer.modifiers.free || self.has_support(&aim) {
            return aim;
        }
        self.aim(pointer, lower)
    }

    /// Whether a place is at a wall or an open floor of its own level. A floor under a roof is not open.
    fn has_support(&self, aim: &Aim) -> bool {
        let (level, reach) = (aim.storey.level, 0.7 * self.tile());
        let is_at = |region: &Region| {
            region.bounds().grown(reach).contains(aim.point)
                && (region.contains(aim.point) || region.edge_distance(aim.point) < reach)
        };
        let Scene { walls, roofs, slabs, .. } = self.scene;
        let area = Rect::square(aim.point, reach);
        let mut walls = walls.near(area).into_iter().filter(|piece| !matches!(piece.role, Role::Supporting { .. }));
        let is_roofed = roofs.near(area).iter().any(|roof| roof.storey.level == level && is_at(&roof.footprint));
        walls.any(|piece| piece.storey.level == level && piece.line.distance(aim.point) < reach)
            || (!is_roofed && slabs.near(area).iter().any(|slab| slab.storey.level == level && is_at(&slab.region)))
    }

    /// The storey for something with this outline: that of a house that it touches, whichever end it was begun from.
    pub fn storey_touching(&self, aim: &Aim, outline: &[V2]) -> Storey {
        let (level, margin) = (aim.storey.level, 0.15);
        let sides: Vec<Segment> = ring::edges(outline).collect();
        let touches = |line: Segment| sides.iter().any(|side| side.comes_within(&line, margin));
        let area = Rect::around(outline.iter().copied()).grown(margin);
        let walls = self.scene.walls.near(area).into_iter();
        let of_house = walls.filter(|piece| piece.storey.level == level && piece.facing.indoors.contains(&true));
        let touched = of_house.filter(|piece| touches(piece.line));
        let nearest = touched.min_by_number(|each| each.line.distance(aim.point));
        nearest.map_or(aim.storey, |piece| piece.storey)
    }

    /// Where a drag that began at `from` has got to.
    pub fn reached(&self, from: &Aim, pointer: &Pointer) -> V2 {
        // What began on the ground goes on over the ground, not over the floor to be.
        let ground = from.is_on_ground.then(|| self.scene.terrain.raycast(&pointer.ray, f64::INFINITY)).flatten();
        ground.map_or_else(|| self.on_plane(pointer, from.floor), plan)
    }

    pub fn at_floor(aim: &Aim, points: &[V2]) -> Vec<V3> {
        points.iter().map(|&point| lift(point, aim.floor)).collect()
    }
}
