//! How much is drawn, and how that follows the speed of the machine.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// Frames that take longer than this many seconds are slow. A screen that saves power at 30 a second is not.
const SLOW: f64 = 0.04;
/// Frames this quick keep up with a usual screen.
const QUICK: f64 = 0.018;
/// So many slow frames more than quick ones step down, and so many quick ones in a row step up.
const SLOW_FRAMES: u32 = 8;
const QUICK_FRAMES: u32 = 180;
/// A quality that has been too slow this often is not tried again.
const CHANCES: u32 = 2;

/// How much is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Quality {
    /// For software GL and weak phones. A moving picture has no smoothing, bloom or fine detail.
    Low,
    /// A moving picture has no ambient occlusion, and mirrors only the sky.
    Medium,
    /// Everything, also while moving.
    High,
}

/// Finds the best quality that a machine keeps up with.
#[derive(Clone, Debug)]
pub struct Pacer {
    quality: Quality,
    slow: u32,
    quick: u32,
    /// How often each quality has been too slow.
    failures: [u32; 3],
}

impl Pacer {
    /// For a GPU of this name. One that draws in software starts low, and stays there.
    pub fn new(gpu: &str) -> Self {
        let name = gpu.to_lowercase();
        let is_software =
            ["swiftshader", "llvmpipe", "softpipe", "software", "basic render"].iter().any(|word| name.contains(word));
        let (quality, failures) = if is_software { (Quality::Low, CHANCES) } else { (Quality::Medium, 0) };
        Self { quality, slow: 0, quick: 0, failures: [failures; 3] }
    }

    /// What it has come to.
    pub fn quality(&self) -> Quality {
        self.quality
    }

    /// Notes how long a frame took in which only the camera moved.
    pub fn note(&mut self, seconds: f64) {
        self.slow = if seconds > SLOW { self.slow + 1 } else { self.slow.saturating_sub(1) };
        self.quick = if seconds < QUICK { self.quick + 1 } else { 0 };
        let (lower, higher) = match self.quality {
            Quality::Low => (Quality::Low, Quality::Medium),
            Quality::Medium => (Quality::Low, Quality::High),
            Quality::High => (Quality::Medium, Quality::High),
        };
        if self.slow >= SLOW_FRAMES {
            self.failures[self.quality as usize] += 1;
            self.quality = lower;
            self.slow = 0;
            self.quick = 0;
        } else if self.quick >= QUICK_FRAMES && self.failures[higher as usize] < CHANCES {
            self.quality = higher;
            self.slow = 0;
            self.quick = 0;
        }
    }
}
