//! Photo mode's lens and focus, and saved views.

use super::walk::Walk;
use super::{Camera, Editor};
use crate::commands::Document;
use crate::geometry::V2;
use crate::lot::{Declared, Error, Patchable, Photo, PhotoPatch, Result, SavedView};

impl Editor {
    pub(super) fn set_photo(&mut self, document: &mut Document, given: PhotoPatch) -> Result<()> {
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
        let Camera { target, bearing, tilt, distance } = self.optics().camera;
        let walk = self.visit.walk.as_ref();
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

    pub(super) fn show_view(&mut self, document: &mut Document, name: &str) -> Result<()> {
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
        self.visit.photo = view.photo;
        self.hour = view.hour;
        self.visit.date = view.date;
        self.level = view.level;
        self.all_levels = Some(view.show_all_levels);
        self.wall_mode = view.wall_mode;
        Ok(())
    }
}
