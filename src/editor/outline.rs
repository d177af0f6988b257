//! The lines that show where entities stand.

use super::entities::editable;
use super::proposal::Line;
use crate::commands::Draft;
use crate::construct::roof::Perch;
use crate::construct::wall::Hole;
use crate::geometry::{Curve, Frame, Region, Segment, V2, V3, lift, ring};
use crate::lot::{Id, Marker, Milli, SectionLine, Settings};

/// Of a larger selection, only this many entities get lines.
pub const MOST_OUTLINED: usize = 200;

pub fn of_all(draft: &Draft, ids: &[Id]) -> Vec<Line> {
    let entities = ids.iter().take(MOST_OUTLINED).filter_map(|&id| Some((id, draft.lot().entity(id).ok()?)));
    entities.flat_map(|(id, entity)| editable(entity).outline(id, draft)).collect()
}

/// An upright rectangle where something attached would be, while it is not built. Empty while it is.
pub fn of_unbuilt(draft: &Draft, id: Id, width: Milli, height: Milli) -> Vec<Line> {
    let rectangle = || {
        let entity = draft.lot().entity(id).ok()?;
        let host = draft.lot().entity(entity.host()?).ok()?;
        let point = draft.place_of(entity)?.1.get();
        let body = draft.built().bare_roof(entity.host()?);
        let perch = body.as_ref().and_then(|body| Perch::at(body, host.frame(), point));
        let foot = perch.map_or(draft.settings().floor(host.storey()?), |perch| perch.height());
        let half = perch.map_or(host.frame(), |perch| perch.frame).right * width.get() / 2.0;
        let left = point - half;
        let right = point + half;
        let top = foot + height.get();
        Some(Line::closed(vec![lift(left, foot), lift(right, foot), lift(right, top), lift(left, top)]))
    };
    draft.problem_of(id).filter(|problem| problem.hidden).and_then(|_| rectangle()).into_iter().collect()
}

pub fn of_region(region: &Region, height: f64) -> Vec<Line> {
    region.rings().map(|ring| Line::closed(at_height(ring, height))).collect()
}

/// A straight one shows its length.
pub fn of_curve(curve: &Curve, height: f64) -> Line {
    Line { is_measured: !curve.is_arc(), ..Line::open(at_height(&curve.corners(), height)) }
}

/// Two of its sides show their lengths.
pub fn of_rectangle(corners: &[V3]) -> Vec<Line> {
    vec![Line::open(corners[1..].to_vec()).measured(), Line::open(vec![corners[3], corners[0], corners[1]])]
}

pub fn at_height(points: &[V2], height: f64) -> Vec<V3> {
    points.iter().map(|&point| lift(point, height)).collect()
}

/// Each leaf of a door as it stands open, with the quarter circle that it sweeps.
pub fn of_swings(hole: &Hole) -> Vec<Line> {
    let swing = |(leaf, way): (Segment, V2)| {
        let turn = leaf.normal().dot(way).signum() * std::f64::consts::FRAC_PI_2;
        let sweep = Curve::turning(Segment::new(leaf.b, leaf.a + way * leaf.length()), turn);
        Line::open(at_height(&[sweep.corners(), vec![leaf.a]].concat(), hole.bottom))
    };
    hole.leaves().into_iter().map(swing).collect()
}

/// A ring, with an arrow out of it.
pub fn of_marker(marker: &Marker, settings: &Settings) -> Vec<Line> {
    let frame = Frame::new(marker.at.get(), marker.yaw.get());
    let height = marker.position(settings).y;
    let placed = |points: Vec<V2>| points.into_iter().map(|point| lift(frame.place(point), height)).collect();
    let arrow = [(0.0, 0.0), (0.0, -1.0), (-0.2, -0.7), (0.0, -1.0), (0.2, -0.7)].map(V2::from);
    vec![
        Line::closed(placed(ring::circle(16).into_iter().map(|way| way * 0.35).collect())),
        Line::open(placed(arrow.into())),
    ]
}

/// Across the rooms near it, with an arrow at each end that points the way that it looks.
pub fn of_section_line(line: &SectionLine, draft: &Draft) -> Vec<Line> {
    const REACH: f64 = 15.0;
    const PAST_HOUSE: f64 = 2.0;
    let (axes, floor) = (line.axes(), draft.settings().floor(line.storey()));
    let through = Segment::new(axes.place(V2::NEG_X * REACH), axes.place(V2::X * REACH));
    let rooms = draft.built().rooms(&[through.bounds()]);
    let ends = rooms.iter().flat_map(|room| room.region.spans(&through)).flatten();
    let [from, to] = ends.fold([REACH; 2], |[from, to], end| [from.min(end), to.max(end)]);
    let across = through.stretch([from - PAST_HOUSE, to + PAST_HOUSE]);
    let arrows = [across.a, across.b].map(|end| Line::open(at_height(&arrow(end, -axes.right.perp() * 1.2), floor)));
    [Line::open(at_height(&[across.a, across.b], floor))].into_iter().chain(arrows).collect()
}

/// The points of one line that draws an arrow.
pub fn arrow(tail: V2, reach: V2) -> [V2; 5] {
    let (tip, back) = (tail + reach, reach.clamp_length_max(2.0) * 0.3);
    [tail, tip, tip - back + back.perp() * 0.5, tip, tip - back - back.perp() * 0.5]
}

/// The middle of a region, unless that is outside it or near its edge.
pub fn label_place(region: &Region) -> V2 {
    let (middle, inner) = (region.bounds().centre(), region.inner_point());
    let is_roomy = region.contains(middle) && region.edge_distance(middle) >= region.edge_distance(inner);
    if is_roomy { middle } else { inner }
}
