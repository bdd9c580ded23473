// The cards over the playfield: choices, start, hints, pause and ending.

import { figure, offeredActions } from "./bars.js";
import { button, h, onChange, shed, showTool, watchSize } from "./dom.js";
import * as icons from "./icons.js";
import { renderPart } from "./parts.js";
import { thumbnailPainter } from "./thumbnails.js";

/** @import { Card as Choice, EndingCard } from "../types" */
/** @import { ChromeNeeds } from "./chrome.js" */
/** @import { Screens } from "./screens.js" */
/** @typedef {Pick<ChromeNeeds, "host" | "box" | "signal" | "game" | "controls" | "keymap">} Needs */
/** @typedef {{ keys: string[], text: string }} Hint */
/**
 * @typedef {{ kind: "none" }
 *   | { kind: "pill", label: string, isAside: boolean }
 *   | { kind: "start", hints: Hint[], isReplay: boolean, hasOptions: boolean }
 *   | { kind: "hints", hints: Hint[] }
 *   | { kind: "choices", choices: Choice[], hasOptions: boolean }
 *   | { kind: "ending", ending: EndingCard, isShared?: boolean }} Card
 */

/** The share of the playfield that the start card may cover: a quarter, less a margin for rounding. */
const MOST_COVER = 0.245;

/**
 * What the player can do, most needed first: by touch, or with the first key of each action.
 * @param {Needs} needs
 * @param {boolean} byTouch
 * @returns {Hint[]}
 */
function startHints({ game, keymap }, byTouch) {
  const { touchHint, mouseHint } = game.screen.controls;
  if (game.screen.replay) return [{ keys: [], text: game.screen.replay.summary }];
  if (byTouch) return touchHint ? [{ keys: [], text: touchHint }] : [];
  /** @type {Hint[]} */
  const hints = [];
  for (const action of offeredActions(game)) {
    const [key] = keymap.keysOf(action);
    if (!action.hint || !key) continue;
    const row = hints.find(({ text }) => text === action.hint);
    if (row) row.keys.push(keymap.label(key));
    else hints.push({ keys: [keymap.label(key)], text: action.hint });
  }
  if (mouseHint) hints.push({ keys: [], text: mouseHint });
  return [...hints, { keys: [keymap.label("Escape")], text: "Pause" }];
}

/**
 * @param {Needs} needs
 * @param {boolean} byTouch
 * @returns {Card}
 */
function chooseCard(needs, byTouch) {
  const { host, game, controls } = needs;
  const { ending, invitation, choices, showsHints, replay, progress } = game.screen;
  const { isEditing, canTakeOver } = game.screen.controls;
  const trim = host.getAttribute("controls")?.toLowerCase();
  if (controls.isAutoplaying) {
    if (trim === "none") return { kind: "none" };
    return { kind: "pill", label: canTakeOver ? "Take over" : "Play", isAside: true };
  }
  if (ending) return { kind: "ending", ending };
  if (progress) return { kind: "none" };
  if (invitation) return { kind: "ending", ending: invitation, isShared: true };
  if (showsHints) return { kind: "hints", hints: startHints(needs, byTouch) };
  if (game.phase === "ready") {
    const hasOptions = game.screen.hasOptions && !replay && trim !== "none" && trim !== "minimal";
    if (choices.length) return { kind: "choices", choices, hasOptions };
    return { kind: "start", hints: startHints(needs, byTouch), isReplay: !!replay, hasOptions };
  }
  if (game.phase === "paused" && !isEditing && !replay) return { kind: "pill", label: "Resume", isAside: false };
  // With no control row, nothing else would start it again.
  if (game.phase === "paused" && trim === "none") return { kind: "pill", label: "Play", isAside: true };
  return { kind: "none" };
}

/** @param {Hint} hint */
const hintRow = ({ keys, text }) => h("li", {}, ...keys.map((key) => h("kbd", {}, key)), " ", text);

/**
 * @param {Needs} needs
 * @param {{ choices: Choice[], hasOptions: boolean }} card
 */
function choicesCard({ game, controls }, { choices, hasOptions }) {
  const { title, tagline } = game.about;
  const gallery = renderPart({ type: "gallery", cards: choices }, ({ order }) => controls.order(order)).node;
  const more = hasOptions && button("More", () => controls.order({ engine: "showOptions" }));
  const play = button("Play", () => controls.begin(), { class: "primary" }, icons.PLAY);
  return h(
    "div",
    { class: "choices", role: "group", "aria-label": title },
    h("p", {}, tagline),
    gallery,
    h("div", "buttons", play, more),
  );
}

