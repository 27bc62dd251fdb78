// A press that was meant for one control must never land on another that has taken its place.
// So whatever moves or replaces controls calls `unsettle`, and presses count again only once the
// page and the player have both been still for a moment. The header never moves, and always works.

import { $ } from "./dom.js";

export const SETTLE = 500; // milliseconds: longer than it takes to notice a change

const flags = document.body.classList;
let timer;

export function unsettle() {
  flags.add("unsettled");
  flags.remove("aimed");
  clearTimeout(timer);
  timer = setTimeout(() => flags.remove("unsettled"), SETTLE);
}

// Enter also ends pauses and closes sheets, and may come at any time after those have gone. So it
// plays a card only if the player has moved to that card since the page last settled.
export const aim = () => flags.toggle("aimed", !flags.contains("unsettled"));
export const isAimed = () => flags.contains("aimed");

export const isPress = ({ key }) => key === "Enter" || key === " ";

export function guardPresses() {
  for (const type of ["pointerdown", "click", "keydown"])
    addEventListener(type, ignoreStray, { capture: true });
  for (const dialog of document.querySelectorAll("dialog"))
    new MutationObserver(unsettle).observe(dialog, { attributeFilter: ["open"] });
}

function ignoreStray(event) {
  const { type, target, repeat, detail } = event;
  if (type === "keydown" && (!isPress(event) || target.matches("input"))) return;
  const tooSoon = flags.contains("unsettled") && !target.closest("header");
  // The system may allow a double click more time than we do.
  const twice = type === "click" && detail > 1 && target.closest("#table, .link, .buttons");
  if (!(tooSoon || twice || repeat)) return;
  event.preventDefault();
  event.stopPropagation();
  if (tooSoon) unsettle();
}

export function openDialog(id) {
  // Closing puts the focus back. On the button that opened it, Enter would only open it again.
  if (!$("hand").contains(document.activeElement)) $("table").focus({ preventScroll: true });
  $(id).showModal();
}
