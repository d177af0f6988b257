//! Plain houses along the street.

use super::land::{Land, STREET};
use super::part_of;
use crate::construct::{Part, PartGroup, Surface};
use crate::geometry::{Box3, Dice, Mesh, Prism, Rect, Region, Segment, V2};
use crate::lot::{Material, Pattern};

const FRONTAGE: f64 = 19.0;
const FRONT_GARDEN: f64 = 8.0;
const STOREY: f64 = 2.8;
const OVERHANG: f64 = 0.4;
const WALLS: [Material; 4] = [
    Pattern::PLASTER.plain(),
    Pattern::BRICK.plain(),
    Pattern::PLASTER.tinted(0xe8_d3_ae),
    Pattern::PLASTER.tinted(0xcf_d8_d2),
];
const ROOFS: [Material; 2] = [Pattern::SHINGLE.plain(), Pattern::SHINGLE.tinted(0x9c_62_4a)];
const PANE: Material = Pattern::PAINT.tinted(0x4a_5c_6b);

/// On both sides of the lot, and across the road.
pub fn round(land: &Land) -> Vec<PartGroup> {
    let lot = land.lot;
    let mut dice = Dice::new(5);
    let beside = (0..4).flat_map(|place| {
        let gap = FRONTAGE * (f64::from(place) + 0.75);
        [lot.min.x - gap, lot.max.x + gap].map(|x| V2::new(x, lot.max.y - FRONT_GARDEN - 4.0))
    });
    let across = (-4..=4)
        .map(|place| V2::new(lot.centre().x + FRONTAGE * f64::from(place), lot.max.y + STREET[2] + FRONT_GARDEN + 4.0));
    beside.chain(across).map(|at| house(at, &mut dice)).collect()
}

fn house(at: V2, dice: &mut Dice) -> PartGroup {
    let half = V2::new(4.6 + dice.within(1.0), 3.7 + dice.within(0.4));
    let (storeys, rise) = (1 + dice.below(2) as u32, half.y * (0.8 + dice.within(0.2)));
    let eave = STOREY * f64::from(storeys) + 0.3;
    let [mut walls, mut roof, mut frames, mut panes] = <[Mesh; 4]>::default();

    // The house is drawn across its ridge, and swept along it.
    let across = Segment::new(at, at + V2::Y);
    let section = [(-half.y, 0.0), (half.y, 0.0), (half.y, eave), (0.0, eave + rise), (-half.y, eave)];
    walls.add_extrusion(&across, &Region::simple(section.map(V2::from).to_vec()), [-half.x, half.x]);
    let reach = half.y + OVERHANG;
    let low = eave - OVERHANG * rise / half.y;
    let high = eave + rise;
    let slab = [(-reach, low), (0.0, high), (reach, low), (reach, low + 0.2), (0.0, high + 0.2), (-reach, low + 0.2)];
    roof.add_extrusion(&across, &Region::simple(slab.map(V2::from).to_vec()), [-half.x - OVERHANG, half.x + OVERHANG]);
    walls.add_prism(&Prism::level(Rect::square(at + V2::X * dice.within(half.x - 1.0), 0.4).into(), eave, high + 0.9));

    for side in Region::from(Rect { min: at - half, max: at + half }).edges() {
        let count = (side.length() / 3.0) as u32;
        for (place, storey) in (0..count).flat_map(|place| (0..storeys).map(move |storey| (place, storey))) {
            let along = side.length() * (f64::from(place) + 0.5) / f64::from(count);
            let is_door = storey == 0 && place == count / 2 && count > 2;
            let head = STOREY * f64::from(storey) + 2.25;
            let window = Rect::new([along - 0.5, along + 0.5], [if is_door { 0.15 } else { head - 1.25 }, head]);
            let bar = Rect::new([along - 0.03, along + 0.03], [window.min.y, head]);
            let lights = Region::from(window).minus(&if is_door { Region::default() } else { bar.into() });
            frames.add_extrusion(&side, &Region::from(window.grown(0.09)).minus(&lights), [-0.06, 0.0]);
            panes.add_extrusion(&side, &window.into(), [-0.03, 0.0]);
        }
    }
    let materials = [WALLS[dice.below(WALLS.len())], ROOFS[dice.below(ROOFS.len())], Pattern::PAINT.plain(), PANE];
    let bounds = Box3::union(walls.bounds(), roof.bounds());
    let part = |(material, mesh): (Material, Mesh)| Part { bounds, ..part_of(Surface::Wall, material, mesh) };
    PartGroup::new(materials.into_iter().zip([walls, roof, frames, panes]).map(part).collect())
}
