//! Brings what an earlier version of the format stored up to today's, one entry and one version at a time.
//!
//! A step works on JSON, so that it stays right when the Rust types change. It passes over what it does not
//! understand, and leaves that for the reader to report.

mod from_version_1;

use super::json::Members;
use super::{Lot, Section};

/// Rewrites one entry for the next version. The lot has the settings and the catalogue that the entry goes with.
type Step = fn(Section, &mut Members, &Lot);

/// The first goes from version 1 to version 2. Adding a step raises the version.
const STEPS: [Step; 1] = [from_version_1::migrate];

/// The version that files and records are written in.
pub const VERSION: u8 = STEPS.len() as u8 + 1;

/// Runs every step from the entry's version on.
pub fn bring_up_to_date(section: Section, entry: &mut Members, version: u8, lot: &Lot) {
    for (from, step) in (1..).zip(STEPS) {
        if from >= version {
            step(section, entry, lot);
        }
    }
}
