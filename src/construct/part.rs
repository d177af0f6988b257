//! A mesh in one material that remembers where it came from, and the rule for when it shows.

use super::model::{Detail, Instance};
use crate::geometry::{Affine, Box3, Curve, Mesh, V2, V3};
use crate::lot::{Id, Material, SolarArray, WallMode};
use serde::Serialize;
use std::borrow::Cow;
use std::rc::Rc;
use tsify::Tsify;

/// A supporting wall is a "wall" with its roof's id; a ceiling is a "floor"; doors, glass and skylights are an
/// "opening"; a chimney is a "roof" and a column a "shape".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Surface {
    /// A roof's slab and its trim, or a chimney.
    Roof,
    /// A drawn or supporting wall, a fence or a railing.
    Wall,
    /// A floor, a ceiling, a deck or a foundation.
    Floor,
    /// A door, a window or a skylight.
    Opening,
    /// Any part of a staircase.
    Stairs,
    /// A block-out shape or a column.
    Shape,
    /// The land, with its banks of earth.
    Ground,
    /// A piece of furniture or a plant.
    Object,
    /// A path, a hedge, a flower bed, ivy, or the shell of a pool.
    Garden,
    /// Of a pool or a pond.
    Water,
}

/// Which sides of a wall are indoors.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Facing {
    /// Points to the wall's right.
    pub normal: V2,
    /// Left, then right.
    pub indoors: [bool; 2],
    /// A straight wall that is seen end on stays up. Of a curve, that would leave slivers standing.
    pub is_curved: bool,
}

/// When a part shows, given that its level does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Show {
    /// Whatever the wall mode.
    Always,
    /// While its wall is up.
    Standing(Facing),
    /// In place of a wall that is down. It is no part of the model.
    Stub(Facing),
    /// A wall's top under the floor or the wall above, which shows only while that level is hidden.
    Buried(Facing),
    /// A wall's end against another wall, which shows only while that one is down. Its edge would show as a seam.
    Joint {
        /// Of the wall itself.
        own: Facing,
        /// Of the wall that covers it.
        cover: Facing,
    },
    /// A wall's underside on the wall below. It closes the model, and never shows.
    Seated,
    /// A roof over a room of its own level, or an open one, which lifts off with the walls.
    Lid,
}

/// A mesh in one material: the unit that is drawn, picked and exported.
#[derive(Clone, Debug, PartialEq)]
pub struct Part {
    /// The entity that answers for it. None for the ground, plinths, and floors that are not a building's.
    pub owner: Option<Id>,
    /// What a ray that hits it reports.
    pub surface: Surface,
    /// The level that it shows and hides with. The ground's is 0, and is not heeded.
    pub level: u8,
    /// The name of its mesh group, such as `slope-0`. Several parts can share one.
    pub group: String,
    /// With any paint already applied.
    pub material: Material,
    /// On a roof, the slope's number in the report.
    pub face: Option<u64>,
    /// How it answers to the wall mode.
    pub show: Show,
    /// Rays pass through trim that only lies on another surface.
    pub is_trim: bool,
    /// A door is left out of collision shapes, so that a player can walk through.
    pub is_door: bool,
    /// Thin enough to leave out from far off, as glazing bars and handles are.
    pub is_fine: bool,
    /// Where it is put, if it is one of a model's meshes.
    pub instance: Option<Rc<Instance>>,
    /// In the lot's coordinates, or else its model's: see [`Self::placed`]. Several parts can share one.
    pub mesh: Rc<Mesh>,
    /// A box round it, in the lot's coordinates.
    pub bounds: Box3,
}

/// What the parts of one thing have in common.
#[derive(Clone, Copy)]
pub(super) struct Tag {
    pub owner: Option<Id>,
    pub surface: Surface,
    pub level: u8,
    pub show: Show,
    pub face: Option<u64>,
    pub is_trim: bool,
    pub is_door: bool,
    pub is_fine: bool,
}

impl Tag {
    pub fn new(owner: impl Into<Option<Id>>, surface: Surface, level: u8) -> Self {
        Self {
            owner: owner.into(),
            surface,
            level,
            show: Show::Always,
            face: None,
            is_trim: false,
            is_door: false,
            is_fine: false,
        }
    }

    pub fn showing(self, show: Show) -> Self {
        Self { show, ..self }
    }

    /// Adds a part, unless `draw` leaves its mesh empty.
    pub fn add(self, parts: &mut Vec<Part>, group: &str, material: Material, draw: impl FnOnce(&mut Mesh)) {
        let mut mesh = Mesh::default();
        draw(&mut mesh);
        self.push(parts, group, material, mesh);
    }

    pub fn push(self, parts: &mut Vec<Part>, group: &str, material: Material, mesh: Mesh) {
        if !mesh.indices.is_empty() {
            parts.push(self.part(group, material, mesh));
        }
    }

    pub fn part(self, group: &str, material: Material, mut mesh: Mesh) -> Part {
        mesh.shrink_to_fit();
        let bounds = mesh.bounds();
        self.sharing(group, material, Rc::new(mesh), bounds)
    }

    pub fn sharing(self, group: &str, material: Material, mesh: Rc<Mesh>, bounds: Box3) -> Part {
        let Self { owner, surface, level, show, face, is_trim, is_door, is_fine } = self;
        let group = group.to_owned();
        Part {
            owner,
            surface,
            level,
            group,
            material,
            face,
            show,
            is_trim,
            is_door,
            is_fine,
            instance: None,
            mesh,
            bounds,
        }
    }
}

