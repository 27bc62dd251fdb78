// Jantrick under the default reading, written without the library.
// Check it with: jantrick audit --matches -- node examples/engine.js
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

// The hands after the pass. Each seat's first card goes to the next seat, and its second to the
// previous one.
function exchange(dealt, passes) {
  const players = dealt.length;
  const hands = dealt.map((hand, seat) => hand.filter((card) => !passes[seat].includes(card)));
  passes.forEach(([toNext, toPrevious], seat) => {
    hands[(seat + 1) % players].push(toNext);
    hands[(seat + players - 1) % players].push(toPrevious);
  });
  return hands;
}

function playDeal(deal, players) {
  const hands = deal.passes ? exchange(deal.hands, deal.passes) : deal.hands;
  const held = [...hands];
  const piles = hands.map(() => []);
  const tricks = [];
  const legal = [];
  const winners = [];
  let leader = deal.leader;
  let trick = [];
  for (const card of deal.plays) {
    const seat = (leader + trick.length) % players;
    legal.push(legalCards(held[seat], tricks, trick));
    held[seat] = held[seat].filter((other) => other !== card);
    trick.push(card);
    if (trick.length === players) {
      const taker = (leader + winner(trick)) % players;
      winners.push(taker);
      piles[taker].push(...trick);
      tricks.push(trick);
      leader = taker;
      trick = [];
    }
  }
  return { hands, legal, winners, scores: piles.map(points) };
}

function playMatch(match) {
  const deals = match.deals.map((deal) => playDeal(deal, match.players));
  const seats = [...Array(match.players).keys()];
  const totals = seats.map((seat) => deals.reduce((sum, deal) => sum + deal.scores[seat], 0));
  const best = Math.max(...totals);
  return { deals, totals, winners: seats.filter((seat) => totals[seat] === best) };
}

function answer(question) {
  switch (question.ask) {
    case "legal":
      return { cards: legalCards(question.hand, question.tricks, question.trick) };
    case "winner":
      return { index: winner(question.trick) };
    case "points":
      return { points: points(question.cards) };
    case "match":
      return playMatch(question);
    default:
      throw new Error(`unknown question: ${question.ask}`);
  }
}

readline.createInterface({ input: process.stdin }).on("line", (line) => {
  console.log(JSON.stringify(answer(JSON.parse(line))));
});
