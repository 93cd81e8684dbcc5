// The command line: its prompt, history and completion.

import { byId } from "../dom.js";
import { complete } from "./completion.js";
import { on } from "./events.js";
import { render } from "./markup.js";
import { echo, scrollback } from "./scrollback.js";
import { type } from "./stream.js";
import { connect } from "./transport.js";

const mostHistory = 500;

export const input = byId("command", HTMLInputElement);
const prompt = byId("prompt", HTMLElement);
const announcer = byId("announcer", HTMLElement);

/** @type {string[]} The newest first. Passwords never enter it. */
let history = JSON.parse(sessionStorage.getItem("history") ?? "[]");
/** @type {{key: string, lines: string[], at: number} | undefined} What the arrows or Tab are stepping through. */
let choices;

const isSecret = () => input.type === "password";
const isPlaying = () => document.body.classList.contains("playing");

on("Prompt", ({ text, secret }) => {
  const before = prompt.textContent;
  prompt.replaceChildren(...render(text));
  if (secret !== isSecret()) {
    // Half a password must not come into view, nor half a command be taken for one.
    input.value = "";
    input.type = secret ? "password" : "text";
    input.autocomplete = secret ? "current-password" : "off";
  }
  // A question is spoken. The ordinary prompt, which comes after everything, is not.
  if (prompt.textContent !== before) announcer.textContent = prompt.textContent?.endsWith("> ") ? "" : prompt.textContent;
});

/**
 * @param {string} line
 * @returns {boolean} whether it was sent.
 */
function run(line) {
  if (!type({ line })) {
    connect();
    return false;
  }
  echo(prompt.textContent ?? "", isSecret() ? "" : line);
  return true;
}

byId("command-form", HTMLFormElement).addEventListener("submit", (event) => {
  event.preventDefault();
  const line = input.value;
  if (!run(line)) return; // It stays in the box until there is a connection.
  if (line.trim() && !isSecret() && isPlaying()) {
    history = [line, ...history.filter((old) => old !== line)].slice(0, mostHistory);
    sessionStorage.setItem("history", JSON.stringify(history));
  }
  input.value = "";
  choices = undefined;
  input.focus();
});

input.addEventListener("input", () => (choices = undefined));

// The box holds one line, so several pasted lines are sent as they are.
input.addEventListener("paste", (event) => {
  const lines = event.clipboardData?.getData("text").replace(/[\r\n]+$/, "").split(/\r\n?|\n/) ?? [];
  if (lines.length < 2) return;
  event.preventDefault();
  lines[0] = input.value + lines[0];
  if (lines.every(run)) input.value = "";
});

input.addEventListener("keydown", (event) => {
  if (event.isComposing || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (press(event.key)) event.preventDefault();
});

/**
 * @param {string} key
 * @returns {boolean} whether the key did something.
 */
function press(key) {
  switch (key) {
    case "ArrowUp":
    case "ArrowDown":
      return step("arrow", key === "ArrowUp" ? 1 : -1, (line) => history.filter((old) => old.startsWith(line)));
    case "Tab": // After the last match, or with none, Tab moves on as it does anywhere.
      return step("tab", 1, complete);
    case "PageUp":
    case "PageDown":
      scrollback.scroll(key === "PageUp" ? -1 : 1);
      return true;
    case "Escape":
      input.value = "";
      choices = undefined;
      scrollback.follow();
      return type({ interrupt: true });
  }
  return false;
}

/**
 * @param {string} key
 * @param {number} by
 * @param {(line: string) => string[]} find
 */
function step(key, by, find) {
  if (isSecret()) return false;
  if (choices?.key !== key) choices = { key, lines: [input.value, ...find(input.value)], at: 0 };
  const line = choices.lines[choices.at + by];
  if (line === undefined) return key === "arrow";
  choices.at += by;
  input.value = line;
  return true;
}

// Anything with data-commands runs them when clicked: exits, and rooms on the map.
document.addEventListener("click", ({ target }) => {
  const commands = target instanceof Element && target.closest("[data-commands]")?.getAttribute("data-commands");
  if (commands) commands.split("\n").every(run);
});

// Typing anywhere goes to the command line.
document.addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey }) => {
  if (key.length === 1 && key !== " " && !ctrlKey && !metaKey && !altKey && !document.querySelector("dialog[open]")) input.focus();
});
