// Previewing and applying a rebalance, and moving an area.

import { byId, html } from "../dom.js";
import { command, explain } from "./api.js";
import { chooseArea, onAreaClick, setPreview } from "./atlas.js";

const [preview, apply] = ["preview", "apply"].map((id) => byId(id, HTMLButtonElement));
const [area, server] = ["move-area", "move-server"].map((id) => byId(id, HTMLSelectElement));
const outcome = byId("outcome", HTMLElement);

/** @param {{id: string, name: string}[]} areas */
export function offerAreas(areas) {
  offer(area, areas.map(({ id, name }) => [id, name || id]).sort((a, b) => a[1].localeCompare(b[1])));
}

/** @param {string[]} names */
export function offerServers(names) {
  offer(server, names.map((name) => [name, name]));
}

/**
 * Leaves a list alone unless it has changed, since the admin may have it open.
 * @param {HTMLSelectElement} select
 * @param {string[][]} choices
 */
function offer(select, choices) {
  if (String([...select.options].map((option) => [option.value, option.text])) === String(choices)) return;
  const chosen = select.value;
  select.replaceChildren(...choices.map(([value, label]) => html("option", value === chosen ? { value, selected: "" } : { value }, label)));
}

/** @param {string} line */
async function run(line) {
  endPreview();
  outcome.className = "";
  outcome.textContent = `${line} …`;
  try {
    const { text, json } = await command(line);
    outcome.textContent = text.trim();
    return json.moves;
  } catch (error) {
    outcome.className = "problem";
    outcome.textContent = explain(error);
    return [];
  }
}

function endPreview() {
  setPreview(new Map());
  apply.disabled = true;
  preview.textContent = "Preview a rebalance";
  outcome.textContent = "";
}

preview.addEventListener("click", async () => {
  if (!apply.disabled) return endPreview();
  const moves = await run("rebalance --dry-run");
  if (!moves.length) return;
  setPreview(new Map(moves.flatMap(({ to, room_numbers }) => (room_numbers ?? []).map((room) => [room, to]))));
  apply.disabled = false;
  preview.textContent = "Close the preview";
});

apply.addEventListener("click", () => {
  preview.focus();
  run("rebalance");
});

byId("move", HTMLFormElement).addEventListener("submit", (event) => {
  event.preventDefault();
  run(`move ${area.value} ${server.value}`);
});

area.addEventListener("change", () => chooseArea(area.value));
onAreaClick(({ id }) => chooseArea((area.value = id)));
