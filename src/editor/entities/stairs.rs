//! The tools of stairs and porches.

use crate::commands::Draft;
use crate::editor::editable::Editable;
use crate::editor::handles::Handle;
use crate::editor::proposal::Line;
use crate::editor::tools::{Action, Tool, ToolGroup, ToolSettings, floor, porch, stairs};
use crate::editor::{Row, outline};
use crate::lot::{Id, Lot, Milli, Pattern, Stairs, StairsKind, StairsPatch};

impl Editable for Stairs {
    fn tools(_lot: &Lot) -> Vec<Tool> {
        let tool = |name: &str, action: Action, usual: StairsPatch| {
            Tool::new(name, ToolGroup::Stairs, action).making::<Self>(usual).with_rows(options)
        };
        let of_kind = |kind: StairsKind| StairsPatch { kind: Some(kind), ..StairsPatch::default() };
        let steps = StairsPatch {
            width: Some(Milli(1400)),
            railing: Some(false),
            material: Some(Pattern::DECKING.plain()),
            ..StairsPatch::default()
        };
        vec![
            tool("stairs", stairs::STAIRS, of_kind(StairsKind::Straight)).labelled("Straight"),
            tool("l-stairs", stairs::STAIRS, of_kind(StairsKind::L)),
            tool("u-stairs", stairs::STAIRS, of_kind(StairsKind::U)),
            tool("spiral-stairs", stairs::STAIRS, of_kind(StairsKind::Spiral)).labelled("Spiral"),
            porch::tool(),
            tool("steps", stairs::STEPS, steps).labelled("Porch steps"),
            floor::tool("deck", ToolGroup::Stairs),
        ]
    }

    fn outline(&self, _id: Id, draft: &Draft) -> Vec<Line> {
        let floor = self.foot(draft.settings());
        self.outlines(draft.settings(), 0.0).iter().map(|ring| Line::closed(outline::at_height(ring, floor))).collect()
    }

    fn handles(&self, _id: Id, _draft: &Draft, _level: u8) -> Vec<Handle> {
        Vec::new()
    }

    fn rows(&self, _declared: Vec<Row>, _lot: &Lot, _group: Option<&str>) -> Vec<Row> {
        let mut fields = vec![Self::KIND];
        if self.kind != StairsKind::Straight {
            fields.push(Self::TURN);
        }
        fields.push(Self::WIDTH);
        if self.height.is_some() {
            fields.push(Self::HEIGHT);
        }
        fields.push(Self::RAILING);
        fields.extend(self.railing.then_some(Self::RAILING_DESIGN));
        fields.push(Self::MATERIAL);
        Row::of_fields(&fields)
    }
}

fn options(settings: &ToolSettings) -> Vec<Row> {
    let mut fields = vec![Stairs::WIDTH.step(0.1)];
    if matches!(settings.spec_of::<Stairs>().fields.kind, Some(StairsKind::L | StairsKind::U | StairsKind::Spiral)) {
        fields.push(Stairs::TURN);
    }
    fields.extend([Stairs::RAILING, Stairs::RAILING_DESIGN, Stairs::MATERIAL]);
    fields.into_iter().map(Row::of_spec).collect()
}
