//! Where on a slope panels may lie. It is worked out in the slope's own plane: `x` across it, and `y` up it.

use crate::construct::roof::{Perch, RoofBody};
use crate::geometry::tolerance::CLEAR;
use crate::geometry::{Affine, Frame, Plane, Rect, Region, Ring, Segment, SortByNumber, V2, V3, lift, plan};
use crate::lot::{MOST_PANELS, Milli, Point, SolarArray};

/// Between two panels, for their clamps.
const GAP: f64 = 0.02;
/// Another roof's eave that hangs lower than this over the slope leaves no room for a panel.
const HEADROOM: f64 = 0.6;
/// How many places between one panel and the next are tried, each way.
const TRIES: i32 = 8;

/// Rows are shifted against one another if that fits this many times as many panels, and only on a small slope.
const WORTH_STAGGERING: f64 = 1.2;
const MOST_STAGGERED: usize = 60;

/// The part of a slope that is clear of its setbacks and of all that stands on it.
pub struct Bed {
    /// From its own axes, with `y` as the height over the slope and `z` up it.
    pub(super) to_lot: Affine,
    free: Region,
    edges: Vec<Segment>,
    panel: V2,
}

/// A flat auto roof has no axes that turn with it. Its panels line up with the nearest of the sides that run its
/// longest way.
fn frame_on(perch: &Perch) -> Frame {
    let Perch { host, slope, frame } = perch;
    let at = perch.frame.origin;
    let mut sides: Vec<Segment> = host.asked.iter().map(|edge| edge.line).collect();
    sides.sort_by_number(|side| -side.length());
    let Some(longest) = sides.first().filter(|_| slope.under.gradient == V2::ZERO) else { return *frame };
    let parallel = sides.iter().filter(|side| side.direction().dot(longest.direction()).abs() > 0.999);
    let nearest = parallel.min_by_key(|side| Milli::new(side.distance(at))).unwrap_or(longest);
    Frame { origin: at, right: nearest.direction() }
}

/// The plan of what is left of a slope, less what other roofs hang low over.
fn open_plan(Perch { host, slope, .. }: &Perch, roofs: &[&RoofBody]) -> Region {
    let kept: Vec<Region> =
        host.kept.iter().filter(|kept| kept.face == slope.face).map(|kept| kept.region.clone()).collect();
    let top = host.top_of(slope);
    let mut overhung = Vec::new();
    for roof in roofs.iter().filter(|roof| !roof.is(host)) {
        for other in &roof.kept {
            let above = other.region.where_positive((roof.top_of(other) - top).raised(-CLEAR));
            overhung.push(above.where_positive(top.raised(HEADROOM) - other.under));
        }
    }
    Region::welded(&kept).minus_all(&overhung)
}

fn shrunk(region: &Region, by: f64) -> Region {
    if by < CLEAR || region.is_empty() {
        return region.clone();
    }
    let outside = Region::from(region.bounds().grown(1.0)).minus(region);
    region.minus(&outside.grown(by))
}

