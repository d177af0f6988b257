//! The whole lot from above: its bounds, its garden and its roofs.

use super::canvas::{Canvas, FAINT, Pen};
use super::chain::{Chain, SPACING, Stops};
use super::floor_plan::{WATER, draw_symbol};
use super::subject::Subject;
use super::{Drawing, roof_plan};
use crate::construct::buildable;
use crate::construct::garden::PlotSort;
use crate::geometry::{Rect, Region, Segment, V2};
use crate::lot::phrase;
use crate::quantities::Lettering;

const PAVED: &str = "#ece9e2";
const PLANTED: &str = "#e1ecd6";

pub struct SitePlan;

/// Paths and beds, and then the water over them.
pub fn draw_plots(subject: &Subject, canvas: &mut Canvas) {
    let mut plots = subject.scene.plots.sorted();
    plots.sort_by_key(|plot| plot.height.is_some());
    for plot in plots.into_iter().filter(|plot| subject.has(plot.owner)) {
        let (class, colour) = match plot.sort {
            PlotSort::Path => ("path", PAVED),
            PlotSort::Bed => ("flower-bed", PLANTED),
            PlotSort::Pool => ("pool", PAVED),
            PlotSort::Pond => ("water", WATER),
        };
        canvas.fill(class, &plot.region, colour, Pen::THIN);
    }
}

impl Drawing for SitePlan {
    fn title(&self, subject: &Subject) -> String {
        subject.say(phrase!("Site plan"))
    }

    fn extent(&self, subject: &Subject) -> Rect {
        subject.lot.settings().bounds()
    }

    fn draw(&self, subject: &Subject, canvas: &mut Canvas) {
        let lot = self.extent(subject);
        let bounds = Pen { colour: FAINT, dashes: &[3.0, 1.0], ..Pen::MEDIUM };
        canvas.fill("lot", &lot.into(), "none", bounds);
        draw_plots(subject, canvas);
        subject.decks().for_each(|(_, deck)| canvas.fill("deck", deck, "#efe9dd", Pen::THIN));
        let outdoors = subject.entities().filter(|(_, entity)| entity.storey().is_none_or(|storey| storey.level == 1));
        for symbol in outdoors.flat_map(|(_, entity)| buildable(entity).plan_symbols(&subject.lot)) {
            draw_symbol(canvas, symbol);
        }
        let (pieces, rooms) = (subject.pieces(), subject.rooms());
        let built = pieces.iter().map(|piece| &piece.outline).chain(rooms.iter().map(|room| &room.region));
        canvas.fill("wall", &Region::union_of(built), "#dfe2e7", Pen::ink(0.2));
        roof_plan::draw_slopes(subject, canvas);

        // From the lot's sides to the outer faces of the walls.
        let walls = subject.walls().iter().fold(Rect::EMPTY, |all, wall| all.union(wall.outline.bounds()));
        let corner = canvas.drawn.min - canvas.mm(SPACING);
        for (along, start) in [(V2::X, V2::new(0.0, corner.y)), (V2::Y, V2::new(corner.x, 0.0))] {
            let corners =
                [lot, walls].into_iter().filter(|rect| !rect.is_empty()).flat_map(|rect| [rect.min, rect.max]);
            let stops: Stops = corners.map(|corner| corner.dot(along)).collect();
            let line = Segment::new(start, start + along);
            let extension = (V2::ONE - along) * canvas.mm(SPACING - 1.0);
            Chain { line, stops: &stops, extension, figure: Lettering::rough_length, is_minor: false }
                .draw(canvas, &subject.lettering);
        }
    }
}
