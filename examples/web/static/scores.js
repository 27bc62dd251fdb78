// The score sheet.

import { $, counted, el, isolated, listed, signed } from "./dom.js";

export function outcome({ players, update: { view } }) {
  const names = view.winners.map((seat) => isolated(players[seat].name));
  if (names.length > 1) return `${listed(names)} share the win`;
  return view.winners[0] === view.seat ? "You win!" : `${names[0]} wins`;
}

export function drawScores(scene) {
  const { view, deal_count } = scene.update;
  const over = view.phase === "finished";
  const row = (heading, cells) => el("tr", {}, el("th", { scope: "row" }, heading), ...cells);
  const names = scene.players.map(({ name }) => el("th", { scope: "col" }, name));
  const deals = view.results.map(({ scores, safe, bombs }, deal) => {
    const items = (seat) =>
      [`${safe[seat]} safe`, counted(bombs[seat], "bomb")].map((text) => el("small", {}, text));
    return row(
      `Deal ${deal + 1}`,
      scores.map((score, seat) => el("td", {}, signed(score), ...items(seat))),
    );
  });
  const totals = view.totals.map((total, seat) =>
    el("td", { className: view.winners.includes(seat) ? "winner" : "" }, signed(total)),
  );
  $("sheet").replaceChildren(
    el("thead", {}, row("", names)),
    el("tbody", {}, ...deals),
    el("tfoot", {}, row("Total", totals)),
  );
  $("scores-title").textContent = over
    ? outcome(scene)
    : `Scores after ${deals.length} of ${counted(deal_count, "deal")}`;
  $("record").hidden = !over;
  $("close-scores").textContent = over ? "Close" : "Continue";
}
