// Drives the editor in a tab with real pointer and key events, by the labels of its widgets.
import path from "node:path";

import { findColour, pngOf, waitFor } from "./support.js";

/** Nothing in the editor itself has this colour. */
export const magenta = [255, 0, 255];
export const heroFile = { name: "hero.png", mimeType: "image/png", buffer: pngOf(40, 24, magenta) };

export function placeIn(box, across = 0.5, down = 0.5) {
  return [box.left + (box.right - box.left) * across, box.top + (box.bottom - box.top) * down].map(Math.round);
}

/** Each action returns once the editor has taken it and shown the result. Places are in CSS pixels. */
export class EditorTab {
  #pointer = [0, 0];

  constructor(page) {
    this.page = page;
  }

  static async open(context, address) {
    const url = new URL(address);
    url.search = "widgets";
    const tab = new EditorTab(await context.newPage());
    await tab.page.goto(url.href);
    const what = async () => `the editor; the page says: ${await tab.page.textContent("#loading")}`;
    await waitFor(what, () => tab.#state());
    return tab;
  }

  async reload() {
    await this.page.reload();
  }

  async labels() {
    return (await this.#state())?.widgets.map(([label]) => label) ?? [];
  }

  /** The last widget whose path is `label`, or ends in a slash and `label`, or matches it. */
  async find(label) {
    const state = await this.#state();
    const matches = ([name]) => label instanceof RegExp ? label.test(name) : `/${name}`.endsWith(`/${label}`);
    const [left, top, right, bottom] = state?.widgets.findLast(matches)?.slice(1).map((at) => at / state.scale) ?? [];
    return left === undefined ? null : { left, top, right, bottom };
  }

  /** Waits for the widget to be there. */
  box(label) {
    return waitFor(async () => `${label}; there are ${(await this.labels()).join(", ")}`, () => this.find(label));
  }

  async moveTo(target) {
    const point = Array.isArray(target) ? target : placeIn(await this.box(target));
    await this.page.mouse.move(...point);
    await waitFor(`the pointer at ${point}`, async () => {
      const { pointer, scale } = await this.#state();
      return pointer.every((at, axis) => Math.round(at / scale) === point[axis]);
    });
    return this.#pointer = point;
  }

  async click(target, button = "left") {
    await this.moveTo(target);
    await this.page.mouse.down({ button });
    await this.page.mouse.up({ button });
    await this.settle();
  }

  async drag(source, target) {
    const start = await this.moveTo(source);
    const end = Array.isArray(target) ? target : placeIn(await this.box(target));
    await this.page.mouse.down();
    await this.moveTo(start.map((at, axis) => Math.round((at + end[axis]) / 2)));
    await this.moveTo(end);
    await this.page.mouse.up();
    await this.settle();
  }

  async press(chord) {
    await this.page.keyboard.press(chord);
    await this.settle();
  }

  async type(text) {
    await this.page.keyboard.type(text);
    await this.settle();
  }

  /** Replaces what a field holds, and presses Enter. */
  async fill(label, text) {
    await this.click(label);
    await this.press("Control+a");
    await this.type(text);
    await this.press("Enter");
  }

  /** A move of the pointer marks the end of what came before. */
  settle() {
    return this.moveTo([this.#pointer[0] ^ 1, this.#pointer[1]]);
  }

  async chooseFile(button, file) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.click(button)]);
    await chooser.setFiles(file);
  }

  /** Returns the file's path. */
  async download(button, folder) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.click(button)]);
    const file = path.join(folder, download.suggestedFilename());
    await download.saveAs(file);
    return file;
  }

  async dropFile({ name, buffer }) {
    const dataTransfer = await this.page.evaluateHandle(([fileName, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], fileName));
      return transfer;
    }, [name, [...buffer]]);
    await this.page.dispatchEvent("canvas", "drop", { dataTransfer });
  }

  async findHero(view) {
    return findColour(this.page, magenta, await this.box(view));
  }

  async addSprite(name) {
    await this.click("Objects/Add object");
    await this.click("Objects/Sprite");
    await this.fill("Inspector/Name", name);
  }

  saved() {
    return this.box("Toolbar/Saved");
  }

  #state() {
    return this.page.evaluate("window.pinwheel?.widgets() && { ...pinwheel.widgets(), scale: devicePixelRatio }");
  }
}
