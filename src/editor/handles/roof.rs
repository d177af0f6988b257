//! The handles of roofs.

use super::{Handle, Motion, Pull, Span, sideways};
use crate::commands::Draft;
use crate::construct::roof::{OutlineEdge, RoofBody, profile_point};
use crate::editor::Faces;
use crate::editor::sizes::Size;
use crate::geometry::{PickByNumber, Segment, V2, V3, gradient_of, lift, pitch_of, plan};
use crate::lot::{
    AutoRoof, AutoRoofPatch, Extents, Given, GivenOverhang, Id, Milli, PARAMETER, Patch, Roof, RoofEdge, RoofPatch,
    RoofPlan, SPANS, Side, Snap,
};

/// The height handle stops here; a typed pitch may go lower.
const LOWEST: f64 = 0.5;
const OVERHANG_STEP: f64 = 0.05;
const OVERHANG_HINT: &str = "Drag to change the overhang";

fn overhang_after(pull: Pull, before: Milli) -> Milli {
    Roof::OVERHANG.clamp(Milli::new(pull.round(before.get() + pull.distance, OVERHANG_STEP)))
}

/// The two handles on a slope: one halfway up that curves it, and one near the eave that flares it.
fn bending(
    id: Id,
    body: &RoofBody,
    [curve, flare]: [Milli; 2],
    set: fn(Option<Milli>, Option<Milli>) -> Patch,
) -> Option<[Handle; 2]> {
    const STEP: f64 = 0.05;
    /// How far the flare's handle goes for a whole flare.
    const FLARE_TRAVEL: f64 = 1.0;
    let lowest = body.rims.iter().map(|rim| rim.rise).fold(f64::INFINITY, f64::min);
    let eaves = body.rims.iter().filter(|rim| rim.rise < lowest + 0.01).map(|rim| rim.line);
    // The slope that a new view faces most.
    let prominence = |eave: &Segment| -eave.normal().dot(V2::new(0.4, 1.0)) * eave.length().sqrt();
    let eave = eaves.max_by_number(prominence)?;
    // Off the middle, where the roof itself is taken hold of.
    let foot = eave.at(0.68 * eave.length());
    let inward = Segment::new(foot, foot + eave.normal() * body.bounds.size().length());
    let width = body.footprint.spans(&inward).first()?[1];
    let top_at = |along: f64| Some(body.top_of(body.slope_at(inward.at(along))?).point(inward.at(along)));
    let samples = (1..40).filter_map(|index| top_at(width * f64::from(index) / 40.0));
    let peak = samples.reduce(|best, next| if next.y > best.y + 1e-3 { next } else { best })?;
    let (run, rise) = (inward.along(plan(peak)), peak.y - top_at(0.01)?.y);
    if rise < LOWEST / 2.0 {
        return None;
    }
    // Halfway up, a whole curve moves the slope by about a quarter of its rise.
    let travel = (rise / 4.0).max(0.5);
    let curved = move |pull: Pull| {
        set(Some(Roof::CURVE.clamp(Milli::new(pull.round_number(curve.get() + pull.distance / travel, STEP)))), None)
    };
    let flared = move |pull: Pull| {
        set(
            None,
            Some(Roof::FLARE.clamp(Milli::new(pull.round_number(flare.get() + pull.distance / FLARE_TRAVEL, STEP)))),
        )
    };
    Some([
        Handle::new(
            id,
            "curve",
            top_at(run / 2.0)?,
            Motion::Axis(V3::Y, STEP * travel),
            "Drag up to round the slope, or down to hollow it",
            curved,
        ),
        Handle::new(
            id,
            "flare",
            top_at(run / 5.0)?,
            Motion::Axis(-V3::Y, STEP * FLARE_TRAVEL),
            "Drag down to flare the eaves",
            flared,
        ),
    ])
}

