// Draws the felt: the seats, and the trick or the pass in the middle.

import { bombSymbol, cardFace, cardName, suitSymbol } from "./cards.js";
import { $, el, signed } from "./dom.js";
import { badges, hasBreak, unusual } from "./rules.js";
import { say } from "./words.js";

// Where the seats sit, starting from the viewer's own.
const SIDES = { 3: ["south", "west", "east"], 4: ["south", "west", "north", "east"] };

const sideOf = ({ names, seat: viewer }, seat) => SIDES[names.length].at(seat - (viewer ?? 0));
const tag = (text) => el("span", { className: "tag" }, text);

export const givenAway = ({ screen, picks }) => (screen.passed.length ? screen.passed : picks);

export function drawFelt(scene, played) {
  const { screen, trick } = scene;
  const passing = screen.phase === "passing" && screen.seat !== null;
  const deal = say("table.deal", { number: screen.deal_number, count: screen.deal_count });
  $("felt").replaceChildren(
    badges([deal, ...unusual(screen.rules)]),
    ...screen.names.map((_, seat) => plate(scene, seat)),
    el("div", { className: "middle" }, ...(passing ? passSpots(scene) : trickSpots(scene, played))),
    beats(),
    fuse(screen),
  );
  $("felt").dataset.taker = trick ? sideOf(screen, trick.winner) : "";
}

function spot(screen, seat, ...content) {
  return el("div", { className: `spot ${sideOf(screen, seat)}` }, ...content);
}

function trickSpots({ screen, trick }, played) {
  const { leader, cards } = trick ?? { leader: screen.leader, cards: screen.current_trick };
  return cards.map((card, place) => {
    const seat = (leader + place) % screen.names.length;
    const won = seat === trick?.winner;
    const label = won ? signed(trick.points) : !place && say("table.led");
    const placed = spot(screen, seat, cardFace(card), label && tag(label));
    placed.classList.toggle("arriving", card === played?.card);
    if (trick) placed.classList.add(won ? "won" : "lost");
    return placed;
  });
}

function passSpots(scene) {
  const { screen } = scene;
  const given = givenAway(scene);
  return [1, screen.names.length - 1].map((step, which) => {
    const [seat, card] = [(screen.seat + step) % screen.names.length, given[which]];
    if (!card) {
      const name = el("span", {}, say("pass.to", { name: screen.names[seat] }));
      const className = which === given.indexOf(null) ? "gap next" : "gap";
      return spot(screen, seat, el("div", { className }, el("b", {}, which ? "→" : "←"), name));
    }
    if (screen.passed.length) return spot(screen, seat, cardFace(card));
    const button = cardFace(card, "button");
    button.ariaLabel = say("pass.take-back", { card: cardName(card) });
    return spot(screen, seat, button);
  });
}

function plate({ screen, trick, players }, seat) {
  const { name, bot } = players[seat];
  const lit = trick ? [trick.winner] : [...screen.to_act, ...screen.winners];
  const length = seat === screen.seat ? 0 : screen.hand_sizes[seat];
  const bombs = screen.bombs[seat];
  const bombsTaken = { role: "img", ariaLabel: countBombs(bombs), title: countBombs(bombs) };
  const scored = screen.deal_number > 1 || screen.phase === "finished";
  return el(
    "div",
    { className: `plate ${sideOf(screen, seat)} ${lit.includes(seat) ? "lit" : ""}` },
    el("div", { className: "backs" }, ...Array.from({ length }, () => el("i"))),
    el("bdi", { title: say(`sitter.${bot ?? "person"}`) }, name),
    el(
      "div",
      { className: "tally" },
      el("b", { title: say("table.points") }, signed(screen.deal_scores[seat])),
      bombs && el("span", bombsTaken, bombSymbol(), `${bombs}`),
      scored && el("span", {}, say("table.total", { points: signed(screen.totals[seat]) })),
      screen.phase === "passing" && seat === screen.first_leader && tag(say("table.will-lead")),
    ),
  );
}

export const countBombs = (count) => say(count === 1 ? "scores.bomb" : "scores.bombs", { count });

function beats() {
  const chain = ["R1", "S1", "P1", "R1"].flatMap((card) => [">", suitSymbol(card)]).slice(1);
  return el("div", { className: "beats", role: "img", title: say("table.beats") }, ...chain);
}

function fuse({ phase, broken, rules }) {
  const hidden = phase !== "playing" || !hasBreak(rules);
  const look = { className: broken ? "fuse lit" : "fuse", hidden };
  return el("div", look, bombSymbol(), say(broken ? "table.broken" : "table.unbroken"));
}
