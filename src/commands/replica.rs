//! One authority owns the edits. Replicas send it requests, and get back records of what has changed.

use super::history::Direction;
use super::sculpt::Task;
use super::wire::Envelope;
use super::{Brush, Budget, Command, Document, Draft, Event};
use crate::lot::json::{self, Value};
use crate::lot::{Code, Diff, Entry, Error, Id, Key, MAX_ID, Milli, Point, Result, file, participant_of, phrase};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

const MAX_PARTICIPANT: u32 = participant_of(MAX_ID);

/// Anything that changes a lot. A command is read only when its turn comes, since it may update what the last made.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(super) enum Request {
    Edit { commands: Vec<(Id, Value)>, merge: Option<String> },
    Travel(Direction),
    BeginStroke { brush: Brush, at: Point },
    Step { at: Point, angle: Milli },
    EndStroke,
    CancelStroke,
}

impl Document {
    /// Opens a lot file, or a snapshot, which also says which record comes next.
    pub fn load(bytes: &[u8]) -> Result<Self> {
        let (draft, record_number) = Draft::open(bytes)?;
        let mut document = Self::around(draft);
        document.record_number = record_number.unwrap_or(0).into();
        Ok(document)
    }

    /// The lot file with the number of the latest record, for a new replica to start from.
    pub fn snapshot(&self) -> Result<Vec<u8>> {
        self.check_no_transaction("a snapshot")?;
        Ok(file::snapshot(&self.lot, self.record_number).into_bytes())
    }

    /// With a participant, edits leave as requests and change nothing here.
    pub fn set_route(&mut self, participant: Option<u32>) -> Result<()> {
        self.check_no_transaction("routing")?;
        participant.map_or(Ok(()), check_participant)?;
        self.end_stroke()?;
        self.route = participant;
        Ok(())
    }

    /// Records are encoded only while someone listens.
    pub fn set_recording(&mut self, is_recording: bool) {
        self.is_recording = is_recording;
    }

    /// A number for someone who joins, which no one has had.
    pub fn admit(&mut self) -> u32 {
        let participant =
            self.lot.unused_participant().max(self.histories.keys().next_back().map_or(1, |last| last + 1));
        self.histories.entry(participant).or_default();
        participant
    }

    pub(super) fn send(&mut self, request: Request) {
        self.events.push(Event::Request(Envelope::Request.seal(&json::write(&(self.participant(), request)))));
    }

    /// Performs a request of this lot's own user, here or at the authority.
    pub(super) fn submit(&mut self, request: Request) -> Result<bool> {
        if self.route.is_none() {
            return self.perform(0, request);
        }
        self.send(request);
        Ok(true)
    }

    /// Returns whether there was anything to do.
    fn perform(&mut self, participant: u32, request: Request) -> Result<bool> {
        let task = match request {
            Request::Edit { commands, merge } => return self.perform_edit(participant, commands, merge).map(|()| true),
            Request::Travel(direction) => match self.histories.entry(participant).or_default().take(direction) {
                Some(step) => Task::Travel(step, direction),
                None => return Ok(false),
            },
            Request::BeginStroke { brush, at } => {
                brush.check()?;
                Task::Begin(brush, at, self.histories.entry(participant).or_default().open(None))
            }
            Request::Step { at, angle } => Task::Step(at, angle),
            Request::EndStroke => Task::End,
            Request::CancelStroke => Task::Cancel,
        };
        self.take_turn(participant, task).map(|()| true)
    }

    fn perform_edit(&mut self, participant: u32, commands: Vec<(Id, Value)>, merge: Option<String>) -> Result<()> {
        self.draft.next_id = self.lot.next_id(participant);
        let outcome = commands.into_iter().try_for_each(|(first_id, command)| {
            // What is well formed may still name something that another participant has removed.
            let command = Command::read(&command, &self.lot)
                .map_err(|error| if error.code == Code::NotFound { error } else { error.in_file() })?;
            let is_promised = matches!(command, Command::Add(_));
            if participant_of(first_id) != participant
                || first_id as u32 > u32::MAX - 1_000_000
                || (is_promised && first_id < self.draft.next_id)
            {
                return Err(Error::new(
                    Code::Conflict,
                    "the request uses an id that is taken; it may have been applied already",
                ));
            }
            self.draft.next_id = self.draft.next_id.max(first_id);
            self.draft.run(command).map(drop)
        });
        match outcome {
            Ok(()) => self.draft.lot.use_id(self.draft.next_id - 1),
            Err(_) => self.draft.roll_back(0),
        }
        self.keep_step(participant, merge);
        outcome
    }

