// The program, servers and Debian's Chromium. Whatever takes a test's context `t` ends with that test.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import readline from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";
import { PNG } from "pngjs";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const editorSite = path.join(root, "build/web/web-editor");
/** Only a failing test waits this long. */
const patience = Number(process.env.PINWHEEL_PATIENCE ?? 60_000);

/** The first true value that `probe` gives. */
export async function waitFor(what, probe) {
  for (const deadline = Date.now() + patience; Date.now() < deadline; await sleep(10)) {
    const found = await probe();
    if (found) {
      return found;
    }
  }
  throw new Error(`gave up waiting for ${typeof what === "function" ? await what() : what}`);
}

export function scratchFolder(t) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "pinwheel-test-"));
  t.after(() => fs.rmSync(folder, { recursive: true, maxRetries: 5 }));
  return folder;
}

/** Its output. It must succeed. */
export function pinwheel(...words) {
  return execFileSync(process.env.PINWHEEL, words.map(String), { encoding: "utf8", stdio: "pipe" }).trim();
}

/** With another program's reader than our own. */
export function unzip(zip, folder) {
  execFileSync("python3", ["-m", "zipfile", "--extract", zip, folder]);
  return folder;
}

/** Serves a folder as the plainest host does, and returns its address. */
export async function staticServer(t, folder) {
  const types = { ".html": "text/html", ".js": "text/javascript" };
  const server = http.createServer((request, response) => {
    const name = new URL(request.url, "http://site").pathname.replace(/\/$/, "/index.html");
    fs.readFile(path.join(folder, name), (error, bytes) => {
      response.writeHead(error ? 404 : 200, { "Content-Type": types[path.extname(name)] ?? "text/plain" });
      response.end(bytes);
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/`;
}

/** `pinwheel serve`, with the address that it says to open. */
export async function projectServer(t, folder, port = 0) {
  const server = spawn(process.env.PINWHEEL, ["serve", folder, "--port", port], { stdio: ["ignore", "pipe", 2] });
  const ended = once(server, "exit");
  const kill = () => server.kill("SIGKILL") && ended;
  t.after(kill);
  for await (const line of readline.createInterface(server.stdout)) {
    if (line.startsWith("Open")) {
      const url = line.split(" ").pop();
      await waitFor("the editor's files", async () => (await fetch(url)).status !== 503);
      return { url, port: new URL(url).port, kill };
    }
  }
  throw new Error("the server did not start");
}

/** A new profile. `said` gathers what its pages log, and what they throw. */
export async function openBrowser(t, options = {}) {
  const browser = await chromium.launch({
    executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
  });
  t.after(() => browser.close());
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, ...options });
  context.setDefaultTimeout(patience);
  const said = [];
  context.on("weberror", (failure) => said.push(String(failure.error())));
  context.on("console", (line) => {
    if (["log", "error"].includes(line.type()) && !line.text().startsWith("Failed to load resource")) {
      said.push(line.text());
    }
  });
  return { context, said };
}

export function pngOf(width, height, [red, green, blue]) {
  const png = new PNG({ width, height });
  png.data.fill(Buffer.from([red, green, blue, 255]));
  return PNG.sync.write(png);
}

/** The box around a colour on the screen, or in a part of it, in CSS pixels; null if it is not there. */
export async function findColour(page, colour, within = { left: 0, top: 0, right: Infinity, bottom: Infinity }) {
  const { width, height, data } = PNG.sync.read(await page.screenshot({ scale: "css" }));
  let box = null;
  for (let y = Math.ceil(within.top); y < Math.min(height, within.bottom); ++y) {
    for (let x = Math.ceil(within.left); x < Math.min(width, within.right); ++x) {
      if (colour.every((level, channel) => data[4 * (y * width + x) + channel] === level)) {
        box ??= { left: x, top: y, right: x };
        box = { left: Math.min(box.left, x), top: box.top, right: Math.max(box.right, x + 1), bottom: y + 1 };
      }
    }
  }
  return box;
}

/** Runs in a page. */
export function loseAndRestoreContext() {
  return new Promise((resolve) => {
    const canvas = document.querySelector("canvas");
    const context = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    canvas.addEventListener("webglcontextlost", () => setTimeout(() => context.restoreContext()));
    canvas.addEventListener("webglcontextrestored", () => resolve());
    context.loseContext();
  });
}