impl Bed {
    /// `roofs` are those near the slope, and `taken` is the plan of the panels that are on it already.
    pub fn new(
        perch: &Perch,
        array: &SolarArray,
        roofs: &[&RoofBody],
        taken: &[&Region],
    ) -> Result<Self, &'static str> {
        if perch.slope.skin.is_some() {
            return Err("panels need a slope that is not curved");
        }
        let (frame, top) = (frame_on(perch), perch.host.top_of(perch.slope));
        let (across, normal) = (lift(frame.right, 0.0), top.normal());
        let to_lot = Affine::from_cols(across, normal, across.cross(normal), top.point(frame.origin));
        let unfolded = |region: &Region| {
            let unfold = |ring: &Ring| ring.iter().map(|&at| frame.local(at) / V2::new(1.0, normal.y)).collect();
            Region::from_shapes(region.shapes().iter().map(|shape| shape.iter().map(unfold).collect()).collect())
        };
        let open = unfolded(&open_plan(perch, roofs));
        let wall = if perch.host.makeup.parapet > 0.0 { perch.host.makeup.wall_thickness / 2.0 } else { 0.0 };
        let mut free = shrunk(&open, array.setback.get() + wall);
        if top.gradient != V2::ZERO && !free.is_empty() {
            let highest = open.bounds().max.y - array.ridge_setback.get();
            free = free.where_positive(Plane::through(V2::Y * highest, 0.0, V2::NEG_Y));
        }
        let free = free.minus_all(&taken.iter().map(|plan| unfolded(plan)).collect::<Vec<_>>());
        Ok(Self { to_lot, edges: free.edges().collect(), free, panel: array.panel_size() })
    }

    /// In the lot, this far over the slope.
    pub fn point(&self, at: V2, height: f64) -> V3 {
        self.to_lot.transform_point3(lift(at, height))
    }

    /// The way that the slope faces.
    pub fn normal(&self) -> V3 {
        self.to_lot.matrix3.y_axis
    }

    pub(super) fn in_plan(&self, rect: Rect) -> Region {
        Region::simple(rect.corners().map(|corner| plan(self.point(corner, 0.0))).to_vec())
    }

    /// What a panel with its middle there covers.
    pub fn panel_at(&self, middle: V2) -> Rect {
        Rect { min: middle - self.panel / 2.0, max: middle + self.panel / 2.0 }
    }

    /// Stored places are rounded, so a panel may be a hair over the line.
    fn has_room_at(&self, middle: V2) -> bool {
        let panel = self.panel_at(middle).grown(-CLEAR);
        let enters = |edge: &Segment| {
            let sides = panel.corners().map(|corner| edge.across(corner) > 0.0);
            edge.bounds().touches(&panel) && sides.contains(&true) && sides.contains(&false)
        };
        !self.edges.iter().any(enters) && self.free.contains(middle)
    }

    /// The middles of the panels that fit, from the lowest row up. Their columns line up, unless that wastes much room.
    pub fn fill(&self) -> Vec<V2> {
        if self.free.is_empty() {
            return Vec::new();
        }
        let in_columns = self.in_columns();
        if in_columns.len() > MOST_STAGGERED {
            return in_columns;
        }
        let (bounds, pitch) = (self.free.bounds(), self.panel.y + GAP);
        let staggered_from = |step: i32| {
            let lowest = bounds.min.y + self.panel.y / 2.0 + pitch * f64::from(step) / f64::from(TRIES);
            let rows = (0..).map(|row| lowest + pitch * f64::from(row)).take_while(|&y| y < bounds.max.y);
            rows.flat_map(|y| self.row_at(y)).take(MOST_PANELS).collect::<Vec<V2>>()
        };
        let staggered = (0..TRIES).rev().map(staggered_from).max_by_key(Vec::len).unwrap_or_default();
        if staggered.len() as f64 > in_columns.len() as f64 * WORTH_STAGGERING { staggered } else { in_columns }
    }

    /// Each stretch of one row gets as many as fit, in its middle.
    fn row_at(&self, y: f64) -> Vec<V2> {
        const STEP: f64 = 0.02;
        let (bounds, pitch) = (self.free.bounds(), self.panel.x + GAP);
        let places =
            (0..=(bounds.size().x / STEP) as u32).map(|step| V2::new(bounds.min.x + STEP * f64::from(step), y));
        let open: Vec<V2> = places.filter(|&place| self.has_room_at(place)).collect();
        let mut middles = Vec::new();
        for stretch in open.chunk_by(|a, b| b.x - a.x < 1.5 * STEP) {
            let (first, length) = (stretch[0], stretch[stretch.len() - 1].x - stretch[0].x);
            let start = first + V2::X * (length % pitch) / 2.0;
            middles.extend((0..=(length / pitch) as u32).map(|index| start + V2::X * pitch * f64::from(index)));
        }
        middles
    }

    fn in_columns(&self) -> Vec<V2> {
        let (bounds, pitch) = (self.free.bounds(), self.panel + GAP);
        let counts = (bounds.size() / pitch).ceil() + 1.0;
        let grid = |shift: V2| {
            let first =
                V2::new(bounds.centre().x - (counts.x / 2.0).floor() * pitch.x, bounds.min.y + self.panel.y / 2.0);
            let cells = Rect { min: V2::ZERO, max: counts - 0.5 }.cells(1.0);
            let middles = cells.map(|[column, row]| first + shift + pitch * V2::new(column.into(), row.into()));
            middles.filter(|&middle| self.has_room_at(middle)).take(MOST_PANELS).collect::<Vec<V2>>()
        };
        // Of equal grids the first wins, so those that are symmetrical about the slope's middle come first.
        let across = [0, TRIES / 2].into_iter().chain((1..TRIES).filter(|&step| step != TRIES / 2));
        let mut best = Vec::new();
        for [column, row] in across.flat_map(|column| (0..TRIES).map(move |row| [column, row])) {
            let middles = grid(pitch * V2::new(column.into(), row.into()) / f64::from(TRIES));
            if middles.len() > best.len() {
                best = middles;
            }
            if best.len() == MOST_PANELS {
                break;
            }
        }
        best
    }

    /// Those of some stored panels that fit, each with its place in the list. When the slope has changed they slide as
    /// one, if that saves more of them.
    pub(super) fn fit(&self, panels: &[Point]) -> Vec<(usize, Rect)> {
        let fitting = |slide: V2| {
            let middles = panels.iter().map(|panel| panel.get() + slide).enumerate();
            let kept = middles.filter(|&(_, middle)| self.has_room_at(middle));
            kept.map(|(index, middle)| (index, self.panel_at(middle))).collect::<Vec<_>>()
        };
        let mut best = fitting(V2::ZERO);
        if best.len() == panels.len() || self.free.is_empty() {
            return best;
        }
        for slide in self.slides(Rect::around(panels.iter().map(|panel| panel.get()))) {
            let slid = fitting(slide);
            if slid.len() > best.len() {
                best = slid;
            }
        }
        best
    }

    /// Those that bring the outermost panels, whose middles are in this box, just within its sides. The shortest come
    /// first. There are none while the panels are within those, so a new chimney moves no panel.
    fn slides(&self, middles: Rect) -> Vec<V2> {
        let bounds = self.free.bounds();
        let from_start = (bounds.min - (middles.min - self.panel / 2.0)).max(V2::ZERO);
        let from_end = (bounds.max - (middles.max + self.panel / 2.0)).min(V2::ZERO);
        let to_middle = bounds.centre().x - middles.centre().x;
        let sticks_out = from_start.max(-from_end).max_element() > CLEAR;
        let mut slides = Vec::new();
        for x in [0.0, from_start.x, from_end.x, to_middle].into_iter().filter(|_| sticks_out) {
            slides.extend([0.0, from_start.y, from_end.y].map(|y| V2::new(x, y)));
        }
        slides.sort_by_number(|slide| slide.length());
        slides
    }
}
