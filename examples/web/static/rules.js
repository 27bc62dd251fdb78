// A table's rules: in a few words, and in full.

import { $, el, fetchJson } from "./dom.js";
import { lang, say } from "./words.js";

// The usual choice comes first.
export const CHOICES = {
  passing: [true, false],
  break_on: ["bomb", "void"],
  void_bomb: ["optional", "last-resort", "forced"],
  break_timing: ["immediate", "next-trick"],
  first_leader: ["draw", "rotate", "last-trick"],
};

/** A few words for each choice that isn't the usual one. */
export function unusual(rules) {
  return Object.entries(CHOICES)
    .filter(([point, [usual]]) => rules[point] !== usual)
    .map(([point]) => say(`reading.${point}.${rules[point]}`));
}

export function badges(texts) {
  return el("ul", { className: "badges" }, ...texts.map((text) => el("li", {}, text)));
}

export function summary(rules) {
  const readings = unusual(rules).length ? unusual(rules) : [say("reading.usual")];
  return badges([say("reading.deals", { count: rules.deals ?? rules.players }), ...readings]);
}

export async function showRules(rules) {
  $("rules-here").replaceChildren(summary(rules));
  $("rules-text").replaceChildren();
  $("rules").showModal();
  try {
    const query = new URLSearchParams({ lang, rules: JSON.stringify(rules) });
    const sections = Object.entries(await fetchJson(`rules?${query}`)).flatMap(([title, texts]) => [
      el("h3", {}, title),
      el("ul", {}, ...texts.map((text) => el("li", {}, text))),
    ]);
    $("rules-text").replaceChildren(...sections);
  } catch {
    $("rules-text").textContent = say("trouble.unreachable");
  }
}
