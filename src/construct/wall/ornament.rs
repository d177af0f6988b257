//! Cornices, string courses, timbers and skirting. Each lies on a face of a cut wall, and is mitred at its corners.

use super::timbering::Timbers;
use super::{Piece, Role};
use crate::construct::kept::Job;
use crate::construct::part::Tag;
use crate::construct::roof::soffit_drop;
use crate::construct::tables::{ELEMENTS, PIECES, ROOFS};
use crate::construct::{FLOOR_THICKNESS, Part, Show};
use crate::geometry::tolerance::{PROBE, TOUCH};
use crate::geometry::{Mesh, Moulding, Region, Segment, V2, extremes, lift, plan};
use crate::lot::{Hand, Material, Pattern, Timbering, Wall, WallOrnament};

/// Profiles, in distance out from the face and height. A cornice hangs from its zero, and the others stand on theirs.
const CORNICE: [(f64, f64); 9] = [
    (0.0, -0.2),
    (0.03, -0.2),
    (0.03, -0.15),
    (0.055, -0.14),
    (0.07, -0.1),
    (0.125, -0.06),
    (0.15, -0.055),
    (0.15, 0.0),
    (0.0, 0.0),
];
const STRING_COURSE: [(f64, f64); 6] = [(0.0, 0.0), (0.03, 0.0), (0.05, 0.03), (0.05, 0.08), (0.03, 0.1), (0.0, 0.1)];
const SKIRTING: [(f64, f64); 5] = [(0.0, 0.0), (0.018, 0.0), (0.018, 0.1), (0.008, 0.12), (0.0, 0.12)];
/// Above the floor. It passes under the sills of the usual windows.
const STRING_HEIGHT: f64 = 0.63;
const TIMBER_RELIEF: f64 = 0.018;
const OAK: Material = Pattern::PAINT.tinted(0x4a_38_2b);

/// About how many triangles a wall's ornament has.
pub(in crate::construct) fn ornament_triangles(wall: &Wall) -> f64 {
    let line = wall.line();
    let mouldings = [wall.cornice, wall.string_course, wall.skirting].into_iter().filter(|&is_on| is_on).count();
    let timbers = if wall.timbering == Timbering::None { 0.0 } else { 40.0 * line.length() * wall.height.get() };
    timbers + (40 * mouldings * line.corners().len()) as f64
}

/// One upright face of a piece.
pub(super) struct Face {
    /// With the wall on its right.
    pub line: Segment,
    /// What is built of it, in distance along that line and height.
    pub region: Region,
    /// As for a [`Moulding`].
    flares: [f64; 2],
    is_facet: bool,
}

impl Face {
    fn all(piece: &Piece, hand: Hand) -> Vec<Self> {
        const SHARPEST: f64 = 3.0;
        let edges: Vec<Segment> = piece.outline.edges().collect();
        let is_face = |edge: &&Segment| {
            let across = piece.line.across(edge.middle()) * hand.sign();
            piece.is_parallel(edge) && across > piece.half_width / 2.0 && edge.length() > TOUCH
        };
        let face = |&line: &Segment| {
            // The joint goes on outward as it comes through the wall.
            let flare = |inward: Option<V2>, onward: V2| {
                let flare = inward.map_or(0.0, |inward| -inward.dot(onward) / inward.dot(line.normal()));
                if flare.abs() < SHARPEST { flare } else { 0.0 }
            };
            let before = edges.iter().find(|edge| edge.b == line.a).map(|edge| -edge.direction());
            let after = edges.iter().find(|edge| edge.a == line.b).map(Segment::direction);
            Self {
                line,
                region: Region::filled(&piece.solid.section(&line.shifted(PROBE))),
                flares: [flare(before, -line.direction()), flare(after, line.direction())],
                is_facet: piece.rounding.is_some(),
            }
        };
        edges.iter().filter(is_face).map(face).collect()
    }

    /// Whether each end of a stretch is an end of the face.
    fn reaches_ends(&self, [from, to]: [f64; 2]) -> [bool; 2] {
        [from < 2.0 * TOUCH, to > self.line.length() - 2.0 * TOUCH]
    }

    /// Runs a profile along it wherever there is wall behind.
    fn add_moulding(&self, mesh: &mut Mesh, profile: &[(f64, f64)], height: f64) {
        let profile: Vec<V2> = profile.iter().map(|&point| point.into()).collect();
        let reach = extremes(profile.iter().map(|point| point.x)).high;
        let middle = height + profile[0].y.midpoint(profile[profile.len() - 1].y);
        for span in self.region.spans(&Segment::new(V2::new(0.0, middle), V2::new(self.line.length(), middle))) {
            let ends = self.reaches_ends(span);
            let stretch = [if ends[0] { 0.0 } else { span[0] }, if ends[1] { self.line.length() } else { span[1] }];
            let flares = [0, 1].map(|end| if ends[end] { self.flares[end] } else { 0.0 });
            // In an inner corner, the mitre would turn a very short stretch inside out.
            if stretch[1] - stretch[0] + (flares[0] + flares[1]) * reach < 0.0 {
                continue;
            }
            let caps = ends.map(|is_at_end| !(is_at_end && self.is_facet));
            mesh.add_moulding(&self.line.stretch(stretch), height, &Moulding { profile: &profile, flares, caps });
        }
    }

