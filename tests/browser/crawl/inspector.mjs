// Runs in the page, before its scripts. `window.inspector` only looks: every press comes from outside, as real input.

export function installInspector() {
  const INPUT_ROLES = { checkbox: "checkbox", radio: "radio", range: "slider", number: "spinbutton", color: "colour" };
  const TAG_ROLES = { button: "button", summary: "button", select: "combobox", textarea: "textbox" };
  const WIDGETS = /^(button|link|menuitem\w*|tab|option|switch|checkbox|radio|slider|spinbutton|textbox|combobox)$/;
  /** In milliseconds. A longer animation is a message's time on show, and a shorter one an entrance. */
  const LONGEST_ENTRANCE = 1000;
  const refusals = [];
  let fullscreenChanges = 0;
  let pickers = 0;
  const { click } = HTMLElement.prototype;
  HTMLInputElement.prototype.click = function () {
    if (this.type === "file") pickers++;
    click.call(this);
  };
  addEventListener("arcade-error", (event) => refusals.push(event.detail));
  addEventListener("fullscreenchange", () => fullscreenChanges++, true);

  const parentOf = (node) => node.parentElement ?? node.getRootNode().host;
  const ancestors = (node) => (node ? [node, ...ancestors(parentOf(node))] : []);
  const within = (node, selector) => ancestors(node).find((each) => each.matches(selector));
  const words = (text) => text.replace(/\s+/g, " ").trim();
  const withoutNumbers = (text) => text.replace(/\p{N}[\p{N},./]*/gu, "N");
  const game = () => document.querySelector("[data-crawled]");
  const isShown = (node) => node.checkVisibility({ visibilityProperty: true });

  /** Every element on show, through shadow roots, but for a game that is only a preview. */
  function descendants(root) {
    return [...root.querySelectorAll("*")].flatMap((node) => {
      if (!isShown(node)) return [];
      return node === game() && node.shadowRoot ? [node, ...descendants(node.shadowRoot)] : [node];
    });
  }

  function roleOf(node) {
    if (node.role) return WIDGETS.test(node.role) || node.role === "application" ? node.role : undefined;
    if (node.matches("input")) return INPUT_ROLES[node.type] ?? "textbox";
    return node.matches("a[href]") ? "link" : TAG_ROLES[node.localName];
  }

  const nameOf = (node) => words(node.ariaLabel ?? node.labels?.[0]?.innerText ?? node.innerText) || node.title;

  function openDialog() {
    return document.querySelector("dialog[open]") ?? game()?.shadowRoot?.querySelector("[role=dialog]");
  }

  function titleOf(dialog) {
    return dialog.ariaLabel ?? document.getElementById(dialog.getAttribute("aria-labelledby")).textContent;
  }

  /** The controls that a person can reach now. Those of one `kind` are alike, such as the cards of a gallery. */
  function controls() {
    const nodes = descendants(openDialog() ?? document).filter((node) => roleOf(node) && !within(node, "[inert]"));
    const counts = new Map();
    const found = nodes.map((node) => {
      const role = roleOf(node);
      const name = role === "application" ? "playfield" : nameOf(node);
      const isCard = role === "button" && node.querySelector("canvas");
      const kind = `${role} ${isCard ? "with a picture" : withoutNumbers(name)}`;
      const isDisabled = node.disabled || node.ariaDisabled === "true";
      const nth = counts.get(kind) ?? 0;
      if (!isDisabled) counts.set(kind, nth + 1);
      return { node, role, name, kind, nth, isDisabled };
    });
    return found.map((control) => ({ ...control, alike: counts.get(control.kind) }));
  }

  function describe({ node, ...control }) {
    const dialog = openDialog();
    const isInMenu = dialog && titleOf(dialog) === game()?.shadowRoot?.querySelector(".box").ariaLabel;
    return {
      ...control,
      isChosen: node.ariaPressed === "true" || (control.role === "radio" && node.checked),
      isReadOnly: !!node.readOnly,
      isMenuItem: !!(isInMenu && within(node, ".body")),
      isInGame: node.getRootNode() !== document,
      stopsWork: !!node.parentElement.querySelector(":scope > progress"),
      value: node.matches("[type=checkbox], [type=radio]") ? node.checked : node.value,
    };
  }

  const isBusy = () => [...(game()?.shadowRoot?.querySelectorAll("progress") ?? [])].some(isShown);

  function checksum(canvas) {
    const pixels = new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer);
    return pixels.reduce((sum, pixel) => (Math.imul(sum, 31) + pixel) | 0, 0);
  }

  function attributesOf(element) {
    try {
      return element.embedAttributes();
    } catch (error) {
      return { refused: error.message };
    }
  }

  const marks = (node) => [node.ariaLabel, node.ariaPressed, node.ariaExpanded, node.disabled, node.checked, node.value];
  const ownText = (node) => [...node.childNodes].map((child) => (child instanceof Text ? child.data : "")).join("");
  const contents = (nodes) => nodes.map((node) => ownText(node) + marks(node).join("")).join("|");

  /** All that a press may change. `behind` is the page and the game, and `front` any dialog over them. */
  function look() {
    const element = game();
    const root = element?.shadowRoot;
    const dialog = openDialog();
    const shown = descendants(document);
    const inFront = new Set(dialog ? descendants(dialog) : []).add(dialog);
    const canvas = root?.querySelector(".field canvas");
    const attributes = root ? attributesOf(element) : {};
    const toolbar = root?.querySelector(".toolbar:not([hidden])");
    const tools = [...(toolbar?.querySelectorAll("button") ?? [])];
    const behind = shown.filter((node) => !inFront.has(node) && !within(node, "[aria-live]:not(button)"));
    const messages = root?.querySelector(".toast")?.textContent;
    return {
      address: location.hash,
      dialog: dialog ? withoutNumbers(titleOf(dialog)) : "",
      controls: controls().map(describe),
      /** Editors, replays and the like each have a toolbar of their own. */
      toolbar: withoutNumbers(tools.map(nameOf).find((name) => !/^(Play|Pause)$/.test(name)) ?? ""),
      firstFigure: withoutNumbers(root?.querySelector(".bar dt")?.textContent ?? ""),
      card: root?.querySelector(".card")?.className ?? "",
      isOwn: "data" in attributes || "shared" in attributes,
      isBusy: isBusy(),
      state: element?.state,
      fullscreenChanges,
      refusals: refusals.splice(0),
      text: shown.map(ownText).join(" "),
      front: dialog ? contents([...inFront]) : "",
      behind: JSON.stringify([contents(behind), messages, attributes, element?.state, canvas && checksum(canvas)]),
    };
  }

  /** Ends entrances, and keeps messages on show, so that nothing changes by itself. */
  function stillAnimations() {
    for (const animation of [document, game()?.shadowRoot].flatMap((root) => root?.getAnimations() ?? [])) {
      const { endTime } = animation.effect.getComputedTiming();
      if (endTime <= LONGEST_ENTRANCE) animation.finish();
      else if (Number.isFinite(endTime)) Object.assign(animation, { currentTime: endTime / 2 }).pause();
    }
  }

  const nextTask = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      port2.postMessage(0);
    });

  /** Waits for the browser's own next frame, in which observers hear of new sizes. */
  async function laidOut() {
    await new Promise(window.clock.realFrame);
    await nextTask();
    stillAnimations();
  }

  /** Lets a press take effect, and says whether more is to come of it. */
  async function settle() {
    await nextTask();
    stillAnimations();
    const wantsFile = pickers > 0;
    pickers = 0;
    return { wantsFile, isBusy: isBusy() };
  }

  /** What lies uppermost at a point, if that is not the control or its label. */
  function coverOf(node, x, y) {
    const top = node.getRootNode().elementFromPoint(x, y);
    const isOwn = [node, ...(node.labels ?? [])].some((part) => ancestors(top).includes(part));
    return isOwn ? undefined : `<${top?.localName} class="${top?.getAttribute("class") ?? ""}">`;
  }

  const find = ({ kind, nth }) => controls().find((each) => each.kind === kind && each.nth === nth && !each.isDisabled);

  /** Scrolls to a control, as a person would, and says where it is. */
  function reach(step) {
    const control = find(step);
    if (!control) return undefined;
    const { node } = control;
    node.scrollIntoView({ block: "nearest", behavior: "instant" });
    const { x, y, width, height } = node.getBoundingClientRect();
    const cover = step.role === "application" ? undefined : coverOf(node, x + width / 2, y + height / 2);
    return { ...describe(control), x, y, width, height, cover, fraction: node.valueAsNumber / node.max };
  }

  window.inspector = {
    ...{ ancestors, controls, coverOf, descendants, find, game, openDialog, within },
    ...{ laidOut, look, nextTask, reach, settle },
  };
}
