//! Turns a cut wall into parts: its painted faces, its edges, and the stub that stands in for it when it is down.

use super::{Hole, Piece};
use crate::construct::floor::Slab;
use crate::construct::part::Tag;
use crate::construct::{Part, Show, Surface};
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Facet, Mesh, Plane, Region, Segment, V2};
use crate::lot::{Hand, Material, Pattern};

const STUB_HEIGHT: f64 = 0.22;
/// Cut walls read as a drawing's solid black.
const SECTION: Material = Pattern::PAINT.tinted(0x5a_57_53);

impl Piece {
    pub(in crate::construct) fn add_parts(&self, slabs: &[Slab], holes: &[Hole], parts: &mut Vec<Part>) {
        let tag = Tag::new(self.owner, Surface::Wall, self.storey.level);
        let mut faces = self.coats.each_ref().map(|coats| vec![Mesh::default(); coats.len()]);
        let (mut edges, mut buried) = (Mesh::default(), Mesh::default());
        for facet in self.solid.facets() {
            match &facet {
                Facet::Upright { line, region } if line.direction().dot(self.line.direction()).abs() > 0.9999 => {
                    let hand = Hand::of(-line.normal().dot(self.line.normal())) as usize;
                    for (coat, mesh) in self.coats[hand].iter().zip(&mut faces[hand]) {
                        mesh.add_facet(&Facet::Upright { line: *line, region: self.coated(line, region, coat.span) });
                    }
                }
                Facet::Lying { region, plane, faces_up: true } if plane.gradient == V2::ZERO => {
                    let over = slabs.iter().filter(|slab| (slab.top - plane.offset).abs() < TOUCH);
                    let open = region.minus_all(over.map(|slab| &slab.region));
                    edges.add_lying(&open, *plane, true);
                    buried.add_lying(&region.minus(&open), *plane, true);
                }
                _ => edges.add_facet(&facet),
            }
        }
        let standing = tag.showing(Show::Standing(self.facing));
        for (hand, meshes) in Hand::BOTH.into_iter().zip(faces) {
            for (coat, mesh) in self.coats[hand as usize].iter().zip(meshes) {
                standing.push(parts, &self.group(hand), coat.material, mesh);
            }
        }
        standing.push(parts, "edge", self.outer_material(), edges);
        tag.showing(Show::Buried(self.facing)).push(parts, "top", SECTION, buried);
        if let Some((solid, material)) = &self.dressing {
            Tag { is_trim: true, ..standing }.add(parts, "trim", *material, |mesh| mesh.add_solid(solid));
        }
        self.add_stub(tag.showing(Show::Stub(self.facing)), holes, parts);
    }

    /// The material that shows from outdoors, which its edges and its plinth take.
    pub fn outer_material(&self) -> Material {
        self.outer.and_then(|hand| self.coats[hand as usize].first()).map_or(self.material, |coat| coat.material)
    }

    /// The part of a face that lies within a stretch of the piece.
    fn coated(&self, face: &Segment, region: &Region, [from, to]: [f64; 2]) -> Region {
        let along =
            Plane::through(V2::ZERO, self.line.along(face.a), V2::X * face.direction().dot(self.line.direction()));
        let region = if from.is_finite() { region.where_positive(along.raised(-from)) } else { region.clone() };
        if to.is_finite() { region.where_positive((-along).raised(to)) } else { region }
    }

    fn add_stub(&self, tag: Tag, holes: &[Hole], parts: &mut Vec<Part>) {
        let doors = holes.iter().filter(|hole| hole.storey == self.storey && hole.bottom < self.floor + STUB_HEIGHT);
        let gaps: Vec<Region> = doors
            .filter_map(|hole| self.line.overlap(&hole.line, 2.0 * TOUCH))
            .map(|span| self.through(span))
            .collect();
        let region = self.foot().minus_all(&gaps);
        let (floor, top) = (Plane::level(self.floor), Plane::level(self.top.min(self.floor + STUB_HEIGHT)));
        for hand in Hand::BOTH {
            let edges = region.edges().filter(|edge| Hand::of(self.line.across(edge.middle())) == hand);
            let material = self.coats[hand as usize].first().map_or(self.material, |coat| coat.material);
            tag.add(parts, &self.group(hand), material, |mesh| {
                edges.for_each(|edge| mesh.add_side(edge.a, edge.b, floor, top))
            });
        }
        tag.add(parts, "top", SECTION, |mesh| mesh.add_lying(&region, top, true));
    }
}
