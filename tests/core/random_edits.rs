//! Every command, with random arguments that a lot often takes and sometimes refuses.

use crate::plot::{DOT, Plot, Value, json, rect, with};
use crate::strategies::{KINDS, point, roof, room, round_room, square_room};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::strategy::Union;
use ridgepole::lot::{Id, file};

/// A command's name and arguments. Where those name an entity, they hold a [`some`] in place of its id.
pub type Edit = (&'static str, Value);

/// One of the lot's entities of these types, or of any type if none is named.
fn some(types: &'static [&'static str]) -> impl Strategy<Value = Value> + Clone {
    (0..40).prop_map(move |index| json!({ "among": types, "index": index }))
}

/// One of the lot's groups.
fn group() -> impl Strategy<Value = Value> {
    some(&["group"])
}

fn material() -> impl Strategy<Value = &'static str> {
    select(&["brick", "tile #102030"][..])
}

fn shift() -> impl Strategy<Value = [i32; 2]> {
    [-2..3, -2..3]
}

/// A corner of the house that [`Plot::with_house`] starts with.
fn corner() -> impl Strategy<Value = [i32; 2]> {
    select(&[[10, 10], [18, 10], [18, 16], [10, 16]][..])
}

fn call<S: Strategy + 'static>(
    name: &'static str,
    inputs: S,
    arguments: impl Fn(S::Value) -> Value + 'static,
) -> BoxedStrategy<Edit> {
    inputs.prop_map(move |inputs| (name, arguments(inputs))).boxed()
}

fn add<S: Strategy + 'static>(
    entity_type: &'static str,
    inputs: S,
    fields: fn(S::Value) -> Value,
) -> BoxedStrategy<Edit> {
    call("add", inputs, move |inputs| json!({ "type": entity_type, "fields": fields(inputs) }))
}

fn additions() -> Vec<BoxedStrategy<Edit>> {
    vec![
        add("roof", roof(), |fields| fields),
        add("auto-roof", point(), |at| json!({ "level": 2, "over": { "buildingAt": at } })),
        add("wall", (point(), point()), |(from, to)| json!({ "level": 1, "from": from, "to": to })),
        add("wall", point(), |from| json!({ "kind": "fence", "level": 1, "from": from, "to": [31, 3] })),
        add("opening", 11..18, |x| json!({ "kind": "window", "level": 1, "at": [x, 10] })),
        add("dormer", point(), |at| json!({ "at": at })),
        add("dormer", [11..18, 12..15], |at| json!({ "at": at })),
        add("skylight", point(), |at| json!({ "at": at })),
        add("chimney", point(), |at| json!({ "at": at })),
        add(
            "stairs",
            (point(), select(&["l", "spiral"][..])),
            |(at, kind)| json!({ "level": 1, "at": at, "kind": kind }),
        ),
        add("column", point(), |at| json!({ "level": 1, "at": at })),
        add("shape", point(), |at| json!({ "level": 1, "at": at, "kind": "arch" })),
        add(
            "poly-shape",
            point(),
            |[x, z]| json!({ "level": 1, "height": 1, "outline": rect([x, z], [x + 2, z + 1]) }),
        ),
        add("building", (point(), building_looks()), |([x, z], look)| {
            with(json!({ "storeys": [{ "rings": [rect([x, z], [x + 3, z + 3])] }] }), look)
        }),
        call("addRoom", square_room(), |fields| fields),
        call("addRoundRoom", round_room(), |fields| fields),
        call("addPorch", (corner(), point()), |(from, to)| json!({ "level": 1, "from": from, "to": to })),
        add(
            "bay",
            (12..17, select(&["canted", "round"][..])),
            |(x, kind)| json!({ "kind": kind, "level": 1, "at": [x, 10] }),
        ),
        add("opening", point(), |at| json!({ "kind": "door", "design": "gate", "level": 1, "at": at })),
        call(
            "drawWall",
            (point(), 1..6),
            |([x, z], length)| json!({ "level": 1, "from": [x, z], "to": [x, z + length] }),
        ),
        call("duplicate", (some(&[]), shift()), |(id, by)| json!({ "ids": [id], "by": by })),
        call("copyStorey", 1..3, |level| json!({ "level": level })),
        call("makeEditable", some(&["building"]), |id| json!({ "id": id })),
        add("marker", point(), |at| json!({ "level": 1, "at": at, "yaw": 30 })),
        add("section-line", point(), |at| json!({ "at": at, "yaw": 90 })),
        add("solar-array", point(), |at| json!({ "at": at })),
        call("removePanel", (some(&["solar-array"]), 0..4), |(id, index)| json!({ "id": id, "index": index })),
        call("setEstimate", 0..30, |price| json!({ "waste": 0.15, "prices": { "roofing:shingle": price } })),
        add("tracing", point(), |at| json!({ "at": at, "image": DOT })),
        add(
            "floor-opening",
            (11..16, 1..3),
            |(x, level)| json!({ "level": level, "outline": rect([x, 11], [x + 2, 13]) }),
        ),
    ]
}

