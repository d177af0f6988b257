//! Turns a cut wall into parts: its painted faces, its ends, and the stub that stands in for it when it is down.

use super::ornament::add_ornament;
use super::{Hole, Paintwork, Piece};
use crate::construct::kept::Job;
use crate::construct::part::Tag;
use crate::construct::tables::{FEET, HOLES, PIECES};
use crate::construct::{Part, PartGroup, Show, Surface};
use crate::geometry::tolerance::{PROBE, TOUCH};
use crate::geometry::{Facet, Mesh, Plane, Prism, Region, Segment, V2};
use crate::lot::{Hand, Material, Pattern};

const STUB_HEIGHT: f64 = 0.22;
/// Cut walls read as a drawing's solid black.
pub(super) const SECTION: Material = Pattern::PAINT.tinted(0x5a_57_53);

pub(in crate::construct) fn add_faces(job: &Job, piece: &Piece) {
    let (Some(paint), Some(foot)) = (Paintwork::of(job, piece), job.named(FEET, job.name())) else { return };
    let area = piece.outline.bounds().grown(TOUCH);
    let mut parts = Vec::new();
    // The walls of the storeys above and below end just outside this.
    let mut beside = job.near(PIECES, area.between(piece.floor + TOUCH, job.bounds().max.y - TOUCH));
    beside
        .retain(|other| other.storey == piece.storey && (other.element(), other.line) != (piece.element(), piece.line));
    piece.add_faces(&beside, &paint, &mut parts);
    let low_holes = job.near(HOLES, area.between(piece.floor, piece.threshold() + STUB_HEIGHT));
    piece.add_stub(&foot.region, &low_holes, &paint, &mut parts);
    add_ornament(job, piece, &mut parts);
    PartGroup::put(job, parts);
}

impl Piece {
    pub(super) fn tag(&self) -> Tag {
        Tag::new(self.owner, Surface::Wall, self.storey.level)
    }

    /// Adds what the walls beside it cover of an end's face, and returns the rest.
    fn add_joints(
        &self,
        line: Segment,
        face: &Region,
        beside: &[&Piece],
        paint: &Paintwork,
        parts: &mut Vec<Part>,
    ) -> Region {
        let across = face.bounds();
        let before = line.shifted(-PROBE).stretch([across.min.x, across.max.x]);
        let Some(cover) = beside.iter().find(|other| other.outline.contains(before.middle())) else {
            return face.clone();
        };
        // Only heights are taken from the cover, since its outline and this one's share the edge.
        let band = |prism: &Prism, [from, to]: [f64; 2]| {
            let corner = |along: f64, plane: Plane| V2::new(along, plane.at(line.at(along)));
            let [from, to] = [across.min.x + from - TOUCH, across.min.x + to + TOUCH];
            let ends = [(from, prism.bottom), (to, prism.bottom), (to, prism.top), (from, prism.top)];
            Region::simple(ends.map(|(along, plane)| corner(along, plane)).to_vec())
        };
        // A roof that trims the cover splits it along its length, so several prisms may share the width.
        let mut bands = Vec::new();
        for prism in cover.solid.prisms() {
            bands.extend(prism.region.spans(&before).into_iter().map(|span| band(prism, span)));
        }
        let open = face.minus_all(&bands);
        let covered = if open.is_empty() { face.clone() } else { face.minus(&open) };
        // It is seen from indoors, in a cutaway.
        let hand = self.outer.map_or(Hand::of(self.line.across(before.middle())), |outer| Hand::of(-outer.sign()));
        let tag = self.tag().showing(Show::Joint { own: self.facing, cover: cover.facing });
        let material = paint.at(hand, self.line.along(before.middle()));
        tag.add(parts, "edge", material, |mesh| mesh.add_facet(&Facet::Upright { line, region: covered }));
        open
    }

    fn add_faces(&self, beside: &[&Piece], paint: &Paintwork, parts: &mut Vec<Part>) {
        let tag = self.tag();
        let mut faces = paint.coats.each_ref().map(|coats| vec![Mesh::default(); coats.len()]);
        let mut edges = Mesh::default();
        for facet in self.solid.upright_facets() {
            match &facet {
                Facet::Upright { line, region } if self.is_parallel(line) => {
                    let hand = Hand::of(-line.normal().dot(self.line.normal())) as usize;
                    for (coat, mesh) in paint.coats[hand].iter().zip(&mut faces[hand]) {
                        mesh.add_facet(&Facet::Upright { line: *line, region: self.coated(line, region, coat.span) });
                    }
                }
                Facet::Upright { line, region } if !region.is_empty() => {
                    let open = self.add_joints(*line, region, beside, paint, parts);
                    edges.add_facet(&Facet::Upright { line: *line, region: open });
                }
                _ => {}
            }
        }
        let standing = tag.showing(Show::Standing(self.facing));
        for (hand, meshes) in Hand::BOTH.into_iter().zip(faces) {
            for (coat, mut mesh) in paint.coats[hand as usize].iter().zip(meshes) {
                self.round_off(&mut mesh, coat.material);
                standing.push(parts, &self.group(hand), coat.material, mesh);
            }
        }
        standing.push(parts, "edge", paint.edges(self), edges);
        if let (Some(solid), Some(material)) = (&self.dressing, paint.trim) {
            Tag { is_trim: true, ..standing }.add(parts, "trim", material, |mesh| {
                mesh.add_solid(solid);
                self.round_off(mesh, material);
            });
        }
    }

    /// The part of a face that lies within a stretch of the piece.
    fn coated(&self, face: &Segment, region: &Region, [from, to]: [f64; 2]) -> Region {
        let along =
            Plane::through(V2::ZERO, self.line.along(face.a), V2::X * face.direction().dot(self.line.direction()));
        let region = if from.is_finite() { region.where_positive(along.raised(-from)) } else { region.clone() };
        if to.is_finite() { region.where_positive((-along).raised(to)) } else { region }
    }

    fn add_stub(&self, foot: &Region, holes: &[&Hole], paint: &Paintwork, parts: &mut Vec<Part>) {
        let tag = self.tag().showing(Show::Stub(self.facing));
        let doors =
            holes.iter().filter(|hole| hole.storey == self.storey && hole.bottom < self.threshold() + STUB_HEIGHT);
        let gaps: Vec<Region> = doors
            .flat_map(|hole| self.curve.overlaps(&hole.line, 2.0 * TOUCH))
            .map(|span| self.through(span))
            .collect();
        let region = foot.minus_all(&gaps);
        let floor = Plane::level(self.floor);
        let top = Plane::level(self.top.min(self.threshold() + STUB_HEIGHT));
        for hand in Hand::BOTH {
            let edges = region.edges().filter(|edge| Hand::of(self.line.across(edge.middle())) == hand);
            let material = paint.first(hand);
            tag.add(parts, &self.group(hand), material, |mesh| {
                edges.for_each(|edge| mesh.add_side(edge.a, edge.b, floor, top));
                self.round_off(mesh, material);
            });
        }
        tag.add(parts, "top", SECTION, |mesh| mesh.add_lying(&region, top, true));
    }
}
