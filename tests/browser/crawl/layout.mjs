// What is wrong with the layout of the screen on show, at each size and in each setting.

export const SIZES = [
  { width: 1280, height: 800 },
  { width: 680, height: 800 },
  { width: 390, height: 750 },
  { width: 320, height: 568 },
  { width: 667, height: 300 },
];

/** Runs in the page. Gives a line for each fault of the present layout. */
function findFaults({ byTouch, pageScrolls }) {
  const { ancestors, controls, coverOf, descendants, game, openDialog, within } = window.inspector;
  const LEAST_TARGET = 40;
  /** In pixels, for rounding. */
  const SLACK = 1;
  const faults = [];

  /** The part of a control that can be seen, or a fault. What scrolls up and down can be reached; sideways, not. */
  function placementFault(node) {
    const whole = node.getBoundingClientRect();
    let { top, bottom } = whole;
    let isScrolledAway = false;
    const page = { left: 0, right: innerWidth, top: 0, bottom: innerHeight };
    for (const frame of [...ancestors(node).slice(1), undefined]) {
      const style = frame && getComputedStyle(frame);
      const clips = !frame || frame === game() || style.overflow !== "visible";
      if (!clips || frame === document.body || frame === document.documentElement) continue;
      const edges = frame?.getBoundingClientRect() ?? page;
      const fault = frame ? "is clipped" : "is off screen";
      if (whole.left < edges.left - SLACK || whole.right > edges.right + SLACK) return fault;
      if (top >= edges.top - SLACK && bottom <= edges.bottom + SLACK) continue;
      const scrolls = frame ? /auto|scroll/.test(style.overflowY) : pageScrolls;
      if (!scrolls) return fault;
      if (edges.bottom - edges.top < Math.min(whole.height, LEAST_TARGET)) return "has no room to scroll in";
      ({ top, bottom } = edges);
      isScrolledAway = true;
    }
    const cover = !isScrolledAway && coverOf(node, whole.x + whole.width / 2, whole.y + whole.height / 2);
    return cover ? `lies under ${cover}` : undefined;
  }

  const isUnfolded = game()?.shadowRoot.querySelector("[aria-expanded=true]");
  for (const { node, role, kind, isDisabled } of controls()) {
    if (role === "application") continue;
    const fault = placementFault(node);
    const isUnderTray = isUnfolded && fault?.startsWith("lies under") && !within(node, ".toolbar");
    if (fault && !isUnderTray && !(isDisabled && fault.startsWith("lies under"))) faults.push(`${kind} ${fault}`);
    if (role === "button" && node.scrollWidth > node.clientWidth + SLACK) faults.push(`${kind} has its words cut off`);
    const isLargeEnough = (part) => {
      const { width, height } = part.getBoundingClientRect();
      return Math.min(width, height) >= LEAST_TARGET - 0.01;
    };
    const targets = ["checkbox", "radio"].includes(role) ? [node, ...node.labels] : [node];
    if (byTouch && !targets.some(isLargeEnough)) faults.push(`${kind} is under ${LEAST_TARGET} px`);
  }

  const range = new Range();
  for (const element of descendants(openDialog() ?? document)) {
    if (element.matches("textarea") || element.clientWidth === 1) continue;
    for (const text of [...element.childNodes].filter((child) => child instanceof Text)) {
      for (const { 0: word, index } of text.data.matchAll(/[\p{L}\p{N}]{2,}/gu)) {
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        const lines = new Set([...range.getClientRects()].map(({ top }) => Math.round(top)));
        if (lines.size === 1 || lines.size === 0) continue;
        faults.push(`"${word}" is broken over lines`);
        break;
      }
    }
  }

  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page is wider than the screen");

  const root = game()?.shadowRoot;
  const card = !openDialog() && root?.querySelector(".card.start")?.getBoundingClientRect();
  if (card) {
    const field = root.querySelector(".field canvas").getBoundingClientRect();
    const width = Math.min(card.right, field.right) - Math.max(card.left, field.left);
    const height = Math.min(card.bottom, field.bottom) - Math.max(card.top, field.top);
    const covered = Math.max(width, 0) * Math.max(height, 0);
    if (covered > (field.width * field.height) / 4) faults.push("the card covers more than a quarter of the playfield");
  }
  return [...new Set(faults)];
}

/**
 * Runs in the page. Moves the game, which plays on, between the menu's seat and the column of a blog post. It gives the
 * control, if any, behind which others have folded away.
 */
async function place(controls) {
  const { inspector } = window;
  const element = inspector.game();
  const booth = document.querySelector("#booth");
  const post = document.querySelector("#post") ?? document.body.appendChild(document.createElement("div"));
  post.id = "post";
  post.style.cssText = "max-width: 720px; margin: auto; padding: 0 8px";
  if (element) {
    const parent = controls ? post : document.querySelector("#seat");
    booth.hidden = !!controls;
    if (element.parentElement !== parent) parent.append(element);
    element.setAttribute("controls", controls || "full");
  }
  await inspector.laidOut();
  const { role, kind, nth } = inspector.controls().find(({ node }) => node.ariaExpanded === "false") ?? {};
  return { folded: role && { role, kind, nth } };
}

/** Gives each fault once, with the sizes and settings in which it shows. */
export async function layoutFaults(visitor, view, byTouch) {
  const { page } = visitor;
  const isInGame = view.controls.some((control) => control.isInGame);
  const settings = isInGame ? ["", "full", "minimal", "none"] : [""];
  const faults = new Map();
  for (const size of SIZES) {
    await page.setViewportSize(size);
    for (const controls of settings) {
      const where = `${size.width}x${size.height} ${controls ? `controls=${controls}` : "menu"}`;
      const check = () => page.evaluate(findFaults, { byTouch, pageScrolls: !!controls || !view.state });
      const { folded } = await page.evaluate(place, controls);
      const found = await check();
      if (folded) {
        await visitor.press(folded);
        found.push(...(await check()));
        await visitor.press(folded);
      }
      for (const fault of found) faults.set(fault, [...(faults.get(fault) ?? []), where]);
    }
  }
  await page.evaluate(place, "");
  return [...faults].map(([fault, places]) => `${fault} (${places.length} times, last at ${places.at(-1)})`);
}
