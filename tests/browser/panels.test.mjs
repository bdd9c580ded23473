// Panels, cards and rows of buttons, worked by real clicks, taps and keys.

import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, Game, PHONE, tag } from "./harness.mjs";
import { useArcade } from "./suite.mjs";

const arcade = await useArcade();
const dialog = (game) => game.element.getByRole("dialog");
const isFocused = (control) => control.evaluate((node) => node.getRootNode().activeElement === node);
const centre = async (control) => {
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
};

function refuseClipboard() {
  navigator.clipboard.writeText = () => Promise.reject(new DOMException("Denied", "NotAllowedError"));
}

test("a box is ticked by a click on it or on its words, and is still ticked the second time", async () => {
  const game = await arcade.open("snake");
  await game.button("Options").click();
  const [first, second] = await dialog(game).locator(".flags label").all();
  await first.getByRole("checkbox").click();
  await second.click();
  await game.button("Apply").click();
  await game.choose("Options");
  assert.equal(await dialog(game).locator(".flags :checked").count(), 2);
});

test("a click on a colour is not cancelled, so its picker opens", async () => {
  const game = await arcade.open("cycles");
  await game.choose("Edit the roster");
  const colour = dialog(game).locator("[type=color]").first();
  await colour.evaluate((input) => input.addEventListener("click", (event) => (window.click = event)));
  await colour.click();
  assert.equal(await game.page.evaluate(() => window.click.defaultPrevented), false);
});

test("selecting text and releasing outside leaves a panel open; a click outside closes it", async () => {
  const game = await arcade.open("life");
  await game.choose("Go to generation");
  const from = await centre(dialog(game).getByRole("textbox"));
  const { x, y } = await game.element.boundingBox();
  const { mouse } = game.page;
  await mouse.move(from.x, from.y);
  await mouse.down();
  await mouse.move(x + 20, y + 20, { steps: 3 });
  await mouse.up();
  assert.equal(await dialog(game).count(), 1);
  await mouse.click(x + 20, y + 20);
  assert.equal(await dialog(game).count(), 0);
});

test("a form opened by a key has its field ready; unsent text is kept, can be discarded, and goes once sent", async () => {
  const game = await arcade.open("life", {}, { manual: true });
  const { keyboard } = game.page;
  const field = dialog(game).getByRole("textbox");
  await game.start();
  await keyboard.press("g");
  assert.ok(await isFocused(field));
  const initial = await field.inputValue();
  await keyboard.type("12");
  await keyboard.press("Escape");
  await keyboard.press("g");
  await keyboard.type("x");
  await keyboard.press("Enter");
  await dialog(game).getByRole("alert").waitFor();
  await game.button("Close").click();
  await keyboard.press("g");
  assert.equal(await field.inputValue(), "12x");
  await game.button("Discard it").click();
  assert.equal(await field.inputValue(), initial);
  await field.fill("30");
  await keyboard.press("Enter");
  await game.until((state) => state.generation === "30");
  await keyboard.press("g");
  assert.equal(await game.button("Discard it").count(), 0);
});

test("rows added to a roster outlast closing its panel", async () => {
  const game = await arcade.open("cycles");
  const rows = dialog(game).getByRole("group", { name: /^Row/ });
  await game.choose("Edit the roster");
  const count = await rows.count();
  await game.button("Add a row").click();
  await game.page.keyboard.press("Escape");
  await game.choose("Edit the roster");
  assert.equal(await rows.count(), count + 1);
});

test("on a phone no field takes the focus unasked, and none has text that would zoom the page", async () => {
  const game = await arcade.open("snake", {}, PHONE);
  await game.button("Options").tap();
  assert.ok(await isFocused(dialog(game)));
  const fields = dialog(game).locator("select, textarea, input:not([type=checkbox])");
  const sizes = await fields.evaluateAll((all) => all.map((field) => getComputedStyle(field).fontSize));
  assert.deepEqual([...new Set(sizes)], ["16px"]);
});

test("a tap on a repeating button acts once, and a hold acts until the finger lifts", async () => {
  const game = await arcade.open("life", {}, { hasTouch: true, manual: true });
  await game.button("Step").tap();
  assert.equal((await game.advance(1000)).generation, "1");
  const finger = await game.finger(await centre(game.button("Step")));
  await game.until((state) => state.generation === "2");
  const held = await game.advance(1000);
  assert.ok(Number(held.generation) > 6);
  await finger.lift();
  assert.equal((await game.advance(1000)).generation, held.generation);
  await game.button("Step").press("Enter");
  assert.equal(Number((await game.state()).generation), Number(held.generation) + 1);
});

