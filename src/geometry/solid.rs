//! Solids made of upright prisms, which can be cut by one another with 2D booleans alone.

use super::tolerance::{FAR, ON_LINE};
use super::{Box3, Plane, Region, Ring, Segment, SortByNumber, V2, V3, lift};

/// The space over a region between two planes.
#[derive(Clone, Debug, PartialEq)]
pub struct Prism {
    /// Its plan. Its sides stand straight up from the boundary.
    pub region: Region,
    /// The plane of its underside.
    pub bottom: Plane,
    /// The plane of its upper face. Where that is below `bottom`, it holds nothing.
    pub top: Plane,
}

impl Prism {
    /// The cut along a segment, as rings in distance along it and height.
    pub fn section(&self, segment: &Segment) -> Vec<Ring> {
        self.region.spans(segment).into_iter().map(|span| side(segment, &segment.stretch(span), self)).collect()
    }

    /// The space over a region between two heights.
    pub fn level(region: Region, bottom: f64, top: f64) -> Self {
        Self { region, bottom: Plane::level(bottom), top: Plane::level(top) }
    }

    /// Everything over a region from a plane upward.
    pub fn above(region: Region, bottom: Plane) -> Self {
        Self { region, bottom, top: Plane::level(FAR) }
    }

    /// The least box round it.
    pub fn bounds(&self) -> Box3 {
        self.region.bounds().between(self.region.range(self.bottom).0, self.region.range(self.top).1)
    }

    /// The stretches of a segment over which a point at `height` is inside.
    pub fn spans(&self, segment: &Segment, height: Plane) -> Vec<[f64; 2]> {
        let mut spans = self.region.spans(segment);
        spans.retain_mut(|span| {
            let within = segment
                .where_positive(*span, height - self.bottom)
                .and_then(|span| segment.where_positive(span, self.top - height));
            within.map(|within| *span = within).is_some()
        });
        spans
    }

    /// The plan of the space that both prisms hold.
    pub fn shared_with(&self, other: &Self) -> Region {
        if !self.region.may_overlap(&other.region) {
            return Region::default();
        }
        let level_with = self.region.where_positive(other.top - self.bottom).where_positive(self.top - other.bottom);
        level_with.intersection(&other.region)
    }
}

/// Prisms that do not overlap.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Solid(Vec<Prism>);

impl From<Prism> for Solid {
    fn from(prism: Prism) -> Self {
        let mut solid = Self::default();
        solid.add(prism);
        solid
    }
}

/// One flat face of a solid.
#[derive(Clone, Debug, PartialEq)]
pub enum Facet {
    /// A top or an underside.
    Lying {
        /// Its plan.
        region: Region,
        /// The plane that it lies in.
        plane: Plane,
        /// True for a top, and false for an underside.
        faces_up: bool,
    },
    /// A side, facing away from `line`'s normal. Its region is in distance along the line and height.
    Upright {
        /// The line in plan that it stands on. The face may reach past its ends.
        line: Segment,
        /// With `x` along the line from its start, and `y` up.
        region: Region,
    },
}

impl Facet {
    /// Of length 1, pointing out of the solid.
    pub fn normal(&self) -> V3 {
        match self {
            Self::Lying { plane, faces_up: true, .. } => plane.normal(),
            Self::Lying { plane, .. } => -plane.normal(),
            Self::Upright { line, .. } => lift(-line.normal(), 0.0),
        }
    }
}

impl Solid {
    /// None of them is empty, or has its top below its bottom.
    pub fn prisms(&self) -> &[Prism] {
        &self.0
    }

    /// The least box round it.
    pub fn bounds(&self) -> Box3 {
        self.0.iter().fold(Box3::default(), |bounds, prism| bounds.union(prism.bounds()))
    }

    /// Adds the part of a prism whose top is above its bottom.
    pub fn add(&mut self, prism: Prism) {
        let region = prism.region.where_positive(prism.top - prism.bottom);
        if !region.is_empty() {
            self.0.push(Prism { region, ..prism });
        }
    }

