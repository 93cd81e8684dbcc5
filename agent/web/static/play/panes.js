// The panes that structured events fill: exits, vitals, the character and chat.

import { byId, html } from "../dom.js";
import { input } from "./command.js";
import { directions, exitName } from "./directions.js";
import { on } from "./events.js";
import { Log } from "./log.js";

const exits = byId("exits", HTMLElement);

on("Room.Info", (room) => {
  const focused = exits.contains(document.activeElement) && document.activeElement?.getAttribute("data-commands");
  const order = new Set([...Object.keys(directions), ...Object.keys(room.exits)]);
  const buttons = [...order].filter((exit) => exit in room.exits).map((exit) =>
    html("button", { type: "button", "data-commands": exitName(exit) },
      html("span", { "aria-hidden": "true" }, directions[exit]?.arrow ?? "•"), exitName(exit)));
  exits.replaceChildren(...buttons);
  // Whoever walks by keyboard keeps their place, though the buttons are new.
  if (focused) (buttons.find((button) => button.dataset.commands === focused) ?? buttons[0] ?? input).focus();
});

const bars = Object.entries({ hp: "Health", mp: "Mana" }).map(([key, label]) => {
  const fill = html("i");
  const figure = html("b");
  const bar = html("div", { class: `vital ${key}`, role: "meter", "aria-label": label, hidden: "" }, fill, html("span", {}, label, figure));
  byId("vitals", HTMLElement).append(bar);
  return { key, bar, fill, figure };
});

on("Char.Vitals", (vitals) => {
  for (const { key, bar, fill, figure } of bars) {
    const [now, most] = [Number(vitals[key]), Number(vitals[`max${key}`])];
    bar.hidden = !(most > 0);
    bar.ariaValueNow = String(now);
    bar.ariaValueMax = String(most);
    bar.ariaValueText = `${now} of ${most}`;
    bar.classList.toggle("low", now < most / 3);
    fill.style.width = `${(100 * Math.max(now, 0)) / most}%`;
    figure.textContent = `${now}/${most}`;
  }
});

/** @type {Record<string, string>} It comes whole once, then as changes. */
const status = {};

on("Char.Status", (changes) => {
  Object.assign(status, changes);
  const facts = Object.entries({ level: "Level", xp: "XP", gold: "Gold" }).filter(([key]) => key in status);
  byId("character", HTMLElement).replaceChildren(
    html("strong", {}, status.name ?? ""),
    ...facts.map(([key, label]) => html("span", {}, `${label} `, html("b", {}, status[key]))));
});

const chat = new Log(byId("chat", HTMLElement), 500);
const paneButtons = [...byId("panes", HTMLElement).querySelectorAll("button")];
const channelColours = ["cyan", "green", "yellow", "blue"];

on("Comm.Channel.Text", ({ channel, text }) => {
  const time = new Date().toLocaleTimeString([], { hour: "2-digit", minute: "2-digit", hourCycle: "h23" });
  const message = html("span", {}, text);
  const hash = [...channel].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  message.style.color = `var(--${channel === "tell" ? "magenta" : channelColours[hash % channelColours.length]})`;
  chat.add(html("div", {}, html("time", {}, time), message));
  paneButtons.find((button) => button.value === "chat")?.classList.toggle("unread", document.body.dataset.pane !== "chat");
});

for (const button of paneButtons) {
  button.addEventListener("click", () => {
    const pane = document.body.dataset.pane === button.value ? "game" : button.value;
    document.body.dataset.pane = pane;
    button.classList.remove("unread");
    for (const each of paneButtons) each.ariaPressed = String(each.value === pane);
  });
}
