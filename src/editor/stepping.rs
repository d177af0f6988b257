//! Working without a pointer: the grid cursor, nudges, and stepping through what shows.

use super::{Editor, Modifiers, Selection, handles};
use crate::commands::{Command, DeckMove, Document, Rounding};
use crate::geometry::{Rect, V2, heading, lift, plan};
use crate::lot::{Milli, Point, Result, Storey};
use std::collections::BTreeSet;

impl Editor {
    /// A step to the right and up the screen, as whole steps along the nearest axes of the lot.
    fn grid_step(&self, by: V2, tile: f64) -> V2 {
        let ahead = heading((self.camera.bearing / 90.0).round() * 90.0);
        (ahead.perp() * by.x + ahead * by.y) * tile
    }

    pub(super) fn step_cursor(&mut self, document: &mut Document, by: V2, modifiers: Modifiers) -> Result<()> {
        let (settings, terrain) = (document.settings().clone(), document.terrain());
        let step = self.ruler.grid(&settings).spacing();
        let height = |point: V2| settings.floor(Storey { level: self.level, base: Milli::new(terrain.height(point)) });
        let ray = self
            .building_optics()
            .ray(self.gesture.pointer.map_or(self.size / 2.0, |pointer| pointer.pixel), self.size);
        let ground = terrain.raycast(&ray, f64::INFINITY).map_or(plan(self.camera.focus()), plan);
        let here = ray.meet_level(height(ground)).map_or(ground, plan);
        let Rect { min, max } = settings.bounds();
        let corner = (Point::from(here).snapped(step).get() + self.grid_step(by, step)).clamp(min, max);
        // Just inside a tile, so that tools that take a tile rather than a corner have one.
        let point = lift(corner + 0.05 * step, height(corner));
        let pixel = self.building_optics().project(point, self.size).0;
        if pixel.cmplt(self.size * 0.08).any() || pixel.cmpgt(self.size * 0.92).any() {
            self.camera.target = point.into();
        }
        self.move_pointer(document, self.building_optics().project(point, self.size).0, modifiers)
    }

    pub(super) fn nudge(&mut self, document: &mut Document, name: &str, by: V2) {
        let grid = self.ruler.grid(document.settings());
        let step = self.grid_step(by, grid.step);
        if let Some((level, at)) = self.selection.deck {
            let moved = DeckMove { level, at, by: step.into(), base: None };
            if self.apply(document, vec![Command::MoveDeck(moved)]).is_some() {
                self.selection.deck = Some((level, (at.get() + step).into()));
            }
            return;
        }
        let corner = self.selection.ids.iter().find_map(|&id| Some(document.wall(id)?.from.get()));
        let step = corner.map_or(step, |corner| grid.settled(corner + step) - corner);
        let handle = handles::of(document, &self.selection, self.level).into_iter().find(|handle| handle.name == name);
        let (commands, stretch) = match handle {
            Some(handle) => {
                let pull = handle.nudge(by, step, grid);
                ((handle.edit)(pull), handle.stretch(pull))
            }
            None => {
                let (view, ids) = (self.view(), &self.selection.ids);
                (handles::moved(document, &view, ids, step), handles::moving(view, ids.clone(), step))
            }
        };
        let stopped = self.rules().and_then(|rules| stretch.stopped(document, rules, &commands, Rounding::OneStep));
        self.apply(document, stopped.unwrap_or(commands));
    }

    pub(super) fn select_next(&mut self, document: &Document, step: i32) {
        let (scene, view) = (document.shown_scene(), self.view());
        let ids = scene.parts().filter(|part| view.shows(part)).filter_map(|part| part.owner).collect::<BTreeSet<_>>();
        let place = ids
            .iter()
            .position(|id| self.selection.ids.contains(id))
            .map_or(step.min(0), |index| index as i32 + step.signum());
        self.selection = Selection::of(
            ids.iter().nth(place.rem_euclid(ids.len().max(1) as i32) as usize).copied().into_iter().collect(),
        );
    }
}
