// Making a game in the browser's editor, and finding it again: in the browser's storage, and on a server.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";

import { EditorTab, heroFile, placeIn } from "./editor_tab.js";
import {
  editorSite, openBrowser, pinwheel, projectServer, scratchFolder, staticServer, unzip, waitFor,
} from "./support.js";

const places = {
  "in the browser": async (t) => `${await staticServer(t, path.dirname(editorSite))}web-editor/`,
  "on a server": async (t) => (await projectServer(t, scratchFolder(t))).url,
};

async function addNode(tab, title, across, down) {
  await tab.click(placeIn(await tab.box("Graph/Canvas"), across, down), "right");
  await tab.box("Palette/Search");
  await tab.type(title);
  await tab.click(`Palette/${title}`);
}

async function assertArrowMovesHero(tab, key, direction) {
  await tab.click("Toolbar/Play");
  await tab.box("Playing");
  const start = await waitFor("the hero in the game", () => tab.findHero("Game view"));
  await tab.page.keyboard.down(key);
  const end = await waitFor("the hero to move", async () => {
    const hero = await tab.findHero("Game view");
    return hero && Math.abs(hero.left - start.left) > 10 && hero;
  });
  await tab.page.keyboard.up(key);
  assert.deepEqual([Math.sign(end.left - start.left), end.top], [direction, start.top]);
  await tab.click("Toolbar/Stop");
}

/** Keeps a tab from hearing of others' saves, by stopping the timer with which it looks for them. */
async function withoutLooks(context, address) {
  await context.addInitScript(() => {
    const every = window.setInterval;
    window.setInterval = (work, wait) => every(() => (wait < 1000 || !window.isDeaf) && work(), wait);
  });
  const tab = await EditorTab.open(context, address);
  await tab.page.evaluate("window.isDeaf = true");
  return tab;
}

for (const [place, addressFor] of Object.entries(places)) {
  test(`a game is made, played and found again ${place}`, async (t) => {
    const { context, said } = await openBrowser(t);
    const tab = await EditorTab.open(context, await addressFor(t));
    await tab.fill("Start/Name", "Rocket <b>");
    await tab.click("Assets/Import…");
    await tab.chooseFile("Dialog/Browse…", heroFile);
    await tab.drag("Assets/hero.png", "Scene view");
    const placed = await waitFor("the hero in the scene", () => tab.findHero("Scene view"));
    await tab.press("Control+b");
    await addNode(tab, "On update", 0.05, 0.15);
    await addNode(tab, "Axis input", 0.05, 0.45);
    await addNode(tab, "Move", 0.55, 0.15);
    await tab.drag("on_update/exit/then", "move/entry");
    await tab.drag("axis_input/out/x", "move/in/dx");
    await assertArrowMovesHero(tab, "ArrowRight", 1);
    await tab.saved();

    await tab.reload();
    await tab.click("Tabs/Scene");
    await tab.click("Objects/hero");
    assert.deepEqual(await tab.findHero("Scene view"), placed);
    assert.equal(await tab.page.title(), "Rocket <b> - Pinwheel");
    await assertArrowMovesHero(tab, "ArrowLeft", -1);

    await tab.click("Toolbar/Project");
    await tab.click("Close project");
    await tab.click("Recent/Rocket <b>");
    await tab.click("Toolbar/Project");
    await tab.click("Delete this project…");
    await tab.click(/Dialog\/(Move to trash|Delete for good)/);
    await tab.box(/No projects yet/);
    await tab.reload();
    await tab.box(/No projects yet/);
    assert.deepEqual(said, []);
  });

  test(`a second tab's stale save keeps both versions ${place}`, async (t) => {
    const { context, said } = await openBrowser(t);
    const first = await EditorTab.open(context, await addressFor(t));
    await first.fill("Start/Name", "Shared");
    await first.saved();
    const second = await withoutLooks(context, first.page.url());
    await second.box("Objects/Add object");
    await first.addSprite("From first");
    await first.saved();

    await second.click("Objects/Add object");
    await second.click("Objects/Text");
    await second.click("Offer/Keep both");
    await second.box("Objects/From first");
    await second.saved();
    await first.click("Assets/main-mine.scene.json");
    await first.press("Enter");
    await first.box(/^Objects\/text$/i);
    assert.deepEqual(said, []);
  });
}

test("saved edits win over the packed example, and its zip opens on the desktop and in another browser", async (t) => {
  const address = `${await staticServer(t, editorSite)}#example=walk`;
  const { context } = await openBrowser(t);
  const before = await EditorTab.open(context, address);
  await before.addSprite("Mine");
  await before.saved();
  await before.page.close();

  const tab = await EditorTab.open(context, address);
  await tab.box("Objects/Mine");
  await tab.click("Toolbar/Play");
  await tab.press("ArrowDown");
  await tab.click("Keep as test…");
  await tab.press("Enter");
  await tab.click("Toolbar/Stop");
  await tab.click("Toolbar/Export…");
  await tab.click("Dialog/Project zip");
  const scratch = scratchFolder(t);
  const zip = await tab.download("Dialog/Download", scratch);
  const project = path.join(unzip(zip, scratch), "walk");
  const tapes = fs.readdirSync(path.join(project, "tests"));
  assert.equal(tapes.length, 1 + fs.readdirSync(path.join(editorSite, "../../../examples/walk/tests")).length);
  pinwheel("test", project);
  assert.equal(JSON.parse(pinwheel("run", project, "--probe", "Mine", "--json")).probes.length, 1);

  const other = await EditorTab.open((await openBrowser(t)).context, address.split("#")[0]);
  await other.dropFile({ name: "broken.zip", buffer: fs.readFileSync(zip).subarray(0, 500) });
  await other.box(/broken.zip: this is no zip archive/);
  await other.chooseFile("Open a zip…", zip);
  await other.box("Objects/Mine");
  await other.saved();
  await other.reload();
  await other.box("Objects/Mine");
});

