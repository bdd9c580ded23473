// Turns the presses that the game has taken into drags, swipes, taps and pinches.

import { actionFor } from "./pad.js";

/** @import { Motion, Pad, PointerButton } from "../types" */
/** @typedef {{ clientX: number, clientY: number, shiftKey?: boolean }} Spot */

/**
 * @typedef {object} Stroke a pointer that is down
 * @property {Spot} last
 * @property {number} seat whose zone it began in
 * @property {boolean} isSwipe
 * @property {Pad} [direction] of its latest swipe
 */

/** @type {Record<number, PointerButton>} by the DOM's numbers */
const BUTTONS = { 0: "left", 1: "middle", 2: "right" };
const SWIPE_PIXELS = 18;

export class Strokes {
  #needs;
  /** @type {Map<number, Stroke>} by pointer, the earliest first */
  #strokes = new Map();
  /** @type {{ button: PointerButton, touch: boolean }} of the press under way */
  #press = { button: "left", touch: false };
  /** A second finger has come down, and not all have lifted yet. */
  #isPinching = false;

  /** @param {Pick<import("./pointer.js").PointerNeeds, "box" | "game" | "controls" | "saver">} needs */
  constructor(needs) {
    this.#needs = needs;
  }

  /** @param {PointerEvent} event */
  has(event) {
    return this.#strokes.has(event.pointerId);
  }

  /** @param {PointerEvent} event */
  isSwipe(event) {
    const { x, y } = this.#pixelAt(event);
    return event.pointerType === "touch" && this.#needs.game.read((core) => core.gesture(x, y)) === "swipe";
  }

  /** @param {PointerEvent} event */
  down(event) {
    const isSwipe = this.isSwipe(event);
    // A panel that opened under a finger has kept its release.
    if (event.isPrimary) this.#strokes.clear();
    this.#strokes.set(event.pointerId, { last: event, seat: this.#seatAt(event), isSwipe });
    this.#press = { button: BUTTONS[event.button] ?? "left", touch: event.pointerType === "touch" };
    if (this.#strokes.size === 1) {
      this.#isPinching = false;
      if (!isSwipe) this.send("down", event);
    } else if (HAS_ZOOM && !this.#isPinching) {
      this.#isPinching = true;
      this.send("cancel", event);
    }
  }

  /** @param {PointerEvent} event */
  move(event) {
    const stroke = this.#strokes.get(event.pointerId);
    const [first, second] = this.#strokes.values();
    if (!stroke) return;
    if (HAS_ZOOM && this.#isPinching) {
      if (second) pinch(this, this.#needs.box.canvas, stroke.last, event, (stroke === first ? second : first).last);
    } else if (stroke.isSwipe) {
      return this.#swipe(stroke, event);
    } else if (stroke === first) {
      this.send("drag", event);
    }
    stroke.last = event;
  }

  /** @param {PointerEvent} event */
  up(event) {
    const { box, game, controls } = this.#needs;
    const stroke = this.#end(event);
    if (!stroke || stroke.direction !== undefined) return;
    if (stroke.isSwipe) {
      // A tap that resumes a game is not also a move in it.
      const resumes = game.phase === "paused" && !game.screen.controls.isEditing;
      if (game.phase !== "playing" && !game.screen.controls.isEditing) controls.begin();
      if (resumes) return;
      const zone = HAS_STEERING && box.zones.children[stroke.seat]?.getBoundingClientRect();
      if (zone) {
        const across = (event.clientX - zone.x) / zone.width - 0.5;
        return this.#steer(stroke, directionOf(across, (event.clientY - zone.y) / zone.height - 0.5));
      }
      this.send("down", event);
    }
    this.send("up", event);
  }

  /** @param {PointerEvent} event */
  cancel(event) {
    if (this.#end(event)?.isSwipe === false) this.send("cancel", event);
  }

  /**
   * @param {PointerEvent} event
   * @returns {Stroke | undefined} the stroke, if its end means anything to the game
   */
  #end(event) {
    const stroke = this.#strokes.get(event.pointerId);
    const [first] = this.#strokes.values();
    this.#strokes.delete(event.pointerId);
    return !this.#isPinching && (stroke?.isSwipe || stroke === first) ? stroke : undefined;
  }

  /**
   * One stroke may turn corners.
   * @param {Stroke} stroke
   * @param {Spot} spot
   */
  #swipe(stroke, spot) {
    const across = spot.clientX - stroke.last.clientX;
    const down = spot.clientY - stroke.last.clientY;
    if (Math.hypot(across, down) < SWIPE_PIXELS) return;
    this.#steer(stroke, directionOf(across, down));
    stroke.last = spot;
  }

  /**
   * @param {Stroke} stroke
   * @param {Pad} direction
   */
  #steer(stroke, direction) {
    const { game, controls } = this.#needs;
    const action = actionFor(game.about, direction, stroke.seat);
    if (action && direction !== stroke.direction) controls.trigger(action);
    stroke.direction = direction;
  }

  /** @param {Spot} spot */
  #seatAt({ clientX, clientY }) {
    if (!HAS_STEERING) return 0;
    const zones = [...this.#needs.box.zones.children].map((zone) => zone.getBoundingClientRect());
    return zones.findIndex(({ right, top }) => clientX <= right && clientY >= top);
  }

  /**
   * Measured against the canvas as it appears, so that transforms and padding don't matter.
   * @param {Spot} spot
   */
  #pixelAt({ clientX, clientY }) {
    const { canvas } = this.#needs.box;
    const { left, top, width, height } = canvas.getBoundingClientRect();
    return {
      x: Math.floor(((clientX - left) * canvas.width) / (width || 1)),
      y: Math.floor(((clientY - top) * canvas.height) / (height || 1)),
    };
  }

  /**
   * @param {Motion} motion
   * @param {Spot} spot
   */
  send(motion, spot) {
    const { game, saver } = this.#needs;
    const pointer = { motion, at: this.#pixelAt(spot), ...this.#press, shift: !!spot.shiftKey };
    if (motion !== "hover" && motion !== "leave") saver.markUnsaved();
    game.act((core) => core.pointer(pointer), motion === "drag" || motion === "hover");
  }
}

/**
 * @param {number} across
 * @param {number} down
 * @returns {Pad}
 */
function directionOf(across, down) {
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? "right" : "left";
  return down > 0 ? "down" : "up";
}

/**
 * @param {Strokes} strokes
 * @param {HTMLCanvasElement} canvas
 * @param {Spot} from
 * @param {Spot} to
 * @param {Spot} other the finger that stayed
 */
function pinch(strokes, canvas, from, to, other) {
  const gap = (/** @type {Spot} */ spot) => Math.hypot(spot.clientX - other.clientX, spot.clientY - other.clientY) || 1;
  const middle = { clientX: (to.clientX + other.clientX) / 2, clientY: (to.clientY + other.clientY) / 2 };
  const scale = canvas.width / canvas.getBoundingClientRect().width;
  const dx = Math.round(((to.clientX - from.clientX) / 2) * scale);
  const dy = Math.round(((to.clientY - from.clientY) / 2) * scale);
  strokes.send({ pan: { dx, dy } }, middle);
  strokes.send({ zoom: gap(to) / gap(from) }, middle);
}
