//! An auto roof's gables, pitches and paint stay with their end of the wing, and a slope's paint with its side.

use super::roofs::CarriedRoof;
use super::{Draft, Edit};
use crate::commands::motion::Motion;
use crate::construct::roof::{OutlineEdge, RoofBody, Slope};
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{PickByNumber, Region, Ring, Segment, V2};
use crate::lot::{AutoRoof, Entity, GroupPaint, Result, Roof, RoofEdge};

/// The mesh groups that are named after an edge's number.
const EDGE_GROUPS: [(&str, &str); 3] = [("slope-", ""), ("wall-", ""), ("wall-", "-inside")];

/// An auto roof's outline before and after.
pub struct Outlines<'a> {
    /// Moved as the roof has moved.
    pub old: Vec<OutlineEdge>,
    pub new: &'a [OutlineEdge],
    /// What lies within only one of them.
    swept: Region,
}

/// A new edge that carries on an old one.
pub struct EdgeHeir {
    pub index: usize,
    /// How much of the old edge it lies in front of.
    length: f64,
}

/// How much of `line` the other lies beside, as distances along it.
fn abreast(line: Segment, other: Segment) -> [f64; 2] {
    [line.along(other.a).max(0.0), line.along(other.b).min(line.length())]
}

fn enclosed(edges: &[OutlineEdge]) -> Region {
    let loops = edges.chunk_by(|edge, next| edge.line.b.distance(next.line.a) < TOUCH);
    Region::filled(&loops.map(|edges| edges.iter().map(|edge| edge.line.a).collect()).collect::<Vec<Ring>>())
}

impl<'a> Outlines<'a> {
    pub fn new(old: &RoofBody, motion: Motion, new: &'a RoofBody) -> Self {
        let old: Vec<OutlineEdge> =
            old.asked.iter().map(|edge| OutlineEdge { line: motion.line(edge.line), ..*edge }).collect();
        let (before, after) = (enclosed(&old), enclosed(&new.asked));
        Self { old, new: &new.asked, swept: Region::union_of(&[before.minus(&after), after.minus(&before)]) }
    }

    /// What is left of an edge, and what it has been pushed out or in to. A small bay in it is no part of it.
    pub fn heirs_of(&self, old: &OutlineEdge) -> Vec<EdgeHeir> {
        let line = old.line;
        let mut staying = Vec::new();
        let mut displaced = Vec::new();
        for (index, edge) in self.new.iter().enumerate() {
            let [from, to] = abreast(line, edge.line);
            if edge.line.direction().dot(line.direction()) < 0.999 || to - from < 5.0 * TOUCH {
                continue;
            }
            let start = line.at((from + to) / 2.0);
            let path = Segment::new(start, edge.line.nearest(start));
            let heir = EdgeHeir { index, length: to - from };
            if path.length() < 5.0 * TOUCH {
                staying.push(heir);
            } else if path.gaps(self.swept.spans(&path), 5.0 * TOUCH).is_empty() {
                displaced.push(heir);
            }
        }
        let displaced_length: f64 = displaced.iter().map(|heir| heir.length).sum();
        if staying.is_empty() || displaced_length > line.length() / 2.0 - TOUCH {
            staying.append(&mut displaced);
        }
        if staying.is_empty() {
            // It has been turned, or moved clear of where it was.
            let same = self.new.iter().position(|edge| edge.face == old.face);
            staying.extend(same.map(|index| EdgeHeir { index, length: 0.0 }));
        }
        staying
    }

    /// For each new edge, the old one that has the greatest part in it.
    fn forebears(&self) -> Vec<Option<usize>> {
        let mut best: Vec<Option<(usize, f64)>> = vec![None; self.new.len()];
        for (old_index, old) in self.old.iter().enumerate() {
            for EdgeHeir { index, length } in self.heirs_of(old) {
                if best[index].is_none_or(|(_, other)| length > other + TOUCH) {
                    best[index] = Some((old_index, length));
                }
            }
        }
        best.into_iter().map(|found| found.map(|(old_index, _)| old_index)).collect()
    }

    fn are_alike(&self) -> bool {
        let is_alike = |(old, new): (&OutlineEdge, &OutlineEdge)| old.face == new.face && old.line == new.line;
        self.old.len() == self.new.len() && self.old.iter().zip(self.new).all(is_alike)
    }
}

/// The edge that a point has been left behind by: the one whose middle it lies most nearly behind or before.
pub fn edge_facing(edges: &[OutlineEdge], point: V2) -> Option<&OutlineEdge> {
    let remoteness = |edge: &OutlineEdge| {
        let sideways = (edge.line.along(point) - edge.line.length() / 2.0).abs();
        let distance = edge.line.distance(point);
        if distance < TOUCH { 0.0 } else { sideways + 0.1 * distance }
    };
    edges.iter().min_by_number(|each| remoteness(each))
}

impl Draft {
    pub(super) fn carry_edges(&mut self, edit: &Edit, carried: &CarriedRoof) -> Result<()> {
        let id = carried.id;
        let changed = match (edit.former(id), self.lot.entity(id)?) {
            (Some(Entity::AutoRoof(was)), Entity::AutoRoof(now)) if !(now.edges.is_empty() && now.paint.is_empty()) => {
                self.with_edges_carried(edit, carried, was, now).map(Entity::AutoRoof)
            }
            (Some(Entity::Roof(was)), Entity::Roof(now)) if was.kind != now.kind && was.paint == now.paint => {
                self.with_slopes_repainted(edit, carried, now).map(Entity::Roof)
            }
            _ => None,
        };
        changed.map_or(Ok(()), |changed| self.edit(id, |entity| *entity = changed))
    }

