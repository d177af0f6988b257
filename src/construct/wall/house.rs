//! Which walls make one house.

use super::Piece;
use crate::construct::Structure;
use crate::geometry::tolerance::TOUCH;

/// The stretches of wall, on every level, that hang together with one.
pub fn house_of(structure: &Structure, start: usize) -> Vec<&Piece> {
    let (mut reached, mut open) = (vec![false; structure.walls.len()], vec![start]);
    reached[start] = true;
    while let Some(index) = open.pop() {
        let line = structure.walls[index].line;
        let touches = |piece: &Piece| line.comes_within(&piece.line, 2.0 * TOUCH);
        // A dormer or a tower stands on the house without touching its walls.
        let is_over = |piece: &Piece| {
            structure.rooms.iter().any(|room| {
                room.storey == structure.walls[index].storey
                    && room.region.contains(piece.line.middle())
                    && room.region.edge_distance(line.middle()) < 2.0 * TOUCH
            })
        };
        let is_near = |piece: &Piece| {
            touches(piece) || (piece.storey.level > structure.walls[index].storey.level && is_over(piece))
        };
        for (other, piece) in structure.walls.iter().enumerate() {
            if !reached[other] && is_near(piece) {
                reached[other] = true;
                open.push(other);
            }
        }
    }
    structure.walls.iter().zip(reached).filter_map(|(piece, is_reached)| is_reached.then_some(piece)).collect()
}
