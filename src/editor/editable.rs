//! What the editor asks of every type of entity.

use super::Faces;
use super::dimensions::Dimension;
use super::handles::{Handle, dimensions_of};
use super::panel::Row;
use super::proposal::Line;
use super::tools::Tool;
use crate::commands::Draft;
use crate::construct::View;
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

    /// The lengths that can be typed over, while it is selected alone. They are those of its handles unless it says.
    fn dimensions(&self, id: Id, draft: &Draft, view: &View, _faces: Faces) -> Vec<Dimension> {
        dimensions_of(self.handles(id, draft, view.level), view)
    }

    /// The inspector's rows. `declared` has one for each field with a control, but for those that say where it is,
    /// and `group` is the mesh group that was clicked.
    fn rows(&self, declared: Vec<Row>, _lot: &Lot, _group: Option<&str>) -> Vec<Row> {
        declared
    }
}
