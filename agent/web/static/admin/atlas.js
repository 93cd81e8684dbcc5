// The world map: panning, zooming and pointing. The world is painted on a hidden layer when
// it changes or the view comes to rest; a frame of a drag only copies that layer, so its
// cost does not grow with the world.

import { byId, html } from "../dom.js";
import { layOut } from "./layout.js";
import { fillRoom, paint } from "./paint.js";

/** @import { Area, AtlasArea, Room } from "./layout.js" */
/** @import { Camera, Scene } from "./paint.js" */

const restAfter = 150;
const flashFor = 1500;

const canvas = byId("atlas", HTMLCanvasElement);
const layer = html("canvas");
const [screen, layerPen] = [canvas, layer].map((each) => /** @type {CanvasRenderingContext2D} */ (each.getContext("2d")));

/** @type {Scene} */
const scene = { layout: layOut([]), owners: [], players: new Map(), planned: new Map() };
/** @type {Camera} */
let camera = { x: 0, y: 0, scale: 1 };
let painted = camera;
let fitted = true; // Until the admin moves the view, it keeps the whole world in sight.
let restTimer = 0;
let frame = 0;
/** @type {{rooms: Room[], at: number}} Those that last changed server. */
let flash = { rooms: [], at: 0 };

/** @param {AtlasArea[]} areas */
export function setWorld(areas) {
  scene.layout = layOut(areas);
  if (fitted) fit();
}

/**
 * @param {string[]} owners by room number.
 * @param {Map<number, number>} players by room number.
 */
export function setLoad(owners, players) {
  const moved = [...scene.layout.rooms.values()].filter(({ num }) => scene.owners[num] && scene.owners[num] !== owners[num]);
  if (moved.length) flash = { rooms: moved, at: performance.now() };
  Object.assign(scene, { owners, players });
  if (!restTimer) repaint();
}

/** @param {Map<number, string>} planned gives the server to which each room would move. */
export function setPreview(planned) {
  scene.planned = planned;
  repaint();
}

/** @param {string} id */
export function chooseArea(id) {
  scene.chosen = scene.layout.areas.find((area) => area.id === id);
  repaint();
}

/** @param {(area: Area) => void} handler */
export function onAreaClick(handler) {
  canvas.addEventListener("click", (event) => {
    const { area } = pointedAt(event);
    if (area && dragged < 5) handler(area);
  });
}

function repaint() {
  restTimer = 0;
  const size = { width: canvas.clientWidth, height: canvas.clientHeight };
  if (!size.width) return;
  layer.width = size.width * devicePixelRatio;
  layer.height = size.height * devicePixelRatio;
  layerPen.scale(devicePixelRatio, devicePixelRatio);
  paint(layerPen, scene, (painted = camera), size);
  frame ||= requestAnimationFrame(show);
}

function show() {
  frame = 0;
  if (canvas.width !== layer.width || canvas.height !== layer.height) [canvas.width, canvas.height] = [layer.width, layer.height];
  screen.reset();
  screen.scale(devicePixelRatio, devicePixelRatio);
  const zoom = camera.scale / painted.scale;
  screen.drawImage(layer, camera.x - painted.x * zoom, camera.y - painted.y * zoom, canvas.clientWidth * zoom, canvas.clientHeight * zoom);
  const left = 1 - (performance.now() - flash.at) / flashFor;
  if (left <= 0) return;
  screen.fillStyle = `rgb(255 255 255 / ${left})`;
  for (const room of flash.rooms) fillRoom(screen, camera, room);
  frame = requestAnimationFrame(show);
}

/** @param {Camera} next */
function look(next) {
  camera = next;
  fitted = false;
  frame ||= requestAnimationFrame(show);
  clearTimeout(restTimer);
  restTimer = setTimeout(repaint, restAfter);
}

function fit() {
  const { x, y, width, height } = scene.layout.bounds;
  const scale = Math.min(40, (canvas.clientWidth - 30) / (width + 1), (canvas.clientHeight - 90) / (height + 1));
  if (!(scale > 0)) return;
  camera = { scale, x: canvas.clientWidth / 2 - (x + (width - 1) / 2) * scale, y: canvas.clientHeight / 2 + 8 - (y + (height - 1) / 2) * scale };
  fitted = true;
  repaint();
}

/** @param {number} factor */
function zoom(factor, x = canvas.clientWidth / 2, y = canvas.clientHeight / 2) {
  const scale = Math.max(0.2, Math.min(60, camera.scale * factor));
  look({ scale, x: x - ((x - camera.x) * scale) / camera.scale, y: y - ((y - camera.y) * scale) / camera.scale });
}

/** @type {(dx: number, dy: number) => void} */
function pan(dx, dy) {
  look({ ...camera, x: camera.x + dx, y: camera.y + dy });
}

/** @param {MouseEvent} event */
function pointedAt({ offsetX, offsetY }) {
  const [x, y] = [Math.round((offsetX - camera.x) / camera.scale), Math.round((offsetY - camera.y) / camera.scale)];
  const area = scene.layout.areas.find((a) => x >= a.x && x < a.x + a.width && y >= a.y && y < a.y + a.height);
  return { area, room: area?.rooms.find((room) => room.x === x && room.y === y) };
}

let dragged = 0;

canvas.addEventListener("pointerdown", ({ pointerId }) => {
  dragged = 0;
  canvas.setPointerCapture(pointerId);
});

canvas.addEventListener("pointermove", (event) => {
  if (event.buttons) {
    dragged += Math.hypot(event.movementX, event.movementY);
    return pan(event.movementX, event.movementY);
  }
  const { area, room } = pointedAt(event);
  const facts = room ? [room.name, scene.owners[room.num] || "no server", `players: ${scene.players.get(room.num) ?? 0}`] : [];
  if (area) byId("pointed", HTMLElement).textContent = [area.name, ...facts].join(" · ");
});

canvas.addEventListener("wheel", (event) => {
  event.preventDefault();
  zoom(Math.exp(-event.deltaY / 400), event.offsetX, event.offsetY);
}, { passive: false });

/** @type {Record<string, () => void>} */
const keys = {
  ArrowLeft: () => pan(60, 0), ArrowRight: () => pan(-60, 0), ArrowUp: () => pan(0, 60), ArrowDown: () => pan(0, -60),
  "+": () => zoom(1.5), "-": () => zoom(1 / 1.5),
};

canvas.addEventListener("keydown", (event) => {
  if (!(event.key in keys) || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  keys[event.key]();
});

byId("zoom-in", HTMLElement).addEventListener("click", keys["+"]);
byId("zoom-out", HTMLElement).addEventListener("click", keys["-"]);
byId("zoom-fit", HTMLElement).addEventListener("click", fit);
new ResizeObserver(() => (fitted ? fit() : repaint())).observe(canvas);
