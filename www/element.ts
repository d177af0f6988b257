import { RidgepoleElement } from "./element/element.js";

export * from "./index.js";
export { RidgepoleElement };
export type { RidgepoleEventDetails } from "./element/events.js";

if (globalThis.customElements && !customElements.get("ridgepole-lot"))
  customElements.define("ridgepole-lot", RidgepoleElement);