    /// Raises a pattern from it.
    fn add_relief(&self, mesh: &mut Mesh, pattern: &Region) {
        let first = mesh.positions.len();
        mesh.add_extrusion(&self.line, &pattern.intersection(&self.region), [-TIMBER_RELIEF, 0.0]);
        for position in &mut mesh.positions[first..] {
            let (along, out) = (self.line.along(plan(*position)), -self.line.across(plan(*position)));
            let shift = match self.reaches_ends([along; 2]) {
                [true, _] => -along - self.flares[0] * out,
                [_, true] => self.line.length() - along + self.flares[1] * out,
                _ => 0.0,
            };
            *position += lift(self.line.direction() * shift, 0.0);
        }
    }
}

pub(super) fn add_ornament(job: &Job, piece: &Piece, parts: &mut Vec<Part>) {
    let Some((wall, ornament)) = ornament_of(job, piece) else { return };
    let tag = Tag { is_trim: true, ..piece.tag().showing(Show::Standing(piece.facing)) };
    let trim = wall.trim.unwrap_or(Pattern::PAINT.plain());
    let mut add = |group: &str, material: Material, hand: Hand, draw: &dyn Fn(&Face, &mut Mesh)| {
        tag.add(parts, group, material, |mesh| {
            Face::all(piece, hand).iter().for_each(|face| draw(face, mesh));
            piece.round_off(mesh, material);
        });
    };
    for hand in Hand::BOTH.into_iter().filter(|&hand| ornament.skirting && piece.facing.indoors[hand as usize]) {
        if piece.outer != Some(hand) {
            add("skirting", Pattern::PAINT.plain(), hand, &|face, mesh| {
                face.add_moulding(mesh, &SKIRTING, piece.floors[hand as usize])
            });
        }
    }
    let Some(outer) = piece.outer else { return };
    let mut taken = Vec::new();
    if ornament.cornice {
        let top = cornice_top(job, piece);
        add("cornice", trim, outer, &|face, mesh| face.add_moulding(mesh, &CORNICE, top));
        taken.push([top + CORNICE[0].1, top]);
    }
    if ornament.string_course {
        let foot = job.settings().floor(piece.storey) + STRING_HEIGHT;
        add("string-course", trim, outer, &|face, mesh| face.add_moulding(mesh, &STRING_COURSE, foot));
        taken.push([foot, foot + STRING_COURSE[5].1]);
    }
    if ornament.timbering != Timbering::None {
        let timbers = Timbers::new(job, piece, wall, taken);
        add("timbers", wall.trim.unwrap_or(OAK), outer, &|face, mesh| face.add_relief(mesh, &timbers.on(face)));
    }
}

/// None if it has none. A gable takes the timbers of the wall that it stands on.
fn ornament_of<'a>(job: &Job<'a>, piece: &Piece) -> Option<(&'a Wall, WallOrnament)> {
    let wall_of = |piece: &Piece| job.named(ELEMENTS, piece.element())?.entity.as_wall();
    if piece.role == Role::Drawn {
        return wall_of(piece).map(|wall| (wall, wall.ornament())).filter(|(_, own)| *own != WallOrnament::default());
    }
    let under = job.near(PIECES, piece.line.bounds().grown(TOUCH).at(piece.floor - FLOOR_THICKNESS));
    let carries = |other: &&Piece| other.role == Role::Drawn && other.curve.is_overlapped_by(&piece.curve, 2.0 * TOUCH);
    let wall = wall_of(under.into_iter().find(carries)?).filter(|wall| wall.timbering != Timbering::None)?;
    Some((wall, WallOrnament { timbering: wall.timbering, ..WallOrnament::default() }))
}

/// Just under the eaves, at one height for all the walls that a roof sits on. An upper storey's band needs room too.
fn cornice_top(job: &Job, piece: &Piece) -> f64 {
    const UNDER_BAND: f64 = 0.06;
    let reach = piece.half_width + CORNICE[7].0;
    let near = job.near(ROOFS, piece.line.bounds().grown(reach).column()).into_iter();
    let sitting = near.filter(|roof| {
        (roof.floor - piece.top).abs() < TOUCH && roof.footprint.edge_distance(piece.line.middle()) < reach
    });
    piece.top - sitting.map(|roof| soffit_drop(job, roof, reach)).fold(UNDER_BAND, f64::max)
}
