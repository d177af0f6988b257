//! Which levels and walls show, and the buttons that change several of those settings at once.

use super::tools::Sight;
use super::{Camera, Editor, Walker};
use crate::commands::Document;
use crate::construct::WallMode;
use crate::lot::{CalendarDate, LEVEL, MAX_LEVEL, Photo, Result};
use serde::Serialize;
use tsify::Tsify;

/// How the lot is being looked at.
#[derive(Clone, Copy, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Viewing {
    /// The level that is built on.
    pub level: u8,
    /// Whether the levels above it show.
    pub show_all_levels: bool,
    /// How its walls show.
    pub wall_mode: WallMode,
    /// Whether it is seen straight down, without perspective.
    pub plan_view: bool,
    /// Whether the grid shows.
    pub grid: bool,
    /// The time of day.
    pub hour: f64,
    /// Where it is seen from.
    pub camera: Camera,
    /// The day that the sun is for.
    #[tsify(type = "string | null")]
    pub date: Option<CalendarDate>,
    /// Whether wind and water move all the time.
    pub animated: bool,
    /// Whether the next click starts a walk.
    pub is_choosing_start: bool,
    /// Null unless the user is walking.
    #[tsify(type = "Walker | null")]
    pub walker: Option<Walker>,
    /// Null outside photo mode.
    #[tsify(type = "Photo | null")]
    pub photo: Option<Photo>,
}

/// What the plan view has changed, to go back to.
#[derive(Clone, Copy)]
pub struct BeforePlan {
    bearing: f64,
    tilt: f64,
    all_levels: Option<bool>,
    wall_mode: WallMode,
}

impl Editor {
    /// How the lot is being looked at.
    pub fn viewing(&self) -> Viewing {
        Viewing {
            level: self.level,
            show_all_levels: self.all_levels.unwrap_or(true),
            wall_mode: self.wall_mode,
            grid: self.shows_grid,
            plan_view: self.plan.is_some(),
            hour: self.hour,
            camera: self.camera,
            date: self.visit.date,
            animated: self.visit.is_animated,
            is_choosing_start: self.visit.is_choosing_start,
            walker: self.visit.walk.as_ref().map(|walk| walk.walker()),
            photo: self.visit.photo,
        }
    }

    /// The levels above are hidden, unless someone has asked for them.
    pub(super) fn set_level(&mut self, document: &mut Document, level: u8) -> Result<()> {
        LEVEL.check(&level)?;
        self.cancel(document)?;
        self.level = level;
        self.all_levels.get_or_insert(false);
        if self.plan.is_some() {
            self.choose_wall_mode(WallMode::Down);
        }
        (self.selection.room, self.selection.deck) = (None, None);
        Ok(())
    }

    pub(super) fn step_level(&mut self, document: &mut Document, by: i8) -> Result<()> {
        self.set_level(document, self.level.saturating_add_signed(by).min(MAX_LEVEL))?;
        self.all_levels = Some(false);
        Ok(())
    }

    /// Lowered walls are of no use under the storeys above.
    pub(super) fn choose_wall_mode(&mut self, mode: WallMode) {
        if mode != WallMode::Up {
            self.all_levels = Some(false);
        }
        self.wall_mode = mode;
    }

    /// It cuts through the current level, with the walls down so that the doors show as gaps.
    pub(super) fn show_plan(&mut self, shows: bool) {
        let Camera { bearing, tilt, .. } = self.camera;
        if shows && self.plan.is_none() {
            self.visit.go_back_to_building();
            self.plan = Some(BeforePlan { bearing, tilt, all_levels: self.all_levels, wall_mode: self.wall_mode });
            (self.camera.bearing, self.camera.tilt) = (0.0, 90.0);
            self.choose_wall_mode(WallMode::Down);
        } else if let Some(before) = self.plan.take_if(|_| !shows) {
            (self.camera.bearing, self.camera.tilt) = (before.bearing, before.tilt);
            (self.all_levels, self.wall_mode) = (before.all_levels, before.wall_mode);
        }
    }

    /// Changes the view so that what an action works on shows.
    pub(super) fn give_sight(&mut self, sight: Sight) {
        match sight {
            Sight::Indoors | Sight::Rooms | Sight::Walls if self.plan.is_some() => {
                self.choose_wall_mode(WallMode::Down)
            }
            Sight::Indoors => self.all_levels = Some(false),
            Sight::Rooms if self.wall_mode == WallMode::Up => self.choose_wall_mode(WallMode::Cutaway),
            Sight::Rooms => self.all_levels = Some(false),
            Sight::Walls => self.wall_mode = WallMode::Up,
            Sight::Roofs if self.level > 0 => (self.all_levels, self.wall_mode) = (Some(true), WallMode::Up),
            Sight::Roofs | Sight::Any => {}
        }
    }

    pub(super) fn toggle_whole_house(&mut self) {
        let is_whole = !self.view().all_levels;
        if is_whole {
            self.wall_mode = WallMode::Up;
        }
        self.all_levels = Some(is_whole);
    }
}
