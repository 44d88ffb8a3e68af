// Joins the editor to its page, and runs it. Its other half is src/editor/web/page_editor.h.
import { Address } from "./address.js";
import { BrowserShelf } from "./browser_shelf.js";
import { Disk } from "./disk.js";
import { followPointers } from "./pointers.js";
import { ServerShelf } from "./server_shelf.js";
import { Storage } from "./storage.js";
import { Surface } from "./surface.js";

/** Milliseconds between two looks of an idle editor at what is due to be saved or reloaded. */
const idleWait = 100;

class Page {
  #editor = null;
  #isAwake = false;

  constructor(module) {
    const canvas = document.getElementById("editor");
    const send = (event) => this.#send(event);
    this.address = new Address();
    this.disk = new Disk(module.FS);
    this.surface = new Surface(canvas, this.disk, send);
    const isServed = document.documentElement.dataset.storage === "server";
    const shelf = isServed ? new ServerShelf(this.address, module.contentHash) : new BrowserShelf();
    this.storage = new Storage(shelf, this.disk, {
      address: this.address,
      answer: (...parts) => this.surface.answer(...parts),
      makeWay: (contested) => insist(this.#editor.makeWay(contested)),
      changed: () => send({ type: "expose" }),
    });
    this.widgetFile = this.address.asks("widgets") ? "/tmp/widgets.json" : "";

    // Without `desynchronized`, each frame waits in the compositor's queue and the interface trails the pointer.
    this.context = canvas.getContext("webgl2", {
      alpha: false, antialias: false, depth: false, preserveDrawingBuffer: true,
      desynchronized: !this.address.asks("vsync"),
    });
    if (!this.context) {
      throw new Error("The editor needs a browser with WebGL 2.");
    }
    this.surface.fit();
    this.#editor = new module.Editor(this.surface, this.storage, this);
    insist(this.#editor.takeCanvas());
    followPointers(this.surface, send);
    this.#followBrowser(canvas);
  }

  async openWhatTheAddressNames() {
    const { project, example } = this.address.wanted;
    await this.storage.refresh();
    if (project) {
      this.#editor.openProject(Disk.folderOf(project));
    } else if (example) {
      this.#editor.openExample(example);
    }
  }

  async fetchPlayer() {
    const zip = await loading.download("web-player.zip").catch((error) => error);
    this.#editor.takePlayer(...zip instanceof Error ? ["", `the player is not to be had: ${zip.message}`] : [zip, ""]);
  }

  /** After a failure of the editor. What it has written is still passed on. */
  abandon() {
    this.#editor = null;
  }

  #followBrowser(canvas) {
    canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
    canvas.addEventListener("webglcontextrestored", () => {
      insist(this.#editor.takeCanvas());
      this.#send({ type: "expose" });
    });
    window.addEventListener("resize", () => this.#wake());
    // A hidden tab may be closed with no further word.
    document.addEventListener("visibilitychange", () => document.hidden && this.#editor?.flush());
    window.addEventListener("beforeunload", (event) => {
      if (this.#editor?.flush() === false || this.storage.isPending) {
        event.preventDefault();
      }
    });
    setInterval(() => {
      this.surface.pollPads();
      if (this.#editor?.keepInStep() || !this.surface.fits) {
        this.#wake();
      }
    }, idleWait);
  }

  #send(event) {
    this.#editor?.handle(event);
    this.#wake();
  }

  #wake() {
    if (this.#isAwake) {
      return;
    }
    this.#isAwake = true;
    requestAnimationFrame(() => {
      this.surface.pollPads();
      this.#isAwake = false;
      if (!this.surface.fits) {
        this.surface.fit();
        this.#editor?.handle({ type: "expose" });
      }
      if (this.#editor?.keepInStep() && !this.context.isContextLost()) {
        this.#editor.draw();
        this.#wake();
      }
    });
  }
}

/** For the editor's functions that answer with the reason for a failure. */
function insist(reason) {
  if (reason) {
    throw new Error(reason);
  }
}

loading.until(async () => {
  let page = null;
  const onAbort = (reason) => {
    page?.abandon();
    loading.say(`The editor has failed: ${reason}. Reload the page to go on from the last save.`);
  };
  window.addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && onAbort(error.message));
  page = new Page(await createEditor({ wasmBinary: await loading.download("editor.wasm"), onAbort }));
  await page.openWhatTheAddressNames();
  window.pinwheel = { widgets: () => JSON.parse(page.disk.readText(page.widgetFile) ?? "null") };
});
