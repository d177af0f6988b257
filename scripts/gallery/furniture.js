// Places furniture as one would describe it: against this wall, on that table, in front of the sofa.
import { rounded, toward } from "./helpers.js";

/** @import { RoomUse } from "../../www/index.js" */
/** @import { Lot, Point } from "./helpers.js" */
/** @typedef {"north" | "east" | "south" | "west"} Side */
/** @typedef {Record<string, string>} Palette Materials by the names of parts. A piece takes those that it has. */
/** @typedef {{ width?: number, height?: number, depth?: number, elevation?: number, paint?: Palette }} Look */

const HALF_WALL = 0.1;
/** The bearing of a piece that has its back to a side. */
const FACING = { north: 180, east: 270, south: 0, west: 90 };

/**
 * Upholstery, curtains, bedding and rugs in two colours.
 * @param {string} main @param {string} accent @returns {Palette}
 */
export const fabrics = (main, accent) => ({
  cover: `fabric ${main}`,
  duvet: `fabric ${main}`,
  border: `fabric ${main}`,
  cloth: `fabric ${accent}`,
  cushions: `fabric ${accent}`,
  field: `fabric ${accent}`,
});

/** @param {string} material @returns {Palette} */
export const cabinets = (material) => ({ cabinet: material, doors: material, plinth: material });

/** One level of a lot, indoors or out, with the colours that its furniture takes. */
export class Floor {
  /** @param {Lot} lot @param {number} level @param {Palette} [palette] */
  constructor(lot, level, palette = {}) {
    this.lot = lot;
    this.level = level;
    this.palette = palette;
  }

  /** @param {string} kind @param {Palette} [own] */
  paintFor(kind, own) {
    const { materials } = this.lot.objectKindDefinition(kind);
    return Object.fromEntries(Object.entries({ ...this.palette, ...own }).filter(([part]) => part in materials));
  }

  /** @param {string} kind @param {Point} at @param {number} [yaw] @param {Look & { on?: number }} [look] */
  put(kind, at, yaw = 0, { width, height, depth, paint, ...fields } = {}) {
    const usual = this.lot.objectKindDefinition(kind).size;
    const id = this.lot.addObject({
      ...fields,
      kind,
      level: this.level,
      at,
      yaw: (yaw + 360) % 360,
      size: [width ?? usual[0], height ?? usual[1], depth ?? usual[2]],
      paint: this.paintFor(kind, paint),
    });
    return new Piece(this, id);
  }

  /**
   * Puts a piece's back to a wall.
   * @param {string} kind @param {Point} at on the wall's centre line @param {number} yaw @param {Look} [look]
   */
  back(kind, at, yaw, look = {}) {
    const depth = look.depth ?? this.lot.objectKindDefinition(kind).size[2];
    return this.put(kind, toward(at, yaw, HALF_WALL + depth / 2), yaw, look);
  }
}

/** A rectangular room, or such a part of one. */
export class Room extends Floor {
  /**
   * @param {Lot} lot @param {number} level
   * @param {[number, number, number, number]} bounds left, top, right and bottom, on the walls' centre lines
   * @param {{ name?: string, floor?: string, walls?: string, palette?: Palette }} finish
   */
  constructor(lot, level, [left, top, right, bottom], { walls, palette, ...settings }) {
    super(lot, level, palette);
    this.sides = { north: top, east: right, south: bottom, west: left };
    /** @type {Point} */
    this.middle = [(left + right) / 2, (top + bottom) / 2];
    if (settings.name) lot.setRoom({ level, at: this.middle, ...settings });
    if (walls) lot.paintWall({ level, at: [this.middle[0], top + 0.2], material: walls, fill: true });
  }

  /**
   * @param {Side} side @param {number} along x or z, whichever runs along that side @param {string} kind
   * @param {Look} [look]
   */
  against(side, along, kind, look) {
    const line = this.sides[side];
    return this.back(kind, side === "north" || side === "south" ? [along, line] : [line, along], FACING[side], look);
  }

  /** Pieces side by side, eastward or southward. @param {Side} side @param {number} start @param {string[]} kinds */
  run(side, start, kinds) {
    let end = start;
    return kinds.map((kind) => {
      const [width] = this.lot.objectKindDefinition(kind).size;
      end += width;
      return this.against(side, rounded(end - width / 2), kind);
    });
  }

  /** Hangs curtains at every window of some sides. @param {Side[]} sides */
  curtains(...sides) {
    for (const side of sides) {
      const isAlongX = side === "north" || side === "south";
      const { north, east, south, west } = this.sides;
      for (const { kind, level, at, width, sill, height } of this.lot.list("opening")) {
        if (kind !== "window" || level !== this.level || !at) continue;
        const [along, line, from, to] = isAlongX ? [at[0], at[1], west, east] : [at[1], at[0], north, south];
        if (Math.abs(line - this.sides[side]) > 0.01 || along < from || along > to) continue;
        this.against(side, along, "curtains", { width: width + 0.7, height: sill + height + 0.15 });
      }
    }
  }

