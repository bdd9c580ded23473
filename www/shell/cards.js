// The cards over the playfield: choices, start, hints, pause and ending.

import { trimOf } from "./attributes.js";
import { figure } from "./bars.js";
import { button, h, onChange, shed, watchSize } from "./dom.js";
import { hintRow, hintsFor } from "./hints.js";
import { PLAY } from "./icons.js";
import { renderGallery } from "./parts.js";
import { thumbnailPainter } from "./thumbnails.js";

/** @import { Card, EndingCard } from "../types" */
/** @import { ChromeNeeds } from "./chrome.js" */
/** @import { Child } from "./dom.js" */
/** @import { Hint } from "./hints.js" */

/** The share of the playfield that the start card may cover: a quarter, less a margin for rounding. */
const MOST_COVER = 0.245;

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
 * @param {Pick<ChromeNeeds, "host" | "box" | "signal" | "game" | "controls" | "keymap">} needs
 * @param {Pick<import("./screens.js").Screens, "share">} screens
 */
export function cardRenderer(needs, screens) {
  const { host, box, game, controls, signal } = needs;
  const { title, tagline } = game.about;
  const paintThumbnails = thumbnailPainter(needs);
  /** @type {(() => void) | undefined} leaves out words until the start card is small enough */
  let fit;
  let byTouch = box.isTouched;

  /** @param {string} label */
  const playButton = (label, look = "primary") => button(label, () => controls.begin(), { class: look }, PLAY);
  /** @param {string} label */
  const optionsButton = (label) => button(label, () => controls.order({ engine: "showOptions" }));

  /**
   * @param {Card[]} choices
   * @param {boolean} hasOptions
   */
  function choicesCard(choices, hasOptions) {
    const gallery = renderGallery(choices, ({ order }) => controls.order(order));
    paintThumbnails(gallery);
    const buttons = h("div", "buttons", playButton("Play"), hasOptions && optionsButton("More"));
    return h("div", "choices", h("p", {}, tagline), gallery, buttons);
  }

  /**
   * @param {Hint[]} hints
   * @param {boolean} isReplay
   * @param {boolean} hasOptions
   */
  function startCard(hints, isReplay, hasOptions) {
    const motto = h("p", "tagline", !isReplay && tagline);
    const heading = h("div", "heading", h("b", {}, title), motto);
    const rows = hints.map(hintRow);
    const words = h("div", "words", heading, rows.length > 0 && h("ul", "hints", ...rows));
    const options = optionsButton("Options");
    const node = h("div", "card start", words, hasOptions && options, playButton(isReplay ? "Watch" : "Play"));
    const fits = () => {
      const isSmall = areaOf(node) <= MOST_COVER * areaOf(box.field);
      const sparesCanvas = !HAS_OWN_FRAME || overlap(node, box.canvas) <= MOST_COVER * areaOf(box.canvas);
      return isSmall && sparesCanvas && node.scrollWidth <= node.clientWidth;
    };
    const leastNeededFirst = [motto, ...rows.slice(1).reverse(), heading, options, words];
    fit = () => shed(leastNeededFirst, fits);
    return node;
  }

  /** @param {Hint[]} hints */
  const hintsCard = (hints) => hints.length > 0 && h("ul", "card hints", ...hints.map(hintRow));

  /**
   * @param {EndingCard} ending or a friend's invitation
   * @param {boolean} offersShare
   */
  function endingCard({ title, text, rows, next, more }, offersShare) {
    const buttons = [next, ...more].map((data) =>
      button(data.label, () => controls.order(data.order), { class: data === next && "primary" }),
    );
    const share = offersShare && button("Share", () => screens.share());
    const outcome = h(
      "div",
      { class: "outcome", tabindex: 0, role: "group", "aria-label": title },
      h("b", {}, title),
      text && h("p", {}, text),
      rows.length > 0 && h("dl", {}, ...rows.map(figure)),
    );
    return h("div", "card ending", outcome, h("div", "buttons", ...buttons, share));
  }

  /** @type {<Data extends unknown[]>(data: Data, card?: (...data: Data) => Child) => void} */
  const show = onChange((data, card) => {
    fit = undefined;
    box.refill(box.card, card?.(...data));
    /** @type {(() => void) | undefined} */ (fit)?.();
  });

  function update() {
    const { ending, invitation, choices, showsHints, replay, progress } = game.screen;
    const { isEditing, canTakeOver } = game.screen.controls;
    const trim = trimOf(host);
    const hasOptions = game.screen.hasOptions && !replay && trim !== "none" && trim !== "minimal";
    const isPaused = game.phase === "paused";
    if (controls.isAutoplaying) {
      if (trim === "none") show([]);
      else show([canTakeOver ? "Take over" : "Play", "pill aside"], playButton);
    } else if (ending) show([ending, true], endingCard);
    else if (progress) show([]);
    else if (invitation) show([invitation, false], endingCard);
    else if (choices.length) show([choices, hasOptions], choicesCard);
    else if (showsHints) show([hintsFor(needs, byTouch)], hintsCard);
    else if (game.phase === "ready") show([hintsFor(needs, byTouch), !!replay, hasOptions], startCard);
    else if (isPaused && !isEditing && !replay) show(["Resume", "pill"], playButton);
    // With no control row, nothing else would start it again.
    else if (isPaused && trim === "none") show(["Play", "pill aside"], playButton);
    else show([]);
  }

  watchSize([box.field, box.canvas], () => fit?.(), signal);
  // Not at the finger's first contact: the card would change under it, and the tap would miss its button.
  box.root.addEventListener("click", () => {
    byTouch = box.isTouched;
    update();
  });
  return update;
}
