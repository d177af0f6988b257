//! Applies strokes, undo and redo in order, holding them back while the ground under a step is still loading.

use super::history::{Direction, SharedStep};
use super::{Brush, Document, Event};
use crate::lot::{
    CHUNK, Chunk, ChunkAt, Code, Declared, Error, GROUND_HEIGHTS, MAX_HEIGHT, Milli, Patchable, Point, Result,
};
use serde::Deserialize;
use std::collections::{BTreeMap, VecDeque};
use tsify::Tsify;

/// Limits on what waits for ground. Each is reported once per stroke, as an "error" event.
#[derive(Clone, Copy, Debug, Deserialize, Tsify, Declared, Patchable)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct QueueLimits {
    /// With this many steps waiting, further ones are not taken.
    #[field(number, range = [1.0, 1e6], default = 2000_u32)]
    pub max_steps: u32,
    /// When the oldest step has waited this many seconds, the stroke is given up.
    #[field(number, range = [0.0, 1e6], default = 10.0)]
    pub timeout: f64,
    /// The most that one tick takes from the queue.
    #[field(number, range = [1.0, 1e6], default = 64_u32)]
    pub per_tick: u32,
}

impl Default for QueueLimits {
    fn default() -> Self {
        Self::usual()
    }
}

pub(super) enum Task {
    Begin(Brush, Point, SharedStep),
    Step(Point, Milli),
    End,
    Cancel,
    Travel(SharedStep, Direction),
}

/// A stroke that is being applied.
struct Chisel {
    brush: Brush,
    start: Point,
    /// Read from the ground before the first step.
    target: Option<f64>,
    step: SharedStep,
}

#[derive(Default)]
pub(super) struct Sculpting {
    chisels: BTreeMap<u32, Chisel>,
    /// Set while heights come from a source.
    limits: Option<QueueLimits>,
    /// Each task with its participant and the time at which it came.
    queue: VecDeque<(u32, Task, f64)>,
    clock: f64,
    /// The participants whose latest stroke has been told that the queue is full.
    told: Vec<u32>,
}

impl Document {
    /// From now on the stored heights are offsets from heights that [`Self::supply_ground`] brings.
    pub fn set_ground_source(&mut self, limits: Option<QueueLimits>) -> Result<()> {
        if let Some(limits) = limits {
            limits.check_ranges()?;
        }
        self.sculpting.limits = limits;
        self.draft.construction.get_mut().drop_source();
        self.announce_ground();
        Ok(())
    }

    /// The chunks that the source has yet to supply, row by row. Empty without a source.
    pub fn missing_ground(&self) -> Vec<ChunkAt> {
        let [columns, rows] = [self.settings().width, self.settings().depth].map(|tiles| tiles as i32 / CHUNK);
        let construction = self.construction.borrow();
        let all = (0..=rows).flat_map(|row| (0..=columns).map(move |column| [column, row]));
        all.filter(|&at| self.sculpting.limits.is_some() && !construction.has_source(at)).collect()
    }

    /// Takes a chunk's heights in metres, row by row.
    pub fn supply_ground(&mut self, at: ChunkAt, heights: &[f64]) -> Result<()> {
        if heights.len() != (CHUNK * CHUNK) as usize
            || heights.iter().any(|height| !(GROUND_HEIGHTS[0]..=GROUND_HEIGHTS[1]).contains(height))
        {
            return Err(Error::invalid("heights", "a chunk has 1,024 heights, each within 2,000 m of zero"));
        }
        let heights = heights.iter().map(|&height| Milli::new(height).0.clamp(-MAX_HEIGHT, MAX_HEIGHT)).collect();
        self.draft.construction.get_mut().supply(Chunk { at, heights });
        self.announce_ground();
        Ok(())
    }

    fn announce_ground(&mut self) {
        self.revision += 1;
        self.events.push(Event::Change(crate::lot::Change { other: vec!["ground"], ..Default::default() }));
    }

    /// How many tasks are waiting for ground.
    pub fn waiting(&self) -> usize {
        self.sculpting.queue.len()
    }

