//! The panes and panels of sashes and door leaves, in distance along the wall and height.

use super::joinery::Outline;
use crate::geometry::{Rect, Region, V2};
use crate::lot::{Bars, Design, OpeningKind};

/// Half the width of a glazing bar.
const BAR: f64 = 0.014;
/// Along each side.
pub(super) const MOST_PANES: f64 = 12.0;

fn count(length: f64, pane: f64) -> u32 {
    (length / pane).round().clamp(1.0, MOST_PANES) as u32
}

/// The glazed and the sunken panels of a sash or a leaf.
pub(super) fn lights(design: Design, bars: Bars, outline: &Outline) -> (Region, Region) {
    let size = outline.rect.size();
    let stile = if design.kind() == OpeningKind::Door { 0.14 } else { 0.065 };
    let field = outline.rect.grown(-(size.min_element() * 0.25).min(stile));
    let lock_rail = field.min.y + field.size().y * 0.36;
    let lower = Rect { max: V2::new(field.max.x, lock_rail - 0.05), ..field };
    let upper = Rect { min: V2::new(field.min.x, lock_rail + 0.05), ..field };
    let window = |usual: [u32; 2]| (panes(field, bars, usual).intersection(&outline.region(0.065)), Region::default());
    match design {
        Design::Panel => {
            (Region::default(), Region::union_of([&divided(lower, [2, 1], 0.04), &divided(upper, [2, 1], 0.04)]))
        }
        Design::Glazed => (panes(upper, bars, [2, 2]), divided(lower, [1, 1], 0.0)),
        Design::Double => {
            let leaves: Vec<Region> = cells(upper, [2, 1], 0.1).map(|leaf| panes(leaf, bars, [1, 1])).collect();
            (Region::union_of(&leaves), divided(lower, [2, 1], 0.1))
        }
        Design::Garage | Design::Archway | Design::Gate => {
            (Region::default(), divided(field, [count(size.x, 0.7), 4], 0.035))
        }
        Design::Picture => window([count(size.x, 1.5), 1]),
        Design::Casement | Design::Shuttered => window([count(size.x, 0.5), count(size.y, 0.6)]),
        Design::Sash | Design::Arched => window([count(size.x, 0.45), count(size.y, 0.5)]),
        Design::Round => window([2, 2]),
    }
}

/// The glass that some bars leave of a rectangle. `usual` is the design's own columns and rows.
fn panes(field: Rect, bars: Bars, usual: [u32; 2]) -> Region {
    const SMALL_PANE: f64 = 0.26;
    let small = |rect: Rect| divided(rect, [count(rect.size().x, SMALL_PANE), count(rect.size().y, SMALL_PANE)], BAR);
    match bars {
        Bars::Usual => divided(field, usual, BAR),
        Bars::None => field.into(),
        Bars::Cross => divided(field, [2, 2], BAR),
        Bars::Grid => small(field),
        Bars::Diamond => diamonds(field),
        Bars::Border => bordered(field),
        Bars::Upper => {
            let meeting = field.min.y + 0.55 * field.size().y;
            let lower = Rect { max: V2::new(field.max.x, meeting - 2.0 * BAR), ..field };
            Region::union_of([&lower.into(), &small(Rect { min: V2::new(field.min.x, meeting + BAR), ..field })])
        }
    }
}

fn bordered(field: Rect) -> Region {
    let Rect { min, max } = field.grown(-(0.2 * field.size().min_element()).min(0.14));
    let uprights = [min.x, max.x].map(|x| Rect::new([x - BAR, x + BAR], [field.min.y - BAR, field.max.y + BAR]));
    let rails = [min.y, max.y].map(|y| Rect::new([field.min.x - BAR, field.max.x + BAR], [y - BAR, y + BAR]));
    Region::from(field).minus_all(&uprights.into_iter().chain(rails).map(Region::from).collect::<Vec<_>>())
}

fn diamonds(field: Rect) -> Region {
    const LEAD: f64 = 0.009;
    let (columns, rows) = (count(field.size().x, 0.22), count(field.size().y, 0.32));
    let half = field.size() / V2::new(columns.into(), rows.into()) / 2.0;
    let reach = (half - LEAD).max(half / 2.0);
    let mut shapes = Vec::new();
    for (column, row) in (0..=2 * columns).flat_map(|column| (0..=2 * rows).map(move |row| (column, row))) {
        if (column + row) % 2 == 0 {
            let centre = field.min + half * V2::new(column.into(), row.into());
            shapes.push(vec![[V2::X, V2::Y, V2::NEG_X, V2::NEG_Y].map(|way| centre + way * reach).to_vec()]);
        }
    }
    Region::from_shapes(shapes).intersection(&field.into())
}

/// A rectangle split into a grid, with bars of twice `half_bar` between the cells.
pub(super) fn divided(rect: Rect, grid: [u32; 2], half_bar: f64) -> Region {
    Region::from_shapes(cells(rect, grid, half_bar).map(|cell| vec![cell.corners().to_vec()]).collect())
}

fn cells(rect: Rect, [columns, rows]: [u32; 2], half_bar: f64) -> impl Iterator<Item = Rect> {
    let outer = rect.grown(half_bar);
    let step = outer.size() / V2::new(columns.into(), rows.into());
    (0..columns * rows).filter(move |_| step.min_element() > 2.0 * half_bar).map(move |index| {
        let min = outer.min + step * V2::new((index % columns).into(), (index / columns).into());
        Rect { min, max: min + step }.grown(-half_bar)
    })
}
