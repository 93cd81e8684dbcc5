// The dashboard's requests to the agent, as docs/browser.md describes them.

/** @import { AtlasArea } from "./layout.js" */
/**
 * @typedef {{time: number, players: Record<string, number>, commands: number, p50_ms?: number, p99_ms?: number}} Sample
 * @typedef {{server: string, from: number, to: number}} Holding
 * @typedef {{name: string, version: number, holdings: Holding[], players: Record<string, number>, samples: Sample[]}} Live
 * @typedef {{name: string, state: string, players: number, rooms: number, regions: string[]}} Server
 * @typedef {{agent: {started: string}, players: number, rebalance: string, servers: Server[]}} Status
 * @typedef {{
 *   time: string, kind: string, from: string, to: string, regions: string[] | null, rooms: number,
 *   players: number, reason: string, pause_ms: number, error?: string, room_numbers?: number[],
 * }} Move
 */

const answerWithin = 60_000;

/** The agent answered, and said no. */
export class Refusal extends Error {}

/** The agent takes no password over this connection. */
export class Unsafe extends Refusal {}

export const isSignedIn = () => sessionStorage.getItem("dashboard-token") !== null;

/**
 * @param {string} path
 * @param {object} [body]
 */
async function ask(path, body) {
  const response = await fetch(`api/${path}`, {
    method: body ? "POST" : "GET",
    headers: { Authorization: `Bearer ${sessionStorage.getItem("dashboard-token")}` },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(answerWithin),
  });
  if (response.status === 401) sessionStorage.removeItem("dashboard-token");
  if (!response.ok) throw new (response.status === 426 ? Unsafe : Refusal)((await response.text()).trim());
  return response.json();
}

/** @type {(name: string, password: string) => Promise<void>} */
export async function signIn(name, password) {
  sessionStorage.setItem("dashboard-token", await ask("sign-in", { name, password }));
}

export function signOut() {
  return ask("sign-out", {}).finally(() => sessionStorage.removeItem("dashboard-token"));
}

/** @type {() => Promise<AtlasArea[]>} */
export const atlas = () => ask("atlas");

/** @type {(since: number) => Promise<Live>} */
export const live = (since) => ask(`live?since=${since}`);

/** @type {() => Promise<Status>} */
export const status = async () => (await ask("command", { line: "status" })).json;

/**
 * Runs a command of the console that answers with moves.
 * @type {(line: string) => Promise<{text: string, json: {moves: Move[]}}>}
 */
export const command = (line) => ask("command", { line });

/** @param {unknown} error */
export function explain(error) {
  return error instanceof Refusal ? error.message : "The agent does not answer.";
}
