//! Stretches of paint on the two faces of a wall.

use super::{Hand, Material, Milli};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// Paint on one side of a wall, between two distances from its start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct WallPaint {
    /// The face that it is on.
    pub side: Hand,
    /// Where it starts.
    pub from: Milli,
    /// Where it ends.
    pub to: Milli,
    /// What is on that stretch.
    pub material: Material,
}

/// Keeps a wall's coats in order, with none over another.
pub trait Coats {
    /// Paints over whatever is on that stretch.
    fn cover(&mut self, coat: WallPaint);

    /// Takes the paint off one face, between two distances from the wall's start.
    fn strip(&mut self, side: Hand, from: Milli, to: Milli);

    /// The paint on one face, this far from the wall's start.
    fn material_at(&self, side: Hand, along: f64) -> Option<Material>;

    /// The coats once they are moved along by `shift`, on a wall with a new length. What reached an end still does.
    fn shifted(&self, shift: f64, old_length: f64, length: f64) -> Self;

    /// The coats on a wall that has been stretched evenly to this many times its length.
    fn scaled(&self, factor: f64) -> Self;
}

impl Coats for Vec<WallPaint> {
    fn cover(&mut self, coat: WallPaint) {
        if coat.from >= coat.to {
            return;
        }
        self.strip(coat.side, coat.from, coat.to);
        self.push(coat);
        self.sort();
        self.dedup_by(|next, kept| {
            let continues = (next.side, next.from, next.material) == (kept.side, kept.to, kept.material);
            kept.to = if continues { next.to } else { kept.to };
            continues
        });
    }

    fn strip(&mut self, side: Hand, from: Milli, to: Milli) {
        for old in std::mem::take(self) {
            if old.side == side {
                self.push(WallPaint { to: old.to.min(from), ..old });
                self.push(WallPaint { from: old.from.max(to), ..old });
            } else {
                self.push(old);
            }
        }
        self.retain(|coat| coat.from < coat.to);
    }

    fn material_at(&self, side: Hand, along: f64) -> Option<Material> {
        let is_there = |coat: &&WallPaint| coat.side == side && (coat.from.get()..coat.to.get()).contains(&along);
        self.iter().find(is_there).map(|coat| coat.material)
    }

    fn shifted(&self, shift: f64, old_length: f64, length: f64) -> Self {
        let (old_length, length) = (Milli::new(old_length), Milli::new(length));
        let moved = |at: Milli| (at + Milli::new(shift)).clamp(Milli::ZERO, length);
        let mut coats = Vec::new();
        for coat in self {
            let reached_start = coat.from <= Milli(1) && shift > 0.0;
            let reached_end = coat.to + Milli(1) >= old_length && moved(coat.to) > Milli::ZERO;
            let from = if reached_start { Milli::ZERO } else { moved(coat.from) };
            let to = if reached_end { length } else { moved(coat.to) };
            if from < to {
                coats.push(WallPaint { from, to, ..*coat });
            }
        }
        coats
    }

    fn scaled(&self, factor: f64) -> Self {
        let stretched = |at: Milli| Milli::new(at.get() * factor);
        let coats = self.iter().map(|coat| WallPaint { from: stretched(coat.from), to: stretched(coat.to), ..*coat });
        coats.filter(|coat| coat.from < coat.to).collect()
    }
}
