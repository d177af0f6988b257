//! The rows of the inspector and of a tool's options. The page draws them, and knows no field of its own.

use super::entities::editable;
use crate::construct::floor::BARE_FLOOR;
use crate::lot::{Control, Declared, Field, Id, Lot, Material, Result, Roof, RoomMark, Settings, Support};
use serde::Serialize;
use tsify::Tsify;

/// The fields that say where an entity is, in the inspector's order.
const PLACE: [&str; 7] = ["at", "from", "to", "yaw", "level", "base", "elevation"];

/// One labelled control.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Row {
    /// Where its value is, such as "overhang.left" or "size.1".
    pub path: String,
    /// What it is called.
    pub label: String,
    /// How it is shown.
    pub control: Control,
    /// What an arrow key changes it by.
    pub step: f64,
    /// The names that it may have.
    pub choices: Vec<String>,
    /// The number to show, where none is stored at its path.
    pub number: Option<f64>,
    /// The name to show, whatever is stored at its path.
    pub choice: Option<&'static str>,
    /// The material to show while none is stored at its path.
    pub material: Option<Material>,
    /// The title of the folded section that it is in, with the rows next to it that have the same.
    pub section: Option<&'static str>,
    /// A check box that it shows under.
    pub switch: Option<Switch>,
}

/// A check box that gives a field a value, or takes it away. Rows next to each other may share one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Switch {
    /// What it is called.
    pub label: &'static str,
    /// Whether the field has a value.
    pub is_on: bool,
    /// The value that turning it on gives.
    pub value: f64,
}

impl From<Field> for Row {
    fn from(field: Field) -> Self {
        Self {
            path: field.name.to_owned(),
            label: field.label.to_owned(),
            control: field.control,
            step: field.step,
            choices: field.choices.iter().map(|&choice| choice.to_owned()).collect(),
            number: None,
            choice: None,
            material: None,
            section: None,
            switch: None,
        }
    }
}

impl Row {
    /// A row for each field that has a control.
    pub fn of_fields(fields: &[Field]) -> Vec<Self> {
        fields.iter().filter(|field| field.control != Control::None).map(|&field| field.into()).collect()
    }

    /// For a field of what a tool makes.
    pub fn of_spec(field: Field) -> Self {
        Self::from(field).within("spec")
    }

    /// For a part of a field, such as one side of an overhang.
    pub fn of_part(field: Field, key: impl std::fmt::Display, label: impl Into<String>) -> Self {
        Self { path: format!("{}.{key}", field.name), label: label.into(), ..field.into() }
    }

    /// The paint of one mesh group.
    pub fn of_group(group: &str, label: String, otherwise: Material) -> Self {
        Self { material: Some(otherwise), ..Self::of_part(Roof::PAINT.material(), group, label) }
    }

    /// The same for a field of an object that is at this path.
    pub fn within(self, outer: &str) -> Self {
        Self { path: format!("{outer}.{}", self.path), ..self }
    }

    /// The same in a folded section.
    pub fn in_section(self, title: &'static str) -> Self {
        Self { section: Some(title), ..self }
    }

    /// The same under a check box.
    pub fn switched(self, label: &'static str, is_on: bool, value: f64) -> Self {
        Self { switch: Some(Switch { label, is_on, value }), ..self }
    }

    /// The same showing a number that is not stored.
    pub fn showing(self, number: impl Into<f64>) -> Self {
        Self { number: Some(number.into()), ..self }
    }
}

/// What the inspector shows of one entity.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Inspection {
    /// What it is like.
    pub rows: Vec<Row>,
    /// Where it is.
    pub place: Vec<Row>,
}

/// The inspector's rows for an entity, of which this mesh group was clicked.
pub fn inspect(lot: &Lot, id: Id, group: Option<&str>) -> Result<Inspection> {
    let entity = lot.entity(id)?;
    let declared = Row::of_fields(entity.entity_type().fields());
    let place_order = |row: &Row| PLACE.iter().position(|name| *name == row.path);
    let (mut place, own): (Vec<Row>, Vec<Row>) = declared.into_iter().partition(|row| place_order(row).is_some());
    place.sort_by_key(place_order);
    // What is attached stores no point, but is moved by one.
    if entity.entity_type().support() != Support::Storey {
        place.push(Roof::AT.into());
    }
    Ok(Inspection { rows: editable(entity).rows(own, lot, group), place })
}

/// The rows that several entities all have, with the same meaning and the same choices.
pub fn shared_rows(lot: &Lot, ids: &[Id]) -> Result<Vec<Row>> {
    /// These mean something else for each, or are not stored under their own names.
    const OWN: [&str; 6] = ["length", "radius", "storeys", "bulge", "edges.pitch", "direction"];
    let Some((&first, others)) = ids.split_first() else { return Ok(Vec::new()) };
    let mut rows = inspect(lot, first, None)?.rows;
    rows.retain(|row| !OWN.contains(&row.path.as_str()) && row.switch.is_none() && row.choice.is_none());
    for &id in others {
        let theirs = inspect(lot, id, None)?.rows;
        let is_like = |row: &Row, other: &Row| {
            (&row.path, row.control, &row.choices) == (&other.path, other.control, &other.choices)
        };
        rows.retain(|row| theirs.iter().any(|other| is_like(row, other)));
        if rows.is_empty() {
            break;
        }
    }
    Ok(rows)
}

/// The rows of the lot's settings.
pub fn settings_rows() -> Vec<Row> {
    Row::of_fields(Settings::FIELDS)
}

/// The rows of a room.
pub fn room_rows() -> Vec<Row> {
    vec![
        Row { material: Some(BARE_FLOOR), ..RoomMark::FLOOR.into() },
        RoomMark::ELEVATION.into(),
        RoomMark::OPEN_BELOW.into(),
        RoomMark::OPEN_AIR.into(),
    ]
}

/// The rows of a selected house.
pub fn house_rows() -> Vec<Row> {
    vec![Roof::BASE.label("Floor height").into()]
}

/// The rows of a deck.
pub fn deck_rows() -> Vec<Row> {
    vec![Roof::MATERIAL.into(), Roof::BASE.label("Floor height").into()]
}
