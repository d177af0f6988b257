//! Stairs can be climbed, or say why not.

use crate::plot::*;

fn problem_of(plot: &mut Plot, at: [f64; 2]) -> String {
    let stairs = plot.add("stairs", json!({ "level": 1, "at": at }));
    plot.get(stairs)["problem"].as_str().unwrap_or("").to_owned()
}

#[test]
fn stairs_open_a_flat_roof_and_a_high_ceiling() {
    let mut flat = Plot::with_room(1, rect([4, 4], [14, 12]));
    flat.add("auto-roof", json!({ "level": 2, "over": { "buildingAt": [5, 5] }, "pitch": 0, "parapet": 1 }));
    let high = Plot::with_all(&[], &[json!({ "level": 1, "height": 4, "outline": rect([4, 4], [14, 12]) })]);
    for mut plot in [flat, high] {
        assert_eq!(problem_of(&mut plot, [8.0, 10.0]), "");
        assert_eq!(plot.rain(8.0, 6.4).group, "treads");
    }
}

#[test]
fn stairs_say_what_is_in_their_way() {
    let house = || Plot::with_room(1, rect([4, 4], [14, 12]));
    assert!(problem_of(&mut house(), [8.0, 6.0]).contains("through a wall"));

    let mut plot = house();
    plot.add("wall", json!({ "level": 2, "from": [4, 8], "to": [14, 8] }));
    assert!(problem_of(&mut plot, [8.0, 10.0]).contains("across the top"));

    let mut plot = house();
    assert_eq!([[8.0, 10.0], [9.0, 10.0]].map(|at| problem_of(&mut plot, at)), ["", ""]);
    assert!(problem_of(&mut plot, [8.5, 11.0]).contains("other stairs"));

    let mut plot = house();
    plot.add("auto-roof", json!({ "level": 2, "over": { "buildingAt": [5, 5] }, "pitch": 30 }));
    assert!(problem_of(&mut plot, [8.0, 8.5]).contains("headroom"));
}
