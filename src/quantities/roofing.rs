//! Roof coverings, and what goes along their edges.

use super::{Coverage, Whereabouts};
use crate::construct::roof::{EdgeKind, EdgeReport, FaceReport, Report};
use crate::construct::{Part, Surface};
use crate::geometry::{Rect, V3};
use crate::lot::{Estimate, Id, Material, Phrase, SQUARE, phrase};
use serde::Serialize;
use std::collections::BTreeMap;
use std::rc::Rc;
use tsify::Tsify;

/// An edge against a wall that rises by less than this share of its length (1°) is level.
const LEVEL: f64 = 0.0175;
/// A sum that is over a whole number of packs by less than this share of one needs no more.
const ROUNDING: f64 = 1e-6;

/// One covering.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Roofing {
    /// Each colour of a material counts apart.
    pub material: Material,
    /// As the roof report measures it.
    pub area: f64,
    /// The area to order.
    pub with_waste: f64,
    /// `withWaste` in squares of 100 square feet.
    pub squares: f64,
    /// What one pack or bundle covers.
    pub pack_size: f64,
    /// How many cover `withWaste`.
    pub packs: f64,
    /// Its slopes.
    #[serde(skip)]
    pub whereabouts: Rc<Whereabouts>,
}

/// A slope with all its pieces.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct LetteredSlope {
    /// "A" to "Z", and then "AA". They are given over the whole lot, in the order of the roof report.
    pub letter: String,
    /// As in the roof report.
    pub roof: Id,
    /// As in the roof report.
    pub face: u64,
    /// Its covering.
    pub material: Material,
    /// Of all its pieces.
    pub area: f64,
    /// In degrees from the horizontal.
    pub pitch: f64,
    /// The true compass bearing downhill, null when flat.
    #[tsify(type = "number | null")]
    pub azimuth: Option<f64>,
}

/// What is fitted along a roof's edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Tsify, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum EdgingKind {
    /// On ridges, and on the high edge of a shed.
    RidgeCap,
    /// On hips.
    HipCap,
    /// In valleys.
    Valley,
    /// Along the eaves of pitched roofs.
    Starter,
    /// Along eaves and rakes.
    DripEdge,
    /// Where a slope runs up beside a wall or a chimney.
    StepFlashing,
    /// Where it meets one along a level line.
    HeadwallFlashing,
    /// Where it changes its pitch.
    TransitionFlashing,
}

impl EdgingKind {
    /// What an abutment needs.
    pub fn of_abutment(edge: &EdgeReport) -> Self {
        let along = V3::from(edge.to) - V3::from(edge.from);
        if along.y.abs() < LEVEL * along.length() { Self::HeadwallFlashing } else { Self::StepFlashing }
    }

    fn along(edge: &EdgeReport) -> Vec<Self> {
        match edge.kind {
            EdgeKind::Ridge => vec![Self::RidgeCap],
            EdgeKind::Hip => vec![Self::HipCap],
            EdgeKind::Valley => vec![Self::Valley],
            EdgeKind::Eave if edge.is_pitched => vec![Self::Starter, Self::DripEdge],
            EdgeKind::Eave | EdgeKind::Rake => vec![Self::DripEdge],
            EdgeKind::Abutment => vec![Self::of_abutment(edge)],
            EdgeKind::Break => vec![Self::TransitionFlashing],
        }
    }

    /// What a list calls it.
    pub fn title(self) -> Phrase {
        match self {
            Self::RidgeCap => phrase!("Ridge cap"),
            Self::HipCap => phrase!("Hip cap"),
            Self::Valley => phrase!("Valley lining"),
            Self::Starter => phrase!("Starter strip"),
            Self::DripEdge => phrase!("Drip edge"),
            Self::StepFlashing => phrase!("Step flashing"),
            Self::HeadwallFlashing => phrase!("Headwall flashing"),
            Self::TransitionFlashing => phrase!("Transition flashing"),
        }
    }
}

/// All of one kind of edging.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Edging {
    /// What it is.
    pub kind: EdgingKind,
    /// An edge that two roofs share counts half for each.
    pub length: f64,
    /// Its edges.
    #[serde(skip)]
    pub whereabouts: Rc<Whereabouts>,
}

