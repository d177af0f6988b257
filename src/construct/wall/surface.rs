//! Turns a cut wall into parts: its painted faces, its edges, and the stub that stands in for it when it is down.

use super::{Hole, Paintwork, Piece, Role};
use crate::construct::ground::{Cut, Footing, FootingShape};
use crate::construct::kept::Job;
use crate::construct::part::Tag;
use crate::construct::tables::{COVERS, FEET, HOLES, PIECES};
use crate::construct::{FLOOR_THICKNESS, Part, PartGroup, Show, Surface};
use crate::geometry::tolerance::{PROBE, TOUCH};
use crate::geometry::{Facet, Mesh, Plane, Prism, Region, Segment, V2};
use crate::lot::{Hand, Material, Pattern};

const STUB_HEIGHT: f64 = 0.22;
/// Cut walls read as a drawing's solid black.
const SECTION: Material = Pattern::PAINT.tinted(0x5a_57_53);

pub(in crate::construct) fn add_parts(job: &Job, piece: &Piece) {
    let Some(paint) = Paintwork::of(job, piece) else { return };
    let (around, mut parts) = (Surroundings::of(job, piece), Vec::new());
    let foot = job.named(FEET, job.name()).map_or_else(Region::default, |foot| foot.region.clone());
    if piece.facing.indoors.contains(&true) {
        piece.add_plinth(job, &foot, &around, &paint, &mut parts);
    } else if piece.role == Role::Drawn {
        // A wall beside a room stands on that room's foundation. This one needs its own.
        let faces = Hand::BOTH.map(|hand| paint.first(hand));
        let shape = FootingShape::Wall { line: piece.line, plan: piece.outline.clone(), faces };
        Footing::put(job, Footing::under(piece.owner, Surface::Wall, piece.storey, piece.floor, paint.material, shape));
    }
    piece.add_faces(&around, &paint, &mut parts);
    let low_holes = job.near(HOLES, piece.outline.bounds().between(piece.floor, piece.floor + STUB_HEIGHT));
    piece.add_stub(&foot, &low_holes, &paint, &mut parts);
    PartGroup::put(job, parts);
}

/// What covers parts of one piece.
#[derive(Default)]
struct Surroundings<'a> {
    beside: Vec<&'a Piece>,
    /// Floors and walls, each with the height at which a wall's top would be hidden by it.
    over: Vec<(f64, &'a Region)>,
    /// The drawn walls that it sits on.
    under: Vec<&'a Region>,
    /// The floors and the walls that leave no room for a plinth.
    at_foot: Vec<&'a Region>,
}

impl<'a> Surroundings<'a> {
    fn of(job: &Job<'a>, piece: &Piece) -> Self {
        let (space, mut around) = (job.bounds().grown(TOUCH), Self::default());
        let is_at_foot = |height: f64| (height - piece.floor).abs() < TOUCH;
        for slab in job.near(COVERS, space) {
            around.over.push((slab.top, &slab.region));
            around.at_foot.extend(is_at_foot(slab.top).then_some(&slab.region));
        }
        let feet = job.near(FEET, space).into_iter().filter(|foot| foot.level > piece.storey.level);
        around.over.extend(feet.map(|foot| (foot.floor, &foot.region)));
        for other in job.near(PIECES, space) {
            if other.floor < piece.floor - TOUCH && other.top > piece.floor - TOUCH {
                around.at_foot.push(&other.outline);
            }
            if other.storey == piece.storey {
                let is_itself = (other.element(), other.line) == (piece.element(), piece.line);
                around.beside.extend((!is_itself).then_some(other));
            } else if other.storey.level <= piece.storey.level && is_at_foot(other.top) && other.role == Role::Drawn {
                around.under.push(&other.outline);
            }
        }
        around
    }
}

impl Piece {
    fn tag(&self) -> Tag {
        Tag::new(self.owner, Surface::Wall, self.storey.level)
    }

    /// A floor ends at the wall's centre line, so the wall's outer half needs something under it.
    fn add_plinth(&self, job: &Job, foot: &Region, around: &Surroundings, paint: &Paintwork, parts: &mut Vec<Part>) {
        let region = foot.minus_all(around.at_foot.iter().copied());
        let plinth = Prism::level(region.clone(), self.floor - FLOOR_THICKNESS, self.floor);
        let tag = Tag::new(None, Surface::Floor, self.storey.level);
        tag.add(parts, "plinth", paint.outer(self), |mesh| mesh.add_prism(&plinth));
        if self.storey.level <= 1 {
            Cut { region, floor: self.floor }.put(job);
        }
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

    fn add_faces(&self, around: &Surroundings, paint: &Paintwork, parts: &mut Vec<Part>) {
        let tag = self.tag();
        let mut faces = paint.coats.each_ref().map(|coats| vec![Mesh::default(); coats.len()]);
        let [mut edges, mut buried, mut seated] = <[Mesh; 3]>::default();
        for facet in self.solid.facets() {
            match &facet {
                Facet::Upright { line, region } if line.direction().dot(self.line.direction()).abs() > 0.9999 => {
                    let hand = Hand::of(-line.normal().dot(self.line.normal())) as usize;
                    for (coat, mesh) in paint.coats[hand].iter().zip(&mut faces[hand]) {
                        mesh.add_facet(&Facet::Upright { line: *line, region: self.coated(line, region, coat.span) });
                    }
                }
                Facet::Upright { line, region } if !region.is_empty() => {
                    let open = self.add_joints(*line, region, &around.beside, paint, parts);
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
            for (coat, mesh) in paint.coats[hand as usize].iter().zip(meshes) {
                standing.push(parts, &self.group(hand), coat.material, mesh);
            }
        }
        let is_partition = self.outer.is_none() && self.facing.indoors == [true; 2];
        let edge_material = if is_partition { paint.at(Hand::Right, 0.0) } else { paint.outer(self) };
        standing.push(parts, "edge", edge_material, edges);
        tag.showing(Show::Seated).push(parts, "edge", edge_material, seated);
        tag.showing(Show::Buried(self.facing)).push(parts, "top", SECTION, buried);
        if let (Some(solid), Some(material)) = (&self.dressing, paint.trim) {
            Tag { is_trim: true, ..standing }.add(parts, "trim", material, |mesh| mesh.add_solid(solid));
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
        let doors = holes.iter().filter(|hole| hole.storey == self.storey && hole.bottom < self.floor + STUB_HEIGHT);
        let gaps: Vec<Region> = doors
            .filter_map(|hole| self.line.overlap(&hole.line, 2.0 * TOUCH))
            .map(|span| self.through(span))
            .collect();
        let region = foot.minus_all(&gaps);
        let (floor, top) = (Plane::level(self.floor), Plane::level(self.top.min(self.floor + STUB_HEIGHT)));
        for hand in Hand::BOTH {
            let edges = region.edges().filter(|edge| Hand::of(self.line.across(edge.middle())) == hand);
            let material = paint.first(hand);
            tag.add(parts, &self.group(hand), material, |mesh| {
                edges.for_each(|edge| mesh.add_side(edge.a, edge.b, floor, top))
            });
        }
        tag.add(parts, "top", SECTION, |mesh| mesh.add_lying(&region, top, true));
    }
}
