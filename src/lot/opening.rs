//! Doors and windows.

use super::json::{self, Fields};
use super::{Error, Id, Lot, Material, Milli, Pattern, Point, Result, Side, Spec};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum OpeningKind {
    Door,
    Window,
}

/// Doors are panel, glazed, double, garage or archway; the rest are windows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Design {
    Panel,
    Glazed,
    Double,
    Garage,
    Archway,
    Casement,
    Sash,
    Picture,
    Shuttered,
    Arched,
    Round,
}

impl Design {
    pub fn kind(self) -> OpeningKind {
        if (self as u8) < Self::Casement as u8 { OpeningKind::Door } else { OpeningKind::Window }
    }

    /// The usual width, height and sill.
    pub fn size(self) -> [Milli; 3] {
        let millimetres = match self {
            Self::Panel | Self::Glazed => [900, 2000, 0],
            Self::Double => [1600, 2100, 0],
            Self::Garage => [2500, 2100, 0],
            Self::Archway => [1200, 2300, 0],
            Self::Casement => [1200, 1200, 900],
            Self::Sash => [900, 1500, 800],
            Self::Picture => [1800, 1900, 400],
            Self::Shuttered => [900, 1200, 900],
            Self::Arched => [900, 1600, 800],
            Self::Round => [700, 700, 1200],
        };
        millimetres.map(Milli)
    }

    fn material(self) -> Material {
        match self {
            Self::Panel | Self::Glazed | Self::Double => Pattern::PAINT.tinted(0x3f_5d_6b),
            Self::Shuttered => Pattern::PAINT.tinted(0x55_78_60),
            _ => Pattern::PAINT.plain(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Opening {
    pub kind: OpeningKind,
    pub design: Design,
    /// The wall, or the roof whose supporting wall it is in.
    pub host: Id,
    /// Its centre in the host's own axes.
    pub offset: Point,
    /// Which of a roof's walls.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub side: Option<Side>,
    pub width: Milli,
    pub height: Milli,
    pub sill: Milli,
    /// Of the door leaf, the sashes or the shutters.
    pub material: Material,
    pub frame_material: Material,
}

impl Spec for Opening {
    const DEFAULTS: &str = r#"{ "frameMaterial": "paint" }"#;

    fn expand(given: &mut Fields, current: Option<&Self>, _lot: &Lot) -> Result<()> {
        let kind = json::required(json::peek(given, "kind")?.or(current.map(|opening| opening.kind)), "kind")?;
        let kept = current.filter(|opening| opening.kind == kind).map(|opening| opening.design);
        let usual = if kind == OpeningKind::Door { Design::Panel } else { Design::Casement };
        let design = json::peek(given, "design")?.or(kept).unwrap_or(usual);
        json::or_default(given, "design", design);
        // What still has its design's default follows the design.
        for (index, field) in ["width", "height", "sill"].into_iter().enumerate() {
            if current.is_none_or(|old| [old.width, old.height, old.sill][index] == old.design.size()[index]) {
                json::or_default(given, field, design.size()[index]);
            }
        }
        if current.is_none_or(|old| old.material == old.design.material()) {
            json::or_default(given, "material", design.material());
        }
        Ok(())
    }

    fn settle(&mut self, _lot: &Lot) -> Result<()> {
        if self.design.kind() != self.kind {
            return Err(Error::invalid(
                "design",
                format!("{} is not a {}", json::write(&self.design), json::write(&self.kind)),
            ));
        }
        self.width.check("width", [0.1, 100.0])?;
        self.height.check("height", [0.1, 100.0])?;
        self.sill.check("sill", [0.0, 100.0])
    }
}
