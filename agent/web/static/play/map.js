// Draws the live map, and says the same in words beneath it.

import { byId, html, svg } from "../dom.js";
import { directions, exitName } from "./directions.js";
import { layOut, routes } from "./layout.js";
import { nearby, rooms, view, watch } from "./presence.js";

/** @import { Room, Sighting } from "./events.js" */
/** @import { Cell } from "./layout.js" */

const pitch = 42;
const side = 24;
const mostListed = 30;

const ground = svg("g");
const people = svg("g");
const sheet = svg("g", {}, ground, people);
byId("map", SVGSVGElement).append(sheet, svg("circle", { class: "you", r: 5 }));

/** @type {Map<number, Cell>} */
let cells = new Map();
let drawn = view;
let scheduled = false;

watch(() => {
  if (!scheduled) requestAnimationFrame(draw);
  scheduled = true;
});

function draw() {
  scheduled = false;
  const here = rooms.get(view.room);
  if (!here) return;
  if (drawn !== view) drawGround(here);
  drawn = view;
  const players = nearby();
  people.replaceChildren(...[...cells.values()].flatMap((cell) => markers(cell, players.filter(({ room }) => room === cell.room.num))));
  list(players);
}

/** @param {Room} here */
function drawGround(here) {
  const before = cells.get(here.num);
  cells = layOut(rooms, here);
  byId("area-name", HTMLElement).textContent = [here.area, here.name].filter(Boolean).join(" · ");
  ground.replaceChildren(...[...cells.values()].flatMap(corridors), ...[...cells.values()].map((cell) => square(cell, here)));
  if (before && !matchMedia("(prefers-reduced-motion)").matches) {
    sheet.animate({ translate: [`${before.x * pitch}px ${before.y * pitch}px`, "0 0"] }, { duration: 160, easing: "ease-out" });
  }
}

/** @param {Room} room */
function fade(room) {
  return view.rooms.includes(room.num) ? "" : "remembered";
}

/**
 * Each room draws its half of a corridor, so that a one-way exit shows as a stub.
 * @param {Cell} cell
 */
function corridors({ room, x, y }) {
  return Object.keys(room.exits).flatMap((exit) => {
    const step = directions[exit]?.step;
    if (!step) return [];
    const along = (/** @type {number} */ distance) => [x * pitch + step[0] * distance, y * pitch + step[1] * distance];
    const [[x1, y1], [x2, y2]] = [along(side / 2 - 1), along(pitch / 2)];
    return svg("line", { class: fade(room), x1, y1, x2, y2 });
  });
}

/**
 * @param {Cell} cell
 * @param {Room} here
 */
function square({ room, x, y, path }, here) {
  const kind = room === here ? "here" : room.area === here.area ? "" : "abroad";
  return svg("g", { class: `room ${kind} ${fade(room)}`, transform: `translate(${x * pitch} ${y * pitch})`, "data-commands": path.map(exitName).join("\n") },
    svg("title", {}, room.name),
    svg("rect", { x: -side / 2, y: -side / 2, width: side, height: side, rx: 5 }),
    svg("text", { x: -7, y: -4 }, "u" in room.exits ? "▴" : ""),
    svg("text", { x: -7, y: 10 }, "d" in room.exits ? "▾" : ""));
}

/**
 * @param {Cell} cell
 * @param {Sighting[]} players
 */
function markers({ x, y, path }, players) {
  if (!players.length) return [];
  const aside = path.length ? 0 : 9; // The middle of the player's own room is taken.
  const label = players.length === 1 ? players[0].name + (players[0].status === "typing" ? "…" : "") : `${players.length} players`;
  return [
    svg("circle", { class: "player", cx: x * pitch + aside, cy: y * pitch - aside, r: players.length === 1 ? 4.5 : 6 }),
    svg("text", { class: "name", x: x * pitch, y: y * pitch - side / 2 - 4 }, label),
  ];
}

/** @param {Sighting[]} players */
function list(players) {
  const paths = routes(rooms, view.room, view.rooms);
  const distance = (/** @type {Sighting} */ player) => paths.get(player.room)?.length ?? 99;
  players.sort((a, b) => distance(a) - distance(b) || a.name.localeCompare(b.name));
  const items = players.slice(0, mostListed).map(({ name, room, status }) => {
    const way = room === view.room ? "here" : (paths.get(room)?.map(exitName).join(", ") ?? "nearby");
    return html("li", {}, html("b", {}, name), " ", html("i", {}, status ?? ""), " ", html("span", {}, way));
  });
  if (players.length > mostListed) items.push(html("li", {}, `and ${players.length - mostListed} more`));
  byId("nearby", HTMLElement).replaceChildren(...items);
}
