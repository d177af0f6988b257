//! The line of the order list that is lit up.

use crate::commands::Document;
use crate::construct::View;
use crate::lot::Id;
use crate::quantities::{Lettering, OrderList, Spot, TakeoffOptions};
use serde::Deserialize;
use tsify::Tsify;

/// A line of the order list.
#[derive(Clone, Debug, PartialEq, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct LineRef {
    /// The line's.
    pub key: String,
    /// Those that the list was made for, if it is of a selection.
    #[serde(default)]
    #[tsify(type = "readonly Id[]", optional)]
    pub ids: Option<Vec<Id>>,
}

/// The order list that was last asked about. The pointer goes from one of its lines to the next.
#[derive(Default)]
pub struct LitLines(Option<(u64, Option<Vec<Id>>, Option<OrderList>)>);

impl LitLines {
    pub fn update(&mut self, document: &Document, wanted: Option<&LineRef>) {
        let Some(LineRef { ids, .. }) = wanted else { return };
        if self.0.as_ref().is_none_or(|(revision, known, _)| (*revision, known) != (document.revision(), ids)) {
            let options = TakeoffOptions { waste: None, ids: ids.clone() };
            // What was selected may have been removed since, and then nothing is lit.
            self.0 =
                Some((document.revision(), ids.clone(), OrderList::of(document, &options, &Lettering::default()).ok()));
        }
    }

    /// What a line has on the levels that show.
    pub fn spots(&self, wanted: Option<&LineRef>, view: View) -> Vec<&Spot> {
        let list = self.0.as_ref().and_then(|(_, _, list)| list.as_ref());
        let line = list.zip(wanted).and_then(|(list, wanted)| list.lines().find(|line| line.key == wanted.key));
        let levels = line.into_iter().flat_map(|line| &line.whereabouts.0);
        levels.filter(|(level, _)| view.all_levels || **level <= view.level).map(|(_, spot)| spot).collect()
    }
}
