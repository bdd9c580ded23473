// "Embed this": its choices by real input, and each form of snippet pasted into a post.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { transformSync } from "esbuild";
import { chooseFile, DIST, downloadFrom, eventually, Game, gameIds, PHONE } from "./harness.mjs";
import { accessibilityViolations, useArcade } from "./suite.mjs";

const arcade = await useArcade();
const FORMS = ["HTML", "Markdown", "JSX", "Iframe"];

class Studio {
  /** `prepare` is given the game before the studio opens. */
  static async open(address, { prepare, ...options } = {}) {
    const page = await arcade.visit(`index.html#${address}`, options);
    const source = await Game.find(page, "#seat > *");
    await prepare?.(source);
    const studio = Object.assign(new Studio(), { page, source, id: address.match(/\w+/)[0] });
    studio.dialog = page.locator("dialog");
    studio.press = (control) => (options.hasTouch ? control.tap() : control.click());
    await studio.push("Embed this");
    return studio;
  }

  push(name) {
    // The game behind the studio has zoom buttons too.
    return this.press(this.page.getByRole("button", { name, exact: true }).and(this.page.locator(":not(.toolbar *)")));
  }

  /** Presses radio buttons and check boxes by the start of their names. */
  async pick(...names) {
    for (const name of names) {
      const label = this.dialog.locator(":is(.choices, .output) label", { hasText: RegExp(`^${name}`) });
      await this.press(label.locator("input"));
    }
  }

  async type(name, text) {
    await this.dialog.getByRole("textbox", { name }).press("ControlOrMeta+a");
    await this.page.keyboard.press("Delete");
    await this.page.keyboard.type(text);
  }

  snippet() {
    return this.page.getByLabel("Paste this into your post").inputValue();
  }

  preview() {
    return Game.find(this.page, `.proof arcade-${this.id}`);
  }

  async attributes() {
    return attributesOf(await this.preview());
  }

  /** Chooses a form and pastes it into a post, whose column is as wide as the preview's unless told otherwise. */
  async paste(form, { width, ...options } = {}) {
    await this.pick(form);
    width ??= await this.dialog.locator(".column").evaluate((column) => column.clientWidth);
    const body = RENDERERS[form](await this.snippet());
    const post = await arcade.post(`<main style="width: ${width}px; font-size: 19px">${body}</main>`, options);
    const game = await Game.find(form === "Iframe" ? post.frameLocator("iframe") : post, `arcade-${this.id}`);
    return Object.assign(game, { post });
  }
}

