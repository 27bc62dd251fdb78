// A seat at a table: the socket, the order in which screens are shown, and the player's input.

import { $, kept } from "./dom.js";
import { drawTable, explain, mayChoose } from "./draw.js";
import { dialogClosed, endPause, enqueue, pause } from "./pace.js";
import { showLastTrick, showScores } from "./sheets.js";
import { lang, say } from "./words.js";

const WAIT = { card: 600, sweep: 350, trick: 3500, scores: 6000, reconnect: 1000, answer: 3000 };
const TURNED_AWAY = 4000;

// All that is drawn.
const scene = {
  players: [],
  deals: [], // the rows of the score sheet
  screen: null,
  told: {}, // the latest event of each type
  trick: null, // a finished one, held for a look
  picks: [null, null], // for the next seat and the previous
  sending: null, // a move that the server has yet to answer
};
let key, socket, retry, warning;

export function open(linkKey) {
  key = linkKey;
  $("record").href = `record/${key}`;
  $("hand").onclick = $("felt").onclick = chooseCard;
  $("action").onclick = act;
  $("show-scores").onclick = () => showScores(scene);
  $("show-last").onclick = () => showLastTrick(scene.screen);
  addEventListener("keydown", useKeys);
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
  const address = new URL(`socket/${key}?lang=${lang}`, location.href);
  let sheet = null; // comes just before the first screen
  socket = new WebSocket(address.href.replace(/^http/, "ws"));
  socket.onopen = () => report("");
  socket.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    if (message.type === "players") scene.players = message.players;
    if (message.type === "sheet") sheet = message.deals;
    if (message.type === "refused") refused(message);
    if (message.type !== "screen") return;
    const [{ screen }, deals] = [message, sheet];
    sheet = null;
    if (screen.turn !== scene.screen?.turn) report("");
    enqueue(() => (deals ? arrive(screen, deals) : show(screen)));
  };
  socket.onclose = ({ code, reason }) => {
    report(code === TURNED_AWAY ? reason : say("trouble.lost"));
    if (code !== TURNED_AWAY) retry = setTimeout(connect, WAIT.reconnect);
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

function takeIn(screen) {
  if (screen.turn !== scene.screen?.turn) {
    const stored = kept("sessionStorage", "jantrickPicks");
    scene.picks = stored?.key === key && stored.turn === screen.turn ? stored.picks : [null, null];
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
  takeIn(screen);
  $("narration").textContent = (happened.Broke ?? happened.Played)?.message ?? "";
  scene.trick = happened.TrickWon?.trick;
  drawTable(scene, happened.Played);
  if (happened.TrickWon) await holdTrick();
  if (happened.DealScored) await holdScores();
}

async function holdTrick() {
  await pause(WAIT.trick);
  await dialogClosed();
  $("felt").classList.add("sweeping");
  await pause(WAIT.sweep);
  $("felt").classList.remove("sweeping");
  // However the pause ended, an Enter that was meant for it must not play a card.
  if (document.activeElement.closest("#table")) $("hand").focus();
  scene.trick = null;
  drawTable(scene);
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
  kept("sessionStorage", "jantrickPicks", { key, turn: screen.turn, picks });
  drawTable(scene);
  (picks.every(Boolean) ? $("action") : $("hand").querySelector(`[data-card=${card}]`)).focus();
}

function act() {
  const [to_next, to_previous] = scene.picks;
  if (scene.trick) endPause();
  else if (scene.screen.phase === "finished") showScores(scene);
  else send({ type: "Pass", to_next, to_previous });
}

function useKeys(event) {
  // A key held down would go on to play the next card, or close the dialog that it opened.
  if (event.key === "Enter" && event.repeat) return event.preventDefault();
  if (document.querySelector("dialog[open]") || event.altKey || event.metaKey) return;
  const cards = [...$("hand").children];
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const at = cards.indexOf(document.activeElement);
  const allowed = cards.filter((card) => !card.matches(".barred"));
  if (step && at < 0) allowed.at(step > 0 ? 0 : -1)?.focus();
  else if (step) cards.at((at + step) % cards.length).focus();
  else if (event.key === "Enter" && scene.trick && !event.target.closest("header")) endPause();
  else return;
  event.preventDefault();
}
