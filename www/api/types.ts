// The public names of the types that are generated from the Rust source, and the few that only JavaScript has.
import type { Language } from "../languages/language.js";
import type { BuiltInToolName } from "../wasm/declared.js";
import type * as core from "../wasm/ridgepole.js";

export type {
  Areas as RoomAreas,
  Compass as CompassSide,
  DrawnSheet as Sheet,
  Edging,
  EdgingKind,
  Estimate,
  EstimateChange as EstimateSettings,
  FloorArea,
  GutterRun,
  LetteredSlope as TakeoffSlope,
  LineRef as OrderLineRef,
  ObjectCount,
  OpeningCount,
  OrderGroup,
  OrderLine,
  OrderList,
  OrderUnit,
  PanelCount as SolarPanelCount,
  PanelInfo as SolarPanel,
  Paper as PaperSize,
  Roofing,
  SectionCut,
  SectionLineSpec,
  SlopeSun as SolarReportEntry,
  SunMeasure,
  SolarArraySpec,
  SolarSummary as SolarPanelSummary,
  Takeoff,
  TakeoffOptions,
  WallArea,
  AutoRoofShape,
  AutoRoofSpec,
  BargeBoards,
  BayKind,
  BaySpec,
  Brush,
  Mask as BrushMask,
  Operation as BrushOperation,
  BrushShape,
  Overrides as BuildingOverrides,
  Parts as BuildingParts,
  BuildingSpec,
  BuildingStorey,
  Camera,
  Change,
  Changes,
  ChimneySpec,
  ColumnKind,
  ColumnSpec,
  Corners as CornerTrim,
  DeckInfo as Deck,
  DeckMove,
  DormerKind,
  DormerSpec,
  Digging as DigPondSpec,
  Place as EarthPlace,
  Eaves,
  Entity,
  EntityType,
  Code as ErrorCode,
  Extents,
  Faces as MeasureTo,
  FenceDesign,
  FloorOpeningSpec,
  FlowerBedSpec,
  Furnishing as FurnishSpec,
  GeoJsonOptions,
  MapCircle,
  Assumption as MapAssumption,
  StlOptions,
  Bars as GlazingBars,
  GlbOptions,
  GreyImage,
  GroundCover,
  GroundPaintSpec,
  GroupInfo as Group,
  GroupChange as GroupSettings,
  HedgeSpec,
  HeightRange,
  Highlight,
  Hinge as DoorHinge,
  Hit,
  Id,
  ImportedBuilding,
  Input,
  IvyDab,
  IvySpec,
  KindPart as ObjectPart,
  Labels,
  Hand as LeftOrRight,
  MarkerSpec,
  MaskName,
  MaskTurn,
  Material,
  MaterialInfo,
  MaterialOptions,
  MaterialFamily,
  FieldRule,
  Rules,
  TypeRule,
  ModelOptions,
  Mount as ObjectMount,
  ObjOptions,
  ObjectKindInfo as ObjectKind,
  ObjectKindDefinition,
  Role as ObjectRole,
  LotObjectSpec as ObjectSpec,
  Design as OpeningDesign,
  OpeningKind,
  OpeningSpec,
  EdgeInfo as OutlineEdge,
  Overhangs,
  PackedMeshText as PackedMesh,
  Axis as PartAxis,
  Repeat as PartRepeat,
  PartShape,
  GardenPathSpec as PathSpec,
  Photo as PhotoSettings,
  Point,
  PolyShapeSpec,
  PolygonsInfo as Polygons,
  PondSpec,
  PoolSpec,
  Porch as PorchSpec,
  Problem,
  ProfileHandle,
  Quality as RenderQuality,
  QueueLimits,
  RailingDesign,
  Rings,
  EdgeKind as RoofEdgeKind,
  RoofEdge as RoofEdgeSetting,
  FaceReport as RoofFace,
  FaceRef as RoofFaceRef,
  RoofKind,
  RoofOrnament,
  Over as RoofOutline,
  RoofParts,
  RoofPlan as RoofKindPlan,
  Report as RoofReport,
  Run as RoofRun,
  RoofSection as RoofCrossSection,
  RoofShape,
  RoofSpec,
  RoomInfo as Room,
  RoomSpec,
  RoomUse,
  RoundRoomSpec,
  Settings as ResolvedLotSettings,
  SavedView,
  Scenery,
  ShapeKind,
  ShapeSpec,
  SunPosition,
  WalkStart,
  Walker,
  Shoot as PlantShoot,
  ShootForm as PlantShootForm,
  Side,
  SizeRanges,
  SkylightSpec,
  Specs,
  StairsKind,
  StairsSpec,
  StoreyParts,
  Style,
  Surface,
  Swing as DoorSwing,
  TileShape,
  Timbering,
  ToolSettings,
  TracingSpec,
  Units,
  Vec3,
  WallPaint as WallCoat,
  WallKind,
  WallMode,
  WallOrnament,
  WallPainting,
  WallSpec,
} from "../wasm/ridgepole.js";

