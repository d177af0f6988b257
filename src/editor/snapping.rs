//! Where a point goes: to a corner, a middle, a face or the line of another wall, and otherwise to the grid.

use super::context::Context;
use super::gesture::Pointer;
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Curve, PickByNumber, Rect, Segment, V2, lift};
use crate::lot::{Id, Point, Storey, Wall};

/// Nothing draws a point from further off than this, in metres, however far away the camera is.
const FURTHEST_PULL: f64 = 0.3;
/// The line of a wall is followed this far past its end.
const LONGEST_GUIDE: f64 = 25.0;

/// Why a point is where it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Corner,
    Middle,
    OnWall,
    Face,
    InLine,
}

impl Reason {
    pub fn words(self) -> &'static str {
        match self {
            Self::Corner => "Corner",
            Self::Middle => "Middle",
            Self::OnWall => "On the wall",
            Self::Face => "Face",
            Self::InLine => "In line",
        }
    }
}

/// A point, and what holds it there.
#[derive(Clone, Debug)]
pub struct Snapped {
    pub point: V2,
    /// None for the grid.
    pub reason: Option<Reason>,
    /// The walls or faces that it is in line with.
    pub lines: Vec<Segment>,
    /// The height of their floor.
    pub floor: f64,
}

impl Snapped {
    /// Whether it can go nowhere else and stay held.
    pub fn is_fixed(&self) -> bool {
        self.reason.is_some() && self.lines.len() != 1
    }

    /// Whether something that is built has decided its x, and its z.
    pub fn holds(&self) -> [bool; 2] {
        let is_across = |axis: usize| self.lines.iter().any(|line| line.normal()[axis].abs() > 0.999);
        [0, 1].map(|axis| self.is_fixed() || is_across(axis))
    }
}

/// One search round a point.
pub struct Search<'a> {
    context: &'a Context<'a>,
    point: V2,
    grid: V2,
    reach: f64,
    /// On a coarse grid a user aims at its corners, so anything else has to be nearer than those.
    is_coarse: bool,
    is_free: bool,
    floor: f64,
    level: u8,
    walls: Vec<Wall>,
}

impl<'a> Search<'a> {
    /// Among the walls of a level and of the one below, but for those that are being moved.
    pub fn new(context: &'a Context<'a>, point: V2, level: u8, pointer: &Pointer, moved: &[Id]) -> Self {
        let area = Rect::square(point, LONGEST_GUIDE);
        let near = [level, level.saturating_sub(1)].into_iter().flat_map(|level| context.draft.walls_near(level, area));
        let is_wanted = |id: &Id| !moved.contains(id) && !context.draft.lot().is_hidden(*id);
        let base = context.built_base(point, level).unwrap_or_default();
        let floor = context.scene.settings.floor(Storey { level, base });
        let seen = pointer.reach() * 0.8 * pointer.optics.metres_per_pixel(lift(point, floor), pointer.size);
        let (step, seen) = (context.step(), seen.min(FURTHEST_PULL));
        let is_coarse = step > 2.0 * seen;
        Self {
            context,
            point,
            grid: context.snapped(point, pointer),
            reach: if is_coarse { seen.max(0.3 * step) } else { seen },
            is_coarse,
            is_free: pointer.modifiers.free,
            floor,
            level,
            walls: near.filter(|(id, _)| is_wanted(id)).map(|(_, wall)| wall).collect(),
        }
    }

    fn at(&self, point: V2, reason: Option<Reason>, lines: Vec<Segment>) -> Snapped {
        Snapped { point: Point::from(point).get(), reason, lines, floor: self.floor }
    }

    /// With snapping off, only a corner that is very near holds, so that walls still meet.
    pub fn best(&self, with_middles: bool) -> Snapped {
        let middle = || self.middle().filter(|_| with_middles);
        let held = self.corner().or_else(|| {
            if self.is_free { None } else { middle().or_else(|| self.on_arc()).or_else(|| self.on_lines()) }
        });
        held.unwrap_or_else(|| self.at(self.grid, None, Vec::new()))
    }