pub fn of_roof(draft: &Draft, id: Id, roof: &Roof) -> Vec<Handle> {
    let (settings, Ok(kind)) = (draft.settings(), draft.lot().roof_kind(&roof.kind)) else { return Vec::new() };
    let frame = roof.frame();
    let rect = roof.rect(settings);
    let step = settings.grid_step(roof.yaw);
    let floor = settings.floor(roof.storey()) + roof.elevation.get();
    let (spring, built) = (floor + roof.knee.get(), draft.built().bare_roof(id));
    let body = built.as_deref();
    let mut handles = Vec::new();

    for side in Side::ALL {
        let extent = roof.extent(side).get();
        let opposite = roof.extent(side.opposite()).get();
        let tile = settings.tile.get();
        let fields = move |pull: Pull| {
            let narrowest = if pull.grid.is_some() { tile } else { SPANS[0] };
            let extents = Extents::of(side, Milli::new((extent + pull.distance).max(narrowest - opposite).max(0.0)));
            Given { snap: pull.grid.map_or(Snap::Off, |grid| grid.snap()), ..Given::only(Patch::Roof(extents.into())) }
        };
        let mut handle = Handle::of_side(id, side, (frame, rect), [floor, step], fields);
        // Its footprint lies on the centre lines of the walls below.
        handle.span.iter_mut().flat_map(|span| &mut span.shown).for_each(|shown| shown.faces = Some(Faces::Centre));
        handles.push(handle);
    }

    if kind.profiles.is_empty() {
        let foot = lift(frame.place(rect.centre()), spring + roof.thickness.get());
        let set = |parapet| Patch::Roof(RoofPatch { parapet, ..RoofPatch::default() });
        handles.push(Handle::rising(id, foot, roof.parapet.get(), [0.0, 0.001], set));
    } else {
        // On the high edge of a single slope, and otherwise over the middle.
        let high_edge = kind
            .profiles
            .keys()
            .next()
            .filter(|_| kind.profiles.len() == 1 && kind.plan == RoofPlan::Rectangle)
            .map(|side| side.opposite().edge(&frame, rect).middle());
        let foot = lift(high_edge.unwrap_or(frame.place(rect.centre())), spring);
        let set = |height| Patch::Roof(RoofPatch { height: Some(height), ..RoofPatch::default() });
        handles.push(Handle::rising(id, foot, roof.rise(kind, settings), [LOWEST, 0.001], set));
    }

    let only = kind.profiles.keys().next_back().copied().unwrap_or(Side::Right);
    for side in Side::ALL.into_iter().filter(|&side| kind.overhang_handles || side == only) {
        let edge = side.edge(&frame, rect);
        let before = roof.overhang.each()[side as usize];
        let is_own = kind.overhang_handles;
        // Off the middle, to keep clear of the side's own handle.
        let point = edge.shifted(-before.get()).at(edge.length() * 0.22);
        let height = body
            .and_then(|body| Some(body.top_of(body.slope_at(point + edge.normal() * 0.01)?).at(point)))
            .unwrap_or(spring);
        let fields = move |pull: Pull| {
            let width = overhang_after(pull, before);
            let overhang =
                if is_own { GivenOverhang::Sides(Extents::of(side, width)) } else { GivenOverhang::All(width) };
            Patch::Roof(RoofPatch { overhang: Some(overhang), ..RoofPatch::default() })
        };
        let name = if is_own { format!("overhang-{}", side.name()) } else { "overhang".into() };
        let handle =
            Handle::new(id, name, lift(point, height), sideways(-edge.normal(), OVERHANG_STEP), OVERHANG_HINT, fields);
        handles.push(Handle { datum: Some(lift(point + edge.normal() * before.get(), height)), ..handle });
    }

    let bend = |curve, flare| Patch::Roof(RoofPatch { curve, flare, ..RoofPatch::default() });
    handles.extend(body.and_then(|body| bending(id, body, [roof.curve, roof.flare], bend)).into_iter().flatten());

    for handle in &kind.handles {
        let name = handle.parameter.clone();
        let before = roof.parameters.get(&handle.parameter).copied().unwrap_or_default();
        let mut further = roof.clone();
        further.parameters.insert(name.clone(), before + Milli(1000));
        let [Some(at), Some(beyond)] =
            [roof, &further].map(|roof| profile_point(roof, kind, handle.side, handle.point.into(), settings))
        else {
            continue;
        };
        let metres = at.distance(beyond);
        let fields = move |pull: Pull| {
            let value = PARAMETER.clamp(Milli::new(before.get() + pull.distance / metres));
            Patch::Roof(RoofPatch { parameters: Some([(name.clone(), value)].into()), ..RoofPatch::default() })
        };
        handles.push(Handle::new(
            id,
            &handle.parameter,
            at,
            Motion::Axis((beyond - at).normalize_or(V3::Y), 0.05 * metres),
            "Drag to reshape the slope",
            fields,
        ));
    }
    handles
}

