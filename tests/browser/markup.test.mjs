// Markup in a title, name or comment stays text on every screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { chooseFile } from "./harness.mjs";
import { useArcade } from "./suite.mjs";

const arcade = await useArcade();
const MARKUP = '"><img src=x onerror=boom()>&amp;';
const ESCAPED = MARKUP.replace(/[&"<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);
const ROWS = ["#######", "#@ $ .#", "#######"];

/** The game, a file, and whether any screen shows the marked-up part. */
const FILES = [
  ["life", `#N ${MARKUP}\n#O ${MARKUP}\n#C ${MARKUP}\nx = 3, y = 1\n3o!`, false],
  ["life", `!Name: ${MARKUP}\n!${MARKUP}\nOOO`, false],
  ["sokoban", `${ROWS.join("\n")}\nTitle: ${MARKUP}\nAuthor: ${MARKUP}\nComment:\n${MARKUP}\nComment-End:`, true],
  ["sokoban", `<Level Id="${ESCAPED}" Copyright="${ESCAPED}"><L>${ROWS.join("</L><L>")}</L></Level>`, true],
  ["snake", `${MARKUP}\n##......\n${"........\n".repeat(7)}`, false],
  ["cycles", `${MARKUP}\nred,E,10,60,2,1`, false],
  ["shooter", `stage ${MARKUP}\n# ${MARKUP}\nwait 600`, false],
];

/** The text of the box, which must hold no element made from the markup. */
async function readBox(game) {
  assert.equal(await game.element.locator("img, [onerror]").count(), 0);
  return game.element.locator(".box").textContent();
}

for (const [index, [id, data, isShown]] of FILES.entries()) {
  test(`${id}: no screen takes markup from file ${index + 1}`, async () => {
    const game = await arcade.open(id, { data }, { manual: true });
    await game.start();
    let seen = await readBox(game);
    await game.button("Menu").click();
    const items = await game.element.locator(".sheet .body button").allTextContents();
    assert.ok(items.length > 5);
    for (const item of items.filter((name) => !/Full screen|Clear|Random/.test(name))) {
      await game.element.evaluate((element) => element.replaceWith(element.cloneNode()));
      await game.choose(item);
      seen += await readBox(game);
    }
    if (isShown) assert.ok(seen.includes(MARKUP));
  });
}

test("a refusal quotes markup as text", async () => {
  const game = await arcade.open("cycles");
  await game.choose("Open a roster");
  await game.element.getByRole("textbox").fill("red,E,<img>,60,2,1");
  await game.button("Open").click();
  await game.element.getByRole("alert").waitFor();
  assert.match(await readBox(game), /"<img>"/);
});

test("a file's name stays text in the library", async () => {
  const game = await arcade.open("snake");
  await game.choose("Open a maze");
  await chooseFile(game.button("Choose a file"), {
    name: `${MARKUP}.txt`,
    text: `##......\n${"........\n".repeat(7)}`,
  });
  await game.element.getByRole("dialog").waitFor({ state: "hidden" });
  await game.choose("My mazes");
  assert.ok((await readBox(game)).includes(MARKUP));
  await game.button("Manage").click();
  assert.ok((await readBox(game)).includes(MARKUP));
});
