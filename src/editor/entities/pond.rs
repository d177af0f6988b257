//! The tool and the handle of ponds.

use crate::commands::Digging;
use crate::commands::{Command, Draft};
use crate::construct::garden::{Plot, holds_water};
use crate::editor::context::Context;
use crate::editor::editable::Editable;
use crate::editor::handles::{Handle, Motion, Pull};
use crate::editor::outline;
use crate::editor::proposal::{Line, Proposal};
use crate::editor::tools::{Action, Tool, ToolGroup, garden};
use crate::geometry::{Rect, V2, V3, lift, ring};
use crate::lot::{Id, Lot, Milli, Patch, Point, Pond, PondPatch, make};
use std::rc::Rc;

/// The pond that one click digs reaches this far, in tiles or in metres, whichever is more.
const USUAL_REACH: V2 = V2::new(3.0, 2.2);
/// A stroke that ends within this share of its size from where it began is a shore.
const CLOSED: f64 = 0.4;

impl Editable for Pond {
    fn tools(_lot: &Lot) -> Vec<Tool> {
        let action =
            Action::new("pond", propose, "Click a hollow to fill it. To dig one, click level ground or draw its shore");
        vec![Tool::new("pond", ToolGroup::Garden, action).making::<Self>(PondPatch::default())]
    }

    fn outline(&self, id: Id, draft: &Draft) -> Vec<Line> {
        let plot = water_of(self, id, draft);
        let Some(Plot { region, height: Some(height), .. }) = plot.as_deref() else {
            // A dry pond can still be seen, and so be moved or removed.
            let round = ring::circle(16).into_iter().map(|way| self.at.get() + way * 0.5);
            return vec![Line::closed(round.map(|point| lift(point, draft.terrain().height(point))).collect())];
        };
        outline::of_region(region, *height)
    }

    fn handles(&self, id: Id, draft: &Draft, _level: u8) -> Vec<Handle> {
        let Some(height) = water_of(self, id, draft).and_then(|plot| plot.height) else { return Vec::new() };
        let fields = move |pull: Pull| {
            Patch::Pond(PondPatch {
                water_level: Some(Some(Milli::new(pull.round(height + pull.distance, 0.05)))),
                ..PondPatch::default()
            })
        };
        vec![Handle::new(
            id,
            "height",
            lift(self.at.get(), height),
            Motion::Axis(V3::Y, 0.05),
            "Drag to change the water level",
            fields,
        )]
    }
}

fn water_of(pond: &Pond, id: Id, draft: &Draft) -> Option<Rc<Plot>> {
    draft.built().plots(Rect::square(pond.at.get(), pond.radius.get())).into_iter().find(|plot| plot.owner == id)
}

fn propose(context: &Context) -> Proposal {
    let stroke = garden::stroke(context, 1.0);
    let Some(&start) = stroke.first() else { return Proposal::default() };
    let dig =
        |shore: &[V2], hint| Proposal::of(Command::DigPond(Digging { outline: Point::list(shore), depth: None }), hint);
    if context.gesture.is_drag && stroke.len() > 1 {
        let (area, end) = (Rect::around(stroke.iter().copied()), stroke[stroke.len() - 1]);
        let is_shore = stroke.len() > 4 && end.distance(start) < CLOSED * area.size().length();
        let shore = if is_shore {
            stroke[..stroke.len() - 1].to_vec()
        } else {
            oval(area.centre(), (area.size() / 2.0).max(V2::splat(context.tile())))
        };
        let lines = vec![Line::open(garden::draped(&context.scene.terrain, &stroke))];
        return Proposal { lines, ..dig(&shore, "Release to dig it. Come back to the start for a shore of your own") };
    }
    let is_wet = context
        .scene
        .plots
        .near(Rect::around([start]))
        .iter()
        .any(|plot| plot.height.is_some() && plot.region.contains(start));
    if is_wet {
        return Proposal::hint("There is water here already. Select it to change its level");
    }
    let spec = context.spec::<Pond>(PondPatch { at: Some(start.into()), ..PondPatch::default() });
    if make::<Pond>(spec.fields.clone(), None, context.draft.lot())
        .is_ok_and(|pond| holds_water(&pond, &context.scene.terrain))
    {
        return Proposal::of(Command::add::<Pond>(spec), "Click to fill this hollow");
    }
    let shore = oval(start, USUAL_REACH * context.tile().max(1.0));
    let lines = vec![Line::open(garden::draped(&context.scene.terrain, &[&shore[..], &shore[..1]].concat()))];
    Proposal { lines, is_previewed: false, ..dig(&shore, "Click to dig a pond, or drag to give it a size") }
}

fn oval(centre: V2, reach: V2) -> Vec<V2> {
    ring::circle(12).into_iter().map(|way| centre + way * reach).collect()
}
