//! Frames, sashes, glass and door leaves. Each is drawn flat, in distance along the wall and height, and swept across it.

use super::Hole;
use super::door::{add_hardware, add_raised_panel, leaf_spans};
use super::gate::add_gate;
use super::glazing::{MOST_PANES, divided, lights};
use super::modelled::add_model;
use super::steps::add_steps;
use crate::construct::kept::{Job, Name};
use crate::construct::part::Tag;
use crate::construct::roof::RoofPaint;
use crate::construct::tables::{ELEMENTS, HOLES};
use crate::construct::{Part, PartGroup, Show, Surface};
use crate::geometry::tolerance::{CLEAR, TOUCH};
use crate::geometry::{Affine, Rect, Region, V2};
use crate::lot::{Bars, Design, Entity, Material, OpeningKind, Pattern};

/// An arch has this many pieces to a metre of its width, within these counts. They are even, so one joint is at its top.
const CURVE_PIECES: f64 = 8.0;
const CURVE_COUNTS: [f64; 2] = [8.0, 20.0];
/// How far the casing laps over the wall, and how thick it lines the reveal.
const CASING: [f64; 2] = [0.05, 0.02];
/// The band round the casing's outer edge: from and to how far it laps over the wall, and how far it stands proud.
const BACK_BAND: [f64; 3] = [0.024, 0.046, 0.016];
/// How far a window's sill runs past its sides.
const SILL_HORN: f64 = 0.08;
/// A shutter's width as a share of its window's, and the narrowest that is still hung.
const SHUTTER_SHARE: f64 = 0.42;
const NARROWEST_SHUTTER: f64 = 0.15;
const BRASS: Material = Pattern::STEEL.tinted(0xc9_a4_5c);

/// The shape of a hole.
pub(super) struct Outline {
    pub rect: Rect,
    /// How far its top and bottom curve.
    curves: [f64; 2],
    /// How many straight pieces each curve is made of.
    pieces: u32,
}

impl Outline {
    pub fn of(hole: &Hole) -> Self {
        let rect = Rect::new([0.0, hole.line.length()], [hole.bottom, hole.top]);
        let curves = match hole.design {
            _ if hole.is_bare => [0.0; 2],
            Design::Round => [rect.size().y / 2.0; 2],
            Design::Arched | Design::Archway => [rect.size().min_element() / 2.0, 0.0],
            _ => [0.0; 2],
        };
        let pieces = (2.0 * (CURVE_PIECES * rect.size().x / 2.0).floor()).clamp(CURVE_COUNTS[0], CURVE_COUNTS[1]);
        Self { rect, curves, pieces: pieces as u32 }
    }

    /// What the wall must hold. Every arch has the fewest pieces here, as when the first lots were saved.
    pub fn to_fit(hole: &Hole) -> Self {
        Self { pieces: CURVE_COUNTS[0] as u32, ..Self::of(hole) }
    }

