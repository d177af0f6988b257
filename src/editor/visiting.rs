//! Seeing the lot rather than building on it: walking, photo mode, saved views and the passing of time.

use super::optics::{BUILDING_LENS, Glide, Optics, WALKING_LENS};
use super::proposal::{Cursor, Line, Proposal};
use super::tools::Tool;
use super::walk::{Steering, Walk, WalkStart};
use super::{Camera, Editor};
use crate::commands::Document;
use crate::construct::{Hit, Surface};
use crate::geometry::{V2, V3, lift, plan, ring};
use crate::light::{Sky, SunPosition};
use crate::lot::{CalendarDate, Declared, Error, Patchable, Photo, PhotoPatch, Result, SavedView, Scenery, Settings};
use serde::Deserialize;
use tsify::Tsify;

/// How long the camera glides, and how long it takes to come down to eye height or go up again.
const GLIDE_SECONDS: f64 = 0.28;
const FLIGHT_SECONDS: f64 = 0.7;
/// No longer pause than this is made up for.
const LONGEST_TICK: f64 = 2.0;

/// What a user or a host can do to see the lot.
#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum VisitInput {
    /// The picture glides to wherever the next inputs put the camera.
    Ease,
    /// The same, slowly.
    Fly,
    /// Ends a glide at once.
    Arrive,
    /// The next tap starts a walk.
    ChooseStart,
    /// Starts a walk, or with null goes back to building.
    Walk(#[tsify(type = "WalkStart | null")] Option<WalkStart>),
    /// What the walker's keys ask for from now on.
    Steer(Steering),
    /// At a pixel: stands there, walks there, or in photo mode puts the focus there.
    Tap([f64; 2]),
    /// Starts photo mode or changes these fields of it, or with null ends it.
    Photo(#[tsify(type = "PhotoPatch | null")] Option<PhotoPatch>),
    /// The day that the sun is for.
    Date(#[tsify(type = "string | null")] Option<CalendarDate>),
    /// What lies round the lot, in place of what the lot says.
    Scenery(#[tsify(type = "Scenery | null")] Option<Scenery>),
    /// Whether wind and water move all the time.
    Animate(bool),
    /// Goes to the saved view of this name.
    ShowView(String),
}

/// The editor's state for all that.
#[derive(Default)]
pub struct Visit {
    pub walk: Option<Walk>,
    pub is_choosing_start: bool,
    pub photo: Option<Photo>,
    pub glide: Option<Glide>,
    pub date: Option<CalendarDate>,
    pub scenery: Option<Scenery>,
    pub is_animated: bool,
    /// The seconds for which the wind has blown.
    pub clock: f64,
}

impl Visit {
    /// Whether the tools work.
    pub fn is_building(&self) -> bool {
        self.walk.is_none() && !self.is_choosing_start && self.photo.is_none()
    }

    /// Whether time must be made to pass.
    pub fn is_moving(&self) -> bool {
        self.glide.is_some() || self.is_animated || self.walk.as_ref().is_some_and(Walk::is_moving)
    }

    pub fn go_back_to_building(&mut self) {
        (self.walk, self.is_choosing_start, self.photo) = (None, false, None);
    }

    /// Leaves the innermost mode. Returns whether there was one.
    pub fn escape(&mut self) -> bool {
        std::mem::take(&mut self.is_choosing_start) || self.photo.take().is_some() || self.walk.take().is_some()
    }
}

impl Editor {
    /// The walker's eyes or else the camera, with the lens in use.
    pub fn optics(&self) -> Optics {
        let usual = match &self.visit.walk {
            Some(walk) => Optics { camera: walk.camera(), lens: WALKING_LENS },
            None => self.camera.optics(),
        };
        Optics { lens: self.visit.photo.map_or(usual.lens, |photo| photo.lens), ..usual }
    }

    /// The same, or what is on its way there.
    pub(super) fn shown_optics(&self) -> Optics {
        self.visit.glide.map_or(self.optics(), |glide| glide.toward(self.optics()))
    }

    pub(super) fn scenery(&self, settings: &Settings) -> Scenery {
        self.visit.scenery.or(settings.scenery).unwrap_or_default()
    }

    /// The real sun, if the lot has a place and the view a date.
    pub fn sun(&self, settings: &Settings) -> SunPosition {
        match settings.place.zip(self.visit.date) {
            Some((place, date)) => SunPosition::on_date(place, date, self.hour),
            None => SunPosition::usual(self.hour),
        }
    }

    pub(super) fn sky(&self, settings: &Settings) -> Sky {
        Sky::new(self.sun(settings), self.scenery(settings))
    }

    pub(super) fn pass_time(&mut self, document: &Document, seconds: f64) {
        let (scene, seconds) = (self.scene(document), seconds.clamp(0.0, LONGEST_TICK));
        let visit = &mut self.visit;
        let walk = visit.walk.as_mut().filter(|walk| walk.is_moving());
        if visit.is_animated || walk.is_some() {
            visit.clock += seconds;
        }
        if let Some(walk) = walk {
            walk.advance(&scene, seconds);
        }
        visit.glide = visit.glide.and_then(|glide| glide.advanced(seconds));
    }

    pub(super) fn visit(&mut self, document: &mut Document, input: VisitInput) -> Result<()> {
        match input {
            VisitInput::Ease => self.visit.glide = Some(Glide::new(self.shown_optics(), GLIDE_SECONDS)),
            VisitInput::Fly => self.visit.glide = Some(Glide::new(self.shown_optics(), FLIGHT_SECONDS)),
            VisitInput::Arrive => self.visit.glide = None,
            VisitInput::ChooseStart => {
                self.put_tools_down(document)?;
                self.visit.go_back_to_building();
                self.visit.is_choosing_start = true;
            }
            VisitInput::Walk(Some(start)) => {
                let feet = start.feet(&self.scene(document))?;
                self.stand(document, feet, start.bearing)?;
            }
            VisitInput::Walk(None) => (self.visit.walk, self.visit.is_choosing_start) = (None, false),
            VisitInput::Steer(steering) => self.visit.walk.iter_mut().for_each(|walk| walk.steer(steering)),
            VisitInput::Tap(pixel) => self.tap(document, pixel.into())?,
            VisitInput::Photo(Some(given)) => self.set_photo(document, given)?,
            VisitInput::Photo(None) => self.visit.photo = None,
            VisitInput::Date(date) => self.visit.date = date,
            VisitInput::Scenery(scenery) => self.visit.scenery = scenery,
            VisitInput::Animate(is_animated) => self.visit.is_animated = is_animated,
            VisitInput::ShowView(name) => self.show_view(document, &name)?,
        }
        Ok(())
    }

    fn put_tools_down(&mut self, document: &mut Document) -> Result<()> {
        self.cancel(document)?;
        self.tool = Tool::select();
        Ok(())
    }

    fn stand(&mut self, document: &mut Document, point: V3, bearing: f64) -> Result<()> {
        self.put_tools_down(document)?;
        self.visit.walk = Some(Walk::new(&self.scene(document), point, bearing));
        self.visit.is_choosing_start = false;
        Ok(())
    }

    fn tap(&mut self, document: &mut Document, pixel: V2) -> Result<()> {
        let (hit, camera) = (self.pick(document, pixel), self.optics().camera);
        let spot = hit.as_ref().map(spot_by).or_else(|| self.optics().ray(pixel, self.size).meet_level(0.0));
        if let Some(photo) = &mut self.visit.photo {
            let depth = |point: V3| (point - camera.eye()).dot(camera.axes()[2]);
            let range = Photo::FOCUS.range.expect("it has one");
            photo.focus =
                Some(hit.map(|hit| hit.position()).or(spot).map_or(range[1], depth).clamp(range[0], range[1]));
        } else if let (Some(walk), Some(spot)) = (&mut self.visit.walk, spot) {
            walk.go_to(plan(spot));
        } else if let Some(spot) = spot.filter(|_| self.visit.is_choosing_start) {
            self.stand(document, spot, camera.bearing)?;
        }
        Ok(())
    }

    fn set_photo(&mut self, document: &mut Document, given: PhotoPatch) -> Result<()> {
        let current = self.visit.photo.unwrap_or(Photo { lens: self.optics().lens, ..Photo::usual() });
        let photo = Photo::merged(given, Some(&current))?;
        photo.check_ranges()?;
        self.put_tools_down(document)?;
        (self.visit.photo, self.visit.is_choosing_start) = (Some(photo), false);
        Ok(())
    }

    /// How far ahead things are sharp, and how wide the lens's opening is, both in metres.
    pub(super) fn depth_of_field(&self, document: &Document) -> Option<[f64; 2]> {
        /// At the most blur, the far distance is spread over this share of the picture's shorter side.
        const MOST_SPREAD: f64 = 0.05;
        let photo = self.visit.photo.filter(|photo| photo.blur > 0.0)?;
        let middle = || self.pick(document, self.size / 2.0).map_or(self.optics().camera.distance, |hit| hit.distance);
        let focus = photo.focus.unwrap_or_else(middle);
        Some([focus, photo.blur * MOST_SPREAD * focus * self.optics().spread(V2::ONE).x])
    }

    /// The view as it is now, ready to be saved.
    pub fn saved_view(&self, name: &str) -> SavedView {
        let rounded = |value: f64| (value * 1000.0).round() / 1000.0;
        let (Camera { target, bearing, tilt, distance }, walk) = (self.optics().camera, self.visit.walk.as_ref());
        let viewing = self.viewing();
        SavedView {
            name: name.trim().to_owned(),
            at: walk.map_or(target, |walk| walk.walker().at).map(rounded),
            bearing: rounded(bearing),
            tilt: rounded(tilt),
            distance: walk.is_none().then_some(rounded(distance)),
            photo: self.visit.photo,
            hour: self.hour,
            date: self.visit.date,
            level: viewing.level,
            show_all_levels: viewing.show_all_levels,
            wall_mode: viewing.wall_mode,
        }
    }

    fn show_view(&mut self, document: &mut Document, name: &str) -> Result<()> {
        let views = &document.lot().settings().views;
        let unknown = || Error::unknown("name", name, views.iter().map(|view| view.name.as_str()));
        let view = views.iter().find(|view| view.name == name).ok_or_else(unknown)?.clone();
        self.put_tools_down(document)?;
        self.visit.go_back_to_building();
        if let Some(distance) = view.distance {
            self.camera =
                Camera { target: view.at, bearing: view.bearing.rem_euclid(360.0), tilt: view.tilt, distance };
        } else {
            let mut walk = Walk::new(&self.scene(document), view.at.into(), view.bearing);
            walk.tilt = view.tilt;
            self.visit.walk = Some(walk);
        }
        (self.visit.photo, self.hour, self.visit.date) = (view.photo, view.hour, view.date);
        (self.level, self.all_levels, self.wall_mode) = (view.level, Some(view.show_all_levels), view.wall_mode);
        Ok(())
    }

    /// What the pointer shows in place of a tool's proposal.
    pub(super) fn propose_visit(&self, document: &Document) -> Proposal {
        let hint = match (&self.visit.photo, &self.visit.walk) {
            (Some(_), _) => "Drag to aim, and click what should be sharp",
            (None, Some(_)) => "Drag to look round. Click a spot to walk there, or use W A S D",
            (None, None) => "Click a floor or the ground to stand there",
        };
        let mut proposal = Proposal { cursor: Cursor::Grab, ..Proposal::hint(hint) };
        let pointer = self.gesture.pointer.filter(|_| self.visit.is_choosing_start);
        if let Some(hit) = pointer.and_then(|pointer| self.pick(document, pointer.pixel)) {
            let points = ring::circle(24).into_iter().map(|way| spot_by(&hit) + lift(way * 0.35, 0.0)).collect();
            proposal.lines.push(Line { is_closed: true, ..Line::open(points) });
            proposal.cursor = Cursor::Pointer;
        }
        proposal
    }

    /// Slides the ground under the pointer, which takes fewer metres through a longer lens.
    pub(super) fn pan(&mut self, by: V2) {
        self.camera.pan(by * BUILDING_LENS / self.optics().lens, self.size);
    }
}

/// Where to stand for a surface that was clicked: on it, or before it if it is upright.
fn spot_by(hit: &Hit) -> V3 {
    let is_underfoot = hit.facing().y > 0.5 || hit.surface == Surface::Ground;
    hit.position() + if is_underfoot { V3::ZERO } else { hit.facing() * 0.4 }
}
