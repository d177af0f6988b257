//! The order in which one sample of a picture is drawn.

use super::batch::{Batch, Pass};
use super::film::Drawn;
use super::lens::{Lens, Sample};
use super::programs::{Programs, Shader, Uniforms, Variant};
use super::projection::{matrix, vector};
use super::stock::Stock;
use crate::editor::{Mark, Picture};
use crate::geometry::SortByNumber;
use crate::light::Adaptation;
use crate::lot::MAX_LEVEL;
use std::rc::Rc;
use three_d::core::{
    Blend, BlendEquationType, BlendMultiplierType as Times, CoreError, Cull, DepthTest, Program, RenderStates,
    Viewport, WriteMask, vec2, vec3, vec4,
};

/// Where a pixel covers more metres than this, glazing bars are left out.
const FINEST: f64 = 0.12;
/// What is added to the light of the darkest night, for someone who is at work.
const WORK_LIGHT: f64 = 0.16;

const SOLID: RenderStates = RenderStates {
    write_mask: WriteMask::COLOR_AND_DEPTH,
    depth_test: DepthTest::Less,
    blend: Blend::Disabled,
    cull: Cull::Back,
};

/// For what is laid over the picture, with its colour multiplied by this.
fn blended(colour: Times) -> RenderStates {
    let blend = Blend::Enabled {
        source_rgb_multiplier: colour,
        destination_rgb_multiplier: Times::OneMinusSrcAlpha,
        source_alpha_multiplier: Times::One,
        destination_alpha_multiplier: Times::OneMinusSrcAlpha,
        rgb_equation: BlendEquationType::Add,
        alpha_equation: BlendEquationType::Add,
    };
    RenderStates { blend, write_mask: WriteMask::COLOR, depth_test: DepthTest::LessOrEqual, ..SOLID }
}

pub struct Passes<'a> {
    pub programs: &'a Programs,
    pub stock: &'a Stock,
    pub picture: &'a Picture,
    pub lens: Lens,
    pub sample: Sample,
    pub adaptation: Adaptation,
    pub variant: Variant,
}

