//! What the editor asks of every type of entity.

use super::handles::Handle;
use super::panel::Row;
use super::proposal::Line;
use super::tools::Tool;
use crate::commands::Draft;
use crate::lot::{Id, Lot};

/// How an entity is made and changed by hand.
pub trait Editable {
    /// The tools that make it, in the tool bar's order. Each needs an icon in `www/ui/icons.ts`.
    fn tools(lot: &Lot) -> Vec<Tool>
    where
        Self: Sized;

    /// The lines that show where it stands, while it is selected or being placed.
    fn outline(&self, id: Id, draft: &Draft) -> Vec<Line>;

    /// Its drag handles, while it is selected alone and the view is on `level`.
    fn handles(&self, id: Id, draft: &Draft, level: u8) -> Vec<Handle>;

    /// The inspector's rows. `declared` has one for each field with a control, but for those that say where it is,
    /// and `group` is the mesh group that was clicked.
    fn rows(&self, declared: Vec<Row>, _lot: &Lot, _group: Option<&str>) -> Vec<Row> {
        declared
    }
}