/**
 * @param {Needs} needs
 * @param {{ hints: Hint[], isReplay: boolean, hasOptions: boolean }} card
 * @returns {{ node: HTMLElement, fit: () => void }} `fit` leaves out words until the card is small enough
 */
function startCard({ box, game, controls }, { hints, isReplay, hasOptions }) {
  const { about } = game;
  const tagline = h("p", "tagline", !isReplay && about.tagline);
  const heading = h("div", "heading", h("b", {}, about.title), tagline);
  const rows = hints.map(hintRow);
  const words = h("div", "words", heading, rows.length > 0 && h("ul", "hints", ...rows));
  const options = button("", () => controls.order({ engine: "showOptions" }));
  const node = h(
    "div",
    "card start",
    words,
    hasOptions && showTool(options, "Options", icons.OPTIONS),
    button(isReplay ? "Watch" : "Play", () => controls.begin(), { class: "primary" }, icons.PLAY),
  );
  const fits = () => {
    const isSmall = areaOf(node) <= MOST_COVER * areaOf(box.field);
    const sparesCanvas = !HAS_OWN_FRAME || overlap(node, box.canvas) <= MOST_COVER * areaOf(box.canvas);
    return isSmall && sparesCanvas && node.scrollWidth <= node.clientWidth;
  };
  const leastNeededFirst = [tagline, ...rows.slice(1).reverse(), heading, options, words];
  return { node, fit: () => shed(leastNeededFirst, fits) };
}

/** @param {Element} element */
const areaOf = (element) => element.clientWidth * element.clientHeight;

/**
 * @param {Element[]} pair
 * @returns {number} the area that they share
 */
function overlap(...pair) {
  const [a, b] = pair.map((element) => element.getBoundingClientRect());
  const width = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const height = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return Math.max(width, 0) * Math.max(height, 0);
}

/**
 * @param {Needs} needs
 * @param {Screens} screens
 * @param {{ ending: EndingCard, isShared?: boolean }} card `isShared` for a friend's challenge, which has not begun
 */
function endingCard({ controls }, screens, { ending, isShared }) {
  const { title, text, rows, next, more } = ending;
  const buttons = [next, ...more].map((data) =>
    button(data.label, () => controls.order(data.order), { class: data === next && "primary" }),
  );
  const share = !isShared && button("Share", () => screens.share());
  const outcome = h(
    "div",
    { class: "outcome", tabindex: 0, role: "group", "aria-label": title },
    h("b", {}, title),
    text && h("p", {}, text),
    rows.length > 0 && h("dl", {}, ...rows.map(figure)),
  );
  return h("div", "card ending", outcome, h("div", "buttons", ...buttons, share));
}

/**
 * @param {Needs} needs
 * @param {Screens} screens
 */
export function cardRenderer(needs, screens) {
  const { box, controls, signal } = needs;
  /** @type {(() => void) | undefined} */
  let fit;
  const paintThumbnails = thumbnailPainter(needs);
  watchSize([box.field, box.canvas], () => fit?.(), signal);
  const render = onChange((/** @type {Card} */ card) => {
    fit = undefined;
    if (card.kind === "start") {
      const start = startCard(needs, card);
      box.refill(box.card, start.node);
      fit = start.fit;
      fit();
    } else if (card.kind === "ending") {
      box.refill(box.card, endingCard(needs, screens, card));
    } else if (card.kind === "choices") {
      box.refill(box.card, choicesCard(needs, card));
      paintThumbnails(box.card);
    } else if (card.kind === "hints") {
      box.refill(box.card, card.hints.length > 0 && h("ul", "card hints", ...card.hints.map(hintRow)));
    } else if (card.kind === "pill") {
      const look = { class: card.isAside ? "pill aside" : "pill" };
      box.refill(
        box.card,
        button(card.label, () => controls.begin(), look, icons.PLAY),
      );
    } else {
      box.refill(box.card);
    }
  });
  let byTouch = box.isTouched;
  const update = () => render(chooseCard(needs, byTouch));
  // Not at the finger's first contact: the card would change under it, and the tap would miss its button.
  box.root.addEventListener("click", () => {
    byTouch = box.isTouched;
    update();
  });
  return update;
}
