// Exported games, from a plain static server.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";

import { EditorTab } from "./editor_tab.js";
import {
  editorSite, findColour, loseAndRestoreContext, openBrowser, pinwheel, root, scratchFolder, staticServer, unzip,
  waitFor,
} from "./support.js";

const redBox = `
local box = game.spawn{width = 8, height = 8, color = "#ff0000"}
function on_action_pressed(_, action) print(action) box.x = box.x + (action == "right" and 16 or 0) end
function on_click(_, x) print(math.round(x)) game.stop() end
`;

function exported(t, project) {
  return pinwheel("export", project, "--target", "web", "--out", scratchFolder(t));
}

function redBoxGame(t, name, script = redBox) {
  const project = scratchFolder(t);
  const objects = [{ id: "camera", type: "camera", props: { width: 64, height: 36 } }, { id: "a", asset: "a.lua" }];
  fs.writeFileSync(path.join(project, "project.json"), JSON.stringify({ format: 1, name, start: "main.scene.json" }));
  fs.writeFileSync(path.join(project, "main.scene.json"), JSON.stringify({ type: "scene", objects }));
  fs.writeFileSync(path.join(project, "a.lua"), script);
  return exported(t, project);
}

/** Unpacks the zip into a folder of one site, and shows it in a frame on another, as itch.io does. */
async function play(t, zip, screen = {}, beforeLoad = () => {}) {
  const [site, portal] = [scratchFolder(t), scratchFolder(t)];
  const folder = unzip(zip, path.join(site, "some/where"));
  fs.writeFileSync(path.join(portal, "index.html"), `<body style="margin: 0">
    <iframe src="${await staticServer(t, site)}some/where/index.html" allowfullscreen
            style="display: block; border: 0; width: 100vw; height: 100vh"></iframe>`);
  const { context, said } = await openBrowser(t, { viewport: { width: 640, height: 360 }, ...screen });
  await context.addInitScript(beforeLoad);
  const page = await context.newPage();
  await page.goto(await staticServer(t, portal));
  const frame = page.frames()[1];
  await frame.waitForFunction("window.pinwheel");
  return { page, frame, said, folder };
}

test("Jump and Run plays with real keys, and its tape gives the same hash natively", async (t) => {
  const example = path.join(root, "examples/jump-and-run");
  const { page, frame, said } = await play(t, exported(t, example));
  const tape = async () => JSON.parse(await frame.evaluate("pinwheel.tape()"));
  const playFor = async (ticks) => {
    const until = (await tape()).frames + ticks;
    await waitFor(`tick ${until}`, async () => (await tape()).frames >= until);
  };
  await page.mouse.click(20, 100);
  await page.keyboard.press("Enter");
  await page.keyboard.down("ArrowRight");
  await playFor(40);
  await page.keyboard.press("Space");
  await playFor(40);

  const recorded = await tape();
  const file = path.join(scratchFolder(t), "browser.tape.json");
  fs.writeFileSync(file, JSON.stringify(recorded));
  const report = (...more) => JSON.parse(pinwheel("run", example, "--probe", "Hero", "--json", ...more));
  const run = report("--tape", file, "--every", 10);
  assert.deepEqual([run.hash, run.errors], [recorded.expect[0].hash, []]);
  assert.ok(Math.max(...run.probes.map((probe) => probe.world[0])) > report().probes[0].world[0] + 100);
  assert.deepEqual(said, []);
});

for (const name of ["collector-3d", "chase-3d"]) {
  test(`${name} plays with real keys and a turned camera, and its tape gives the same hash natively`, async (t) => {
    const example = path.join(root, "examples", name);
    const { page, frame, said } = await play(t, exported(t, example), { viewport: { width: 320, height: 180 } });
    const tape = async () => JSON.parse(await frame.evaluate("pinwheel.tape()"));
    await page.mouse.move(100, 90);
    await page.mouse.down({ button: "right" });
    await page.mouse.move(110, 90);
    await page.mouse.up({ button: "right" });
    await page.keyboard.down("ArrowUp");
    const until = (await tape()).frames + 40;
    await waitFor(`tick ${until}`, async () => (await tape()).frames >= until);

    const recorded = await tape();
    const file = path.join(scratchFolder(t), "browser.tape.json");
    fs.writeFileSync(file, JSON.stringify(recorded));
    const report = (...more) => JSON.parse(pinwheel("run", example, "--probe", "Hero", "--json", ...more));
    const run = report("--tape", file);
    assert.deepEqual([run.hash, run.errors], [recorded.expect[0].hash, []]);
    const [[x, , z], [startX, , startZ]] = [run.probes[0].world, report().probes[0].world];
    assert.ok(z < startZ - 2 && x > startX + 0.2, `the hero is at ${x}, ${z}`);
    assert.deepEqual(said, []);
  });
}

