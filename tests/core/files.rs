use crate::plot::*;
use ridgepole::exchange::obj;
use ridgepole::lot::{Code, Units, file};
use ridgepole::quantities::Lettering;

const FIXTURE: &str = include_str!("../fixtures/version-1.json");

fn fixture() -> Plot {
    Plot(ridgepole::commands::Document::load(FIXTURE.as_bytes()).unwrap())
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let utf16 = |unit: fn(u16) -> [u8; 2], text: &str| text.encode_utf16().flat_map(unit).collect::<Vec<u8>>();
    let (marked, reordered) =
        (format!("\u{feff}{FIXTURE}"), serde_json::from_str::<Value>(FIXTURE).unwrap().to_string());
    let texts = [
        marked.clone(),
        FIXTURE.replace('\n', "\r\n"),
        FIXTURE.replace('\n', "\r"),
        reordered,
        FIXTURE.replace(":1,", ":1.0,").replace(": 1,", ": 1.0,"),
    ];
    for bytes in texts.map(String::into_bytes).into_iter().chain([
        utf16(u16::to_le_bytes, &marked),
        utf16(u16::to_be_bytes, &marked),
        utf16(u16::to_le_bytes, FIXTURE),
    ]) {
        assert_eq!(file::load(&bytes).unwrap().hash(), fixture().hash());
    }
}

#[test]
fn a_bad_file_names_the_cause_and_the_place() {
    let cases = [
        (FIXTURE[..900].to_owned(), Code::BadFile, "cut short"),
        (FIXTURE.replace("\"version\": 1", "\"version\": 99"), Code::NewerVersion, "version 99"),
        (FIXTURE.replacen("\"thickness\":0.2", "\"thickness\":\"x\"", 1), Code::BadFile, "entities[0].thickness"),
        (FIXTURE.replacen("\"id\":2,", "\"id\":1,", 1), Code::BadFile, "twice"),
        ("{\"type\":\"Feature\"}".to_owned(), Code::BadFile, "GeoJSON"),
        ("[".repeat(100_000), Code::BadFile, "cut short"),
        (
            FIXTURE.replacen("0.2", &format!("{}{}", "[".repeat(100_000), "]".repeat(100_000)), 1),
            Code::BadFile,
            "damaged",
        ),
        (" ".repeat(33 << 20), Code::Limit, "32 MB"),
        (String::new(), Code::BadFile, "empty"),
    ];
    for (text, code, words) in cases {
        let error = file::load(text.as_bytes()).unwrap_err();
        assert!(error.code == code && error.to_string().contains(words), "{error}");
    }
}

#[test]
fn a_plan_is_to_scale_and_keeps_text_as_text() {
    let mut plot = Plot::with_room(1, rect([2, 2], [8, 6]));
    plot.add("opening", json!({ "kind": "door", "level": 1, "at": [5, 2] }));
    plot.run("setRoom", json!({ "level": 1, "at": [4, 4], "name": "<script>&\u{0}" }));
    plot.roof("hip", json!({ "at": [5, 4], "front": 2, "back": 2 }));
    let svg = plot.drawn().plan(1).unwrap();
    for expected in [">24.00 m²<", ">6.20 m<", ">&lt;script&gt;&amp;<", "class=\"door\"", "class=\"north\""] {
        assert!(svg.contains(expected), "{expected}");
    }
    assert!(
        plot.draughtsman(json!({}), Lettering { units: Units::Imperial, ..Lettering::default() })
            .roof_plan()
            .contains(">23′ 0″<")
    );
}

#[test]
fn an_obj_keeps_quads_groups_and_names() {
    let mut plot = Plot::new();
    plot.add("shape", json!({ "kind": "box", "level": 1, "at": [5, 5], "name": "crate\nv 9 9 9" }));
    let text = obj::export(&plot.0, &obj::ObjOptions::default()).unwrap();
    let count = |start: &str, words: usize| {
        text.lines().filter(|line| line.starts_with(start) && line.split(' ').count() == words).count()
    };
    assert_eq!([count("v ", 4), count("f ", 5), count("g ", 2), count("o crate_v_9", 2)], [8, 6, 6, 1]);
}
