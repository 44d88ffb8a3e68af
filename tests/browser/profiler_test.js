// The profiler in the browser's editor.
import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";

import { EditorTab } from "./editor_tab.js";
import { editorSite, openBrowser, scratchFolder, staticServer } from "./support.js";

test("the profiler measures a play, and its trace is downloaded", async (t) => {
  const tab = await EditorTab.open((await openBrowser(t)).context, await staticServer(t, editorSite));
  await tab.fill("Start/Name", "Measured");
  await tab.click("Tabs/Profiler");
  await tab.click("Toolbar/Play");
  await tab.box("Profiler/frame/tick");
  const trace = await tab.download("Profiler/Save as Chrome trace", scratchFolder(t));
  const names = new Set(JSON.parse(fs.readFileSync(trace, "utf8")).traceEvents.map((event) => event.name));
  assert.ok(names.has("tick") && names.has("draw list"), [...names].join());
});
