// Turns the presses that the game has taken into drags, swipes, taps and pinches.

import { actionFor, Pad } from "./pad.js";

/** @typedef {{ clientX: number, clientY: number, shiftKey?: boolean }} Spot */

/**
 * @typedef {object} Stroke a pointer that is down
 * @property {Spot} last
 * @property {number} startX
 * @property {boolean} isSwipe
 * @property {number} [direction] the pad button of its latest swipe
 */

const [DOWN, DRAG, UP, CANCEL, HOVER, LEAVE, ZOOM, PAN] = [0, 1, 2, 3, 4, 5, 6, 7];
const [TOUCH, SHIFT] = [4, 8];
const SWIPE_PIXELS = 18;

export class Strokes {
  #needs;
  /** @type {Map<number, Stroke>} by pointer, the earliest first */
  #strokes = new Map();
  /** The button and kind of the press under way. */
  #pressFlags = 0;
  /** A second finger has come down, and not all have lifted yet. */
  #isPinching = false;

  /** @param {Pick<import("./pointer.js").PointerNeeds, "box" | "game" | "controls" | "markUnsaved">} needs */
  constructor(needs) {
    this.#needs = needs;
  }

  /** @param {PointerEvent} event */
  has(event) {
    return this.#strokes.has(event.pointerId);
  }

  /** @param {PointerEvent} event */
  isSwipe(event) {
    return event.pointerType === "touch" && this.#needs.game.screen.swipes;
  }

  /** @param {PointerEvent} event */
  down(event) {
    const isSwipe = this.isSwipe(event);
    this.#strokes.set(event.pointerId, { last: event, startX: event.clientX, isSwipe });
    this.#pressFlags = event.button | (event.pointerType === "touch" ? TOUCH : 0);
    if (this.#strokes.size === 1) {
      this.#isPinching = false;
      if (!isSwipe) this.#send(DOWN, event);
    } else if (this.#needs.game.about.zooms && !this.#isPinching) {
      this.#isPinching = true;
      this.#send(CANCEL, event);
    }
  }

  /** @param {PointerEvent} event */
  move(event) {
    const stroke = this.#strokes.get(event.pointerId);
    const [first, second] = this.#strokes.values();
    if (!stroke) return;
    if (stroke.isSwipe && !this.#isPinching) return this.#swipe(stroke, event);
    if (this.#isPinching && second) this.#pinch(stroke.last, event, (stroke === first ? second : first).last);
    else if (!this.#isPinching && stroke === first) this.#send(DRAG, event);
    stroke.last = event;
  }

  /** @param {PointerEvent} event */
  up(event) {
    const { game, controls } = this.#needs;
    const stroke = this.#end(event);
    if (!stroke || stroke.direction !== undefined) return;
    if (stroke.isSwipe) {
      // A tap that resumes a game is not also a move in it.
      const resumes = game.phase === "paused" && !game.screen.editing;
      if (game.phase !== "playing" && !game.screen.editing) controls.begin();
      if (resumes) return;
      this.#send(DOWN, event);
    }
    this.#send(UP, event);
  }

  /** @param {PointerEvent} event */
  cancel(event) {
    if (this.#end(event)?.isSwipe === false) this.#send(CANCEL, event);
  }

  /** @param {Spot} spot */
  hover(spot) {
    this.#send(HOVER, spot);
  }

  /** @param {Spot} spot */
  leave(spot) {
    this.#send(LEAVE, spot);
  }

  /**
   * @param {Spot} spot
   * @param {number} factor
   */
  zoom(spot, factor) {
    this.#send(ZOOM, spot, factor);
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
   * One stroke may turn corners. Each person at the screen has a strip of it.
   * @param {Stroke} stroke
   * @param {Spot} spot
   */
  #swipe(stroke, spot) {
    const { box, game, controls } = this.#needs;
    const across = spot.clientX - stroke.last.clientX;
    const down = spot.clientY - stroke.last.clientY;
    if (Math.hypot(across, down) < SWIPE_PIXELS) return;
    const direction = directionOf(across, down);
    const { left, width } = box.field.getBoundingClientRect();
    const seat = Math.floor(((stroke.startX - left) / width) * game.screen.seats);
    const action = actionFor(game.about, direction, seat);
    if (action && direction !== stroke.direction) {
      controls.press(action);
      controls.release(action);
    }
    stroke.last = spot;
    stroke.direction = direction;
  }

  /**
   * @param {Spot} from
   * @param {Spot} to
   * @param {Spot} other the finger that stayed
   */
  #pinch(from, to, other) {
    const gap = (/** @type {Spot} */ spot) =>
      Math.hypot(spot.clientX - other.clientX, spot.clientY - other.clientY) || 1;
    const middle = { clientX: (to.clientX + other.clientX) / 2, clientY: (to.clientY + other.clientY) / 2 };
    this.#send(PAN, middle, (to.clientX - from.clientX) / 2, (to.clientY - from.clientY) / 2);
    this.zoom(middle, gap(to) / gap(from));
  }

  /**
   * Measured against the canvas as it appears, so that transforms and padding don't matter.
   * @param {number} motion
   * @param {Spot} spot
   */
  #send(motion, spot, a = 0, b = 0) {
    const { box, game, markUnsaved } = this.#needs;
    const { canvas } = box;
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const scale = canvas.width / width;
    const x = Math.floor((spot.clientX - left) * scale);
    const y = Math.floor(((spot.clientY - top) * canvas.height) / height);
    const flags = this.#pressFlags | (spot.shiftKey ? SHIFT : 0);
    if (motion !== HOVER && motion !== LEAVE) markUnsaved();
    const amounts = motion === PAN ? [Math.round(a * scale), Math.round(b * scale)] : [a, b];
    game.act((core) => core.pointer(motion, x, y, flags, amounts[0], amounts[1]), motion === DRAG || motion === HOVER);
  }
}

/**
 * @param {number} across
 * @param {number} down
 */
function directionOf(across, down) {
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? Pad.RIGHT : Pad.LEFT;
  return down > 0 ? Pad.DOWN : Pad.UP;
}
