// The promise: nothing that a user has built disappears unless they were asked, by its right name, and agreed.
// Two tabs do random things. Each edit leaves a mark, and a model of what the user knows says which may be gone.
import { expect, test } from "./tabs.js";

const SEEDS = 3 * Number(process.env.THOROUGH ?? 1);
const STEPS = 120;

/** A copy that a conflict has made belongs to the lot that it was made of. */
const familyOf = (key) => key.split("#")[0];

const marksIn = (lots) => new Set(lots.flatMap(({ marks }) => marks));

class Run {
  /** By mark: the lot that it was built in, and all the marks that were there with it. */
  built = new Map();
  dropped = new Set();
  /** By key: every name that the lot has had, the last being the right one. */
  names = new Map([["first", ["My first lot"]]]);
  /** A tab that has missed a rename can bring these back under the name that it knew. */
  purged = new Set();
  counts = { conflicts: 0, questions: 0, warnings: 0, renames: 0, deletions: 0 };
  log = [];

  constructor(seed, tabs) {
    this.state = seed;
    this.tabs = tabs;
  }

  random() {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return this.state / 2 ** 32;
  }

  pick(items) {
    return items[Math.floor(this.random() * items.length)];
  }

  /** The page names new lots and copies. After that, only the user may change a name. */
  checkName(key, name) {
    if (!this.names.has(key)) {
      const original = this.names.get(key.replace(/#[^#]*$/, ""));
      if (original) expect(original).toContain(name.replace(/ \(copy( \d+)?\)$/, ""));
      else expect(name).toMatch(/^New lot( \(\d+\))?$/);
      if (original) this.counts.conflicts++;
      this.names.set(key, [name]);
    }
    const names = this.names.get(key);
    if (this.purged.has(key)) expect(names).toContain(name);
    else expect(name, `the name of ${key}`).toBe(names.at(-1));
  }

  async checkStoredNames(tab) {
    const lots = (await tab.stored()).toSorted((a, b) => a.key.length - b.key.length);
    for (const { key, name } of lots) this.checkName(key, name);
    return lots;
  }

  /** The user has agreed to lose what is in this tab and nowhere else. */
  async unstoredMarks(tab) {
    const stored = marksIn(await tab.stored());
    return (await tab.marks()).filter((mark) => !stored.has(mark));
  }

  async edit(tab) {
    const mark = `#${this.built.size}`;
    this.built.set(mark, undefined);
    const { key, marks } = await tab.read((name) => {
      el.lot.addShape({ kind: "box", level: 1, at: [5, 5], name });
      return { key: el.saveStatus.key, marks: el.lot.list("shape").flatMap((shape) => shape.name ?? []) };
    }, mark);
    this.built.set(mark, { family: familyOf(key), marks: marks.filter((name) => name.startsWith("#")) });
  }

  async editInBoth() {
    await Promise.all(this.tabs.map((tab) => this.edit(tab)));
  }

  async breakStorage(tab) {
    await tab.refuseWrites(this.pick(["QuotaExceededError", "UnknownError"]));
    await this.edit(tab);
  }

  async changeHearing(tab) {
    await tab.deafen(this.random() < 0.5);
  }

  /** Waits for another lot or for the question about this one, and answers that. Returns whether the lot was left. */
  async leaveBy(tab, action) {
    await tab.read(() => void (window.lotBefore = el.lot));
    const hasLeft = () => tab.read(() => el.lot !== lotBefore);
    await action();
    await expect.poll(async () => (await hasLeft()) || (await tab.question.isVisible())).toBe(true);
    if (await hasLeft()) return true;

    this.counts.questions++;
    await this.checkStoredNames(tab);
    const title = await tab.question.getByRole("heading").textContent();
    this.checkName((await tab.status()).key, /^"(.*)" is not saved$/.exec(title)[1]);
    if (this.random() < 0.4) {
      await tab.answer("Cancel");
      return false;
    }
    for (const mark of await this.unstoredMarks(tab)) this.dropped.add(mark);
    await tab.answer("Discard changes");
    await expect.poll(hasLeft).toBe(true);
    return true;
  }

  async newLot(tab) {
    if (!(await this.leaveBy(tab, () => tab.press("New lot")))) return;
    const { key, name } = await tab.status();
    this.checkName(key, name);
  }

  /** Opens My lots on a lot whose name no other has. */
  async chooseLot(tab, isWanted) {
    await this.settle();
    await tab.showLots();
    const lots = await this.checkStoredNames(tab);
    const isAlone = (lot) => lots.filter(({ name }) => name === lot.name).length === 1;
    const buttons = await tab.page
      .locator("dialog button[aria-label]")
      .evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
    const isOnScreen = ({ name, deletedAt }) => buttons.includes(`${deletedAt ? "Restore" : "Open"} ${name}`);
    return this.pick(lots.filter((lot) => isWanted(lot) && isAlone(lot) && isOnScreen(lot)));
  }

  async open(tab) {
    const { key } = await tab.status();
    const lot = await this.chooseLot(tab, (other) => !other.deletedAt && other.key !== key);
    if (lot && lot.key !== (await tab.status()).key) await this.leaveBy(tab, () => tab.press(`Open ${lot.name}`));
  }

  async rename(tab) {
    const lot = await this.chooseLot(tab, ({ deletedAt }) => !deletedAt);
    if (!lot) return;
    const name = `Lot ${this.log.length}`;
    await tab.tile(lot.name).getByLabel("Name").fill(name);
    await tab.keys("Enter");
    if (await this.isRefusing(tab))
      return expect(tab.page.getByText(`"${lot.name}" could not be renamed`)).toBeVisible();
    await expect.poll(async () => (await tab.stored()).find(({ key }) => key === lot.key).name).toBe(name);
    this.names.get(lot.key).push(name);
    this.counts.renames++;
  }

  async remove(tab) {
    const lot = await this.chooseLot(tab, ({ deletedAt }) => !deletedAt);
    if (!lot) return;
    await tab.press(`Delete ${lot.name}`);
    await expect(tab.question).toContainText(`Delete "${lot.name}"?`);
    const agree = async () => {
      await tab.answer("Move to the bin");
      await expect(tab.page.getByRole("alertdialog", { name: `Delete "${lot.name}"?` })).toHaveCount(0);
    };
    if (lot.key !== (await tab.status()).key) await agree();
    else if (!(await this.leaveBy(tab, agree))) return;
    const { key, name } = await tab.status();
    if (!this.names.has(key)) this.checkName(key, name);
    await expect(tab.page.getByText(/is in the bin|could not be deleted|too full to move/)).toBeVisible();
    if (await tab.question.isVisible()) await this.agreeToPurge(tab, lot);
    this.counts.deletions++;
  }

  async purge(tab) {
    const lot = await this.chooseLot(tab, ({ deletedAt }) => deletedAt);
    if (!lot) return;
    await tab.showBin();
    await tab.press(`Delete for good: ${lot.name}`);
    await this.agreeToPurge(tab, lot);
  }

  async agreeToPurge(tab, lot) {
    await expect(tab.question).toContainText(`Delete "${lot.name}" for good?`);
    const elsewhere = marksIn((await tab.stored()).filter(({ key }) => key !== lot.key));
    for (const mark of lot.marks) if (!elsewhere.has(mark)) this.dropped.add(mark);
    this.purged.add(lot.key);
    await tab.answer("Delete for good");
    await expect
      .poll(async () => (await tab.stored()).some((now) => now.key === lot.key && now.stamp === lot.stamp))
      .toBe(false);
  }

  async chooseInConflict(tab) {
    const choice = tab.page.getByRole("button", {
      name: this.pick(["Load theirs", "Keep mine", "Leave mine in the copy"]),
    });
    await this.settle();
    if (await choice.isVisible()) await choice.click();
  }

  async reload(tab) {
    const ifWarned = this.pick(["leave", "stay"]);
    const atRisk = await this.unstoredMarks(tab);
    if (!(await tab.reload({ ifWarned }))) return;
    this.counts.warnings++;
    if (ifWarned === "leave") for (const mark of atRisk) this.dropped.add(mark);
  }

  /** The page goes in the same instant as the edit, and no warning is heeded unless storage was failing. */
  async editAndReload(tab) {
    if ((await this.isRefusing(tab)) || (await tab.status()).state === "failing") return;
    await tab.read(() => void (IDBObjectStore.prototype.get = () => ({})));
    await this.edit(tab);
    expect(await tab.reload({ ifWarned: "leave" })).toBe(false);
  }

  isRefusing(tab) {
    return tab.read(() => Boolean(sessionStorage.refusal));
  }

  /** Lets the saves that storage would take arrive, so that a list does not change under the pointer. */
  async settle() {
    for (const tab of this.tabs) {
      if (await this.isRefusing(tab)) continue;
      await tab.read(() => void document.dispatchEvent(new Event("visibilitychange")));
      await expect.poll(async () => (await tab.status()).state).toMatch(/saved|conflict/);
    }
  }

  async step() {
    const weights = {
      edit: 10,
      editInBoth: 3,
      breakStorage: 3,
      changeHearing: 2,
      newLot: 2,
      open: 3,
      joinOtherTab: 3,
      rename: 2,
      remove: 2,
      purge: 1,
      chooseInConflict: 2,
      reload: 2,
      editAndReload: 1,
    };
    const action = this.pick(Object.entries(weights).flatMap(([name, weight]) => Array(weight).fill(name)));
    const index = this.pick([0, 1]);
    const tab = this.tabs[index];
    if (this.random() < 0.25) await tab.refuseWrites();
    this.log.push(`${"AB"[index]} ${action}`);
    await tab.page.bringToFront();
    await this[action](tab);
    await tab.read(() => document.querySelector("main > dialog").close());
  }

  async joinOtherTab(tab) {
    const other = await this.tabs.find((each) => each !== tab).status();
    const lot = await this.chooseLot(tab, ({ key, deletedAt }) => key === other.key && !deletedAt);
    if (lot && lot.key !== (await tab.status()).key) await this.leaveBy(tab, () => tab.press(`Open ${lot.name}`));
  }
}

/** Opens every lot, those in the bin too, with the pointer in a new tab. */
async function everythingThatOpens(tab, run) {
  await tab.showLots();
  const restore = tab.page.getByRole("list", { name: "Bin" }).getByRole("button", { name: /^Restore/ });
  for (let left = (await tab.stored()).filter(({ deletedAt }) => deletedAt).length; left > 0; left--) {
    await tab.showBin();
    await expect(restore).toHaveCount(left);
    await restore.first().click();
    await expect(restore).toHaveCount(left - 1);
  }
  const count = (await run.checkStoredNames(tab)).length;
  const opened = new Map();
  for (let index = 0; index < count; index++) {
    await tab.showLots();
    await expect(tab.tiles).toHaveCount(count);
    const tile = tab.tiles.nth(index);
    const name = await tile.getByLabel("Name").inputValue();
    const open = tile.getByRole("button", { name: /^Open/ });
    if ((await open.getAttribute("aria-current")) === "true") await open.click();
    else await tab.switchBy(() => open.click());
    const { key } = await tab.status();
    run.checkName(key, name);
    opened.set(key, await tab.marks());
    await expect(tab.page.getByRole("dialog", { name: "My lots" })).toBeHidden();
  }
  expect(opened.size).toBe(count);
  return opened;
}

for (let seed = 1; seed <= SEEDS; seed++) {
  test(`whatever two tabs do, all that the user has not let go of opens under its name (seed ${seed})`, async ({
    openTab,
  }) => {
    const run = new Run(Math.imul(seed, 2654435761), [await openTab(), await openTab()]);
    try {
      for (let step = 0; step < STEPS; step++) await run.step();
      for (const tab of run.tabs) await tab.refuseWrites();
      await run.settle();
      for (const tab of run.tabs) await tab.page.close();

      const opened = await everythingThatOpens(await openTab(), run);
      const kept = [...run.built].filter(([mark]) => !run.dropped.has(mark));
      const isWhole = ({ family, marks }) =>
        [...opened].some(([key, found]) => familyOf(key) === family && marks.every((mark) => found.includes(mark)));
      expect(kept.filter(([, version]) => !isWhole(version))).toEqual([]);
      // A run that met no trouble, or let go of most of its work, would show nothing.
      expect(kept.length).toBeGreaterThan(run.built.size / 3);
      expect(run.counts.conflicts + run.counts.questions + run.counts.warnings).toBeGreaterThan(0);
    } catch (error) {
      error.message += `\n\nSteps: ${run.log.join(", ")}`;
      throw error;
    } finally {
      test.info().annotations.push({ type: "met", description: JSON.stringify(run.counts) });
    }
  });
}
