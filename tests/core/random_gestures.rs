//! A user who does anything at all, in any order.

use crate::hands::Hands;
use crate::plot::*;
use crate::strategies::config;
use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use ridgepole::editor::tools::Tool;

#[derive(Clone, Debug)]
pub enum Deed {
    Take(Index),
    Drag([[f64; 3]; 2], bool),
    Click([f64; 3]),
    Type([Option<f64>; 2]),
    TypeOver(Index, f64),
    Paste,
    Input(&'static str, Value),
}

pub fn deed() -> impl Strategy<Value = Deed> {
    let place = || (9.0..20.0, select(&[0.0, 0.0, 1.5, 3.0][..]), 9.0..20.0).prop_map(<[f64; 3]>::from);
    let size = || prop_oneof![4 => 0.5..9.0, 1 => select(&[0.0, -3.0, 0.0004, 9999.0][..])];
    let reuses = [json!("selectAll"), json!("cut"), json!({ "mirror": true }), json!("group"), json!("linkedCopy")];
    let mut inputs = Vec::from(reuses.map(|input| ("reuse", input)));
    inputs.extend(["escape", "undo", "release", "selectHouse"].map(|name| (name, Value::Null)));
    inputs.extend([true, false].map(|shows| ("planView", json!(shows))));
    inputs.extend([1, -1].map(|by| ("stepLevel", json!(by))));
    inputs.extend(
        ["outer", "inner"].map(|faces| ("ruler", json!({ "units": "imperial", "step": null, "faces": faces }))),
    );
    prop_oneof![
        2 => any::<Index>().prop_map(Deed::Take),
        3 => ([place(), place()], any::<bool>()).prop_map(|(ends, lets_go)| Deed::Drag(ends, lets_go)),
        3 => place().prop_map(Deed::Click),
        2 => [option::of(size()), option::of(size())].prop_map(Deed::Type),
        2 => (any::<Index>(), size()).prop_map(|(which, length)| Deed::TypeOver(which, length)),
        1 => Just(Deed::Paste),
        6 => select(inputs).prop_map(|(name, argument)| Deed::Input(name, argument)),
    ]
}

impl Hands {
    pub fn do_deed(&mut self, deed: Deed) -> &mut Self {
        match deed {
            Deed::Take(which) => self.tool(&which.get(&Tool::all(self.plot.0.lot())).name),
            Deed::Drag([from, to], true) => self.drag(from, to),
            Deed::Drag([from, to], false) => self.hold(from, to),
            Deed::Click(at) => self.click(at),
            Deed::Type(values) => self.enter(values),
            Deed::TypeOver(which, length) => {
                let names: Vec<String> =
                    self.status().overlay.dimensions.into_iter().filter_map(|shown| shown.name).collect();
                if names.is_empty() { self } else { self.input("setDimension", json!([which.get(&names), length])) }
            }
            Deed::Paste => match self.editor.copy_selection(&self.plot.0).unwrap() {
                Some(text) => self.input("reuse", json!({ "hold": text })),
                None => self,
            },
            Deed::Input(name, argument) => self.input(name, argument),
        }
    }
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn whatever_a_user_does_is_built_as_if_afresh_and_can_be_undone(deeds in vec(deed(), 10..30)) {
        let mut hands = Hands::on(Plot::with_house());
        hands.plot.0.clear_history();
        let before = hands.plot.hash();
        for deed in deeds {
            hands.do_deed(deed).status();
        }
        hands.input("cancel", Value::Null).plot.assert_is_as_fresh();
        while hands.plot.0.undo().unwrap() {}
        prop_assert_eq!(hands.plot.hash(), before);
    }
}
