//! Frames, sashes, glass and door leaves. Each is drawn flat, in distance along the wall and height, and swept across it.

use super::Hole;
use crate::construct::kept::{Job, Name};
use crate::construct::part::Tag;
use crate::construct::roof::RoofPaint;
use crate::construct::tables::ELEMENTS;
use crate::construct::{Part, PartGroup, Show, Surface};
use crate::geometry::{Rect, Region, V2};
use crate::lot::{Design, Entity, Material, OpeningKind, Pattern};

const CURVE_PIECES: u32 = 8;
/// How far the casing laps over the wall, and how thick it lines the reveal.
const CASING: [f64; 2] = [0.05, 0.02];
const BAR: f64 = 0.014;
/// Along each side.
const MOST_PANES: f64 = 12.0;

/// The shape of a hole.
pub(super) struct Outline {
    rect: Rect,
    /// How far its top and bottom curve.
    curves: [f64; 2],
}

impl Outline {
    pub fn of(hole: &Hole) -> Self {
        let rect = Rect::new([0.0, hole.line.length()], [hole.bottom, hole.top]);
        let curves = match hole.design {
            Design::Round => [rect.size().y / 2.0; 2],
            Design::Arched | Design::Archway => [rect.size().min_element() / 2.0, 0.0],
            _ => [0.0; 2],
        };
        Self { rect, curves }
    }

    /// From left to right: a distance along the wall, and the bottom and top there.
    pub fn columns(&self, inset: f64) -> Vec<(f64, f64, f64)> {
        let rect = self.rect.grown(-inset.min(self.rect.size().min_element() * 0.45));
        let [head, foot] = self.curves.map(|curve| if curve > 0.0 { (curve - inset).max(0.0) } else { 0.0 });
        let pieces = if self.curves[0] > 0.0 { CURVE_PIECES } else { 1 };
        let column = |piece: u32| {
            let turn = crate::geometry::heading(180.0 * f64::from(piece) / f64::from(pieces));
            (
                rect.centre().x + turn.y * rect.size().x / 2.0,
                rect.min.y + foot * (1.0 - turn.x),
                rect.max.y - head * (1.0 - turn.x),
            )
        };
        (0..=pieces).map(column).collect()
    }

    pub fn region(&self, inset: f64) -> Region {
        let columns = self.columns(inset);
        let bottom = columns.iter().map(|&(x, low, _)| V2::new(x, low));
        Region::simple(bottom.chain(columns.iter().rev().map(|&(x, _, high)| V2::new(x, high))).collect())
    }
}

/// About how many triangles a door or a window has, with its hole.
pub(in crate::construct) fn opening_triangles(width: f64, height: f64) -> f64 {
    let panes = [width, height].map(|length| (length / 0.5).clamp(1.0, MOST_PANES));
    150.0 + 16.0 * panes[0] * panes[1]
}

/// What a door or a window is painted with.
struct Materials {
    leaf: Material,
    frame: Material,
}

pub(in crate::construct) fn add_joinery(job: &Job, hole: &Hole) {
    let name = Name::of_element(hole.owner, hole.id);
    let materials = match job.named(ELEMENTS, name).filter(|_| hole.fits).map(|element| &element.entity) {
        Some(Entity::Opening(opening)) => Some(Materials { leaf: opening.material, frame: opening.frame_material }),
        Some(_) => RoofPaint::of(job, name).map(|dormer| Materials { leaf: dormer.trim, frame: dormer.trim }),
        None => None,
    };
    if let Some(materials) = materials {
        let tag = Tag::new(hole.owner, Surface::Opening, hole.storey.level).showing(Show::Standing(hole.facing));
        let mut parts = Vec::new();
        add(hole, &Outline::of(hole), &materials, tag, &mut parts);
        PartGroup::put(job, parts);
    }
}

