// Has the game draw each of a gallery's pictures as it scrolls into view.

import { yieldToBrowser } from "./loop.js";

/**
 * @param {Pick<import("./chrome.js").ChromeNeeds, "signal" | "game">} needs
 * @returns {(holder: Element) => void} turns from any earlier gallery to the one in this holder
 */
export function thumbnailPainter({ signal, game }) {
  const observer = new IntersectionObserver(async (entries) => {
    for (const { target, isIntersecting } of entries) {
      if (!isIntersecting || !target.isConnected) continue;
      observer.unobserve(target);
      const canvas = /** @type {HTMLCanvasElement} */ (target);
      canvas.width = canvas.clientWidth * devicePixelRatio;
      canvas.height = canvas.width * 0.75;
      const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
      game.act((core) => core.thumbnail(context, Number(canvas.dataset.picture), canvas.width, canvas.height), true);
      // Together they might stall the page.
      await yieldToBrowser();
    }
  });
  signal.addEventListener("abort", () => observer.disconnect());
  return (holder) => {
    observer.disconnect();
    for (const canvas of holder.querySelectorAll("canvas")) observer.observe(canvas);
  };
}
