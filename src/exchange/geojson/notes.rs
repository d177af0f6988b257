//! The lines that say what an import has left out or changed.

use crate::lot::{Filler, Phrase, phrase};
use serde::{Serialize, Serializer};
use tsify::Tsify;

/// In the order in which they came up. They are written in English.
#[derive(Debug, Default)]
pub struct Notes(Vec<Note>);

#[derive(Debug)]
struct Note {
    /// None if it is about the whole file.
    feature: Option<Phrase>,
    reason: Phrase,
    is_left_out: bool,
}

/// Lines that differ only in the feature and the value that they name.
#[derive(Serialize, Tsify)]
pub struct LikeLines {
    /// At least one.
    pub lines: Vec<Phrase>,
}

impl Note {
    fn line(&self) -> Phrase {
        match (self.feature.clone(), self.reason.clone()) {
            (None, reason) => reason,
            (Some(feature), reason) if self.is_left_out => phrase!("{feature} was left out: {reason}", feature, reason),
            (Some(subject), reason) => phrase!("{subject}: {reason}", subject, reason),
        }
    }

    /// Its words, with the tag or the sort of geometry that they are about.
    fn likeness(&self) -> (&str, Option<&Filler>) {
        let topic = self.reason.values.iter().find(|(name, _)| ["key", "kind"].contains(name));
        (&self.reason.text, topic.map(|(_, filler)| filler))
    }
}

impl Notes {
    pub(super) fn left_out(&mut self, feature: &Phrase, reason: Phrase) {
        self.0.push(Note { feature: Some(feature.clone()), reason, is_left_out: true });
    }

    pub(super) fn about(&mut self, feature: &Phrase, reason: Phrase) {
        self.0.push(Note { feature: Some(feature.clone()), reason, is_left_out: false });
    }

    pub(super) fn about_file(&mut self, reason: Phrase) {
        self.0.push(Note { feature: None, reason, is_left_out: false });
    }

    /// Each as a whole sentence.
    pub fn lines(&self) -> impl Iterator<Item = Phrase> + '_ {
        self.0.iter().map(Note::line)
    }

    /// The smallest group comes first, since the large ones are of benches and bus stops.
    pub fn grouped(&self) -> Vec<LikeLines> {
        let mut groups: Vec<(&Note, LikeLines)> = Vec::new();
        for note in &self.0 {
            match groups.iter_mut().find(|(first, _)| first.likeness() == note.likeness()) {
                Some((_, group)) => group.lines.push(note.line()),
                None => groups.push((note, LikeLines { lines: vec![note.line()] })),
            }
        }
        groups.sort_by_key(|(_, group)| group.lines.len());
        groups.into_iter().map(|(_, group)| group).collect()
    }
}

impl Serialize for Notes {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.lines().map(|line| line.to_string()))
    }
}
