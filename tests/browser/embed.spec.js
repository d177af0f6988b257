import { expect, test } from "./user.js";

const PLAIN = "<ridgepole-lot></ridgepole-lot>";
const redRoof = () => el.lot.placeRoof({ kind: "gable", level: 1, at: [16, 16], material: "paint #d02010" });
const ON_ROOF = [17.5, 1.65, 16];

test("two elements are independent, and take keys and the wheel only once engaged", async ({ user, page }) => {
  await user.visit("examples/embed.html");
  const cameras = () => user.read(() => [...document.querySelectorAll("ridgepole-lot")].map(({ camera }) => camera));
  await user.read(() => Promise.all([...document.querySelectorAll("ridgepole-lot")].map(({ ready }) => ready)));
  const before = await cameras();
  await page.mouse.move(500, 300);
  await page.mouse.wheel(0, 60);
  await user.until(() => scrollY > 0);
  await page.getByLabel("Typing here").pressSequentially("wasd,t");
  expect(await cameras()).toEqual(before);
  await user.read(() => (window.el = document.querySelectorAll("ridgepole-lot")[1]).ready);
  await page.locator("ridgepole-lot").last().getByRole("button", { name: "Hip" }).click();
  await user.click([16, 0, 16]);
  await page.mouse.wheel(0, 60);
  await user.until((distance) => el.camera.distance > distance, before[1].distance);
  expect([(await cameras())[0], await user.read(() => el.lot.list().length)]).toEqual([before[0], 1]);
  await expect(
    page.locator("ridgepole-lot").last().getByRole("toolbar", { name: "Tools" }).getByRole("button"),
  ).toHaveCount(4);
});

test("host CSS cannot break it, variables and parts theme it, and it follows the dark", async ({ user, page }) => {
  await user.visitMarkup(PLAIN);
  await user.read(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`* { font-size: 60px !important; letter-spacing: 9px; } button, canvas { display: none !important; }
      ridgepole-lot { --ridgepole-accent: rgb(1, 2, 3); } ridgepole-lot::part(top-bar) { display: none; }`);
    document.adoptedStyleSheets = [sheet];
  });
  const select = page.getByRole("button", { name: "Select" });
  await expect(select).toHaveCSS("background-color", "rgb(1, 2, 3)");
  await expect(select).toHaveCSS("font-size", "13px");
  await expect(page.getByRole("button", { name: "Menu" })).toBeHidden();
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(page.locator(".modes")).toHaveCSS("background-color", "rgb(32, 36, 42)");
});

test("it draws only when something has changed, lights tiles, and takes its picture", async ({ user, page }) => {
  await user.visitMarkup(PLAIN);
  await user.read(redRoof);
  expect(await user.colourAt(ON_ROOF)).toBe("red");
  await user.read(() => el.settled());
  await user.read(() => {
    const { clear } = WebGL2RenderingContext.prototype;
    window.frameCount = 0;
    WebGL2RenderingContext.prototype.clear = function (mask) {
      window.frameCount++;
      clear.call(this, mask);
    };
  });
  await user.point([9, 0, 12], 5);
  await page.waitForTimeout(1000);
  expect(await user.read(() => frameCount)).toBe(0);
  await user.read(() => el.highlight({ tiles: [[9, 16]], inset: 1 }));
  expect(await user.colourAt([9.5, 0, 16.5])).not.toBe("green");
  await user.read(() => el.highlight({ tiles: [] }));
  expect(await user.colourAt([9.5, 0, 16.5])).toBe("green");
  expect(await user.read(async () => (await createImageBitmap(await el.screenshot())).height)).toBe(480);
});

