//! A roof's edges as a roofer counts them: each once, and whole.

use super::canvas::{INK, Pen};
use crate::construct::roof::{EdgeKind, EdgeReport, Measure};
use crate::geometry::{Box3, Index, V2, V3, plan};
use crate::lot::{Id, Phrase, phrase, titled};
use crate::quantities::EdgingKind;
use std::rc::Rc;

/// Ends that are this near are joined.
const JOINT: f64 = 0.012;
/// The cosine of the most (20°) that an edge turns by, as it does round a curve.
const GENTLE: f64 = 0.94;
/// Rounding leaves edges that are shorter than this.
const SPECK: f64 = 0.02;

/// A kind of edge, with an abutment told apart by its flashing.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Sort {
    kind: EdgeKind,
    is_headwall: bool,
}

impl Sort {
    fn of(edge: &EdgeReport) -> Self {
        let is_level = EdgingKind::of_abutment(edge) == EdgingKind::HeadwallFlashing;
        Self { kind: edge.kind, is_headwall: edge.kind == EdgeKind::Abutment && is_level }
    }

    pub fn title(self) -> Phrase {
        match self.kind {
            EdgeKind::Abutment if self.is_headwall => phrase!("Headwall"),
            EdgeKind::Abutment => phrase!("Sidewall"),
            kind => Phrase::naming("edge", titled(&kind.to_string())),
        }
    }

    pub fn class(self) -> String {
        self.kind.to_string()
    }

    /// They can be told apart without colour too.
    pub fn pen(self) -> Pen {
        let (width, colour, dashes): (f64, &str, &[f64]) = match self.kind {
            EdgeKind::Ridge => (0.6, "#c0392b", &[]),
            EdgeKind::Hip => (0.4, "#b3610a", &[]),
            EdgeKind::Valley => (0.4, "#1d5fd1", &[1.6, 0.6]),
            EdgeKind::Eave => (0.3, INK, &[]),
            EdgeKind::Rake => (0.4, "#1c7c46", &[2.6, 0.5, 0.4, 0.5]),
            EdgeKind::Abutment if self.is_headwall => (0.5, "#0b7285", &[1.0, 0.4]),
            EdgeKind::Abutment => (0.5, "#8a3fb8", &[0.4, 0.4]),
            EdgeKind::Break => (0.25, "#5b616b", &[0.8, 0.8]),
        };
        Pen { width, colour, dashes }
    }
}

/// One edge from corner to corner. It may be curved.
pub struct Edge {
    /// One of the two, if it is between roofs.
    pub roof: Id,
    pub sort: Sort,
    pub line: Vec<V3>,
}

impl Edge {
    pub fn length(&self) -> f64 {
        self.line.windows(2).map(|pair| pair[0].distance(pair[1])).sum()
    }
}

/// The two slopes of a shared edge list it in opposite directions, so one direction is taken.
fn is_counted(edge: &EdgeReport) -> bool {
    /// No edge is square to this.
    const FORWARD: V2 = V2::new(1.0, 0.2137);
    !edge.is_shared || plan(V3::from(edge.to) - V3::from(edge.from)).dot(FORWARD) > 0.0
}

/// The stretches that are not yet part of an edge.
struct Loose {
    stretches: Vec<Option<Edge>>,
    index: Index,
}

impl Loose {
    /// Takes one that goes on from an edge's end, and returns its far end.
    fn take_next(&mut self, edge: &Edge) -> Option<V3> {
        let [before, end] = *edge.line.last_chunk()?;
        let mut near = Vec::new();
        self.index.touching(&Box3::around([end]).grown(JOINT), &mut |number| near.push(number as usize));
        near.sort_unstable();
        near.into_iter().find_map(|number| {
            let Edge { sort, ref line, .. } = *self.stretches[number].as_ref()?;
            let (a, b) = (line[0], line[1]);
            let [start, far] = if a.distance(end) < b.distance(end) { [a, b] } else { [b, a] };
            let is_gentle = (end - before).normalize_or_zero().dot((far - start).normalize_or_zero()) > GENTLE;
            (sort == edge.sort && start.distance(end) < JOINT && is_gentle).then(|| {
                self.stretches[number] = None;
                far
            })
        })
    }
}

/// The longest come first.
pub fn of(measures: &[Rc<Measure>]) -> Vec<Edge> {
    let mut stretches = Vec::new();
    for measure in measures {
        for edge in measure.edges.iter().filter(|edge| is_counted(edge)) {
            stretches.push(Edge {
                roof: measure.roof,
                sort: Sort::of(edge),
                line: vec![edge.from.into(), edge.to.into()],
            });
        }
    }
    let index = Index::of(&mut (0..).zip(stretches.iter().map(|stretch| Box3::around(stretch.line.iter().copied()))));
    let mut loose = Loose { stretches: stretches.into_iter().map(Some).collect(), index };
    let mut edges = Vec::new();
    for number in 0..loose.stretches.len() {
        let Some(mut edge) = loose.stretches[number].take() else { continue };
        for _each_end in 0..2 {
            while let Some(far) = loose.take_next(&edge) {
                edge.line.push(far);
            }
            edge.line.reverse();
        }
        edges.push(edge);
    }
    edges.retain(|edge| edge.length() > SPECK);
    edges.sort_by(|a, b| b.length().total_cmp(&a.length()));
    edges
}