impl Passes<'_> {
    fn viewport(&self) -> Viewport {
        Viewport::new_at_origo(self.lens.size.x as u32, self.lens.size.y as u32)
    }

    /// With all that it needs to know of the picture.
    pub fn program(&self, shader: Shader) -> Result<Rc<Program>, CoreError> {
        let Picture { sky, view, scene, grid, .. } = self.picture;
        let Adaptation { daylight, lamplight } = self.adaptation;
        let program = self.programs.get(
            shader,
            Variant {
                has_lamps: self.variant.has_lamps && matches!(shader, Shader::Surface | Shader::Deferred),
                ..self.variant
            },
        )?;
        self.lens.apply(&program, self.sample);
        self.stock.apply(&program, lamplight);
        let directions = [("sun", sky.sun), ("moon", sky.moon), ("toward", sky.toward)];
        let colours = [("zenith", sky.zenith), ("horizon", sky.horizon), ("glow", sky.glow)];
        let lights = [("beam", sky.beam), ("above", sky.above), ("below", sky.below)];
        for (name, value) in [directions, colours, lights].concat() {
            program.set(name, vector(value));
        }
        program.set("night", sky.night as f32);
        program.set("clock", self.picture.clock as f32);
        program.set("adaptation", vec3(daylight * sky.brightness(), lamplight, daylight).map(|gain| gain as f32));
        program.set("openLevel", f32::from(if view.is_opened() { view.level } else { MAX_LEVEL + 1 }));
        program.set("workLight", if self.picture.has_work_light { (WORK_LIGHT * sky.night) as f32 } else { 0.0 });
        let lot = scene.settings.bounds().max.as_vec2();
        program.set("lot", vec2(lot.x, lot.y));
        let grid_height = if view.is_underground() { scene.soil() as f32 } else { grid[1] };
        program.set("grid", vec4(grid[2], grid[0], grid_height, 0.0));
        program.set("ghost", vec4(0.0_f32, 0.0, 0.0, 0.0));
        program.set("isBlended", 0.0_f32);
        Ok(program)
    }

    /// Nearest first, so that what is hidden is never shaded.
    fn batches(&self) -> Vec<&Batch> {
        let is_seen = |batch: &&Batch| self.lens.may_show(&batch.bounds);
        let mut seen: Vec<&Batch> = self.stock.batches.shadowing().filter(is_seen).collect();
        seen.sort_by_number(|batch| self.lens.distance(&batch.bounds));
        seen
    }

    fn landscape(&self) -> impl Iterator<Item = &Batch> {
        self.stock.surroundings.batches(self.lens.is_hasty).filter(|batch| self.lens.may_show(&batch.bounds))
    }

    fn draw_landscape(&self, program: &Program, states: RenderStates) {
        for trees in self.stock.surroundings.trees() {
            trees.draw(program, Pass::Solid, states, self.viewport());
        }
        self.landscape().for_each(|batch| self.draw_batch(program, batch, states));
    }

    fn draw_batch(&self, program: &Program, batch: &Batch, states: RenderStates) {
        batch.draw(program, Pass::Solid, states, self.viewport());
        if self.lens.metres_per_pixel(&batch.bounds) < FINEST {
            batch.draw(program, Pass::Fine, states, self.viewport());
        }
    }

    fn draw_opaque(&self, program: &Program, states: RenderStates) {
        self.draw_lot(program, states);
        self.draw_landscape(program, states);
    }

    fn draw_lot(&self, program: &Program, states: RenderStates) {
        let Stock { batches, close_up, .. } = self.stock;
        let viewport = self.viewport();
        let is_drawn = |batch: &&Batch| !self.lens.is_hasty && self.lens.may_show(&batch.bounds);
        for crowd in batches.crowds() {
            crowd.draw(program, Pass::Solid, states, viewport);
        }
        // A tint lies on the flat face, and tiles would stand out of it.
        let reliefs = close_up.reliefs().filter(|relief| !relief.bounds.touches(&self.stock.marked));
        for batch in reliefs.filter(is_drawn).chain(self.batches()) {
            self.draw_batch(program, batch, states);
        }
        // Blades would stand through a picture that is being traced.
        for grass in close_up.grass().filter(is_drawn).filter(|_| self.picture.underlays.is_empty()) {
            grass.draw(program, Pass::Solid, RenderStates { cull: Cull::None, ..states }, viewport);
        }
    }

    /// The materials of the solid surfaces, for shading afterwards.
    pub fn record_solids(&self) -> Drawn {
        self.draw_opaque(&*self.program(Shader::Record)?, SOLID);
        Ok(())
    }

    /// The solid surfaces with their light, and then what lies over and behind them.
    pub fn draw_solids(&self) -> Drawn {
        // Fine shading costs so much that it pays to find out first what is hidden.
        if self.variant.is_fine {
            self.draw_opaque(
                &*self.program(Shader::SurfaceDepth)?,
                RenderStates { write_mask: WriteMask::DEPTH, ..SOLID },
            );
        }
        let surface = self.program(Shader::Surface)?;
        let states = RenderStates { depth_test: DepthTest::LessOrEqual, ..SOLID };
        self.draw_lot(&surface, states);
        let is_cheap = self.lens.is_hasty && self.picture.scenery.is_landscape() && !self.picture.view.is_underground();
        let landscape = if is_cheap { self.program(Shader::Landscape)? } else { surface };
        self.draw_landscape(&landscape, states);
        self.draw_overlays()
    }

    /// Ground paint, the sky where nothing is, ghosts and marks.
    pub fn draw_overlays(&self) -> Drawn {
        let viewport = self.viewport();
        let mut painted = self.batches();
        let over = blended(Times::SrcAlpha);
        painted.retain(|batch| batch.has(Pass::Paint));
        if !painted.is_empty() {
            let surface = self.program(Shader::Surface)?;
            surface.set("isBlended", 1.0_f32);
            painted.iter().for_each(|batch| batch.draw(&surface, Pass::Paint, over, viewport));
        }

        let behind = RenderStates { blend: Blend::Disabled, cull: Cull::None, ..over };
        let sky = self.program(Shader::Sky)?;
        sky.set("skipped", if self.lens.is_hasty { self.lens.share_of_land() as f32 } else { 0.0 });
        sky.draw_arrays(behind, viewport, 3);

        self.draw_underlays()?;
        if let Some(ghost) = &self.stock.batches.ghost {
            let [red, green, blue, strength] = self.picture.ghosts.1;
            let surface = self.program(Shader::Surface)?;
            surface.set("isBlended", 1.0_f32);
            surface.set("ghost", vec4(red, green, blue, strength));
            // Its depth goes in first, so that only its nearest surface is blended.
            self.draw_batch(&surface, ghost, RenderStates { write_mask: WriteMask::DEPTH, ..SOLID });
            self.draw_batch(&surface, ghost, over);
        }
        for (Mark { colour: [red, green, blue, alpha], .. }, buffers) in &self.stock.marks {
            let mark =
                self.programs.get(Shader::Mark, Variant { is_direct: self.variant.is_direct, ..Variant::default() })?;
            mark.set("toClip", matrix(self.lens.nearer()));
            mark.set("colour", vec4(*red, *green, *blue, *alpha));
            buffers.draw(&mark, over, viewport);
        }
        Ok(())
    }

    /// In a plan each also shows faintly through what has been drawn over it, so that the two can be compared.
    fn draw_underlays(&self) -> Drawn {
        const THROUGH: f32 = 0.35;
        if self.picture.underlays.is_empty() {
            return Ok(());
        }
        let variant = Variant { is_direct: self.variant.is_direct, ..Variant::default() };
        let program = self.programs.get(Shader::Underlay, variant)?;
        program.set("toClip", matrix(self.lens.nearer()));
        let over = RenderStates { cull: Cull::None, ..blended(Times::SrcAlpha) };
        for underlay in &self.picture.underlays {
            self.stock.underlays.apply(&program, underlay);
            program.set("opacity", underlay.opacity);
            program.draw_arrays(over, self.viewport(), 6);
            if self.picture.optics.is_flat {
                program.set("opacity", THROUGH * underlay.opacity);
                program.draw_arrays(RenderStates { depth_test: DepthTest::Greater, ..over }, self.viewport(), 6);
            }
        }
        Ok(())
    }

    /// Furthest first.
    pub fn draw_glass(&self, glass: &Program) {
        let states = blended(Times::One);
        self.landscape()
            .chain(self.batches().into_iter().rev())
            .for_each(|batch| batch.draw(glass, Pass::Glass, states, self.viewport()));
        self.stock.batches.crowds().for_each(|crowd| crowd.draw(glass, Pass::Glass, states, self.viewport()));
    }

    /// All of it into one target.
    pub fn draw_all(&self) -> Drawn {
        self.draw_solids()?;
        self.draw_glass(&*self.program(Shader::Glass)?);
        Ok(())
    }
}
