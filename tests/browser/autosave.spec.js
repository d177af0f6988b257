// An element's autosave, in a page of one's own.
import { fileThatOutgrowsTheLimit } from "../node/outgrowing.js";
import { expect, test } from "./tabs.js";

const AUTOSAVING = `<ridgepole-lot autosave="test"></ridgepole-lot>`;
const FULL = "QuotaExceededError";

async function fromMenu(tab, item) {
  await tab.press("Menu");
  await tab.press(item);
}

test("an unchanged tab follows another in the same Lot, and the two take turns with no conflict", async ({
  openTab,
}) => {
  const first = await openTab(AUTOSAVING);
  await first.build("#a");
  const second = await openTab(AUTOSAVING);
  await second.read(() => {
    Object.assign(window, { held: el.lot, states: [] });
    el.camera = { bearing: 123 };
    el.addEventListener("lot-save", ({ detail }) => states.push(detail.state));
  });
  await first.build("#b");
  await second.shows("#a", "#b");
  expect(await second.read(() => [held === el.lot, el.camera.bearing, states])).toEqual([true, 123, []]);
  await second.build("#c");
  await first.shows("#a", "#b", "#c");
  await first.press("Undo");
  await second.shows("#a", "#b");
  expect(await first.stored()).toHaveLength(1);
});

test("a tab that missed the news catches up when it is looked at", async ({ openTab }) => {
  const [first, second] = [await openTab(AUTOSAVING), await openTab(AUTOSAVING)];
  await second.deafen();
  await first.build("#a");
  await second.read(() => void document.dispatchEvent(new Event("visibilitychange")));
  await second.shows("#a");
});

for (const [choice, chosen, other] of [
  ["Load theirs", "#theirs", "#mine"],
  ["Keep mine", "#mine", "#theirs"],
]) {
  test(`after a conflict and "${choice}", the other version can still be had`, async ({ openTab }) => {
    const [first, second] = [await openTab(AUTOSAVING), await openTab(AUTOSAVING)];
    await second.deafen();
    await second.read(() => el.addEventListener("lot-error", ({ detail }) => (window.code = detail.code)));
    await first.build("#theirs");
    await second.mark("#mine");
    await expect(second.page.getByText("changed in another tab")).toBeVisible();
    await expect(second.chip).toContainText("In conflict");
    expect(await second.read(() => code)).toBe("conflict");
    await second.page.getByRole("button", { name: choice }).evaluate((button) => [button.click(), button.click()]);
    await second.reaches("saved");
    await expect(second.page.getByText("changed in another tab")).toHaveCount(0);
    await Promise.all([first.shows(chosen), second.shows(chosen)]);

    await second.reload({ ifWarned: "stay" });
    await fromMenu(second, "Earlier versions");
    await second.press("Swap in");
    await second.shows(other);
  });
}

test("a second conflict does not write over the copy of the first", async ({ openTab }) => {
  const [first, second] = [await openTab(AUTOSAVING), await openTab(AUTOSAVING)];
  await second.deafen();
  for (const round of [1, 2]) {
    await first.build(`#theirs${round}`);
    await second.mark(`#mine${round}`);
    await second.press("Load theirs");
    await second.reaches("saved");
  }
  const last = (await first.stored()).map(({ marks }) => marks.at(-1));
  expect(last.toSorted()).toEqual(["#mine1", "#mine2", "#theirs2"]);
});

test("New lot asks first, can be undone, and leaves the old lot among the versions", async ({ openTab }) => {
  const tab = await openTab(AUTOSAVING);
  await tab.read(() => void (el.lotName = "Shed"));
  await tab.build("#a");
  await fromMenu(tab, "New lot");
  await expect(tab.question).toContainText(`Replace "Shed" with "New lot"?`);
  await tab.answer("Cancel");
  await tab.shows("#a");

  await fromMenu(tab, "New lot");
  await tab.answer("Replace");
  await tab.shows();
  await tab.press("Undo");
  await tab.shows("#a");
  await tab.press("Redo");
  await tab.reaches("saved");
  await tab.reload({ ifWarned: "stay" });
  await tab.shows();
  await fromMenu(tab, "Earlier versions");
  await tab.page.getByRole("listitem").filter({ hasText: "1 thing" }).getByRole("button").first().click();
  await tab.shows("#a");
  expect(await tab.read(() => el.lotName)).toBe("Shed");
});

test("without an autosave, opening a file over one's work asks and offers a download", async ({ openTab }) => {
  const tab = await openTab("<ridgepole-lot></ridgepole-lot>");
  const empty = await tab.read(() => el.lot.save());
  await tab.mark("#a");
  await tab.drop("Barn.ridgepole.json", empty);
  await expect(tab.question).toContainText(`Replace this lot with "Barn"?`);
  expect(String(await tab.download("Download and replace"))).toContain("#a");
  await tab.shows();
  expect([await tab.status(), await tab.chip.count()]).toEqual([null, 0]);
});

