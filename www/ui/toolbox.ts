import { encode } from "../api/encode.js";
import { invalid } from "../api/error.js";
import type { Status as EditorStatus } from "../wasm/ridgepole.js";
import type { Values } from "./form.js";
import type { Session } from "./session.js";
import { type Group, SELECT, type Settings, type Tool, allTools } from "./tools.js";

const STORAGE_KEY = "ridgepole-tools";

const merged = (old: Settings | undefined, more: Settings | undefined): Settings => ({
  ...old,
  ...more,
  spec: { ...old?.spec, ...more?.spec },
});

/** Which tool is in hand, and what the user has set for each. An element that autosaves also remembers those. */
export class ToolBox {
  current = SELECT;
  group: Group = "roofs";
  #chosen: Map<string, Settings> | undefined;

  constructor(readonly session: Session) {}

  #all(): Tool[] {
    return allTools(this.session.lot.roofKinds());
  }

  /** Those that the `tools` attribute names, by themselves or by their group. */
  offered(): Tool[] {
    const names = this.session.host.getAttribute("tools")?.split(/[\s,]+/);
    const isNamed = ({ name, group, editor }: Tool): boolean =>
      !names ||
      [name, group, editor === "roof" || editor === "shape" ? editor : name].some((key) => names.includes(key ?? name));
    return this.#all().filter((tool) => tool === SELECT || (!this.session.isReadOnly && isNamed(tool)));
  }

  /** A style that was chosen in another lot gives way to the tool's own, for as long as this lot lacks it. */
  get settings(): Settings {
    const usual = this.current.settings;
    const settings = merged(usual, this.#remembered().get(this.current.name));
    const lacks = (style: unknown): boolean => typeof style === "string" && !this.session.lot.styles().includes(style);
    const styleIn = (spec: Values | undefined): unknown => spec?.style;
    if (lacks(settings.style)) settings.style = usual.style;
    if (lacks(styleIn(settings.spec))) settings.spec = { ...settings.spec, style: styleIn(usual.spec) };
    return settings;
  }

  /** The tool in hand may rest on a roof kind or a style that the lot no longer has, or has again. */
  fitToLot(): void {
    if (this.current === SELECT) return;
    const { name } = this.current;
    this.take(this.#all().some((tool) => tool.name === name) ? name : SELECT.name);
  }

  #remembered(): Map<string, Settings> {
    try {
      this.#chosen ??= new Map(
        JSON.parse((this.session.host.hasAttribute("autosave") && localStorage.getItem(STORAGE_KEY)) || "[]"),
      );
    } catch {
      this.#chosen = new Map();
    }
    return this.#chosen;
  }

  take(name: string, changes?: Settings): void {
    const tool = this.#all().find((other) => other.name === name);
    if (!tool) throw invalid("tool", `"${name}" is not a tool`);
    const chosen = this.#remembered();
    // What cannot be sent is refused before it is remembered.
    if (changes && encode(changes)) chosen.set(name, merged(chosen.get(name), changes));
    [this.current, this.group] = [tool, tool.group ?? this.group];
    this.session.shell.moveOn();
    this.session.set("tool", [tool.editor, this.settings]);
    this.session.shell.update();
    try {
      if (changes && this.session.host.hasAttribute("autosave"))
        localStorage.setItem(STORAGE_KEY, JSON.stringify([...chosen]));
    } catch {
      // The settings still hold until the page is closed.
    }
  }

  /** The editor puts a tool down by itself, and the eyedropper hands over to a brush. */
  follow({ tool, picked }: EditorStatus): void {
    if (tool === "select") this.current = SELECT;
    if (picked) queueMicrotask(() => this.take(picked[1] === "floor" ? "floor" : "paint", { material: picked[0] }));
  }
}
