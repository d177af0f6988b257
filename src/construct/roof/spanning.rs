//! The auto roofs that span their whole outline in one shape, whatever its wings: a plane, a saddle, a pyramid or a cone.

use super::Slope;
use super::round::Cone;
use crate::geometry::surveyed::{SnugBox, turns};
use crate::geometry::{Frame, Plane, Rect, Region, Ring, V2, ring};

/// One slope that comes down to `spring` at its lowest corner.
pub(super) fn plane(whole: &Region, downhill: V2, spring: f64, gradient: f64) -> Slope {
    let plane = Plane::through(V2::ZERO, 0.0, -downhill * gradient);
    Slope::flat(0, whole.clone(), plane.raised(spring - whole.range(plane).0))
}

/// Two slopes from one straight ridge over the middle.
pub(super) fn saddle(whole: &Region, downhill: V2, spring: f64, gradient: f64) -> Vec<Slope> {
    let [front, back] = [downhill, -downhill].map(|way| plane(whole, way, spring, gradient).under);
    let halves = [(0, front, back), (1, back, front)];
    halves.map(|(face, own, other)| Slope::flat(face, whole.where_positive(other - own), own)).to_vec()
}

/// The middle of the area from which every edge is in plain view.
pub(super) fn apex_over(rings: &[Ring]) -> Option<V2> {
    const NEAREST: f64 = 0.02;
    let [outline] = rings else { return None };
    let mut kernel = Rect::around(outline.iter().copied()).corners().to_vec();
    for edge in ring::edges(outline) {
        kernel = ring::clip(&kernel, edge.distance_plane().raised(-NEAREST));
    }
    (ring::area(&kernel) > NEAREST * NEAREST).then(|| ring::centroid(&kernel))
}

/// Whether a pyramid on an outline passes for a cone.
pub(super) fn is_round(rings: &[Ring]) -> bool {
    const FEWEST_CORNERS: usize = 6;
    /// In radians. A circle that was traced by hand turns inward here and there.
    const INWARD_TURN: f64 = 0.26;
    let [outline] = rings else { return false };
    let is_convex = turns(outline).iter().all(|&turn| turn > -INWARD_TURN);
    outline.len() >= FEWEST_CORNERS && is_convex && apex_over(rings).is_some()
}

/// A cone on an ellipse inside the outline, with a flat roof round it. None if there is no room for one.
pub(super) fn cone_on_flat(whole: &Region, spring: f64, gradient: f64) -> Option<Vec<Slope>> {
    /// The least width of the flat roof, which keeps it in one piece.
    const LEDGE: f64 = 0.05;
    let snug = SnugBox::around(whole.rings().next()?);
    let room_at = |point: V2| if whole.contains(point) { whole.edge_distance(point) } else { 0.0 };
    let is_middle_free = room_at(snug.frame.origin) > snug.size.y / 4.0;
    let frame = Frame { origin: if is_middle_free { snug.frame.origin } else { whole.inner_point() }, ..snug.frame };
    let cone = |radii: V2| Cone { frame, rect: Rect { min: -radii, max: radii }, spring, rise: gradient * radii.y };

    // It shrinks toward the circle that is sure to fit.
    let (largest, sure) = (snug.size / 2.0 - 2.0 * LEDGE, V2::splat(room_at(frame.origin) - LEDGE));
    let fits = |radii: &V2| whole.covers(&Region::simple(cone(*radii + LEDGE).outline()));
    let radii = (0..20).map(|step| largest.lerp(sure, f64::from(step) / 20.0)).find(fits).unwrap_or(sure);
    if radii.min_element() < 2.0 * LEDGE {
        return None;
    }
    let cone = cone(radii);
    let flat = Slope::flat(1, whole.minus(&Region::simple(cone.outline())), Plane::level(spring));
    Some([cone.slopes_within(), vec![flat]].concat())
}