  /** Lets the product lay the room out, round whatever is there. @param {RoomUse} kind */
  furnish(kind, layout = 0) {
    for (const id of this.lot.furnishRoom({ level: this.level, at: this.middle, kind, layout })) {
      const piece = this.lot.get(id, "object");
      this.lot.update(id, { paint: { ...piece.paint, ...this.paintFor(piece.kind) } });
    }
    return this;
  }
}

/** A placed piece, which others are placed by. */
export class Piece {
  /** @param {Floor} floor @param {number} id */
  constructor(floor, id) {
    const { at, yaw, size } = floor.lot.get(id, "object");
    this.floor = floor;
    this.id = id;
    this.at = at;
    this.yaw = yaw;
    this.width = size[0];
    this.depth = size[2];
  }

  /** @param {Point} offset to its right, and ahead of it */
  place([right, ahead]) {
    return toward(toward(this.at, this.yaw + 90, right), this.yaw, ahead);
  }

  /**
   * @param {string} kind @param {Point} offset to its right, and ahead of it @param {number} [turn]
   * @param {Look} [look]
   */
  beside(kind, offset, turn = 0, look = {}) {
    return this.floor.put(kind, this.place(offset), this.yaw + turn, look);
  }

  /** Spreads small things along its top. @param {string[]} kinds */
  carry(...kinds) {
    return this.carryAt(0, kinds);
  }

  /** @param {number} ahead of its middle @param {string[]} kinds */
  carryAt(ahead, kinds) {
    kinds.forEach((kind, index) => {
      const right = ((index + 0.5) / kinds.length - 0.5) * this.width;
      this.floor.put(kind, this.place([right, ahead]), this.yaw, { on: this.id });
    });
    return this;
  }
}

/** Seats some people along each side of a table. @param {Piece} table @param {number} each */
export function seat(table, each, { chair = "dining-chair", isLaid = true } = {}) {
  for (const side of [-1, 1]) {
    for (let index = 0; index < each; index++) {
      const right = ((index + 0.5) / each - 0.5) * table.width;
      const turn = side > 0 ? 180 : 0;
      table.beside(chair, [right, side * (table.depth / 2 + 0.16)], turn);
      const place = table.place([right, side * (table.depth / 2 - 0.19)]);
      if (isLaid) table.floor.put("place-setting", place, table.yaw + turn + 180, { on: table.id });
    }
  }
  return table;
}

/** A table for two with a candle, outdoors. @param {Floor} floor @param {Point} at @param {number} yaw */
export const cafeTable = (floor, at, yaw) =>
  seat(floor.put("garden-table", at, yaw), 1, { chair: "garden-chair", isLaid: false }).carry("candlestick");

/** Gives a bed a lamp on each side and a rug. @param {Piece} bed */
export function bedside(bed) {
  for (const side of [-1, 1])
    bed.beside("bedside-table", [side * (bed.width / 2 + 0.3), 0.22 - bed.depth / 2]).carry("table-lamp");
  bed.beside("rug", [0, 0.6], 0, { width: bed.width + 1.2, depth: 2 });
  return bed;
}

/** Gives a sofa a rug, a low table and a lamp. @param {Piece} sofa */
export function lounge(sofa) {
  sofa.beside("rug", [0, 1.15], 0, { width: 3.2, depth: 2.4 });
  sofa.beside("coffee-table", [0, sofa.depth / 2 + 0.75]).carry("book-stack", "vase-of-flowers");
  sofa.beside("side-table", [sofa.width / 2 + 0.32, 0]).carry("table-lamp");
  return sofa;
}

/**
 * A whole kitchen in 4.4 m of wall, with the sink 1.6 m from the start.
 * @param {Room} room @param {Side} side @param {number} start
 */
export function galley(room, side, start) {
  const kinds = ["fridge", "counter", "sink-counter", "drawer-counter", "counter", "cooker", "counter"];
  const [, first, , second, third, , last] = room.run(side, start, kinds);
  first?.carry("storage-jars");
  second?.carry("fruit-bowl");
  third?.carry("kettle");
  last?.carry("potted-plant");
  room.against(side, start + 1.7, "wall-shelf", { width: 1.4, elevation: 1.5 }).carry("potted-plant", "books", "vase");
  room.run(side, start + 2.6, ["plate-rack", "cooker-hood", "glass-cupboard"]);
}
