// Jantrick's card play under the default reading, written without the library.
// Check it with: jantrick audit -- node examples/engine.js
"use strict";

const readline = require("node:readline");

const BEATS = { R: "S", S: "P", P: "R" };

const suit = (card) => card[0];
const rank = (card) => Number(card.slice(1));
const isBomb = (card) => [3, 6, 9].includes(rank(card));

// `tricks` holds the deal's finished tricks, and `trick` the cards played to this one.
function legalCards(hand, tricks, trick) {
  const leading = trick.length === 0;
  const following = leading ? [] : hand.filter((card) => suit(card) === suit(trick[0]));
  if (!leading && following.length === 0) return hand;

  const choice = leading ? hand : following;
  const broken = [...tricks.flat(), ...trick].some(isBomb);
  const safe = choice.filter((card) => !isBomb(card));
  return broken || safe.length === 0 ? choice : safe;
}

// The place of the winning card in the order played, from 0.
function winner(trick) {
  const suits = new Set(trick.map(suit));
  if (suits.size === 3) {
    const ranks = trick.map(rank);
    return ranks.indexOf(Math.min(...ranks)); // the first of equals
  }
  const strong = (card) => suits.size === 1 || suits.has(BEATS[suit(card)]);
  const strengths = trick.map((card) => (strong(card) ? rank(card) : 0));
  return strengths.indexOf(Math.max(...strengths));
}

function points(cards) {
  return cards.reduce((sum, card) => sum + (isBomb(card) ? -4 : 1), 0);
}

function answer(question) {
  switch (question.ask) {
    case "legal":
      return { cards: legalCards(question.hand, question.tricks, question.trick) };
    case "winner":
      return { index: winner(question.trick) };
    case "points":
      return { points: points(question.cards) };
    default:
      throw new Error(`unknown question: ${question.ask}`);
  }
}

readline.createInterface({ input: process.stdin }).on("line", (line) => {
  console.log(JSON.stringify(answer(JSON.parse(line))));
});
