//! What is written and drawn over the lot whatever is selected: markers, and in the plan view the rooms' names and
//! areas, the dimensions of each house, and its doors and windows.

use super::dimensions::{self, Measured};
use super::overlay::{Pen, Tone};
use super::proposal::Line;
use super::{Editor, outline, picking};
use crate::commands::Draft;
use crate::construct::room::{self, Room};
use crate::construct::wall::Hole;
use crate::construct::{Scene, WallMode};
use crate::geometry::{Rect, V2, lift, plan};
use crate::lot::{Entity, OpeningKind, Storey};
use std::collections::BTreeSet;

/// A room that is narrower than this on the screen gets no words, in pixels.
const SMALLEST_ROOM: f64 = 44.0;
/// Where a pixel covers more metres than this, the plan gets nothing but its picture.
const COARSEST: f64 = 0.15;

impl Editor {
    pub(super) fn annotate(&self, pen: &mut Pen, draft: &Draft, scene: &Scene) {
        let view = self.view();
        let shown = scene.sketches.iter().filter(|sketch| !self.is_read_only && picking::shows(sketch, &view));
        for sketch in shown.take(outline::MOST_OUTLINED) {
            if let Entity::Marker(marker) = &sketch.entity {
                pen.lines(&outline::of_marker(marker, &scene.settings), Tone::Marker);
                pen.caption(
                    marker.position(&scene.settings),
                    &draft.lot().title_of(sketch.id).unwrap_or_default(),
                    Tone::Marker,
                );
            }
        }
        let scale = pen.optics.metres_per_pixel(self.camera.focus(), self.size);
        if !pen.optics.is_flat || view.all_levels || scale > COARSEST {
            return;
        }
        let seen = Rect::around([V2::ZERO, self.size].map(|pixel| plan(pen.optics.ray(pixel, pen.size).origin)));
        let holes = scene.holes.near(seen).into_iter().filter(|_| view.wall_mode == WallMode::Down);
        for hole in holes.filter(|hole| hole.fits && hole.storey.level == view.level) {
            draw_symbol(pen, hole);
        }
        let mut rooms = scene.rooms.near(seen.grown(seen.size().max_element()));
        rooms.retain(|room| room.storey.level == view.level && room.is_indoors());
        for room in rooms.iter().filter(|room| room.region.bounds().size().min_element() > SMALLEST_ROOM * scale) {
            let at = lift(room.region.inner_point(), room.floor);
            pen.label(at, room.area(), true);
            room.mark.name.iter().for_each(|name| pen.caption(at, name, Tone::Drawn));
        }
        // During a gesture its own dimensions show, and the walls' thicknesses are not yet the lot's.
        if self.preview.scene.is_none() {
            self.measure_houses(pen, draft, &rooms);
        }
    }

    fn measure_houses(&self, pen: &mut Pen, draft: &Draft, rooms: &[&Room]) {
        let (faces, storeys) = (self.ruler.faces, rooms.iter().map(|room| room.storey).collect::<BTreeSet<Storey>>());
        for storey in storeys {
            let houses = room::area_of(rooms.iter().copied().filter(|room| room.storey == storey && room.is_drawn()));
            for outline in houses.shapes().iter().filter_map(|shape| shape.first()) {
                let sides = dimensions::sides_between(draft, storey, outline, faces);
                for [_, face] in dimensions::without_repeats(sides, self.view().looking) {
                    pen.dimension(&Measured::along(face, draft.settings().floor(storey), Some(faces)), None);
                }
            }
        }
    }
}

fn draw_symbol(pen: &mut Pen, hole: &Hole) {
    if hole.design.kind() == OpeningKind::Door {
        return pen.lines(&outline::of_swings(hole), Tone::Drawn);
    }
    let frame = hole.line.strip([-hole.half_depth, hole.half_depth]);
    pen.line(&Line::closed(outline::at_height(&frame, hole.bottom)), Tone::Glazed);
    pen.line(&Line::open(outline::at_height(&hole.line.corners(), hole.bottom)), Tone::Drawn);
}
