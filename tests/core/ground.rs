use crate::plot::*;
use crate::strategies::config;
use proptest::prelude::*;
use ridgepole::commands::{Brush, Event, QueueLimits};
use ridgepole::construct::Surface;
use ridgepole::exchange::image;
use ridgepole::geometry::{Ray, V2, V3};
use ridgepole::lot::Point;

pub fn brush(fields: Value) -> Brush {
    serde_json::from_value(with(json!({ "operation": "raise", "radius": 4, "strength": 0.01 }), fields)).unwrap()
}

pub fn at(x: f64, z: f64) -> Point {
    V2::new(x, z).into()
}

impl Plot {
    pub fn hold(&mut self, fields: Value, point: Point, seconds: f64) {
        self.0.begin_stroke(brush(fields), point).unwrap();
        self.0.tick(seconds).unwrap();
        self.0.end_stroke().unwrap();
    }

    pub fn height(&self, x: f64, z: f64) -> f64 {
        self.0.terrain().height(V2::new(x, z))
    }

    fn errors(&mut self) -> Vec<String> {
        self.0
            .take_events()
            .into_iter()
            .filter_map(|event| if let Event::Error(error) = event { error.field.clone() } else { None })
            .collect()
    }

    fn supply(&mut self, chunk: [i32; 2]) {
        self.0
            .supply_ground(chunk, &(0..1024).map(|i| f64::from((i * 7 + chunk[0]) % 13) / 10.0).collect::<Vec<_>>())
            .unwrap();
    }
}

#[test]
fn steps_come_at_a_fixed_rate_whatever_the_frame_rate() {
    let hashes = [30.0, 144.0].map(|rate: f64| {
        let (mut plot, mut left) = (Plot::new(), 2.01_f64);
        plot.0.begin_stroke(brush(json!({})), at(10.0, 10.0)).unwrap();
        while left > 0.0 {
            plot.0.tick(left.min(1.0 / rate)).unwrap();
            left -= 1.0 / rate;
        }
        plot.0.end_stroke().unwrap();
        assert_near(plot.height(10.0, 10.0), 0.61, 1e-9);
        let hash = plot.reloaded().hash();
        assert!(plot.0.undo().unwrap() && plot.hash() == Plot::new().hash());
        hash
    });
    assert_eq!(hashes[0], hashes[1]);
}

#[test]
fn steps_by_distance_ignore_time_and_none_is_taken_off_the_ground() {
    let mut plot = Plot::new();
    plot.0.begin_stroke(brush(json!({ "radius": 0.5, "spacing": 4, "strength": 1 })), at(2.0, 2.0)).unwrap();
    plot.0.tick(5.0).unwrap();
    [Some(at(5.0, 2.0)), Some(at(6.5, 2.0)), None, Some(at(20.0, 2.0))]
        .into_iter()
        .for_each(|to| plot.0.move_stroke(to).unwrap());
    assert_eq!([2.0, 3.0, 4.0, 6.0, 8.0].map(|x| plot.height(x, 2.0)), [1.0, 0.0, 1.0, 1.0, 0.0]);
}

#[test]
fn flatten_and_stamp_move_toward_their_target_by_at_most_the_strength() {
    let mut plot = Plot::new();
    plot.hold(json!({ "operation": "flatten", "target": 1, "strength": 0.3, "falloff": 0 }), at(10.0, 10.0), 0.04);
    assert_near(plot.height(12.0, 10.0), 0.6, 1e-9);
    plot.hold(json!({ "operation": "stamp", "stampHeight": 2, "strength": 1, "mask": { "width": 1, "height": 1, "values": [0.5] } }), at(10.0, 10.0), 1.0);
    assert_near(plot.height(10.0, 10.0), 1.6, 1e-9);
    plot.hold(json!({ "operation": "smooth", "strength": 1, "radius": 9 }), at(10.0, 10.0), 1.0);
    assert!(plot.height(10.0, 10.0) < 1.2 && plot.height(15.0, 10.0) > 0.0);
}

#[test]
fn a_mask_turns_by_its_seed() {
    let [first, again, other] = [1, 1, 2].map(|seed| {
        let mut plot = Plot::new();
        plot.hold(json!({ "mask": "ridge", "turn": "random", "seed": seed, "strength": 1 }), at(10.0, 10.0), 0.1);
        plot.hash()
    });
    assert!(first == again && first != other);
}

