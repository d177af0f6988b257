// My lots, in the page.
import { readFileSync } from "node:fs";
import { strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "./tabs.js";

const FULL = "QuotaExceededError";
const DAY = 86_400_000;
const ODD_NAME = `<b>41'6" A/B: 100%`;

async function inConflict(openTab) {
  const first = await openTab();
  await first.startLot("Barn", "#a");
  const second = await openTab();
  await second.deafen();
  await first.build("#theirs");
  await second.mark("#mine");
  await second.reaches("conflict");
  return second;
}

async function downloadOf(tab, button) {
  const [file] = await Promise.all([tab.page.waitForEvent("download"), tab.press(button)]);
  return { name: file.suggestedFilename(), buffer: readFileSync(await file.path()) };
}

async function restore(tab, ...files) {
  await tab.showLots();
  const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.press("Restore from a download")]);
  await chooser.setFiles(files.map(({ name, buffer }) => ({ name, buffer, mimeType: "application/octet-stream" })));
}

async function linkOf(tab) {
  await tab.press("Share");
  const link = await tab.page.getByLabel("Link").inputValue();
  await tab.press("Close");
  return link;
}

test("leaving a lot in conflict keeps both versions, says which, and takes the card along", async ({ openTab }) => {
  const tab = await inConflict(openTab);
  await tab.mark("#more");
  await tab.press("New lot");
  await expect(tab.page.getByText(`"Barn (copy)" is kept in My lots.`)).toBeVisible();
  await expect(tab.page.getByText("another tab")).toHaveCount(0);
  await tab.openLot("Barn (copy)");
  await tab.shows("#a", "#mine", "#more");
  await tab.openLot("Barn");
  await tab.shows("#a", "#theirs");
});

test("a tab in conflict comes back to its own version, or stays in it by choice", async ({ openTab }) => {
  const tab = await inConflict(openTab);
  await tab.press("Leave mine in the copy");
  await expect(tab.chip).toHaveText(/Barn \(copy\)\s*Saved/);
  await tab.reload({ ifWarned: "stay" });
  await tab.shows("#a", "#mine");
});

test("with storage full, every way out of a lot asks by its name, and none says that it is kept", async ({
  openTab,
}) => {
  const tab = await openTab();
  await tab.startLot("Shed", "#shed");
  const [link, file] = [await linkOf(tab), await tab.read(() => new ridgepole.Lot({ width: 9 }).save())];
  await tab.startLot("Barn", "#a");
  await tab.refuseWrites(FULL);
  await tab.mark("#b");
  const inMyLots = async (...buttons) => {
    await tab.showLots();
    for (const button of buttons) await tab.press(button);
  };
  const ways = [
    () => tab.press("New lot"),
    () => tab.press("Menu").then(() => tab.page.getByRole("dialog").getByText("New lot").click()),
    () => inMyLots("Open Shed"),
    () => inMyLots("Street"),
    () => inMyLots("Delete Barn", "Move to the bin"),
    () => tab.drop("Other.json", file),
    () => tab.page.goto(link),
  ];
  for (const leave of ways) {
    await leave();
    await expect(tab.question).toContainText(`"Barn" is not saved`);
    await tab.answer("Cancel");
    await tab.shows("#a", "#b");
  }
  await tab.press("New lot");
  const { name, buffer } = await downloadOf(tab, "Download and go on");
  expect([name, String(buffer).includes("#b")]).toEqual(["Barn.ridgepole.json", true]);
  await tab.shows();
  await expect(tab.page.getByText(/"Barn"/)).toHaveCount(0);
});

test("opening a lot in a second tab writes nothing, and the first goes on saving", async ({ openTab }) => {
  const first = await openTab();
  await first.startLot("Barn", "#a");
  const second = await openTab();
  await second.startLot("Shed");
  const stampOf = async () => (await first.stored()).find(({ name }) => name === "Barn").stamp;
  const before = await stampOf();
  await second.openLot("Barn");
  await second.reaches("saved");
  expect(await stampOf()).toBe(before);
  await first.build("#b");
  await second.shows("#a", "#b");
  await second.rename("Barn", "Stable");
  await expect(first.chip).toContainText("Stable");
  await expect(first.page).toHaveTitle("Stable · Ridgepole");
});