test("24 elements all work as they scroll into view", async ({ user }) => {
  await user.visitMarkup(PLAIN.repeat(24));
  for (const index of [...Array(24).keys(), 0]) {
    await user.read((place) => (window.el = document.querySelectorAll("ridgepole-lot")[place]).scrollIntoView(), index);
    await user.read(redRoof);
    await user.until(() => el.shadowRoot.querySelector("canvas")?.getContext("webgl2").isContextLost() === false);
    if (index % 8 === 7 || index === 0) expect(await user.colourAt(ON_ROOF)).toBe("red");
  }
});

/**
 * The wasm's memory grows in large steps and never shrinks, so its size hides a small leak and may step up at any peak.
 * This fills all that is free, until the memory grows, and gives it back. What could not be filled is held. The size
 * is then a quarter more than any peak so far has needed.
 */
function weighMemory() {
  const { memory, __wbindgen_malloc: take, __wbindgen_free: giveBack } = loaded.instance.exports;
  // The allocator keeps a few bytes of each block for itself.
  const [block, usable, alignment] = [256, 248, 8];
  const size = memory.buffer.byteLength;
  const taken = [];
  while (memory.buffer.byteLength === size) taken.push(take(usable, alignment));
  for (const address of taken) giveBack(address, usable, alignment);
  return { held: size - taken.length * block, size: memory.buffer.byteLength };
}

test("200 mounts and unmounts leave memory level", async ({ user, page }) => {
  await page.addInitScript(() => {
    const { instantiateStreaming } = WebAssembly;
    WebAssembly.instantiateStreaming = async (...given) => (window.loaded = await instantiateStreaming(...given));
  });
  await user.visitMarkup("");
  const cycle = async (count) => {
    for (let index = 0; index < count; index++) {
      const element = document.body.appendChild(document.createElement("ridgepole-lot"));
      await element.ready;
      element.lot.addBuilding({
        storeys: [
          {
            rings: [
              [
                [4, 4],
                [14, 4],
                [14, 12],
                [4, 12],
              ],
            ],
          },
        ],
      });
      element.frame();
      if (index % 20 === 0) await element.thumbnail();
      if (index % 100 === 20) await element.screenshot({ width: 60, height: 40 });
      element.remove();
    }
    return loaded.instance.exports.memory.buffer.byteLength;
  };
  await user.read(cycle, 21);
  const warm = await user.read(weighMemory);
  expect(await user.read(cycle, 200)).toBe(warm.size);
  const after = await user.read(weighMemory);
  expect(after.held - warm.held).toBeLessThan(300_000);
  const session = await page.context().newCDPSession(page);
  await session.send("HeapProfiler.collectGarbage");
  await expect
    .poll(
      async () =>
        (await session.send("HeapProfiler.collectGarbage").then(() => session.send("Memory.getDOMCounters"))).nodes,
    )
    .toBeLessThan(8000);
});

test("losing the context in mid-drag loses neither the lot nor its history, and drawing resumes", async ({
  user,
  page,
}) => {
  await user.visitMarkup(PLAIN);
  await user.read(redRoof);
  await user.click(ON_ROOF);
  await user.hold("right", [20, 0, 16]);
  await page.locator("canvas").evaluate((canvas) => {
    const extension = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    window.restore = () => extension.restoreContext();
    return new Promise((resolve) => (canvas.addEventListener("webglcontextlost", resolve), extension.loseContext()));
  });
  await user.point([21, 0, 16]);
  await page.mouse.up();
  await user.read(() => restore());
  expect((await user.selected()).right).toBe(5);
  await user.keys("Escape", "Control+z");
  await expect.poll(() => user.colourAt(ON_ROOF)).toBe("red");
  expect(await user.read(() => el.lot.get(1).right)).toBe(3);
});

