//! Railings, on floors and on stairs, and the posts that fences have too.

use crate::construct::Part;
use crate::construct::part::Tag;
use crate::geometry::tolerance::{CLEAR, TOUCH};
use crate::geometry::{Curve, Mesh, Rect, Region, Segment, V2, V3, bearing_of, lift};
use crate::lot::{Material, Pattern, RailingDesign};

/// Half a post's width.
pub(super) const POST: f64 = 0.04;
pub(super) const POST_SPACING: f64 = 2.0;
/// The radius of a turned baluster, and the share of its height at which it has that.
const BALUSTER: [(f64, f64); 7] =
    [(0.017, 0.0), (0.011, 0.1), (0.03, 0.27), (0.011, 0.62), (0.019, 0.8), (0.011, 0.88), (0.016, 1.0)];

/// Places along a length, its ends among them, about `spacing` apart.
pub(super) fn stations(length: f64, spacing: f64) -> impl Iterator<Item = f64> {
    let count = (length / spacing).round().clamp(1.0, 4000.0);
    (0..=count as u32).map(move |index| length * f64::from(index) / count)
}

/// A square upright, in distance along a line and height.
pub(super) fn add_upright(mesh: &mut Mesh, line: &Segment, along: f64, half: f64, heights: [f64; 2]) {
    mesh.add_extrusion(line, &Rect::new([along - half, along + half], heights).into(), [-half, half]);
}

/// Runs that meet each bring a post, and know nothing of each other. An end post is stouter by a hair that depends
/// on which way its run leaves it, so that one hides the other.
pub(super) fn hair(line: &Curve, along: f64) -> f64 {
    let leaving = if along == 0.0 { line.unbent() } else { line.reversed().unbent() };
    let is_end = along == 0.0 || along > line.length() - TOUCH;
    if is_end { CLEAR * bearing_of(leaving.direction()) / 360.0 } else { 0.0 }
}

/// What railings are made of.
#[derive(Default)]
pub(in crate::construct) struct RailingMeshes {
    solid: Mesh,
    glass: Mesh,
}

impl RailingMeshes {
    pub fn push(self, tag: Tag, parts: &mut Vec<Part>, group: &str, material: Material) {
        tag.push(parts, group, material, self.solid);
        tag.push(parts, "glass", Pattern::GLASS.plain(), self.glass);
    }
}

/// One run of railing.
pub(in crate::construct) struct Railing {
    pub line: Curve,
    /// The height of what it stands on, at its start and its end.
    pub floors: [f64; 2],
    pub height: f64,
    pub design: RailingDesign,
}

impl Railing {
    /// Where its posts are, in distances along it.
    pub fn posts(&self) -> Vec<f64> {
        let is_panelled = matches!(self.design, RailingDesign::Crossed | RailingDesign::Glass | RailingDesign::Cable);
        stations(self.line.length(), if is_panelled { 1.2 } else { POST_SPACING }).collect()
    }

    pub fn add(&self, meshes: &mut RailingMeshes) {
        let line = self.line.unbent();
        let mut straight = RailingMeshes::default();
        let posts = self.posts();
        let sunk = if self.floors[0] == self.floors[1] { 0.0 } else { 0.15 };
        for &along in &posts {
            let (hair, foot) = (hair(&self.line, along), self.point(along, 0.0).y);
            add_upright(
                &mut straight.solid,
                &line,
                along,
                POST + hair,
                [foot - sunk - hair, foot + self.height + hair],
            );
        }
        let whole = [0.0, line.length()];
        straight.solid.add_extrusion(&line, &self.band(whole, [0.91, 0.96]), [-0.03, 0.03]);
        if !matches!(self.design, RailingDesign::Glass | RailingDesign::Cable) {
            straight.solid.add_extrusion(&line, &self.band(whole, [0.09, 0.13]), [-0.018, 0.018]);
        }
        self.fill(&line, &posts, &mut straight);
        meshes.solid.append(&straight.solid.bent(&self.line));
        meshes.glass.append(&straight.glass.bent(&self.line));
    }

    /// In distance along it and height.
    fn point(&self, along: f64, share_of_height: f64) -> V2 {
        let [start, end] = self.floors;
        V2::new(along, start + (end - start) * along / self.line.length() + self.height * share_of_height)
    }

    fn band(&self, [from, to]: [f64; 2], [low, high]: [f64; 2]) -> Region {
        Region::simple(vec![self.point(from, low), self.point(to, low), self.point(to, high), self.point(from, high)])
    }

    fn fill(&self, line: &Segment, posts: &[f64], meshes: &mut RailingMeshes) {
        let (length, mesh) = (line.length(), &mut meshes.solid);
        let balusters = stations(length, 0.14).filter(|&along| along > POST && along < length - POST);
        let bays = posts.windows(2).map(|pair| [pair[0] + POST, pair[1] - POST]).filter(|[from, to]| to - from > 0.1);
        let place = |along: f64, share: f64| lift(line.at(along), self.point(along, share).y);
        match self.design {
            RailingDesign::Balusters => {
                for along in balusters {
                    add_upright(mesh, line, along, 0.012, [0.12, 0.92].map(|share| self.point(along, share).y));
                }
            }
            RailingDesign::Turned => {
                let profile = BALUSTER.map(|(radius, share)| V2::new(radius, share * 0.8 * self.height));
                balusters.for_each(|along| mesh.add_lathe(place(along, 0.12), V3::Y, &profile, 6));
            }
            RailingDesign::Crossed => {
                for [from, to] in bays {
                    let brace = |foot: f64, head: f64| {
                        Region::simple(
                            Segment::new(self.point(foot, 0.12), self.point(head, 0.92)).strip([-0.018, 0.018]),
                        )
                    };
                    mesh.add_extrusion(line, &Region::union_of([&brace(from, to), &brace(to, from)]), [-0.012, 0.012]);
                }
            }
            RailingDesign::Cable => {
                for share in (1..=7).map(|wire| 0.115 * f64::from(wire)) {
                    mesh.add_pipe(place(0.0, share), place(length, share), 0.005, 4);
                }
            }
            RailingDesign::Glass => {
                bays.for_each(|bay| meshes.glass.add_extrusion(line, &self.band(bay, [0.07, 0.91]), [0.0, 0.0]));
            }
        }
    }
}
