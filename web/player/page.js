// The page of an exported game. It loads the player, and is its window: see src/cli/main_player_web.cpp.
"use strict";

const canvas = document.getElementById("game");
/** Nobody sees it, but only a text box gets an input method, and a touch screen's keyboard. */
const words = document.getElementById("words");

class Player {
  constructor(module) {
    this.module = module;
  }

  call(name, returns, ...values) {
    const types = values.map((value) => typeof value);
    return this.module.ccall(`player_${name}`, returns, types, values);
  }

  /** For the functions that answer with the reason for a failure. */
  insist(name, ...values) {
    const reason = this.call(name, "string", ...values);
    if (reason) {
      throw new Error(reason);
    }
  }

  /** Takes what web/devices.js sends. */
  send({ type, at = [], ...event }) {
    const values = {
      button: () => [event.button, event.down],
      wheel: () => event.notches,
      touch: () => [event.finger, event.down],
      pen: () => [event.pressure, ...event.tilt],
      plug: () => [event.pad, event.connected],
      pad: () => [event.pad, event.control, event.value],
    }[type]?.() ?? [];
    this.call(type, null, ...at, ...values);
  }

  load(game) {
    const room = this.call("room", "number", game.length);
    this.module.HEAPU8.set(game, room);
    this.insist("load", crypto.getRandomValues(new Uint32Array(1))[0]);
    this.insist("take_canvas");
  }
}

function followKeys(player) {
  window.addEventListener("keydown", (event) => {
    // The browser keeps its shortcuts, and Tab its way out of a frame.
    const isForBrowser = event.ctrlKey || event.metaKey || event.altKey || /^(F\d+|Tab)$/.test(event.code);
    const character = [...event.key].length === 1 ? event.key.toLowerCase().codePointAt(0) : 0;
    const isForGame = event.target.tagName !== "BUTTON" && !event.isComposing;
    if (isForGame && player.call("key", "boolean", event.code, true, character) && !isForBrowser && words.hidden) {
      event.preventDefault();
    }
  });
  window.addEventListener("keyup", (event) => player.call("key", "boolean", event.code, false, 0));
  window.addEventListener("blur", () => player.call("release_all", null));
}

function followText(player) {
  const take = () => {
    player.call("text", null, words.value, true);
    words.value = "";
  };
  words.addEventListener("input", (event) => event.isComposing || take());
  words.addEventListener("compositionupdate", ({ data }) => player.call("text", null, data, false));
  words.addEventListener("compositionend", take);
}

function focusGame() {
  (words.hidden ? canvas : words).focus({ preventScroll: true });
}

function followPointers(player) {
  const placeOf = ({ clientX, clientY }) => [clientX, clientY].map((at) => at * canvas.width / canvas.clientWidth);
  canvas.addEventListener("pointerdown", focusGame);
  followMouse(canvas, placeOf, (event) => player.send(event.motion ? { type: "look", at: event.motion } : event));
  followFingers(canvas, placeOf, (event) => player.send(event));
}

function addTouchControls(player) {
  const arrows = new Map([["left", "←"], ["right", "→"], ["up", "↑"], ["down", "↓"]]);
  for (const { action, index } of JSON.parse(player.call("actions", "string"))) {
    const button = document.createElement("button");
    button.textContent = arrows.get(action) || action;
    button.setAttribute("aria-label", action);
    button.tabIndex = -1;
    button.style.gridArea = arrows.has(action) ? action : "";
    const hold = (down) => player.call("hold", null, index, button.classList.toggle("held", down));
    button.addEventListener("pointerenter", (event) => event.buttons > 0 && hold(true));
    button.addEventListener("pointerdown", (event) => {
      event.preventDefault();
      // So that a thumb can slide from one to the next.
      button.releasePointerCapture(event.pointerId);
      hold(true);
    });
    for (const type of ["pointerup", "pointercancel", "pointerleave"]) {
      button.addEventListener(type, () => button.classList.contains("held") && hold(false));
    }
    document.getElementById(arrows.has(action) ? "pad" : "buttons").append(button);
  }
  const controls = document.getElementById("controls");
  controls.hidden = !window.matchMedia("(pointer: coarse)").matches;
  controls.addEventListener("contextmenu", (event) => event.preventDefault());
  window.addEventListener("touchstart", () => { controls.hidden = false; });
}

function offerFullScreen() {
  const button = document.getElementById("full-screen");
  button.hidden = !document.fullscreenEnabled;
  button.addEventListener("click", () => {
    focusGame();
    return document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  });
}

/** While the context is lost the game stands still, as nobody can see it. */
function run(player) {
  let canDraw = true;
  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault();
    canDraw = false;
  });
  canvas.addEventListener("webglcontextrestored", () => {
    player.insist("take_canvas");
    canDraw = true;
  });
  const pads = new Gamepads();
  const pointerLock = new PointerLock(canvas);
  const frame = (milliseconds) => {
    pads.poll((event) => player.send(event));
    pointerLock.isWanted = player.call("locks_pointer", "boolean");
    if (words.hidden === player.call("takes_text", "boolean")) {
      words.hidden = !words.hidden;
      focusGame();
    }
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map(
      (length) => Math.max(1, Math.round(length * window.devicePixelRatio)));
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
    }
    if (!canDraw || player.call("frame", "boolean", milliseconds / 1000, width, height)) {
      requestAnimationFrame(frame);
    } else {
      loading.say("The game is over. Reload the page to play again.");
    }
  };
  requestAnimationFrame(frame);
}

async function main() {
  const [wasmBinary, game] = await Promise.all(["player.wasm", "game.data"].map((name) => loading.download(name)));
  const onAbort = (reason) => loading.say(`The game has failed: ${reason}`);
  const player = new Player(await createPlayer({ wasmBinary, onAbort }));
  player.load(game);
  followKeys(player);
  followText(player);
  followPointers(player);
  loudspeaker.prepare();
  addTouchControls(player);
  offerFullScreen();
  run(player);
  canvas.focus();
  window.pinwheel = { tape: () => player.call("tape", "string") };
}

loading.until(main);
