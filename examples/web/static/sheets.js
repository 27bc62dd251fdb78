// The score sheet.

import { BOMB_COUNT, sentence } from "./cards.js";
import { $, el, signed } from "./dom.js";
import { countBombs } from "./felt.js";
import { openDialog } from "./presses.js";
import { say } from "./words.js";

export function showScores(scene) {
  openDialog("scores");
  drawScores(scene);
  $("sheet-frame").scrollTop = $("sheet").offsetHeight; // the latest deals of a long match
}

export function drawScores({ screen, deals, told, rematch }) {
  const { names, phase, winners } = screen;
  const rows = deals.map((deal, index) => dealRow("scores.deal", index + 1, deal, screen));
  let totals = screen.totals;
  if (screen.tricks_won.some(Boolean) && phase === "playing") {
    const { deal_scores: scores, bombs } = screen;
    const safe = screen.tricks_won.map((won, seat) => won * names.length - bombs[seat]);
    rows.push(dealRow("scores.so-far", screen.deal_number, { scores, safe, bombs }, screen));
    totals = totals.map((total, seat) => total + scores[seat]);
  }
  const heads = names.map((name) => el("th", { scope: "col" }, name));
  const sums = totals.map((total, seat) => cell(names[seat], total));
  for (const seat of winners) sums[seat].className = "winner";
  $("sheet").replaceChildren(
    el("thead", {}, el("tr", {}, el("td"), ...heads)),
    el("tbody", {}, ...rows),
    el("tfoot", {}, row(say("scores.total"), sums)),
  );
  const over = phase === "finished";
  const title = over ? sentence(told.MatchEnded.message, names) : [say("scores")];
  $("scores-title").replaceChildren(...title);
  $("record").hidden = $("look-back").hidden = !over;
  $("again").hidden = !over || (screen.seat === null && !rematch);
  $("again").textContent = say(rematch ? "again.join" : "again");
  $("close-scores").textContent = say(over ? "close" : "continue");
  $("close-scores").classList.toggle("primary", $("again").hidden);
  fitNames();
}

/** No name is cut to fit a column. If they don't fit side by side, each seat gets a line. */
function fitNames() {
  $("sheet").className = "";
  if ($("sheet").offsetWidth > $("sheet-frame").clientWidth) $("sheet").className = "stacked";
}

const row = (heading, cells) => el("tr", {}, el("th", { scope: "row" }, heading), ...cells);

function cell(name, points, ...notes) {
  const small = notes.filter(Boolean).map((text) => el("small", {}, text));
  const node = el("td", {}, el("b", {}, signed(points)), ...small);
  node.dataset.name = name;
  return node;
}

function dealRow(heading, number, { scores, safe, bombs }, { names, rules }) {
  const bonus = rules.all_bombs && say("scores.bonus", { points: signed(rules.all_bombs) });
  const cells = scores.map((score, seat) =>
    cell(
      names[seat],
      score,
      countBombs(bombs[seat]),
      say("scores.safe", { count: safe[seat] }),
      bombs[seat] === BOMB_COUNT && bonus,
    ),
  );
  return row(say(heading, { number }), cells);
}
