//! Fences, which follow the ground.

use super::railing::{POST, POST_SPACING, add_upright, hair, stations};
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Curve, Mesh, Region, Ring, Segment, V2, ring};
use crate::lot::{FenceDesign, Hinge};

/// A fence's rails bend with the ground about this often.
const RAIL_STEP: f64 = 0.5;

/// What a fence stands on at one place.
pub(in crate::construct) struct Stand {
    /// Where its posts and pickets end.
    pub ground: f64,
    /// What its height is measured from.
    pub floor: f64,
}

/// One run of fence, or the leaf of a gate.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fence {
    /// Where it runs.
    pub line: Curve,
    /// Above what it stands on.
    pub height: f64,
    /// What fills it.
    pub design: FenceDesign,
    /// A gate's hinge. A gate has a brace, and stiles in place of posts.
    pub gate: Option<Hinge>,
}

/// The measures of one design. Heights are shares of the fence's.
struct Build {
    /// None if it has only rails.
    pales: Option<Pales>,
    rails: &'static [f64],
    rail_depth: f64,
    rail_across: [f64; 2],
}

struct Pales {
    spacing: f64,
    half_width: f64,
    /// Where a pale starts to narrow to its tip.
    shoulder: f64,
    across: [f64; 2],
}

impl Build {
    fn of(design: FenceDesign) -> Self {
        let wooden = |spacing: f64, half_width: f64, shoulder: f64| Self {
            pales: Some(Pales { spacing, half_width, shoulder, across: [0.01, 0.028] }),
            rails: &[0.22, 0.68],
            rail_depth: 0.07,
            rail_across: [-0.02, 0.01],
        };
        match design {
            FenceDesign::Picket => wooden(0.15, 0.038, 0.88),
            FenceDesign::Boards => wooden(0.14, 0.07, 0.94),
            FenceDesign::Rails => {
                Self { pales: None, rails: &[0.2, 0.5, 0.8], rail_depth: 0.11, rail_across: [-0.018, 0.018] }
            }
            FenceDesign::Iron => Self {
                pales: Some(Pales { spacing: 0.11, half_width: 0.009, shoulder: 0.89, across: [-0.009, 0.009] }),
                rails: &[0.12, 0.78],
                rail_depth: 0.025,
                rail_across: [-0.016, 0.016],
            },
        }
    }
}

impl Fence {
    /// Adds the posts, pales and lengths of rail whose middles `include` accepts.
    pub(in crate::construct) fn add(
        &self,
        mesh: &mut Mesh,
        stand_at: &dyn Fn(V2) -> Stand,
        include: &dyn Fn(V2) -> bool,
    ) {
        let line = self.line.unbent();
        let build = Build::of(self.design);
        let mut straight = Mesh::default();
        let stand = |along: f64| stand_at(self.line.at(along));
        let is_wanted = |along: f64| include(self.line.at(along));
        for along in stations(line.length(), POST_SPACING).filter(|&along| is_wanted(along)) {
            let Stand { ground, floor } = stand(along);
            let hair = hair(&self.line, along);
            let (half, heights) = match self.gate {
                Some(_) => (0.03, [ground + 0.04 * self.height, floor + 0.97 * self.height]),
                None => (POST + hair, [ground - hair, floor + self.height + hair]),
            };
            add_upright(&mut straight, &line, along, half, heights);
        }
        if let Some(pales) = &build.pales {
            self.add_pales(&mut straight, pales, &stand, &is_wanted);
        }
        self.add_rails(&mut straight, &build, &stand, &is_wanted);
        if let Some(hinge) = self.gate.filter(|_| is_wanted(line.length() / 2.0)) {
            // A brace rises from the hinge, as a carpenter would set it.
            let [foot, head] = if hinge == Hinge::Start { [0.0, line.length()] } else { [line.length(), 0.0] };
            let end = |along: f64, share: f64| V2::new(along, stand(along).floor + self.height * (share + 0.03));
            let brace = Segment::new(end(foot, build.rails[0]), end(head, build.rails[build.rails.len() - 1]));
            straight.add_extrusion(&line, &Region::simple(brace.strip([-0.025, 0.025])), [-0.013, 0.006]);
        }
        mesh.append(&straight.bent(&self.line));
    }

    fn add_pales(&self, mesh: &mut Mesh, pales: &Pales, stand: &dyn Fn(f64) -> Stand, is_wanted: &dyn Fn(f64) -> bool) {
        let (line, height) = (self.line.unbent(), self.height);
        let places: Vec<f64> = stations(line.length(), pales.spacing).collect();
        // Boards keep a crack between them, whatever spacing the length leaves.
        let half = pales.half_width.min(places[1] / 2.0 - 2.0 * TOUCH);
        for &along in places[1..places.len() - 1].iter().filter(|&&along| is_wanted(along)) {
            let Stand { ground, floor } = stand(along);
            let foot = ground + 0.05 * height;
            let shoulder = floor + pales.shoulder * height;
            let tip = floor + 0.95 * height;
            let pale = [(-half, foot), (half, foot), (half, shoulder), (0.0, tip), (-half, shoulder)];
            mesh.add_extrusion(&line, &Region::simple(pale.map(|(x, y)| V2::new(along + x, y)).to_vec()), pales.across);
        }
    }

    fn add_rails(&self, mesh: &mut Mesh, build: &Build, stand: &dyn Fn(f64) -> Stand, is_wanted: &dyn Fn(f64) -> bool) {
        let line = self.line.unbent();
        let stops: Vec<f64> = stations(line.length(), RAIL_STEP).collect();
        let steps: Vec<&[f64]> = stops.windows(2).filter(|pair| is_wanted(pair[0].midpoint(pair[1]))).collect();
        for run in steps.chunk_by(|step, next| step[1] == next[0]) {
            let stops = run.iter().map(|step| step[0]).chain([run[run.len() - 1][1]]);
            let floors: Vec<V2> = stops.map(|along| V2::new(along, stand(along).floor)).collect();
            for &share in build.rails {
                let edge = |share: f64| floors.iter().map(move |floor| *floor + V2::Y * self.height * share);
                let mut rail: Ring = edge(share).chain(edge(share + build.rail_depth).rev()).collect();
                ring::tidy(&mut rail, TOUCH);
                mesh.add_extrusion(&line, &Region::simple(rail), build.rail_across);
            }
        }
    }
}
