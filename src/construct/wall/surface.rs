//! Turns a cut wall into parts: its painted faces, its edges, and the stub that stands in for it when it is down.

use super::{Hole, Piece, Role};
use crate::construct::floor::Slab;
use crate::construct::part::Tag;
use crate::construct::{Part, Show, Surface};
use crate::geometry::tolerance::{PROBE, TOUCH};
use crate::geometry::{Facet, Mesh, Plane, Prism, Region, Segment, V2};
use crate::lot::{Hand, Material, Pattern};

const STUB_HEIGHT: f64 = 0.22;
/// Cut walls read as a drawing's solid black.
const SECTION: Material = Pattern::PAINT.tinted(0x5a_57_53);

pub(in crate::construct) fn add_parts(walls: &[Piece], slabs: &[Slab], holes: &[Hole], parts: &mut Vec<Part>) {
    let feet: Vec<Region> = walls.iter().map(Piece::foot).collect();
    for (index, piece) in walls.iter().enumerate() {
        let (reach, mut around) = (piece.outline.bounds().grown(TOUCH), Surroundings::default());
        around.over.extend(slabs.iter().map(|slab| (slab.top, &slab.region)));
        for (other, (theirs, foot)) in walls.iter().zip(&feet).enumerate() {
            if other == index || !theirs.outline.bounds().touches(&reach) {
                continue;
            }
            if theirs.storey == piece.storey {
                around.beside.push(theirs);
            } else if theirs.storey.level > piece.storey.level {
                around.over.push((theirs.floor, foot));
            } else if (theirs.top - piece.floor).abs() < TOUCH && matches!(theirs.role, Role::Drawn) {
                around.under.push(&theirs.outline);
            }
        }
        piece.add_faces(&around, parts);
        piece.add_stub(&feet[index], holes, parts);
    }
}

/// What covers parts of one piece.
#[derive(Default)]
struct Surroundings<'a> {
    beside: Vec<&'a Piece>,
    /// Floors and walls, each with the height at which a wall's top would be hidden by it.
    over: Vec<(f64, &'a Region)>,
    under: Vec<&'a Region>,
}

impl Piece {
    fn tag(&self) -> Tag {
        Tag::new(self.owner, Surface::Wall, self.storey.level)
    }

    /// Adds what the walls beside it cover of an end's face, and returns the rest.
    fn add_joints(&self, line: Segment, face: &Region, beside: &[&Piece], parts: &mut Vec<Part>) -> Region {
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
        let material = self.material_at(hand, self.line.along(before.middle()));
        tag.add(parts, "edge", material, |mesh| mesh.add_facet(&Facet::Upright { line, region: covered }));
        open
    }

    fn material_at(&self, hand: Hand, along: f64) -> Material {
        let mut coats = self.coats[hand as usize].iter();
        coats.find(|coat| along <= coat.span[1]).map_or(self.material, |coat| coat.material)
    }

    fn add_faces(&self, around: &Surroundings, parts: &mut Vec<Part>) {
        let tag = self.tag();
        let mut faces = self.coats.each_ref().map(|coats| vec![Mesh::default(); coats.len()]);
        let [mut edges, mut buried, mut seated] = <[Mesh; 3]>::default();
        for facet in self.solid.facets() {
            match &facet {
                Facet::Upright { line, region } if line.direction().dot(self.line.direction()).abs() > 0.9999 => {
                    let hand = Hand::of(-line.normal().dot(self.line.normal())) as usize;
                    for (coat, mesh) in self.coats[hand].iter().zip(&mut faces[hand]) {
                        mesh.add_facet(&Facet::Upright { line: *line, region: self.coated(line, region, coat.span) });
                    }
                }
                Facet::Upright { line, region } if !region.is_empty() => {
                    let open = self.add_joints(*line, region, &around.beside, parts);
                    edges.add_facet(&Facet::Upright { line: *line, region: open });
                }
                Facet::Lying { region, plane, faces_up: true } if plane.gradient == V2::ZERO => {
                    let over = around.over.iter().filter(|(height, _)| (height - plane.offset).abs() < TOUCH);
                    let open = region.minus_all(over.map(|(_, cover)| *cover));
                    edges.add_lying(&open, *plane, true);
                    buried.add_lying(&region.minus(&open), *plane, true);
                }
                Facet::Lying { region, plane, .. }
                    if *plane == Plane::level(self.floor) && !around.under.is_empty() =>
                {
                    let open = region.minus_all(around.under.iter().copied());
                    edges.add_lying(&open, *plane, false);
                    seated.add_lying(&region.minus(&open), *plane, false);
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
        let is_partition = self.outer.is_none() && self.facing.indoors == [true; 2];
        let edge_material = if is_partition { self.material_at(Hand::Right, 0.0) } else { self.outer_material() };
        standing.push(parts, "edge", edge_material, edges);
        tag.showing(Show::Seated).push(parts, "edge", edge_material, seated);
        tag.showing(Show::Buried(self.facing)).push(parts, "top", SECTION, buried);
        if let Some((solid, material)) = &self.dressing {
            Tag { is_trim: true, ..standing }.add(parts, "trim", *material, |mesh| mesh.add_solid(solid));
        }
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

    fn add_stub(&self, foot: &Region, holes: &[Hole], parts: &mut Vec<Part>) {
        let tag = self.tag().showing(Show::Stub(self.facing));
        let doors = holes.iter().filter(|hole| hole.storey == self.storey && hole.bottom < self.floor + STUB_HEIGHT);
        let gaps: Vec<Region> = doors
            .filter_map(|hole| self.line.overlap(&hole.line, 2.0 * TOUCH))
            .map(|span| self.through(span))
            .collect();
        let region = foot.minus_all(&gaps);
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
