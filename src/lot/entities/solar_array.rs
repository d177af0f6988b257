//! Solar panels.

use crate::geometry::V2;
use crate::lot::{
    Declared, Error, Home, Id, Lot, Material, Milli, Occupancy, Patchable, Pattern, Placeable, Point, Pose, Result,
    Standing, phrase,
};
use serde::Serialize;
use tsify::Tsify;

/// The most panels that one slope takes.
pub const MOST_PANELS: usize = 2_000;

/// The solar panels on one slope. They lie flat on it.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify, Declared, Patchable)]
#[serde(rename_all = "camelCase")]
#[stands_on(Roof)]
pub struct SolarArray {
    /// The roof that it is on.
    pub host: Id,
    /// A point of its slope, in the roof's own axes.
    pub offset: Point,
    /// Set while a change to its roof has made it slide. Moving it yourself clears this.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub home: Option<Home>,
    /// Of one panel, across the slope.
    #[field(length, label = "Panel width", range = [0.3, 4.0], default = 1.134)]
    pub width: Milli,
    /// Of one panel, up the slope.
    #[field(length, label = "Panel length", range = [0.3, 4.0], default = 1.722)]
    pub length: Milli,
    /// The rated power of one panel.
    #[field(number, label = "Watts per panel", range = [1.0, 5000.0], step = 10.0, default = 430_u32)]
    pub watts: u32,
    /// How far the panels keep from the slope's edges, and from dormers, skylights and chimneys.
    #[field(length, range = [0.0, 5.0], default = 0.3)]
    pub setback: Milli,
    /// How far they keep from the top of the slope, if that is more.
    #[field(length, label = "Setback at the ridge", range = [0.0, 5.0], default = 0.45)]
    pub ridge_setback: Milli,
    /// Filling leaves out the places that get less than this share of the slope's sun. It needs the lot's `place`.
    #[field(number, label = "Least sun (0 to 1)", range = [0.0, 1.0], step = 0.05, default = 0.8)]
    pub min_access: Milli,
    /// Each panel's middle, across the slope and up it from `offset`. Without any, the slope is filled. So it is when
    /// a size, a setback or `minAccess` changes.
    #[field(default = Vec::new())]
    pub panels: Vec<Point>,
    /// Of the panels' frames.
    #[field(material, label = "Frames", default = Pattern::STEEL.plain())]
    pub material: Material,
}

impl SolarArray {
    /// Of one panel, across the slope and along it.
    pub fn panel_size(&self) -> V2 {
        V2::new(self.width.get(), self.length.get())
    }

    /// Whether filling a slope with either would give the same panels.
    pub fn is_laid_out_like(&self, other: &Self) -> bool {
        let layout = |own: &Self| [own.width, own.length, own.setback, own.ridge_setback, own.min_access];
        layout(self) == layout(other)
    }

    /// The mesh group of the panel at a place in its list.
    pub fn group_of(index: usize) -> String {
        format!("panel-{index}")
    }

    /// The other way round.
    pub fn panel_in(group: &str) -> Option<usize> {
        group.strip_prefix("panel-")?.parse().ok()
    }
}

impl Placeable for SolarArray {
    const OCCUPANCY: Occupancy = Occupancy::Free;

    fn settle(&mut self, _lot: &Lot) -> Result<()> {
        Error::unless_at_most("panels", self.panels.len(), MOST_PANELS, phrase!("panels"))
    }

    fn standing(&self) -> Standing {
        Standing::Host(self.host, self.offset)
    }

    fn check_place(&self, _lot: &Lot) -> Result<()> {
        Ok(())
    }

    fn pose(&mut self) -> Pose<'_> {
        Pose::perched(&mut self.host, &mut self.offset, &mut self.home)
    }

    fn mirror(&mut self, _lot: &Lot) {
        self.panels.iter_mut().for_each(|Point(across, _)| *across = Milli::ZERO - *across);
    }

    fn paint(&mut self, material: Material) {
        self.material = material;
    }

    fn noun(&self) -> Option<String> {
        Some("solar-panels".into())
    }
}
