//! Runs of gutter, with their corners and downpipes.

use super::{Coverage, Whereabouts};
use crate::construct::roof::Gutter;
use crate::geometry::V3;
use crate::lot::Id;
use serde::Serialize;
use std::rc::Rc;
use tsify::Tsify;

/// The cosine of the least turn (20°) that needs a corner piece. A curve turns by less at each facet.
const CORNER: f64 = 0.94;
/// Ends that are this near are joined.
const JOINT: f64 = 0.03;

/// One run of gutter.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GutterRun {
    /// The roof or the building that it is on.
    pub roof: Id,
    /// Along the eave.
    pub length: f64,
    /// Inner and outer ones. One where it runs into another roof's gutter counts for one of the two.
    pub corners: usize,
    /// How many drain it.
    pub downpipes: usize,
    /// Theirs together, down to the ground floor or to the roof below.
    pub downpipe_length: f64,
    /// The gutter itself.
    #[serde(skip)]
    pub whereabouts: Rc<Whereabouts>,
    /// Its corners.
    #[serde(skip)]
    pub(super) corner_points: Vec<V3>,
    #[serde(skip)]
    pub(super) built: Gutter,
}

fn length_of(line: &[V3]) -> f64 {
    line.windows(2).map(|pair| pair[0].distance(pair[1])).sum()
}

/// `all` includes the run itself, so one that closes has a corner there too.
fn corners_of(run: &Gutter, all: &[Gutter]) -> Vec<V3> {
    let mut line = run.line.clone();
    let next = all.iter().find(|other| other.line[0].distance(run.line[run.line.len() - 1]) < JOINT);
    line.extend(next.map(|next| next.line[1]));
    let turns = |three: &&[V3]| {
        (three[1] - three[0]).normalize_or_zero().dot((three[2] - three[1]).normalize_or_zero()) < CORNER
    };
    line.windows(3).filter(turns).map(|three| three[1]).collect()
}

pub(super) fn runs(coverage: &Coverage) -> Vec<GutterRun> {
    let all = coverage.draft.built().gutters();
    let describe = |run: &Gutter| {
        let corner_points = corners_of(run, &all);
        let mut whereabouts = Whereabouts::default();
        whereabouts.on(run.level).lines.push(run.line.clone());
        GutterRun {
            roof: run.roof,
            length: length_of(&run.line),
            corners: corner_points.len(),
            downpipes: run.downpipes.len(),
            downpipe_length: run.downpipes.iter().fold(0.0, |sum, pipe| sum + length_of(pipe)),
            whereabouts: whereabouts.into(),
            corner_points,
            built: run.clone(),
        }
    };
    all.iter().filter(|run| coverage.has(run.roof)).map(describe).collect()
}
