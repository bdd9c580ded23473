// The panel of choices. A part shows only while it has a say in the result.

import { button, h, icon } from "../../shell/dom.js";
import { canKeepSolution } from "./choices.js";
import { needsSeed } from "./embedding.js";
import { cameraPart, switchesPart } from "./framing.js";
import { DICE, figurePicture, FULL, gamePicture, INLINE, SMALL } from "./pictures.js";
import { motionPart, rangePart } from "./range.js";
import { field, group, segments, toggle } from "./widgets.js";

/** @import { Choices, Choose } from "./choices.js" */
/** @import { Subject } from "./subject.js" */
/** @typedef {{ node: HTMLElement, show(choices: Choices): void }} Part */

/**
 * @param {Choose} choose
 * @returns {Part}
 */
function kindPart(choose) {
  /** @type {(name: string, purpose: string) => HTMLElement} */
  const words = (name, purpose) => h("span", {}, h("b", {}, name), " ", h("small", {}, purpose));
  const faces = {
    game: [gamePicture(), words("Game", "to play")],
    figure: [figurePicture(), words("Figure", "to look at")],
  };
  const kind = segments(faces, (value) => choose({ kind: value }), "cards");
  return { node: kind.node, show: (choices) => kind.show(choices.kind) };
}

/**
 * @param {Subject} subject
 * @param {Choose} choose
 * @returns {Part}
 */
function runPart(subject, choose) {
  let seed = 0;
  const run = segments({ new: "A new game", own: "Your run" }, (value) => choose({ run: value }));
  const another = button("Shuffle", () => choose({ seed: seed + 1 }), {}, DICE);
  const node = group("Which game", subject.ownRun && run.node, another);
  return {
    node,
    show(choices) {
      seed = choices.seed;
      run.show(choices.run);
      another.hidden = !needsSeed(subject, choices);
      node.hidden = another.hidden && !subject.ownRun;
    },
  };
}

/**
 * @param {Choose} choose
 * @returns {Part}
 */
function controlsPart(choose) {
  const faces = { full: "All", minimal: "Minimal", none: "None" };
  const controls = segments(faces, (value) => choose({ controls: value }));
  const node = group("Controls", controls.node);
  return {
    node,
    show(choices) {
      controls.show(choices.controls);
      node.hidden = choices.kind !== "game";
    },
  };
}

/**
 * @param {Subject} subject
 * @param {Choose} choose
 * @returns {Part}
 */
function solutionPart(subject, choose) {
  const offer = toggle("Readers can see mine", (offersSolution) => choose({ offersSolution }));
  const node = group("Solution", offer.node);
  return {
    node,
    show(choices) {
      offer.show(choices.offersSolution);
      node.hidden = !canKeepSolution(subject, choices);
    },
  };
}

/**
 * @param {Choose} choose
 * @returns {Part}
 */
function themePart(choose) {
  const swatch = (/** @type {string} */ name) => h("i", `swatch ${name}`);
  const faces = {
    page: [swatch("both"), "As page"],
    light: [swatch("light"), "Light"],
    dark: [swatch("dark"), "Dark"],
  };
  const theme = segments(faces, (value) => choose({ theme: value }));
  return { node: group("Theme", theme.node), show: (choices) => theme.show(choices.theme) };
}

/**
 * @param {Choose} choose
 * @returns {Part}
 */
function sizePart(choose) {
  const faces = { full: [icon(FULL), "Wide"], small: [icon(SMALL), "Small"], inline: [icon(INLINE), "In a line"] };
  const size = segments(faces, (value) => choose({ size: value }));
  return {
    node: group("Size", size.node),
    show: (choices) => size.show(choices.size, choices.kind === "game" ? ["inline"] : []),
  };
}

/**
 * @param {Subject} subject
 * @param {Choose} choose
 * @returns {Part}
 */
function descriptionPart({ game }, choose) {
  const caption = "Alt text, for those who can't see it";
  const text = field({ placeholder: game.title, "aria-label": caption }, (description) => void choose({ description }));
  const node = group(caption, text.input);
  return {
    node,
    show({ description, form, kind }) {
      text.show(description);
      // A game in a fence has no poster to describe.
      node.hidden = form === "markdown" && kind === "game";
    },
  };
}

/**
 * @param {Subject} subject
 * @param {Choose} choose
 * @param {() => void} replay starts the preview again
 * @returns {Part}
 */
export function choicePanel(subject, choose, replay) {
  const parts = [
    kindPart(choose),
    runPart(subject, choose),
    controlsPart(choose),
    solutionPart(subject, choose),
    ...(subject.views ? [cameraPart(subject.views, choose)] : []),
    switchesPart(subject, choose),
    motionPart(choose),
    rangePart(subject, choose, replay),
    sizePart(choose),
    themePart(choose),
    descriptionPart(subject, choose),
  ];
  return {
    node: h("section", { class: "choices", "aria-label": "Choices" }, ...parts.map(({ node }) => node)),
    show: (choices) => parts.forEach((part) => part.show(choices)),
  };
}
