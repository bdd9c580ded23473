// What separate pages would get from the browser, and these two that share an address must do for themselves.

import { thisTab } from "../shell/storage.js";

const SCROLL_KEY = "all:scroll";
/** A second press this soon after a click, and this near it, is the other half of a double click or tap. */
const DOUBLE = { milliseconds: 500, pixels: 24 };

/** How far down the front page the player was. The stored copy outlasts a reload. */
let lobbyTop = Number(thisTab.read(SCROLL_KEY) ?? 0);

export function rememberLobbyScroll() {
  lobbyTop = scrollY;
  thisTab.put(SCROLL_KEY, String(lobbyTop));
}

export function restoreLobbyScroll() {
  scrollTo(0, lobbyTop);
}

/**
 * The first half of a double click on a link opens a game. This keeps the second half from landing on that game.
 * @param {HTMLElement} lobby
 * @param {HTMLElement} booth
 */
export function guardAgainstDoubleClicks(lobby, booth) {
  /** @type {MouseEvent | undefined} */
  let opening;
  let isSecondHalf = false;
  lobby.addEventListener("click", (event) => (opening = event));

  /** @param {MouseEvent} event */
  const guard = (event) => {
    if (event.type === "pointerdown") {
      isSecondHalf =
        !!opening &&
        event.timeStamp - opening.timeStamp < DOUBLE.milliseconds &&
        Math.hypot(event.clientX - opening.clientX, event.clientY - opening.clientY) < DOUBLE.pixels;
    }
    const isByKey = event.type === "click" && event.detail === 0;
    if (!isSecondHalf || isByKey) return;
    event.preventDefault();
    event.stopPropagation();
  };
  for (const type of /** @type {const} */ (["pointerdown", "pointerup", "mousedown", "click"])) {
    booth.addEventListener(type, guard, { capture: true });
  }
}
