//! What the core says, in English and in another language.

use crate::plot::*;
use ridgepole::exchange::csv;
use ridgepole::lot::{Filler, Lexicon, Phrase, json};
use ridgepole::quantities::Lettering;

fn german() -> Lettering {
    let words = json!({ "Level {level}": "Ebene {level}", "area ({unit}2)": "Fläche ({unit}²)", "Gable roof (entity)": "=Satteldach", "N": "<N>" });
    json::read(&json!({ "lexicon": { "words": words, "hasDecimalComma": true } })).unwrap()
}

#[test]
fn a_phrase_is_filled_in_once_and_a_users_text_is_never_looked_up() {
    let phrase = Phrase::from("{name} is {size} {unknown} {").with("name", "{size}").with("size", Filler::Length(2.5));
    assert_eq!(phrase.to_string(), "{size} is 2.5 m {unknown} {");
    let lexicon = Lexicon { words: [("Roof".into(), "Dach".into())].into(), has_decimal_comma: true };
    assert_eq!(lexicon.say(phrase), "{size} is 2,5 m {unknown} {");
    assert_eq!([lexicon.say("Roof"), lexicon.say(Phrase::verbatim("Roof"))], ["Dach", "Roof"]);
}

#[test]
fn a_plan_and_a_report_follow_the_language_and_keep_its_words_as_text() {
    let mut plot = Plot::with_room(1, rect([4, 4], [10, 8]));
    plot.name_room([5, 5], "Flat 1.2");
    plot.roof("gable", json!({ "overhang": 0 }));
    let svg = plot.draughtsman(json!({}), german()).plan(1).unwrap();
    for text in ["<title>Ebene 1</title>", ">24,00 m²<", ">6,20 m<", ">Flat 1.2<", ">&lt;N&gt;<"] {
        assert!(svg.contains(text), "{text}");
    }
    let report = csv::roof_report(plot.0.lot(), &plot.0.roof_report(None).unwrap(), &german()).unwrap();
    let cells: Vec<Vec<&str>> = report.lines().map(|line| line.split(';').collect()).collect();
    assert_eq!((cells[0][4], cells[1][1], cells[1][4]), ("Fläche (m²)", "'=Satteldach", "\"25,456\""));
}
