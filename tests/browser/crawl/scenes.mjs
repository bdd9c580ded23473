// Where a crawl starts: the ways in which a game can be met that no press leads to. They come from the first release's
// recordings, so a game that has none yet gets only the first three.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../harness.mjs";

const released = (name) => readFileSync(join(ROOT, "tests/released/0.1.0", name), "utf8");
const LINKS = JSON.parse(released("links.json"));
const SAVES = JSON.parse(released("saves.json"));
const { storage: USED_STORAGE } = JSON.parse(released("evening.json"));

const DESKTOP = { viewport: { width: 800, height: 600 } };
const PHONE = { viewport: { width: 360, height: 640 }, byTouch: true };
/** Enough for a game that nobody steers to end. */
const TO_THE_END = 20_000;

export const FRONT_PAGE = [{ name: "the front page", address: "", file: released("exported.json"), ...DESKTOP }];

export function scenesOf(id) {
  const links = LINKS.filter(({ text }) => text.startsWith(id));
  const underWay = links.find(({ state }) => !state.phase && state.tick !== 0);
  const [finished] = links.filter(({ state }) => state.phase === "over").sort((a, b) => a.state.tick - b.state.tick);
  const own = SAVES.findLast((save) => save.id === id && save.attributes.data)?.attributes.data;
  const isPlayed = finished?.state.tick > 0;
  const scenes = [
    { name: "a new game", address: `${id}&seed=7` },
    { name: "a new game on a phone", address: `${id}&seed=7`, ...PHONE },
    { name: "the opening pictures", address: id, ...PHONE },
    underWay && { name: "a return to saved work", address: id, storage: USED_STORAGE },
    own && { name: "content of one's own", address: `${id}&seed=7&data=${encodeURIComponent(own)}` },
    underWay && { name: "a link", address: `${id}&shared=${underWay.text}` },
    finished && { name: "the end of a link", address: `${id}&shared=${finished.text}`, ticks: finished.state.tick },
    isPlayed && { name: "an ending", address: `${id}&seed=7`, ticks: TO_THE_END },
  ];
  return scenes.filter(Boolean).map((scene) => ({ ...DESKTOP, file: own?.replaceAll("|", "\n") ?? "", ...scene }));
}
