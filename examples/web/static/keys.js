// The keyboard at a table. Enter and Space on any button but a card are the browser's own clicks.

import { $ } from "./dom.js";
import { explain } from "./draw.js";
import { endPause } from "./pace.js";
import { aim, isAimed, isPress } from "./presses.js";
import { stepThroughTricks } from "./tricks.js";
import { say } from "./words.js";

const STEPS = { ArrowLeft: -1, ArrowRight: 1 };

export function useKeys(event, scene) {
  if (!scene.screen || event.altKey || event.metaKey) return;
  const dialog = document.querySelector("dialog[open]");
  const use = dialog ? inDialog(event, dialog) : atTable(event, scene);
  if (!use) return;
  event.preventDefault();
  use();
}

/** What the key does, or nothing if that is left to the browser. */
function inDialog({ key, target }, dialog) {
  if (key === "Enter" && !target.closest("button, select")) return () => dialog.close();
  if (key in STEPS && dialog.id === "last" && !target.closest("select"))
    return () => stepThroughTricks(STEPS[key]);
}

function atTable(event, scene) {
  const { key, target } = event;
  if (key in STEPS || key === "ArrowUp" || key === "Tab") aim();
  if (key in STEPS) return () => moveAlongHand(STEPS[key]);
  if (key === "ArrowUp" && target.closest("#hand")) return () => goUp(scene);
  if (key === "Enter" && scene.trick && !target.closest("header")) return endPause;
  if (isPress(event) && target.matches("#hand .card")) return () => pressCard(target, scene);
}

/** At once: the browser would wait for Space to come up, when the card may mean something else. */
function pressCard(card, scene) {
  const wouldPlay = card.matches("[data-phase=playing] [aria-disabled=false]");
  if (wouldPlay && !isAimed()) explain(scene, say("table.aim"));
  else card.click();
}

function moveAlongHand(step) {
  const cards = [...$("hand").children];
  const at = cards.indexOf(document.activeElement);
  const allowed = cards.filter((card) => !card.matches(".barred"));
  const next = at < 0 ? allowed.at(step > 0 ? 0 : -1) : cards.at((at + step) % cards.length);
  next?.focus();
}

/** To the button above the hand, if there is one. Otherwise the key has only aimed. */
function goUp(scene) {
  $("action").focus();
  explain(scene);
}
