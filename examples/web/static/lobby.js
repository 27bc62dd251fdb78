// Creating a table.

import { cardFace } from "./cards.js";
import { $, el } from "./dom.js";
import { addInvitation, drawInvitations } from "./invitations.js";
import { CHOICES, USUAL_POINTS } from "./rules.js";
import { createTable } from "./server.js";
import { LANGUAGES, say, seatName } from "./words.js";

const SITTERS = ["person", "random", "careful", "search"];
const HOUSE_CHOICES = ["tie", "breaking"];
const ABOUT_THE_BREAK = ["break_on", "void_bomb", "break_timing"];
const form = $("setup");
const numbers = [...form.querySelectorAll("[type=number]")];
const chairs = [0, 1, 2, 3].map((seat) => ({
  sitter: el("select", {}, ...(seat < 3 ? SITTERS : [...SITTERS, "nobody"]).map(sitterOption)),
  name: el("input", { maxLength: 20 }),
}));
for (const [rule, choices] of Object.entries(CHOICES))
  $(HOUSE_CHOICES.includes(rule) ? "house" : "options").append(question(rule, choices));

export function open() {
  chairs.forEach(({ sitter, name }, seat) => {
    sitter.value = seat ? "careful" : "person";
    sitter.onchange = labelChairs;
    $("chairs").append(el("div", { className: "chair" }, sitter, name));
  });
  for (const [rule, usual] of Object.entries(USUAL_POINTS)) form[rule].placeholder = usual;
  form.breaking.onchange = () => {
    for (const rule of ABOUT_THE_BREAK) form[rule].disabled = form.breaking.value === "false";
  };
  form.onsubmit = submit;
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
  const chosen = Object.entries(CHOICES)
    .filter(([rule]) => !form[rule].disabled)
    .map(([rule, choices]) => [rule, choices[form[rule].selectedIndex]]);
  const typed = numbers
    .filter((field) => field.value && field.validity.valid)
    .map((field) => [field.name, field.valueAsNumber]);
  return { players: players().length, ...Object.fromEntries([...chosen, ...typed]) };
}

function worded(tag, key, properties) {
  const node = el(tag, properties);
  node.dataset.text = key;
  return node;
}

function sitterOption(value) {
  return worded("option", `sitter.${value}`, { value });
}

function question(rule, choices) {
  const options = choices.map((value) => worded("option", `ask.${rule}.${value}`, { value }));
  return el("label", {}, worded("span", `ask.${rule}`), el("select", { name: rule }, ...options));
}

function labelChairs() {
  chairs.forEach(({ sitter, name }, seat) => {
    const number = seat + 1;
    const bot = sitter.value !== "person";
    sitter.ariaLabel = say("player", { number });
    name.ariaLabel = say("lobby.name", { number });
    name.placeholder = sitter.value === "nobody" ? say("lobby.three") : seatName({ bot }, seat);
    name.disabled = sitter.value === "nobody";
  });
}

function players() {
  return chairs
    .filter(({ sitter }) => sitter.value !== "nobody")
    .map(({ sitter, name }) => ({
      name: name.value.trim() || null,
      bot: sitter.value === "person" ? null : sitter.value,
    }));
}

/** What is wrong with the form, if anything. A wrong number's field is opened and focused. */
function fault() {
  const field = numbers.find(({ validity }) => !validity.valid);
  if (field) {
    field.closest("details").open = true;
    field.focus();
    return say(`setup.${field.name}`, field);
  }
  const name = LANGUAGES.map(repeatedName).find(Boolean);
  return name && say("setup.alike", { name });
}

function repeatedName(language) {
  const fold = (name) => name.normalize("NFKC").toLowerCase().replace(/[\s\p{DI}]/gu, "");
  const names = players().map((player, seat) => seatName(player, seat, language));
  return names.find((name, seat) => names.map(fold).indexOf(fold(name)) < seat);
}

async function submit(event) {
  event.preventDefault();
  const button = form.querySelector("button");
  button.disabled = true;
  $("setup-error").textContent = "";
  try {
    const reason = fault();
    if (reason) throw new Error(say("lobby.failed", { reason }));
    const setup = { rules: rules(), players: players() };
    const links = await createTable("tables", setup);
    addInvitation({ ...links, rules: setup.rules, made: Date.now() });
  } catch (error) {
    $("setup-error").textContent = error.message;
    $("setup-error").scrollIntoView({ block: "nearest" });
  }
  button.disabled = false;
}
