//! Filling a slope with solar panels, taking one out, and counting them.

use super::Draft;
use crate::construct::roof::{Bed, Perch, RoofBody};
use crate::geometry::{Rect, Region, V2};
use crate::lot::{Code, Entity, Error, Id, Point, Result, SolarArray};
use crate::sun::{Casters, Shade, Sunshine, Year};
use serde::Serialize;
use tsify::Tsify;

/// A panel's shade is judged this far over the slope.
const PANEL_HEIGHT: f64 = 0.11;
/// On a slope with more panels than this, each is judged by its middle alone.
const MOST_JUDGED_CLOSELY: usize = 200;

/// One solar panel.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct PanelInfo {
    /// Its array's.
    pub id: Id,
    /// Its place in that array's `panels`.
    pub index: usize,
    /// As in the roof report.
    pub roof: Id,
    /// As in the roof report.
    pub face: u64,
    /// Its rated power.
    pub watts: u32,
    /// The four corners of its glass.
    #[tsify(type = "Vec3[]")]
    pub corners: [[f64; 3]; 4],
}

/// The solar panels that are built.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SolarSummary {
    /// How many there are.
    pub count: usize,
    /// Their rated power together, in kWp. It is no yield.
    pub kilowatts_peak: f64,
    /// In order of array.
    pub panels: Vec<PanelInfo>,
}

fn misfit(reason: &'static str) -> Error {
    Error::new(Code::DoesNotFit, reason).at("at")
}

impl Draft {
    fn solar_array(&self, id: Id) -> Result<&SolarArray> {
        match self.lot.entity(id)? {
            Entity::SolarArray(array) => Ok(array),
            other => Err(Error::wrong_type(id, other.entity_type().name(), "solar-array")),
        }
    }

    /// Gives an array as many panels as its slope has room and sun for.
    pub(super) fn fill_slope(&self, id: Id, array: &mut SolarArray) -> Result<()> {
        let (scene, axes) = (self.scene(), self.lot.entity(array.host)?.frame());
        let at = axes.place(array.offset.get());
        let host = scene.roofs.near(Rect::around([at])).into_iter().find(|roof| roof.id == array.host);
        let perch = host.and_then(|host| Perch::at(host, axes, at)).ok_or_else(|| misfit("there is no roof there"))?;
        let area = perch.slope.region.bounds();
        let mut others = scene.panels.near(area);
        others.retain(|other| other.id != id && (other.roof, other.face) == (array.host, perch.slope.face));
        let taken: Vec<&Region> = others.iter().flat_map(|other| &other.all).map(|panel| &panel.plan).collect();
        let bed = Bed::new(&perch, array, &scene.roofs.near(area), &taken).map_err(misfit)?;
        let mut middles = bed.fill();
        if middles.is_empty() {
            return Err(misfit("no panel fits on this slope within its setbacks"));
        }
        self.keep_sunny(&mut middles, &bed, perch.host, array.min_access.get());
        if middles.is_empty() {
            return Err(misfit("every place for a panel on this slope is too shaded"));
        }
        array.panels = Point::list(&middles);
        Ok(())
    }

    fn keep_sunny(&self, middles: &mut Vec<V2>, bed: &Bed, roof: &RoofBody, least: f64) {
        let Some(place) = self.settings().place.filter(|_| least > 0.0) else { return };
        let lowest = middles.iter().map(|&middle| bed.point(bed.panel_at(middle).min, 0.0).y);
        let mut shade = Shade::of(Casters::above(&self.scene(), lowest.fold(f64::INFINITY, f64::min)));
        while shade.gather() {}
        let year = Year::at(place, self.settings());
        let is_close = middles.len() <= MOST_JUDGED_CLOSELY;
        middles.retain(|&middle| {
            let quarters = bed.panel_at(middle).corners().map(|corner| corner.midpoint(middle));
            let mut sum = Sunshine::default();
            for &at in if is_close { &quarters[..] } else { std::slice::from_ref(&middle) } {
                sum.add(shade.sunshine(&year, roof, bed.point(at, PANEL_HEIGHT), bed.normal()), 1.0);
            }
            sum.share(sum.received) >= least
        });
    }

    pub(super) fn remove_panel(&mut self, id: Id, index: usize) -> Result<()> {
        let count = self.solar_array(id)?.panels.len();
        Error::unless_within("index", index as f64, [0.0, count as f64 - 1.0])?;
        let scene = self.scene();
        let built = scene.panels.iter().filter(|panels| panels.id == id).flat_map(|panels| &panels.all);
        if count == 1 || built.map(|panel| panel.index).eq([index]) {
            return self.remove(&[id]);
        }
        self.edit(id, |entity| {
            if let Entity::SolarArray(array) = entity {
                array.panels.remove(index);
            }
        })
    }

    /// The panels of every array, or of these.
    pub fn solar_panels(&self, ids: Option<&[Id]>) -> Result<SolarSummary> {
        ids.unwrap_or_default().iter().try_for_each(|&id| self.solar_array(id).map(drop))?;
        self.check_memory(0)?;
        let scene = self.scene();
        let mut panels = Vec::new();
        for built in scene.panels.sorted().into_iter().filter(|built| ids.is_none_or(|ids| ids.contains(&built.id))) {
            let id = built.id;
            let roof = built.roof;
            let face = built.face;
            let watts = self.solar_array(built.id)?.watts;
            for panel in &built.all {
                panels.push(PanelInfo {
                    id,
                    index: panel.index,
                    roof,
                    face,
                    watts,
                    corners: panel.corners.map(Into::into),
                });
            }
        }
        let watts: u64 = panels.iter().map(|panel| u64::from(panel.watts)).sum();
        Ok(SolarSummary { count: panels.len(), kilowatts_peak: watts as f64 / 1000.0, panels })
    }
}
