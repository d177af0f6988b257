//! Where the parts of a porch go, given its way along the walls.

use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Curve, PickByNumber, Region, Ring, Segment, V2, path, ring};
use crate::lot::{Over, Point, Storey};

/// From the deck's edge to its posts.
pub const INSET: f64 = 0.15;
const SHORTEST_BAY: f64 = 0.3;
const WIDEST_BAY: f64 = 2.8;

/// The edges of the outline or the courtyard of a house that is nearest to a point.
pub fn edges_near(house: &Region, point: V2) -> Vec<Segment> {
    let distance = |ring: &Ring| ring::edges(ring).map(|edge| edge.distance(point)).fold(f64::INFINITY, f64::min);
    let mut outline = house.rings().min_by_number(|each| distance(each)).cloned().unwrap_or_default();
    ring::tidy(&mut outline, TOUCH);
    ring::edges(&outline).collect()
}

/// The bay that is nearest to a point.
pub fn bay_near(bays: &[Curve], point: V2) -> Option<Curve> {
    bays.iter().min_by_number(|bay| bay.distance(point)).copied()
}

/// The house that a porch is for, and its way along the walls.
pub struct Site {
    pub storey: Storey,
    pub house: Region,
    pub path: Vec<Segment>,
    pub depth: f64,
}

impl Site {
    /// The plan of its deck.
    pub fn deck(&self) -> Region {
        path::band(&self.path, self.depth, 0.02).minus(&self.house)
    }

    /// A hip roof over this has its ridge in the wall. It is open, so it leaves out the half that is in the house.
    pub fn roof_outline(&self) -> Over {
        let mut rings: Vec<Ring> = path::band(&self.path, self.depth, self.depth).rings().cloned().collect();
        rings.iter_mut().for_each(|ring| ring::tidy(ring, 2.0 * TOUCH));
        Over::Rings(rings.iter().map(|ring| Point::list(ring)).collect())
    }

    /// One at each end of a bay, but for those at the wall.
    pub fn posts(&self, bays: &[Curve]) -> Vec<V2> {
        let mut posts: Vec<V2> = Vec::new();
        for end in bays.iter().flat_map(|bay| [bay.a, bay.b]) {
            if self.house.edge_distance(end) > SHORTEST_BAY
                && posts.iter().all(|post| post.distance(end) > SHORTEST_BAY)
            {
                posts.push(end);
            }
        }
        posts
    }

    /// The rows of posts, each from one sharp corner to the next with the porch on its right.
    fn rows(&self) -> Vec<Vec<Segment>> {
        let mut path = self.path.clone();
        let last = path.len() - 1;
        path[0].a = path[0].at(INSET.min(path[0].length() / 3.0));
        path[last].b = path[last].reversed().at(INSET.min(path[last].length() / 3.0));
        let within = path::band(&path, self.depth - INSET, 0.02).minus(&self.house);
        let mut rows = Vec::new();
        for mut outline in within.rings().cloned() {
            ring::tidy(&mut outline, 2.0 * TOUCH);
            let mut edges: Vec<Segment> = ring::edges(&outline).collect();
            let is_free = |edge: &Segment| self.house.edge_distance(edge.middle()) > 0.05;
            let start = edges.iter().position(|edge| !is_free(edge)).unwrap_or(0);
            edges.rotate_left(start);
            edges.retain(is_free);
            let goes_on =
                |edge: &Segment, next: &Segment| edge.b == next.a && edge.direction().dot(next.direction()) > 0.97;
            rows.extend(edges.chunk_by(goes_on).map(<[Segment]>::to_vec));
        }
        rows
    }

    /// From each post to the next.
    pub fn bays(&self) -> Vec<Curve> {
        let mut bays = Vec::new();
        for row in self.rows() {
            let length = path::length(&row);
            let count = (length / WIDEST_BAY).ceil();
            for index in (0..count as u32).map(f64::from) {
                let [start, middle, end] =
                    [0.0, 0.5, 1.0].map(|share| path::at(&row, length * (index + share) / count));
                let chord = Segment::new(start, end);
                bays.push(if chord.distance(middle) < 0.02 { chord.into() } else { Curve::through(chord, middle) });
            }
        }
        bays.retain(|bay| bay.length() > SHORTEST_BAY);
        bays
    }
}