fn reuses() -> Vec<BoxedStrategy<Edit>> {
    let house = Plot::with_house();
    let clip = house.copy(&house.0.house_at([12.0, 12.0].into()));
    let flags = (any::<bool>(), any::<bool>());
    vec![
        call(
            "paste",
            (shift(), select(&[0, 90][..])),
            move |([x, z], degrees)| json!({ "text": clip, "by": [x + 10, z + 9], "degrees": degrees }),
        ),
        call(
            "mirror",
            (some(&[]), corner(), any::<bool>()),
            |(id, [x, z], together)| json!({ "ids": [id], "from": [x, z], "to": [x, z + 1], "together": together }),
        ),
        call(
            "repeat",
            (some(&[]), shift(), any::<bool>()),
            |(id, by, linked)| json!({ "ids": [id], "count": 2, "by": by, "linked": linked }),
        ),
        call("group", some(&[]), |id| json!({ "ids": [id] })),
        call(
            "setGroup",
            (group(), flags),
            |(id, (hidden, locked))| json!({ "id": id, "fields": { "hidden": hidden, "locked": locked, "name": "Porch" } }),
        ),
        call("ungroup", group(), |id| json!({ "id": id })),
        call("setWallLength", (some(&["wall"]), 3..11), |(id, length)| json!({ "id": id, "length": length })),
        call("moveRoom", shift(), |by| json!({ "level": 1, "at": [12, 12], "by": by })),
        call(
            "setRoom",
            (point(), 1..3, -2..3, any::<bool>()),
            |(at, level, steps, open)| json!({ "level": level, "at": at, "elevation": f64::from(steps) * 0.3, "openBelow": open }),
        ),
        call("configure", 5..8, |halves| json!({ "storeyHeights": { "1": f64::from(halves) / 2.0 }, "north": 30 })),
    ]
}

fn furnishings() -> Vec<BoxedStrategy<Edit>> {
    let kind = select(&["counter", "side-table", "wall-clock", "ceiling-lamp", "tulips", "crate"][..]);
    let line = || (point(), point()).prop_map(|(from, to)| json!([from, [14, 20], to]));
    let patch = || point().prop_map(|[x, z]| rect([x, z], [x + 3, z + 2]));
    vec![
        add("object", (kind, point()), |(kind, at)| json!({ "kind": kind, "level": 1, "at": at })),
        add("path", line(), |points| json!({ "points": points })),
        add("hedge", line(), |points| json!({ "points": points, "height": 0.3, "width": 0.2 })),
        add("ground-paint", line(), |points| json!({ "points": points, "cover": "sand" })),
        add("flower-bed", patch(), |outline| json!({ "outline": outline, "plants": ["hosta"] })),
        add("pool", patch(), |outline| json!({ "outline": outline })),
        add("pond", point(), |at| json!({ "at": at })),
        add("ivy", 11..18, |x| json!({ "dabs": [{ "at": [x, 9.9], "height": 1 }] })),
        call("digPond", patch(), |outline| json!({ "outline": outline })),
        call("scatter", point(), |at| json!({ "plants": ["fern"], "points": [at] })),
        call(
            "furnishRoom",
            select(&["bathroom", "kitchen"][..]),
            |kind| json!({ "level": 1, "at": [12, 12], "kind": kind }),
        ),
        call("addObjectKind", 1..3, |side| crate::catalogue::crate_kind(f64::from(side) / 2.0)),
        call("defineObjectKind", 1..4, |side| crate::catalogue::crate_kind(f64::from(side) / 2.0)),
    ]
}

