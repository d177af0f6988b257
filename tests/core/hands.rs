//! An editor, worked by gestures that are aimed at points of the lot.

use crate::plot::*;
use ridgepole::editor::tools::Tool;
use ridgepole::editor::{Editor, Picture, Status};
use ridgepole::geometry::V3;
use ridgepole::lot::json::read_call;

pub struct Hands {
    pub plot: Plot,
    pub editor: Editor,
    /// The keys that are held.
    keys: Value,
}

impl Hands {
    pub fn on(plot: Plot) -> Self {
        Self { plot, editor: Editor::default(), keys: json!({}) }
    }

    pub fn input(&mut self, name: &str, argument: Value) -> &mut Self {
        self.editor.perform(&mut self.plot.0, read_call(&json!({ name: argument })).unwrap()).unwrap();
        self
    }

    pub fn tool(&mut self, name: &str) -> &mut Self {
        self.tool_with(name, json!({}))
    }

    pub fn tool_with(&mut self, name: &str, settings: Value) -> &mut Self {
        let tool = Tool::named(name, self.plot.0.lot()).unwrap();
        let settings = tool.read_settings(settings).unwrap();
        self.editor.take_tool(&mut self.plot.0, tool, settings).unwrap();
        self
    }

    /// Holds these modifiers from now on.
    pub fn keys(&mut self, keys: Value) -> &mut Self {
        self.keys = keys;
        self
    }

    pub fn point(&mut self, at: [f64; 3]) -> &mut Self {
        let pixel = self.editor.project(&self.plot.0, at.into()).0;
        self.input("move", json!([pixel.to_array(), self.keys]))
    }

    pub fn hold(&mut self, from: [f64; 3], to: [f64; 3]) -> &mut Self {
        self.point(from).input("press", Value::Null).point(to)
    }

    pub fn drag(&mut self, from: [f64; 3], to: [f64; 3]) -> &mut Self {
        self.hold(from, to).input("release", Value::Null)
    }

    pub fn click(&mut self, at: [f64; 3]) -> &mut Self {
        self.drag(at, at)
    }

    pub fn typing(&mut self, values: [Option<f64>; 2]) -> &mut Self {
        self.input("typing", json!("begin")).input("typing", json!({ "values": values }))
    }

    pub fn enter(&mut self, values: [Option<f64>; 2]) -> &mut Self {
        self.typing(values).input("typing", json!("finish"))
    }

    pub fn status(&mut self) -> Status {
        self.editor.status(&mut self.plot.0)
    }

    pub fn selected(&mut self, keys: &[&str]) -> Value {
        let id = self.status().selection.ids[0];
        keys.iter().map(|key| self.plot.get(id)[key].clone()).collect()
    }

    pub fn visit(&mut self, name: &str, argument: Value) -> &mut Self {
        self.input("visit", json!({ name: argument }))
    }

    pub fn stand(&mut self, level: u8, at: [f64; 2], bearing: f64) -> &mut Self {
        self.visit("walk", json!({ "level": level, "at": at, "bearing": bearing }))
    }

    /// In frames of a tenth of a second.
    pub fn wait(&mut self, seconds: f64) -> &mut Self {
        for _ in 0..(seconds * 10.0).round() as u32 {
            self.input("tick", json!(0.1));
        }
        self
    }

    /// Holds the key that walks forward, and then comes to a stop.
    pub fn walk_on(&mut self, seconds: f64) -> &mut Self {
        self.visit("steer", json!({ "ahead": 1 })).wait(seconds).visit("steer", json!({})).wait(1.0)
    }

    pub fn tap(&mut self, at: [f64; 3]) -> &mut Self {
        let pixel = self.editor.project(&self.plot.0, at.into()).0;
        self.visit("tap", json!(pixel.to_array()))
    }

    pub fn picture(&mut self) -> Picture {
        self.editor.picture(&mut self.plot.0)
    }

    pub fn feet(&self) -> V3 {
        self.editor.viewing().walker.unwrap().at.into()
    }
}