    fn nearest(&self, points: impl Iterator<Item = V2>, reason: Reason) -> Option<Snapped> {
        let limit = match (self.is_free, self.is_coarse) {
            (true, _) => self.reach / 2.0,
            (false, true) => self.reach.min(self.grid.distance(self.point) + TOUCH),
            (false, false) => self.reach,
        };
        let nearest = points.min_by_number(|point| point.distance(self.point))?;
        (nearest.distance(self.point) < limit).then(|| self.at(nearest, Some(reason), Vec::new()))
    }

    fn corner(&self) -> Option<Snapped> {
        let mut corners: Vec<V2> = self.walls.iter().flat_map(|wall| [wall.from.get(), wall.to.get()]).collect();
        if self.context.snaps_to_faces {
            let pieces = self.context.scene.walls.near(Rect::square(self.point, self.reach));
            corners.extend(
                pieces
                    .iter()
                    .filter(|piece| piece.storey.level == self.level)
                    .flat_map(|piece| piece.outline.corners()),
            );
        }
        self.nearest(corners.into_iter(), Reason::Corner)
    }

    fn middle(&self) -> Option<Snapped> {
        self.nearest(self.walls.iter().map(|wall| wall.line().middle()), Reason::Middle)
    }

    /// A curve passes through few grid corners, so any point of it will do.
    fn on_arc(&self) -> Option<Snapped> {
        let arcs = self.walls.iter().filter(|wall| wall.level == self.level).map(Wall::line).filter(Curve::is_arc);
        self.nearest(arcs.map(|arc| arc.nearest(self.point)), Reason::OnWall)
    }

    /// The centre lines and perhaps the faces that are near enough, the nearest first.
    fn lines(&self) -> Vec<(Segment, Reason)> {
        let mut lines = Vec::new();
        for (wall, line) in self.walls.iter().filter_map(|wall| Some((wall, wall.line().straight()?))) {
            lines.push((line, Reason::OnWall));
            let faces = [-0.5, 0.5].map(|side| (line.shifted(side * wall.thickness.get()), Reason::Face));
            lines.extend(faces.into_iter().filter(|_| self.context.snaps_to_faces));
        }
        lines.retain(|(line, _)| {
            let gap = line.across(self.point).abs();
            let to_grid = (self.grid - self.point).dot(line.normal()).abs();
            let is_beside = line.distance(self.point) < self.reach;
            let is_along_grid = line.normal().abs().max_element() > 0.999;
            // The line of a slanted wall would cross the whole grid, and catch points that are meant for that.
            gap < self.reach && (!self.is_coarse || (gap < to_grid + TOUCH && (is_beside || is_along_grid)))
        });
        let remoteness = |line: &Segment| ((line.across(self.point).abs() / TOUCH).round(), line.distance(self.point));
        lines.sort_by(|a, b| remoteness(&a.0).partial_cmp(&remoteness(&b.0)).unwrap_or(std::cmp::Ordering::Equal));
        lines
    }

    fn on_lines(&self) -> Option<Snapped> {
        let lines = self.lines();
        let &(first, reason) = lines.first()?;
        let reason_at = |point: V2| Some(if first.distance(point) < 2.0 * TOUCH { reason } else { Reason::InLine });
        for (second, _) in lines.iter().filter(|(other, _)| other.direction().dot(first.normal()).abs() > 0.3) {
            if let Some([share, _]) = first.line_crossing(second) {
                let point = first.a.lerp(first.b, share);
                return Some(self.at(point, reason_at(point), vec![first, *second]));
            }
        }
        let along = if first.normal().abs().max_element() > 0.999 {
            first.along(self.grid)
        } else {
            let step = self.context.step() / first.direction().abs().max_element();
            (first.along(self.point) / step).round() * step
        };
        Some(self.at(first.at(along), reason_at(first.at(along)), vec![first]))
    }
}
