// Keys, typed text and the clipboard. A text box that nobody sees has the focus, since only such a one gets an input
// method, a touch screen's keyboard and pasted pictures.

function isBrowsersOwn({ code, shiftKey }, { control, meta }) {
  return /^F(5|11|12)$/.test(code) || ((control || meta) && (shiftKey ? /^Key[CIJR]$/ : /^KeyL$/).test(code));
}

export class Keyboard {
  /** By MIME type. A page may read the clipboard only as the user pastes, so this is the last paste or copy. */
  clipboard = new Map();

  #box;
  #send;
  #modifiers = {};
  /** The event of each key that is down, by its code. */
  #held = new Map();

  constructor(box, send) {
    this.#box = box;
    this.#send = send;
    window.addEventListener("keydown", (event) => this.#press(event));
    window.addEventListener("keyup", (event) => {
      this.#noteModifiers(event);
      this.#release(event.code);
    });
    window.addEventListener("blur", () => {
      this.#modifiers = {};
      [...this.#held.keys()].forEach((code) => this.#release(code));
      send({ type: "focus", focused: false });
    });
    window.addEventListener("focus", () => {
      this.focus();
      send({ type: "focus", focused: true });
    });
    window.addEventListener("paste", (event) => this.#paste(event));
    this.#followText();
    this.focus();
  }

  set takesText(isOn) {
    this.#box.readOnly = !isOn;
  }

  get takesText() {
    return !this.#box.readOnly;
  }

  focus() {
    this.#box.focus({ preventScroll: true });
  }

  setCaret(isTyping, x, y, height) {
    if (isTyping) {
      Object.assign(this.#box.style, { left: `${x}px`, top: `${y}px`, lineHeight: `${height}px` });
    }
    if ((this.#box.inputMode === "text") !== isTyping) {
      this.#box.inputMode = isTyping ? "text" : "none";
      // A touch screen shows or hides its keyboard only as the focus arrives.
      this.#box.blur();
      this.focus();
    }
  }

  copy(text) {
    this.clipboard = new Map([["text/plain", text]]);
    // Unlike `navigator.clipboard`, this works on a server without TLS too.
    const fill = (event) => {
      event.clipboardData.setData("text/plain", text);
      event.preventDefault();
    };
    window.addEventListener("copy", fill);
    if (!document.execCommand("copy")) {
      // If this is refused as well, the copy can still be pasted from this tab's menus.
      navigator.clipboard?.writeText(text).catch(() => {});
    }
    window.removeEventListener("copy", fill);
  }

  #followText() {
    const take = () => {
      const text = this.#box.value;
      this.#box.value = "";
      if (text) {
        this.#send({ type: "text", text });
      }
    };
    this.#box.addEventListener("input", (event) => event.isComposing || take());
    this.#box.addEventListener("compositionstart", () => this.#box.classList.add("composing"));
    this.#box.addEventListener("compositionupdate", ({ data }) => this.#send({ type: "compose", text: data }));
    this.#box.addEventListener("compositionend", () => {
      this.#send({ type: "compose", text: "" });
      this.#box.classList.remove("composing");
      take();
    });
    // A touch screen's keyboard says what it does, and not which key was pressed.
    this.#box.addEventListener("beforeinput", (event) => {
      const code = { deleteContentBackward: "Backspace", insertLineBreak: "Enter" }[event.inputType];
      if (code && !event.isComposing) {
        event.preventDefault();
        this.#tap({ code, character: 0 });
      }
    });
  }

  #noteModifiers(event) {
    // Windows reports AltGr as Ctrl and Alt.
    const isPlain = !event.getModifierState("AltGraph");
    this.#modifiers = {
      shift: event.shiftKey, control: event.ctrlKey && isPlain, alt: event.altKey && isPlain, meta: event.metaKey,
    };
  }

  #press(event) {
    this.#noteModifiers(event);
    const { control, meta } = this.#modifiers;
    const prints = [...event.key].length === 1;
    const key = { code: event.code, character: prints ? event.key.toLowerCase().codePointAt(0) : 0 };
    const isV = key.character > 0x7f ? event.code === "KeyV" : event.key.toLowerCase() === "v";
    const isPaste = ((control || meta) && isV) || (event.shiftKey && event.code === "Insert");
    if (event.isComposing || event.keyCode === 229 || isPaste || isBrowsersOwn(event, this.#modifiers)) {
      return;
    }
    if (control || meta || !this.takesText || !(prints || event.key === "Dead")) {
      event.preventDefault();
    }
    this.#held.set(key.code, key);
    this.#send({ type: "key", ...key, ...this.#modifiers, down: true, repeat: event.repeat });
    // macOS reports no release of a key while Command is down.
    if (meta && event.key !== "Meta") {
      this.#release(key.code);
    }
  }

  /** Even for a key that was kept from the editor, the modifiers may have changed. */
  #release(code) {
    this.#send({ type: "key", ...this.#held.get(code) ?? { code: "", character: 0 }, ...this.#modifiers, down: false });
    this.#held.delete(code);
  }

  #tap(key, modifiers = {}) {
    this.#send({ type: "key", ...key, ...modifiers, down: true });
    this.#send({ type: "key", ...key, ...this.#modifiers, down: false });
  }

  /** The editor hears of Ctrl+V only now that there is something to paste. */
  async #paste(event) {
    event.preventDefault();
    const picture = [...event.clipboardData.files].find((file) => file.type.startsWith("image/"));
    this.clipboard = new Map([["text/plain", event.clipboardData.getData("text/plain")]]);
    if (picture) {
      this.clipboard.set(picture.type, new Uint8Array(await picture.arrayBuffer()));
    }
    this.#tap({ code: "KeyV", character: "v".codePointAt(0) }, { control: true });
  }
}
