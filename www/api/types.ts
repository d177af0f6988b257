// The records' types are generated from the Rust source. A spec is a record with its defaults left optional.
import type * as core from "../wasm/ridgepole.js";

export type {
  Brush,
  Mask as BrushMask,
  Operation as BrushOperation,
  BrushShape,
  Overrides as BuildingOverrides,
  Parts as BuildingParts,
  BuildingStorey,
  Camera,
  Change,
  ColumnKind,
  Corners as CornerTrim,
  DormerKind,
  Place as EarthPlace,
  EntityType,
  Code as ErrorCode,
  GeoJsonOptions,
  ExportOptions as GlbOptions,
  GreyImage,
  HeightRange,
  Highlight,
  Hit,
  Id,
  ImportedBuilding,
  Labels,
  Hand as LeftOrRight,
  Settings as LotSettings,
  MaskName,
  MaskTurn,
  Material,
  MaterialInfo,
  Design as OpeningDesign,
  OpeningKind,
  Overhangs,
  Point,
  PolygonsInfo as Polygons,
  Problem,
  ProfileHandle,
  QueueLimits,
  Rings,
  EdgeKind as RoofEdgeKind,
  RoofEdge as RoofEdgeSetting,
  FaceReport as RoofFace,
  FaceRef as RoofFaceRef,
  RoofKind,
  Over as RoofOutline,
  RoofParts,
  Report as RoofReport,
  Run as RoofRun,
  RoofShape,
  RoomInfo as Room,
  ShapeKind,
  Side,
  StairsKind,
  StoreyParts,
  Style,
  Surface,
  TileShape,
  Units,
  Vec3,
  WallPaint as WallCoat,
  WallKind,
  WallMode,
  WallPainting,
} from "../wasm/ridgepole.js";

export type Bytes = Uint8Array<ArrayBuffer>;
export type FileContent = string | Uint8Array | ArrayBuffer;
export type Ids = core.Id | readonly core.Id[];
export type Channel = WebSocket | MessagePort | RTCDataChannel;

/** Calls are exact unless `snap` is true, which puts the values given on the grid as the page's tools do. */
export interface Snap {
  snap?: boolean;
}

/**
 * Level 0 is the basement and level 1 the ground floor. The floor is at base + (level - 1) * storeyHeight.
 * `base` (default 0) lets a house stand on a hill; walls make rooms only with walls of the same base.
 */
export interface Storey {
  level: number;
  base?: number;
}

/** Distances from the roof's anchor to its four sides, along the roof's own axes. */
export type Extents = Partial<Record<core.Side, number>>;

/** One of the two; setting one drops the other. A roof keeps whichever it was given when it is resized. */
export interface Rise {
  height?: number;
  pitch?: number;
}

/** The same, but its arrays may be read-only. */
export type Input<Value> = Value extends readonly unknown[]
  ? { readonly [Key in keyof Value]: Input<Value[Key]> }
  : Value extends object
    ? { [Key in keyof Value]: Input<Value[Key]> }
    : Value;
/** Every field may be left out, and these may be null. */
export type Clearable<Fields, Keys> = { [Key in keyof Fields]?: Key extends Keys ? Fields[Key] | null : Fields[Key] };

type Spec<Record, Needed extends keyof Record> = Input<Pick<Record, Needed> & Partial<Record>> & core.Labels;
/** What goes on a wall or a roof is given a point, and finds its host from that. */
type Attached<Record> = Partial<Omit<Record, "host" | "offset" | "side">> &
  core.Labels & { at: core.Point; level?: number };