test("a zero-sized or moved element is fine, and its events follow a replaced lot", async ({ user }) => {
  await user.visitMarkup(`<div hidden>${PLAIN}</div>`);
  const events = await user.read(async () => {
    const [seen, lot] = [[], new ridgepole.Lot()];
    for (const name of ["lot-load", "lot-change", "lot-select", "lot-view"])
      document.addEventListener(name, () => seen.push(name));
    el.lot = lot;
    el.selection = [lot.placeRoof({ kind: "shed", level: 2, at: [5, 5] })];
    el.camera = { bearing: 320 };
    el.remove();
    await new Promise(requestAnimationFrame);
    document.body.append(el);
    return [...seen, lot.undo()];
  });
  expect(events).toEqual(["lot-load", "lot-change", "lot-select", "lot-view", true]);
  await user.read(redRoof);
  await expect.poll(() => user.colourAt(ON_ROOF)).toBe("red");
});

test("without WebGL 2 it says so, and the lot still works", async ({ user, page }) => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await user.visitMarkup(PLAIN);
  await expect(page.getByText("no WebGL 2")).toBeVisible();
  expect(await user.read(redRoof)).toBe(1);
});

test("the solar page labels the sunniest slopes and picks one", async ({ user, page }) => {
  await user.visit("examples/solar.html");
  const { x, y, width, height } = await page.locator(".tag").first().boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
  await expect(page.locator("#choice")).toContainText(/m² at \d+°, with 9\d% of the sun/);
});

test("two elements build one lot, and each undoes its own steps", async ({ user, page }) => {
  await user.visit("examples/together.html");
  const hashes = () =>
    user.read(() => new Set([...document.querySelectorAll("ridgepole-lot")].map(({ lot }) => lot?.hash())).size);
  await user.read(redRoof);
  await expect.poll(hashes).toBe(1);
  await user.read(() => (window.el = document.querySelectorAll("ridgepole-lot")[1]).ready);
  const second = page.locator("ridgepole-lot").last();
  for (const name of ["Roofs", "Hip"]) await second.getByRole("button", { name, exact: true }).click();
  await user.click([22, 0, 9]);
  await user.until(() => el.lot.list().length === 2 && el.selection[0] === 2 ** 32 + 1);
  await user.keys("Control+z");
  await user.until(() => el.lot.list().length === 1);
  expect(await hashes()).toBe(1);
});

test("New lot in either of two joined elements asks, is for both, and can be undone", async ({ user, page }) => {
  await user.visit("examples/together.html");
  const counts = () =>
    user.read(() => [...document.querySelectorAll("ridgepole-lot")].map(({ lot }) => lot?.list().length));
  await user.read(redRoof);
  for (const element of await page.locator("ridgepole-lot").all()) {
    const press = (name) => element.getByRole("button", { name, exact: true }).click();
    await expect.poll(counts).toEqual([1, 1]);
    await press("Menu");
    await press("New lot");
    await expect(element.getByRole("alertdialog")).toContainText("everyone");
    await press("Replace");
    await expect.poll(counts).toEqual([0, 0]);
    await press("Undo");
  }
  await expect.poll(counts).toEqual([1, 1]);
});

test("a stroke on ground that is still loading waits, and the element drains it", async ({ user }) => {
  await user.visit("examples/slow-ground.html");
  const waiting = await user.read(() => {
    el.lot.beginStroke({ operation: "raise", radius: 2, strength: 1 }, [95, 95]);
    el.lot.endStroke();
    return el.lot.waitingSteps();
  });
  expect(waiting).toBe(2);
  await user.until(() => el.lot.groundHeight([95, 95]) === 1);
});

test("a lot is hosted and joined over a WebSocket", async ({ user, page }) => {
  const ends = [];
  await page.routeWebSocket("**/relay", (socket) => {
    const index = ends.push(socket) - 1;
    socket.onMessage((message) => ends[1 - index]?.send(message));
  });
  await user.visitMarkup(PLAIN);
  await user.read(async () => {
    const relay = () => new WebSocket(`ws://${location.host}/relay`);
    el.lot.host(relay());
    window.replica = await ridgepole.Lot.join(relay());
    replica.placeRoof({ kind: "hip", level: 1, at: [9, 9] });
  });
  await user.until(() => replica.list().length === 1 && replica.hash() === el.lot.hash());
});

