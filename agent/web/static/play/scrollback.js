// The game's text.

import { byId, html } from "../dom.js";
import { learn } from "./completion.js";
import { directions } from "./directions.js";
import { on } from "./events.js";
import { Log } from "./log.js";
import { render } from "./markup.js";

export const scrollback = new Log(byId("scrollback", HTMLElement), 3000, byId("newest", HTMLElement));

const directionWord = new RegExp(`\\b(${Object.values(directions).map((d) => d.name).join("|")})\\b`);

// Replies to commands that were typed ahead have no echo between them to set them apart.
let prompted = false;
on("Prompt", () => (prompted = true));

on("Text", (markup) => {
  const lines = render(markup);
  for (const line of lines) {
    const text = line.textContent ?? "";
    if (text.startsWith("Exits:")) linkExits(line);
    learn(text);
  }
  scrollback.add(html("div", prompted && lines.length > 1 ? { class: "reply" } : {}, ...lines));
  prompted = false;
});

on("Session.Settings", ({ colour }) => document.body.classList.toggle("monochrome", colour === "off"));

/**
 * Shows a command after its prompt. A screen reader has already spoken it as it was typed.
 * @param {string} prompt
 * @param {string} typed
 */
export function echo(prompt, typed) {
  scrollback.add(html("div", { class: "echo", "aria-hidden": "true" }, prompt, html("b", {}, typed)));
  scrollback.follow();
}

/**
 * Shows a message from the page itself.
 * @param {string} text
 */
export function notice(text) {
  scrollback.add(html("div", { class: "notice" }, text));
}

/** How many letters fit on a line. */
export function columns() {
  const ruler = html("span", {}, "0".repeat(100));
  ruler.style.cssText = "position: absolute; white-space: pre";
  scrollback.element.append(ruler);
  const letter = ruler.offsetWidth / 100;
  ruler.remove();
  const padding = 2 * parseFloat(getComputedStyle(scrollback.element).paddingLeft);
  return Math.min(100, Math.floor((scrollback.element.clientWidth - padding) / letter));
}

/** @param {Element} element */
function linkExits(element) {
  for (const node of [...element.childNodes]) {
    if (node instanceof Element) {
      linkExits(node);
    } else {
      const parts = (node.textContent ?? "").split(directionWord);
      node.replaceWith(...parts.map((part, i) => (i % 2 ? html("span", { class: "exit", "data-commands": part }, part) : part)));
    }
  }
}
