// Tabs of one browser, whose storage can be made to fail. They have no WebGL, which makes them quick.
import { User, expect, test as base } from "./user.js";

export { expect };

/** Runs in each page before the product. The switches are in sessionStorage, so that they outlast a reload. */
export function installFaults() {
  HTMLCanvasElement.prototype.getContext = () => null;
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...given) {
    if (sessionStorage.refusal) throw new DOMException("refused", sessionStorage.refusal);
    return put.apply(this, given);
  };
  window.BroadcastChannel = class extends BroadcastChannel {
    addEventListener(name, listener) {
      super.addEventListener(name, (event) => !sessionStorage.deaf && listener(event));
    }
  };
}

export class Tab extends User {
  /** A tab at the back gets one frame a second, and a click waits for two. */
  async press(name) {
    await this.page.bringToFront();
    await super.press(name);
  }

  /** With nothing, storage works again. */
  refuseWrites(errorName = "") {
    return this.read((name) => void (sessionStorage.refusal = name), errorName);
  }

  /** A deaf tab hears nothing from the others, like one that the browser has frozen. */
  deafen(isDeaf = true) {
    return this.read((deaf) => void (sessionStorage.deaf = deaf), isDeaf ? "yes" : "");
  }

  /** Adds a box with a name, and does not wait for it to be saved. */
  mark(name) {
    return this.read((label) => void el.lot.addShape({ kind: "box", level: 1, at: [5, 5], name: label }), name);
  }

  async build(name) {
    await this.mark(name);
    await this.reaches("saved");
  }

  marks() {
    return this.read(() => el.lot.list("shape").flatMap(({ name }) => (name?.startsWith("#") ? [name] : [])));
  }

  shows(...marks) {
    return expect.poll(() => this.marks()).toEqual(marks);
  }

  status() {
    return this.read(() => el.saveStatus);
  }

  reaches(state) {
    return expect.poll(async () => (await this.status())?.state).toBe(state);
  }

  get chip() {
    return this.page.locator(".save-state");
  }

  get question() {
    return this.page.getByRole("alertdialog");
  }

  async answer(name) {
    await this.question.getByRole("button", { name, exact: true }).click();
  }

  /** Does something that leads to another lot, and waits until it is there. */
  async switchBy(action) {
    const { key } = await this.status();
    await action();
    await expect.poll(async () => (await this.status()).key).not.toBe(key);
  }

  async startLot(name, ...marks) {
    await this.switchBy(() => this.press("New lot"));
    await this.read((given) => void (el.lotName = given), name);
    for (const mark of marks) await this.build(mark);
    await expect.poll(async () => (await this.stored()).map((lot) => lot.name)).toContain(name);
  }

  async showLots() {
    if (!(await this.page.getByRole("dialog", { name: "My lots" }).isVisible())) await this.press("My lots");
    await expect(this.page.getByRole("heading", { name: "Examples" })).toBeVisible();
  }

  get tiles() {
    return this.page.getByRole("list", { name: "Lots" }).getByRole("listitem");
  }

  /** The names in My lots, as they are on screen. */
  listed() {
    return this.tiles.getByLabel("Name").evaluateAll((inputs) => inputs.map(({ value }) => value));
  }

  async lists(...names) {
    await this.showLots();
    await expect.poll(async () => (await this.listed()).toSorted()).toEqual(names.toSorted());
  }

  tile(name) {
    return this.tiles.filter({ has: this.page.getByRole("button", { name: `Open ${name}`, exact: true }) });
  }

  async openLot(name) {
    await this.showLots();
    await this.press(`Open ${name}`);
    await expect.poll(async () => (await this.status()).name).toBe(name);
  }

  async rename(name, to) {
    await this.showLots();
    await this.tile(name).getByLabel("Name").fill(to);
    await this.keys("Enter");
    await expect(this.tile(to)).toBeVisible();
  }

  async moveToBin(name) {
    await this.showLots();
    await this.press(`Delete ${name}`);
    await this.answer("Move to the bin");
    await expect(this.page.getByText(`"${name}" is in the bin`)).toBeVisible();
  }

  async showBin() {
    await this.showLots();
    if (!(await this.page.getByRole("list", { name: "Bin" }).isVisible())) await this.page.getByText(/^Bin \(/).click();
  }

  /** What IndexedDB holds, read without the product. `put` is written first. */
  records(put = {}) {
    return this.read(async (records) => {
      const answer = (request) => new Promise((resolve) => request.addEventListener("success", resolve));
      const opening = indexedDB.open("ridgepole");
      opening.addEventListener("upgradeneeded", () => opening.result.createObjectStore("lots"));
      await answer(opening);
      const store = opening.result.transaction("lots", "readwrite").objectStore("lots");
      for (const [key, record] of Object.entries(records)) store.put(record, key);
      const [keys, values] = [store.getAllKeys(), store.getAll()];
      await new Promise((resolve) => store.transaction.addEventListener("complete", resolve));
      return keys.result.map((key, index) => [key, values.result[index]]);
    }, put);
  }

  /** The stored lots, without the files of their versions. */
  async stored() {
    const lots = (await this.records()).filter(([key]) => typeof key === "string");
    return lots.map(([key, lot]) => Object.assign(lot, { key, marks: lot.file.match(/(?<="name":")#[^"]*/g) ?? [] }));
  }

  /** Reloads, answers the browser's warning if one comes, and returns whether it did. */
  async reload({ ifWarned }) {
    let wasWarned = false;
    let onDialog, onLoad;
    const outcome = new Promise((resolve) => {
      onLoad = resolve;
      onDialog = async (dialog) => {
        wasWarned = true;
        if (ifWarned === "leave") await dialog.accept();
        else resolve(await dialog.dismiss());
      };
    });
    this.page.on("dialog", onDialog).on("load", onLoad);
    await this.read(() => void setTimeout(() => location.reload()));
    await outcome;
    this.page.off("dialog", onDialog).off("load", onLoad);
    await this.ready();
    return wasWarned;
  }
}

export const test = base.extend({
  /** Opens a tab at a path, or on a page of one's own if it is given markup. */
  openTab: async ({ user, context }, use) => {
    await context.addInitScript(installFaults);
    await use(async (where = "") => {
      const tab = new Tab(await context.newPage(), user.site);
      await (where.startsWith("<") ? tab.visitMarkup(where) : tab.visit(where));
      return tab;
    });
  },
});
