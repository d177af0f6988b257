// Other words that people search by.
import { word } from "../../api/phrase.js";
import type { BuiltInToolName } from "../../wasm/declared.js";

export const TOOL_SYNONYMS: Partial<Record<BuiltInToolName, string>> = {
  select: word("move, drag, resize, edit"),
  demolish: word("delete, remove, bulldoze"),
  shed: word("lean-to, mono-pitch, skillion"),
  conical: word("turret, tower, spire"),
  "round-room": word("circle, tower, curved wall"),
  door: word("entrance, garage, archway"),
  stairs: word("staircase"),
  porch: word("veranda"),
  deck: word("terrace, patio, balcony"),
  column: word("post, pillar"),
  "floor-opening": word("hole, void, mezzanine"),
  building: word("house, ready-made"),
  paint: word("colour, color, wallpaper, material, texture"),
  floor: word("carpet, tiles, flooring"),
  object: word("furniture, import a model"),
  plant: word("tree, bush, flower"),
  drive: word("driveway, road"),
  pond: word("water, lake"),
  raise: word("terrain, hill, height map"),
  marker: word("spawn, player start"),
  tape: word("ruler, distance, dimension"),
  trace: word("floor plan, blueprint, image, scan"),
  repeat: word("array, row"),
};

/** By the commands' names. */
export const COMMAND_SYNONYMS: Record<string, string> = {
  report: word("area, pitch, squares"),
  sun: word("night, evening, light, scenery, snow, date"),
  walk: word("first person, inside, tour"),
  photo: word("camera, screenshot, saved views"),
  keys: word("help, shortcuts, keyboard"),
  levelUp: word("upstairs, second floor, storey, story"),
  levelDown: word("downstairs, basement, cellar"),
  copyUp: word("add a floor, second storey, story"),
  frame: word("zoom to fit"),
  plan: word("2D, floor plan"),
  open: word("import, load, map, file"),
  quantities: word("order list, cost, estimate, CSV"),
  drawings: word("PDF, elevation, section, sheets"),
  glb: word("export, glTF, Unity, Godot, Unreal, Blender"),
  turnLeft: word("rotate"),
  turnRight: word("rotate"),
  imperial: word("feet, inches"),
  metric: word("metres, meters"),
};
