// Cards, and sentences that name them. The pictures and the names are the library's.

import { el, fetchJson } from "./dom.js";
import { lang, say } from "./words.js";

const deck = await fetchJson("deck");
// The parts of a card's picture that serve as symbols.
const [SUIT, BOMB] = ["12 54 76 76", "55 4 41 41"];
export const BOMB_COUNT = Object.values(deck).filter(({ bomb }) => bomb).length;

function picture(card) {
  const svg = new DOMParser().parseFromString(deck[card].svg, "image/svg+xml").documentElement;
  svg.querySelector("title").remove(); // a tooltip, and in English
  svg.ariaHidden = true;
  return svg;
}

function symbol(card, part) {
  const svg = picture(card);
  svg.setAttribute("viewBox", part);
  svg.classList.add("symbol");
  return svg;
}

export const suitSymbol = (card) => symbol(card, SUIT);
export const bombSymbol = () => symbol("R3", BOMB);

export function cardName(card) {
  const { names, bomb } = deck[card];
  return bomb ? say("table.bomb", { card: names[lang] }) : names[lang];
}

export function cardFace(card, tag = "div") {
  const face = el(tag, { className: "card", ariaLabel: cardName(card) }, picture(card));
  if (tag === "div") face.role = "img";
  face.dataset.card = card;
  return face;
}

/**
 * A sentence of the library's, with a card such as "S8" shown as its suit's symbol and its rank.
 * Names are set apart, so that one can't reorder the sentence or be taken for a card.
 */
export function sentence(text, names) {
  const longestFirst = [...names].sort((a, b) => b.length - a.length);
  const patterns = longestFirst.map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  const parts = text.split(new RegExp(`(?<!\\w)(${patterns.join("|")}|[RSP]\\d+)(?!\\w)`));
  return parts.map((part) => {
    if (names.includes(part)) return el("bdi", {}, part);
    if (!Object.hasOwn(deck, part)) return part;
    const look = { className: "chip", role: "img", ariaLabel: cardName(part) };
    return el("span", look, suitSymbol(part), `${deck[part].rank}`);
  });
}