    /// Validates and applies a request, and returns its record. With `sender`, it must be that participant's.
    pub fn apply_request(&mut self, bytes: &[u8], sender: Option<u32>) -> Result<Vec<u8>> {
        self.check_no_transaction("applying a request")?;
        let (_, body) = Envelope::Request.open(bytes)?;
        let (participant, request): (u32, Request) = json::read(&body).map_err(Error::in_file)?;
        check_participant(participant)?;
        if self.route.is_some() || sender.is_some_and(|sender| sender != participant) {
            return Err(Error::invalid("request", "only the authority applies requests, each from its own sender"));
        }
        let was_recording = std::mem::replace(&mut self.is_recording, true);
        let first = (self.events.len(), self.record_number);
        let outcome = self.perform(participant, request);
        // A request that changed nothing still has a record, so that there is always one to pass on.
        if outcome.is_ok() && self.record_number == first.1 {
            self.record(&Diff::default());
        }
        self.is_recording = was_recording;
        outcome?;
        Ok(self.events[first.0..]
            .iter()
            .find_map(|event| if let Event::Record(bytes) = event { Some(bytes.clone()) } else { None })
            .unwrap_or_default())
    }

    pub(super) fn record(&mut self, diff: &Diff) {
        self.record_number += 1;
        if self.is_recording {
            let change = |(key, [_, after]): (&Key, &[Option<Rc<Entry>>; 2])| {
                format!("[{},{}]", json::write(key), after.as_ref().map_or("null".into(), |entry| entry.to_json(key)))
            };
            let body =
                format!("[{},[{}]]", self.record_number, diff.0.iter().map(change).collect::<Vec<_>>().join(","));
            self.events.push(Event::Record(Envelope::Record.seal(&body)));
        }
    }

    /// Whether what a record has written stands where a file may have it, and so does what was attached to that.
    fn check_places(&self, attached: &[Id]) -> Result<()> {
        let written = self.draft.journal.iter().map(|(key, _)| key);
        if written.clone().any(|key| *key < Key::Entity(0)) {
            return self.check_all();
        }
        let ids = written.filter_map(Key::id).chain(attached.iter().copied());
        ids.filter_map(|id| self.lot.entity(id).ok()).try_for_each(|entity| entity.check_place(&self.lot))
    }

    /// Applies the authority's next record whole, or not at all. One that is out of order is refused.
    pub fn apply_record(&mut self, bytes: &[u8]) -> Result<()> {
        self.check_no_transaction("applying a record")?;
        let (version, body) = Envelope::Record.open(bytes)?;
        let (number, changes): (u64, Vec<(Key, Value)>) = json::read(&body).map_err(Error::in_file)?;
        if number != self.record_number + 1 {
            return Err(Error::new(
                Code::OutOfOrder,
                phrase!("this is record {number}, and record {next} comes next", number, next = self.record_number + 1),
            )
            .at("record"));
        }
        if let Err(error) = self.take_changes(changes, version) {
            self.draft.roll_back(0);
            return Err(error.in_file());
        }
        let diff = self.publish();
        diff.0.keys().filter_map(Key::used_id).for_each(|id| self.draft.lot.use_id(id));
        self.record_number = number;
        Ok(())
    }

    /// Writes a record's entries and checks them. After an error, the caller rolls back.
    fn take_changes(&mut self, changes: Vec<(Key, Value)>, version: u8) -> Result<()> {
        let before = self.tally();
        let ids = changes.iter().filter_map(|(key, _)| key.id());
        let attached: Vec<Id> = ids.flat_map(|id| self.attachments(id)).collect();
        for (key, value) in changes {
            if value.is_null() && key != Key::Settings {
                self.draft.set(key, None);
            } else {
                let (key, entry) = file::read_entry(key.section(), value, version, &self.lot)?;
                self.draft.write(key, entry);
            }
        }
        // An authority of version 1 has no budget of its own.
        let budget = if version == 1 { Budget::OVERSIZE } else { Budget::of(self.settings()) };
        self.check_budget_since(0, &before, budget)?;
        self.check_places(&attached)
    }
}

fn check_participant(participant: u32) -> Result<()> {
    Error::unless_within("participant", participant.into(), [1.0, MAX_PARTICIPANT.into()])
}
