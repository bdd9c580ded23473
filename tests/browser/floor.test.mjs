// The oldest browsers that we support: the linters refuse what those lack, and older ones get a plain message.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { ESLint } from "eslint";
import stylelint from "stylelint";
import { gameIds, ROOT, tag } from "./harness.mjs";
import { useArcade } from "./suite.mjs";

const arcade = await useArcade();

/** Each takes from the page what one browser lacked just before its oldest supported version. */
const OLDER_BROWSERS = {
  "Safari 16.3": () => {
    delete window.DecompressionStream;
    delete ShadowRoot.prototype.adoptedStyleSheets;
    window.CSSStyleSheet = function () {
      throw TypeError("Illegal constructor");
    };
  },
  "Chrome 110": () => (CSS.supports = (...query) => !query.join().includes("color-mix")),
  "Firefox 114": () => delete Array.prototype.toSorted,
};

for (const [browser, init] of Object.entries(OLDER_BROWSERS)) {
  test(`in ${browser}, each game says which browser it needs`, async () => {
    const listener = `<script>addEventListener("arcade-error", ({ target, detail }) => (target.told = detail))</script>`;
    const games = gameIds().map((id) => `<script src="${id}.js"></script>${tag(id)}`);
    const page = await arcade.post(listener + games.join(""), { init });
    for (const id of gameIds()) {
      const element = page.locator(`arcade-${id}`);
      const shown = await element.getByRole("alert").innerText();
      assert.match(shown, /needs a newer browser: Safari 16.4, Chrome 111, Firefox 115 or later/);
      const told = await element.evaluate((game) => game.ready.catch(({ message }) => [message, game.told]));
      assert.deepEqual(told, [shown, shown]);
    }
  });
}

test("stylelint refuses CSS that is newer than those browsers", async () => {
  const refused = async (code) => (await stylelint.lint({ code, cwd: ROOT, codeFilename: "www/any.css" })).errored;
  assert.equal(await refused("a { color: color-mix(in srgb, red, blue); width: 10cqw }"), false);
  for (const code of [
    "a { --ink: light-dark(black, white) }",
    "a { height: round(down, 100%, 2px) }",
    "a { color: rgb(from red r g b) }",
    "a:has(b) { color: red }",
  ])
    assert.equal(await refused(code), true, code);
});

test("ESLint refuses JavaScript that is newer than those browsers", async () => {
  const lines = ["[2, 1].toSorted();", 'URL.canParse("a");', "AbortSignal.any([]);", "document.body.showPopover();"];
  // The parser takes types only for a file that the project has.
  const filePath = join(ROOT, "www/shell/floor.js");
  // Where CI is set, it would otherwise read that file from the disk in place of these lines.
  const overrideConfig = { languageOptions: { parserOptions: { disallowAutomaticSingleRunInference: true } } };
  const [{ messages }] = await new ESLint({ cwd: ROOT, overrideConfig }).lintText(lines.join("\n"), { filePath });
  assert.deepEqual(
    messages.map(({ line }) => lines[line - 1]),
    lines.slice(1),
  );
});