    /// Takes a prism's space out, and splits what it cuts into the prisms beside, below and above it.
    pub fn subtract(&mut self, cut: &Prism) {
        if !self.0.iter().any(|prism| prism.region.may_overlap(&cut.region)) {
            return;
        }
        for prism in std::mem::take(&mut self.0) {
            let shared = prism.shared_with(cut);
            if shared.is_empty() {
                self.0.push(prism);
                continue;
            }
            self.add(Prism { region: prism.region.minus(&shared), ..prism });
            self.add(Prism { region: shared.clone(), bottom: prism.bottom, top: cut.bottom });
            self.add(Prism { region: shared, bottom: cut.top, top: prism.top });
        }
    }

    /// The cut along a segment, as rings in distance along it and height.
    pub fn section(&self, segment: &Segment) -> Vec<Ring> {
        self.0.iter().flat_map(|prism| prism.section(segment)).collect()
    }

    /// The outer surface.
    pub fn facets(&self) -> Vec<Facet> {
        [self.lying_facets(), self.upright_facets()].concat()
    }

    /// Its sides. Those in one plane are merged, and those between two prisms cancel.
    pub fn upright_facets(&self) -> Vec<Facet> {
        let mut facets = Vec::new();
        let mut edges: Vec<(Segment, &Prism)> =
            self.0.iter().flat_map(|prism| prism.region.edges().map(move |edge| (edge, prism))).collect();
        // The longest edge of a line gives its direction best.
        edges.sort_by_number(|(edge, _)| edge.length());
        while let Some((line, prism)) = edges.pop() {
            let mut sides = vec![side(&line, &line, prism)];
            let distance = line.distance_plane();
            edges.retain(|(edge, prism)| {
                let on_line =
                    self.0.len() > 1 && [edge.a, edge.b].iter().all(|&end| distance.at(end).abs() < 2.0 * ON_LINE);
                if on_line {
                    sides.push(side(&line, edge, prism));
                }
                !on_line
            });
            if sides.len() == 1 {
                facets.push(Facet::Upright { line, region: Region::from_shapes(vec![sides]) });
                continue;
            }
            // An edge that runs against the line winds backward, so it cancels the side that it stands against.
            facets.push(Facet::Upright { line, region: Region::filled(&sides) });
            if sides.iter().any(|side| side[1].x < side[0].x) {
                let length = line.length();
                sides.iter_mut().flatten().for_each(|corner| corner.x = length - corner.x);
                facets.push(Facet::Upright { line: line.reversed(), region: Region::filled(&sides) });
            }
        }
        facets
    }

    /// One for each plane that tops or undersides lie in.
    pub fn lying_facets(&self) -> Vec<Facet> {
        let mut planes: Vec<(Plane, bool, Vec<&Region>)> = Vec::new();
        for prism in &self.0 {
            for (plane, faces_up) in [(prism.top, true), (prism.bottom, false)] {
                match planes.iter_mut().find(|known| (known.0, known.1) == (plane, faces_up)) {
                    Some((_, _, regions)) => regions.push(&prism.region),
                    None => planes.push((plane, faces_up, vec![&prism.region])),
                }
            }
        }
        let facet = |(plane, faces_up, regions): (Plane, bool, Vec<&Region>)| {
            let region = if let [only] = regions[..] { only.clone() } else { Region::union_of(regions) };
            Facet::Lying { region, plane, faces_up }
        };
        planes.into_iter().map(facet).collect()
    }
}

fn side(line: &Segment, edge: &Segment, prism: &Prism) -> Ring {
    let corner = |point: V2, plane: &Plane| V2::new(line.along(point), plane.at(point));
    vec![
        corner(edge.a, &prism.bottom),
        corner(edge.b, &prism.bottom),
        corner(edge.b, &prism.top),
        corner(edge.a, &prism.top),
    ]
}