#[test]
fn a_floor_cuts_a_hill_and_stands_on_a_foundation_over_a_dip() {
    let mut plot = Plot::with_room(1, rect([6, 6], [20, 12]));
    plot.hold(json!({ "strength": 2 }), at(8.0, 9.0), 0.0);
    plot.hold(json!({ "strength": 2, "operation": "lower" }), at(20.0, 9.0), 0.0);
    assert_eq!((plot.looking([8.0, 2.5, 9.0], V3::NEG_Y), plot.height(8.0, 9.0)), (Some(Surface::Floor), 2.0));
    assert_eq!(plot.hit([21.0, -1.0, 9.0], V3::NEG_X).unwrap().group, "foundation");
    let ray = Ray::new(V3::new(8.0, 50.0, 9.0), V3::NEG_Y).unwrap();
    assert_eq!(
        [100.0, 40.0].map(|reach| plot.0.terrain().raycast(&ray, reach).map(|point| point.y)),
        [Some(2.0), None]
    );
}

#[test]
fn a_sixteen_bit_height_map_keeps_its_precision() {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, 2, 2);
    encoder.set_depth(png::BitDepth::Sixteen);
    encoder.write_header().unwrap().write_image_data(&[0, 0, 0, 100, 255, 255, 0, 0]).unwrap();
    let mut plot = Plot::new();
    plot.0.apply(image::height_map(&file, Default::default(), plot.0.settings()).unwrap()).unwrap();
    assert_eq!([(32.0, 0.0), (0.0, 32.0)].map(|(x, z)| plot.height(x, z)), [0.015, 10.0]);
    assert!(ridgepole::exchange::grey::read_grey(&file[..30]).is_err());
}

#[test]
fn each_limit_on_waiting_is_reported_once_per_stroke() {
    let mut plot = Plot::new();
    plot.0.set_ground_source(Some(QueueLimits { max_steps: 3, timeout: 5.0, per_tick: 2 })).unwrap();
    plot.0.begin_stroke(brush(json!({})), at(10.0, 10.0)).unwrap();
    plot.0.tick(1.0).unwrap();
    assert_eq!((plot.0.waiting(), plot.errors()), (3, vec!["maxSteps".to_owned()]));
    plot.0.tick(5.0).unwrap();
    assert_eq!((plot.0.waiting(), plot.0.is_stroking(), plot.errors()), (0, false, vec!["timeout".to_owned()]));

    plot.hold(json!({}), at(10.0, 10.0), 0.07);
    plot.supply([0, 0]);
    plot.0.tick(0.0).unwrap();
    assert_eq!(plot.0.waiting(), 2);
    plot.0.flush();
    assert!(plot.errors().is_empty());
    assert_ne!(plot.hash(), Plot::new().hash());
}

#[test]
fn a_waiting_undo_takes_back_the_step_that_it_named() {
    let mut plot = Plot::new();
    plot.0.set_ground_source(Some(QueueLimits::default())).unwrap();
    plot.hold(json!({}), at(10.0, 10.0), 0.1);
    assert!(plot.0.undo().unwrap());
    plot.roof("gable", json!({}));
    let roofed = plot.hash();
    plot.supply([0, 0]);
    plot.0.tick(0.0).unwrap();
    assert_eq!((plot.0.waiting(), plot.hash()), (0, roofed));
}

proptest! {
    #![proptest_config(config(25))]

    #[test]
    fn chunks_arriving_in_any_order_give_the_hash_of_loaded_ground(order in Just(vec![[0, 0], [1, 0], [0, 1], [1, 1]]).prop_shuffle(), strokes in proptest::collection::vec((0..5_usize, [20..33_i32, 20..33], any::<bool>()), 4)) {
        let [loaded, late] = [true, false].map(|is_loaded| {
            let mut plot = Plot::new();
            plot.0.set_ground_source(Some(QueueLimits::default())).unwrap();
            order.iter().filter(|_| is_loaded).for_each(|&chunk| plot.supply(chunk));
            for (&(operation, [x, z], undoes), &chunk) in strokes.iter().zip(&order) {
                let operation = ["raise", "lower", "smooth", "flatten", "stamp"][operation];
                plot.hold(json!({ "operation": operation, "strength": 0.2 }), at(x.into(), z.into()), 0.1);
                if undoes {
                    plot.0.undo().unwrap();
                }
                plot.supply(chunk);
            }
            plot.0.tick(0.0).unwrap();
            plot.hash()
        });
        prop_assert_eq!(loaded, late);
    }
}