/// "A" for 0, "Z" for 25 and "AA" for 26.
pub fn letter_of(index: usize) -> String {
    let last = char::from(b'A' + (index % 26) as u8);
    if index < 26 { last.into() } else { format!("{}{last}", letter_of(index / 26 - 1)) }
}

/// The pieces of each slope in a report on the whole lot, with its letter.
fn lettered(report: &Report) -> impl Iterator<Item = (String, &[FaceReport])> {
    let slopes = report.faces.chunk_by(|a, b| (a.roof, a.face) == (b.roof, b.face));
    slopes.enumerate().map(|(index, pieces)| (letter_of(index), pieces))
}

/// The upper faces of the slopes, by roof and face.
fn coverings<'a>(coverage: &'a Coverage) -> impl Iterator<Item = ((Id, u64), &'a Part)> {
    let parts = coverage.scene.groups.iter().flat_map(|group| group.parts());
    let upper = parts.filter(|part| part.surface == Surface::Roof && part.group.starts_with("slope-"));
    upper.filter_map(|part| Some((part.owner.zip(part.face)?, part)))
}

pub(super) fn slopes(coverage: &Coverage) -> Vec<LetteredSlope> {
    let materials: BTreeMap<(Id, u64), Material> =
        coverings(coverage).map(|(key, part)| (key, part.material)).collect();
    let report = Report::of(coverage.draft.built().measures(&[Rect::EVERYWHERE]).iter().map(Rc::as_ref));
    let describe = |(letter, pieces): (String, &[FaceReport])| {
        let FaceReport { roof, face, pitch, azimuth, .. } = pieces[0];
        let area = pieces.iter().map(|piece| piece.area).sum();
        Some(LetteredSlope { letter, roof, face, material: *materials.get(&(roof, face))?, area, pitch, azimuth })
    };
    lettered(&report).filter_map(describe).filter(|slope| coverage.has(slope.roof)).collect()
}

pub(super) fn by_material(
    coverage: &Coverage,
    slopes: &[LetteredSlope],
    waste: f64,
    estimate: &Estimate,
) -> Vec<Roofing> {
    #[derive(Default)]
    struct Sum {
        area: f64,
        whereabouts: Whereabouts,
    }
    let mut sums: BTreeMap<Material, Sum> = BTreeMap::new();
    for slope in slopes {
        sums.entry(slope.material).or_default().area += slope.area;
    }
    for ((roof, _), part) in coverings(coverage) {
        if coverage.has(roof)
            && let Some(sum) = sums.get_mut(&part.material)
        {
            sum.whereabouts.on(part.level).mesh.append(&part.mesh);
        }
    }
    let materials: BTreeMap<(Id, u64), Material> =
        slopes.iter().map(|slope| ((slope.roof, slope.face), slope.material)).collect();
    for measure in coverage.draft.built().measures(&[Rect::EVERYWHERE]) {
        for face in &measure.faces {
            let Some(material) = materials.get(&(face.roof, face.face)) else { continue };
            let Some(sum) = sums.get_mut(material) else { continue };
            for ring in &face.rings {
                sum.whereabouts.add_loop(measure.level, ring.iter().map(|&corner| corner.into()));
            }
        }
    }
    let describe = |(material, Sum { area, whereabouts }): (Material, Sum)| {
        let with_waste = area * (1.0 + waste);
        let pack_size = estimate.pack_of(material);
        Roofing {
            material,
            area,
            with_waste,
            squares: with_waste / SQUARE,
            pack_size,
            packs: (with_waste / pack_size - ROUNDING).ceil(),
            whereabouts: whereabouts.into(),
        }
    };
    sums.into_iter().map(describe).collect()
}

pub(super) fn edging(coverage: &Coverage) -> Vec<Edging> {
    let mut sums: BTreeMap<EdgingKind, (f64, Whereabouts)> = BTreeMap::new();
    for measure in coverage.draft.built().measures(&[Rect::EVERYWHERE]) {
        for edge in measure.edges.iter().filter(|_| coverage.has(measure.roof)) {
            for kind in EdgingKind::along(edge) {
                let (length, whereabouts) = sums.entry(kind).or_default();
                *length += edge.counted_length();
                whereabouts.on(measure.level).lines.push(vec![edge.from.into(), edge.to.into()]);
            }
        }
    }
    let describe = |(kind, (length, whereabouts))| Edging { kind, length, whereabouts: Rc::new(whereabouts) };
    sums.into_iter().map(describe).collect()
}
