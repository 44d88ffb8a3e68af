// What a page does for the editor that a window does on the desktop.
import assert from "node:assert/strict";
import test from "node:test";

import { EditorTab, heroFile, placeIn } from "./editor_tab.js";
import { editorSite, loseAndRestoreContext, openBrowser, staticServer, waitFor } from "./support.js";

async function openWithHero(t, options) {
  const { context, said } = await openBrowser(t, { permissions: ["clipboard-read", "clipboard-write"], ...options });
  const tab = await EditorTab.open(context, await staticServer(t, editorSite));
  await tab.fill("Start/Name", "Input");
  await tab.dropFile(heroFile);
  await tab.drag("Assets/hero.png", "Scene view");
  return { tab, said, tools: await context.newCDPSession(tab.page) };
}

test("the clipboard carries objects, text and pictures both ways", async (t) => {
  const { tab, said } = await openWithHero(t);
  await tab.press("Control+c");
  assert.match(await tab.page.evaluate("navigator.clipboard.readText()"), /hero\.png/);
  await tab.press("Control+v");
  await tab.box("Objects/hero2");

  await tab.page.evaluate("navigator.clipboard.writeText('Größe')");
  await tab.click("Inspector/Name");
  await tab.press("Control+a");
  await tab.press("Control+v");
  await tab.type(" x");
  await tab.press("Enter");
  await tab.box("Objects/Größe x");

  await tab.page.evaluate(async () => {
    const canvas = new OffscreenCanvas(5, 5);
    canvas.getContext("2d").fillRect(0, 0, 3, 3);
    await navigator.clipboard.write([new ClipboardItem({ "image/png": await canvas.convertToBlob() })]);
  });
  await tab.press("Control+v");
  await tab.box("Assets/pasted.png");
  assert.deepEqual(said, []);
});

test("an input method composes at the caret, and only its result is typed", async (t) => {
  const { tab, tools } = await openWithHero(t);
  await tab.click("Inspector/Name");
  await tab.press("Control+a");
  await tools.send("Input.imeSetComposition", { text: "nihon", selectionStart: 5, selectionEnd: 5 });
  const [field, box] = [await tab.box("Inspector/Name"), await tab.page.locator("#keys.composing").boundingBox()];
  assert.ok(box.x >= field.left && box.x < field.right && box.y >= field.top && box.y < field.bottom);
  await tools.send("Input.insertText", { text: "日本" });
  await tab.settle();
  await tab.press("Enter");
  await tab.box("Objects/日本");
});

test("fingers tap, drag, hold, pan and pinch", async (t) => {
  const { tab, tools } = await openWithHero(t, { hasTouch: true });
  const touch = (type, ...points) =>
    tools.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
  // All at once, since a finger that waits for a slow page to answer is a long press.
  const stroke = (first, ...steps) => Promise.all(
    [touch("touchStart", ...first), ...steps.map((points) => touch("touchMove", ...points)), touch("touchEnd")]);
  const heroWhere = (what, holds) => waitFor(what, async () => {
    const hero = await tab.findHero("Scene view");
    return hero && holds(hero) && hero;
  });
  const start = await heroWhere("the hero", () => true);
  const [x, y] = placeIn(start);
  await stroke([[x, y]], [[x + 30, y]], [[x + 60, y]]);
  await heroWhere("the drag", (hero) => Math.abs(hero.left - start.left - 60) < 3);
  await stroke([placeIn(await tab.box("Toolbar/Undo"))]);
  await heroWhere("the undo", (hero) => hero.left === start.left);

  const pair = (spread, down) => [[x - spread, y + down], [x + spread, y + down]];
  await stroke(pair(100, 0), pair(100, 20), pair(100, 40));
  await heroWhere("the pan", (hero) => Math.abs(hero.top - start.top - 40) < 3);
  await stroke(pair(60, 40), pair(90, 40), pair(120, 40));
  await heroWhere("the zoom", (hero) => hero.right - hero.left > 1.5 * (start.right - start.left));

  await touch("touchStart", placeIn(await tab.box("Objects/hero")));
  await tab.box("Duplicate");
  await touch("touchEnd");
});

test("it is sharp at any scale and size, and comes back from a lost context", async (t) => {
  const { tab, said } = await openWithHero(t, { deviceScaleFactor: 1.5 });
  const attributes = await tab.page.evaluate("editor.getContext('webgl2').getContextAttributes()");
  assert.equal(attributes.desynchronized, true);
  assert.equal(await tab.page.evaluate("editor.width"), 1920);
  await tab.page.setViewportSize({ width: 1400, height: 800 });
  await waitFor("the new size", async () => (await tab.box("Inspector/Name")).right > 1300);
  assert.equal(await tab.page.evaluate("editor.height"), 1200);

  await tab.moveTo([5, 795]);
  const view = await tab.box("Scene view");
  const clip = { x: 0, y: view.top, width: view.right, height: view.bottom - view.top };
  const before = await tab.page.screenshot({ clip });
  await tab.page.evaluate(loseAndRestoreContext);
  await tab.settle();
  await waitFor("the same picture", async () => before.equals(await tab.page.screenshot({ clip })));
  assert.deepEqual(said, []);
});

test("the bar fills as the editor loads, and a failure says why", async (t) => {
  const page = await (await openBrowser(t)).context.newPage();
  const address = await staticServer(t, editorSite);
  await page.goto(address);
  await page.waitForFunction("window.pinwheel");
  assert.equal(await page.evaluate("document.querySelector('progress').position"), 1);
  await page.route("**/editor.wasm", (route) => route.fulfill({ status: 404 }));
  await page.reload();
  await page.waitForSelector("text=editor.wasm could not be loaded");
});
