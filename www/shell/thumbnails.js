// Has the game draw each of a gallery's pictures as it scrolls into view.

/** @import { ChromeNeeds } from "./chrome.js" */

/**
 * @param {Pick<ChromeNeeds, "signal" | "game">} needs
 * @returns {(holder: Element) => void} turns from any earlier gallery to the one in this holder
 */
export function thumbnailPainter({ signal, game }) {
  const observer = new IntersectionObserver((entries) => {
    for (const { target } of entries.filter((entry) => entry.isIntersecting && entry.target.isConnected)) {
      observer.unobserve(target);
      paint(game, /** @type {HTMLCanvasElement} */ (target));
    }
  });
  signal.addEventListener("abort", () => observer.disconnect());
  return (holder) => {
    observer.disconnect();
    for (const canvas of holder.querySelectorAll("canvas")) observer.observe(canvas);
  };
}

/**
 * @param {ChromeNeeds["game"]} game
 * @param {HTMLCanvasElement} canvas
 */
function paint(game, canvas) {
  canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
  canvas.height = Math.round((canvas.width * 3) / 4);
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  game.act((core) => core.thumbnail(context, Number(canvas.dataset.picture), canvas.width, canvas.height), true);
}
