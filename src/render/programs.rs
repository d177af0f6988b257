//! The shaders, each compiled when it is first needed.

use super::close_up::GRASS_REACH;
use super::materials::MOST_LAYERS;
use crate::construct::scenery::TALLEST_BLADE;
use crate::light::{LAMP_MAP_SIDE, MOST_LAMPS};
use crate::lot::Scenery;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use three_d::core::{Context, CoreError, DepthTexture2D, Program, Texture2D, UniformDataType};

macro_rules! sources {
    ($($file:literal),*) => { concat!($(include_str!(concat!("shaders/", $file))),*) };
}

const COMMON: &str = sources!("common.glsl");
const SKY: &str = sources!("sky.glsl");
const LIGHT: &str = sources!("shadows.glsl", "rooms.glsl", "lamps.glsl", "light.glsl");
const VARYINGS: &str = sources!("varyings.glsl");
const MATERIAL: &str = sources!("material.glsl");
const SHADE: &str = sources!("shade.glsl");
const COPY: &str = sources!("copy.glsl");

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shader {
    Surface,
    /// The same in two steps: the materials, and then their light.
    Record,
    Deferred,
    /// Much cheaper than `Surface`, for the landscape in a quick picture.
    Landscape,
    Glass,
    Sky,
    Mark,
    /// A picture that is being traced.
    Underlay,
    /// For shadow maps.
    Depth,
    /// The depths of what `Surface` draws.
    SurfaceDepth,
    Occlusion,
    Compose,
    Accumulate,
    Blur,
    Present,
}

/// What a shader is compiled with. Software GL pays for every branch, taken or not, so these are not uniforms.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Variant {
    /// It writes the colours of the screen, and not light.
    pub is_direct: bool,
    /// With more samples and finer detail.
    pub is_fine: bool,
    pub has_lamps: bool,
    pub has_rooms: bool,
    pub is_night: bool,
    pub scenery: Scenery,
}

impl Shader {
    /// Of the vertex shader and of the fragment shader.
    fn sources(self) -> [Vec<&'static str>; 2] {
        let surface = vec![COPY, sources!("surface.vert")];
        let plain = vec![COPY, sources!("plain.vert")];
        let screen = vec![sources!("screen.vert")];
        let on_screen = |fragment| [screen.clone(), vec![COMMON, fragment]];
        match self {
            Self::Surface => [surface, vec![COMMON, SKY, LIGHT, VARYINGS, MATERIAL, SHADE, sources!("surface.frag")]],
            Self::Record => [surface, vec![COMMON, SKY, LIGHT, VARYINGS, MATERIAL, sources!("record.frag")]],
            Self::Deferred => [screen, vec![COMMON, SKY, LIGHT, SHADE, sources!("deferred.frag")]],
            Self::Landscape => [
                vec![COPY, sources!("landscape.vert")],
                vec![COMMON, SKY, LIGHT, VARYINGS, MATERIAL, sources!("landscape.frag")],
            ],
            Self::Glass => [surface, vec![COMMON, SKY, LIGHT, VARYINGS, sources!("glass.frag")]],
            Self::Sky => [screen, vec![COMMON, SKY, sources!("sky.frag")]],
            Self::Mark => [plain, vec![COMMON, sources!("mark.frag")]],
            Self::Underlay => [vec![sources!("underlay.vert")], vec![COMMON, sources!("underlay.frag")]],
            Self::Depth => [plain, vec!["void main() {}"]],
            Self::SurfaceDepth => [surface, vec!["void main() {}"]],
            Self::Occlusion => on_screen(sources!("occlusion.frag")),
            Self::Compose => on_screen(sources!("compose.frag")),
            Self::Accumulate => on_screen(sources!("accumulate.frag")),
            Self::Blur => on_screen(sources!("blur.frag")),
            Self::Present => on_screen(sources!("present.frag")),
        }
    }
}

impl Variant {
    fn defines(self) -> String {
        let flags = [
            (self.is_direct, "DIRECT"),
            (self.is_fine, "FINE"),
            (self.has_lamps, "LAMPS"),
            (self.has_rooms, "ROOMS"),
            (self.is_night, "NIGHT"),
        ];
        let flags: String =
            flags.iter().filter(|(is_set, _)| *is_set).map(|(_, name)| format!("#define {name}\n")).collect();
        format!(
            "{flags}#define MOST_LAMPS {MOST_LAMPS}\n#define LAMP_MAP_SIDE {LAMP_MAP_SIDE}.0\n\
             #define MOST_LAYERS {MOST_LAYERS}\n#define TALLEST_BLADE {TALLEST_BLADE:.3}\n\
             #define GRASS_REACH {GRASS_REACH:.3}\n#define SCENERY {}\n",
            self.scenery as u8
        )
    }
}

pub struct Programs {
    context: Context,
    compiled: RefCell<BTreeMap<(Shader, Variant), Rc<Program>>>,
}

impl Programs {
    pub fn new(context: &Context) -> Self {
        Self { context: context.clone(), compiled: RefCell::default() }
    }

    pub fn get(&self, shader: Shader, variant: Variant) -> Result<Rc<Program>, CoreError> {
        if let Some(program) = self.compiled.borrow().get(&(shader, variant)) {
            return Ok(program.clone());
        }
        let [vertex, fragment] = shader.sources().map(|pieces| variant.defines() + &pieces.concat());
        let program = Rc::new(Program::from_source(&self.context, &vertex, &fragment)?);
        self.compiled.borrow_mut().insert((shader, variant), program.clone());
        Ok(program)
    }
}

/// Sets what a shader uses. three-d panics at anything else, and each variant leaves different things out.
pub trait Uniforms {
    fn set(&self, name: &str, value: impl UniformDataType);
    fn set_all(&self, name: &str, values: &[impl UniformDataType]);
    fn set_texture(&self, name: &str, texture: &Texture2D);
    fn set_depths(&self, name: &str, texture: &DepthTexture2D);
}

impl Uniforms for Program {
    fn set(&self, name: &str, value: impl UniformDataType) {
        self.use_uniform_if_required(name, value);
    }

    fn set_all(&self, name: &str, values: &[impl UniformDataType]) {
        if self.requires_uniform(name) && !values.is_empty() {
            self.use_uniform_array(name, values);
        }
    }

    fn set_texture(&self, name: &str, texture: &Texture2D) {
        if self.requires_uniform(name) {
            self.use_texture(name, texture);
        }
    }

    fn set_depths(&self, name: &str, texture: &DepthTexture2D) {
        if self.requires_uniform(name) {
            self.use_depth_texture(name, texture);
        }
    }
}
