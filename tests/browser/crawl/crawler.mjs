// Works every control that can be reached from some scenes. A screen is remembered as a scene and a trail of presses,
// and opened afresh from those whenever a press has led away from it.

import { findWayBack } from "./way-back.mjs";

const INTERNAL =
  /there is no (command|action|option)|internal error|panicked|unreachable|\bundefined\b|\bNaN\b|\bnull\b|\[object |[A-Z]\w+Error|is not a function|unknown (field|variant)|missing field|invalid type/;
const FIELDS = ["textbox", "spinbutton", "combobox", "checkbox", "colour"];
/** Of more like controls than this, only the first, the middle and the last are worked. */
const LONGEST_RUN = 6;
const PLAYFIELD = { role: "application", kind: "application playfield", nth: 0, name: "playfield" };
/** Ways to move a game off its start, so that there is something to restart, to undo or to bring back into view. */
const STIRS = [
  [],
  [PLAYFIELD, { key: "ArrowDown" }, { key: "ArrowRight" }, { wait: 500 }],
  [{ key: "Enter" }, { wait: 500 }],
];

const isSampled = ({ nth, alike }) => alike <= LONGEST_RUN || [0, alike >> 1, alike - 1].includes(nth);
/** What the game is doing behind any dialog. The same button may work in one mode and not in another. */
const modeOf = (view) => [view.toolbar, view.firstFigure].join("/");
const kindsOf = (view) => view.controls.map(({ kind }) => kind).join();
const isSameScreen = (a, b) => a.dialog === b.dialog && modeOf(a) === modeOf(b) && kindsOf(a) === kindsOf(b);
const looksAlike = (a, b) => a.front === b.front && a.behind === b.behind;
const stepTo = ({ role, kind, nth, name }) => ({ role, kind, nth, name });

/** Controls with the same key are worked once. */
function keyOf(view, control, scene) {
  const { kind, nth, alike } = control;
  const sample = nth === alike - 1 ? "last" : "middle";
  const which = `${kind} ${alike > LONGEST_RUN && nth > 0 ? sample : nth}`;
  if (control.role === "application") {
    const tools = view.controls.filter(({ isChosen }) => isChosen).map(({ kind }) => kind);
    return [view.toolbar, ...tools, which].join("/");
  }
  if (control.isMenuItem) return [modeOf(view), "menu", which].join("/");
  if (view.dialog) return [view.dialog, which].join("/");
  if (!control.isInGame) return [view.toolbar, which].join("/");
  return [modeOf(view), view.card.includes("ending"), !!scene.byTouch, which].join("/");
}

export function directions({ scene, trail }) {
  const names = trail.map((step) => step.name ?? step.key ?? `${step.wait} ms`);
  return [scene.name, ...names].join(" > ");
}

export class Crawler {
  /** Each a line that says where, and what is wrong. */
  findings = [];
  /** One for each screen that looks different: `{ scene, trail, view }`. */
  screens = [];
  worked = new Set();
  #visitor;
  #queue = [];
  #queued = new Set();
  /** Keys of the controls that open a dialog. They are worked again when there is more for it to list. */
  #openers = new Set();
  #seen = new Set();
  /** A place for each mode and dialog, from which there has to be a way back. */
  #places = new Map();

  constructor(visitor) {
    this.#visitor = visitor;
  }

  async crawl(scenes) {
    for (const scene of scenes) {
      const view = await this.#viewOf(scene, []);
      this.#arrive({ scene, trail: [], view });
      while (this.#queue.length) await this.#workScreen(this.#queue.shift());
    }
    const [{ view: home }] = this.screens;
    if (!home.state) return this;
    const exits = new Set();
    for (const place of this.#places.values()) {
      const view = await this.#viewOf(place.scene, place.trail);
      if (!view) this.#report(place, "can't be reached a second time");
      else if (!(await findWayBack(this.#visitor, view, home, exits)))
        this.#report(place, "no way back to a built-in game");
    }
    return this;
  }

  /** What is on screen at the end of a trail, or nothing if that can't be followed. */
  async #viewOf(scene, trail) {
    return (await this.#visitor.retrace(scene, trail)) ? this.#visitor.look() : undefined;
  }

  #report(place, fault) {
    this.findings.push(`${directions(place)}: ${fault}`);
  }

  /** Reads what is on screen, and queues the controls that are new. */
  #arrive(place) {
    const { scene, view } = place;
    const shown = [view.text, ...view.refusals].find((text) => INTERNAL.test(text));
    if (shown) this.#report(place, `shows "${shown.slice(shown.search(INTERNAL)).slice(0, 60)}"`);
    for (const complaint of this.#visitor.complaints.splice(0)) this.#report(place, `logs "${complaint}"`);

    const controls = view.controls.filter((control) => {
      const key = [keyOf(view, control, scene), view.isOwn, !!scene.storage].join();
      if (control.isDisabled || !isSampled(control) || this.#queued.has(key)) return false;
      if (view.isBusy && !control.stopsWork) return false;
      this.#queued.add(key);
      return true;
    });
    if (controls.length) this.#queue.push({ ...place, controls });

    // Screens that differ only in the words on a button or two, such as Play and Pause, count as one.
    const looks = view.dialog || [modeOf(view), view.card, view.isBusy].join();
    const identity = [looks, new Set(view.controls.map(({ kind }) => kind)).size].join();
    if (!this.#seen.has(identity)) this.screens.push(place);
    this.#seen.add(identity);

    const standing = view.dialog || [view.toolbar, view.isOwn, view.state?.phase === "over"].join();
    if (!view.isBusy && !this.#places.has(standing)) this.#places.set(standing, place);
  }

  async #workScreen(screen) {
    const { scene, controls, view } = screen;
    const submit = view.dialog && view.controls.findLast(({ isPrimary, isDisabled }) => isPrimary && !isDisabled);
    /** What comes of sending the form as it is. */
    let unedited;
    let here;
    for (const control of controls) {
      const key = keyOf(view, control, scene);
      if (this.worked.has(key) && !this.#openers.has(key)) continue;
      here ??= { ...screen, view: await this.#viewOf(scene, screen.trail) };
      const step = stepTo(control);
      const outcome = here.view && (await this.#work(here, step));
      here = undefined;
      if (!outcome) {
        this.#report({ scene, trail: [...screen.trail, step] }, "is gone the second time");
        continue;
      }
      this.worked.add(key);
      const { place, hasLeft, isDead } = outcome;
      if (place.view.dialog && place.view.dialog !== view.dialog) this.#openers.add(key);
      if (!hasLeft) this.#arrive(place);
      if (isDead) {
        if (!(await this.#worksOnceStirred(screen, step))) this.#report(place, "changes nothing");
      } else if (submit && FIELDS.includes(control.role) && !control.isReadOnly) {
        const sent = (await this.#work(place, stepTo(submit))).place;
        this.#arrive(sent);
        unedited ??= await this.#viewOf(scene, [...screen.trail, stepTo(submit)]);
        if (looksAlike(sent.view, unedited)) this.#report(sent, "is as if the field had been left alone");
      } else if (!hasLeft && view.dialog && isSameScreen(place.view, view)) {
        here = place;
      }
    }
  }

  /** Presses a control and looks at what came of it. */
  async #work({ scene, trail, view: before }, step) {
    const visitor = this.#visitor;
    const { downloads } = visitor;
    const control = await visitor.press(step);
    if (!control) return undefined;
    trail = [...trail, step];
    if (control.cover) this.#report({ scene, trail }, `lies under ${control.cover}`);

    if (await visitor.settle()) {
      this.#arrive({ scene, trail: trail.with(-1, { ...step, isHurried: true }), view: await visitor.look() });
      await visitor.waitForWork();
    }
    let view = await visitor.look();
    const hasLeft = view.isFullscreen !== before.isFullscreen || view.address !== before.address;
    const hasChanged = () => {
      if (FIELDS.includes(step.role)) {
        const now = view.controls.find(({ kind, nth }) => kind === step.kind && nth === step.nth);
        return now?.value !== control.value;
      }
      // That a menu has closed is not yet its item's doing.
      const isFrontNew = control.isMenuItem ? view.dialog && view.front !== before.front : view.front !== before.front;
      return isFrontNew || view.behind !== before.behind || hasLeft || visitor.downloads > downloads;
    };
    const mayRest = control.isChosen || control.isReadOnly || step.role === "application";
    const isDead = !mayRest && !hasChanged();

    // A button that has changed only its own words, in a dialog, may be asking for a key.
    const reworded = view.controls.filter(({ kind }, index) => kind !== before.controls[index]?.kind);
    const isReworded = step.role === "button" && view.dialog && view.dialog === before.dialog && reworded.length === 1;
    if (isReworded && view.controls.length === before.controls.length) {
      trail = [...trail, { key: "F9" }];
      await visitor.press(trail.at(-1));
      view = await visitor.look();
      for (const each of reworded) this.worked.add(keyOf(view, each, scene));
    }
    return { place: { scene, trail, view }, hasLeft, isDead };
  }

  /** A control that did nothing gets a second chance in a game under way, against that game without the press. */
  async #worksOnceStirred({ scene, trail, view }, step) {
    const outcome = (steps) => this.#viewOf(scene, [...steps, { wait: 200 }]);
    const opening = view.dialog ? trail.slice(-1) : [];
    const closing = view.dialog ? [{ key: "Escape" }] : [];
    const isMenuItem = view.controls.some(({ kind, isMenuItem }) => kind === step.kind && isMenuItem);
    if (view.dialog && !isMenuItem) return false;
    for (const stir of STIRS) {
      const before = [...trail.slice(0, trail.length - opening.length), ...stir, ...opening];
      const pressed = await outcome([...before, step]);
      if (pressed && !looksAlike(pressed, await outcome([...before, ...closing]))) return true;
    }
    return false;
  }
}
