//! Overhangs round any outline. Each slope carries on past the stretch of outline that it touches; neighbours
//! part where their heights are equal, and where overhangs still cross, the higher one wins.

use super::Slope;
use crate::geometry::tolerance::{PROBE, TOUCH};
use crate::geometry::{Plane, Region, Segment, SortByNumber, V2, ring};

/// A stretch of the outline and the slope that ends there.
struct Verge {
    line: Segment,
    slope: usize,
    plane: Plane,
    /// Against the storey above, where nothing overhangs.
    is_covered: bool,
    is_rake: bool,
}

pub(super) fn with_overhang(slopes: &[Slope], footprint: &Region, covered: &Region, width: f64) -> Vec<Slope> {
    if width < TOUCH {
        return slopes.to_vec();
    }
    if let [only] = slopes {
        return only.over(footprint.grown(width).minus(covered)).into_iter().collect();
    }
    let mut strips: Vec<(Verge, Region)> = Vec::new();
    for ring in footprint.rings() {
        let verges: Vec<Verge> = ring::edges(ring).flat_map(|edge| verges_on(edge, slopes, covered)).collect();
        let count = verges.len();
        let regions: Vec<Region> =
            (0..count).map(|i| strip([count - 1, 0, 1].map(|step| &verges[(i + step) % count]), width)).collect();
        strips.extend(verges.into_iter().zip(regions).filter(|(verge, _)| !verge.is_covered));
    }
    let mut pieces: Vec<Vec<Region>> = slopes.iter().map(|slope| vec![slope.region.clone()]).collect();
    for (index, (verge, region)) in strips.iter().enumerate() {
        let mut cuts: Vec<Region> = Vec::new();
        for (other, (rival, theirs)) in strips.iter().enumerate() {
            // An eave runs on under a rake, up to the gable wall.
            let runs_under = !verge.is_rake && rival.is_rake;
            if other == index || rival.slope == verge.slope || runs_under || !region.may_overlap(theirs) {
                continue;
            }
            let shared = region.intersection(theirs);
            let above = rival.plane - verge.plane;
            let (low, high) = shared.range(above);
            let are_as_high = low > -TOUCH && high < TOUCH;
            if !are_as_high {
                cuts.push(shared.where_positive(above));
            } else if other < index {
                // The earlier takes it all.
                cuts.push(shared);
            }
        }
        cuts.retain(|cut| !cut.is_empty());
        cuts.extend(slopes.iter().filter(|slope| region.may_overlap(&slope.region)).map(|slope| slope.region.clone()));
        pieces[verge.slope].push(region.minus_all(&cuts));
    }
    let whole =
        |pieces: Vec<Region>| pieces.as_slice().try_into().map_or_else(|_| Region::welded(&pieces), Region::joined);
    slopes.iter().zip(pieces).filter_map(|(slope, pieces)| slope.over(whole(pieces))).collect()
}

fn verges_on(edge: Segment, slopes: &[Slope], covered: &Region) -> Vec<Verge> {
    let reach = edge.bounds().grown(TOUCH);
    let mut verges = Vec::new();
    for (index, slope) in slopes.iter().enumerate().filter(|(_, slope)| slope.region.bounds().touches(&reach)) {
        let along = slope.region.edges().filter(|border| (border.b - border.a).dot(edge.b - edge.a) > 0.0);
        for span in along.filter_map(|border| edge.overlap(&border, PROBE)) {
            let line = edge.stretch(span);
            verges.push(Verge {
                line,
                slope: index,
                plane: slope.under,
                is_rake: slope.under.gradient.dot(line.direction()).abs() > 1e-3,
                is_covered: covered.contains(line.shifted(-2.0 * TOUCH).middle()),
            });
        }
    }
    verges.sort_by_number(|verge| edge.along(verge.line.a));
    verges
}

/// The overhang outside one verge, up to where its neighbours take over.
fn strip([before, verge, after]: [&Verge; 3], width: f64) -> Region {
    // A sharp corner's point is cut off this many widths out.
    const REACH: f64 = 2.5;
    let line = verge.line;
    let mut outline = line.stretch([-REACH * width, line.length() + REACH * width]).strip([-width, 0.0]);
    for (neighbour, corner, inward) in [(before, line.a, line.direction()), (after, line.b, -line.direction())] {
        let difference = verge.plane - neighbour.plane;
        let through = |normal: V2| Plane::through(corner, 0.0, normal * normal.dot(inward).signum());
        let crease = difference.gradient.normalize_or_zero();
        // A crease that runs nearly along the outline would leave one side without an overhang.
        let is_across = [line, neighbour.line].iter().all(|side| crease.dot(side.direction()).abs() > 1.0 / REACH);
        let is_inner_corner = neighbour.line.normal().dot(inward) < -1e-9;
        // Eaves at two heights end at different places along their valley, and the higher one fills the corner.
        let is_uneven = (verge.plane.gradient.length() - neighbour.plane.gradient.length()).abs() > 1e-6;
        if is_inner_corner && is_uneven && !neighbour.is_covered && !verge.is_rake && !neighbour.is_rake {
            outline = ring::clip(&outline, -neighbour.line.distance_plane());
            outline = ring::clip(&outline, through(inward).raised(width));
            continue;
        }
        let divider = if neighbour.is_covered || difference.at(corner).abs() > 5.0 * TOUCH {
            through(inward)
        } else if is_across && difference.gradient.length() > 1e-7 {
            through(crease)
        } else {
            through((line.direction() + neighbour.line.direction()).normalize_or(inward))
        };
        outline = ring::clip(&outline, divider);
        // Round an outer corner, it reaches no further than the neighbour's own edge.
        if !neighbour.is_covered && neighbour.line.normal().dot(inward) > 1e-9 {
            outline = ring::clip(&outline, neighbour.line.distance_plane().raised(width));
        }
    }
    Region::simple(outline)
}
