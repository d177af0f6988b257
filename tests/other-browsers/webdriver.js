// As much of a WebDriver client as these tests need. See https://www.w3.org/TR/webdriver2/
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { findFirefox } from "../../scripts/setup.js";

const DRIVERS = {
  firefox: {
    program: "geckodriver",
    capabilities: { "moz:firefoxOptions": { binary: findFirefox(), prefs: { "webgl.force-enabled": true } } },
  },
  webkit: { program: "WebKitWebDriver", capabilities: {} },
};

export const KEYS = { control: "\uE009", enter: "\uE007" };

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function request(method, url, body) {
  const response = await fetch(url, {
    method,
    headers: { "content-type": "application/json" },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(40_000),
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

export class Browser {
  /** The browser's home folder, so that its caches and downloads go with it. */
  #home = mkdtempSync(join(tmpdir(), "ridgepole-browser-"));
  #driver;
  #session;

  async start(name) {
    const { program, capabilities } = DRIVERS[name];
    const port = await freePort();
    const env = { ...process.env, HOME: this.#home };
    this.#driver = spawn(program, [`--port=${port}`], { env, cwd: this.#home, stdio: "ignore" });
    await once(this.#driver, "spawn");
    const url = `http://127.0.0.1:${port}`;
    await expect(() => request("GET", `${url}/status`)).toPass({ timeout: 20_000 });
    const session = await request("POST", `${url}/session`, { capabilities: { alwaysMatch: capabilities } });
    this.#session = `${url}/session/${session.sessionId}`;
    this.version = session.capabilities.browserVersion;
  }

  async stop() {
    try {
      if (this.#session) await request("DELETE", this.#session);
    } finally {
      this.#driver?.kill();
      rmSync(this.#home, { recursive: true, maxRetries: 5 });
    }
  }

  send(command, body = {}) {
    return request("POST", `${this.#session}/${command}`, body);
  }

  /** Runs a function in the page, and waits for its result. */
  read(script, ...args) {
    return this.send("execute/sync", { script: `return (${script})(...arguments)`, args });
  }

  until(script, ...args) {
    return expect.poll(() => this.read(script, ...args), { intervals: [100] }).toBe(true);
  }

  /** A PNG in base64. */
  screenshot() {
    return request("GET", `${this.#session}/screenshot`);
  }

  /** Presses at the first pixel, moves through the others, and lets go. */
  drag(...pixels) {
    const [first, ...rest] = pixels.map(({ x, y }) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y) }));
    const actions = [first, { type: "pointerDown", button: 0 }, ...rest, { type: "pointerUp", button: 0 }];
    return this.send("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  click(pixel) {
    return this.drag(pixel);
  }

  /** Holds the keys down together. */
  chord(...keys) {
    const downs = keys.map((value) => ({ type: "keyDown", value }));
    const ups = keys.toReversed().map((value) => ({ type: "keyUp", value }));
    return this.send("actions", { actions: [{ type: "key", id: "keyboard", actions: [...downs, ...ups] }] });
  }

  async type(text) {
    for (const key of text) await this.chord(key);
  }
}
