//! Seeing the lot rather than building on it: the ways into walking and photo mode, and the passing of time.

use super::Editor;
use super::optics::{BUILDING_LENS, Glide, Optics, WALKING_LENS};
use super::proposal::{Cursor, Line, Proposal};
use super::tools::Tool;
use super::walk::{Steering, Walk, WalkStart};
use crate::commands::Document;
use crate::construct::room::Room;
use crate::construct::{Hit, Scene, Surface};
use crate::geometry::{PickByNumber, Rect, V2, V3, bearing_of, lift, plan, ring};
use crate::light::{Sky, SunPosition};
use crate::lot::{CalendarDate, Photo, PhotoPatch, Result, Scenery, Settings};
use serde::Deserialize;
use std::ops::Range;
use tsify::Tsify;

/// How long the camera glides, and how long it takes to come down to eye height or go up again.
pub const GLIDE_SECONDS: f64 = 0.28;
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
    /// What was clicked to set the focus.
    focused: Option<V3>,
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
        self.walk = None;
        self.is_choosing_start = false;
        self.photo = None;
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
            Some(walk) => Optics { camera: walk.camera(), lens: WALKING_LENS, is_flat: false },
            None if self.plan.is_some() => Optics::of_plan(self.camera),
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
        // A plan is lit from above at any hour, so that no shadow hides it.
        let sun =
            if self.plan.is_some() { SunPosition { azimuth: 200.0, elevation: 84.0 } } else { self.sun(settings) };
        Sky::new(SunPosition { azimuth: settings.own_bearing(sun.azimuth), ..sun }, self.scenery(settings))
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

    pub(super) fn put_tools_down(&mut self, document: &mut Document) -> Result<()> {
        self.cancel(document)?;
        self.show_plan(false);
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
            self.visit.focused = hit.map(|hit| hit.position()).or(spot);
            photo.focus = Some(self.visit.focused.map_or(range[1], depth).clamp(range[0], range[1]));
        } else if let (Some(walk), Some(spot)) = (&mut self.visit.walk, spot) {
            walk.go_to(plan(spot));
        } else if let Some(spot) = spot.filter(|_| self.visit.is_choosing_start) {
            self.stand(document, spot, outlook(&document.shown_scene(), spot).unwrap_or(camera.bearing))?;
        }
        Ok(())
    }

    /// What the pointer shows in place of a tool's proposal.
    pub(super) fn propose_visit(&self, document: &Document) -> Proposal {
        let hint = match (&self.visit.photo, &self.visit.walk) {
            (Some(_), _) => "Drag to aim, and pick what should be sharp",
            (None, Some(_)) => "Drag to look round. Click a spot to walk there, or use W A S D",
            (None, None) => "Click a floor or the ground to stand there",
        };
        let mut proposal = Proposal { cursor: Cursor::Grab, ..Proposal::hint(hint) };
        // The mark goes once the camera has moved it out of focus.
        let camera = self.optics().camera;
        let focus = self.visit.photo.and_then(|photo| photo.focus);
        let is_sharp = |point: &V3| {
            focus.is_some_and(|focus| ((*point - camera.eye()).dot(camera.axes()[2]) / focus - 1.0).abs() < 0.05)
        };
        proposal.dots.extend(self.visit.focused.filter(is_sharp));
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
        self.camera.pan(by * BUILDING_LENS / self.visit.photo.map_or(BUILDING_LENS, |photo| photo.lens), self.size);
    }
}

/// Where to stand for a surface that was clicked: on it, or before it if it is upright.
fn spot_by(hit: &Hit) -> V3 {
    let is_underfoot = hit.facing().y > 0.5 || hit.surface == Surface::Ground;
    hit.position() + if is_underfoot { V3::ZERO } else { hit.facing() * 0.4 }
}

/// Toward the middle of the room that a spot is in, or of the nearest. None if that is too near or too far to look at.
fn outlook(scene: &Scene, spot: V3) -> Option<f64> {
    const DISTANCES: Range<f64> = 1.5..25.0;
    let at = plan(spot);
    let remoteness = |room: &&Room| {
        let outside = if room.region.contains(at) { 0.0 } else { room.region.edge_distance(at) };
        outside + (room.floor - spot.y).abs()
    };
    let rooms = scene.rooms.near(Rect::square(at, DISTANCES.end)).into_iter();
    let way = rooms.min_by_number(remoteness)?.region.bounds().centre() - at;
    DISTANCES.contains(&way.length()).then(|| bearing_of(way))
}