test("touch, display scale, resizing, a lost context and full screen", async (t) => {
  const title = '</title><script>alert("{{bytes}}")</script>';
  const { page, frame, said } = await play(t, redBoxGame(t, title), { hasTouch: true, deviceScaleFactor: 2 });
  const redAt = (x) => waitFor(`red at ${x}`, async () => {
    const box = await findColour(page, [255, 0, 0]);
    return box && Math.abs((box.left + box.right) / 2 - x) < 2;
  });
  assert.deepEqual([await frame.title(), await frame.textContent("h1")], [title, title]);
  await redAt(320);
  await page.setViewportSize({ width: 800, height: 450 });
  await frame.waitForFunction("game.width === 1600");
  await frame.evaluate(loseAndRestoreContext);
  await frame.tap("[aria-label=right]");
  await redAt(600);
  await page.touchscreen.tap(600, 225);
  await frame.waitForSelector("text=The game is over");
  assert.deepEqual(said, ["right", "16"]);

  await frame.goto(frame.url());
  await frame.waitForFunction("window.pinwheel");
  await frame.click("#full-screen");
  await frame.waitForFunction("document.fullscreenElement");
});

/** Runs in a page: notes how loud what it plays is, and gives it `pads` for gamepads. */
function fakeDevices() {
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (when) {
    window.loudest = Math.max(window.loudest ?? 0, ...this.buffer.getChannelData(0));
    start.call(this, when);
  };
  window.pads = [];
  navigator.getGamepads = () => window.pads;
}

test("sound starts with the first press, a pad plays, and what is saved is there after a reload", async (t) => {
  const script = `
    function on_start() print("best " .. game.saved("best", 0)) sound.beep("coin") end
    function on_pad(_, pad, connected) print(pad, connected) end
    function on_action_pressed(_, action) game.save("best", 7) sound.beep("win") print(action) end`;
  const zip = redBoxGame(t, "Keeper", script);
  const { page, frame, said } = await play(t, zip, {}, fakeDevices);
  await waitFor("the start", () => said.length > 0);
  await page.mouse.click(20, 100);
  await frame.evaluate("pads = [null, { index: 1, connected: true, buttons: [{ value: 1 }], axes: [] }]");
  // In one tick a pad's going is heard before its press.
  await waitFor("the pad's press", () => said.length === 3);
  await frame.waitForFunction("window.loudest > 0.1");
  await frame.evaluate("pads = []");
  await waitFor("the pad to go", () => said.length === 4);
  await frame.goto(frame.url());
  await waitFor("the second start", () => said.length === 5);
  assert.deepEqual(said, ["best 0", "1\ttrue", "jump", "1\tfalse", "best 7"]);
});

test("a game carries the whole font only if it needs it, and then shows its letters", async (t) => {
  const widths = [];
  for (const text of ["Ж", "l"]) {
    const script = `game.spawn{type = "text", text = "${text}", font_size = 30, color = "#ff0000"}`;
    const { page, folder } = await play(t, redBoxGame(t, "Letters", script));
    const box = await waitFor("the letter", () => findColour(page, [255, 0, 0]));
    widths.push(box.right - box.left);
    assert.equal(fs.statSync(path.join(folder, "game.data")).size > 10_000, text === "Ж");
  }
  assert.ok(widths[0] > 230 && widths[1] < 50, String(widths));
});

test("a damaged download says so, and so does a page that is opened as a file", async (t) => {
  const { page, frame, folder } = await play(t, redBoxGame(t, "Box"));
  fs.writeFileSync(path.join(folder, "game.data"), "<html>Not found</html>");
  await frame.goto(frame.url());
  await frame.waitForSelector("text=no zip archive");
  await page.goto(`file://${folder}/index.html`);
  await page.waitForSelector("text=only from a web server");
});

test("the browser's editor exports what the command line does", async (t) => {
  const { context } = await openBrowser(t);
  const tab = await EditorTab.open(context, `${await staticServer(t, editorSite)}#example=breakout`);
  await tab.click("Toolbar/Export…");
  const zip = await tab.download("Dialog/Download", scratchFolder(t));
  const project = path.join(scratchFolder(t), "Breakout");
  pinwheel("new", project, "--template", "breakout");
  assert.ok(fs.readFileSync(zip).equals(fs.readFileSync(exported(t, project))));
  const { folder } = await play(t, zip);
  assert.match(fs.readFileSync(path.join(folder, "NOTICES.txt"), "utf8"), /PUC-Rio[^]*Emscripten/);
});
