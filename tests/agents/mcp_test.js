// `pinwheel mcp`, through the protocol's official clients.
import assert from "node:assert/strict";
import path from "node:path";
import test from "node:test";

import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { Client as EarlierClient } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport as EarlierTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { PNG } from "pngjs";

import { pinwheel, scratchFolder } from "../browser/support.js";

const us = { name: "test", version: "1" };
const clients = {
  "2026-07-28": () => [new Client(us, { versionNegotiation: { mode: { pin: "2026-07-28" } } }), StdioClientTransport],
  "initialize": () => [new EarlierClient(us), EarlierTransport],
};

async function connect(t, revision) {
  const folder = path.join(scratchFolder(t), "моя game");
  pinwheel("new", folder, "--template", "jump-and-run");
  const [client, Transport] = clients[revision]();
  await client.connect(new Transport({ command: process.env.PINWHEEL, args: ["mcp", folder] }));
  t.after(() => client.close());
  const call = async (name, values = {}) => {
    const { content: [{ text }, image], isError } = await client.callTool({ name, arguments: values });
    return { text, isError, picture: image && PNG.sync.read(Buffer.from(image.data, "base64")) };
  };
  return { client, call };
}

for (const revision of Object.keys(clients)) {
  test(`a client of ${revision} falls, goes back, and wins Jump and Run`, async (t) => {
    const { client, call } = await connect(t, revision);
    const list = await client.listTools();
    assert.deepEqual(list.tools.map((tool) => tool.name).sort(),
      ["check", "docs", "edit", "errors", "inspect", "more", "peek", "run", "step", "test"]);
    assert.ok(JSON.stringify(list).length < 12_000);
    await assert.rejects(client.callTool({ name: "fly", arguments: {} }), { code: -32602 });

    const begun = await call("step", { input: [{ f: 10, click: [0, 52] }], ticks: 19 });
    const game = begun.text.match(/^game "(\w+)": tick 19, running/)[1];
    const fallen = await call("step", { game, input: [{ press: "right" }], until: { state: "lost" }, ticks: 3000 });
    assert.match(fallen.text, /, lost, [^]*The condition is met/);

    await call("step", { game, back_to: 19, input: [{ press: "right" }], ticks: 28 });
    for (const ticks of [39, 45, 114, 36, 42, 45]) {
      await call("step", { game, input: [{ press: "jump" }, { f: 21, release: "jump" }], ticks });
    }
    const input = [{ press: "jump" }, { f: 21, release: "jump" }];
    const end = await call("step", { game, input, until: { state: "won" }, probe: ["coin"], picture: true });
    assert.match(end.text, /, won, score 10,[^]*nothing has the name or tag "coin"/);
    assert.equal(end.isError, false);
    assert.deepEqual([end.picture.width, end.picture.height], [640, 360]);
  });
}

test("a failed test, a graph, a container and a texture come back as pictures", async (t) => {
  const { call } = await connect(t, "2026-07-28");
  assert.match((await call("test")).text, /^3 passed, 0 failed/);
  await call("edit", { edits: [{ path: "main.scene.json", id: "hero", set: { pos: [-245, 900] } }] });
  const failed = await call("test", { name: "win" });
  assert.match(failed.text, /^0 passed, 1 failed[^]*win\.tape\.json:\d+: /);
  assert.ok(failed.isError && failed.picture.width > 1000);
  for (const file of ["logic/follow.behavior.json", "level.container.json", "art/sky.png"]) {
    const { picture, text } = await call("inspect", { path: file, picture: true });
    assert.ok(picture && new Set(picture.data).size > 10, `${file}: ${text}`);
  }
});