test("a host's own tool bar can set and follow the editor's state", async ({ user }) => {
  await user.visitMarkup("<ridgepole-lot></ridgepole-lot>");
  const seen = await user.read(() => {
    window.states = [];
    el.addEventListener("lot-state", ({ detail }) => window.states.push(detail));
    Object.assign(el, { units: "imperial", tools: "gable hip", grid: false });
    const refused = [{ centered: true }, { lift: "high" }, { spec: { knee: NaN } }].map((settings) => {
      try {
        return el.setTool("hip", settings);
      } catch (error) {
        return error.field;
      }
    });
    return [el.getAttribute("units"), el.getAttribute("tools"), el.readOnly, ...refused];
  });
  expect(seen).toEqual(["imperial", "gable hip", false, "centered", "lift", "spec.knee"]);
  await user.press("Hip");
  await user.press("Time of day");
  await user.page.getByLabel("Hour").fill("18");
  await expect
    .poll(() => user.read(() => window.states.at(-1)))
    .toMatchObject({ tool: "hip", grid: false, units: "imperial", hour: 18 });
});

test("a large lot opens with progress", async ({ user }) => {
  await user.visitMarkup("<ridgepole-lot></ridgepole-lot>");
  const file = await user.read(() => {
    window.shares = [];
    const note = () => window.shares.push(el.shadowRoot.querySelector(".notice progress")?.value);
    new MutationObserver(note).observe(el.shadowRoot, { subtree: true, attributes: true, childList: true });
    const lot = new ridgepole.Lot({ width: 300, depth: 300 });
    for (let index = 0; index < 900; index++)
      lot.placeRoof({ kind: "gable", level: 1, at: [5 + 10 * (index % 30), 5 + 10 * Math.floor(index / 30)] });
    return lot.save();
  });
  await user.drop("large.json", file);
  await user.until(() => el.lot.list().length === 900);
  await expect(user.page.locator(".notice")).toHaveCount(0);
  expect(await user.read(() => window.shares.some((share) => share > 0))).toBe(true);
});

test.describe("on a high-density screen", () => {
  test.use({ deviceScaleFactor: 2 });

  test("the canvas has a pixel for each of the screen's", async ({ user, page }) => {
    await user.visitMarkup("<ridgepole-lot></ridgepole-lot>");
    const density = (canvas) => [canvas.width / canvas.clientWidth, canvas.height / canvas.clientHeight];
    await expect.poll(() => page.locator("canvas").evaluate(density)).toEqual([2, 2]);
  });
});

test("a lot larger than a data channel's buffer is hosted and joined over one", async ({ user }) => {
  await user.visitMarkup(PLAIN);
  const size = await user.read(async () => {
    const meta = { padding: "x".repeat(99_000) };
    for (let index = 0; index < 210; index++)
      el.lot.addShape({ kind: "box", level: 1, at: [index % 30, index % 29], meta });
    const peers = [new RTCPeerConnection(), new RTCPeerConnection()];
    peers.forEach((peer, index) =>
      peer.addEventListener("icecandidate", ({ candidate }) => peers[1 - index].addIceCandidate(candidate)),
    );
    const [hosting, joining] = peers.map((peer) => peer.createDataChannel("lot", { negotiated: true, id: 0 }));
    el.lot.host(hosting);
    const joined = ridgepole.Lot.join(joining);
    for (const [from, to] of [peers, peers.toReversed()]) {
      await from.setLocalDescription();
      await to.setRemoteDescription(from.localDescription);
    }
    window.replica = await joined;
    replica.placeRoof({ kind: "hip", level: 1, at: [9, 9] });
    return el.lot.snapshot().length;
  });
  expect(size).toBeGreaterThan(20e6);
  await user.until(() => replica.list().length === 211 && replica.hash() === el.lot.hash());
});
