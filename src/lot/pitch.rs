//! Between the pitch and the height of a roof with two equal slopes.

use super::{Error, Result};
use crate::geometry::{gradient_of, pitch_of};

const WIDTHS: [f64; 2] = [0.001, 1e6];

/// The height of the ridge above the eaves.
pub fn height_from_pitch(pitch: f64, width: f64) -> Result<f64> {
    Error::unless_within("pitch", pitch, [0.0, 89.999])?;
    Error::unless_within("width", width, WIDTHS)?;
    Ok(width / 2.0 * gradient_of(pitch))
}

/// The pitch in degrees.
pub fn pitch_from_height(height: f64, width: f64) -> Result<f64> {
    Error::unless_within("height", height, [0.0, 1e6])?;
    Error::unless_within("width", width, WIDTHS)?;
    Ok(pitch_of(2.0 * height / width))
}
