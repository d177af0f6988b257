//! The sun stands where it really does, and the sky follows it round the clock.

use crate::plot::*;
use ridgepole::light::{Sky, SunPosition};
use ridgepole::lot::{CalendarDate, Place, Scenery};

const LONDON: Place = Place { latitude: 51.5, longitude: -0.12 };

#[test]
fn the_sun_is_where_pvlib_puts_it() {
    // From `get_solarposition` of pvlib 0.16.1.
    let known = [
        ([51.5, -0.12], 1782043200e3, [178.880, 61.933]),
        ([-33.87, 151.21], 1797892200e3, [90.603, 44.628]),
        ([69.65, 18.96], 1782082800e3, [3.198, 3.118]),
        ([1.35, 103.82], 920258100e3, [107.165, 58.189]),
        ([40.71, -74.01], 2214093600e3, [294.904, -36.829]),
        ([-77.85, 166.67], -288886500e3, [221.362, 6.714]),
    ];
    for ([latitude, longitude], milliseconds, [azimuth, elevation]) in known {
        let sun = SunPosition::at(Place { latitude, longitude }, milliseconds).unwrap();
        assert_near(sun.azimuth, azimuth, 0.005);
        assert_near(sun.elevation, elevation, 0.005);
    }
}

#[test]
fn a_place_or_a_time_out_of_range_is_refused_and_the_poles_are_not() {
    let field_of = |place, time| SunPosition::at(place, time).unwrap_err().field.clone().unwrap();
    assert_eq!(field_of(Place { latitude: 91.0, ..LONDON }, 0.0), "place.latitude");
    assert_eq!([field_of(LONDON, 8.6e15), field_of(LONDON, -8.6e15)], ["time"; 2]);
    for (latitude, longitude, date) in [(90.0, 180.0, "3000-12-31"), (-90.0, -180.0, "0001-01-01")] {
        let sun = SunPosition::on_date(Place { latitude, longitude }, date.parse().unwrap(), 24.0);
        assert!(sun.elevation.abs() < 24.0 && sun.direction().is_normalized());
    }
}

#[test]
fn at_twelve_the_sun_is_due_south_on_any_day_at_any_longitude() {
    // In February and November the sun is a quarter of an hour from the clock.
    for (date, longitude) in [("2026-02-11", 0.0), ("2026-11-03", 179.0), ("2026-06-21", -122.0)] {
        let at = |hour| SunPosition::on_date(Place { longitude, ..LONDON }, date.parse().unwrap(), hour);
        assert_near(at(12.0).azimuth, 180.0, 0.02);
        assert_near(at(9.0).elevation, at(15.0).elevation, 0.15);
    }
    assert_near(SunPosition::on_date(LONDON, "2026-06-21".parse().unwrap(), 12.0).elevation, 61.94, 0.02);
}

#[test]
fn only_days_of_the_calendar_are_dates() {
    assert_eq!(" 2024-2-29 ".parse::<CalendarDate>().unwrap().to_string(), "2024-02-29");
    for text in
        ["2026-02-29", "2026-13-01", "21-06-2026", "26-06-21", "2026-06-21T12:00", "", "3001-01-01", "0000-01-01"]
    {
        assert!(text.parse::<CalendarDate>().unwrap_err().to_string().contains("2026-06-21"), "{text}");
    }
}

#[test]
fn the_day_turns_into_night_with_no_jump_and_the_moon_takes_over() {
    let sky_at = |hour: f64| Sky::new(SunPosition::usual(hour), Scenery::Meadow);
    for minute in 0..24 * 60 {
        let [now, next] = [minute, minute + 1].map(|minute| sky_at(f64::from(minute) / 60.0));
        assert!((next.brightness() / now.brightness() - 1.0).abs() < 0.06, "at minute {minute}");
        assert!(now.toward.distance(next.toward) < 0.02 || now.beam.max_element() < 0.04, "at minute {minute}");
    }
    let (noon, night) = (sky_at(12.0), sky_at(21.0));
    assert_eq!([noon.night, night.night], [0.0, 1.0]);
    assert!(night.sun.y < -0.2 && night.toward == night.moon && night.moon.y > 0.3);
    assert!(night.brightness() < noon.brightness() / 10.0);
}
