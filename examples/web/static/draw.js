// Draws the table from one update. Nothing here decides anything about the game.

import { cardFace, withCards } from "./cards.js";
import { $, el, icon, isolated, listed, signed } from "./dom.js";
import { outcome } from "./scores.js";

// Where the seats sit, starting from the viewer's own.
const SIDES = { 3: ["south", "west", "east"], 4: ["south", "west", "north", "east"] };

let usualDetail = [];

export function drawTable(scene, played) {
  const { view, deal_count } = scene.update;
  const myTurn = view.playable.length > 0 && !scene.trick;
  document.title = myTurn ? "Your turn · Jantrick" : "Jantrick";
  $("table").hidden = $("show-scores").hidden = false;
  $("table").dataset.phase = view.phase;
  $("table").classList.toggle("my-turn", myTurn);
  $("table").classList.toggle("watching", view.seat === null);
  $("show-last").hidden = !view.tricks.length;
  $("progress").textContent = `Deal ${view.deal_number}/${deal_count}`;
  drawFelt(scene, played);
  drawTalk(scene);
  drawHand(scene, myTurn);
}

/** Puts a reason under the status line. Without one, it puts back what was there. */
export function explain(reason) {
  $("detail").replaceChildren(...(reason ? withCards(reason) : usualDetail));
  $("detail").classList.toggle("reason", Boolean(reason));
}

function drawFelt(scene, played) {
  const { players, trick } = scene;
  const { view } = scene.update;
  const sideOf = (seat) => SIDES[players.length].at(seat - (view.seat ?? 0));
  const spot = (seat, ...content) => el("div", { className: `spot ${sideOf(seat)}` }, ...content);

  const { leader, cards } = trick ?? { leader: view.leader, cards: view.current_trick };
  const spots = cards.map((card, place) => {
    const seat = (leader + place) % players.length;
    const won = seat === trick?.winner;
    const placed = spot(
      seat,
      cardFace(card),
      (won || !place) && tag(won ? signed(trick.points) : "led"),
    );
    placed.classList.toggle("arriving", card === played?.card);
    if (trick) placed.classList.add(won ? "won" : "lost");
    return placed;
  });
  if (view.phase === "passing" && view.seat !== null) {
    const given = givenAway(scene);
    neighbours(scene).forEach((seat, which) => {
      const gap = el("div", { className: "gap" }, "to ", el("bdi", {}, players[seat].name));
      gap.classList.toggle("next", which === given.indexOf(null));
      spots.push(spot(seat, given[which] ? cardFace(given[which]) : gap));
    });
  }
  const plates = players.map((_, seat) => plate(scene, seat, sideOf(seat)));
  $("felt").replaceChildren(...plates, ...spots, beats(), fuse(view));
  $("felt").dataset.taker = trick ? sideOf(trick.winner) : "";
}

function neighbours({ players, update }) {
  return [1, players.length - 1].map((step) => (update.view.seat + step) % players.length);
}

function givenAway({ picks, update: { view } }) {
  return view.passed ? [view.passed.to_next, view.passed.to_previous] : picks;
}

const tag = (text) => el("span", { className: "tag" }, text);

function plate({ players, trick, update: { view, taken } }, seat, side) {
  const { name, bot } = players[seat];
  const lit = trick ? [trick.winner] : [...view.to_act, ...view.winners];
  const backs = Array.from({ length: seat === view.seat ? 0 : view.hand_sizes[seat] }, () =>
    el("i"),
  );
  const bombs = taken?.bombs[seat];
  return el(
    "div",
    { className: `plate ${side} ${lit.includes(seat) ? "lit" : ""}` },
    el("div", { className: "backs", ariaHidden: true }, ...backs),
    el("bdi", { title: bot ? `${name} (${bot} bot)` : name }, name),
    el(
      "div",
      { className: "tally" },
      el("b", { title: "Points in this deal" }, signed(taken?.scores[seat] ?? 0)),
      bombs && el("span", { title: "Bombs taken" }, icon("bomb"), `${bombs}`),
      view.results.length && el("span", {}, `total ${signed(view.totals[seat])}`),
    ),
  );
}

function beats() {
  const chain = ["rock", "scissors", "paper", "rock"].flatMap((suit) => [
    ">",
    el("span", { className: suit }, icon(suit)),
  ]);
  const title = "Rock beats scissors, scissors beats paper, paper beats rock";
  return el("div", { className: "beats", role: "img", title }, ...chain.slice(1));
}

function fuse({ phase, broken }) {
  const look = { className: broken ? "fuse lit" : "fuse", hidden: phase !== "playing" };
  return el("div", look, icon("bomb"), broken ? "Bombs are free" : "No break yet");
}

function drawTalk(scene) {
  const { players, trick, picks } = scene;
  const { view, why_won } = scene.update;
  const name = (seat) => isolated(players[seat].name);
  const [next, previous] = neighbours(scene).map(name);
  let [status, detail, action] = ["", [], ""];

  if (trick) {
    const who = trick.winner === view.seat ? "You take" : `${name(trick.winner)} takes`;
    [status, detail, action] = [
      `${who} it for ${signed(trick.points)}`,
      withCards(why_won),
      "Continue",
    ];
  } else if (view.phase === "finished") {
    [status, action] = [outcome(scene), "See the scores"];
  } else if (view.phase === "passing" && view.playable.length) {
    status = picks.every(Boolean)
      ? "Pass these two?"
      : `Pick a card for ${picks[0] ? previous : next}`;
    detail = ["Each neighbour gets one of your cards. Pick a card again to take it back."];
    action = picks.every(Boolean) ? "Pass" : "";
  } else if (view.playable.length) {
    status = view.current_trick.length ? "Your turn" : "Your lead";
  } else if (view.to_act.length) {
    status = `Waiting for ${listed(view.to_act.map(name))}`;
  }
  if (received(view).length && !trick) {
    const [first, second] = received(view).map(withCards);
    detail = ["You got ", ...first, ` from ${next} and `, ...second, ` from ${previous}.`];
  }
  if (view.seat === null && !detail.length) detail = ["You are watching."];
  $("status").textContent = status;
  Object.assign($("action"), { textContent: action, hidden: !action });
  usualDetail = detail;
  explain();
}

/** The cards that came in the pass, which are pointed out until the first trick is over. */
const received = (view) =>
  view.from_next && !view.tricks.length ? [view.from_next, view.from_previous] : [];

function drawHand(scene, myTurn) {
  const { view, why_not } = scene.update;
  const hand = $("hand");
  const given = givenAway(scene);
  // A card keeps its button from one update to the next, and so keeps the keyboard's focus.
  for (const button of [...hand.children])
    if (!view.hand.includes(button.dataset.card)) button.remove();
  view.hand.forEach((card, place) => {
    const there = hand.children[place] ?? null;
    if (there?.dataset.card !== card) hand.insertBefore(cardFace(card, "button"), there);
    const button = hand.children[place];
    const reason = myTurn ? why_not[card] : undefined;
    button.ariaDisabled = !myTurn || Boolean(reason);
    button.ariaPressed = view.phase === "passing" ? given.includes(card) : null;
    button.classList.toggle("barred", Boolean(reason));
    button.classList.toggle("received", received(view).includes(card));
    button.onfocus = button.onmouseenter = () => myTurn && explain(reason);
    button.onmouseleave = () => myTurn && explain();
  });
}
