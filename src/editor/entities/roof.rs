//! A tool for each kind of roof, and its rows. Its handles are in `handles/roof.rs`.

use crate::commands::{Draft, ROOF_DEPTH, ROOF_WIDTH};
use crate::editor::editable::Editable;
use crate::editor::handles::Handle;
use crate::editor::handles::roof::of_roof;
use crate::editor::proposal::Line;
use crate::editor::tools::{Tool, ToolGroup, ToolSettings, roof};
use crate::editor::{Row, outline};
use crate::lot::{
    Control, Declared, Id, Lot, Milli, PARAMETER, Pattern, Roof, RoofKind, RoofOrnament, RoofPatch, Side, titled,
};

impl Editable for Roof {
    fn tools(lot: &Lot) -> Vec<Tool> {
        let tool = |kind: &RoofKind| {
            let material = (kind.name == "flat").then_some(Pattern::MEMBRANE.plain());
            let usual = RoofPatch { kind: Some(kind.name.clone()), material, ..RoofPatch::default() };
            let tool = Tool::new(&kind.name, ToolGroup::Roofs, roof::ROOF).making::<Self>(usual).with_rows(options);
            Tool { family: Some("roof"), ..tool }
        };
        lot.roof_kinds().map(tool).collect()
    }

    fn outline(&self, _id: Id, draft: &Draft) -> Vec<Line> {
        let floor = draft.settings().floor(self.storey()) + self.elevation.get();
        outline::of_rectangle(&outline::at_height(&self.corners(draft.settings()), floor))
    }

    fn handles(&self, id: Id, draft: &Draft, _level: u8) -> Vec<Handle> {
        of_roof(draft, id, self)
    }

    fn rows(&self, declared: Vec<Row>, lot: &Lot, _group: Option<&str>) -> Vec<Row> {
        let (Ok(kind), Ok(rise)) = (lot.roof_kind(&self.kind), self.height_and_pitch(lot)) else { return declared };
        let kinds = lot.roof_kinds().map(|kind| kind.name.clone()).collect();
        let mut rows = vec![
            Row { choices: kinds, ..Self::KIND.control(Control::Choice).into() },
            Row::from(ROOF_WIDTH).showing(self.left + self.right),
            Row::from(ROOF_DEPTH).showing(self.front + self.back),
            Row::from(Self::OVERHANG).showing(self.overhang.widest()),
        ];
        if !kind.profiles.is_empty() {
            rows.extend([Row::from(Self::HEIGHT).showing(rise.height), Row::from(Self::PITCH).showing(rise.pitch)]);
        }
        rows.extend(
            self.parameters.keys().map(|name| Row::of_part(Self::PARAMETERS.like(PARAMETER), name, titled(name))),
        );
        if !kind.has_one_overhang() {
            rows.extend(
                Side::ALL.map(|side| Row::of_part(Self::OVERHANG, side.name(), format!("Overhang {}", side.name()))),
            );
        }
        let worked_out = [Self::HEIGHT.name, Self::PITCH.name, Self::OVERHANG.name];
        rows.extend(declared.into_iter().filter(|row| !worked_out.contains(&row.path.as_str())));
        with_bend_and_ornament(rows, [self.curve, self.flare])
    }
}

/// A roof stores no curve or flare of 0. Its ornament is gathered in a section.
pub(super) fn with_bend_and_ornament(rows: Vec<Row>, [curve, flare]: [Milli; 2]) -> Vec<Row> {
    let shown = rows.into_iter().map(|row| match row.path.as_str() {
        "curve" => row.showing(curve),
        "flare" => row.showing(flare),
        _ => row,
    });
    let is_ornament = |row: &Row| RoofOrnament::FIELDS.iter().any(|field| field.name == row.path);
    let (ornament, mut rows): (Vec<Row>, Vec<Row>) = shown.partition(is_ornament);
    rows.extend(ornament.into_iter().map(|row| row.in_section("Ornament")));
    rows
}

fn options(settings: &ToolSettings) -> Vec<Row> {
    let has_pitch = settings.spec_of::<Roof>().fields.pitch.is_some();
    let rise = if has_pitch { Roof::PITCH } else { Roof::HEIGHT };
    let main = [rise, Roof::KNEE, Roof::OVERHANG, Roof::THICKNESS, Roof::MATERIAL, Roof::WALL_MATERIAL];
    let size = [Roof::FRONT, Roof::BACK, Roof::LEFT, Roof::RIGHT].map(|side| side.step(1.0));
    let size = size
        .into_iter()
        .chain([Roof::WALL_THICKNESS])
        .map(|field| Row::of_spec(field).in_section("Size of a clicked roof"));
    main.into_iter().map(Row::of_spec).chain(size).collect()
}
