//! The whole set of sheets, made one view at a time.

use super::canvas::Canvas;
use super::cut::Cut;
use super::floor_plan::FloorPlan;
use super::roof_plan::RoofPlan;
use super::sheet::{self, Heading};
use super::site_plan::SitePlan;
use super::subject::{Areas, Subject};
use super::upright::{self, Compass, Upright};
use super::{Drawing, Paper, check_scale, paper, schedules};
use crate::commands::Draft;
use crate::geometry::Rect;
use crate::lot::{Code, Entity, Error, Id, Result, phrase};
use crate::quantities::Lettering;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

const MOST_SECTIONS: usize = 26;

/// What a set of sheets shows, and on what.
#[derive(Clone, Debug, Default, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct SetOptions {
    /// A4 by default, or Letter in imperial units.
    #[tsify(type = "Paper")]
    pub paper: Option<Paper>,
    /// 50 for 1:50, and an error if a drawing does not fit. Without it, the floor plans share the largest usual scale
    /// that fits, and so do the elevations and sections. The site plan always finds its own.
    #[tsify(type = "number")]
    pub scale: Option<f64>,
    /// Only these entities, with what is attached to them and the rooms that they close.
    #[tsify(type = "readonly Id[]")]
    pub ids: Option<Vec<Id>>,
    /// What the areas of rooms are measured to. It is "inner" by default.
    #[tsify(type = "Areas")]
    pub areas: Option<Areas>,
    /// The name in the title block.
    pub project: String,
    /// The date there, as it is to be written.
    pub date: String,
}

/// One sheet of a set.
#[derive(Clone, Debug, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct DrawnSheet {
    /// Such as "North elevation".
    pub title: String,
    /// 100 for 1:100. A sheet of tables has none.
    pub scale: Option<f64>,
    /// The paper's, in millimetres.
    pub width: f64,
    /// The paper's, in millimetres.
    pub height: f64,
    /// The text of an SVG file of that size.
    pub svg: String,
}

/// The drawings of one family share a scale.
#[derive(Clone, Copy, PartialEq)]
enum Family {
    Site,
    Plans,
    Roof,
    Uprights,
}

enum View {
    Site,
    Level(u8),
    Roof,
    Elevation(Compass),
    Section(Cut),
}

struct Fitted {
    drawing: Box<dyn Drawing>,
    family: Family,
    /// The largest that it fits at.
    scale: f64,
}

/// A set on its way. It is of the lot as that stood when it was begun.
pub struct SheetSet {
    subject: Subject,
    options: SetOptions,
    paper: Paper,
    cuts: Vec<Cut>,
    views: Vec<View>,
    fitted: Vec<Fitted>,
}

fn has_garden(subject: &Subject) -> bool {
    let (scene, settings) = (&subject.scene, subject.lot.settings());
    let is_outdoors = |entity: &Entity| {
        let at = Rect::around(entity.corners(settings)).centre();
        !scene.slabs.near(Rect::around([at])).iter().any(|slab| slab.region.contains(at))
    };
    let is_of_garden = |(id, entity): (Id, &Entity)| match entity {
        Entity::LotObject(_) | Entity::Hedge(_) | Entity::Shape(_) => is_outdoors(entity),
        _ => subject.is_of_fence(id),
    };
    let is_built = !subject.walls().is_empty() || !subject.roofs().is_empty();
    is_built
        && subject.chosen.is_none()
        && (scene.plots.iter().next().is_some() || subject.entities().any(is_of_garden))
}

impl SheetSet {
    /// Fails if there is nothing to draw.
    pub fn begin(draft: &Draft, options: SetOptions, lettering: Lettering) -> Result<Self> {
        options.scale.map_or(Ok(()), check_scale)?;
        let paper = options.paper.unwrap_or(Paper::usual(lettering.units));
        let subject = Subject::of(draft, options.ids.as_deref(), options.areas.unwrap_or(Areas::Inner), lettering)?;
        if subject.house.is_empty() {
            return Err(Error::new(Code::NotFound, "there are no walls, roofs, decks or shapes to draw"));
        }
        upright::check_size(&subject.parts())?;
        let mut cuts = subject.section_lines();
        Error::unless_at_most("", cuts.len(), MOST_SECTIONS, phrase!("section lines"))?;
        if cuts.is_empty() {
            cuts.push(subject.usual_cut());
        }
        let mut views = Vec::from_iter(has_garden(&subject).then_some(View::Site));
        views.extend(subject.levels().into_iter().map(View::Level));
        views.extend((!subject.slopes.is_empty()).then_some(View::Roof));
        views.extend(Compass::ALL.map(View::Elevation));
        views.extend(cuts.iter().cloned().map(View::Section));
        Ok(Self { subject, options, paper, cuts, views, fitted: Vec::new() })
    }

