// The JSON Schemas that `new` writes, in the hands of another program.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";

import Ajv from "ajv/dist/2020.js";

import { pinwheel, root, scratchFolder } from "../browser/support.js";

const read = (file) => JSON.parse(fs.readFileSync(file, "utf8"));

function validators(t) {
  const folder = path.join(scratchFolder(t), "game");
  pinwheel("new", folder);
  const ajv = new Ajv({ strictTypes: false });
  return Object.fromEntries(fs.readdirSync(path.join(folder, ".schemas"))
    .map((name) => [name.split(".")[0], ajv.compile(read(path.join(folder, ".schemas", name)))]));
}

test("every file of the examples and templates fits, and a mistake does not", (t) => {
  const fits = validators(t);
  const files = ["examples", "templates"].flatMap((folder) => fs
    .readdirSync(path.join(root, folder), { recursive: true })
    .filter((name) => name.endsWith(".json") && !name.includes("/.")).map((name) => path.join(root, folder, name)));
  assert.ok(files.length > 100);
  for (const file of files) {
    const validate = fits[path.basename(file).split(".").at(-2)] ?? fits.asset;
    assert.ok(validate(read(file)), `${file}: ${JSON.stringify(validate.errors)}`);
  }
  for (const [kind, wrong] of [
    ["project", { format: 2 }],
    ["scene", { objects: [{ id: "a" }] }],
    ["scene", { objects: [{ id: "a", type: "sprite", props: { color: "red" } }] }],
    ["container", { objects: [{ id: "a", type: "platformer", props: { jmp: 1 } }] }],
    ["behavior", { nodes: [{ id: "a", type: "fly" }] }],
    ["asset", { type: "collider", props: { shape: "star" } }],
    ["tape", { events: [{ f: 0, press: "left" }] }],
  ]) {
    assert.ok(!fits[kind](wrong), JSON.stringify(wrong));
  }
});
