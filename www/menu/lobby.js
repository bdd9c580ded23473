// The front page: a card with a live preview for each game, and the daily challenge.

import { fill, h, icon, set } from "../shell/dom.js";
import { PLAY } from "../shell/icons.js";
import { elementSnippet, fragment } from "../shell/links.js";
import { createGame, find } from "./page.js";

/** @import { ArcadeElement } from "../element" */
/** @import { Listing } from "../types" */

/** Previews open this far into a game, which gives a good still picture too where motion is unwelcome. */
const HEAD_START = 300;

/** @type {ArcadeElement[]} */
const previews = [];
let isMoving = !matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * @param {Listing} game
 * @param {HTMLElement} frame
 */
async function startPreview(game, frame) {
  const { element, defined } = createGame(game.id, { ...game.preview, autoplay: "", controls: "none" });
  frame.append(element);
  await defined;
  await element.step(HEAD_START);
  previews.push(element);
  frame.classList.add("live");
  if (isMoving) element.play();
}

/** @param {Listing} game */
function card(game) {
  const frame = h("div", { class: "preview", inert: true, "aria-hidden": "true" });
  const observer = new IntersectionObserver((entries) => {
    if (!entries.some((entry) => entry.isIntersecting)) return;
    observer.disconnect();
    startPreview(game, frame).catch(() => frame.classList.add("live"));
  });
  observer.observe(frame);
  const words = h("div", {}, h("h2", {}, game.title), h("p", {}, game.tagline));
  return h(
    "li",
    {},
    h("a", { href: `#${game.id}`, "data-game": game.id }, frame, h("div", "caption", words, icon(PLAY))),
  );
}

/** @param {KeyboardEvent} event */
function moveBetweenCards(event) {
  const links = [...find("#games").querySelectorAll("a")];
  const step = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[event.key];
  const next =
    step && !event.altKey && !event.metaKey && links[links.findIndex((link) => link === event.target) + step];
  if (!next) return;
  event.preventDefault();
  next.focus();
}

/** The UTC date as a number, 20260131, is the day's seed. */
export function showDaily() {
  const now = new Date();
  const day = now.toISOString().slice(0, 10);
  const seed = day.replaceAll("-", "");
  fill(set(find("#today"), { datetime: day }), now.toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" }));
  const links = CATALOGUE.map(
    ({ id, title, daily }) => daily && h("a", { href: `#${id}&${fragment({ ...daily, seed })}` }, icon(PLAY), title),
  );
  fill(find("#daily"), ...links);
}

export function setUpLobby() {
  fill(find("#games"), ...CATALOGUE.map(card)).onkeydown = moveBetweenCards;
  find("#sample").textContent = elementSnippet(CATALOGUE[CATALOGUE.length >> 1].id, {});
  const motion = find("#motion");
  const label = () => (motion.textContent = isMoving ? "Pause previews" : "Play previews");
  label();
  motion.onclick = () => {
    isMoving = !isMoving;
    label();
    for (const preview of previews) preview[isMoving ? "play" : "pause"]();
  };
}
