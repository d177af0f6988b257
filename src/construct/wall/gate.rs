//! A fence or a railing as runs between its gates, and those gates.

use super::railing::{POST, hair};
use super::{Fence, Hole, OPEN, Piece, Railing, RailingMeshes, Role, Stand};
use crate::construct::elements::Element;
use crate::construct::ground::{Footing, FootingShape};
use crate::construct::kept::Job;
use crate::construct::part::Tag;
use crate::construct::tables::{ELEMENTS, HOLES, WALLS};
use crate::construct::{Facing, PartGroup, Surface};
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Curve, Rect, Region, Segment, Solid, V2};
use crate::lot::{Design, Hinge, Material, Opening, Pattern, Settings, Wall, WallKind};
use std::rc::Rc;

/// From the middle of a gatepost to the middle of the gate's stile.
const GATE_GAP: f64 = 0.09;

pub(in crate::construct) fn fence_piece(element: &Element, wall: &Wall, settings: &Settings) -> Piece {
    let (curve, floor) = (wall.line(), settings.floor(wall.storey()));
    Piece {
        owner: element.owner,
        id: element.id,
        role: Role::Open,
        storey: wall.storey(),
        floor,
        top: floor + wall.height.get(),
        floors: [floor; 2],
        is_shared: false,
        line: curve.chord(),
        rounding: None,
        curve,
        half_width: POST,
        outline: Region::simple(curve.strip([-POST, POST])),
        solid: Solid::default(),
        facing: Facing { normal: curve.chord().normal(), indoors: [false; 2], is_curved: curve.is_arc() },
        outer: None,
        dressing: None,
    }
}

/// Some runs along a wall, in its design.
struct Runs<'a> {
    wall: &'a Wall,
    lines: Vec<Curve>,
    height: f64,
    material: Material,
    gate: Option<Hinge>,
}

pub(in crate::construct) fn add_fence_parts(job: &Job, piece: &Rc<Piece>) {
    let Some(wall) = job.named(ELEMENTS, piece.element()).and_then(|element| element.entity.as_wall()) else { return };
    let holes = job.near(HOLES, piece.bounds()).into_iter();
    let gates = holes.filter(|hole| hole.fits && hole.design == Design::Gate && hole.storey == piece.storey);
    let taken = gates.flat_map(|gate| piece.curve.overlaps(&gate.line, 2.0 * TOUCH)).collect::<Vec<_>>();
    let lines = if taken.is_empty() {
        vec![piece.curve]
    } else {
        piece.curve.gaps(taken, 2.0 * POST).into_iter().map(|span| piece.curve.stretch(span)).collect()
    };
    let runs = Runs { wall, lines, height: wall.height.get(), material: wall.material, gate: None };
    runs.put(job, Tag::new(piece.owner, Surface::Wall, wall.level));
    job.put(WALLS, job.name().under(OPEN), piece.bounds(), piece.clone());
}

/// A gate is as high as its fence and of its material, unless it has been given its own.
pub(super) fn add_gate(job: &Job, hole: &Hole, element: &Element, gate: &Opening) {
    let host = element.host.and_then(|host| job.named(ELEMENTS, host.name));
    let Some(wall) = host.and_then(|host| host.entity.as_wall()) else { return };
    let is_in_fence = wall.kind != WallKind::Wall;
    let height = if is_in_fence && gate.height == Design::Gate.size()[1] { wall.height } else { gate.height };
    let material = if is_in_fence && gate.material == Pattern::PAINT.plain() { wall.material } else { gate.material };
    let gap = GATE_GAP.min(hole.line.length() / 4.0);
    let leaf = hole.line.stretch([gap, hole.line.length() - gap]);
    let runs = Runs { wall, lines: vec![leaf], height: height.get(), material, gate: Some(hole.hinge) };
    runs.put(job, Tag { is_door: true, ..Tag::new(hole.owner, Surface::Opening, wall.level) });
}

impl Runs<'_> {
    fn put(&self, job: &Job, tag: Tag) {
        let wall = self.wall;
        let floor = job.settings().floor(self.wall.storey());
        let mut parts = Vec::new();
        let under =
            |shape: FootingShape| Footing::under(tag.owner?, tag.surface, wall.storey(), floor, self.material, shape);
        if wall.kind == WallKind::Railing {
            let mut meshes = RailingMeshes::default();
            let mut posts = Vec::new();
            for &line in &self.lines {
                let railing = Railing { line, floors: [floor; 2], height: self.height, design: wall.railing_design };
                railing.add(&mut meshes);
                posts.extend(railing.posts().into_iter().map(|along| post_outline(&line, along)));
            }
            meshes.push(tag, &mut parts, "fence", self.material);
            // Its posts go down to the ground.
            Footing::put(job, under(FootingShape::Uprights(posts)).filter(|_| self.gate.is_none()));
            return PartGroup::put(job, parts);
        }
        let fence =
            |line: &Curve| Fence { line: *line, height: self.height, design: wall.fence_design, gate: self.gate };
        let runs: Vec<Fence> = self.lines.iter().map(fence).collect();
        if wall.kind == WallKind::Fence && wall.level == 1 {
            // The ground builds it.
            return Footing::put(job, under(FootingShape::Fence { line: wall.line(), runs, lift: 0.0 }));
        }
        tag.add(&mut parts, "fence", self.material, |mesh| {
            runs.iter().for_each(|run| run.add(mesh, &|_| Stand { ground: floor, floor }, &|_| true));
        });
        PartGroup::put(job, parts);
    }
}

fn post_outline(line: &Curve, along: f64) -> Vec<V2> {
    let centre = line.at(along);
    let onward = Segment::new(centre, centre - line.normal_at(centre).perp());
    onward.frame().ring(Rect::square(V2::ZERO, POST + hair(line, along)))
}
