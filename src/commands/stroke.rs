//! The user's stroke: when its steps are due, and how the mask is turned for each.

use super::brush::{MaskTurn, USUAL_ANGLE_RANGE, USUAL_RATE};
use super::replica::Request;
use super::{Brush, Document};
use crate::geometry::{V2, bearing_of, random};
use crate::lot::{Error, Milli, Point, Result};

/// A longer pause, or a longer jump, takes no more steps than this at once.
const MOST_STEPS_AT_ONCE: u64 = 4096;

pub(super) struct Stroke {
    brush: Brush,
    /// None while the pointer is off the ground.
    at: Option<V2>,
    heading: f64,
    elapsed: f64,
    /// Steps that have come due by the clock, taken or not.
    due: u64,
    taken: u64,
    /// Along the path since the last step.
    travelled: f64,
}

impl Stroke {
    fn step(&mut self, at: V2) -> Request {
        let turn = match self.brush.turn {
            MaskTurn::Fixed => 0.0,
            MaskTurn::Along => self.heading,
            MaskTurn::Random => {
                (random(u64::from(self.brush.seed) << 32 | self.taken) * 2.0 - 1.0)
                    * self.brush.angle_range.map_or(USUAL_ANGLE_RANGE, Milli::get)
            }
        };
        self.taken += 1;
        Request::Step { at: at.into(), angle: self.brush.angle + Milli::new(turn) }
    }
}

impl Document {
    /// Whether this lot's own user has a stroke open.
    pub fn is_stroking(&self) -> bool {
        self.stroke.is_some()
    }

    /// Takes the first step at once.
    pub fn begin_stroke(&mut self, brush: Brush, at: Point) -> Result<()> {
        self.check_no_transaction("a stroke")?;
        brush.check()?;
        self.settings().check_inside("at", [at.get()])?;
        self.end_stroke()?;
        self.submit(Request::BeginStroke { brush: brush.clone(), at })?;
        let stroke = Stroke { brush, at: Some(at.get()), heading: 0.0, elapsed: 0.0, due: 0, taken: 0, travelled: 0.0 };
        let first = self.stroke.insert(stroke).step(at.get());
        self.submit(first).map(drop)
    }

    /// Moves the brush, and takes the steps that come by distance. None, or a point off the lot, lifts it.
    pub fn move_stroke(&mut self, to: Option<Point>) -> Result<()> {
        self.check_no_transaction("a stroke")?;
        let to = to.map(Point::get).filter(|&point| self.settings().bounds().contains(point));
        let Some(stroke) = &mut self.stroke else { return Ok(()) };
        let Some((from, to)) = std::mem::replace(&mut stroke.at, to).zip(to).filter(|(from, to)| from != to) else {
            return Ok(());
        };
        stroke.heading = bearing_of(to - from);
        let Some(stride) = stroke.brush.stride() else { return Ok(()) };
        let (length, behind) = (from.distance(to), stroke.travelled);
        let count = ((behind + length) / stride + 1e-9).floor();
        stroke.travelled = behind + length - count * stride;
        let steps: Vec<Request> = (1..=(count as u64).min(MOST_STEPS_AT_ONCE))
            .map(|i| stroke.step(from.lerp(to, (i as f64 * stride - behind) / length)))
            .collect();
        steps.into_iter().try_for_each(|step| self.submit(step).map(drop))
    }

    /// Lets time pass: takes the stroke's steps that come due, and those that were waiting for ground.
    pub fn tick(&mut self, seconds: f64) -> Result<()> {
        self.check_no_transaction("a stroke")?;
        Error::unless_within("seconds", seconds, [0.0, 1e6])?;
        self.drain(seconds);
        let Some(stroke) = self.stroke.as_mut().filter(|stroke| stroke.brush.stride().is_none()) else { return Ok(()) };
        stroke.elapsed += seconds;
        let due = (stroke.elapsed * stroke.brush.rate.map_or(USUAL_RATE, Milli::get) + 1e-6) as u64;
        let count = (due - std::mem::replace(&mut stroke.due, due)).min(MOST_STEPS_AT_ONCE);
        let steps: Vec<Request> = (0..count).filter_map(|_| stroke.at.map(|at| stroke.step(at))).collect();
        steps.into_iter().try_for_each(|step| self.submit(step).map(drop))
    }

    /// Closes the user's stroke, if there is one. Steps that wait for ground are still taken.
    pub fn end_stroke(&mut self) -> Result<()> {
        self.close_with(Request::EndStroke)
    }

    /// Closes the user's stroke, if there is one, and takes back all that it has done. It leaves no step to redo.
    pub fn cancel_stroke(&mut self) -> Result<()> {
        self.close_with(Request::CancelStroke)
    }

    fn close_with(&mut self, request: Request) -> Result<()> {
        if self.stroke.is_some() {
            self.check_no_transaction("a stroke")?;
            self.stroke = None;
            self.submit(request)?;
        }
        Ok(())
    }
}