test("a lot is deleted by its new name, waits in the bin, and leaves the others their names", async ({ openTab }) => {
  const tab = await openTab();
  for (const name of ["One", "Two", "Three"]) await tab.startLot(name, `#${name}`);
  await tab.rename("Two", ODD_NAME);
  await tab.press(`Delete ${ODD_NAME}`);
  await expect(tab.question).toContainText(`Delete "${ODD_NAME}"?`);
  await tab.answer("Move to the bin");
  await tab.lists("One", "Three");
  await tab.showBin();
  await expect(tab.page.getByText("30 days left")).toBeVisible();
  await tab.press(`Restore ${ODD_NAME}`);
  await tab.openLot(ODD_NAME);
  await tab.shows("#Two");
});

test("the bin keeps a lot for 30 days, and then removes it with its versions", async ({ openTab }) => {
  const tab = await openTab();
  await tab.startLot("Barn", "#a", "#b");
  await tab.moveToBin("Barn");
  const recordsOfBarn = async () => (await tab.records()).filter(([, value]) => /#a|Barn/.test(JSON.stringify(value)));
  expect((await recordsOfBarn()).length).toBeGreaterThan(0);
  const start = Date.now();
  await tab.page.clock.setFixedTime(start + 29.9 * DAY);
  await tab.reload({ ifWarned: "stay" });
  await tab.showBin();
  await expect(tab.page.getByText("1 day left")).toBeVisible();
  await tab.page.clock.setFixedTime(start + 30.1 * DAY);
  await tab.reload({ ifWarned: "stay" });
  await tab.lists("New lot");
  expect((await tab.records()).map(([key]) => key)).toEqual([(await tab.status()).key]);
});

for (const isForGood of [false, true]) {
  test(`a lot deleted ${isForGood ? "for good " : ""}in one tab is said so in another, and an edit brings it back by its name`, async ({
    openTab,
  }) => {
    const first = await openTab();
    await first.startLot("Barn", "#a");
    const second = await openTab();
    await first.moveToBin("Barn");
    if (isForGood) {
      await first.showBin();
      await first.press("Delete for good: Barn");
      await first.answer("Delete for good");
      await expect(first.page.getByText("Bin (1)")).toHaveCount(0);
    }
    await expect(second.page.getByText(`"Barn" has been deleted`)).toBeVisible();
    await second.lists("New lot");
    await second.press("Close");
    await second.build("#b");
    await expect(second.page.getByText("has been deleted")).toHaveCount(0);
    await first.lists("Barn", "New lot");
    await first.openLot("Barn");
    await first.shows("#a", "#b");
  });
}

test("renaming from a list that is out of date makes no entry without a file", async ({ openTab }) => {
  const first = await openTab();
  await first.startLot("Barn", "#a");
  const second = await openTab();
  await second.showLots();
  await second.deafen();
  await first.moveToBin("Barn");
  await first.showBin();
  await first.press("Delete for good: Barn");
  await first.answer("Delete for good");
  await expect(first.page.getByText("Bin (1)")).toHaveCount(0);
  await second.tile("Barn").getByLabel("Name").fill("Stable");
  await second.keys("Enter");
  await expect(second.page.getByRole("dialog")).toContainText(`"Barn" has been deleted`);
  expect((await first.stored()).map(({ name }) => name)).toEqual(["New lot"]);
});

test("an earlier version is restored from My lots, and what it replaced is a version too", async ({ openTab }) => {
  const tab = await openTab();
  await tab.startLot("Barn", "#a");
  await tab.reload({ ifWarned: "stay" });
  await tab.build("#b");
  await tab.startLot("Shed");
  for (const marks of [["#a"], ["#a", "#b"]]) {
    await tab.showLots();
    await tab.press("Earlier versions of Barn");
    await tab.press("Restore");
    await tab.shows(...marks);
  }
  await tab.press("Undo");
  await tab.shows("#a");
});

test("the example that the page starts with can be had back after its very first edit", async ({ openTab }) => {
  const tab = await openTab();
  const hash = await tab.hash();
  await tab.read(() => el.lot.remove(el.lot.list("roof")[0].id));
  await tab.reaches("saved");
  await tab.reload({ ifWarned: "stay" });
  await tab.chip.click();
  await tab.press("Restore");
  await expect(tab.page.getByText("has taken its place")).toBeVisible();
  expect(await tab.hash()).toBe(hash);
});

test("with storage too full for the bin, a lot can be deleted for good to make room", async ({ openTab }) => {
  const tab = await openTab();
  await tab.startLot("Shed", "#shed");
  await tab.startLot("Barn", "#a");
  await tab.refuseWrites(FULL);
  await tab.showLots();
  await tab.press("Delete Shed");
  await tab.answer("Move to the bin");
  await expect(tab.question).toContainText(/Delete "Shed" for good.*too full/s);
  await tab.answer("Delete for good");
  await tab.lists("Barn");
});

test("an open lot that is damaged is downloaded as it is stored, and an earlier version mends it", async ({
  openTab,
}) => {
  const tab = await openTab();
  await tab.startLot("Barn", "#a");
  await tab.reload({ ifWarned: "stay" });
  await tab.build("#b");
  const [barn] = await tab.stored();
  await tab.records({ [barn.key]: { ...barn, file: "{damaged" } });
  await tab.reload({ ifWarned: "stay" });
  await tab.showLots();
  expect(String((await downloadOf(tab, "Download Barn")).buffer)).toBe("{damaged");
  await tab.press("Earlier versions of Barn");
  await tab.press("Restore");
  await tab.shows("#a");
  await expect(tab.page.getByText(/could not be opened|damaged/)).toHaveCount(0);
});

test("the same link, a double click and an embed add nothing twice or foreign", async ({ openTab }) => {
  const embed = await openTab(`<ridgepole-lot autosave="shop"></ridgepole-lot>`);
  await embed.read(() => void (el.lotName = "Shop's shed"));
  await embed.build("#shop");
  const link = await embed.read(() => ridgepole.toShareLink(el.lot, new URL("/", location.href), { name: "Gift" }));
  const path = new URL(link).hash;
  const [tab] = await Promise.all([openTab(path), openTab(path)]);
  await tab.shows("#shop");
  await tab.rename("Gift", "Present");
  await tab.press("Close");
  await tab.page.getByRole("button", { name: "New lot", exact: true }).dblclick();
  await tab.shows();
  await tab.read(() => [0, 1].forEach(() => document.getElementById("new").click()));
  await expect(tab.chip).toContainText("New lot (2)");
  await tab.page.goto(link);
  await expect(tab.page.getByText(`"Present" was in My lots already`)).toBeVisible();
  await tab.lists("Present", "New lot", "New lot (2)");

  await tab.press("Close");
  await tab.build("#own");
  await tab.page.goto(link);
  await tab.shows("#shop");
  await tab.lists("Gift", "Present", "New lot", "New lot (2)");
});

test("a name travels with the file and with the link", async ({ openTab }) => {
  const tab = await openTab();
  await tab.startLot(ODD_NAME, "#a");
  const link = await linkOf(tab);
  await tab.press("Menu");
  const file = await downloadOf(tab, "Save to a file");
  for (const open of [() => tab.drop(file.name, file.buffer), () => tab.page.goto(link)]) {
    await tab.rename(ODD_NAME, `Was ${(await tab.stored()).length}`);
    await tab.press("Close");
    await tab.build("#changed");
    await open();
    await tab.shows("#a");
    await expect(tab.chip).toContainText(ODD_NAME);
  }
});

test("all lots are downloaded at once, unsaved edits too, and restored once in an empty browser", async ({
  openTab,
}) => {
  const tab = await openTab();
  await tab.startLot(ODD_NAME, "#odd");
  await tab.startLot("barn", "#small");
  await tab.startLot("Barn", "#a");
  const thumbnail = "data:image/jpeg;base64,/9j/4AAQ";
  const odd = (await tab.stored()).find(({ name }) => name === ODD_NAME);
  await tab.records({ [odd.key]: { ...odd, thumbnail } });
  await tab.refuseWrites(FULL);
  await tab.mark("#unsaved");
  await tab.showLots();
  const backup = await downloadOf(tab, "Download all");
  expect(Object.keys(unzipSync(backup.buffer))).toHaveLength(4);
  await tab.page.close();

  const blank = await openTab("<p>No element");
  const session = await blank.page.context().newCDPSession(blank.page);
  await session.send("Storage.clearDataForOrigin", { origin: new URL(tab.site).origin, storageTypes: "all" });
  const fresh = await openTab();
  await fresh.lists();
  await restore(fresh, backup);
  await expect(fresh.page.getByText("Restored: 3 lots.")).toBeVisible();
  expect(await fresh.listed()).toEqual(["Barn", "barn", ODD_NAME]);
  await expect(fresh.tile(ODD_NAME).locator("img")).toHaveAttribute("src", thumbnail);
  await fresh.openLot("Barn");
  await fresh.shows("#a", "#unsaved");

  await fresh.build("#later");
  await fresh.drop(backup.name, backup.buffer);
  await expect(fresh.page.getByText("Restored: 1 lot. Already here: 2 lots.")).toBeVisible();
  await fresh.lists("Barn", "Barn (2)", "barn", ODD_NAME);
  await fresh.shows("#a", "#unsaved", "#later");
});

test("a backup that was unpacked or packed again is restored, and each bad file is named", async ({ openTab }) => {
  const tab = await openTab();
  const lot = readFileSync("tests/fixtures/version-1.json");
  const repacked = zipSync({
    "Lots/Barn.ridgepole.json": lot,
    "__MACOSX/Lots/._Barn.ridgepole.json": strToU8("\0\u0005"),
    "Lots/Cut.ridgepole.json": lot.subarray(0, 500),
    "Lots/Huge.ridgepole.json": new Uint8Array(40e6),
  });
  await restore(
    tab,
    { name: "Lots.zip", buffer: Buffer.from(repacked) },
    { name: "Half.zip", buffer: Buffer.from(repacked.subarray(0, 900)) },
    { name: "Shed.ridgepole.json", buffer: Buffer.from(`\ufeff${lot}`, "utf16le") },
  );
  await expect(tab.page.getByText("Not restored")).toHaveText([/Half.zip.*cut short/, /Huge.*32 MB/, /Cut.*cut short/]);
  await tab.lists("Barn", "Shed");
});

for (const isGranted of [true, false]) {
  test(`persistent storage is asked for, and ${isGranted ? "a grant is not" : "a refusal is"} mentioned`, async ({
    openTab,
  }) => {
    const tab = await openTab();
    await tab.read((answer) => {
      window.isAsked = false;
      navigator.storage.persist = async () => ((isAsked = true), answer);
      navigator.storage.persisted = async () => isAsked && answer;
    }, isGranted);
    await tab.build("#a");
    await expect.poll(async () => (await tab.status()).persistent).toBe(isGranted);
    await expect(tab.page.locator("#toast").getByText("seven days")).toHaveCount(isGranted ? 0 : 1);
    await tab.showLots();
    await expect(tab.page.getByRole("dialog").getByText("seven days")).toHaveCount(isGranted ? 0 : 1);
  });
}

test("Share writes to the clipboard inside the click, and offers the file for a link that is too long", async ({
  openTab,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const tab = await openTab();
  await tab.read(() => {
    const { write } = navigator.clipboard;
    navigator.clipboard.write = function (items) {
      window.during = window.event?.type;
      return write.call(this, items);
    };
  });
  const link = await linkOf(tab);
  const copied = () => tab.read(() => navigator.clipboard.readText());
  expect([await copied(), await tab.read(() => during)]).toEqual([link, "click"]);

  await tab.read(() => {
    const noise = crypto.getRandomValues(new Uint32Array(3000)).join();
    el.lot.addShape({ kind: "box", level: 1, at: [5, 5], meta: { noise } });
  });
  await tab.press("Share");
  await expect(tab.page.getByText("too long to be reliable")).toBeVisible();
  expect(await copied()).toBe(link);
  expect((await downloadOf(tab, "Download the file")).name).toBe("My first lot.ridgepole.json");
  await tab.press("Copy the link anyway");
  await expect.poll(async () => (await copied()).length).toBeGreaterThan(8000);
});

test("the autosaves, the unsaved edits and the link of the first release open whole", async ({ openTab }) => {
  const {
    indexedDB,
    localStorage: items,
    link,
    hashes,
  } = JSON.parse(readFileSync("tests/fixtures/version-1-browser.json"));
  const blank = await openTab("<p>No element");
  await blank.records({ ...indexedDB, "77777-88888": { name: "An entry with no file" } });
  await blank.read((given) => void Object.assign(localStorage, given), items);

  const tab = await openTab();
  expect(await tab.hash()).toBe(hashes.lots["New lot"]);
  await tab.lists(...Object.keys(hashes.lots));
  for (const [name, hash] of Object.entries(hashes.lots)) {
    await tab.openLot(name);
    expect(await tab.hash()).toBe(hash);
    await tab.build("#new");
  }
  await tab.lists(...Object.keys(hashes.lots));
  const visitor = await openTab(link);
  await expect(visitor.chip).toContainText("Shared lot");
  expect(await visitor.hash()).toBe(hashes.link);
  const embed = await openTab(`<ridgepole-lot autosave="embed-example"></ridgepole-lot>`);
  expect(await embed.hash()).toBe(hashes.embed);
});
