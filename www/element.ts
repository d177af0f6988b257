import { RidgepoleElement } from "./element/element.js";

export * from "./index.js";
export { RidgepoleElement };

if (globalThis.customElements && !customElements.get("ridgepole-lot"))
  customElements.define("ridgepole-lot", RidgepoleElement);