    /// Applies a task now, or queues it behind those that wait.
    pub(super) fn take_turn(&mut self, participant: u32, task: Task) -> Result<()> {
        if matches!(task, Task::Begin(..)) {
            self.sculpting.told.retain(|&other| other != participant);
        }
        if self.sculpting.queue.is_empty() && self.is_ready(participant, &task) {
            return self.carry_out(participant, task, false);
        }
        let Sculpting { queue, limits, told, clock, .. } = &mut self.sculpting;
        let is_step = |task: &Task| matches!(task, Task::Step(..));
        if !is_step(&task)
            || queue.iter().filter(|waiting| is_step(&waiting.1)).count()
                < limits.unwrap_or_default().max_steps as usize
        {
            queue.push_back((participant, task, *clock));
        } else if !told.contains(&participant) {
            told.push(participant);
            self.events.push(Event::Error(
                Error::new(Code::Limit, "too many steps are waiting for the ground, so no more are taken")
                    .at("maxSteps"),
            ));
        }
        Ok(())
    }

    fn is_ready(&self, participant: u32, task: &Task) -> bool {
        let (Task::Step(at, _), Some(chisel), Some(_)) =
            (task, self.sculpting.chisels.get(&participant), self.sculpting.limits)
        else {
            return true;
        };
        let needed: Vec<ChunkAt> = chisel.brush.chunks(at.get(), self).collect();
        needed.into_iter().all(|chunk| self.construction.borrow().has_source(chunk))
    }

    fn carry_out(&mut self, participant: u32, task: Task, has_waited: bool) -> Result<()> {
        match task {
            Task::Travel(step, direction) => return self.replay(participant, &step, direction, has_waited),
            Task::End => self.close_stroke(participant),
            Task::Cancel => {
                let Some(Chisel { step, .. }) = self.sculpting.chisels.remove(&participant) else { return Ok(()) };
                self.histories.entry(participant).or_default().forget(&step);
                return self.replay(participant, &step, Direction::Undo, has_waited);
            }
            Task::Begin(brush, start, step) => {
                self.close_stroke(participant);
                self.sculpting
                    .chisels
                    .insert(participant, Chisel { target: brush.target.map(Milli::get), brush, start, step });
            }
            Task::Step(at, angle) => {
                let Some(chisel) = self.sculpting.chisels.get_mut(&participant) else { return Ok(()) };
                let target = *chisel.target.get_or_insert_with(|| self.draft.terrain().height(chisel.start.get()));
                chisel.brush.step(&mut self.draft, at.get(), angle.get(), target);
                let step = chisel.step.clone();
                step.borrow_mut().absorb(&self.publish());
            }
        }
        Ok(())
    }

    fn close_stroke(&mut self, participant: u32) {
        if let Some(chisel) =
            self.sculpting.chisels.remove(&participant).filter(|chisel| chisel.step.borrow().is_empty())
        {
            self.histories.entry(participant).or_default().forget(&chisel.step);
        }
    }

    /// Takes the next task off the queue. A step whose ground is missing is left out.
    fn take_next(&mut self) {
        if let Some((participant, task, _)) =
            self.sculpting.queue.pop_front().filter(|(participant, task, _)| self.is_ready(*participant, task))
            && let Err(error) = self.carry_out(participant, task, true)
        {
            self.events.push(Event::Error(error));
        }
    }

    pub(super) fn drain(&mut self, seconds: f64) {
        let limits = self.sculpting.limits.unwrap_or_default();
        self.sculpting.clock += seconds;
        for _ in 0..limits.per_tick {
            let Some(&(participant, ref task, since)) = self.sculpting.queue.front() else { return };
            if self.is_ready(participant, task) {
                self.take_next();
            } else if self.sculpting.clock - since >= limits.timeout {
                self.give_up(participant);
            } else {
                return;
            }
        }
    }

    /// Drops the waiting steps of the stroke at the head of the queue, and closes it.
    fn give_up(&mut self, participant: u32) {
        let mut is_later_stroke = false;
        self.sculpting.queue.retain(|(whose, task, _)| {
            is_later_stroke |= *whose == participant && matches!(task, Task::Begin(..));
            is_later_stroke || *whose != participant || !matches!(task, Task::Step(..))
        });
        self.close_stroke(participant);
        if participant == 0 && !is_later_stroke {
            self.stroke = None;
        }
        self.events.push(Event::Error(
            Error::new(Code::Limit, "the ground did not arrive in time, so the stroke was closed").at("timeout"),
        ));
    }

    /// Before the lot goes: applies what can be applied.
    pub fn flush(&mut self) {
        let mut is_whole = true;
        while let Some((participant, task, _)) = self.sculpting.queue.front() {
            is_whole &= self.is_ready(*participant, task);
            self.take_next();
        }
        if !is_whole {
            self.events
                .push(Event::Error(Error::new(Code::Limit, "steps that were still waiting for ground were given up")));
        }
    }
}
