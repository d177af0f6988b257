//! Plans, elevations, sections and schedules, as SVG at a true scale.

mod canvas;
mod chain;
mod cut;
mod edge_labels;
mod floor_plan;
mod heights;
mod label;
mod paper;
mod plan_dimensions;
mod roof_edges;
mod roof_plan;
mod schedules;
mod set;
mod sheet;
mod site_plan;
mod subject;
mod upright;

pub use paper::{Paper, SheetChoices};
pub use set::{DrawnSheet, SetOptions, SheetSet};
pub use subject::Areas;
pub use upright::Compass;

use crate::commands::Draft;
use crate::geometry::Rect;
use crate::lot::{Error, Id, LEVEL, Point, Result};
use crate::quantities::Lettering;
use canvas::Canvas;
use floor_plan::FloorPlan;
use roof_plan::RoofPlan;
use serde::Deserialize;
use subject::Subject;
use tsify::Tsify;
use upright::Upright;

const USUAL_SCALE: f64 = 100.0;

/// What a single drawing shows, and how large.
#[derive(Clone, Debug, Default, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct DrawingOptions {
    /// 50 for 1:50. It is 100 by default.
    #[tsify(type = "number")]
    pub scale: Option<f64>,
    /// Only these entities, with what is attached to them and the rooms that they close.
    #[tsify(type = "readonly Id[]")]
    pub ids: Option<Vec<Id>>,
    /// What the areas of rooms are measured to. It is "centre" by default, as in `rooms`.
    #[tsify(type = "Areas")]
    pub areas: Option<Areas>,
}

/// A section line by its id, or else any line. Seen from above, a section looks to the left of the way from `from` to `to`.
#[derive(Clone, Copy, Debug, Deserialize, Tsify)]
#[serde(untagged, deny_unknown_fields, expecting = "the id of a section line, or an object with from and to")]
#[expect(missing_docs, reason = "the comment above explains both")]
pub enum SectionCut {
    Line(Id),
    Through { from: Point, to: Point },
}

/// One view of a subject, which can be drawn at any scale.
trait Drawing {
    fn title(&self, subject: &Subject) -> String;

    /// Round what it shows, in metres and without its words.
    fn extent(&self, subject: &Subject) -> Rect;

    fn draw(&self, subject: &Subject, canvas: &mut Canvas);

    /// Whether it is seen from above, and so gets a north arrow.
    fn is_plan(&self) -> bool {
        true
    }
}

fn check_scale(scale: f64) -> Result<()> {
    Error::unless_within("scale", scale, [1.0, 100_000.0])
}

/// Draws one view on a sheet that is just large enough for it.
pub struct Draughtsman {
    subject: Subject,
    scale: f64,
}

impl Draughtsman {
    /// Fails for an id that the lot does not have, or a scale that is out of range.
    pub fn new(draft: &Draft, options: &DrawingOptions, lettering: Lettering) -> Result<Self> {
        let scale = options.scale.unwrap_or(USUAL_SCALE);
        check_scale(scale)?;
        let areas = options.areas.unwrap_or(Areas::Centre);
        Ok(Self { subject: Subject::of(draft, options.ids.as_deref(), areas, lettering)?, scale })
    }

    fn draw(&self, drawing: &dyn Drawing) -> String {
        sheet::alone(&self.subject, drawing, self.scale)
    }

    /// The plan of one level, with the garden if it is the ground floor.
    pub fn plan(&self, level: u8) -> Result<String> {
        LEVEL.check(&level)?;
        Ok(self.draw(&FloorPlan { level, has_garden: true, cuts: self.subject.section_lines() }))
    }

    /// Every roof from above.
    pub fn roof_plan(&self) -> String {
        self.draw(&RoofPlan { lists_slopes: true })
    }

    /// The side of the house that faces most nearly this way.
    pub fn elevation(&self, side: Compass) -> Result<String> {
        Ok(self.draw(&Upright::elevation(&self.subject, side)?))
    }

    /// Without a cut, it goes across the house at its largest roof.
    pub fn section(&self, cut: Option<SectionCut>) -> Result<String> {
        let line = self.subject.cut_for(cut)?;
        Ok(self.draw(&Upright::section(&self.subject, &line)?))
    }
}
