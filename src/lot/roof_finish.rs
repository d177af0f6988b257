//! How painting and styling change a roof's materials. Roofs of a kind and auto roofs share these rules.

use super::{GroupPaint, Look, Material, Pattern};

/// A roof's materials, to change.
pub struct RoofFinish<'a> {
    /// Of its slopes.
    pub material: &'a mut Material,
    /// Of its fascia and its other trim.
    pub trim_material: &'a mut Material,
    /// Of its supporting walls.
    pub wall_material: &'a mut Material,
    /// Of the slopes and walls that were painted one by one.
    pub paint: &'a mut GroupPaint,
}

impl RoofFinish<'_> {
    /// Every slope. Its walls and its trim keep their paint.
    pub fn paint_slopes(self, material: Material) {
        *self.material = material;
        self.paint.retain(|group, _| !group.starts_with("slope"));
    }

    /// Every supporting wall.
    pub fn paint_walls(self, material: Material) {
        *self.wall_material = material;
        self.paint.retain(|group, _| !group.starts_with("wall"));
    }

    /// Gives it materials that are the same for every roof, to compare shapes by. Glass stays, since it takes
    /// the ceiling away.
    pub fn strip(self) {
        let blank = Pattern::PAINT.plain();
        let covering = if self.material.pattern == Pattern::GLASS_ROOF { Pattern::GLASS_ROOF.plain() } else { blank };
        *self.material = covering;
        *self.trim_material = blank;
        *self.wall_material = blank;
        self.paint.clear();
    }

    /// Only walls that were painted one by one keep their paint.
    pub fn dress(self, look: &Look) {
        *self.material = look.whole.roof.material;
        *self.trim_material = look.parts.trim.as_paint();
        *self.wall_material = look.parts.wall;
        self.paint.retain(|group, _| group.starts_with("wall"));
    }
}