impl Part {
    /// What was drawn along [`Curve::unbent`], bent to follow the curve.
    pub(super) fn bent(self, curve: &Curve) -> Self {
        if !curve.is_arc() {
            return self;
        }
        let mesh = Rc::unwrap_or_clone(self.mesh).bent(curve);
        Self { bounds: mesh.bounds(), mesh: Rc::new(mesh), ..self }
    }

    /// For a part that is no model's.
    pub fn moved(mut self, change: &Affine) -> Self {
        if *change != Affine::IDENTITY {
            Rc::make_mut(&mut self.mesh).transform(change);
            self.bounds = self.mesh.bounds();
        }
        self
    }

    /// Round all of these.
    pub fn bounds_of<'a>(parts: impl IntoIterator<Item = &'a Self>) -> Box3 {
        parts.into_iter().fold(Box3::default(), |bounds, part| bounds.union(part.bounds))
    }

    /// With only some of its triangles, for a part that is no model's. None if none is left.
    pub fn filtered(&self, keep: impl Fn([V3; 3]) -> bool) -> Option<Self> {
        let mesh = self.mesh.filtered(keep);
        (!mesh.indices.is_empty()).then(|| Self { bounds: mesh.bounds(), mesh: Rc::new(mesh), ..self.clone() })
    }

    /// Its mesh in the lot's coordinates.
    pub fn placed(&self) -> Cow<'_, Mesh> {
        self.placed_at(Detail::Near)
    }

    /// As [`Self::mesh`], with less detail if it is a model's. None if nothing of it is left.
    pub fn mesh_at(&self, detail: Detail) -> Option<&Mesh> {
        match &self.instance {
            Some(instance) => instance.model.mesh(&self.group, detail),
            None => Some(&self.mesh),
        }
    }

    /// The same in the lot's coordinates.
    pub fn placed_at(&self, detail: Detail) -> Cow<'_, Mesh> {
        let mut mesh = self.mesh_at(detail).map_or_else(Cow::default, Cow::Borrowed);
        if let Some(instance) = &self.instance {
            mesh.to_mut().transform(&instance.affine());
        }
        mesh
    }

    /// Whether it is ground paint, which is blended over the ground.
    pub fn is_ground_paint(&self) -> bool {
        self.surface == Surface::Ground && self.is_trim
    }

    /// Whether it is the glass of a window, a door or a roof, through which daylight comes.
    pub fn is_pane(&self) -> bool {
        self.material.pattern.info().is_glass && self.instance.is_none() && self.surface != Surface::Water
    }

    /// Whether it is of a solar panel.
    pub fn is_solar_panel(&self) -> bool {
        self.surface == Surface::Roof && SolarArray::panel_in(&self.group).is_some()
    }

    /// Level ground shades nothing, and nor does paint.
    pub fn casts_shadow(&self) -> bool {
        self.surface != Surface::Ground || (self.bounds.max.y > self.bounds.min.y && !self.is_trim)
    }

    /// Whether it belongs to the lot itself, rather than to a way of looking at it.
    pub fn is_model(&self) -> bool {
        !matches!(self.show, Show::Stub(_))
    }
}

/// What is shown. Drawing and picking both ask it, so what is hidden cannot be picked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    /// The current level, the only one whose walls can be lowered.
    pub level: u8,
    /// Whether the levels above it show too.
    pub all_levels: bool,
    /// Which of the current level's walls are lowered.
    pub wall_mode: WallMode,
    /// The direction in plan in which the camera looks.
    pub looking: V2,
}

impl View {
    /// Every level, with all its walls up and each of them closed. It is for measuring, and no camera has it.
    pub const WHOLE: Self = Self { level: 1, all_levels: true, wall_mode: WallMode::Up, looking: V2::ZERO };

    /// Whether the basement shows alone, which hides the ground.
    pub fn is_underground(&self) -> bool {
        self.level == 0 && !self.all_levels
    }

    /// Whether it may hide a ceiling or a wall of the current level.
    pub fn is_opened(&self) -> bool {
        !self.all_levels || self.wall_mode != WallMode::Up
    }

    /// Whether a part is drawn, and so can be picked.
    pub fn shows(&self, part: &Part) -> bool {
        let is_current = part.level == self.level;
        let is_down = |facing: Facing| {
            let away = facing.normal.dot(self.looking);
            let hides_room = (facing.is_curved || away.abs() > 0.2) && facing.indoors[usize::from(away > 0.0)];
            is_current && (self.wall_mode == WallMode::Down || (self.wall_mode == WallMode::Cutaway && hides_room))
        };
        if part.surface == Surface::Ground {
            return !self.is_underground();
        }
        (self.all_levels || part.level <= self.level)
            && match part.show {
                Show::Always => true,
                Show::Standing(facing) => !is_down(facing),
                Show::Stub(facing) => is_down(facing),
                Show::Buried(facing) => is_current && !self.all_levels && !is_down(facing),
                Show::Joint { .. } | Show::Seated if *self == Self::WHOLE => true,
                Show::Joint { own, cover } => !is_down(own) && is_down(cover),
                Show::Seated => false,
                Show::Lid => !is_current || self.wall_mode == WallMode::Up,
            }
    }
}
