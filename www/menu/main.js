// The menu. The address decides what shows: `#snake&seed=7` is a game, and anything else the front page.

import { fill } from "../shell/dom.js";
import { linkedAttributes } from "../shell/links.js";
import { setUpBackup } from "./backup.js";
import { refreshDaily, setUpDaily } from "./daily/links.js";
import { refereeDaily } from "./daily/referee.js";
import { showEmbedDialog } from "./embed.js";
import { foldInPlay } from "./fold.js";
import { setUpInstall } from "./install.js";
import { refreshCards, setUpLobby } from "./lobby.js";
import { guardAgainstDoubleClicks, rememberLobbyScroll, restoreLobbyScroll } from "./manners.js";
import { createGame, find, setUpTheme } from "./page.js";
import { followRivalry } from "./rivalry.js";
import { findSave } from "./saved.js";

/** @import { Listing } from "../types" */

const lobby = find("#lobby");
const booth = find("#booth");
const seat = find("#seat");
/** @type {{ game: Listing, embed(): void, pause(): void } | undefined} */
let seated;

/**
 * What the link asks for, or else what the game opens on.
 * @param {Listing} game
 */
function wantedAttributes({ id, options, opensOn }) {
  const linked = linkedAttributes(options);
  if (Object.keys(linked).some((name) => name !== "theme")) return linked;
  findSave(id);
  return { ...linked, ...opensOn, picker: "" };
}

/** @param {Listing} game */
function openGame(game) {
  const own = { sound: "", music: "", standalone: "", save: "menu", "share-url": `#${game.id}` };
  const { element, defined } = createGame(game.id, { ...wantedAttributes(game), ...own });
  // A game that fails to load or to open says so itself.
  const ignore = () => {};
  const embed = () => defined.then(() => element.ready).then(() => showEmbedDialog(game, element), ignore);
  element.addEventListener("arcade-embed", (event) => {
    event.preventDefault();
    embed();
  });
  find("#booth h1").textContent = game.title;
  fill(seat, element);
  refereeDaily(game, element);
  followRivalry(game, element);
  foldInPlay(element);
  defined.then(() => element.focus(), ignore);
  seated = { game, embed, pause: () => defined.then(() => element.pause(), ignore) };
}

function showProgress() {
  refreshCards();
  refreshDaily();
}

function showLobby() {
  const left = seated?.game;
  seated = undefined;
  fill(seat);
  // The game that was left saves itself once this task is done.
  queueMicrotask(showProgress);
  restoreLobbyScroll();
  if (left) find(`[data-game=${left.id}]`).focus({ preventScroll: true });
}

function route() {
  // A bare shared text names its own game.
  const id = location.hash.match(/^#(?:shared=)?([a-z]+)/)?.[1];
  const game = CATALOGUE.find((each) => each.id === id);
  /** @type {HTMLDialogElement} */ (find("dialog")).close();
  lobby.hidden = !!game;
  booth.hidden = !game;
  document.title = game ? `${game.title} · Pocket Arcade` : "Pocket Arcade";
  if (game) openGame(game);
  else showLobby();
}

function rememberScroll() {
  if (!lobby.hidden) rememberLobbyScroll();
}

setUpTheme();
setUpLobby();
setUpDaily();
setUpBackup(showProgress);
setUpInstall();
guardAgainstDoubleClicks(lobby, booth);
find("#embed").addEventListener("click", () => seated?.embed());
// The board turns with the phone, and nobody can steer through that.
addEventListener("orientationchange", () => seated?.game.isPlayed && seated.pause());
addEventListener("storage", () => lobby.hidden || showProgress());
history.scrollRestoration = "manual";
addEventListener("pagehide", rememberScroll);
addEventListener("hashchange", () => {
  rememberScroll();
  route();
});
route();
