// A seat at a table: the socket, the pace at which updates are shown, and the player's input.

import { $ } from "./dom.js";
import { drawTable, explain } from "./draw.js";
import { showHouseRules } from "./lobby.js";
import { drawScores } from "./scores.js";

const PAUSE = { card: 600, sweep: 350, trick: 3500, scores: 6000, reconnect: 1000 }; // ms
const TURNED_AWAY = 4000;
const FAR_BEHIND = 12; // updates; a page with more than this waiting skips its pauses

// All that is drawn: the update on show, a finished trick held for a look, and the pass so far.
const scene = { players: [], update: null, trick: null, picks: [null, null] };
const waiting = [];
let socket;
let endPause = null;

export function joinTable(key) {
  $("record").href = `record/${key}`;
  $("hand").onclick = chooseCard;
  $("action").onclick = act;
  $("show-scores").onclick = showScores;
  $("show-last").onclick = () => scene.trick || enqueue(holdLastTrick);
  addEventListener("keydown", useKeys);
  connect(key);
}

function connect(key) {
  socket = new WebSocket(new URL(`socket/${key}`, location.href).href.replace(/^http/, "ws"));
  socket.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    $("trouble").textContent = "";
    if (message.type === "players") scene.players = message.players;
    else if (message.type === "update") enqueue(() => show(message));
    // A stale move is the second half of a double click, which needs no telling off.
    else if (message.clause !== "turn.stale") explain(message.reason);
  };
  socket.onclose = ({ code, reason }) => {
    $("trouble").textContent = code === TURNED_AWAY ? reason : "Connection lost. Trying again…";
    if (code !== TURNED_AWAY) setTimeout(connect, PAUSE.reconnect, key);
  };
}

// The server moves at once. The page takes its time, one step after another.
async function enqueue(step) {
  if (waiting.push(step) > 1) return;
  for (; waiting.length; waiting.shift()) await waiting[0]().catch(reportError);
}

function pause(milliseconds) {
  if (document.hidden || waiting.length > FAR_BEHIND) return;
  return new Promise((resolve) => {
    endPause = resolve;
    setTimeout(resolve, milliseconds);
  });
}

async function show(update) {
  const { view } = update;
  const happened = Object.fromEntries(update.events.map((event) => [event.type, event]));
  if (happened.Played && happened.Played.seat !== view.seat) await pause(PAUSE.card);
  if (view.turn !== scene.update?.view.turn) scene.picks = [null, null];
  if (!scene.update) showHouseRules(view.rules);
  scene.update = update;
  if (happened.TrickWon) return holdLastTrick(happened.Played);
  drawTable(scene, happened.Played);
  if (view.phase === "finished") showScores();
  else if (happened.DealScored) await holdScores();
}

async function holdLastTrick(played) {
  scene.trick = scene.update.view.tricks.at(-1);
  if (!scene.trick) return; // the next deal came first
  drawTable(scene, played);
  await pause(PAUSE.trick);
  $("felt").classList.add("sweeping");
  await pause(PAUSE.sweep);
  $("felt").classList.remove("sweeping");
  scene.trick = null;
  drawTable(scene);
}

async function holdScores() {
  showScores();
  // A spectator may not be there to press anything.
  if (scene.update.view.seat === null) await pause(PAUSE.scores);
  else await new Promise((resolve) => ($("scores").onclose = resolve));
  $("scores").close();
}

function showScores() {
  drawScores(scene);
  $("scores").showModal();
}

function send(move) {
  const { seat, turn } = scene.update.view;
  if (socket.readyState === WebSocket.OPEN)
    socket.send(JSON.stringify({ move: { ...move, seat }, turn }));
}

function chooseCard({ target, detail: clicks }) {
  const card = target.closest(".card")?.dataset.card;
  const { view, why_not } = scene.update;
  // The hand shifts after a play, so the rest of a double click could land on another card.
  if (!card || clicks > 1 || scene.trick) return;
  if (!view.playable.includes(card)) explain(why_not[card] ?? "It isn't your turn.");
  else if (view.phase === "passing") pick(card);
  else send({ type: "Play", card });
}

/** Takes a picked card back, or puts a card in the first free place, or else in the last. */
function pick(card) {
  const { picks } = scene;
  if (picks.includes(card)) picks[picks.indexOf(card)] = null;
  else picks[picks[0] ? 1 : 0] = card;
  drawTable(scene);
  if (picks.every(Boolean)) $("action").focus();
}

function act() {
  const [to_next, to_previous] = scene.picks;
  if (scene.trick) endPause?.();
  else if (scene.update.view.phase === "finished") showScores();
  else send({ type: "Pass", to_next, to_previous });
}

function useKeys(event) {
  if (document.querySelector("dialog[open]") || event.altKey || event.metaKey) return;
  const cards = [...$("hand").children];
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const at = cards.indexOf(document.activeElement);
  const allowed = cards.filter((card) => !card.matches(".barred"));
  if (step && at < 0) allowed.at(step > 0 ? 0 : -1)?.focus();
  else if (step) cards.at((at + step) % cards.length).focus();
  else if (event.key === "Enter" && scene.trick && !event.target.closest("header, #talk"))
    endPause?.();
  // A key held down would go on to play the next card.
  if (step || (event.key === "Enter" && event.repeat)) event.preventDefault();
}
