// A table's rules: in a few words, and in full.

import { $, el, signed } from "./dom.js";
import { openDialog } from "./presses.js";
import { ask } from "./server.js";
import { say } from "./words.js";

// The usual choice comes first.
export const CHOICES = {
  passing: [true, false],
  break_on: ["bomb", "void"],
  void_bomb: ["optional", "last-resort", "forced"],
  break_timing: ["immediate", "next-trick"],
  first_leader: ["draw", "rotate", "last-trick"],
  tie: ["first", "last"],
  breaking: [true, false],
};
export const USUAL_POINTS = { bomb_points: -4, all_bombs: 0 };

// The server names a house rule only where it isn't the usual one.
export const hasBreak = ({ breaking = true }) => breaking;

/** A few words for each rule that isn't the usual one. */
export function unusual(rules) {
  const differs = (rule, usual) => (rules[rule] ?? usual) !== usual;
  const points = Object.keys(USUAL_POINTS).filter((rule) => differs(rule, USUAL_POINTS[rule]));
  const choices = Object.keys(CHOICES).filter((rule) => differs(rule, CHOICES[rule][0]));
  return [
    ...points.map((rule) => say(`reading.${rule}`, { points: signed(rules[rule]) })),
    ...choices.map((rule) => say(`reading.${rule}.${rules[rule]}`)),
  ];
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
  $("about-break").hidden = !hasBreak(rules);
  openDialog("rules");
  try {
    const reply = await ask(`rules?${new URLSearchParams({ rules: JSON.stringify(rules) })}`);
    const sections = Object.entries(await reply.json()).flatMap(([title, texts]) => [
      el("h3", {}, title),
      el("ul", {}, ...texts.map((text) => el("li", {}, text))),
    ]);
    $("rules-text").replaceChildren(...sections);
  } catch (error) {
    $("rules-text").textContent = error.message;
  }
}
