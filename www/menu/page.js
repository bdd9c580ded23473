// What the menu's parts share: the page's elements, the games' scripts, and the theme.

import { h } from "../shell/dom.js";
import { settings } from "../shell/storage.js";

/** @import { ArcadeElement } from "../element" */

const THEMES = ["auto", "light", "dark"];
/** @type {Map<string, Promise<unknown>>} */
const scripts = new Map();

/** @param {string} selector */
export const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/**
 * A game's element. Its script is fetched at the first call; if that fails, the element says so.
 * @param {string} id
 * @param {Record<string, string>} attributes
 */
export function createGame(id, attributes) {
  const tag = /** @type {"div"} */ (`arcade-${id}`);
  const element = /** @type {ArcadeElement} */ (
    /** @type {HTMLElement} */ (h(tag, { theme: currentTheme(), ...attributes }))
  );
  const fetched =
    scripts.get(id) ??
    new Promise((onload, onerror) => document.head.append(h("script", { src: `${id}.js`, onload, onerror })));
  scripts.set(id, fetched);
  const defined = fetched.then(() => element);
  defined.catch(() => {
    scripts.delete(id);
    element.append(h("p", { role: "alert" }, `Can't load ${id}.js. Check the connection, then reload the page.`));
  });
  return { element, defined };
}

const currentTheme = () => document.documentElement.dataset.theme ?? "auto";

/** @param {string} theme */
function applyTheme(theme) {
  document.documentElement.dataset.theme = theme;
  find("#theme").textContent = `Theme: ${theme}`;
  for (const element of document.querySelectorAll("[theme]")) element.setAttribute("theme", theme);
}

export function setUpTheme() {
  const stored = settings("all");
  applyTheme(THEMES.find((theme) => theme === stored.get("theme")) ?? "auto");
  find("#theme").onclick = () => {
    applyTheme(THEMES[(THEMES.indexOf(currentTheme()) + 1) % THEMES.length]);
    stored.set("theme", currentTheme());
  };
}
