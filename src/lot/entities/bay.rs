//! Bay windows.

use crate::geometry::{Curve, Ring, Segment, V2};
use crate::lot::{
    Bars, Declared, Design, Error, Hand, Id, Look, Lot, Material, Milli, Occupancy, OpeningKind, Patchable, Pattern,
    Placeable, Point, Pose, Result, Side, Standing, Wall,
};
use serde::{Deserialize, Serialize};
use strum::VariantNames;
use tsify::Tsify;

/// The shape of a bay in plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify, VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum BayKind {
    /// Its sides slant.
    Canted,
    /// Its sides stand square to the wall.
    Square,
    /// One arc.
    Round,
}

/// A bay window in a straight wall, with its own walls, floor and roof. It is painted as its wall is.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify, Declared, Patchable)]
#[serde(rename_all = "camelCase")]
#[stands_on(Wall)]
pub struct Bay {
    /// Its shape in plan.
    #[field(choices = BayKind::VARIANTS, default = BayKind::Canted)]
    pub kind: BayKind,
    /// The wall that it opens from.
    pub host: Id,
    /// Its centre in that wall's own axes.
    pub offset: Point,
    /// Which of a roof's walls it was put on. It is built only on a drawn wall.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub side: Option<Side>,
    /// The side of the wall that it stands out to. Given a point, it takes the outside.
    #[field(default = Hand::Left)]
    pub toward: Hand,
    /// Along the wall.
    #[field(length, range = [1.2, 10.0], step = 0.1, default = 3.0)]
    pub width: Milli,
    /// From the wall's centre line to that of its front.
    #[field(length, range = [0.4, 3.0], step = 0.1, default = 0.9)]
    pub depth: Milli,
    /// The design of its windows.
    #[field(choices = OpeningKind::Window.designs(), default = Design::Sash)]
    pub window: Design,
    /// What divides their glass.
    #[field(choices = Bars::VARIANTS, label = "Glazing bars", default = Bars::Usual)]
    pub bars: Bars,
    /// Of its roof.
    #[field(material, label = "Roof material", default = Pattern::SHINGLE)]
    pub material: Material,
    /// Of its windows, fascia and soffit.
    #[field(material, label = "Trim", default = Pattern::PAINT)]
    pub trim_material: Material,
    /// Of its floor.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[field(material, label = "Floor", usual = "A bare floor")]
    pub floor_material: Option<Material>,
}

impl Bay {
    /// Its width along a wall, with the bay to the left.
    pub fn mouth(&self, wall: &Wall) -> Segment {
        let (centre, half) = (self.offset.get().x, self.width.get() / 2.0);
        let mouth = wall.chord().stretch([centre - half, centre + half]);
        if self.toward == Hand::Left { mouth } else { mouth.reversed() }
    }

    /// Its own walls in order, with the inside on their right.
    pub fn sides(&self, wall: &Wall) -> Vec<Curve> {
        let mouth = self.mouth(wall);
        let width = self.width.get();
        let depth = self.depth.get();
        let slant = match self.kind {
            BayKind::Round => return vec![Curve { bulge: depth.min(width / 2.0), ..mouth.into() }],
            BayKind::Canted => depth.min(0.27 * width),
            BayKind::Square => 0.0,
        };
        let corners: Ring = [(0.0, 0.0), (slant, -depth), (width - slant, -depth), (width, 0.0)]
            .map(|corner| mouth.frame().place(V2::from(corner)))
            .to_vec();
        corners.windows(2).map(|pair| Segment::new(pair[0], pair[1]).into()).collect()
    }
}

impl Placeable for Bay {
    const OCCUPANCY: Occupancy = Occupancy::Free;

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
        Pose::attached(&mut self.host, &mut self.offset)
    }

    /// It snaps as it finds its wall.
    fn snap(&mut self, _given: &BayPatch, _step: f64) {}

    fn paint(&mut self, material: Material) {
        self.material = material;
    }

    fn dress(&mut self, look: &Look) {
        (self.window, self.bars) = (look.parts.window, look.parts.bars);
        (self.material, self.trim_material) = (look.whole.roof.material, look.parts.trim.as_paint());
        self.floor_material = Some(look.parts.floor);
    }

    fn noun(&self) -> Option<String> {
        Some("bay window".into())
    }
}
