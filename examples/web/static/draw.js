// Draws the table from one screen. Nothing here decides or words anything about the game.

import { cardFace, cardName, sentence } from "./cards.js";
import { $ } from "./dom.js";
import { drawFelt, givenAway } from "./felt.js";
import { unsettle } from "./presses.js";
import { drawScores } from "./sheets.js";
import { drawLastTrick } from "./tricks.js";
import { say } from "./words.js";

export const mayChoose = ({ screen, trick, sending }) =>
  screen.to_act.includes(screen.seat) && !trick && !sending;

const inFirstTrick = ({ tricks_won }) => !tricks_won.some(Boolean);

export function drawTable(scene, played) {
  const { screen } = scene;
  document.title = say(mayChoose(scene) ? "title.your-turn" : "title");
  $("table").hidden = $("show-scores").hidden = false;
  $("table").dataset.phase = screen.phase;
  $("table").classList.toggle("my-turn", mayChoose(scene));
  $("table").classList.toggle("watching", screen.seat === null);
  $("show-last").hidden = !screen.last_trick;
  $("show-last").textContent = say(screen.phase === "finished" ? "last.all" : "last");
  drawFelt(scene, played);
  drawHand(scene);
  drawTalk(scene);
  if ($("last").open) drawLastTrick(screen);
  if ($("scores").open) drawScores(scene);
}

/** Puts a reason under the status line. Without one, it puts back what was there. */
export function explain(scene, reason = reasonInHand(scene)) {
  $("detail").replaceChildren(...sentence(reason ?? usualDetail(scene), scene.screen.names));
  $("detail").classList.toggle("reason", Boolean(reason || scene.trick));
}

/** The reason for a grey card that has the focus or the pointer. */
function reasonInHand({ screen }) {
  const grey = $("hand").querySelector(".barred:focus") ?? $("hand").querySelector(".barred:hover");
  return screen.hand.find(({ card }) => card === grey?.dataset.card)?.reason;
}

function usualDetail(scene) {
  const { screen, picks, told } = scene;
  if (!inFirstTrick(screen)) return screen.last_trick.message;
  if (screen.received.length) return told.Exchanged?.message ?? "";
  if (screen.seat === null) return say("table.watching");
  if (!mayChoose(scene) || !picks.some(Boolean)) return "";
  const byKeys = picks.every(Boolean) && $("hand").querySelector(":focus-visible");
  return say(byKeys ? "pass.keys" : "pass.hint");
}

function drawTalk(scene) {
  const [status, action] = prompt(scene);
  $("status").replaceChildren(...sentence(status, scene.screen.names));
  Object.assign($("action"), { textContent: action ?? "", hidden: !action });
  explain(scene);
}

/** The status line, and the label of the button beside it. */
function prompt(scene) {
  const { screen, trick, picks, sending, told } = scene;
  if (trick) return ["", say("continue")];
  if (sending) return [say("table.sending")];
  if (screen.phase === "finished") return [told.MatchEnded.message, say("scores.see")];
  if (mayChoose(scene) && picks.every(Boolean)) return [say("pass.confirm"), say("pass")];
  return [screen.status];
}

function drawHand(scene) {
  const { screen, sending } = scene;
  const hand = $("hand");
  const choosing = mayChoose(scene);
  const meaning = [screen.phase, ...screen.hand.map(({ card }) => card)].join();
  if (hand.dataset.meaning !== meaning) unsettle();
  hand.dataset.meaning = meaning;
  // A card keeps its button from one screen to the next, and so keeps the keyboard's focus.
  for (const button of [...hand.children])
    if (!screen.hand.some(({ card }) => card === button.dataset.card)) button.remove();
  screen.hand.forEach(({ card, playable, reason }, place) => {
    const there = hand.children[place] ?? null;
    if (there?.dataset.card !== card) hand.insertBefore(cardFace(card, "button"), there);
    const button = hand.children[place];
    button.ariaLabel = cardName(card);
    button.ariaDisabled = !(choosing && playable);
    button.ariaPressed = screen.phase === "passing" ? givenAway(scene).includes(card) : null;
    button.classList.toggle("barred", choosing && !playable);
    button.classList.toggle("sending", card === sending?.card);
    button.classList.toggle("received", inFirstTrick(screen) && screen.received.includes(card));
    button.dataset.note = say("table.new");
    button.onfocus = button.onmouseenter = () => choosing && explain(scene, reason);
    button.onblur = button.onmouseleave = () => choosing && explain(scene);
  });
}
