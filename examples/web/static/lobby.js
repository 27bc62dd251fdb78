// Creating a table.

import { cardFace } from "./cards.js";
import { $, el } from "./dom.js";
import { addInvitation, drawInvitations } from "./invitations.js";
import { CHOICES } from "./rules.js";
import { lang, say } from "./words.js";

const SITTERS = ["person", "random", "careful", "search"];
const form = $("setup");
const chairs = [0, 1, 2, 3].map((seat) => ({
  sitter: el("select", {}, ...(seat < 3 ? SITTERS : [...SITTERS, "nobody"]).map(sitterOption)),
  name: el("input", { maxLength: 20 }),
}));
$("options").append(...Object.entries(CHOICES).map(question));

export function open() {
  chairs.forEach(({ sitter, name }, seat) => {
    sitter.value = seat ? "careful" : "person";
    sitter.onchange = labelChairs;
    $("chairs").append(el("div", { className: "chair" }, sitter, name));
  });
  form.onsubmit = createTable;
  translate();
  $("lobby").hidden = false;
}

export function translate() {
  $("fan").replaceChildren(...["R12", "S7", "R6", "P1", "S11"].map((card) => cardFace(card)));
  form.deals.placeholder = say("ask.deals.usual");
  $("setup-error").textContent = "";
  labelChairs();
  drawInvitations();
}

export function rules() {
  const chosen = Object.entries(CHOICES).map(([point, all]) => [
    point,
    all[form[point].selectedIndex],
  ]);
  const deals = form.deals.validity.valid && form.deals.value ? Number(form.deals.value) : null;
  return { players: players().length, deals, ...Object.fromEntries(chosen) };
}

function worded(tag, key, properties) {
  const node = el(tag, properties);
  node.dataset.text = key;
  return node;
}

function sitterOption(value) {
  return worded("option", `sitter.${value}`, { value });
}

function question([point, choices]) {
  const options = choices.map((value) => worded("option", `ask.${point}.${value}`, { value }));
  return el("label", {}, worded("span", `ask.${point}`), el("select", { name: point }, ...options));
}

function labelChairs() {
  chairs.forEach(({ sitter, name }, seat) => {
    const number = seat + 1;
    const usual = { person: "lobby.player", nobody: "lobby.three" }[sitter.value];
    sitter.ariaLabel = say("lobby.player", { number });
    name.ariaLabel = say("lobby.name", { number });
    name.placeholder = say(usual ?? `bot.${number}`, { number });
    name.disabled = sitter.value === "nobody";
  });
}

function players() {
  return chairs
    .filter(({ sitter }) => sitter.value !== "nobody")
    .map(({ sitter, name }) => ({
      name: name.value.trim() || name.placeholder,
      bot: sitter.value === "person" ? null : sitter.value,
    }));
}

function checkForm() {
  if (!form.deals.validity.valid) {
    $("options").open = true;
    form.deals.focus();
    throw new Error(say("setup.deals"));
  }
  const folded = ({ name }) => name.normalize("NFKC").toLowerCase().replace(/[\s\p{DI}]/gu, "");
  const names = players().map(folded);
  const second = players().find((player, seat) => names.indexOf(folded(player)) < seat);
  if (second) throw new Error(say("setup.alike", second));
}

async function createTable(event) {
  event.preventDefault();
  const button = form.querySelector("button");
  button.disabled = true;
  $("setup-error").textContent = "";
  try {
    checkForm();
    const setup = { rules: rules(), players: players() };
    const reply = await fetch(`tables?lang=${lang}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(setup),
    }).catch(() => Promise.reject(new Error(say("trouble.unreachable"))));
    if (!reply.ok) throw new Error(await reply.text());
    addInvitation({ ...(await reply.json()), rules: setup.rules, made: Date.now() });
  } catch (error) {
    $("setup-error").textContent = say("lobby.failed", { reason: error.message });
    $("setup-error").scrollIntoView({ block: "nearest" });
  }
  button.disabled = false;
}
