// An embed as text to paste, in each form, with the files that have to go with it.

import { escapeHtml, fragment } from "../../shell/links.js";

/** @import { Listing } from "../../types" */
/** @import { Embed } from "./embedding.js" */

/**
 * @typedef {object} Snippet
 * @property {string} text
 * @property {("script" | "page" | "poster")[]} needs
 * @property {string} note
 */

/** In pixels: the height of a frame for a whole game, and the least for a figure with its control row. */
const FRAME_HEIGHT = 480;
const LEAST_WITH_ROW = 200;

/** @param {Record<string, string>} style */
export const cssOf = (style) =>
  Object.entries(style)
    .map(([property, value]) => `${property}: ${value}`)
    .join("; ");

/**
 * Braces are escaped too, as Hugo and Jekyll read templates in a post.
 * @param {string} name
 * @param {string} value
 */
const htmlAttribute = (name, value) => `${name}="${escapeHtml(value).replaceAll("{", "&#123;")}"`;

/**
 * JSX reads entities in a quoted value, and folds its white space.
 * @param {string} name
 * @param {string} value
 */
function jsxAttribute(name, value) {
  return /["&\n\r\t\\]| {2}/.test(value) ? `${name}={${JSON.stringify(value)}}` : `${name}="${value}"`;
}

/**
 * @param {string} name
 * @param {string} value
 */
function fenceAttribute(name, value) {
  if (!/[\s"']/.test(value)) return `${name}=${value}`;
  return value.includes('"') ? `${name}='${value}'` : `${name}="${value}"`;
}

/**
 * @param {Record<string, string>} attributes
 * @param {(name: string, value: string) => string} write one that has a value
 */
const written = (attributes, write) =>
  Object.entries(attributes).map(([name, value]) => (value ? write(name, value) : name));

/**
 * @param {string} name
 * @param {Record<string, string>} attributes
 * @param {Record<string, string>} style
 */
function openingTag(name, attributes, style) {
  const css = cssOf(style);
  return `<${[name, ...written({ ...(css && { style: css }), ...attributes }, htmlAttribute)].join(" ")}>`;
}

/**
 * @param {Listing} game
 * @param {Embed} embed
 * @returns {Snippet}
 */
function html({ id }, { attributes, style, poster, isInline }) {
  const element = openingTag(`arcade-${id}`, { poster: poster.file, ...attributes }, style);
  const fallback = openingTag("img", { src: poster.file, alt: poster.alt }, { width: "100%" });
  const isShared = "share-url" in attributes;
  const [script, game] = [`<script src="${id}.js"></script>`, `${element}${fallback}</arcade-${id}>`];
  return {
    // In Markdown, a script at the start of a line ends the paragraph.
    text: isInline ? game + script : `${script}\n${game}`,
    needs: isShared ? ["script", "page", "poster"] : ["script", "poster"],
    note: `The picture stands in for it in feeds, and where scripts are off.${isShared ? " Share links open the page." : ""}`,
  };
}

/**
 * @param {Listing} game
 * @param {Embed} embed
 * @returns {Snippet}
 */
function markdown(game, embed) {
  if (embed.isInline) {
    return {
      ...html(game, embed),
      note: "A fence can't sit in a line of text, so this is HTML. Hugo needs unsafe = true for it.",
    };
  }
  const { data = "", ...attributes } = embed.attributes;
  const isDescribed = "figure" in attributes && embed.poster.alt !== game.title;
  const label = isDescribed
    ? { "aria-label": embed.poster.alt.replace(/(^|\s)"/g, "$1“").replaceAll('"', "”") }
    : undefined;
  // In a repeated group, such as `2(#-#|)`, a bar is more than a line end.
  const needsBars = data.includes("\n") || (game.readsBars && data.includes("("));
  const rows = needsBars ? data : data.replaceAll("|", "\n");
  const heading = written({ ...attributes, ...label }, fenceAttribute).join(" ");
  // Content that starts as a heading does needs a real one above it.
  const hasHeading = heading || /^\s*@ /.test(rows);
  const body = [hasHeading && `@ ${heading}`, rows].filter(Boolean);
  const longestRun = [...body.join("\n").matchAll(/`+/g)].reduce((most, [run]) => Math.max(most, run.length), 2);
  const ticks = "`".repeat(longestRun + 1);
  const fence = [ticks + game.id, ...body, ticks].join("\n");
  const isSized = cssOf(embed.style) !== "";
  // Jekyll reads Markdown in an element only if asked to.
  const blocks = isSized ? [openingTag("div", { markdown: "1" }, embed.style), fence, "</div>"] : [fence];
  return {
    text: [`<script src="${game.id}.js" data-fences></script>`, ...blocks].join("\n\n"),
    needs: ["script"],
    note: "The first line is needed once a page. If your Markdown drops HTML, as Hugo's does, put it in the layout.",
  };
}

/**
 * @param {Listing} game
 * @param {Embed} embed
 * @returns {Snippet}
 */
function jsx({ id }, { attributes, style, poster }) {
  const properties = Object.entries(style).map(
    ([property, value]) => `${property.replace(/-(.)/g, (_, letter) => letter.toUpperCase())}: "${value}"`,
  );
  const props = written({ poster: poster.file, ...attributes }, jsxAttribute);
  if (properties.length) props.unshift(`style={{ ${properties.join(", ")} }}`);
  const lines = [
    `import "pocket-arcade/${id}";`,
    "",
    "export const Embed = () => (",
    `  <arcade-${id} ${props.join(" ")}>`,
    `    <img src="${poster.file}" ${jsxAttribute("alt", poster.alt)} style={{ width: "100%" }} />`,
    `  </arcade-${id}>`,
    ");",
  ];
  return { text: lines.join("\n"), needs: ["poster"], note: "The game comes from the pocket-arcade package." };
}

/**
 * @param {Listing} game
 * @param {Embed} embed
 * @returns {Snippet}
 */
function iframe({ id }, { attributes, style, aspect, isInline, poster }) {
  const isFigure = "figure" in attributes;
  // A frame takes no height from what is in it.
  const shape = isFigure && !isInline ? { "aspect-ratio": String(Number(aspect.toFixed(3))) } : undefined;
  const row = attributes.controls === "scrub" ? { "min-height": `${LEAST_WITH_ROW}px` } : undefined;
  const frame = {
    src: [`${id}.html`, fragment(attributes)].filter(Boolean).join("#"),
    title: poster.alt,
    ...(!isInline && { width: "100%" }),
    ...(!isInline && !shape && { height: String(FRAME_HEIGHT) }),
    frameborder: "0",
    loading: "lazy",
    ...(!isFigure && { allow: "fullscreen; gamepad; clipboard-write" }),
  };
  return {
    text: `${openingTag("iframe", frame, { ...style, ...shape, ...(shape && row) })}</iframe>`,
    needs: ["script", "page"],
    note: attributes.theme
      ? "The frame shows the page, which loads the script."
      : "A frame can't see your page, so it is light or dark as the reader's system is.",
  };
}

const FORMS = { html, markdown, jsx, iframe };

/**
 * @param {Listing} game
 * @param {Embed} embed
 */
export const snippetOf = (game, embed) => FORMS[embed.form](game, embed);
