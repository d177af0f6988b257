//! What sits on a roof's slope: dormers, skylights and chimneys.

use super::{Design, Error, Id, Lot, Material, Milli, OpeningKind, Point, Result, Spec};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum DormerKind {
    Gable,
    Hip,
    Shed,
}

/// It faces downhill, and is covered like its roof.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Dormer {
    pub kind: DormerKind,
    pub host: Id,
    /// The middle of its front wall, in the roof's own axes.
    pub offset: Point,
    pub width: Milli,
    /// From the slope to its eaves.
    pub height: Milli,
    /// A shed dormer takes a third of it.
    pub pitch: Milli,
    pub window: Design,
    /// Of its walls. Without one, the roof's wall material.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub material: Option<Material>,
}

impl Spec for Dormer {
    const DEFAULTS: &str = r#"{ "kind": "gable", "width": 1.5, "height": 1.1, "pitch": 35, "window": "casement" }"#;

    fn settle(&mut self, _lot: &Lot) -> Result<()> {
        if self.window.kind() != OpeningKind::Window {
            return Err(Error::invalid("window", "must be a window's design"));
        }
        self.width.check("width", [0.6, 30.0])?;
        self.height.check("height", [0.5, 10.0])?;
        self.pitch.check("pitch", [3.0, 70.0])
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Skylight {
    pub host: Id,
    /// Its centre in the roof's own axes.
    pub offset: Point,
    pub width: Milli,
    /// Measured up the slope.
    pub length: Milli,
    pub material: Material,
}

impl Spec for Skylight {
    const DEFAULTS: &str = r#"{ "width": 0.8, "length": 1.2, "material": "paint #4a4f55" }"#;

    fn settle(&mut self, _lot: &Lot) -> Result<()> {
        self.width.check("width", [0.3, 20.0])?;
        self.length.check("length", [0.3, 20.0])
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Chimney {
    pub host: Id,
    /// Its centre in the roof's own axes.
    pub offset: Point,
    pub width: Milli,
    pub depth: Milli,
    /// Above the highest point where it leaves the roof.
    pub height: Milli,
    pub material: Material,
}

impl Spec for Chimney {
    const DEFAULTS: &str = r#"{ "width": 0.8, "depth": 0.6, "height": 1.1, "material": "brick" }"#;

    fn settle(&mut self, _lot: &Lot) -> Result<()> {
        self.width.check("width", [0.2, 10.0])?;
        self.depth.check("depth", [0.2, 10.0])?;
        self.height.check("height", [0.2, 30.0])
    }
}