test("a lot that a script assigns takes the stored one's place, which stays as a version", async ({ openTab }) => {
  const tab = await openTab(AUTOSAVING);
  await tab.build("#a");
  await tab.read(() => {
    el.lot.addShape({ kind: "box", level: 1, at: [9, 9], name: "#last" });
    el.lot = new ridgepole.Lot();
  });
  await expect.poll(async () => (await tab.stored()).map(({ marks }) => marks)).toEqual([[]]);
  await fromMenu(tab, "Earlier versions");
  await tab.press("Restore");
  await tab.shows("#a", "#last");
});

test("edits are still saved after a script has freed their lot, or left it while storage was full", async ({
  openTab,
}) => {
  const tab = await openTab(AUTOSAVING);
  const marks = async () => Object.fromEntries((await tab.stored()).map((lot) => [lot.key, lot.marks]));
  await tab.read(() => void (el.lotName = "Shed"));
  await tab.refuseWrites(FULL);
  await tab.mark("#a");
  await tab.read(() => void Object.assign(el, { lot: new ridgepole.Lot(), autosave: "other", lotName: "Barn" }));
  await expect(tab.page.getByText(`"Shed" is not being saved`)).toBeVisible();
  expect(await tab.reload({ ifWarned: "stay" })).toBe(true);
  await tab.refuseWrites();
  await expect.poll(marks).toEqual({ test: ["#a"], other: [] });
  await expect(tab.page.getByText("not being saved")).toHaveCount(0);

  await tab.read(() => {
    el.lot.addShape({ kind: "box", level: 1, at: [9, 9], name: "#b" });
    el.lot.free();
  });
  await expect.poll(marks).toEqual({ test: ["#a"], other: ["#b"] });
});

test("an edit made while a script's next key is loading stays with the lot that it was made in", async ({
  openTab,
}) => {
  const tab = await openTab(AUTOSAVING);
  await tab.records({ other: { file: await tab.read(() => el.lot.save()) } });
  await tab.read(() => void (el.lotName = "Shed"));
  await tab.build("#a");
  const moveTo = (key) => {
    el.autosave = key;
    el.lot.addShape({ kind: "box", level: 1, at: [9, 9], name: `#${key}` });
  };
  const marks = async () => Object.fromEntries((await tab.stored()).map((lot) => [lot.key, lot.marks]));
  await tab.read(moveTo, "other");
  await expect.poll(marks).toEqual({ test: ["#a", "#other"], other: [] });
  await tab.shows();
  expect(await tab.read(() => el.lotName)).toBeNull();
  // Under a free key the lot itself goes on.
  await tab.read(moveTo, "free");
  await expect.poll(marks).toEqual({ test: ["#a", "#other"], other: [], free: ["#free"] });
});

test("a lot that a script has assigned is never changed by another tab", async ({ openTab }) => {
  const first = await openTab(AUTOSAVING);
  await first.read(() => void (el.lot = new ridgepole.Lot()));
  await first.build("#a");
  const second = await openTab(AUTOSAVING);
  await second.build("#theirs");
  await first.read(() => void document.dispatchEvent(new Event("visibilitychange")));
  await first.stored();
  await first.mark("#b");
  await first.reaches("conflict");
  await first.shows("#a", "#b");
});

test("an autosave that does not open is never written over unasked", async ({ openTab }) => {
  const tab = await openTab(AUTOSAVING);
  await tab.records({ test: { file: "{damaged", stamp: "other" } });
  await tab.reload({ ifWarned: "stay" });
  await tab.mark("#a");
  await expect(tab.page.getByText("could not be opened")).toBeVisible();
  expect(await tab.reload({ ifWarned: "leave" })).toBe(true);
  await fromMenu(tab, "New lot");
  await expect(tab.question).toContainText("could not be opened is replaced too");
  await tab.answer("Cancel");
  expect(await tab.stored()).toMatchObject([{ file: "{damaged" }]);

  await tab.mark("#b");
  await tab.press("Replace it with this lot");
  await tab.reaches("saved");
  expect((await tab.records()).map(([, value]) => value.file ?? value)).toEqual([
    expect.stringContaining("#b"),
    "{damaged",
  ]);
});

for (const [state, name] of [
  ["full", FULL],
  ["blocked", "SecurityError"],
]) {
  test(`storage that is ${state} is said on screen with a download, until it works again`, async ({ openTab }) => {
    const tab = await openTab(AUTOSAVING);
    await tab.refuseWrites(name);
    await tab.mark("#a");
    await expect(tab.page.getByText(`storage is ${state}`)).toBeVisible();
    await expect(tab.chip).toContainText("Not saved");
    expect(JSON.parse(await tab.download("Download")).entities).toHaveLength(1);
    await tab.refuseWrites();
    await tab.press("Try again");
    await expect(tab.page.getByText(`storage is ${state}`)).toHaveCount(0);
    expect(await tab.stored()).toMatchObject([{ marks: ["#a"] }]);
  });
}

