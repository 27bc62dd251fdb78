// A seat at a table: the socket, the order in which screens are shown, and the player's input.

import { $, kept } from "./dom.js";
import { drawTable, explain, mayChoose } from "./draw.js";
import { follow, lookBack, offerEnding } from "./ending.js";
import { useKeys } from "./keys.js";
import { dialogClosed, endPause, enqueue, pause } from "./pace.js";
import { SETTLE, unsettle } from "./presses.js";
import { drawScores, showScores } from "./sheets.js";
import { showLastTrick } from "./tricks.js";
import { lang, say } from "./words.js";

const WAIT = { card: 600, trick: 3500, scores: 6000, reconnect: 1000, answer: 3000 };
const TURNED_AWAY = 4000;

// All that is drawn.
const scene = {
  key: null, // of this page's link
  rematch: null, // its key to the next match, once there is one
  players: [],
  deals: [], // the rows of the score sheet
  screen: null,
  told: {}, // the latest event of each type
  trick: null, // a finished one, held for a look
  picks: [null, null], // for the next seat and the previous
  sending: null, // a move that the server has yet to answer
};
let socket, retry, warning;

export function open(key) {
  scene.key = key;
  $("hand").onclick = $("felt").onclick = chooseCard;
  $("action").onclick = act;
  $("show-scores").onclick = () => showScores(scene);
  $("show-last").onclick = () =>
    scene.screen.phase === "finished" ? lookBack(scene) : showLastTrick(scene.screen);
  offerEnding(scene);
  addEventListener("keydown", (event) => useKeys(event, scene));
  addEventListener("resize", () => $("scores").open && drawScores(scene));
  connect();
}

export const rules = () => scene.screen?.rules;

/** The server words the screens, so it is asked again. */
export function translate() {
  socket.onclose = socket.onmessage = null;
  socket.close();
  clearTimeout(retry);
  if (scene.screen) drawTable(scene);
  endPause();
  connect();
}

function connect() {
  const address = new URL(`socket/${scene.key}?lang=${lang}`, location.href);
  const wasHere = Boolean(scene.screen);
  let sheet = null; // comes just before the first screen
  socket = new WebSocket(address.href.replace(/^http/, "ws"));
  socket.onopen = () => report("");
  socket.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    if (message.type === "players") scene.players = message.players;
    if (message.type === "sheet") sheet = message.deals;
    if (message.type === "refused") refused(message);
    if (message.type === "turned-away") report(message.reason);
    if (message.type === "rematch") enqueue(() => hearOfRematch(message, wasHere));
    if (message.type !== "screen") return;
    const [{ screen }, deals] = [message, sheet];
    sheet = null;
    if (screen.turn !== scene.screen?.turn) report("");
    enqueue(() => (deals ? arrive(screen, deals) : show(screen)));
  };
  socket.onclose = ({ code }) => {
    if (code === TURNED_AWAY) return;
    report(say("trouble.lost"));
    retry = setTimeout(connect, WAIT.reconnect);
  };
}

function report(trouble) {
  clearTimeout(warning);
  $("trouble").textContent = trouble;
}

function refused({ clause, reason }) {
  report("");
  scene.sending = null;
  drawTable(scene);
  // A stale move was made first in another tab, and its screen says all there is to say.
  if (clause !== "turn.stale") explain(scene, reason);
}

/** Someone who opens an old link has come for the old match, and is left there. */
async function hearOfRematch({ key, earlier }, wasHere) {
  const isNews = !scene.rematch && (wasHere || !earlier);
  scene.rematch = key;
  drawTable(scene);
  if (isNews) await follow(scene);
}

function takeIn(screen) {
  if (screen.turn !== scene.screen?.turn) {
    const stored = kept("sessionStorage", "jantrickPicks");
    const isOurs = stored?.key === scene.key && stored.turn === screen.turn;
    scene.picks = isOurs ? stored.picks : [null, null];
    scene.sending = null;
  }
  scene.screen = screen;
  for (const event of screen.events) {
    scene.told[event.type] = event;
    if (event.type === "DealScored") scene.deals[event.deal_number - 1] = event.result;
  }
}

/** The first screen of a connection, whose events are not news. */
async function arrive(screen, deals) {
  const justEnded = screen.phase === "finished" && scene.screen?.phase !== "finished";
  Object.assign(scene, { deals, sending: null });
  takeIn(screen);
  drawTable(scene);
  if (justEnded) showScores(scene);
}

async function show(screen) {
  const happened = Object.fromEntries(screen.events.map((event) => [event.type, event]));
  if (happened.Played && happened.Played.seat !== screen.seat) await pause(WAIT.card);
  $("narration").textContent = (happened.Broke ?? happened.Played)?.message ?? "";
  if (happened.DealScored) scene.screen = endOfDeal(screen, happened.DealScored.result);
  else takeIn(screen);
  scene.trick = happened.TrickWon?.trick;
  drawTable(scene, happened.Played);
  if (!happened.TrickWon) return;
  await holdTrick();
  takeIn(screen);
  scene.trick = null;
  drawTable(scene);
  if (happened.DealScored) await holdScores();
}

/** A deal's last card comes on the next deal's screen, but its trick is shown on its own deal's. */
function endOfDeal({ last_trick }, { scores, bombs }) {
  const emptied = { hand: [], hand_sizes: scores.map(() => 0), to_act: [] };
  const tricks_won = [...scene.screen.tricks_won];
  tricks_won[last_trick.trick.winner] += 1;
  return { ...scene.screen, ...emptied, last_trick, tricks_won, bombs, deal_scores: scores };
}

async function holdTrick() {
  await pause(WAIT.trick);
  await dialogClosed();
  unsettle();
  $("felt").classList.add("sweeping");
  await pause(SETTLE);
  $("felt").classList.remove("sweeping");
}

async function holdScores() {
  showScores(scene);
  if (scene.screen.phase === "finished") return;
  // A spectator may not be there to press anything.
  await (scene.screen.seat === null ? pause(WAIT.scores) : dialogClosed());
  $("scores").close();
}

function send(move) {
  if (socket.readyState !== WebSocket.OPEN) return;
  const { seat, turn } = scene.screen;
  socket.send(JSON.stringify({ move: { ...move, seat }, turn }));
  warning = setTimeout(() => report(say("trouble.slow")), WAIT.answer);
  scene.sending = move;
  drawTable(scene);
}

function chooseCard({ target }) {
  const name = target.closest("button.card")?.dataset.card;
  const card = scene.screen.hand.find((each) => each.card === name);
  if (!card || !mayChoose(scene)) return;
  if (!card.playable) explain(scene, card.reason);
  else if (scene.screen.phase === "passing") pick(name);
  else send({ type: "Play", card: name });
}

/** Takes a picked card back, or puts a card in the first free place, or else in the last. */
function pick(card) {
  const { picks, screen } = scene;
  if (picks.includes(card)) picks[picks.indexOf(card)] = null;
  else picks[picks[0] ? 1 : 0] = card;
  kept("sessionStorage", "jantrickPicks", { key: scene.key, turn: screen.turn, picks });
  $("hand").querySelector(`[data-card=${card}]`).focus();
  drawTable(scene);
}

function act() {
  const [to_next, to_previous] = scene.picks;
  if (scene.trick) endPause();
  else if (scene.screen.phase === "finished") showScores(scene);
  else send({ type: "Pass", to_next, to_previous });
}
