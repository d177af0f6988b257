//! What is written and drawn over the lot whatever is selected: markers and section lines, and in the plan view the rooms' names and
//! areas, the dimensions of each house, and its doors, windows and stairs.

use super::dimensions::{self, Dimension};
use super::overlay::{Pen, Tone};
use super::proposal::Line;
use super::{Editor, faces, outline, picking};
use crate::commands::Draft;
use crate::construct::room::Room;
use crate::construct::wall::Hole;
use crate::construct::{Scene, Sketch, Symbol, WallMode, buildable};
use crate::geometry::{Rect, V2, lift, plan};
use crate::lot::{Entity, OpeningKind, Phrase, phrase};
use crate::quantities::letter_of;

/// A room that is smaller than this on the screen gets no words, in pixels.
const SMALLEST_ROOM: V2 = V2::new(64.0, 36.0);
/// Where a pixel covers more metres than this, the plan gets nothing but its picture.
const COARSEST: f64 = 0.15;

impl Editor {
    pub(super) fn annotate(&self, pen: &mut Pen, draft: &Draft, scene: &Scene) {
        let view = self.view();
        let shown = scene.sketches.iter().filter(|sketch| !self.is_read_only && picking::shows(sketch, &view));
        for sketch in shown.take(outline::MOST_OUTLINED) {
            if let Entity::Marker(marker) = &sketch.entity {
                let name = draft.lot().title_of(sketch.id).unwrap_or_default();
                pen.lines(&outline::of_marker(marker, &scene.settings), Tone::Marker);
                pen.caption(marker.position(&scene.settings), name, Tone::Marker);
            }
        }
        if !self.is_read_only {
            self.draw_section_lines(pen, draft, scene);
        }
        let Some(seen) = self.annotated_area() else { return };
        if view.wall_mode == WallMode::Down {
            let holes = scene.holes.near(seen).into_iter();
            holes.filter(|hole| hole.fits && hole.storey.level == view.level).for_each(|hole| draw_opening(pen, hole));
            draw_stairs(pen, draft, seen, view.level);
        }
        self.rooms_of_plan(scene).into_iter().for_each(|room| self.name_room(pen, draft, room));
        // Those of a gesture or of the selection would lie on the same lines.
        if self.preview.scene.is_none() && pen.overlay.dimensions.is_empty() {
            let can_be_typed = self.tool.is_select() && !self.is_read_only;
            for dimension in self.dimensions_of_plan(draft, scene) {
                pen.spare_dimension(&dimension.measured, can_be_typed.then_some(dimension.name));
            }
        }
    }

    /// Over the whole house they would only be in the way, unless they are being worked on.
    fn draw_section_lines(&self, pen: &mut Pen, draft: &Draft, scene: &Scene) {
        let mut lines: Vec<&Sketch> = scene.sketches.sorted();
        lines.retain(|sketch| matches!(sketch.entity, Entity::SectionLine(_)));
        for (index, sketch) in lines.into_iter().enumerate().take(outline::MOST_OUTLINED) {
            let is_wanted = self.tool.name == "section-line" || self.selection.ids.contains(&sketch.id);
            if let (Entity::SectionLine(line), true) =
                (&sketch.entity, is_wanted || picking::shows(sketch, &self.view()))
            {
                let drawn = outline::of_section_line(line, draft);
                pen.lines(&drawn, Tone::Marker);
                pen.caption(drawn[0].points[0], phrase!("Section {letter}", letter = letter_of(index)), Tone::Marker);
            }
        }
    }

    fn name_room(&self, pen: &mut Pen, draft: &Draft, room: &Room) {
        let bounds = room.region.bounds();
        let at = lift(outline::label_place(&room.region), room.floor);
        let is_turned = self.camera.bearing.rem_euclid(180.0) > 45.0;
        let size = if is_turned { bounds.size().perp().abs() } else { bounds.size() };
        if size.cmpgt(SMALLEST_ROOM * self.plan_scale()).all() && pen.is_clear_of_dimensions(at) {
            pen.label(at, faces::area_of(draft, room, self.ruler.faces), true);
            room.mark.name.iter().for_each(|name| pen.caption(at, Phrase::verbatim(name), Tone::Drawn));
        }
    }

    /// In metres to a pixel.
    fn plan_scale(&self) -> f64 {
        self.optics().metres_per_pixel(self.camera.focus(), self.size)
    }

    /// What the plan view shows, while it is of one level and near enough.
    fn annotated_area(&self) -> Option<Rect> {
        let optics = self.shown_optics();
        let is_annotated = optics.is_flat && !self.view().all_levels && self.plan_scale() <= COARSEST;
        is_annotated.then(|| Rect::around([V2::ZERO, self.size].map(|pixel| plan(optics.ray(pixel, self.size).origin))))
    }

    /// With those just out of view, so that a house keeps its outline.
    fn rooms_of_plan<'a>(&self, scene: &'a Scene) -> Vec<&'a Room> {
        let near = self.annotated_area().map(|seen| scene.rooms.near(seen.grown(seen.size().max_element())));
        near.into_iter().flatten().filter(|room| room.storey.level == self.level && room.is_indoors()).collect()
    }

    pub(super) fn dimensions_of_plan(&self, draft: &Draft, scene: &Scene) -> Vec<Dimension> {
        dimensions::of_houses(draft, &self.rooms_of_plan(scene), &self.view(), self.ruler.faces)
    }
}

fn draw_opening(pen: &mut Pen, hole: &Hole) {
    if hole.design.kind() == OpeningKind::Door {
        return pen.lines(&outline::of_swings(hole), Tone::Drawn);
    }
    let frame = hole.line.strip([-hole.half_depth, hole.half_depth]);
    pen.line(&Line::closed(outline::at_height(&frame, hole.bottom)), Tone::Glazed);
    pen.line(&Line::open(outline::at_height(&hole.line.corners(), hole.bottom)), Tone::Drawn);
}

/// Seen straight down and without shadows, their treads are one colour.
fn draw_stairs(pen: &mut Pen, draft: &Draft, seen: Rect, level: u8) {
    let near = draft.built().entries(&[seen]);
    let entities = near.iter().filter_map(|stored| stored.entity());
    let stairs = entities.filter(|&(id, entity)| {
        matches!(entity, Entity::Stairs(own) if own.level == level) && !draft.lot().is_hidden(id)
    });
    for symbol in stairs.flat_map(|(_, entity)| buildable(entity).plan_symbols(draft.lot())) {
        match symbol {
            Symbol::Area(_, region, _) => pen.lines(&outline::of_region(&region, 0.0), Tone::Drawn),
            Symbol::Arrow(middle, way) => pen.line(
                &Line::open(outline::at_height(&outline::arrow(middle - way * 0.4, way * 0.8), 0.0)),
                Tone::Drawn,
            ),
        }
    }
}