test("the browser's own quota is noticed, and a lot that fits is saved without a version", async ({ openTab }) => {
  const tab = await openTab(AUTOSAVING);
  const session = await tab.page.context().newCDPSession(tab.page);
  await session.send("Storage.overrideQuotaForOrigin", { origin: new URL(tab.site).origin, quotaSize: 1e6 });
  await tab.read(() => {
    const noise = () => Array.from(crypto.getRandomValues(new Uint32Array(9000)), (word) => word.toString(36)).join("");
    for (let index = 0; index < 40; index++)
      el.lot.addShape({ kind: "box", level: 1, at: [5, 5], meta: { a: noise() } });
  });
  await expect(tab.page.getByText("storage is full")).toBeVisible();
  await tab.read(() => el.lot.remove(el.lot.list().map(({ id }) => id)));
  await tab.build("#a");

  await tab.read(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      if (Array.isArray(key)) throw new DOMException("refused", "QuotaExceededError");
      return put.call(this, value, key);
    };
    el.lot.undo();
  });
  await tab.reaches("saved");
  expect(await tab.stored()).toMatchObject([{ marks: [] }]);
});

test("an old lot that grows too large to open again does not take the stored one's place", async ({ openTab }) => {
  const tab = await openTab(AUTOSAVING);
  await tab.build("#a");
  await tab.read((file) => void (el.lot = el.lot.constructor.load(file)), fileThatOutgrowsTheLimit());
  await expect(tab.page.getByText("limit of 32 MB")).toBeVisible();
  expect((await tab.stored())[0].entities).toBe(1);
  await tab.read(() => el.lot.remove(el.lot.list().map(({ id }) => id)));
  await tab.reaches("saved");
});

test("an edit made as the page closes is there when it opens again, with no warning", async ({ openTab }) => {
  const tab = await openTab(AUTOSAVING);
  for (const marks of [["#a"], ["#a", "#b"]]) {
    // As when the page is gone before IndexedDB answers.
    await tab.read(() => void (IDBObjectStore.prototype.get = () => ({})));
    await tab.mark(marks.at(-1));
    expect(await tab.reload({ ifWarned: "stay" })).toBe(false);
    await tab.shows(...marks);
  }
  expect(await tab.read(() => Object.keys(localStorage).filter((key) => key.includes("write")))).toEqual([]);
});

test("an unsaved lot warns before the tab closes, and a small one comes back even so", async ({ openTab }) => {
  const tab = await openTab(AUTOSAVING);
  await tab.build("#a");
  expect(await tab.reload({ ifWarned: "stay" })).toBe(false);
  await tab.refuseWrites(FULL);
  await tab.mark("#b");
  await tab.reaches("failing");
  expect(await tab.reload({ ifWarned: "leave" })).toBe(true);
  await tab.shows("#a", "#b");
  await tab.reaches("failing");
  await tab.refuseWrites();
  await tab.reaches("saved");
  expect(await tab.stored()).toMatchObject([{ marks: ["#a", "#b"] }]);
});

test("a page that is hidden saves at once, without waiting for its timer", async ({ openTab }) => {
  const tab = await openTab(AUTOSAVING);
  await tab.read(() => void (window.setTimeout = () => 1));
  await tab.mark("#a");
  expect(await tab.stored()).toEqual([]);
  await tab.read(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await tab.reaches("saved");
  expect(await tab.stored()).toMatchObject([{ marks: ["#a"] }]);
});

test("storage that does not answer counts as failing", async ({ openTab }) => {
  const tab = await openTab(AUTOSAVING);
  await tab.page.clock.install();
  await tab.read(() => void (IDBObjectStore.prototype.get = () => ({})));
  await tab.mark("#a");
  await tab.page.clock.runFor(11_000);
  await expect(tab.chip).toContainText("Not saved");
});

test("switchLot refuses what is no key or holds no lot, and the shown lot stays", async ({ openTab }) => {
  const tab = await openTab(AUTOSAVING);
  await tab.records({ damaged: { file: "{" } });
  await tab.build("#a");
  const codes = await tab.read(() => {
    const targets = [{ autosave: "" }, { autosave: "x", lot: 1 }, { autosave: "nothing" }, { autosave: "damaged" }];
    return Promise.all(targets.map((target) => el.switchLot(target).catch(({ code }) => code)));
  });
  expect(codes).toEqual(["invalid-argument", "invalid-argument", "not-found", "bad-file"]);
  await tab.build("#b");
  expect([await tab.marks(), await tab.read(() => el.autosave)]).toEqual([["#a", "#b"], "test"]);
});
