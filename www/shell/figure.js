// A game as a picture. It takes no input, and has at most a Pause button or a row to move through its steps.

import { button, onChange, set } from "./dom.js";
import { PAUSE, PLAY } from "./icons.js";
import { allBegun } from "./nearness.js";
import { Projector } from "./projector.js";
import { scrubRenderer, showIcon } from "./scrub.js";

/** @import { Change } from "./game.js" */
/** @import { Nearness } from "./nearness.js" */
/** @import { ProjectorNeeds } from "./projector.js" */

/** How long a figure's way to `at` may hold up a page that is about to be printed. */
const PRINT_MILLISECONDS = 1000;
/** A scaled picture is painted over this many frames at most, and a page that is being printed gets none. */
const PRINT_DRAWS = 32;

export class Figure extends Projector {
  #nearness;
  #signal;
  #render;
  /** It stopped only because it went out of sight. */
  #resumes = false;

  /**
   * @param {ProjectorNeeds} needs
   * @param {Nearness} nearness
   */
  constructor(needs, nearness) {
    super(needs);
    const { host, box, about, signal } = needs;
    this.#nearness = nearness;
    this.#signal = signal;
    this.display.isAway = true;
    this.presence.lookNow();
    const toggle = button("", () => (this.game.phase === "playing" ? this.controls.pause() : this.controls.play()));
    const showToggle = onChange((/** @type {boolean} */ isPlaying) =>
      isPlaying ? showIcon(toggle, "Pause", PAUSE) : showIcon(toggle, "Play", PLAY),
    );
    const render = (box.hasScrub ? scrubRenderer : cornerRenderer)(box, this, toggle);
    const describe = onChange((/** @type {string} */ words) => set(box.canvas, { "aria-label": words }));
    this.#render = () => {
      describe(host.getAttribute("aria-label") || host.querySelector("img")?.alt || about.title);
      showToggle(this.game.phase === "playing");
      render();
    };
  }

  /** Nothing is drawn until the figure is at `at`. If that is quick, all of this is done before it returns. */
  async start() {
    const nearness = this.#nearness;
    const opening = this.finishOpening(performance.now() + (nearness.isPrinting ? PRINT_MILLISECONDS : 0));
    if (opening) await opening;
    this.game.beginReporting();
    nearness.changed = () => {
      this.display.setAway(!nearness.isNear);
      if (!HAS_OWN_FRAME || !nearness.isPrinting) return;
      for (let draws = 0; draws < PRINT_DRAWS; draws++) this.display.restyle(true);
    };
    nearness.changed();
    this.game.act(() => {});
    this.markOpen();
    allBegun().then(() => this.#signal.aborted || this.controls.followAutoplay());
  }

  /** @param {Change} change */
  follow(change) {
    if (change.isNewPhase && this.game.phase === "playing") this.presence.keepCompany();
    this.#render();
    super.follow(change);
  }

  /** @param {boolean} isOnShow */
  setOnShow(isOnShow) {
    if (!this.isOpen) return;
    if (isOnShow && this.#resumes && !this.controls.isHeld) this.controls.play();
    this.#resumes = !isOnShow && this.game.phase === "playing";
    super.setOnShow(isOnShow);
  }
}

/**
 * Puts the button in a corner of a figure that moves. It shows on hover, tap or focus, and while the figure waits for it.
 * @param {ProjectorNeeds["box"]} box
 * @param {Projector} projector
 * @param {HTMLElement} toggle
 */
function cornerRenderer(box, { game, controls, display }, toggle) {
  box.view.append(set(toggle, { class: "corner", hidden: true }));
  box.field.addEventListener("pointerup", ({ pointerType }) => {
    if (pointerType === "touch") box.root.classList.toggle("tapped");
  });
  return () => {
    toggle.hidden &&= !controls.isAutoplaying && game.phase !== "playing";
    const isStopped = controls.isHeld || display.theme.isCalm;
    toggle.classList.toggle("waiting", game.phase !== "playing" && (isStopped || game.isSpent));
  };
}
