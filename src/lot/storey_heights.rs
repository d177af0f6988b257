//! The levels that have a height of their own.

use super::{Error, MAX_LEVEL, Milli, Result, Settings, phrase};
use serde::{Deserialize, Serialize, Serializer};
use std::collections::BTreeMap;

/// Floor to floor, by level.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
pub struct StoreyHeights(pub BTreeMap<u8, Milli>);

/// An object's keys are text, in JavaScript as in a file.
impl Serialize for StoreyHeights {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(level, height)| (level.to_string(), height)))
    }
}

impl StoreyHeights {
    pub(super) fn check(&self) -> Result<()> {
        for (level, height) in &self.0 {
            let name = level.to_string();
            if *level > MAX_LEVEL {
                return Err(Error::invalid(
                    &name,
                    phrase!("is not a level: they go from 0 to {most}", most = MAX_LEVEL),
                ));
            }
            Settings::STOREY_HEIGHT.check(height).map_err(|error| error.with_field(Some(&name)))?;
        }
        Ok(())
    }
}