fn changes() -> Vec<BoxedStrategy<Edit>> {
    let adjustment = prop_oneof![
        (some(&["roof"]), 1..9).prop_map(|(id, width)| (id, json!({ "width": width }))),
        (some(&["roof"]), 1..9).prop_map(|(id, depth)| (id, json!({ "depth": depth }))),
        some(&["roof"]).prop_map(|id| (id, json!("turnRidge"))),
        (some(&["roof", "auto-roof"]), material()).prop_map(|(id, material)| (id, json!({ "wallMaterial": material }))),
        (some(&["auto-roof"]), 0..4).prop_map(|(id, index)| (id, json!({ "edge": { "index": index, "gable": true } }))),
        some(&["wall"]).prop_map(|id| (id, json!({ "corners": "quoins" }))),
        (some(&["wall"]), 1..4).prop_map(|(id, radius)| (id, json!({ "radius": radius }))),
        some(&["wall"]).prop_map(|id| (id, json!({ "ornament": { "cornice": true, "timbering": "braced" } }))),
        (some(&["building"]), 1..4).prop_map(|(id, count)| (id, json!({ "storeys": count }))),
    ];
    vec![
        call(
            "update",
            (some(&["roof"]), select(&KINDS[..]), 0..6),
            |(id, kind, left)| json!({ "id": id, "fields": { "kind": kind, "left": left } }),
        ),
        call("update", (some(&["wall"]), -2..3), |(id, bulge)| json!({ "id": id, "fields": { "bulge": bulge } })),
        call("adjust", adjustment, |(id, adjustment)| json!({ "id": id, "adjustment": adjustment })),
        call(
            "resizeRoof",
            (some(&["roof"]), 1..5, 20..60),
            |(id, back, pitch)| json!({ "id": id, "fields": { "back": back, "pitch": pitch } }),
        ),
        call("moveRoof", (some(&["roof"]), point()), |(id, at)| json!({ "id": id, "at": at })),
        call("rotateRoof", some(&["roof"]), |id| json!({ "id": id, "degrees": 90 })),
        call("deleteRoof", some(&["roof", "auto-roof"]), |id| json!({ "id": id })),
        call("move", (some(&[]), shift()), |(id, by)| json!({ "ids": [id], "by": by })),
        call("rotate", some(&[]), |id| json!({ "ids": [id], "degrees": 45 })),
        call("move", (some(&["wall"]), shift()), |(id, by)| json!({ "ids": [id], "by": by, "together": true })),
        call("raise", some(&[]), |id| json!({ "ids": [id], "by": 0.4 })),
        call("moveDeck", shift(), |by| json!({ "level": 1, "at": [12.5, 17.5], "by": by })),
        call("remove", some(&[]), |id| json!({ "ids": [id] })),
        call("moveWall", (some(&["wall"]), shift()), |(id, by)| json!({ "id": id, "by": by })),
        call(
            "moveCorner",
            (corner(), shift()),
            |([x, z], by)| json!({ "level": 1, "from": [x, z], "to": [x + by[0], z + by[1]] }),
        ),
        call(
            "eraseWalls",
            (10..18, 1..5),
            |(x, length)| json!({ "level": 1, "from": [x, 16], "to": [x + length, 16] }),
        ),
    ]
}

fn finishes() -> Vec<BoxedStrategy<Edit>> {
    let painting = |(at, material, fill): ([i32; 2], &str, bool)| json!({ "level": 1, "at": at, "material": material, "fill": fill });
    vec![
        call(
            "setRoom",
            (point(), any::<bool>()),
            |(at, open_air)| json!({ "level": 1, "at": at, "name": "Hall", "openAir": open_air }),
        ),
        call("paintWall", (point(), material(), any::<bool>()), painting),
        call("paintFloor", (point(), material(), any::<bool>()), painting),
        call("paint", (some(&[]), material()), |(id, material)| json!({ "id": id, "material": material })),
        call(
            "applyStyle",
            (point(), select(&["cottage", "farmhouse", "victorian", "tudor"][..])),
            |(at, style)| json!({ "at": at, "style": style }),
        ),
    ]
}

