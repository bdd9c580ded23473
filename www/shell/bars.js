// The control row under the playfield, and the touch buttons on it.

import { holdButton, thenRefocus } from "./buttons.js";
import { button, fill, h, onChange, set, showTool } from "./dom.js";
import * as icons from "./icons.js";

/** @import { ActionInfo, Stat } from "../types" */
/** @import { ChromeNeeds } from "./chrome.js" */
/** @import { Screens } from "./screens.js" */

/** @type {Partial<Record<ActionInfo["place"], string>>} the places that are in the control row */
const ROW_CLASSES = { bar: "full", essential: "always", kept: "minimal" };

/**
 * The actions that have a use just now.
 * @param {ChromeNeeds["game"]} game
 * @returns {ActionInfo[]}
 */
export const offeredActions = ({ about, screen }) => about.actions.filter(({ name }) => screen.offered.includes(name));

/**
 * The classes say when a button shows: `full` and `minimal` only with those controls, `snug` and `roomy` only in wider boxes.
 * A game that fills a phone has its figures elsewhere, and so room for all but `roomy`.
 * @param {Pick<ChromeNeeds, "box" | "game" | "controls" | "presses" | "switches">} needs
 * @param {Screens} screens
 */
export function barRenderer({ box, game, controls, presses, switches }, screens) {
  /**
   * @param {string} classes
   * @param {() => unknown} work
   */
  const tool = (classes, work) => button("", thenRefocus(box, work), { class: classes });

  /** @param {ActionInfo} action */
  const actionTool = (action) => {
    const element = action.repeats
      ? holdButton({ box, presses }, () => action).node
      : tool("", () => controls.trigger(action));
    element.classList.add(ROW_CLASSES[action.place] ?? "");
    return { action, element: showTool(element, action.label, action.icon ?? "") };
  };

  const toggle = tool("toggle", () => {
    if (controls.isAutoplaying && game.phase !== "playing") controls.play();
    else controls.toggle();
  });
  const stats = h("dl", "stats");
  const actionTools = game.about.actions.filter(({ place }) => place in ROW_CLASSES).map(actionTool);
  const restart = tool("snug", () => controls.order({ engine: "restart" }));
  const isSilent = () => !switches.on.sound && !switches.on.music;
  const sound = tool("full sound", () => screens.flip({ sound: isSilent(), music: isSilent() }));
  const fullScreen = tool("full roomy", () => screens.toggleFullscreen());
  const menu = tool("full", () => screens.menu());
  fill(
    box.bar,
    toggle,
    stats,
    ...actionTools.map(({ element }) => element),
    showTool(restart, "Restart", icons.RESTART),
    sound,
    document.fullscreenEnabled && showTool(fullScreen, "Full screen", icons.EXPAND),
    showTool(menu, "Menu", icons.MENU),
  );

  const renderStats = onChange((/** @type {Stat[]} */ list) => fill(stats, ...list.map(figure)));
  return () => {
    if (game.phase === "playing") showTool(toggle, "Pause", icons.PAUSE);
    else showTool(toggle, "Play", icons.PLAY);
    if (isSilent()) showTool(sound, "Sound", icons.MUTED);
    else showTool(sound, "Mute", icons.SOUND);
    set(sound, { "aria-label": isSilent() ? "Turn sound on" : "Mute" });
    const offered = offeredActions(game);
    const first = actionTools.find(({ action }) => offered.includes(action));
    for (const { action, element } of actionTools) {
      box.setHidden(element, !offered.includes(action));
      element.classList.toggle("snug", action !== first?.action);
    }
    renderStats(game.screen.stats);
  };
}

/**
 * A figure under its name, for a `<dl>`.
 * @param {Stat} stat
 */
export const figure = ({ label, value }) => h("div", {}, h("dt", {}, label), h("dd", {}, value));

/** @param {Pick<ChromeNeeds, "box" | "game" | "controls" | "presses">} needs */
export function touchRenderer({ box, game, controls, presses }) {
  const tools = game.about.actions
    .filter(({ place }) => place === "touch")
    .map((action) => {
      const element = holdButton({ box, presses }, () => action, { tabindex: -1 }).node;
      return { action, element: showTool(element, action.label, action.icon ?? "") };
    });
  const pad = h("div", "touch-pad", ...tools.map(({ element }) => element));
  box.view.append(pad);
  return () => {
    const offered = offeredActions(game);
    pad.hidden = !controls.isSteered;
    for (const { action, element } of tools) element.hidden = !offered.includes(action);
  };
}
