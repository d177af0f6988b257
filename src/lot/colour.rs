//! Between sRGB, which colours are stored in, and linear light, which glTF and the tracing of light use.

pub fn linear(channel: u8) -> f32 {
    let share = f64::from(channel) / 255.0;
    (if share <= 0.04045 { share / 12.92 } else { libm::pow((share + 0.055) / 1.055, 2.4) }).min(1.0) as f32
}

pub fn srgb(light: f64) -> u8 {
    let share = if light <= 0.003_130_8 { 12.92 * light } else { 1.055 * libm::pow(light, 1.0 / 2.4) - 0.055 };
    (255.0 * share).round() as u8
}