fn whole_lot() -> Vec<BoxedStrategy<Edit>> {
    let cottage = json!(Plot::new().0.lot().style("cottage").unwrap().parts);
    vec![
        call(
            "configure",
            (24..40, select(&[2.8, 3.0][..])),
            |(width, height)| json!({ "width": width, "storeyHeight": height }),
        ),
        call(
            "defineRoofKind",
            1..5,
            |tenths| json!({ "name": "lean", "profiles": { "left": [[0, 0], [1, 1]] }, "overhang": f64::from(tenths) / 10.0 }),
        ),
        call(
            "defineMaterial",
            1..4,
            |size| json!({ "name": "own:dot", "family": "wall", "size": [size, 1], "image": DOT }),
        ),
        call("defineStyle", select(&["mine", "yours"][..]), move |name| json!({ "name": name, "parts": cottage })),
        call(
            "setGround",
            -500..500,
            |height| json!({ "chunks": [{ "chunk": [0, 0], "heights": [[0, 400], [height, 624]] }] }),
        ),
        call("replace", room(), |room| json!({ "file": file::save(Plot::with_all(&[], &[room]).0.lot()) })),
    ]
}

/// Any edit. Roofs and rooms come more often, since most of the others work on them.
pub fn edit() -> impl Strategy<Value = Edit> {
    let any = Union::new([additions(), furnishings(), changes(), reuses(), finishes(), whole_lot()].concat());
    prop_oneof![10 => any, 1 => add("roof", roof(), |fields| fields), 1 => call("addRoom", square_room(), |fields| fields)]
}

/// What a count of edits files it under: the type that it adds, or else its name.
pub fn subject((name, arguments): &Edit) -> String {
    arguments["type"].as_str().unwrap_or(name).to_owned()
}

impl Plot {
    /// A room under a gable roof with a deck, and a small building beside it, for edits to work on.
    pub fn with_house() -> Self {
        let mut plot = Self::with_room(1, rect([10, 10], [18, 16]));
        plot.roof("gable", json!({ "at": [14, 13], "left": 4, "right": 4 }));
        plot.add("building", json!({ "storeys": [{ "rings": [rect([2, 2], [5, 5])] }] }));
        plot.deck([11, 16], [15, 19]);
        let post = plot.add("column", json!({ "level": 1, "at": [28, 28] }));
        plot.run("group", json!({ "ids": [post] }));
        plot.add("solar-array", json!({ "at": [12, 13], "width": 1.6, "length": 1.8 }));
        plot
    }

    /// An id that is not in use, if the lot has nothing of the kind.
    fn pick(&self, some: &Value) -> Id {
        let types = some["among"].as_array().unwrap();
        let suited = self
            .0
            .lot()
            .entities()
            .filter(|(_, entity)| types.is_empty() || types.contains(&json!(entity.entity_type())));
        let groups = self.0.groups().into_iter().map(|group| group.id).filter(|_| types.contains(&json!("group")));
        let ids: Vec<Id> = suited.map(|(id, _)| id).chain(groups).collect();
        let index = some["index"].as_u64().unwrap() as usize;
        if ids.is_empty() { 9999 } else { ids[index % ids.len()] }
    }

    pub fn play_all(&mut self, edits: Vec<Edit>) {
        for edit in edits {
            self.play(edit);
        }
    }

    /// Makes an edit, if the lot takes it, and says whether that changed the lot.
    pub fn play(&mut self, (name, mut arguments): Edit) -> bool {
        for path in ["/id", "/ids/0"] {
            if let Some(id) = arguments.pointer_mut(path) {
                *id = json!(self.pick(id));
            }
        }
        let before = self.hash();
        let is_refused = self.attempt(name, arguments).is_err();
        let has_changed = self.hash() != before;
        assert!(!(is_refused && has_changed), "a refused {name} has changed the lot");
        has_changed
    }
}

fn building_looks() -> impl Strategy<Value = Value> {
    select(vec![
        json!({}),
        json!({ "overrides": { "roofShape": "half-hip", "roofDirection": 90 } }),
        json!({ "elevation": 4, "overrides": { "roofShape": "mansard" } }),
        json!({ "open": true, "overrides": { "roofShape": "conical" } }),
    ])
}
