// Turns the game's markup into elements: `{red}`, `{on-#002244}`, `{bold}`, `{art}`, `{/}`, `{{`.

import { html } from "../dom.js";

const colour = "(?:bright-)?(?:black|red|green|yellow|blue|magenta|cyan|white)|#[0-9a-fA-F]{6}";
const token = new RegExp(`(\\n|\\{\\{|\\{(?:/|/?art|bold|dim|underline|(?:on-)?(?:${colour}))\\})`);

/** @typedef {{colour: string, background: string, classes: string[]}} Pen */

/**
 * Returns an element for each line, except that a drawing is one element.
 * @param {string} markup
 */
export function render(markup) {
  /** @type {HTMLElement[]} */
  const lines = [];
  /** @type {HTMLElement | undefined} */
  let line;
  let pen = plainPen();
  let drawing = false;
  const current = () => {
    if (!line) lines.push((line = html("div", drawing ? { class: "art", "aria-hidden": "true" } : {})));
    return line;
  };
  markup.split(token).forEach((part, index) => {
    if (index % 2 === 0 || part === "{{") {
      if (part) current().append(paint(index % 2 ? "{" : part, pen));
    } else if (part === "\n") {
      if (drawing && current().className) current().append("\n");
      else current(), (line = undefined);
    } else if (part === "{art}" || part === "{/art}") {
      drawing = part === "{art}";
    } else {
      pen = change(pen, part.slice(1, -1));
    }
  });
  return lines;
}

/** @returns {Pen} */
function plainPen() {
  return { colour: "", background: "", classes: [] };
}

/**
 * @param {Pen} pen
 * @param {string} tag
 * @returns {Pen}
 */
function change(pen, tag) {
  if (tag === "/") return plainPen();
  if (["bold", "dim", "underline"].includes(tag)) return { ...pen, classes: [...pen.classes, tag] };
  if (tag.startsWith("on-#")) return { ...pen, background: tag.slice(3) };
  // The named colours are light, to be read on a dark page; behind text they must be dark.
  if (tag.startsWith("on-")) return { ...pen, background: `color-mix(in srgb, var(--${tag.slice(3)}) 40%, black)` };
  return { ...pen, colour: tag.startsWith("#") ? tag : `var(--${tag})` };
}

/**
 * @param {string} text
 * @param {Pen} pen
 */
function paint(text, pen) {
  if (!pen.colour && !pen.background && !pen.classes.length) return text;
  const span = html("span", { class: pen.classes.join(" ") }, text);
  span.style.color = pen.colour;
  span.style.background = pen.background;
  return span;
}
