//! The tools and handles of whole buildings.

use crate::commands::Adjustment;
use crate::commands::{Command, Draft, STOREY_COUNT};
use crate::construct::View;
use crate::construct::building::{Roofing, roofing, usual_direction};
use crate::editor::Faces;
use crate::editor::dimensions::{self, Dimension};
use crate::editor::editable::Editable;
use crate::editor::handles::{Handle, Motion, rings};
use crate::editor::proposal::Line;
use crate::editor::tools::{Tool, ToolGroup, ToolOptions, building};
use crate::editor::{Row, outline};
use crate::geometry::{Curve, Rect, V3, lift};
use crate::lot::{
    Building, BuildingPatch, Declared, Field, Id, Lot, Overrides, Parts, Patch, Point, RoofOrnament, RoofParts,
    RoofShape, StoreyParts, WallOrnament,
};
use std::rc::Rc;

impl Editable for Building {
    fn tools(_lot: &Lot) -> Vec<Tool> {
        let draw =
            Tool::new("building", ToolGroup::Buildings, building::BUILDING).making::<Self>(BuildingPatch::default());
        let restyle = Tool::new("style", ToolGroup::Buildings, building::STYLE).labelled("Apply style");
        vec![
            draw.with_rows(|_| {
                vec![
                    Row::of_spec(Self::STYLE),
                    ToolOptions::STOREYS.into(),
                    Row::of_spec(Self::SEGMENT),
                    ToolOptions::SMOOTH.into(),
                ]
            }),
            restyle.with_rows(|_| vec![ToolOptions::STYLE.into()]),
        ]
    }

    fn outline(&self, _id: Id, _draft: &Draft) -> Vec<Line> {
        let rings = self.storeys[0].sides(self.segment).into_iter().map(|sides| Curve::corners_round(&sides));
        rings.map(|ring| Line::closed(outline::at_height(&ring, self.floor(0).get()))).collect()
    }

    fn handles(&self, id: Id, draft: &Draft, level: u8) -> Vec<Handle> {
        let (rise, count) = (self.storey_height.get(), self.storeys.len());
        let floor = |index: usize| self.floor(index).get();
        let with_storeys =
            |storeys| Patch::Building(BuildingPatch { storeys: Some(storeys), ..BuildingPatch::default() });

        // The outline is that of the storey on this level. The storeys above that have the same one keep it.
        let index = usize::from(level.saturating_sub(self.first_level(draft.lot()))).min(count - 1);
        let storeys = self.storeys.clone();
        let reshape = move |rings: Vec<Vec<Point>>| {
            let mut changed = storeys.clone();
            for storey in changed[index..].iter_mut().take_while(|storey| storey.rings == storeys[index].rings) {
                storey.rings = rings.clone();
            }
            with_storeys(changed)
        };
        let tile = draft.settings().tile.get();
        let mut handles = rings::of_rings(id, &self.storeys[index].open_rings(), floor(index), tile, Rc::new(reshape));

        let middle = Rect::around(self.storeys[count - 1].rings.iter().flatten().map(|point| point.get())).centre();
        handles.push(Handle {
            name: "storeys".into(),
            at: lift(middle, floor(count) + 1.5),
            motion: Motion::Axis(V3::Y, rise),
            hint: "Drag up or down to add or remove storeys",
            datum: None,
            span: None,
            warning: None,
            edit: Rc::new(move |pull| {
                let adjustment = Adjustment::Storeys((count as f64 + pull.distance / rise).round());
                vec![Command::Adjust { id, adjustment }]
            }),
        });
        handles
    }

    /// The storeys above that have the ground floor's outline keep it.
    fn dimensions(&self, id: Id, _draft: &Draft, view: &View, _faces: Faces) -> Vec<Dimension> {
        let (storeys, ground_floor) = (self.storeys.clone(), &self.storeys[0]);
        let set = move |outline: Vec<Point>| {
            let mut changed = storeys.clone();
            for storey in changed.iter_mut().take_while(|storey| storey.rings[0] == storeys[0].rings[0]) {
                storey.rings[0] = outline.clone();
            }
            Command::update::<Self>(id, BuildingPatch { storeys: Some(changed), ..BuildingPatch::default() })
        };
        let mut sides = dimensions::of_outline(&ground_floor.open_rings()[0], self.floor(0).get(), view.looking, set);
        sides.retain(|_| !ground_floor.smooth);
        sides.iter_mut().for_each(|side| side.measured.faces = Some(Faces::Centre));
        sides
    }

    fn rows(&self, declared: Vec<Row>, lot: &Lot, _group: Option<&str>) -> Vec<Row> {
        let mut rows = declared;
        rows.push(Row::from(STOREY_COUNT).showing(self.storeys.len() as f64));
        rows.extend(roof_rows(self, lot));
        let Some(parts) = &self.parts else { return rows };
        for index in 0..parts.storeys.len() {
            let path = format!("parts.storeys.{index}");
            rows.extend(Row::of_fields(StoreyParts::FIELDS).into_iter().map(|row| row.within(&path)));
            rows.extend(
                Row::of_fields(WallOrnament::FIELDS).into_iter().map(|row| row.within("ornament").within(&path)),
            );
        }
        let is_shown_above = |row: &Row| [RoofParts::SHAPE.name, RoofParts::PITCH.name].contains(&row.path.as_str());
        let others = Row::of_fields(RoofParts::FIELDS).into_iter().filter(|row| !is_shown_above(row));
        rows.extend(others.map(|row| row.within("parts.roof")));
        rows.extend(Row::of_fields(RoofOrnament::FIELDS).into_iter().map(|row| row.within("parts.roof.ornament")));
        rows.extend(Row::of_fields(Parts::FIELDS).into_iter().map(|row| row.within("parts")));
        rows
    }
}

/// The roof as it is built, wherever that comes from. Setting a row changes the building's own parts if it has them.
fn roof_rows(building: &Building, lot: &Lot) -> Vec<Row> {
    let (shape, overrides) = (building.roof_shape(lot), &building.overrides);
    let home = |part: Field, over: Field| match building.parts {
        Some(_) => Row::from(part).within("parts.roof"),
        None => Row::from(over).within("overrides"),
    };
    let mut rows = vec![Row { choice: Some(shape.into()), ..home(RoofParts::SHAPE, Overrides::ROOF_SHAPE) }];
    let Ok(Roofing { roof, .. }) = roofing(building, lot) else { return rows };
    if shape == RoofShape::Flat {
        rows.push(Row::from(Overrides::PARAPET).within("overrides").showing(roof.parapet));
    } else {
        rows.push(home(RoofParts::PITCH, Overrides::ROOF_PITCH).showing(roof.pitch));
    }
    if shape.has_direction() {
        let direction = Row::from(Overrides::ROOF_DIRECTION.step(90.0)).within("overrides");
        rows.push(direction.switched(
            "A direction of my own",
            overrides.roof_direction.is_some(),
            usual_direction(building, shape),
        ));
    }
    rows
}
