// Runs in the page, before its scripts. `window.inspector` only looks: every press comes from outside, as real input.

export function installInspector() {
  const INPUT_ROLES = { checkbox: "checkbox", radio: "radio", range: "slider", number: "spinbutton", color: "colour" };
  const TAG_ROLES = { button: "button", summary: "button", select: "combobox", textarea: "textbox" };
  const WIDGETS = /^(button|link|menuitem\w*|tab|option|switch|checkbox|radio|slider|spinbutton|textbox|combobox)$/;
  /** In milliseconds. A longer animation is a message's time on show, and a shorter one an entrance. */
  const LONGEST_ENTRANCE = 1000;
  const refusals = [];
  /** What has happened since `settle` last told. */
  let lately = {};
  const { click } = HTMLElement.prototype;
  HTMLElement.prototype.click = function () {
    if (this.type === "file") lately.wantsFile = true;
    if (this.download) lately.givesFile = true;
    click.call(this);
  };
  addEventListener("click", ({ target }) => target.download && (lately.givesFile = true), true);
  addEventListener("arcade-error", (event) => refusals.push(event.detail));

  const parentOf = (node) => node.parentElement ?? node.getRootNode().host;
  const ancestors = (node) => (node ? [node, ...ancestors(parentOf(node))] : []);
  const words = (text) => text.replace(/\s+/g, " ").trim();
  const withoutNumbers = (text) => text.replace(/\p{N}[\p{N},./]*/gu, "N");
  let crawled;
  const game = () => (crawled?.isConnected ? crawled : undefined);
  const isShown = (node) => node.checkVisibility({ visibilityProperty: true });

  /** Every element on show, through shadow roots, but for a game that is only a preview. */
  function descendants(root, found = []) {
    for (const node of root.children) {
      if (!isShown(node) && getComputedStyle(node).display !== "contents") continue;
      found.push(node);
      if (!(node instanceof SVGElement)) descendants(node === crawled ? node.shadowRoot : node, found);
    }
    return found;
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
    const nodes = descendants(openDialog() ?? document).filter((node) => roleOf(node) && !node.closest("[inert]"));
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
    return {
      ...control,
      isChosen: node.ariaPressed === "true" || (control.role === "radio" && node.checked),
      isReadOnly: !!node.readOnly,
      isMenuItem: !!node.closest(".menu"),
      isPrimary: node.matches(".primary"),
      isInGame: node.getRootNode() !== document,
      stopsWork: !!node.parentElement.querySelector(":scope > progress"),
      value: node.matches("[type=checkbox], [type=radio]") ? node.checked : node.value,
    };
  }

  const isBusy = () => [...(game()?.shadowRoot?.querySelectorAll("progress") ?? [])].some(isShown);

  function checksum(canvas) {
    const pixels = new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer);
    let sum = 0;
    for (let at = 0; at < pixels.length; at++) sum = (Math.imul(sum, 31) + pixels[at]) | 0;
    return sum;
  }

  function attributesOf(element) {
    try {
      return element.embedAttributes();
    } catch (error) {
      return { refused: error.message };
    }
  }

  const marks = (node) => [
    node.ariaLabel,
    node.ariaPressed,
    node.ariaExpanded,
    node.disabled,
    node.checked,
    node.value,
  ];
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
    const behind = shown.filter((node) => !inFront.has(node) && !node.closest("[aria-live]:not(button)"));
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
      isFullscreen: !!document.fullscreenElement,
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

  function layOut() {
    window.standIns.layOut();
    stillAnimations();
  }

  /** Lets a press take effect, with at most that many slices of long work, and says whether more is to come of it. */
  async function settle(mostSlices) {
    await window.standIns.work(mostSlices);
    layOut();
    const status = { ...lately, isBusy: isBusy() };
    lately = {};
    return status;
  }

  /** Does the page's long work until a promise is kept. */
  async function finish(promise) {
    let isDone = false;
    const outcome = promise.finally(() => (isDone = true));
    while (!isDone) await window.standIns.work(1);
    return outcome;
  }

  /** Takes the game away with all that it has stored, and opens the one at an address, if there is one. */
  async function open({ address, storage, ticks }) {
    if (document.fullscreenElement) await document.exitFullscreen();
    crawled?.remove();
    // A game saves itself as it leaves.
    await window.standIns.work(Infinity);
    localStorage.clear();
    sessionStorage.clear();
    Object.assign(localStorage, storage);
    window.standIns.reseed();
    lately = {};
    if (!address) return;
    await new Promise((routed) => {
      addEventListener("hashchange", routed, { once: true });
      location.replace(address);
    });
    crawled = document.querySelector("#seat > *");
    await customElements.whenDefined(crawled.localName);
    await finish(crawled.ready);
    if (ticks) await finish(crawled.step(ticks));
    layOut();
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
    const leavesPage = node.matches("a:not([download], [target])") && node.pathname !== location.pathname;
    return { ...describe(control), x, y, width, height, cover, leavesPage, fraction: node.valueAsNumber / node.max };
  }

  window.inspector = {
    ...{ ancestors, controls, coverOf, descendants, find, game, openDialog },
    ...{ layOut, look, open, reach, settle },
  };
}