    /// From left to right: a distance along the wall, and the bottom and top there.
    pub fn columns(&self, inset: f64) -> Vec<(f64, f64, f64)> {
        let rect = self.rect.grown(-inset.min(self.rect.size().min_element() * 0.45));
        let [head, foot] = self.curves.map(|curve| if curve > 0.0 { (curve - inset).max(0.0) } else { 0.0 });
        let pieces = if self.curves[0] > 0.0 { self.pieces } else { 1 };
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

/// How a door or a window is finished.
struct Finish {
    leaf: Material,
    frame: Material,
    bars: Bars,
}

/// How far the trim of an opening reaches past each of its sides, if nothing is in its way.
fn trim_reach(hole: &Hole) -> f64 {
    if hole.design == Design::Shuttered { CASING[0] + SHUTTER_SHARE * hole.line.length() } else { SILL_HORN + CLEAR }
}

/// The stretch of wall that an opening's trim may cover. Neighbours share the gap between them as they need it.
fn elbow_room(job: &Job, hole: &Hole) -> [f64; 2] {
    let (length, reach) = (hole.line.length(), trim_reach(hole));
    let is_beside = |other: &&Hole| {
        let is_level = other.bottom < hole.top && other.top > hole.bottom;
        let is_in_line = hole.line.across(other.line.middle()).abs() <= 2.0 * TOUCH;
        other.fits && !other.is_bare && is_level && is_in_line
    };
    let mut room = [-reach, length + reach];
    for other in job.near(HOLES, hole.bounds().grown(2.0 * reach)).into_iter().filter(is_beside) {
        let (middle, half) = (hole.line.along(other.line.middle()), other.line.length() / 2.0);
        let share = |gap: f64| (gap - trim_reach(other)).max(gap / 2.0).max(0.0);
        if middle < 0.0 {
            room[0] = room[0].max(-share(-middle - half));
        } else if middle > length {
            room[1] = room[1].min(length + share(middle - half - length));
        }
    }
    room
}

pub(in crate::construct) fn add_joinery(job: &Job, hole: &Hole) {
    let name = Name::of_element(hole.owner, hole.id);
    let Some(element) = job.named(ELEMENTS, name).filter(|_| hole.fits) else { return };
    let finish = match &element.entity {
        Entity::Opening(gate) if gate.design == Design::Gate => return add_gate(job, hole, element, gate),
        Entity::Opening(opening) => {
            Finish { leaf: opening.material, frame: opening.frame_material, bars: opening.bars }
        }
        _ => {
            let Some(dormer) = RoofPaint::of(job, name) else { return };
            Finish { leaf: dormer.trim, frame: dormer.trim, bars: Bars::Usual }
        }
    };
    // A shape is not lowered with the walls.
    let show = if hole.in_shape.is_some() { Show::Always } else { Show::Standing(hole.facing) };
    let tag = Tag::new(hole.owner, Surface::Opening, hole.storey.level).showing(show);
    let mut parts = Vec::new();
    match element.entity.as_opening().and_then(|opening| Some((opening, opening.model_in(job.lot)?))) {
        Some((opening, model)) => add_model(hole, opening, model, tag, &mut parts),
        None => add(hole, elbow_room(job, hole), &finish, tag, &mut parts),
    }
    let leaning = hole.in_shape.map_or(Affine::IDENTITY, |place| place.leaning);
    let mut parts: Vec<Part> = parts.into_iter().map(|part| part.bent(&hole.line).moved(&leaning)).collect();
    add_steps(job, hole, &mut parts);
    PartGroup::put(job, parts);
}

fn add(hole: &Hole, room: [f64; 2], finish: &Finish, tag: Tag, parts: &mut Vec<Part>) {
    let outline = &Outline::of(hole);
    let line = hole.line.unbent();
    let rect = outline.rect;
    let depth = hole.half_depth + 0.03;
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
    let is_crowded = room[0] > -CASING[0] || room[1] < rect.max.x + CASING[0];
    // The casing, the sill and the back band each stop short of the last, so that their cut ends are not in one plane.
    let [casing_room, sill_room, band_room] = [0.0, CLEAR, 2.0 * CLEAR].map(|short| [room[0] + short, room[1] - short]);
    let band = |outer: f64, inner: f64, room: [f64; 2]| {
        let whole = above_sill(sunk.region(outer).minus(&sunk.region(inner)));
        within(&whole, is_crowded.then_some(room))
    };
    tag.add(parts, "frame", finish.frame, |mesh| {
        mesh.add_extrusion(&line, &band(-CASING[0], CASING[1], casing_room), [-depth, depth]);
        if !is_door && hole.design != Design::Round {
            let ends = [sill_room[0].max(-SILL_HORN), sill_room[1].min(rect.max.x + SILL_HORN)];
            let sill = Rect::new(ends, [rect.min.y - 0.06, rect.min.y - 0.005]);
            mesh.add_extrusion(&line, &sill.into(), outward([0.0, depth + 0.05]));
        }
    });
    Tag { is_fine: true, is_trim: true, ..tag }.add(parts, "frame", finish.frame, |mesh| {
        let [inner, outer, proud] = BACK_BAND;
        mesh.add_extrusion(&line, &band(-outer, -inner, band_room), [-depth - proud, depth + proud]);
    });
    if hole.design == Design::Archway {
        return;
    }
    let leaf = above_sill(sunk.region(CASING[1]));
    let (glazed, sunken) = lights(hole.design, finish.bars, outline);
    let sash_material = if hole.design == Design::Shuttered { finish.frame } else { finish.leaf };
    Tag { is_fine: !is_door, ..tag }.add(parts, if is_door { "leaf" } else { "sash" }, sash_material, |mesh| {
        let rails = leaf.minus_all([&glazed, &sunken]);
        for span in leaf_spans(hole) {
            mesh.add_extrusion(&line, &within(&rails, span), [-0.025, 0.025]);
        }
        sunken.pieces().for_each(|panel| add_raised_panel(mesh, &line, panel.bounds()));
    });
    tag.add(parts, "glass", Pattern::GLASS.plain(), |mesh| {
        let pane = if is_door { Region::from(glazed.bounds()) } else { outline.region(0.04) };
        for span in leaf_spans(hole).into_iter().filter(|_| !glazed.is_empty()) {
            mesh.add_extrusion(&line, &within(&pane, span), [0.0, 0.0]);
        }
    });
    if hole.design == Design::Shuttered {
        tag.add(parts, "shutters", finish.leaf, |mesh| {
            let sides = [[room[0], -CASING[0]], [rect.max.x + CASING[0], room[1]]];
            let narrowest = NARROWEST_SHUTTER.min(SHUTTER_SHARE * rect.size().x) - TOUCH;
            for span in sides.into_iter().filter(|[from, to]| to - from >= narrowest) {
                let shutter = Rect::new(span, [rect.min.y, rect.max.y]);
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
        Tag { is_fine: true, ..tag }.add(parts, "handle", BRASS, |mesh| add_hardware(mesh, hole));
    }
}

/// What lies within a stretch of the wall, if one is given.
fn within(region: &Region, span: Option<[f64; 2]>) -> Region {
    let Rect { min, max } = region.bounds().grown(1.0);
    span.map_or_else(|| region.clone(), |span| region.intersection(&Rect::new(span, [min.y, max.y]).into()))
}
