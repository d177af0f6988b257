//! A drag stops where a rule's range ends, and goes from step to step. No handle knows of that: the drag is tried out
//! at shares of its length, until the number that it changes is an allowed one.

use crate::commands::{Bounded, Command, Document, Draft, Rounding, Rules};
use crate::lot::{Entity, Given, Lot, Milli, Patch, Roof, RoofPatch};
use std::fmt;
use std::rc::Rc;

/// Half of what a stored number can tell apart.
const CLOSE_ENOUGH: f64 = 0.0005;
const MOST_TRIALS: usize = 30;
/// One drag seldom meets more ranges than this.
const MOST_RANGES: usize = 3;

/// The commands for a share of a drag, without snapping.
#[derive(Clone)]
pub struct Stretch(Rc<CommandsFor>);

type CommandsFor = dyn Fn(&Draft, f64) -> Vec<Command>;

impl fmt::Debug for Stretch {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("stretch")
    }
}

/// A share of the drag, and how far its number is short of the goal there. Past the goal, that is negative.
#[derive(Clone, Copy)]
struct Sample {
    share: f64,
    short: f64,
}

fn bounded(document: &mut Document, rules: &Rules, commands: &[Command]) -> Vec<Bounded> {
    document.try_out(commands, |draft, trial| rules.bounded(&trial.diff, draft.lot()))
}

fn is_astray(number: &Bounded) -> bool {
    !number.range.has(number.after)
}

/// The allowed pitch for a height that a handle gives a roof, where the rules are about its pitch.
pub fn as_pitch(lot: &Lot, rules: &Rules, commands: &[Command], rounding: Rounding) -> Option<Vec<Command>> {
    let (Some(("pitch", range)), [Command::Update { id, fields }]) = (rules.only_ranged_rise(), commands) else {
        return None;
    };
    let (Entity::Roof(roof), Patch::Roof(given)) = (lot.entity(*id).ok()?, &fields.fields) else { return None };
    let raised = Roof { height: Some(given.height??), pitch: None, ..roof.clone() };
    let [before, wanted] = [roof, &raised].map(|roof| roof.height_and_pitch(lot).map(|rise| rise.pitch.get()));
    let pitch = Milli::new(range.allowed(before.ok()?, wanted.ok()?, rounding));
    let pitched = RoofPatch { height: None, pitch: Some(Some(pitch)), ..given.clone() };
    Some(vec![Command::Update { id: *id, fields: Given::only(Patch::Roof(pitched)) }])
}

impl Stretch {
    pub fn new(commands: impl Fn(&Draft, f64) -> Vec<Command> + 'static) -> Self {
        Self(Rc::new(commands))
    }

    fn bounded_at(&self, document: &mut Document, rules: &Rules, share: f64) -> Vec<Bounded> {
        let commands = self.0(document, share);
        bounded(document, rules, &commands)
    }

    /// What to do in place of the snapped commands, if a rule has a say in them. Its steps come before the grid.
    pub fn stopped(
        &self,
        document: &mut Document,
        rules: &Rules,
        snapped: &[Command],
        mut rounding: Rounding,
    ) -> Option<Vec<Command>> {
        if let Some(commands) = as_pitch(document.lot(), rules, snapped, rounding) {
            return Some(commands);
        }
        let is_ruled = |number: &Bounded| number.range.step.is_some() || is_astray(number);
        let dragged = self.bounded_at(document, rules, 1.0).into_iter().find(is_ruled);
        let mut number = dragged.or_else(|| bounded(document, rules, snapped).into_iter().find(is_ruled))?;
        let mut share = 1.0;
        for _ in 0..MOST_RANGES {
            let goal = number.range.allowed(number.before, number.after, rounding);
            share = self.share_for(document, rules, &number, goal, share);
            let Some(next) = self.bounded_at(document, rules, share).into_iter().find(is_astray) else { break };
            (number, rounding) = (next, Rounding::Back);
        }
        Some(self.0(document, share))
    }

    /// The share at which a number comes to its goal, or as near as it can.
    fn share_for(&self, document: &mut Document, rules: &Rules, number: &Bounded, goal: f64, first: f64) -> f64 {
        let way = (number.after - number.before).signum();
        let start = Sample { share: 0.0, short: way * (goal - number.before) };
        // It is at its goal, or the drag only takes it further out of its range.
        if start.short < CLOSE_ENOUGH {
            return 0.0;
        }
        let mut short = start;
        let mut past = None;
        let mut share = first;
        for trial in 0..MOST_TRIALS {
            let mut all = self.bounded_at(document, rules, share).into_iter();
            let now = all.find(|other| (other.id, &other.name) == (number.id, &number.name));
            let sample = Sample { share, short: way * (goal - now.map_or(number.before, |now| now.after)) };
            if sample.short.abs() < CLOSE_ENOUGH {
                return share;
            }
            if sample.short > 0.0 {
                short = sample
            } else {
                past = Some(sample)
            }
            share = match past {
                // Halving gets on where the number has come to a stop of its own.
                Some(past) if trial % 2 == 1 => f64::midpoint(short.share, past.share),
                Some(past) => crossing(short, past),
                None if start.short - short.short > CLOSE_ENOUGH => crossing(start, short),
                None => 2.0 * share,
            };
        }
        if past.is_some() { short.share } else { first }
    }
}

/// Where the line through two samples meets the goal.
fn crossing(one: Sample, other: Sample) -> f64 {
    one.share + (other.share - one.share) * one.short / (one.short - other.short)
}
