// The daily challenge. The UTC date as a number, 20260131, is the day's seed.

import { fill, h, icon, set } from "../shell/dom.js";
import { PLAY } from "../shell/icons.js";
import { fragment } from "../shell/links.js";
import { find } from "./page.js";

const DAY_MILLISECONDS = 86_400_000;

export function setUpDaily() {
  const games = CATALOGUE.filter(({ daily }) => daily);
  const links = games.map((game) => ({ game, link: h("a", {}, icon(PLAY), game.title) }));
  let timer = 0;

  function refresh() {
    const now = new Date();
    const day = now.toISOString().slice(0, 10);
    const seed = day.replaceAll("-", "");
    const today = set(find("#today"), { datetime: day });
    today.textContent = now.toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" });
    for (const { game, link } of links)
      link.href = `#${game.id}&${fragment({ ...Object.fromEntries(game.daily ?? []), seed })}`;
    clearTimeout(timer);
    timer = setTimeout(refresh, DAY_MILLISECONDS - (now.getTime() % DAY_MILLISECONDS));
  }

  const list = fill(find("#daily"), ...links.map(({ link }) => link));
  // A timer stands still while the device sleeps, so the date is also read just before a link is followed.
  list.addEventListener("pointerdown", refresh);
  list.addEventListener("click", refresh);
  document.addEventListener("visibilitychange", refresh);
  refresh();
}