    fn drawn(&self, drawing: &dyn Drawing, scale: f64) -> Canvas {
        let mut canvas = Canvas::new(scale);
        drawing.draw(&self.subject, &mut canvas);
        canvas
    }

    fn fits(&self, drawing: &dyn Drawing, scale: f64) -> bool {
        let paper = self.paper.size();
        // Its words take time to place, so its bare size is tried first.
        (drawing.extent(&self.subject).size() * 1000.0 / scale).cmple(paper).all() && {
            let canvas = self.drawn(drawing, scale);
            sheet::size_of(&canvas).cmple(sheet::room_on(&self.subject, &canvas, paper)).all()
        }
    }

    fn scale_for(&self, drawing: &dyn Drawing, family: Family) -> Result<f64> {
        let asked = self.options.scale.filter(|_| family != Family::Site);
        if let Some(scale) = asked.filter(|&scale| self.fits(drawing, scale)) {
            return Ok(scale);
        }
        let usual = paper::scales(self.subject.lettering.units);
        let largest = usual.iter().map(|&scale| f64::from(scale)).find(|&scale| self.fits(drawing, scale));
        let largest = largest.unwrap_or(usual[usual.len() - 1].into());
        let Some(scale) = asked else { return Ok(largest) };
        let (title, paper) = (drawing.title(&self.subject), self.paper.to_string());
        let [scale, largest] = [scale, largest].map(|scale| paper::name_of(scale, &self.subject.lettering));
        let reason =
            phrase!("“{title}” does not fit on {paper} at {scale}. It does at {largest}", title, paper, scale, largest);
        Err(Error::new(Code::DoesNotFit, reason).at("scale"))
    }

    /// Works out one more view, and returns how many are done and how many there are.
    pub fn step(&mut self) -> Result<[usize; 2]> {
        if let Some(view) = self.views.get(self.fitted.len()) {
            let (drawing, family): (Box<dyn Drawing>, Family) = match view {
                View::Site => (Box::new(SitePlan), Family::Site),
                &View::Level(level) => {
                    (Box::new(FloorPlan { level, has_garden: false, cuts: self.cuts.clone() }), Family::Plans)
                }
                View::Roof => (Box::new(RoofPlan { lists_slopes: false }), Family::Roof),
                View::Elevation(side) => (Box::new(Upright::elevation(&self.subject, *side)?), Family::Uprights),
                View::Section(cut) => (Box::new(Upright::section(&self.subject, cut)?), Family::Uprights),
            };
            let scale = self.scale_for(drawing.as_ref(), family)?;
            self.fitted.push(Fitted { drawing, family, scale });
        }
        Ok([self.fitted.len(), self.views.len()])
    }

    /// The pages of tables, each on a canvas of its own.
    fn schedules(&self) -> Vec<Canvas> {
        let subject = &self.subject;
        let blank = || Canvas::new(1000.0);
        let room = sheet::room_on(subject, &blank(), self.paper.size());
        let pages = schedules::paginate(vec![schedules::of_slopes(subject), schedules::of_openings(subject)], room);
        let draw = |tables: Vec<(_, schedules::Table)>| {
            let mut canvas = blank();
            tables.iter().for_each(|(corner, table)| table.draw(&mut canvas, *corner));
            canvas.drawn = Rect { min: Default::default(), max: room };
            canvas
        };
        pages.into_iter().map(draw).collect()
    }

    /// Does whatever is left.
    pub fn finish(mut self) -> Result<Vec<DrawnSheet>> {
        while self.fitted.len() < self.views.len() {
            self.step()?;
        }
        let mut pages: Vec<(Canvas, Heading)> = Vec::new();
        for Fitted { drawing, family, .. } in &self.fitted {
            let shared = self.fitted.iter().filter(|other| other.family == *family).map(|other| other.scale);
            let (title, has_north) = (drawing.title(&self.subject), drawing.is_plan());
            let heading = Heading { title, has_north, has_scale: true, ..Heading::default() };
            pages.push((self.drawn(drawing.as_ref(), shared.fold(0.0, f64::max)), heading));
        }
        let title = self.subject.say(phrase!("Schedules"));
        pages.extend(
            self.schedules().into_iter().map(|page| (page, Heading { title: title.clone(), ..Heading::default() })),
        );

        let (count, size) = (pages.len(), self.paper.size());
        let on_paper = |(index, (canvas, heading)): (usize, (Canvas, Heading))| {
            let (project, date) = (self.options.project.clone(), self.options.date.clone());
            let heading = Heading {
                project,
                date,
                number: format!("{} / {count}", index + 1),
                paper: Some(self.paper),
                ..heading
            };
            let scale = heading.has_scale.then_some(canvas.scale);
            let svg = sheet::finish(&self.subject, canvas, &heading, size);
            DrawnSheet { title: heading.title, scale, width: size.x, height: size.y, svg }
        };
        Ok(pages.into_iter().enumerate().map(on_paper).collect())
    }
}