export interface RoofSpec extends Spec<Omit<core.Roof, "overhang">, "kind" | "at" | "level"> {
  overhang?: number | Extents;
}
export interface AutoRoofSpec extends Spec<core.AutoRoof, "over" | "level"> {}
export interface WallSpec extends Spec<core.Wall, "from" | "to" | "level"> {}
export interface RoomSpec extends Spec<Omit<core.Wall, "from" | "to" | "paint">, "level"> {
  outline: readonly core.Point[];
}
export interface OpeningSpec extends Attached<core.Opening> {
  kind: "door" | "window";
  /** The opening is centred on the nearest point of the level's walls, supporting walls included. */
  level: number;
}
export interface StairsSpec extends Spec<core.Stairs, "at" | "level"> {}
export interface ColumnSpec extends Spec<core.Column, "at" | "level"> {}
/** It goes on the highest roof over `at`, or the highest of `level`. So do skylights and chimneys. */
export interface DormerSpec extends Attached<core.Dormer> {}
export interface SkylightSpec extends Attached<core.Skylight> {}
export interface ChimneySpec extends Attached<core.Chimney> {}
export interface BuildingSpec extends Spec<core.Building, "storeys"> {}
export interface ShapeSpec extends Spec<core.Shape, "kind" | "at" | "level"> {}
export interface PolyShapeSpec extends Spec<core.PolyShape, "outline" | "height" | "level"> {}

export interface Specs {
  roof: RoofSpec;
  "auto-roof": AutoRoofSpec;
  wall: WallSpec;
  opening: OpeningSpec;
  stairs: StairsSpec;
  column: ColumnSpec;
  dormer: DormerSpec;
  skylight: SkylightSpec;
  chimney: ChimneySpec;
  building: BuildingSpec;
  shape: ShapeSpec;
  "poly-shape": PolyShapeSpec;
}

type OptionalKeys<Record> = { [Key in keyof Record]-?: undefined extends Record[Key] ? Key : never }[keyof Record];

/** What `update` takes. */
export type Changes<Type extends core.EntityType = core.EntityType> = {
  [Each in Type]: Clearable<Specs[Each], "name" | OptionalKeys<Records[Each]>>;
}[Type];

/** `host` and `offset` follow from `at`, which is the way to move it. */
type Placed<Record> = Record & { at: core.Point; level: number };

interface Records {
  roof: core.Roof;
  "auto-roof": core.AutoRoof;
  wall: core.Wall;
  opening: Placed<core.Opening>;
  stairs: core.Stairs;
  column: core.Column;
  dormer: Placed<core.Dormer>;
  skylight: Placed<core.Skylight>;
  chimney: Placed<core.Chimney>;
  building: core.Building;
  shape: core.Shape;
  "poly-shape": core.PolyShape;
}

interface Flags {
  /** Why it could not be built as asked. */
  problem?: string;
  /** With a problem: whether nothing of it is drawn. */
  hidden?: boolean;
}

/** Anything placed, under the field names of its spec, with defaults filled in. */
export type Entity<T extends core.EntityType = core.EntityType> = {
  [K in T]: { id: core.Id; type: K } & Records[K] & core.Labels & Flags;
}[T];

/** Triangles in lot coordinates, anticlockwise seen from outside. `start` and `count` are in indices. */
export interface Mesh {
  positions: Float32Array;
  normals: Float32Array;
  /** Metres on the surface. */
  uvs: Float32Array;
  indices: Uint32Array;
  groups: { name: string; material: core.Material; start: number; count: number }[];
}

/** What can be said about the room round a point. Null takes a name, a floor or `attic` back. */
export interface RoomSettings {
  level: number;
  at: core.Point;
  name?: string | null;
  /** Makes it a courtyard: no ceiling, no automatic floor, and not in `rooms`. */
  openAir?: boolean;
  /** Overrides the rule that says whether a roof trims the room or the room cuts the roof. */
  attic?: boolean | null;
  floor?: core.Material | null;
}

/** An edge of an auto roof, as it was built. */
export interface OutlineEdge {
  from: core.Point;
  to: core.Point;
  /** Its middle, which names it in the roof's `edges`. */
  at: core.Point;
  face: number;
  gable: boolean;
  pitch: number;
  /** The compass bearing that it faces. */
  azimuth: number;
}

/**
 * Gives the heights, in metres, of the 32 by 32 grid corners from column 32 × `column` and row 32 × `row`,
 * row by row.
 */
export type GroundSource = (chunk: {
  column: number;
  row: number;
  size: number;
}) => ArrayLike<number> | PromiseLike<ArrayLike<number>>;

/** One tile, a room, or a list of tiles. */
export type FloorPainting = core.FloorPainting & ({ at: core.Point } | { tiles: readonly core.Point[] });

export interface ProgressOptions {
  signal?: AbortSignal;
  onProgress?: (done: number, total: number) => void;
}
