// What a game needs of a browser beside its canvas, in an export and in the editor alike.
"use strict";
/* exported loudspeaker, keepsakes, Gamepads, PointerLock, followMouse, followFingers */

/** Plays blocks of 48 kHz stereo one after another. A browser lets it begin only after a press. */
const loudspeaker = (() => {
  const rate = 48000;
  /** The seconds of sound that are kept waiting, so that a late frame leaves no gap. With far more it would lag. */
  const [lead, longestLead] = [0.06, 0.3];
  let context = null;
  let next = 0;
  let isWanted = false;

  const unlock = () => {
    try {
      context ??= new AudioContext({ sampleRate: rate, latencyHint: "interactive" });
      context.resume().catch(() => {});
    } catch {
      // With no sound to be had, the game is silent.
    }
  };
  for (const type of ["keydown", "pointerdown", "pointerup", "touchend"]) {
    window.addEventListener(type, () => isWanted && context?.state !== "running" && unlock(), { capture: true });
  }

  return {
    /** From now on, a press opens the device. */
    prepare() {
      isWanted = true;
    },

    play(samples) {
      isWanted = true;
      if (context?.state !== "running") {
        if (navigator.userActivation?.hasBeenActive) {
          unlock();
        }
        return;
      }
      if (next > context.currentTime + longestLead) {
        return;
      }
      const buffer = context.createBuffer(2, samples.length / 2, rate);
      for (const side of [0, 1]) {
        buffer.getChannelData(side).forEach((_, index, channel) => { channel[index] = samples[2 * index + side]; });
      }
      if (next < context.currentTime + lead / 8) {
        next = Math.round((context.currentTime + lead) * rate) / rate;
      }
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(context.destination);
      source.start(next);
      next += buffer.duration;
    },
  };
})();

/** Its other half is src/platform/web/keepsake.cpp. */
const keepsakes = {
  /** Null if there is none, and an error if storage is refused. */
  read(path) {
    try {
      return localStorage.getItem(`pinwheel/${path}`);
    } catch (error) {
      return new Error(error.message);
    }
  },

  /** Null removes it. Returns whether that has worked. */
  write(path, text) {
    try {
      localStorage[text === null ? "removeItem" : "setItem"](`pinwheel/${path}`, text);
      return true;
    } catch {
      return false;
    }
  },
};

/** Each pad gets the lowest of four numbers that is free, and keeps it. Its controls are as in src/base/pads.h. */
class Gamepads {
  #slots = [null, null, null, null];

  /** Tells `send` what has changed since the last call. */
  poll(send) {
    const present = Gamepads.#present();
    this.#slots.forEach((slot, pad) => {
      if (slot && !present.some(({ index }) => index === slot.index)) {
        this.#slots[pad] = null;
        send({ type: "plug", pad, connected: false });
      }
    });
    for (const device of present) {
      let pad = this.#slots.findIndex((slot) => slot?.index === device.index);
      if (pad < 0 && (pad = this.#slots.indexOf(null)) >= 0) {
        this.#slots[pad] = { index: device.index, values: new Array(21).fill(0) };
        send({ type: "plug", pad, connected: true });
      }
      this.#slots[pad]?.values.forEach((known, control, values) => {
        values[control] = (control < 17 ? device.buttons[control]?.value : device.axes[control - 17]) ?? 0;
        if (values[control] !== known) {
          send({ type: "pad", pad, control, value: values[control] });
        }
      });
    }
  }

  static #present() {
    try {
      return [...navigator.getGamepads()].filter((device) => device?.connected);
    } catch {
      // A frame may be forbidden them.
      return [];
    }
  }
}

/** The mouse and a pen. `placeOf` gives an event's place in the canvas's pixels. */
function followMouse(canvas, placeOf, send) {
  let held = 0;
  for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"]) {
    canvas.addEventListener(type, (event) => {
      if (event.pointerType === "touch") {
        return;
      }
      const at = placeOf(event);
      if (event.pointerType === "pen") {
        send({ type: "pen", pressure: event.pressure, tilt: [event.tiltX, event.tiltY] });
      }
      const isLocked = document.pointerLockElement === canvas;
      send({ type: "move", at, motion: isLocked ? [event.movementX, event.movementY] : undefined });
      // A second button is reported only as a move. `PointerButton` numbers them as `buttons` does its bits.
      for (const button of [0, 1, 2, 3, 4].filter((bit) => (held ^ event.buttons) & (1 << bit))) {
        send({ type: "button", at, button, down: !(held & (1 << button)) });
      }
      held = event.buttons;
    });
  }
  canvas.addEventListener("wheel", (event) => {
    event.preventDefault();
    const notch = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 100 : 3;
    send({ type: "wheel", at: placeOf(event), notches: [event.deltaX / notch, -event.deltaY / notch] });
  }, { passive: false });
  // The first would take the focus from the box that takes text, and the last would paste on Linux, or leave the page.
  for (const type of ["mousedown", "contextmenu", "mouseup"]) {
    canvas.addEventListener(type, (event) => event.preventDefault());
  }
  canvas.addEventListener("pointerdown", (event) => {
    if (!document.pointerLockElement) {
      canvas.setPointerCapture(event.pointerId);
    }
  });
}

/** A browser locks the pointer only in answer to a click, and Esc frees it until the next. */
class PointerLock {
  #canvas;
  #isWanted = false;

  constructor(canvas) {
    this.#canvas = canvas;
    canvas.addEventListener("click", (event) => {
      if (this.#isWanted && event.pointerType !== "touch" && !document.pointerLockElement) {
        // It is refused for a moment after Esc, and in some frames.
        canvas.requestPointerLock()?.catch(() => {});
      }
    });
  }

  set isWanted(isOn) {
    this.#isWanted = isOn;
    if (!isOn && document.pointerLockElement === this.#canvas) {
      document.exitPointerLock();
    }
  }
}

function followFingers(canvas, placeOf, send) {
  const states = { pointerdown: true, pointermove: true, pointerup: false, pointercancel: false };
  for (const [type, down] of Object.entries(states)) {
    canvas.addEventListener(type, (event) => {
      if (event.pointerType === "touch") {
        send({ type: "touch", finger: event.pointerId >>> 0, at: placeOf(event), down });
      }
    });
  }
}
