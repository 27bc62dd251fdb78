// A dialog with one trick: the last while the match goes on, and any once it is over.

import { cardFace, sentence } from "./cards.js";
import { $, el } from "./dom.js";
import { openDialog } from "./presses.js";
import { say } from "./words.js";

let past = null; // of a finished match: its names, its tricks and which of them is shown

export function showLastTrick(screen) {
  past = null;
  drawLastTrick(screen);
  openDialog("last");
}

export function drawLastTrick({ names, last_trick }) {
  if (!past) drawTrick(say("last"), last_trick, names);
}

export function showPastTricks(tricks, { names, deal_count: length }) {
  past = { names, tricks, at: 0 };
  const deals = Array.from({ length }, (_, index) => say("scores.deal", { number: index + 1 }));
  $("which-deal").replaceChildren(...deals.map((text) => el("option", {}, text)));
  $("which-deal").onchange = ({ target }) =>
    goTo(tricks.findIndex((each) => each.deal_number === target.selectedIndex + 1));
  $("earlier").onclick = () => stepThroughTricks(-1);
  $("later").onclick = () => stepThroughTricks(1);
  goTo(0);
  openDialog("last");
}

export const stepThroughTricks = (step) => past && goTo(past.at + step);

function goTo(at) {
  const won = past.tricks[at];
  if (!won) return;
  past.at = at;
  $("which-deal").selectedIndex = won.deal_number - 1;
  $("earlier").ariaDisabled = at === 0;
  $("later").ariaDisabled = at === past.tricks.length - 1;
  drawTrick(say("last.which", won), won, past.names);
}

function drawTrick(title, { trick, message }, names) {
  const cards = trick.cards.map((card, place) => {
    const seat = (trick.leader + place) % names.length;
    const className = seat === trick.winner ? "won" : "";
    return el("div", { className }, cardFace(card), el("bdi", {}, names[seat]));
  });
  $("last-title").textContent = title;
  $("steps").hidden = !past;
  $("last-cards").replaceChildren(...cards);
  $("last-why").replaceChildren(...sentence(message, names));
}
