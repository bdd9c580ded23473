// Mouse, fingers and wheel on the playfield. A game that is not in use lets the page scroll.

/** @import { Cabinet } from "./cabinet.js" */
/** @typedef {{ clientX: number, clientY: number }} Spot */
/** @typedef {Spot & { startX: number, swiped: number }} Finger `swiped` is the last direction's gamepad button */

/** In the order of `pointer` in src/web/mod.rs. */
const [DOWN, DRAG, UP, CANCEL, HOVER, LEAVE, ZOOM, PAN] = [0, 1, 2, 3, 4, 5, 6, 7];
const [TOUCH, SHIFT] = [4, 8];
const [PAD_UP, PAD_DOWN, PAD_LEFT, PAD_RIGHT] = [12, 13, 14, 15];
const SWIPE_PIXELS = 18;

/** @param {Cabinet} cabinet */
export function watchPointer(cabinet) {
  const { box, about } = cabinet;
  const { field, canvas } = box;
  /** @type {Map<number, Finger>} where each pointer that is down was last */
  const fingers = new Map();
  /** The button and kind of the press under way. */
  let pressFlags = 0;
  /** A second finger has come down, and not all have lifted yet. */
  let isPinching = false;
  /** The press began on a game that was not in use, so its click starts the game. */
  let wakes = false;

  /**
   * Measured against the canvas as it appears, so that transforms and padding don't matter.
   * @param {number} motion
   * @param {Spot & { shiftKey?: boolean }} spot
   */
  const send = (motion, spot, a = 0, b = 0) => {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const scale = canvas.width / width;
    const x = Math.floor((spot.clientX - left) * scale);
    const y = Math.floor(((spot.clientY - top) * canvas.height) / height);
    const flags = pressFlags | (spot.shiftKey ? SHIFT : 0);
    if (motion !== HOVER && motion !== LEAVE) cabinet.touch();
    const amounts = motion === PAN ? [Math.round(a * scale), Math.round(b * scale)] : [a, b];
    cabinet.act(
      (core) => core.pointer(motion, x, y, flags, amounts[0], amounts[1]),
      motion === DRAG || motion === HOVER,
    );
  };

  /** @param {PointerEvent} event */
  const isSwipe = (event) => event.pointerType === "touch" && cabinet.screen.swipes;
  const takesMouse = () =>
    !cabinet.isAutoplaying && (cabinet.phase === "playing" || (cabinet.screen.editing && cabinet.phase !== "over"));

  /**
   * One stroke may turn corners. Each person at the screen has a strip of it.
   * @param {Finger} finger
   * @param {Spot} spot
   */
  const swipe = (finger, { clientX, clientY }) => {
    const [dx, dy] = [clientX - finger.clientX, clientY - finger.clientY];
    if (Math.hypot(dx, dy) < SWIPE_PIXELS) return;
    const pad = Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? PAD_RIGHT : PAD_LEFT) : dy > 0 ? PAD_DOWN : PAD_UP;
    const { left, width } = field.getBoundingClientRect();
    const action = cabinet.actionFor(pad, Math.floor(((finger.startX - left) / width) * cabinet.screen.seats));
    if (action && pad !== finger.swiped) [true, false].forEach((down) => cabinet.press(action, down));
    Object.assign(finger, { clientX, clientY, swiped: pad });
  };

  /**
   * @param {Spot} from
   * @param {Spot} to
   * @param {Spot} other the finger that stayed
   */
  const pinch = (from, to, other) => {
    const gap = (/** @type {Spot} */ spot) =>
      Math.hypot(spot.clientX - other.clientX, spot.clientY - other.clientY) || 1;
    const middle = { clientX: (to.clientX + other.clientX) / 2, clientY: (to.clientY + other.clientY) / 2 };
    send(PAN, middle, (to.clientX - from.clientX) / 2, (to.clientY - from.clientY) / 2);
    send(ZOOM, middle, gap(to) / gap(from));
  };

  field.onpointerdown = (event) => {
    const isTouch = event.pointerType === "touch";
    wakes = isTouch ? !cabinet.isInUse : !takesMouse();
    if (wakes || event.button > 2) return;
    // Keeps a drag from selecting the page's text, and the middle button from scrolling it.
    event.preventDefault();
    box.focus();
    if (cabinet.phase === "ready") cabinet.act((core) => core.step(0n));
    if (event.isTrusted) field.setPointerCapture(event.pointerId);
    const { clientX, clientY } = event;
    fingers.set(event.pointerId, { clientX, clientY, startX: clientX, swiped: 0 });
    pressFlags = event.button | (isTouch ? TOUCH : 0);
    if (fingers.size === 1) {
      isPinching = false;
      if (!isSwipe(event)) send(DOWN, event);
    } else if (about.zooms && !isPinching) {
      isPinching = true;
      send(CANCEL, event);
    }
  };

  field.onpointermove = (event) => {
    const finger = fingers.get(event.pointerId);
    const [first, second] = fingers.values();
    if (!finger) {
      if (event.pointerType !== "touch" && takesMouse()) send(HOVER, event);
    } else if (isSwipe(event) && !isPinching) {
      swipe(finger, event);
    } else {
      if (isPinching && second) pinch(finger, event, finger === first ? second : first);
      else if (!isPinching && finger === first) send(DRAG, event);
      Object.assign(finger, { clientX: event.clientX, clientY: event.clientY });
    }
  };

  field.onpointerup = field.onpointercancel = (event) => {
    const finger = fingers.get(event.pointerId);
    const [first] = fingers.values();
    fingers.delete(event.pointerId);
    if (!finger || isPinching) return;
    const isLifted = event.type === "pointerup";
    if (!isSwipe(event)) finger === first && send(isLifted ? UP : CANCEL, event);
    else if (isLifted && !finger.swiped) [DOWN, UP].forEach((motion) => send(motion, event));
  };

  field.onpointerleave = (event) => event.pointerType !== "touch" && takesMouse() && send(LEAVE, event);
  field.addEventListener("contextmenu", (event) => takesMouse() && event.preventDefault());

  field.onclick = () => {
    if (!wakes) return;
    wakes = false;
    if (cabinet.phase === "paused" && cabinet.screen.editing && !cabinet.isAutoplaying) box.focus();
    else if (cabinet.phase !== "over" || cabinet.isAutoplaying) cabinet.begin();
  };

  /** @param {WheelEvent} event */
  const wheel = (event) => {
    // Where zooming is an extra, as in a game of swipes, the plain wheel still scrolls the page.
    if (!cabinet.isInUse || !box.hasFocus || (cabinet.screen.swipes && !event.ctrlKey)) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 33 : 1) * (event.ctrlKey ? 3 : 1);
    send(ZOOM, event, 2 ** (-Math.max(-200, Math.min(pixels, 200)) / 200));
  };
  if (about.zooms) field.addEventListener("wheel", wheel, { passive: false, signal: cabinet.signal });
}