fn add(hole: &Hole, outline: &Outline, materials: &Materials, tag: Tag, parts: &mut Vec<Part>) {
    let (line, rect, depth) = (hole.line, outline.rect, hole.half_depth + 0.03);
    let outward = |[near, far]: [f64; 2]| if hole.inward < 0.0 { [near, far] } else { [-far, -near] };
    let is_door = hole.design.kind() == OpeningKind::Door;
    let tag = Tag { is_door, ..tag };
    // A door's frame has no bottom rail, so its outline is carried on below the floor and cut off.
    let sunk = Outline { rect: Rect { min: rect.min - V2::Y * if is_door { 0.5 } else { 0.0 }, ..rect }, ..*outline };
    let above_sill = |region: Region| {
        if is_door {
            region.intersection(&Rect::new([-1.0, rect.max.x + 1.0], [rect.min.y, rect.max.y + 1.0]).into())
        } else {
            region
        }
    };
    tag.add(parts, "frame", materials.frame, |mesh| {
        mesh.add_extrusion(&line, &above_sill(sunk.region(-CASING[0]).minus(&sunk.region(CASING[1]))), [-depth, depth]);
        if !is_door && hole.design != Design::Round {
            let sill = Rect::new([-0.08, rect.max.x + 0.08], [rect.min.y - 0.06, rect.min.y - 0.005]);
            mesh.add_extrusion(&line, &sill.into(), outward([0.0, depth + 0.05]));
        }
    });
    if hole.design == Design::Archway {
        return;
    }
    let leaf = above_sill(sunk.region(CASING[1]));
    let (glazed, sunken) = lights(hole.design, outline);
    let sash_material = if hole.design == Design::Shuttered { materials.frame } else { materials.leaf };
    Tag { is_fine: !is_door, ..tag }.add(parts, if is_door { "leaf" } else { "sash" }, sash_material, |mesh| {
        mesh.add_extrusion(&line, &leaf.minus_all([&glazed, &sunken]), [-0.025, 0.025]);
        mesh.add_extrusion(&line, &sunken, [-0.008, 0.008]);
    });
    tag.add(parts, "glass", Pattern::GLASS.plain(), |mesh| {
        let pane = if is_door { Region::from(glazed.bounds()) } else { outline.region(0.04) };
        mesh.add_extrusion(&line, &if glazed.is_empty() { glazed } else { pane }, [0.0, 0.0]);
    });
    if hole.design == Design::Shuttered {
        tag.add(parts, "shutters", materials.leaf, |mesh| {
            let width = rect.size().x * 0.42;
            for left in [-CASING[0] - width, rect.max.x + CASING[0]] {
                let shutter = Rect::new([left, left + width], [rect.min.y, rect.max.y]);
                let panels = divided(shutter.grown(-0.05), [1, 2], 0.03);
                mesh.add_extrusion(
                    &line,
                    &Region::from(shutter).minus(&panels),
                    outward([hole.half_depth, depth + 0.012]),
                );
                mesh.add_extrusion(&line, &panels, outward([hole.half_depth, depth - 0.008]));
            }
        });
    }
    if is_door && hole.design != Design::Garage {
        let x = if hole.design == Design::Double { rect.centre().x } else { rect.max.x - 0.09 };
        let knob = Rect::square(V2::new(x, rect.min.y + rect.size().y.min(2.1) * 0.48), 0.022);
        Tag { is_fine: true, ..tag }.add(parts, "handle", Pattern::PAINT.tinted(0xb8_9b_55), |mesh| {
            mesh.add_extrusion(&line, &knob.into(), [-0.07, 0.07])
        });
    }
}

/// The glazed and the sunken panels of a sash or a leaf.
fn lights(design: Design, outline: &Outline) -> (Region, Region) {
    let size = outline.rect.size();
    let count = |length: f64, pane: f64| (length / pane).round().clamp(1.0, MOST_PANES) as u32;
    let field = outline.rect.grown(-(size.min_element() * 0.25).min(if design.kind() == OpeningKind::Door {
        0.14
    } else {
        0.065
    }));
    let lock_rail = field.min.y + field.size().y * 0.36;
    let (lower, upper) = (
        Rect { max: V2::new(field.max.x, lock_rail - 0.05), ..field },
        Rect { min: V2::new(field.min.x, lock_rail + 0.05), ..field },
    );
    let window = |panes: [u32; 2]| (divided(field, panes, BAR).intersection(&outline.region(0.065)), Region::default());
    match design {
        Design::Panel => {
            (Region::default(), Region::union_of([&divided(lower, [2, 1], 0.04), &divided(upper, [2, 1], 0.04)]))
        }
        Design::Glazed => (divided(upper, [2, 2], BAR), divided(lower, [1, 1], 0.0)),
        Design::Double => (divided(upper, [2, 1], 0.1), divided(lower, [2, 1], 0.1)),
        Design::Garage | Design::Archway => (Region::default(), divided(field, [count(size.x, 0.7), 4], 0.035)),
        Design::Picture => window([count(size.x, 1.5), 1]),
        Design::Casement | Design::Shuttered => window([count(size.x, 0.5), count(size.y, 0.6)]),
        Design::Sash | Design::Arched => window([count(size.x, 0.45), count(size.y, 0.5)]),
        Design::Round => window([2, 2]),
    }
}

/// A rectangle split into a grid, with bars of twice `half_bar` between the cells.
fn divided(rect: Rect, [columns, rows]: [u32; 2], half_bar: f64) -> Region {
    let outer = rect.grown(half_bar);
    let step = outer.size() / V2::new(columns.into(), rows.into());
    let cell = |index: u32| {
        let min = outer.min + step * V2::new((index % columns).into(), (index / columns).into());
        vec![Rect { min, max: min + step }.grown(-half_bar).corners().to_vec()]
    };
    Region::from_shapes((0..columns * rows).filter(|_| step.min_element() > 2.0 * half_bar).map(cell).collect())
}