pub fn of_auto_roof(draft: &Draft, id: Id, roof: &AutoRoof) -> Vec<Handle> {
    let Some(body) = draft.built().bare_roof(id) else { return Vec::new() };
    let spring = body.floor + roof.knee.get();
    let mut handles = Vec::new();
    let corners = body.attic.iter().flat_map(|space| space.region.corners().map(|corner| space.top.point(corner)));
    if let Some(peak) =
        corners.reduce(|best, next| if next.y > best.y + 1e-3 { next } else { best }).filter(|peak| peak.y > spring)
    {
        let (rise, gradient) = (peak.y - spring, gradient_of(roof.pitch.get()));
        let fields = move |pull: Pull| {
            let pitch = Milli::new(pitch_of(gradient * (rise + pull.distance).max(LOWEST) / rise));
            Patch::AutoRoof(AutoRoofPatch { pitch: Some(AutoRoof::PITCH.clamp(pitch)), ..AutoRoofPatch::default() })
        };
        let handle =
            Handle::new(id, "height", peak, Motion::Axis(V3::Y, 0.1), "Drag up or down to change the pitch", fields);
        handles.push(Handle { datum: Some(lift(plan(peak), spring)), ..handle });
    }
    if let Some(edge) = body.rims.iter().map(|rim| rim.line).max_by_number(|rim| rim.length()) {
        let before = roof.overhang;
        let point = edge.shifted(-roof.overhang.get()).at(edge.length() * 0.22);
        let height = body.slope_at(point + edge.normal() * 0.01).map_or(spring, |slope| body.top_of(slope).at(point));
        let fields = move |pull: Pull| {
            Patch::AutoRoof(AutoRoofPatch { overhang: Some(overhang_after(pull, before)), ..AutoRoofPatch::default() })
        };
        handles.push(Handle {
            span: Some(Span::of(Size::length("Overhang", before.get()))),
            ..Handle::new(
                id,
                "overhang",
                lift(point, height),
                sideways(-edge.normal(), OVERHANG_STEP),
                OVERHANG_HINT,
                fields,
            )
        });
    }
    let bend = |curve, flare| Patch::AutoRoof(AutoRoofPatch { curve, flare, ..AutoRoofPatch::default() });
    handles.extend(bending(id, &body, [roof.curve, roof.flare], bend).into_iter().flatten());
    // An edge that lies mostly under the storey above has no handle, since its gable would rise through that storey.
    let open_part = |edge: &OutlineEdge| {
        let mut spans = body.rims.iter().filter_map(|rim| edge.line.overlap(&rim.line, 0.01));
        let least = if edge.rounding.is_some() { 0.0 } else { 0.9 };
        spans.find(|[from, to]| to - from > (edge.line.length() * 0.4).max(least)).map(|span| edge.line.stretch(span))
    };
    let middles = OutlineEdge::by_face(&body.outline).into_iter().map(|facets| facets[facets.len() / 2]);
    let open = middles.enumerate().filter_map(|(index, edge)| Some((index, edge, open_part(&edge)?)));
    for (index, edge, part) in open.take(120) {
        let is_about_it = |said: &RoofEdge| {
            let nearest = OutlineEdge::nearest(&body.outline, said.at.get());
            !said.waiting && nearest.is_some_and(|nearest| body.outline[nearest].face == edge.face)
        };
        let (own, mut edges): (Vec<RoofEdge>, Vec<RoofEdge>) = roof.edges.iter().cloned().partition(is_about_it);
        let pitch = own.iter().rev().find_map(|said| said.pitch);
        let was_gable = own.iter().rev().find_map(|said| said.gable) == Some(true);
        let hip = RoofEdge { at: edge.line.middle().into(), gable: None, pitch, waiting: false };
        if !was_gable {
            edges.push(RoofEdge { gable: Some(true), ..hip });
        } else if pitch.is_some() {
            // A hip at the roof's own pitch needs no entry.
            edges.push(hip);
        }
        let hint = if was_gable { "Click to make this edge a hip" } else { "Click to make this edge a gable" };
        handles.push(Handle::new(
            id,
            format!("edge-{index}"),
            lift(part.middle(), spring),
            Motion::Click(Some(part)),
            hint,
            move |_| Patch::AutoRoof(AutoRoofPatch { edges: Some(edges.clone()), ..AutoRoofPatch::default() }),
        ));
    }
    handles
}
