// The cards over the playfield: start, pause and ending.

import { button, h, onChange, showIcon } from "./dom.js";
import * as icons from "./icons.js";

/** @import { Ending } from "../types" */
/** @import { Cabinet } from "./cabinet.js" */

/**
 * The start screen's rows: what the player can do, with the first key of each action that does it.
 * @param {Cabinet} cabinet
 * @returns {[hint: string, keys: string[]][]}
 */
function hints({ about, keyboard, screen }) {
  /** @type {Map<string, string[]>} */
  const rows = new Map();
  for (const action of about.actions.filter((_, index) => screen.offered[index])) {
    const [key] = keyboard.keysOf(action);
    if (action.hint && key) rows.set(action.hint, [...(rows.get(action.hint) ?? []), keyboard.label(key)]);
  }
  return [...rows.set("Pause", ["Esc"])];
}

/**
 * @param {Cabinet} cabinet
 * @param {[string, string[]][]} rows
 */
function startCard(cabinet, rows) {
  const { title, tagline, mouseHint, touchHint, options } = cabinet.about;
  const { replay } = cabinet.screen;
  const configure = button("", () => cabinet.command("options"), { class: "full" });
  const keys = rows.map(([hint, caps]) => h("li", {}, ...caps.map((cap) => h("kbd", {}, cap)), " ", hint));
  return h(
    "div",
    "card start",
    h("div", "heading", h("b", {}, title), h("p", {}, replay ? "A replay. Take over at any point." : tagline)),
    !replay && options.length > 0 && showIcon(configure, "Options", icons.OPTIONS),
    button(replay ? "Watch" : "Play", () => cabinet.begin(), { class: "primary" }, icons.PLAY),
    !replay && h("ul", "hints mouse", ...keys, mouseHint && h("li", {}, mouseHint)),
    !replay && touchHint && h("p", "hints touch", touchHint),
  );
}

/**
 * @param {Cabinet} cabinet
 * @param {Ending} ending
 */
function endingCard(cabinet, { title, text, rows, next, more }) {
  const buttons = [next, ...more].map(({ label, command, arg }, index) =>
    button(label, () => cabinet.command(command, arg), { class: !index && "primary" }),
  );
  return h(
    "div",
    { class: "card ending", tabindex: 0, role: "group", "aria-label": title },
    h("b", {}, title),
    text && h("p", {}, text),
    rows.length > 0 &&
      h("dl", {}, ...rows.map(([label, value]) => h("div", {}, h("dt", {}, label), h("dd", {}, value)))),
    h(
      "div",
      "buttons",
      ...buttons,
      button("Share", () => cabinet.chrome.screens.share()),
    ),
  );
}

/** @param {Cabinet} cabinet */
export function cardRenderer(cabinet) {
  const pill = (/** @type {string} */ label) =>
    button(label, () => cabinet.begin(), { class: cabinet.isAutoplaying ? "pill aside" : "pill" }, icons.PLAY);
  const render = onChange(
    (/** @type {{ ending?: Ending, start?: [string, string[]][], replay?: unknown, pill?: string }} */ card) => {
      const { ending, start, pill: label } = card;
      cabinet.box.refill(
        cabinet.box.card,
        ending && endingCard(cabinet, ending),
        start && startCard(cabinet, start),
        label && pill(label),
      );
    },
  );
  return () => {
    const { phase, screen, host } = cabinet;
    if (cabinet.isAutoplaying) render(host.getAttribute("controls") === "none" ? {} : { pill: "Take over" });
    else if (screen.ending) render({ ending: screen.ending });
    else if (phase === "ready") render({ start: hints(cabinet), replay: screen.replay });
    else render(phase === "paused" && !screen.editing && !screen.replay && !screen.progress ? { pill: "Resume" } : {});
  };
}