const escape = (text) => text.replace(/[&"<]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** What a blog makes of each form. tests/packaging has the real engines. */
const RENDERERS = {
  HTML: (snippet) => snippet,
  Iframe: (snippet) => snippet,
  Markdown: (snippet) =>
    snippet.replace(/^(`{3,})(\w+)\n([^]*?)^\1`*$/m, (...[, , language, text]) => {
      return `<pre><code class="language-${language}">${escape(text)}</code></pre>`;
    }),
  JSX(snippet) {
    const { code } = transformSync(snippet, { loader: "jsx", format: "cjs", jsxFactory: "tag" });
    const css = (style) => Object.entries(style).map(([name, value]) => `${name.replace(/[A-Z]/g, "-$&")}:${value}`);
    const textOf = (value) => (value === true ? "" : typeof value === "object" ? css(value).join(";") : value);
    const tag = (name, props, child = "") => {
      const attributes = Object.entries(props).map(([name, value]) => ` ${name}="${escape(textOf(value))}"`);
      return `<${name}${attributes.join("")}>${child}</${name}>`;
    };
    const module = {};
    let script;
    const require = (path) => (script = `<script src="${path.replace("pocket-arcade/", "")}.js"></script>`);
    new Function("module", "require", "tag", code)(module, require, tag);
    return script + module.exports.Embed();
  },
};

const attributesOf = (game) =>
  game.element.evaluate(({ attributes }) =>
    Object.fromEntries([...attributes].map(({ name, value }) => [name, value])),
  );
const pictureOf = (game) => game.canvas.evaluate((canvas) => canvas.toDataURL());
const atStep = (game, step) => game.until((state) => state.step === String(step));

for (const id of gameIds()) {
  test(`${id}: every form of a figure shows what the preview does`, async () => {
    const studio = await Studio.open(id, { reducedMotion: "reduce" });
    await studio.pick("Figure", "Small", "Dark");
    const step = { life: 25, sokoban: 1 }[id] ?? 150;
    await studio.type("Start at", String(step));
    // The preview has been dragged there, and a post opens there.
    const preview = await studio.preview();
    const { hash } = await atStep(preview, step);
    for (const form of FORMS) {
      const pasted = await studio.paste(form, { reducedMotion: "reduce" });
      assert.equal((await atStep(pasted, step)).hash, hash, form);
      await eventually(async () => (await pictureOf(pasted)) === (await pictureOf(preview)), 5000);
      await pasted.post.close();
    }
  });
}

test("the preview has the snippet's attributes, and a game's snippet names no default", async () => {
  const studio = await Studio.open("snake&size=12x9");
  assert.deepEqual(await studio.attributes(), { size: "12x9", "share-url": "snake.html" });
  await studio.pick("Minimal", "Loop", "Light", "Small", "Show the autopilot's plan");
  const { poster, style, ...pasted } = await attributesOf(await studio.paste("HTML"));
  const { style: previewStyle, ...previewed } = await studio.attributes();
  assert.deepEqual(pasted, previewed);
  assert.deepEqual([poster, `${style};`], ["snake.png", previewStyle]);
  const chosen = { controls: "minimal", autoplay: "", loop: "", until: "600", theme: "light", plan: "off" };
  assert.deepEqual(pasted, { size: "12x9", "share-url": "snake.html", ...chosen });

  await studio.pick("All", "Off", "As page", "Wide", "Show the autopilot's plan");
  assert.deepEqual(await studio.attributes(), { size: "12x9", "share-url": "snake.html" });
});

test("the camera: presets, buttons and typed cells", async () => {
  const studio = await Studio.open("life&data=OOO");
  const view = async () => (await studio.attributes()).view;
  await studio.pick("Figure", "Close up");
  assert.equal(await view(), "-1,-1,5,3");
  for (const name of ["Zoom out", "Look right", "Look up"]) await studio.push(name);
  assert.equal(await view(), "-1,-3,7,5");
  for (const name of ["Look down", "Look left", "Zoom in"]) await studio.push(name);
  assert.equal(await view(), "-1,-1,5,3");

  await studio.type("x, y", "-4 -3, 12,9");
  assert.equal(await view(), "-4,-3,12,9");
  await studio.type("x, y", "1,2,0,4");
  assert.match(await studio.dialog.getByRole("alert").textContent(), /four whole numbers/);
  await studio.page.keyboard.press("Tab");
  assert.equal(await studio.dialog.getByRole("textbox", { name: "x, y" }).inputValue(), "-4,-3,12,9");

  await studio.pick("As on screen");
  const [left, top, right, bottom] = (await studio.source.state()).view;
  assert.equal(await view(), [left, top, right - left + 1, bottom - top + 1].join());
  await studio.pick("Automatic", "Grid");
  assert.deepEqual(await studio.attributes().then(({ view, grid }) => [view, grid]), [undefined, "off"]);
});

test("a close-up holds all that the pattern reaches in the range, until the author moves it", async () => {
  const studio = await Studio.open("life&data=.O.|..O|OOO", { reducedMotion: "reduce" });
  const becomes = (view) => eventually(async () => (await studio.snippet()).includes(`view="${view}"`), 10_000);
  await studio.pick("Figure", "Close up", "Loop");
  await becomes("-1,-1,20,20");
  await studio.type("Start at", "40");
  await becomes("9,9,10,10");
  await studio.push("Look left");
  await studio.type("Start at", "44");
  await atStep(await studio.preview(), 44);
  assert.equal((await studio.attributes()).view, "8,9,10,10");
});

test("the range: the slider moves the preview, the stop stays after the start, and nonsense is refused", async () => {
  const studio = await Studio.open("life", { reducedMotion: "reduce" });
  const range = () => studio.attributes().then(({ at, until }) => [at, until]);
  await studio.pick("Figure", "Give readers a slider");
  assert.deepEqual(await range(), [undefined, "60"]);
  await studio.dialog.getByRole("slider", { name: "Start at" }).press("End");
  await atStep(await studio.preview(), 300);
  assert.deepEqual(await range(), ["300", "360"]);
  await studio.type("Start at", "7");
  await studio.type("Stop at", "1,000");
  assert.deepEqual(await range(), ["7", "1000"]);
  for (const [name, text, refusal] of [
    ["Stop at", "5", /from 8 up/],
    ["Start at", "-2", /from 0 up/],
  ]) {
    await studio.type(name, text);
    assert.match(await studio.dialog.getByRole("alert").textContent(), refusal);
  }
  assert.deepEqual(await range(), [undefined, "67"], "as for the empty field that came before each");

  const pasted = await studio.paste("Markdown");
  await pasted.element.getByRole("slider").press("End");
  await atStep(pasted, 67);
});

test("a looping figure, pasted, runs its range again and again", async () => {
  const studio = await Studio.open("life&pattern=glider");
  await studio.pick("Figure", "Loop");
  await studio.type("Start at", "2");
  await studio.type("Stop at", "6");
  const pasted = await studio.paste("HTML", { manual: true });
  const steps = [];
  for (let frame = 0; frame < 150; frame++) steps.push((await pasted.frames()).step);
  assert.match(steps.join(""), /^[2-6]+$/);
  assert.match(steps.join(""), /5+6*2+3+4+5+6*2/);
});

test("a figure in a line is as high as its text in every form", async () => {
  const studio = await Studio.open("life&data=OOO");
  await studio.pick("Figure", "Give readers a slider", "In a line");
  assert.deepEqual(await studio.attributes().then(({ view, controls }) => [view, controls]), ["-1,-1,5,3", undefined]);
  for (const form of FORMS) {
    const pasted = await studio.paste(form);
    const { width, height } = await pasted.canvas.boundingBox();
    assert.ok(Math.abs(height - 24) <= 1 && Math.abs(width - 40) <= 1, `${form}: ${width} x ${height}`);
  }
  await studio.pick("Game");
  assert.equal((await studio.attributes()).style, undefined);
});

test("the ground is of the chosen theme, and the figure with it", async () => {
  const studio = await Studio.open("life", { colorScheme: "dark" });
  await studio.pick("Figure");
  for (const [theme, isDark] of [
    ["Light", false],
    ["As page", true],
    ["Dark", true],
  ]) {
    await studio.pick(theme);
    const ground = await studio.dialog.locator(".proof").evaluate((proof) => getComputedStyle(proof).backgroundColor);
    const reds = [Number(ground.match(/\d+/)), (await (await studio.preview()).pixels()).at(2, 2)[0]];
    assert.deepEqual(
      reds.map((red) => red < 128),
      [isDark, isDark],
      theme,
    );
  }
});

test("a played game gives a new game that can be shuffled, or the player's own run", async () => {
  async function prepare(game) {
    await game.start();
    await game.page.keyboard.press("ArrowUp");
    await game.runUntil((state) => state.phase === "over");
  }
  const studio = await Studio.open("snake", { prepare, manual: true });
  await studio.pick("Figure");
  const { hash } = await (await studio.preview()).state();
  await studio.push("Shuffle");
  assert.notEqual((await (await studio.preview()).state()).hash, hash);

  const end = await studio.source.state();
  await studio.pick("Your run", "Give readers a slider");
  const pasted = await studio.paste("Markdown");
  await pasted.element.getByRole("slider").press("End");
  assert.equal((await atStep(pasted, end.tick)).hash, end.hash);
});

/** Whether a game shows the very pixels of a file beside its page. */
function showsPoster(game, name) {
  return game.canvas.evaluate(async (canvas, name) => {
    const pictures = [canvas, await createImageBitmap(await (await fetch(name)).blob())].map((picture) => {
      const copy = Object.assign(document.createElement("canvas"), { width: picture.width, height: picture.height });
      copy.getContext("2d").drawImage(picture, 0, 0);
      return copy.toDataURL();
    });
    return pictures[0] === pictures[1];
  }, name);
}

test("the poster is the first picture, though the preview has moved on, and stands in without JavaScript", async () => {
  const studio = await Studio.open("life");
  await studio.pick("Figure", "Once");
  await studio.type("Start at", "12");
  await studio.type("Alt text", "Gosper's gün, firing");
  await (await studio.preview()).until((state) => Number(state.step) > 14);
  const name = "life-gospers-gun-firing.png";
  const [download] = await Promise.all([studio.page.waitForEvent("download"), studio.push(`Download ${name}`)]);
  const png = readFileSync(await download.path());
  assert.equal(download.suggestedFilename(), name);

  arcade.site.files.set(`/${name}`, png);
  const pasted = await studio.paste("HTML", { width: 720, manual: true });
  assert.ok(await showsPoster(pasted, name), "the poster is what the pasted figure opens with");
  const feed = await arcade.post(await studio.snippet(), { javaScriptEnabled: false });
  const image = feed.getByRole("img", { name: "Gosper's gün, firing" });
  assert.equal(await image.evaluate((image) => image.naturalWidth), 720);
});

test("the shooter's poster waits for its scenery", async () => {
  const studio = await Studio.open("shooter");
  await studio.pick("Figure");
  await studio.type("Start at", "300");
  const [download] = await Promise.all([studio.page.waitForEvent("download"), studio.push("Download shooter.png")]);
  arcade.site.files.set("/shooter.png", readFileSync(await download.path()));
  const pasted = await studio.paste("HTML", { manual: true });
  await pasted.frames(240);
  assert.ok(await showsPoster(pasted, "shooter.png"));
});

test("a Sokoban position can be embedded, and a fence keeps its description", async () => {
  let played;
  async function prepare(game) {
    await game.start();
    for (const way of ["Right", "Up", "Left"]) await game.page.keyboard.press(`Arrow${way}`);
    played = await game.state();
  }
  const studio = await Studio.open("sokoban", { prepare });
  await studio.pick("Figure", "Your run");
  await studio.type("Alt text", 'One "step" in');
  const pasted = await studio.paste("Markdown");
  const { board, moves } = await pasted.state();
  assert.deepEqual([board, moves], [played.board, played.moves]);
  await pasted.post.getByRole("img", { name: "One “step” in" }).waitFor();
});

test("a solved puzzle offers its solution unless the author keeps it, and its fence has a line for each row", async () => {
  async function prepare(game) {
    await game.start();
    for (const way of ["Right", "Right"]) await game.page.keyboard.press(`Arrow${way}`);
    await game.until((state) => state.solved);
  }
  const rows = ["######", "#@$-.#", "######"];
  const studio = await Studio.open(`sokoban&data=${encodeURIComponent(rows.join("|"))}`, { prepare });
  const offers = async () => (await studio.paste("Markdown")).button("Show solution").count();
  await studio.pick("Minimal");
  assert.equal(await offers(), 1);
  assert.ok((await studio.snippet()).includes(`\n${rows.join("\n")}\n`));
  await studio.pick("Readers can see mine");
  assert.equal(await offers(), 0);
  await studio.pick("Figure", "Loop");
  assert.equal((await studio.attributes()).moves, "RR");
});

test("the Copy button keeps its colours under the mouse", async () => {
  const studio = await Studio.open("snake");
  const copy = studio.dialog.getByRole("button", { name: "Copy", exact: true });
  const colours = () => copy.evaluate((button) => getComputedStyle(button).backgroundColor);
  const atRest = await colours();
  await copy.hover();
  assert.equal(await colours(), atRest);
});

test("from a file, a script's download says where the script is, and the studio stays", async () => {
  const page = await arcade.visit(`${pathToFileURL(join(DIST, "index.html"))}#snake`);
  await page.getByRole("button", { name: "Embed this" }).click();
  await page.getByRole("link", { name: "Download snake.js" }).click();
  await page.getByText("Copy it from the folder").waitFor();
});

test("each form offers the files that it needs", async () => {
  const studio = await Studio.open("sokoban");
  const offered = async (...picks) => {
    await studio.pick(...picks);
    return (await studio.dialog.locator(".files .row > :visible").allTextContents()).join(" ");
  };
  assert.equal(await offered("HTML"), "sokoban.js sokoban.html sokoban.png");
  assert.match((await downloadFrom(studio.page.getByText("sokoban.js"))).text, /^\/\* Pocket Arcade: Sokoban/);
  assert.match((await downloadFrom(studio.page.getByText("sokoban.html"))).text, /<arcade-sokoban fill-page/);
  assert.equal(await offered("Figure"), "sokoban.js sokoban.png");
  assert.equal(await offered("Markdown"), "sokoban.js");
  assert.equal(await offered("JSX"), "sokoban.png");
  assert.equal(await offered("Iframe"), "sokoban.js sokoban.html");
});

test("a title and a description stay text in every form", async () => {
  const text = '"><b onclick=boom()> &amp; </script> $& {{ x }} \\n ``` 倉庫';
  async function prepare(game) {
    await game.choose("Open levels");
    const level = `######\n#+$  #\n#    #\n######\nTitle: ${text}\nComment:\n\`\`\`\nComment-End:\n`;
    await chooseFile(game.button("Choose a file"), { name: "marked.sok", text: level });
    await game.until((state) => state.title === text);
  }
  const studio = await Studio.open("sokoban", { prepare });
  const { board } = await studio.source.state();
  await studio.type("Alt text", text);
  assert.doesNotMatch(await studio.snippet(), /{{/, "Hugo and Jekyll would read that as a template");
  for (const form of FORMS) {
    const pasted = await studio.paste(form);
    const state = await pasted.state();
    assert.deepEqual(
      [state.title, state.board, await pasted.post.locator("main b[onclick]").count()],
      [text, board, 0],
    );
    if (form === "Markdown") continue;
    const described = pasted.post.locator("main > iframe, main > * > img[alt]").first();
    assert.equal(await described.evaluate((element) => element.alt ?? element.title), text, form);
  }
});

test("a fence has the author's own content row by row, and quotes a value with spaces", async () => {
  const rows = ["##......", ...Array(7).fill("........")];
  const studio = await Studio.open(`snake&seed=2&mode=wrap%20portals&data=${encodeURIComponent(rows.join("|"))}`);
  const pasted = await studio.paste("Markdown");
  assert.ok((await studio.snippet()).includes(`\n@ mode="wrap portals" seed=2\n${rows.join("\n")}\n`));
  assert.equal((await pasted.state()).hash, (await studio.source.state()).hash);
});

test("by keys alone, to the clipboard; the choices are still there the next time", async () => {
  const studio = await Studio.open("life", { permissions: ["clipboard-read", "clipboard-write"] });
  const { page, dialog } = studio;
  async function tabTo(control) {
    for (let presses = 0; !(await control.evaluate((node) => node.matches(":focus"))); presses++) {
      assert.ok(presses < 40, `Tab never reaches ${control}`);
      await page.keyboard.press("Tab");
    }
  }
  await tabTo(dialog.getByRole("radio", { name: /^Game/ }));
  await page.keyboard.press("ArrowRight");
  await tabTo(dialog.getByRole("radio", { name: "HTML" }));
  await page.keyboard.press("ArrowRight");
  await tabTo(dialog.getByRole("button", { name: "Copy" }));
  await page.keyboard.press("Enter");
  await dialog.getByRole("button", { name: "Copied" }).waitFor();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  assert.equal(copied, '<script src="life.js" data-fences></script>\n\n```life\n@ figure\n```');

  await page.keyboard.press("Escape");
  await page.locator("dialog arcade-life").waitFor({ state: "detached" });
  await page.keyboard.press("Enter");
  assert.equal(await studio.snippet(), copied);
});

for (const colorScheme of ["light", "dark"]) {
  test(`on a phone, ${colorScheme}: the whole preview stays in view, and the snippet is a tap away`, async () => {
    const studio = await Studio.open("life", { ...PHONE, colorScheme, reducedMotion: "reduce" });
    async function check() {
      const ground = await studio.dialog.locator(".proof").boundingBox();
      await eventually(async () => {
        const { y, height } = await (await studio.preview()).element.boundingBox();
        return y >= ground.y && y + height <= ground.y + ground.height && ground.y > 0;
      }, 5000);
      assert.deepEqual(await accessibilityViolations(studio.page), []);
    }
    await check();
    await studio.pick("Figure", "Close up", "Loop", "Dark");
    await check();
    await studio.push("Get the snippet");
    await studio.pick("JSX");
    assert.match(await studio.snippet(), /<arcade-life .*figure autoplay loop until="59" theme="dark" view=/);
    await check();
    await studio.push("Back to the choices");
    await studio.pick("Game");
    assert.doesNotMatch(await studio.snippet(), /figure/);
  });
}