/** The name of one of the element's tools. A roof kind's name is a tool too, so any string may be one. */
export type ToolName = BuiltInToolName | (string & {});
/** Bytes that you can give straight to a `Blob`, a channel or `fetch`. */
export type Bytes = Uint8Array<ArrayBuffer>;
/** A file's content, as text or as bytes. */
export type FileContent = string | Uint8Array | ArrayBuffer;
/** One entity's id, or a list of ids. */
export type Ids = core.Id | readonly core.Id[];
/** What carries the messages between an authority and one replica. */
export type Channel = WebSocket | MessagePort | RTCDataChannel;

/** Calls are exact unless `snap` is true, which puts the values given on the grid as the page's tools do. */
export interface Snap {
  /** Puts the values that you give on the lot's tiles, or on a grid with this step in metres. False by default. */
  snap?: boolean | number;
}

/** Where {@link Lot.paste} puts what it is given. */
export interface PasteOptions extends Omit<core.Pasting, "text"> {}

/** How {@link Lot.repeat} sets its copies out. Give `by` or `around`. */
export interface RepeatOptions extends Omit<core.Repeating, "ids"> {}

/** How much goes along when entities are moved, turned or copied. */
export interface MoveOptions {
  /**
   * As in the page: the rooms that go take their roofs, their decks and all that stands in them, a house rides over the
   * ground, and a wall stays joined to its neighbours. False by default.
   */
  together?: boolean;
}

/**
 * Level 0 is the basement and level 1 the ground floor. A floor is at `base` plus the heights of the storeys below.
 * `base` (default 0) lets a house stand on a hill; walls make rooms only with walls of the same base.
 */
export interface Storey {
  /** The floor's number, from 0 to 30. */
  level: number;
  /** The height of the house's ground floor. */
  base?: number;
}

/**
 * How steep a roof is: a height or a pitch. Setting one drops the other. A roof keeps whichever it was given when it is
 * resized.
 */
export interface Rise extends Partial<core.RoofRise> {}

/** A lot's size and grid. What is left out has its default. */
export interface LotSettings extends Partial<core.Settings> {}

/** The same fields, but each may be left out, and those in `Keys` may be null. */
export type Clearable<Fields, Keys> = { [Key in keyof Fields]?: Key extends Keys ? Fields[Key] | null : Fields[Key] };

/** An entity's triangles in lot coordinates, anticlockwise seen from outside. */
export interface Mesh {
  /** The x, y and z of each vertex. */
  positions: Float32Array;
  /** The x, y and z of each vertex's normal. */
  normals: Float32Array;
  /** Two texture coordinates for each vertex, in metres on the surface. */
  uvs: Float32Array;
  /** Three vertex numbers for each triangle. */
  indices: Uint32Array;
  /** The stretches of `indices` that have one name and one material. */
  groups: core.MeshGroup[];
}

/** The settings of the room that holds a point. Null clears `name`, `floor` or `attic`. */
export interface RoomSettings
  extends Omit<core.RoomMarkPatch, "level" | "at" | "base" | "formerRooms">, core.LevelPoint {}

/**
 * Gives the heights, in metres, of the 32 by 32 grid corners from column 32 × `column` and row 32 × `row`,
 * row by row.
 */
export type GroundSource = (chunk: {
  /** The chunk's number from the west, starting at 0. */
  column: number;
  /** The chunk's number from the north, starting at 0. */
  row: number;
  /** How many grid corners lie along each of its sides. */
  size: number;
}) => ArrayLike<number> | PromiseLike<ArrayLike<number>>;

/** What {@link Lot.paintFloor} paints: one tile, a room, a list of tiles, or an outline. */
export type FloorPainting = core.FloorPainting &
  ({ at: core.Point } | { tiles: readonly core.Point[] } | { outline: readonly core.Point[] });

/** A stroke of the brush that scatters plants. */
export type ScatterSpec = core.ScatteringPatch & Required<Pick<core.ScatteringPatch, "plants" | "points">>;

/** How to follow or cancel work that is done in slices. */
export interface ProgressOptions {
  /** Cancels the work. The call then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Called after each slice, with how many steps are done and how many there are. */
  onProgress?: (done: number, total: number) => void;
}

/** Of a screenshot, in pixels. */
export interface PictureSize {
  /** From 1 to 4,096. */
  width: number;
  /** From 1 to 4,096. */
  height: number;
}

/** How a plan or a report gives its words and figures. */
export interface WordingOptions {
  /** Metric by default. */
  units?: core.Units;
  /** From `loadLanguage`, or an element's `language`. English by default. */
  language?: Language;
}

/** What a single drawing shows, and how it is written. */
export interface DrawingOptions extends WordingOptions, core.DrawingOptions {}

/** What a set of sheets shows, on what, and how it is written. */
export interface SheetOptions extends WordingOptions, ProgressOptions, core.SetOptions {}

/** What an order list covers, and how it is written. */
export interface OrderListOptions extends WordingOptions, core.TakeoffOptions {}
