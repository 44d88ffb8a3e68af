// The mouse, the pen and fingers. For the editor's own panels, fingers stand in for a mouse too.

/** As `PointerButton` numbers them. */
const [left, right, middle] = [0, 1, 2];
/** CSS pixels that a finger may slip by and still be at rest. */
const slip = 8;
const longPressMilliseconds = 500;

/** A tap clicks, a drag drags, a long press is the right button, and two fingers are the middle one and the wheel. */
class Fingers {
  #surface;
  #send;
  /** Where each is, by its id. */
  #places = new Map();
  /** Set while it is open what the first finger means. */
  #undecided = null;
  #button = null;
  #at = [0, 0];
  #spread = 0;
  #isPinching = false;

  constructor(surface, send) {
    this.#surface = surface;
    this.#send = (event) => send({ ...event, isFinger: true });
  }

  down(event) {
    this.#places.set(event.pointerId, this.#surface.placeOf(event));
    this.#decide();
    this.#hold(null);
    this.#moveTo(this.#centre());
    if (this.#places.size === 2) {
      this.#spread = this.#distance();
      this.#isPinching = false;
      this.#hold(middle);
    } else if (this.#places.size === 1 && !this.#surface.keyboard.takesText) {
      // A game has the input, and cannot wait.
      this.#hold(left);
    } else if (this.#places.size === 1) {
      this.#undecided = setTimeout(() => this.#click(right), longPressMilliseconds);
    }
  }

  move(event) {
    if (!this.#places.has(event.pointerId)) {
      return;
    }
    this.#places.set(event.pointerId, this.#surface.placeOf(event));
    const [x, y] = this.#centre();
    if (this.#undecided && Math.hypot(x - this.#at[0], y - this.#at[1]) > slip * this.#surface.scale) {
      this.#decide();
      this.#hold(left);
    }
    if (this.#button !== null) {
      this.#moveTo([x, y]);
    }
    if (this.#button === middle) {
      this.#pinch();
    }
  }

  up(event) {
    this.#places.delete(event.pointerId);
    if (this.#undecided && event.type === "pointerup") {
      this.#click(left);
    }
    this.#decide();
    this.#hold(null);
  }

  #pinch() {
    const notches = Math.log(Math.max(this.#distance(), 1) / Math.max(this.#spread, 1)) / Math.log(1.2);
    this.#isPinching ||= Math.abs(notches) > 1;
    if (this.#isPinching) {
      this.#spread = this.#distance();
      this.#send({ type: "wheel", at: this.#at, notches: [0, notches] });
    }
  }

  #centre() {
    const places = [...this.#places.values()];
    return [0, 1].map((axis) => places.reduce((sum, place) => sum + place[axis], 0) / places.length);
  }

  #distance() {
    const [one, other] = this.#places.values();
    return Math.hypot(one[0] - other[0], one[1] - other[1]);
  }

  #decide() {
    clearTimeout(this.#undecided);
    this.#undecided = null;
  }

  #moveTo(at) {
    this.#at = at;
    this.#send({ type: "move", at });
  }

  #click(button) {
    this.#decide();
    this.#hold(button);
    this.#hold(null);
  }

  #hold(button) {
    if (this.#button !== null) {
      this.#send({ type: "button", at: this.#at, button: this.#button, down: false });
    }
    if (button !== null) {
      this.#send({ type: "button", at: this.#at, button, down: true });
    }
    this.#button = button;
  }
}

export function followPointers(surface, send) {
  const { canvas } = surface;
  const placeOf = (event) => surface.placeOf(event);
  canvas.addEventListener("pointerdown", () => surface.keyboard.focus());
  canvas.addEventListener("pointerleave", (event) => event.pointerType === "touch" || send({ type: "leave" }));
  followMouse(canvas, placeOf, send);
  followFingers(canvas, placeOf, send);
  const fingers = new Fingers(surface, send);
  const methods = { pointerdown: "down", pointermove: "move", pointerup: "up", pointercancel: "up" };
  for (const [type, method] of Object.entries(methods)) {
    canvas.addEventListener(type, (event) => event.pointerType === "touch" && fingers[method](event));
  }
}
