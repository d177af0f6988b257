import { plain } from "../api/guard.js";
import { callCore } from "../api/init.js";
import type { ToolSettings } from "../api/types.js";
import type { LotObjectPatch, Status as EditorStatus, Tool, ToolPanel, Viewer } from "../wasm/ridgepole.js";
import { Catalogue, GARDEN_CATEGORIES } from "./catalogue.js";
import type { Session } from "./session.js";
import { Swatches } from "./swatches.js";

const STORAGE_KEY = "ridgepole-tools";

function merged(old: ToolSettings | undefined, more: ToolSettings | undefined): ToolSettings {
  return plain({ ...old, ...more, spec: { ...old?.spec, ...more?.spec } } as ToolSettings, "");
}

export function toolLabel({ t }: Session, { label, name }: Tool): string {
  return t.in(name.includes(":") ? "object" : "tool", label);
}

/** The lot's tools, and what the user has set for each. An element that autosaves also remembers those. */
export class ToolBox {
  #chosen: Map<string, ToolSettings> | undefined;
  /** Every update of the panels asks for these, and only the catalogue and the rules change them. */
  readonly #listed = new WeakMap<Viewer, Tool[]>();

  readonly catalogue: Catalogue;
  readonly swatches: Swatches;

  constructor(readonly session: Session) {
    this.catalogue = new Catalogue(session);
    this.swatches = new Swatches(session);
  }

  #all(): Tool[] {
    const { viewer } = this.session;
    const tools = this.#listed.get(viewer) ?? viewer.tools();
    this.#listed.set(viewer, tools);
    return tools;
  }

  #find(name: string): Tool | undefined {
    return this.#all().find((tool) => tool.name === name);
  }

  /** What the tool in hand is called. */
  get label(): string {
    const tool = this.#find(this.session.status.tool);
    return tool ? toolLabel(this.session, tool) : "";
  }

  /** Those that the `tools` attribute names, by themselves, by their group or by their family. */
  offered(): Tool[] {
    const names = this.session.host.getAttribute("tools")?.split(/[\s,]+/);
    const isNamed = ({ name, group, family }: Tool): boolean =>
      !names || [name, group, family].some((key) => key !== null && names.includes(key));
    return this.#all().filter((tool) => tool.name === "select" || (!this.session.isReadOnly && isNamed(tool)));
  }

  offers(name: string): boolean {
    return this.offered().some((tool) => tool.name === name);
  }

  /** The options of the tool in hand. */
  panel(): ToolPanel {
    return callCore(() => this.session.viewer.toolPanel());
  }

  /** The tool in hand may rest on a kind or a style that the lot no longer has, or has again. */
  fitToLot(): void {
    this.#listed.delete(this.session.viewer);
    this.catalogue.forget();
    this.swatches.forget();
    const name = this.session.status.tool;
    if (name !== "select") this.take(this.#find(name) ? name : "select");
  }

  #remembered(): Map<string, ToolSettings> {
    try {
      const stored = this.session.host.hasAttribute("autosave") ? localStorage.getItem(STORAGE_KEY) : null;
      this.#chosen ??= new Map(JSON.parse(stored ?? "[]"));
    } catch {
      this.#chosen ??= new Map();
    }
    return this.#chosen;
  }

  #remember(name: string, settings: ToolSettings): void {
    const chosen = this.#remembered().set(name, settings);
    try {
      if (this.session.host.hasAttribute("autosave")) localStorage.setItem(STORAGE_KEY, JSON.stringify([...chosen]));
    } catch {
      // The settings still hold until the page is closed.
    }
  }

  /** Changes that the tool could not work with are refused, and leave everything as it was. */
  take(name: string, changes?: ToolSettings, { isTyped = false } = {}): void {
    const { session } = this;
    const changesAlone = merged(undefined, changes);
    callCore(() => session.viewer.checkTool(name, changesAlone, isTyped));
    let settings = merged(this.#remembered().get(name), changes);
    try {
      session.takeTool(name, settings);
    } catch {
      // An earlier release remembered settings without checking them.
      settings = changesAlone;
      session.takeTool(name, settings);
    }
    if (changes) this.#remember(name, settings);
    const group = this.#find(name)?.group;
    if (group) session.shell.dock.open(group);
    session.shell.moveOn();
    session.shell.update();
  }

  /** The name of the tool that places a kind of object. */
  toolFor(kind: string | undefined): string {
    // The tool for furniture takes the roof off, which a garden bench has no need of.
    const category = this.catalogue.kinds.find(({ name }) => name === kind)?.category ?? "";
    return GARDEN_CATEGORIES.has(category) && this.offers("plant") ? "plant" : "object";
  }

  /** Takes a piece in hand, without the size, turn or paint that the last one had. */
  takeObject(spec: LotObjectPatch, name = this.toolFor(spec.kind)): void {
    this.#remembered().delete(name);
    this.take(name, { spec });
  }

  /** The eyedropper hands over to a brush, or to the tool that places pieces. */
  follow({ picked, pickedObject }: EditorStatus): void {
    if (pickedObject) {
      this.catalogue.returnToChosen();
      queueMicrotask(() => this.takeObject(pickedObject));
    }
    if (!picked) return;
    const [material, surface] = picked;
    queueMicrotask(() => this.take(surface === "floor" ? "floor" : "paint", { material }));
  }
}
