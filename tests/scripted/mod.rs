//! Edits that lean on trigonometry and rounding. They must give one hash on every platform.

use ridgepole::commands::{Command, Document, Event};
use ridgepole::lot::{Lot, Settings, json};

pub const HASH: &str = "7580252f9c1dae55caa42768011ac5ca";

/// The hash of the lot that made the edits, and of a replica that got its records.
pub fn hashes() -> [String; 2] {
    let [mut authority, mut replica] = [(); 2].map(|()| Document::new(Lot::new(Settings::default())));
    authority.set_recording(true);
    for command in [
        r#"{"addRoom":{"level":1,"outline":[[4,4],[13.3,5.1],[11.7,12.9],[5.2,10]]}}"#,
        r#"{"add":{"type":"auto-roof","fields":{"level":2,"over":{"buildingAt":[8,8]}}}}"#,
        r#"{"add":{"type":"opening","fields":{"kind":"door","level":1,"at":[8,4]}}}"#,
        r#"{"paintFloor":{"level":1,"tiles":[[12,7],[13,7]],"material":"tile"}}"#,
        r#"{"rotate":{"ids":[1,2,3,4,5],"degrees":45}}"#,
    ] {
        let command = Command::read(&json::parse(command).unwrap(), authority.lot()).unwrap();
        authority.apply(command).unwrap();
    }
    let brush = r#"{"operation":"raise","radius":6,"strength":0.37,"mask":"dunes","turn":"random","seed":7}"#;
    let [brush, at] = [brush, "[20.3,19.1]"].map(|text| json::parse(text).unwrap());
    authority.begin_stroke(json::read(&brush).unwrap(), json::read(&at).unwrap()).unwrap();
    authority.tick(0.5).unwrap();
    for event in authority.take_events() {
        if let Event::Record(record) = event {
            replica.apply_record(&record).unwrap();
        }
    }
    [authority, replica].map(|document| document.lot().hash())
}
