// Notices when the player, or the game itself, is away: focus, scrolling, a hidden tab, a closing page.

/** @import { Cabinet } from "./cabinet.js" */

/** @param {Cabinet} cabinet */
export function watchPresence(cabinet) {
  const { box, host, signal } = cabinet;
  let isInView = true;
  const update = () => cabinet.setOnShow(isInView && !document.hidden);
  const observer = new IntersectionObserver((entries) => {
    isInView = entries[entries.length - 1].isIntersecting;
    update();
  });
  observer.observe(host);
  signal.addEventListener("abort", () => observer.disconnect());
  document.addEventListener("visibilitychange", update, { signal });
  addEventListener("pagehide", () => cabinet.save(), { signal });

  const leave = () => {
    cabinet.keyboard.releaseAll();
    if (cabinet.isSteered) cabinet.pause();
  };
  addEventListener("blur", () => box.hasFocus && leave(), { signal });
  const focusMoved = () =>
    // A button that is being replaced loses the focus too, and hands it on within the same task.
    queueMicrotask(() => {
      if (signal.aborted) return;
      if (!box.hasFocus) leave();
      cabinet.chrome.update();
      cabinet.gamepads.poll();
    });
  box.root.addEventListener("focusin", focusMoved, { signal });
  box.root.addEventListener(
    "focusout",
    (event) => box.root.contains(/** @type {Node} */ (event.relatedTarget)) || focusMoved(),
    { signal },
  );

  for (const gesture of ["pointerdown", "pointerup", "keydown"]) {
    box.root.addEventListener(gesture, (event) => event.isTrusted && cabinet.speaker.unlock(), {
      signal,
      capture: true,
    });
  }
}
