// The Share screen: a score to beat, a picture, and the ways to send them.

import { copyable } from "./copyable.js";
import { button, h } from "./dom.js";
import { elementSnippet, shareLink } from "./links.js";

/**
 * The playfield, over a band with a caption.
 * @param {HTMLCanvasElement} canvas
 * @param {string} caption
 */
function captioned(canvas, caption) {
  const { width, height } = canvas;
  const band = Math.round(width / 8);
  const picture = h("canvas", { class: "result", width, height: height + band, "aria-hidden": "true" });
  const pen = /** @type {CanvasRenderingContext2D} */ (picture.getContext("2d", { alpha: false }));
  pen.drawImage(canvas, 0, 0);
  Object.assign(pen, { fillStyle: "#fff", font: `600 ${band / 2}px system-ui`, textAlign: "center" });
  pen.fillText(caption, width / 2, height + band * 0.68, width - band);
  return picture;
}

/**
 * @param {Pick<import("./chrome.js").ChromeNeeds, "host" | "box" | "game">} needs
 * @param {import("../types").Core} core
 * @returns {import("./sheet.js").Contents}
 */
export function shareScreen({ host, box, game }, core) {
  const { id, title } = game.about;
  const { shared, boast } = core.challenge();
  const link = shareLink(host, shared);
  const text = boast ? `Beat my ${boast} in ${title}` : title;
  const picture = captioned(box.canvas, text);
  /** @type {File[]} made ahead, since a browser shares only in answer to the tap itself */
  const files = [];
  picture.toBlob((blob) => blob && files.push(new File([blob], `${id}.png`, blob)));
  const send = () => {
    const extras = navigator.canShare?.({ files }) && { files };
    // The player may well close the system's sheet.
    navigator.share({ text, url: link, ...extras }).catch(() => {});
  };
  return {
    title: boast ? `Beat my ${boast}` : "Share",
    body: [
      picture,
      copyable(link ? "Link" : "Shared text", link ?? shared),
      !link && h("p", {}, `To open it, paste it into any copy of ${title}.`),
      copyable("For a web page", elementSnippet(id, { shared: core.share(), "share-url": `${id}.html` }), 2),
    ],
    buttons: [
      button("Save picture", () => h("a", { href: picture.toDataURL(), download: `${id}.png` }).click()),
      link && "share" in navigator && button("Send", send, { class: "primary" }),
    ],
  };
}
