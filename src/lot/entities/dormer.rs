//! Dormers.

use crate::lot::{
    Declared, Design, Error, Home, Id, Look, Lot, Material, Milli, Occupancy, OpeningKind, Patchable, Placeable, Point,
    Pose, Result, Standing,
};
use serde::{Deserialize, Serialize};
use strum::VariantNames;
use tsify::Tsify;

const USUAL_SIZE: [f64; 2] = [1.5, 1.1];
/// The widths and heights that a dormer which sizes itself tries, in order.
const SIZES: [[f64; 2]; 6] = [USUAL_SIZE, [1.4, 1.0], [1.2, 0.9], [1.1, 0.8], [0.9, 0.7], [0.8, 0.6]];

/// An eyebrow's width and height, beside those.
const EYEBROW_SCALE: [f64; 2] = [2.2, 0.7];
const LOWEST: f64 = 0.5;

/// The shape of a dormer's roof.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify, VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum DormerKind {
    /// Two slopes.
    Gable,
    /// Three slopes.
    Hip,
    /// One slope.
    Shed,
    /// A round top.
    Arched,
    /// A low wave in the roof, with no side walls.
    Eyebrow,
}

/// A dormer. It faces downhill, and is covered like its roof.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify, Declared, Patchable)]
#[serde(rename_all = "camelCase")]
#[stands_on(Roof)]
pub struct Dormer {
    /// The shape of its roof.
    #[field(choices = DormerKind::VARIANTS, default = DormerKind::Gable)]
    pub kind: DormerKind,
    /// The roof that it is on.
    pub host: Id,
    /// The middle of its front wall, in the roof's own axes.
    pub offset: Point,
    /// Set while a change to its roof has made it slide. Moving it yourself clears this.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub home: Option<Home>,
    /// Of its front wall.
    #[field(length, range = [0.6, 30.0], default = USUAL_SIZE[0])]
    pub width: Milli,
    /// From the slope to its eaves, or to the top of an eyebrow.
    #[field(length, range = [LOWEST, 10.0], default = USUAL_SIZE[1])]
    pub height: Milli,
    /// Of its roof. A shed dormer takes a third of it, and an eyebrow none.
    #[field(angle, range = [3.0, 70.0], default = 35.0)]
    pub pitch: Milli,
    /// The design of its window.
    #[field(choices = OpeningKind::Window.designs(), default = Design::Casement)]
    pub window: Design,
    /// Of its walls.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[field(material, usual = "The roof's wall material")]
    pub material: Option<Material>,
    /// It takes the usual width and height, or less where its roof has no room for those.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[tsify(optional)]
    #[field(flag, label = "Sizes itself", default = false)]
    pub sizes_itself: bool,
}

impl Placeable for Dormer {
    const OCCUPANCY: Occupancy = Occupancy::Free;

    /// Giving it another size ends its sizing itself.
    fn complete(given: &mut DormerPatch, current: Option<&Self>, _lot: &Lot) -> Result<()> {
        let Some(old) = current else { return Ok(()) };
        let is_widened = given.width.is_some_and(|width| width != old.width);
        let is_raised = given.height.is_some_and(|height| height != old.height);
        if is_widened || is_raised {
            given.sizes_itself = Some(false);
        }
        Ok(())
    }

    fn settle(&mut self, _lot: &Lot) -> Result<()> {
        if self.window.kind() != OpeningKind::Window {
            return Err(Error::invalid("window", "must be a window's design"));
        }
        Ok(())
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

    /// It snaps as it finds its host.
    fn snap(&mut self, _given: &DormerPatch, _step: f64) {}

    fn paint(&mut self, material: Material) {
        self.material = Some(material);
    }

    fn sizes(&self) -> Vec<Self> {
        let [wider, higher] = if self.kind == DormerKind::Eyebrow { EYEBROW_SCALE } else { [1.0; 2] };
        let sized = |[width, height]: [f64; 2]| Self {
            width: (width * wider).into(),
            height: (height * higher).max(LOWEST).into(),
            ..self.clone()
        };
        if self.sizes_itself { SIZES.map(sized).into() } else { vec![self.clone()] }
    }

    fn dress(&mut self, _look: &Look) {
        self.material = None;
    }
}
