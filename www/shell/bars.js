// The rows of buttons: the control row, a game's toolbar, and the touch buttons.

import { button, fill, h, icon, onChange, set, showIcon } from "./dom.js";
import * as icons from "./icons.js";

/** @import { Button, Screen } from "../types" */
/** @import { Cabinet } from "./cabinet.js" */

/**
 * After a click the keys go back to the game; someone who tabbed to the button keeps their place.
 * @param {Cabinet} cabinet
 * @param {() => unknown} action
 * @returns {(event: MouseEvent) => void}
 */
const thenRefocus = (cabinet, action) => (event) => {
  if (event.detail) cabinet.box.focus();
  action();
};

/** @param {Cabinet} cabinet */
export function barRenderer(cabinet) {
  const { box, about, speaker } = cabinet;
  const tool = (/** @type {string} */ kind, /** @type {() => unknown} */ action) =>
    button("", thenRefocus(cabinet, action), { class: kind });
  const toggle = tool("", () => {
    if (cabinet.isAutoplaying && cabinet.phase !== "playing") cabinet.play();
    else cabinet.chrome.toggle();
  });
  const sound = tool("full roomy", () => cabinet.chrome.screens.toggleSound());
  const stats = h("dl", "stats");
  const actions = about.actions.filter((action) => action.place === "bar");
  fill(
    box.bar,
    toggle,
    stats,
    ...actions.map((action, index) =>
      showIcon(
        tool(index ? "full snug" : "full", () => cabinet.command(action.name)),
        action.label,
        action.icon ?? "",
      ),
    ),
    showIcon(
      tool("restart snug", () => cabinet.command("restart")),
      "Restart",
      icons.RESTART,
    ),
    sound,
    document.fullscreenEnabled &&
      showIcon(
        tool("full roomy", () => cabinet.chrome.screens.toggleFullscreen()),
        "Full screen",
        icons.EXPAND,
      ),
    showIcon(
      tool("full", () => cabinet.chrome.screens.menu()),
      "Menu",
      icons.MORE,
    ),
  );
  const renderStats = onChange((/** @type {Screen["stats"]} */ list) =>
    fill(stats, ...list.map(([label, value]) => h("div", {}, h("dt", {}, label), h("dd", {}, value)))),
  );
  return () => {
    const isPlaying = cabinet.phase === "playing";
    showIcon(toggle, isPlaying ? "Pause" : "Play", isPlaying ? icons.PAUSE : icons.PLAY);
    showIcon(sound, speaker.isOn ? "Mute" : "Turn sound on", speaker.isOn ? icons.SOUND : icons.MUTED);
    renderStats(cabinet.screen.stats);
  };
}

/**
 * Updates the tools in place, so that a slider can be dragged and the focus stays put.
 * @param {Cabinet} cabinet
 */
export function toolbarRenderer(cabinet) {
  const { toolbar } = cabinet.box;
  const build = onChange((/** @type {[string, boolean, boolean][]} */ shapes) => {
    const tools = shapes.map(([, isSlider], index) => {
      const run = (/** @type {string} */ value = "") => {
        const { command, arg } = cabinet.screen.toolbar[index];
        cabinet.command(command, value || arg);
      };
      if (!isSlider) return button("", thenRefocus(cabinet, run));
      return h("input", { type: "range", oninput: (event) => run(event.target.value) });
    });
    cabinet.box.refill(toolbar, ...tools);
    toolbar.hidden = !tools.length;
  });
  const render = onChange((/** @type {Button[]} */ buttons) => {
    build(buttons.map(({ command, slider, icon }) => [command, !!slider, !!icon]));
    buttons.forEach(({ label, icon, slider, pressed, disabled }, index) => {
      const tool = /** @type {HTMLInputElement} */ (toolbar.children[index]);
      if (disabled && tool === cabinet.box.focused) cabinet.box.focus();
      set(tool, { disabled, "aria-pressed": pressed?.toString() });
      if (slider) set(tool, { max: slider[1], "aria-label": label, title: label }).valueAsNumber = slider[0];
      else if (icon) showIcon(tool, label, icon);
      else tool.textContent = label;
    });
  });
  const isBare = () => cabinet.host.getAttribute("controls") === "none" || cabinet.isAutoplaying;
  return () => render(isBare() ? [] : cabinet.screen.toolbar);
}

/** @param {Cabinet} cabinet */
export function touchRenderer(cabinet) {
  const actions = cabinet.about.actions.filter((action) => action.place === "touch");
  const buttons = actions.map((action) => {
    /** @param {PointerEvent} event */
    const press = (event) => {
      event.preventDefault();
      cabinet.press(action, event.type === "pointerdown");
    };
    const handlers = { onpointerdown: press, onpointerup: press, onpointercancel: press };
    return h(
      "button",
      { type: "button", tabindex: -1, "aria-label": action.label, ...handlers },
      icon(action.icon ?? ""),
    );
  });
  const pad = h("div", "touch-pad", ...buttons);
  cabinet.box.view.append(pad);
  return () => {
    pad.hidden = !cabinet.isSteered;
    const isOffered = (/** @type {(typeof actions)[0]} */ action) =>
      cabinet.screen.offered[cabinet.about.actions.indexOf(action)];
    actions.forEach((action, index) => (buttons[index].hidden = !isOffered(action)));
  };
}
