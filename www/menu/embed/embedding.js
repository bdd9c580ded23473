// From choices to the element that they describe. The preview and every form of snippet start from this.

import { aspectOf } from "../../shell/attributes.js";
import { h } from "../../shell/dom.js";
import { canKeepSolution, hasPlayback, hasScrubRow, isReplay, switchesOnOffer } from "./choices.js";

/** @import { Manifest } from "../../types" */
/** @import { Choices } from "./choices.js" */
/** @import { Subject } from "./subject.js" */

/**
 * @typedef {object} Embed
 * @property {Choices["form"]} form
 * @property {Record<string, string>} attributes an empty value stands for on
 * @property {Record<string, string>} style by CSS property
 * @property {number} aspect the playfield's width over its height
 * @property {boolean} isInline
 * @property {{ file: string, alt: string }} poster
 */

/** In pixels. A game's screens need 300. */
const SMALL = { game: 320, figure: 240 };
/** In ems, which a line of text can hold without spreading. */
const INLINE_HEIGHT = 1.25;

/**
 * The options and content.
 * @param {Subject} subject
 * @param {Choices} choices
 * @returns {Record<string, string>}
 */
function openingOf(subject, choices) {
  if (subject.ownRun && choices.run === "own") return { shared: subject.ownRun };
  return { ...(needsSeed(subject, choices) && { seed: String(choices.seed) }), ...subject.attributes };
}

/**
 * Whether the author has to name a game for readers to see what the preview shows.
 * @param {Subject} subject
 * @param {Choices} choices
 */
export function needsSeed(subject, choices) {
  const isNamed = isReplay(subject, choices) || "seed" in subject.attributes;
  return subject.game.isPlayed && !isNamed && (choices.kind === "figure" || choices.at > 0);
}

/**
 * @param {Subject} subject
 * @param {Choices} choices
 */
function attributesOf(subject, choices) {
  const { kind, motion, at, until, view, theme, form } = choices;
  const { data, shared, moves, ...options } = openingOf(subject, choices);
  const isGame = kind === "game";
  const ownControls = isGame && choices.controls !== "full" && choices.controls;
  const switches = switchesOnOffer(subject, choices)
    .filter(({ name }) => name in choices.switches)
    .map(({ name, default: usual }) => {
      const value = choices.switches[name] ? "on" : "off";
      return [name, value !== usual && value];
    });
  // The long texts come last, where they hide nothing.
  const all = {
    figure: !isGame && "",
    controls: hasScrubRow(choices) ? "scrub" : ownControls,
    autoplay: motion !== "still" && "",
    loop: motion === "loop" && "",
    at: at > 0 && String(at),
    until: hasPlayback(choices) && until?.toString(),
    theme: theme !== "page" && theme,
    ...options,
    ...(view && { view }),
    ...Object.fromEntries(switches),
    "share-url": isGame && form === "html" && `${subject.game.id}.html`,
    moves: (choices.offersSolution || !canKeepSolution(subject, choices)) && moves,
    shared,
    data,
  };
  return Object.fromEntries(Object.entries(all).filter(([, value]) => typeof value === "string"));
}

/**
 * @param {Choices} choices
 * @param {number} aspect
 * @returns {Record<string, string>}
 */
function styleOf({ kind, size }, aspect) {
  if (size === "full") return {};
  if (size === "small") return { display: "block", "max-width": `${SMALL[kind]}px`, "margin-inline": "auto" };
  const width = Number(Math.max(INLINE_HEIGHT * aspect, 1).toFixed(2));
  return { display: "inline-block", width: `${width}em`, height: `${INLINE_HEIGHT}em`, "vertical-align": "middle" };
}

/**
 * Named after its description, so that each figure of a post has a file of its own.
 * @param {Subject} subject
 * @param {Choices} choices
 */
function posterOf({ game }, { description }) {
  const plain = description
    .normalize("NFD")
    .replace(/[\p{M}'’]/gu, "")
    .toLowerCase();
  const words = plain.match(/[a-z\d]+/g)?.slice(0, 5) ?? [];
  return { file: `${[game.id, ...words].join("-")}.png`, alt: description.trim() || game.title };
}

/**
 * @param {Subject} subject
 * @param {Choices} choices
 * @returns {Embed}
 */
export function embedOf(subject, choices) {
  const attributes = attributesOf(subject, choices);
  const { shapedBy, aspect: usual } = subject.game;
  const aspect = aspectOf(h("div", attributes), /** @type {Manifest} */ ({ shapedBy, aspect: usual }));
  return {
    form: choices.form,
    attributes,
    style: styleOf(choices, aspect),
    aspect,
    isInline: choices.size === "inline",
    poster: posterOf(subject, choices),
  };
}
