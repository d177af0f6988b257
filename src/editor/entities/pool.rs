//! The tool and handles of pools.

use crate::commands::{Command, Draft};
use crate::construct::View;
use crate::editor::Faces;
use crate::editor::Row;
use crate::editor::context::Context;
use crate::editor::dimensions::{self, Dimension};
use crate::editor::editable::Editable;
use crate::editor::handles::Handle;
use crate::editor::handles::garden::{of_outline, rings_on_ground};
use crate::editor::proposal::{Line, Proposal};
use crate::editor::tools::{Action, Tool, ToolGroup, garden};
use crate::lot::{Id, Lot, Patch, Pool, PoolPatch};

impl Editable for Pool {
    fn tools(_lot: &Lot) -> Vec<Tool> {
        let action = Action::new("pool", propose, garden::OUTLINE_HINT);
        let tool = Tool::new("pool", ToolGroup::Garden, action).making::<Self>(PoolPatch::default());
        vec![
            tool.with_rows(|_| {
                [Self::DEPTH, Self::SMOOTH, Self::MATERIAL, Self::COPING_MATERIAL].map(Row::of_spec).into()
            }),
        ]
    }

    fn outline(&self, _id: Id, draft: &Draft) -> Vec<Line> {
        rings_on_ground(draft, &self.region())
    }

    fn dimensions(&self, id: Id, draft: &Draft, view: &View, _faces: Faces) -> Vec<Dimension> {
        let set =
            move |outline| Command::update::<Self>(id, PoolPatch { outline: Some(outline), ..PoolPatch::default() });
        dimensions::of_outline(&self.outline, draft.terrain().height(self.outline[0].get()), view.looking, set)
    }

    fn handles(&self, id: Id, draft: &Draft, _level: u8) -> Vec<Handle> {
        of_outline(id, draft, &self.outline, |outline| {
            Patch::Pool(PoolPatch { outline: Some(outline), ..PoolPatch::default() })
        })
    }
}

fn propose(context: &Context) -> Proposal {
    garden::outline(context, |outline| {
        Command::add::<Pool>(context.spec::<Pool>(PoolPatch { outline: Some(outline), ..PoolPatch::default() }))
    })
}