test("tools that don't fit are behind More, which leaves the playfield its size", async () => {
  const game = await arcade.open("life", {}, { viewport: { width: 320, height: 600 } });
  const field = game.element.locator(".field");
  const before = await field.boundingBox();
  assert.equal(await game.button("Erase").isVisible(), false);
  await game.button("More").click();
  await game.button("Erase").click();
  assert.equal(await game.button("Erase").getAttribute("aria-pressed"), "true");
  assert.deepEqual(await field.boundingBox(), before);
  await game.button("More").click();
  assert.equal(await game.button("Pan").isVisible(), false);
  await game.page.setViewportSize({ width: 900, height: 720 });
  await game.button("More").waitFor({ state: "hidden" });
  assert.ok(await game.button("Pan").isVisible());
});

test("with a mouse and a touch screen, the touch buttons show once a finger is used", async () => {
  const game = await arcade.open("shooter", {}, { manual: true });
  await game.start();
  assert.equal(await game.button("Bomb").isVisible(), false);
  await (await game.finger(await centre(game.canvas))).lift();
  await game.button("Bomb").waitFor();
});

test("the start card and Help list only the actions on offer", async () => {
  const listed = async (attributes) => {
    const game = await arcade.open("snake", attributes);
    const card = await game.element.locator(".start").innerText();
    await game.choose("Help and keys");
    const help = await dialog(game).getByRole("table").innerText();
    return [card, help].map((text) => text.includes("Player 2"));
  };
  assert.deepEqual(await listed({}), [false, false]);
  assert.deepEqual(await listed({ players: "two" }), [true, true]);
});

test("a message's Undo brings back the game that Restart set aside", async () => {
  const game = await arcade.open("snake", { seed: 1 }, { manual: true });
  await game.setOff();
  const { hash } = await game.frames(30);
  await game.button("Restart").click();
  assert.equal((await game.state()).tick, 0);
  await game.element.locator(".toast").getByRole("button", { name: "Undo" }).click();
  assert.equal((await game.state()).hash, hash);
});

test("the box for a text takes several lines, and keeps them past a file chooser and Esc", async () => {
  const game = await arcade.open("snake");
  const field = dialog(game).getByRole("textbox");
  await game.choose("Open a maze");
  await game.page.keyboard.type("##\n..");
  const [chooser] = await Promise.all([game.page.waitForEvent("filechooser"), game.button("Choose a file").click()]);
  assert.ok(await chooser.element().evaluate((input) => input.isConnected));
  assert.equal(await field.inputValue(), "##\n..");
  await game.page.keyboard.press("Escape");
  await game.choose("Open a maze");
  assert.equal(await field.inputValue(), "##\n..");
});

test("a replay's start card gives its length and score", async () => {
  const played = await arcade.open("snake", { seed: 3, autoplay: "" }, { manual: true });
  await played.call("step", 600);
  const { score } = await played.state();
  assert.ok(score > 0);
  const game = await arcade.open("snake", { shared: await played.call("share") }, PHONE);
  assert.match(await game.element.locator(".start").innerText(), RegExp(`A replay of 0:10\\. Score ${score}\\b`));
});

test("the status is fresh after a seek", async () => {
  const played = await arcade.open("shooter", { seed: 1, autoplay: "" }, { manual: true });
  await played.call("step", 900);
  const game = await arcade.open("shooter", { shared: await played.call("share") }, { manual: true });
  await game.start();
  await game.button("Pause").click();
  const status = game.element.getByRole("status");
  assert.match(await status.textContent(), /^Paused, Score 0,/);
  await game.element.getByRole("slider").click();
  const { score } = await game.until((state) => state.tick > 400);
  assert.ok(score > 0);
  await eventually(async () => {
    const [, told] = (await status.textContent()).match(/Score ([\d,]+), /);
    return Number(told.replaceAll(",", "")) === (await game.state()).score;
  });
});

test("a copy that the clipboard refuses is told, and the text can be taken by hand", async () => {
  const game = await arcade.open("life", {}, { init: refuseClipboard, manual: true });
  await game.start();
  await game.page.keyboard.press("Control+a");
  await game.page.keyboard.press("Control+c");
  await game.button("Show the text").click();
  assert.match(await dialog(game).getByRole("textbox").inputValue(), /^x = 36, y = 9/m);
  await game.button("Copy").last().click();
  await game.button("Copy it by hand").waitFor();
  assert.ok(await isFocused(dialog(game).getByRole("textbox")));
});

test("in forced colours the playfield is drawn as without them", async () => {
  const picture = async (forcedColors) => (await arcade.open("snake", { seed: 1 }, { forcedColors })).pixels();
  assert.ok((await picture("active")).data.equals((await picture("none")).data));
});

test("games shrink to a grid's columns, and are 560 px wide where the page leaves that open", async () => {
  const sized = tag("snake", { size: "20x12" });
  const body = `<script src="snake.js"></script><div style="display:grid;grid-template-columns:1fr 1fr">${sized}${sized}</div>
    <div id="open" style="float:left">${sized}</div>`;
  const page = await arcade.post(body, PHONE);
  const game = await Game.find(page, "#open > *");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
  await page.setViewportSize({ width: 900, height: 700 });
  assert.equal((await game.element.boundingBox()).width, 560);
});
