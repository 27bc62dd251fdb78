// The score sheet and the last trick, each in a dialog.

import { cardFace, sentence } from "./cards.js";
import { $, el, signed } from "./dom.js";
import { countBombs } from "./felt.js";
import { say } from "./words.js";

export function showScores(scene) {
  drawScores(scene);
  $("scores").showModal();
  $("close-scores").scrollIntoView({ block: "nearest" }); // the latest deals of a long match
}

export function drawScores({ screen, deals, told }) {
  const { names, phase, winners } = screen;
  const rows = deals.map((deal, index) => dealRow("scores.deal", index + 1, deal));
  let totals = screen.totals;
  if (["playing", "scoring"].includes(phase)) {
    const { deal_scores: scores, bombs } = screen;
    const safe = screen.tricks_won.map((won, seat) => won * names.length - bombs[seat]);
    rows.push(dealRow("scores.so-far", screen.deal_number, { scores, safe, bombs }));
    totals = totals.map((total, seat) => total + scores[seat]);
  }
  const heads = names.map((name) => el("th", { scope: "col" }, name));
  const sums = totals.map((total, seat) =>
    el("td", { className: winners.includes(seat) ? "winner" : "" }, signed(total)),
  );
  $("sheet").replaceChildren(
    el("thead", {}, el("tr", {}, el("td"), ...heads)),
    el("tbody", {}, ...rows),
    el("tfoot", {}, row(say("scores.total"), sums)),
  );
  const over = phase === "finished";
  const title = over ? sentence(told.MatchEnded.message, names) : [say("scores")];
  $("scores-title").replaceChildren(...title);
  $("record").hidden = !over;
  $("close-scores").textContent = say(over ? "close" : "continue");
}

const row = (heading, cells) => el("tr", {}, el("th", { scope: "row" }, heading), ...cells);

function dealRow(heading, number, { scores, safe, bombs }) {
  const cells = scores.map((score, seat) => {
    const taken = [countBombs(bombs[seat]), say("scores.safe", { count: safe[seat] })];
    return el("td", {}, signed(score), ...taken.map((text) => el("small", {}, text)));
  });
  return row(say(heading, { number }), cells);
}

export function showLastTrick({ names, last_trick: { trick, message } }) {
  const cards = trick.cards.map((card, place) => {
    const seat = (trick.leader + place) % names.length;
    const className = seat === trick.winner ? "won" : "";
    return el("div", { className }, cardFace(card), el("bdi", {}, names[seat]));
  });
  $("last-cards").replaceChildren(...cards);
  $("last-why").replaceChildren(...sentence(message, names));
  $("last").showModal();
}
