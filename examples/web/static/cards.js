// The face of a card. The server says what each card is.

import { el, icon } from "./dom.js";

export const game = await (await fetch("game")).json();

export function cardFace(name, tag = "div") {
  const { suit, rank, bomb } = game.cards[name];
  const face = el(
    tag,
    { className: `card ${suit}`, ariaLabel: `${suit} ${rank}${bomb ? ", bomb" : ""}` },
    el("b", {}, `${rank}`),
    icon(suit),
    bomb && icon("bomb"),
  );
  if (tag === "div") face.role = "img";
  face.classList.toggle("bomb", bomb);
  face.dataset.card = name;
  return face;
}

/** The library's sentences name cards as "S8". This shows each as its suit's symbol and rank. */
export function withCards(sentence) {
  return sentence.split(/\b([RSP]\d+)\b/).map((part) => {
    const card = game.cards[part];
    if (!card) return part;
    const look = {
      className: `chip ${card.suit}`,
      role: "img",
      ariaLabel: `${card.suit} ${card.rank}`,
    };
    return el("span", look, icon(card.suit), `${card.rank}`);
  });
}