test("a full storage is never called saved, offers the download, and saves once there is room", async (t) => {
  const address = await staticServer(t, editorSite);
  const { context } = await openBrowser(t);
  const page = await context.newPage();
  const tools = await context.newCDPSession(page);
  await page.goto(`${address}NOTICES.html`).catch(() => {});
  const origin = new URL(address).origin;
  await tools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  const tab = await EditorTab.open(context, address);
  await tab.fill("Start/Name", "Large");
  await tab.addSprite("Precious");
  await tab.box("Toolbar/Not saved");
  const scratch = scratchFolder(t);
  const project = unzip(await tab.download("Offer/Download the project", scratch), scratch);
  assert.match(fs.readFileSync(path.join(project, "large/main.scene.json"), "utf8"), /Precious/);
  await tab.click("Toolbar/Project");
  await tab.click("Close project");
  await tab.box(/^Dialog.*storage is full/);
  await tab.click("Dialog/Cancel");

  await tools.send("Storage.overrideQuotaForOrigin", { origin });
  await tab.saved();
  await tab.reload();
  await tab.box("Objects/Precious");
});

test("with storage refused the editor works, says so, and asks before the page goes", async (t) => {
  const { context, said } = await openBrowser(t);
  await context.addInitScript(() => {
    for (const name of ["indexedDB", "localStorage"]) {
      Object.defineProperty(window, name, { get() { throw new DOMException("No", "SecurityError"); } });
    }
  });
  const tab = await EditorTab.open(context, await staticServer(t, editorSite));
  await tab.box(/refuses its storage/);
  await tab.fill("Start/Name", "Nowhere");
  await tab.box("Toolbar/Not saved");
  await tab.box("Offer/Download the project");
  const [question] = await Promise.all([tab.page.waitForEvent("dialog"), tab.page.close({ runBeforeUnload: true })]);
  assert.equal(question.type(), "beforeunload");
  await question.dismiss();
  assert.deepEqual(said, []);
});

test("the server's folders change with the disk, its pictures are offered, and a restart loses nothing", async (t) => {
  const folder = scratchFolder(t);
  const server = await projectServer(t, folder);
  const { context, said } = await openBrowser(t);
  const tab = await EditorTab.open(context, server.url);
  assert.doesNotMatch(tab.page.url(), /token/);
  await tab.fill("Start/Name", "One");
  await tab.dropFile(heroFile);
  await tab.box("Assets/hero.png");
  await tab.addSprite("Here");
  await tab.saved();
  assert.deepEqual(fs.readFileSync(path.join(folder, "one/hero.png")), heroFile.buffer);
  const scene = path.join(folder, "one/main.scene.json");
  fs.writeFileSync(scene, fs.readFileSync(scene, "utf8").replace("Here", "From the disk"));
  await tab.box("Objects/From the disk");

  await server.kill();
  await tab.addSprite("Meanwhile");
  await tab.box("Toolbar/Not saved");
  const restarted = await projectServer(t, folder, server.port);
  const other = await EditorTab.open(context, restarted.url);
  await tab.saved();
  assert.match(fs.readFileSync(scene, "utf8"), /From the disk[^]*Meanwhile/);

  await other.fill("Start/Name", "Two");
  await other.click("Assets/Import…");
  await other.click(/Stored\/[0-9a-f]{16}\.png/);
  await other.box("Assets/picture.png");
  await other.saved();
  assert.deepEqual(fs.readFileSync(path.join(folder, "two/picture.png")), heroFile.buffer);
  assert.deepEqual(said, []);
});

test("a save whose answer is lost makes no conflict with itself", async (t) => {
  const folder = scratchFolder(t);
  const { context } = await openBrowser(t);
  const tab = await withoutLooks(context, (await projectServer(t, folder)).url);
  await tab.fill("Start/Name", "Echo");
  await tab.addSprite("Early");
  await tab.saved();
  await tab.page.route("**/api/projects/echo", async (route) => {
    await route.fetch();
    await route.abort();
  }, { times: 1 });
  await tab.fill("Inspector/Name", "Unanswered");
  await waitFor("the save", () => fs.readFileSync(path.join(folder, "echo/main.scene.json"), "utf8").includes("Unans"));
  await tab.fill("Inspector/Name", "Late");
  await tab.saved();
  assert.match(fs.readFileSync(path.join(folder, "echo/main.scene.json"), "utf8"), /Late/);
  assert.deepEqual(fs.readdirSync(path.join(folder, "echo")).filter((name) => name.includes("mine")), []);
});
