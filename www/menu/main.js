// The menu. The address decides what shows: `#snake&seed=7` is a game, and anything else the front page.

import { fill } from "../shell/dom.js";
import { linkedAttributes } from "../shell/links.js";
import { setUpBackup } from "./backup.js";
import { showEmbedDialog } from "./embed.js";
import { setUpLobby, showDaily } from "./lobby.js";
import { createGame, find, setUpTheme } from "./page.js";

/** @import { Listing } from "../types" */

const [lobby, booth, seat] = [find("#lobby"), find("#booth"), find("#seat")];
/** @type {Listing | undefined} */
let current;
let lobbyScroll = 0;

/** @param {Listing} game */
function openGame(game) {
  const linked = linkedAttributes(game.options);
  // What someone else shared is only visited; it takes no room among the player's saves.
  const isVisit = linked.shared || linked.data || linked.src;
  const own = { sound: "", "share-url": `#${game.id}`, ...(!isVisit && { save: "menu" }) };
  const { element, defined } = createGame(game.id, { ...linked, ...own });
  const embed = () =>
    defined
      .then(() => element.ready)
      .then(
        () => showEmbedDialog(game, element),
        () => {},
      );
  find("#booth h1").textContent = game.title;
  find("#embed").onclick = embed;
  element.addEventListener("arcade-embed", (event) => {
    event.preventDefault();
    embed();
  });
  fill(seat, element);
  defined.then(
    () => element.focus(),
    () => {},
  );
}

function route() {
  const left = current;
  // A bare shared text names its own game.
  const id = location.hash.match(/^#(?:shared=)?([a-z]+)/)?.[1];
  current = CATALOGUE.find((game) => game.id === id);
  if (!lobby.hidden) lobbyScroll = scrollY;
  /** @type {HTMLDialogElement} */ (find("dialog")).close();
  lobby.hidden = !!current;
  booth.hidden = !current;
  document.title = current ? `${current.title} · Pocket Arcade` : "Pocket Arcade";
  if (current) return openGame(current);
  fill(seat);
  showDaily();
  if (!left) return;
  scrollTo(0, lobbyScroll);
  find(`[data-game=${left.id}]`).focus({ preventScroll: true });
}

setUpTheme();
setUpLobby();
setUpBackup();
addEventListener("hashchange", route);
route();