    fn with_edges_carried(
        &self,
        edit: &Edit,
        carried: &CarriedRoof,
        was: &AutoRoof,
        now: &AutoRoof,
    ) -> Option<AutoRoof> {
        let body = &self.built().bare_roof(carried.id)?;
        let mut roof = now.clone();
        let are_edges_given = carried.motion == Motion::NONE && was.edges != now.edges;
        let Some(old_body) = edit.former_body(carried.id) else {
            // While it was orphaned it had no outline, and only the points themselves say where its edges were.
            for said in roof.edges.iter_mut().filter(|said| !are_edges_given && !said.waiting) {
                said.at = edge_facing(&body.asked, said.at.get()).map_or(said.at, |edge| edge.line.middle().into());
            }
            return Some(roof);
        };
        let outlines = Outlines::new(old_body, carried.motion, body);
        if outlines.are_alike() {
            return None;
        }
        let forebears = outlines.forebears();
        if !are_edges_given {
            roof.edges = carried_settings(was, old_body, carried.motion, &outlines, &forebears);
        }
        if was.paint == now.paint {
            roof.paint = renumbered_paint(&was.paint, &outlines, &forebears);
        }
        Some(roof)
    }

    /// Each kind numbers its slopes in its own way.
    fn with_slopes_repainted(&self, edit: &Edit, carried: &CarriedRoof, now: &Roof) -> Option<Roof> {
        let is_of_slope = |group: &String| group.starts_with("slope-");
        if !now.paint.keys().any(is_of_slope) {
            return None;
        }
        let (old_body, body) = (edit.former_body(carried.id)?, self.built().bare_roof(carried.id)?);
        let mut paint = now.paint.clone();
        paint.retain(|group, _| !is_of_slope(group));
        for slope in &body.slopes {
            let faces_alike = |old: &&Slope| {
                let uphill = carried.motion.line(Segment::new(V2::ZERO, old.under.gradient)).direction();
                uphill.dot(slope.under.gradient.normalize_or_zero()) > 0.9
            };
            let mut coats = old_body.slopes.iter().filter(faces_alike).map(|old| format!("slope-{}", old.face));
            if let Some(&material) = coats.find_map(|group| now.paint.get(&group)) {
                paint.insert(format!("slope-{}", slope.face), material);
            }
        }
        Some(Roof { paint, ..now.clone() })
    }
}

/// What was said about the old edges, said about the new. What no new edge takes over waits for its edge to come back.
fn carried_settings(
    was: &AutoRoof,
    old_body: &RoofBody,
    motion: Motion,
    outlines: &Outlines,
    forebears: &[Option<usize>],
) -> Vec<RoofEdge> {
    let unsaid =
        |edge: &OutlineEdge| RoofEdge { at: edge.line.middle().into(), gable: None, pitch: None, waiting: false };
    let (mut settings, mut waiting): (Vec<RoofEdge>, _) = (outlines.new.iter().map(unsaid).collect(), Vec::new());
    for said in &was.edges {
        let old_index = OutlineEdge::nearest(&old_body.asked, said.at.get()).filter(|_| !said.waiting);
        let point = old_index.map_or(motion.point(said.at.get()), |index| outlines.old[index].line.middle());
        let takes_over = |index: usize| match old_index {
            Some(_) => forebears[index] == old_index,
            None => outlines.new[index].line.distance(point) < 2.0 * TOUCH,
        };
        let heirs: Vec<usize> = (0..settings.len()).filter(|&index| takes_over(index)).collect();
        for &index in &heirs {
            settings[index].gable = said.gable.or(settings[index].gable);
            settings[index].pitch = said.pitch.or(settings[index].pitch);
        }
        // One that has merged with its neighbour where it was has nothing to wait for.
        let is_gone = outlines.new.iter().all(|edge| edge.line.distance(point) > 2.0 * TOUCH);
        if heirs.is_empty() && is_gone {
            waiting.push(RoofEdge { at: point.into(), waiting: true, ..said.clone() });
        }
    }
    settings.retain(|setting| setting.gable.is_some() || setting.pitch.is_some());
    settings.append(&mut waiting);
    settings
}

/// An edge that is new takes any paint that all the old ones had.
fn renumbered_paint(paint: &GroupPaint, outlines: &Outlines, forebears: &[Option<usize>]) -> GroupPaint {
    let mut renumbered = paint.clone();
    let mut coats = Vec::new();
    for (prefix, suffix) in EDGE_GROUPS {
        let group = |edge: &OutlineEdge| format!("{prefix}{}{suffix}", edge.face);
        let old_coats: Vec<_> = outlines.old.iter().map(|edge| paint.get(&group(edge)).copied()).collect();
        renumbered.retain(|name, _| outlines.old.iter().all(|edge| group(edge) != *name));
        let common =
            old_coats.first().copied().flatten().filter(|_| old_coats.windows(2).all(|pair| pair[0] == pair[1]));
        for (edge, forebear) in outlines.new.iter().zip(forebears) {
            let material = forebear.map_or(common, |index| old_coats[index]);
            coats.extend(material.map(|material| (group(edge), material)));
        }
    }
    renumbered.extend(coats);
    renumbered
}
