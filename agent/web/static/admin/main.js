// The dashboard: signs an admin in, and then asks the agent once a second how things stand.

import { byId } from "../dom.js";
import { offerAreas, offerServers } from "./actions.js";
import * as api from "./api.js";
import { setLoad, setWorld } from "./atlas.js";
import { showCharts, showHistory, showStatus } from "./panels.js";

const refreshEvery = 1000;
const samplesKept = 15 * 60;

const lamp = byId("connection", HTMLElement);
const form = byId("sign-in", HTMLFormElement);

/** @type {api.Sample[]} */
let samples = [];
let version = 0;

async function refresh() {
  const [live, status, history] = await Promise.all([api.live(samples.at(-1)?.time ?? 0), api.status(), api.command("history 50")]);
  samples = [...samples, ...live.samples].slice(-samplesKept);
  document.title = byId("title", HTMLElement).textContent = `${live.name} dashboard`;
  showStatus(status, samples.at(-1));
  showHistory(history.json.moves);
  showCharts(samples);
  offerServers(status.servers.map(({ name }) => name));
  if (version !== live.version) {
    const areas = await api.atlas();
    version = live.version;
    setWorld(areas);
    offerAreas(areas);
  }
  /** @type {string[]} */
  const owners = Array((live.holdings.at(-1)?.to ?? 0) + 1);
  for (const { server, from, to } of live.holdings) owners.fill(server, from, to + 1);
  setLoad(owners, new Map(Object.entries(live.players).map(([room, players]) => [Number(room), players])));
}

/** Shows the board for as long as the admin is signed in, and then the form. */
async function watch() {
  showBoard(api.isSignedIn());
  while (api.isSignedIn()) {
    const problem = document.hidden ? "" : await refresh().then(() => "", api.explain);
    if (lamp.textContent !== (problem || "Live")) lamp.textContent = problem || "Live";
    lamp.classList.toggle("on", !problem);
    await new Promise((resolve) => setTimeout(resolve, refreshEvery));
  }
  showBoard(false);
  byId("name", HTMLElement).focus();
}

/** @param {boolean} signedIn */
function showBoard(signedIn) {
  form.hidden = signedIn;
  for (const id of ["board", "connection", "sign-out"]) byId(id, HTMLElement).hidden = !signedIn;
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const [name, password] = ["name", "password"].map((id) => byId(id, HTMLInputElement));
  const problem = byId("sign-in-problem", HTMLElement);
  problem.textContent = await api.signIn(name.value.trim(), password.value).then(() => "", api.explain);
  password.value = "";
  if (!problem.textContent) watch();
});

byId("sign-out", HTMLElement).addEventListener("click", () => api.signOut().finally(() => location.reload()));

// Asked first with no password, so that the page takes none that the agent would refuse as unsafe.
api.live(Date.now()).catch((error) => {
  if (!(error instanceof api.Unsafe)) return;
  byId("sign-in-problem", HTMLElement).textContent = error.message;
  byId("password", HTMLInputElement).disabled = true;
});

watch();
