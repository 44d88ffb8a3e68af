// The page as the editor's window. Its other half is src/platform/web/page.h.
import { Keyboard } from "./keyboard.js";

/** In the order of `Cursor`. */
const cursors = [
  "default", "text", "pointer", "move", "ew-resize", "ns-resize", "nesw-resize", "nwse-resize", "not-allowed",
];

export class Surface {
  #disk;
  #send;
  #pads = null;
  #pointerLock;

  constructor(canvas, disk, send) {
    this.canvas = canvas;
    this.#pointerLock = new PointerLock(canvas);
    this.keyboard = new Keyboard(document.getElementById("keys"), send);
    this.#disk = disk;
    this.#send = send;
    window.addEventListener("dragover", (event) => event.preventDefault());
    window.addEventListener("drop", (event) => {
      event.preventDefault();
      const at = this.placeOf(event);
      // A folder cannot be read, and arrives as a file that says so.
      const files = [...event.dataTransfer.files];
      const drop = (paths) => paths.forEach((path) => send({ type: "drop", path, at }));
      disk.receive(files, drop).catch(() => drop(files.map((file) => `/tmp/${file.name}`)));
    });
  }

  get #wantedSize() {
    const { clientWidth, clientHeight } = this.canvas;
    return [clientWidth, clientHeight].map((length) => Math.max(1, Math.round(length * devicePixelRatio)));
  }

  get fits() {
    const [width, height] = this.#wantedSize;
    return this.canvas.width === width && this.canvas.height === height && this.scale === devicePixelRatio;
  }

  /** It clears the canvas. */
  fit() {
    [this.canvas.width, this.canvas.height] = this.#wantedSize;
    this.scale = devicePixelRatio;
  }

  /** In the canvas's pixels. */
  placeOf({ clientX, clientY }) {
    return [clientX * this.scale, clientY * this.scale];
  }

  setTitle(title) {
    document.title = title;
  }

  setCursor(shape) {
    this.canvas.style.cursor = cursors[shape];
  }

  lockPointer(isOn) {
    this.#pointerLock.isWanted = isOn;
  }

  setTextInput(isOn) {
    this.keyboard.takesText = isOn;
  }

  setPads(isOn) {
    this.#pads = isOn ? this.#pads ?? new Gamepads() : null;
    if (isOn) {
      loudspeaker.prepare();
    }
  }

  pollPads() {
    this.#pads?.poll(this.#send);
  }

  playSound(samples) {
    loudspeaker.play(samples);
  }

  setCaret(isTyping, x, y, height) {
    this.keyboard.setCaret(isTyping, x / this.scale, y / this.scale, height / this.scale);
  }

  clipboard(type) {
    return this.keyboard.clipboard.get(type) ?? "";
  }

  setClipboard(text) {
    this.keyboard.copy(text);
  }

  askForFiles(request, extensions) {
    const input = Object.assign(document.createElement("input"), {
      type: "file", multiple: true, accept: extensions.split(";").map((ending) => `.${ending}`).join(),
    });
    input.addEventListener("change", () => {
      this.#disk.receive([...input.files], (paths) => this.answer(request, paths))
        .catch((error) => this.answer(request, [], `the file cannot be read: ${error.message}`));
    });
    input.click();
  }

  answer(request, paths, problem = "") {
    this.#send({ type: "answer", request, paths, problem });
  }

  download(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/zip" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 600_000);
  }
}
