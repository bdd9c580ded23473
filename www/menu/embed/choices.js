// What the author has chosen, and how one choice bears on the others.

/** @import { Subject } from "./subject.js" */

/**
 * @typedef {object} Choices
 * @property {"game" | "figure"} kind
 * @property {"new" | "own"} run in a game that has replays
 * @property {number} seed of a new game, where the one on screen names none
 * @property {"full" | "minimal" | "none"} controls of a game
 * @property {boolean} hasSlider of a figure
 * @property {boolean} offersSolution of a puzzle that the author has solved
 * @property {"still" | "once" | "loop"} motion
 * @property {number} at
 * @property {number | undefined} until nothing for the end
 * @property {string} view empty for the game's own
 * @property {boolean} isClose the view is kept around all that the pattern reaches in the range
 * @property {Record<string, boolean>} switches the game's on/off options that have been changed here
 * @property {"page" | "light" | "dark"} theme
 * @property {"inline" | "small" | "full"} size
 * @property {"html" | "markdown" | "jsx" | "iframe"} form
 * @property {string} description
 */
/** @typedef {(change: Partial<Choices>) => void} Choose */

/** @returns {Choices} */
export const firstChoices = () => ({
  kind: "game",
  run: "new",
  seed: 1,
  controls: "full",
  hasSlider: false,
  offersSolution: true,
  motion: "still",
  at: 0,
  until: undefined,
  view: "",
  isClose: false,
  switches: {},
  theme: "page",
  size: "full",
  form: "html",
  description: "",
});

/** @param {Choices} choices */
export const hasScrubRow = ({ kind, hasSlider, size }) => kind === "figure" && hasSlider && size !== "inline";

/**
 * @param {Subject} subject
 * @param {Choices} choices
 */
export const isReplay = ({ attributes }, { run }) => run === "own" || "shared" in attributes;

/**
 * The switches that have a say. A replay brings its own options.
 * @param {Subject} subject
 * @param {Choices} choices
 */
export function switchesOnOffer(subject, choices) {
  if (isReplay(subject, choices)) return [];
  return subject.game.switches.filter(({ needsGame }) => !needsGame || choices.kind === "game");
}

/**
 * Whether the author's moves would serve for nothing but Show solution.
 * @param {Subject} subject
 * @param {Choices} choices
 */
export function canKeepSolution({ attributes }, { kind, motion, at }) {
  return "moves" in attributes && kind === "game" && motion === "still" && at === 0;
}

/**
 * Whether anything moves, by itself or under the reader's hand, that `until` could stop.
 * @param {Choices} choices
 */
export const hasPlayback = (choices) => choices.motion !== "still" || hasScrubRow(choices);

/**
 * A stretch that is worth watching, in the game's steps.
 * @param {Subject} subject
 */
export const usualSpan = ({ game }) => (game.isPlayed ? 600 : 60);

/**
 * Whether playback ends by itself, as a replay or a list of moves does.
 * @param {Subject} subject
 * @param {Choices} choices
 */
export const hasEnd = (subject, choices) => subject.game.options.includes("moves") || isReplay(subject, choices);

/**
 * Makes a change, and what has to follow from it.
 * @param {Subject} subject
 * @param {Choices} before
 * @param {Partial<Choices>} change
 * @returns {Choices}
 */
export function revised(subject, before, change) {
  const choices = { ...before, ...change };
  if (!subject.ownRun) choices.run = "new";
  if ("view" in change) choices.isClose = change.isClose ?? false;
  if (choices.kind === "game" && choices.size === "inline") choices.size = "full";
  // There is no room in a line of text for empty cells.
  if (change.size === "inline" && subject.views && !choices.view) choices.isClose = true;
  if (choices.isClose && subject.views) choices.view ||= subject.views.close;

  // A start that passes the stop takes the range along.
  if (choices.until !== undefined && choices.until <= choices.at) choices.until += choices.at - before.at;
  const needsEnd = choices.motion === "loop" || hasScrubRow(choices);
  if (needsEnd && !hasEnd(subject, choices)) {
    // A loop shows both its ends, and sixty generations hold a whole number of most periods.
    const isRound = choices.motion === "loop" && !subject.game.isPlayed;
    choices.until ??= choices.at + usualSpan(subject) - Number(isRound);
  }
  return choices;
}
