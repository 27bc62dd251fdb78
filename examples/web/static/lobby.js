// Creating a table, and handing out its links.

import { cardFace } from "./cards.js";
import { $, el, listed } from "./dom.js";

const READINGS = ["break_on", "void_bomb", "break_timing", "first_leader"];
const SITTERS = {
  person: "Person",
  random: "Random bot",
  careful: "Careful bot",
  search: "Strong bot",
};
const BOT_NAMES = ["Flint", "Pebble", "Snips", "Origami"];
const TABLES_REMEMBERED = 10;
const ONLY_HERE =
  "These links work on this computer only. For other devices, start the server with " +
  "--host 0.0.0.0 and open this page by the computer's network address.";
const form = $("setup");

export function openLobby() {
  $("fan").append(...["R12", "S7", "R6", "P1", "S11"].map((name) => cardFace(name)));
  $("chairs").append(...[0, 1, 2, 3].map(chair));
  $("invitations").append(...remembered().map(invitation));
  form.onsubmit = createTable;
  $("lobby").hidden = false;
}

function chair(seat) {
  const label = `Player ${seat + 1}`;
  const name = el("input", { maxLength: 20, ariaLabel: `${label}'s name` });
  const choices = Object.entries(seat < 3 ? SITTERS : { ...SITTERS, nobody: "Nobody" });
  const sitter = el(
    "select",
    { ariaLabel: label },
    ...choices.map(([id, text]) => new Option(text, id)),
  );
  sitter.value = seat ? "careful" : "person";
  sitter.onchange = () => {
    name.disabled = sitter.value === "nobody";
    name.placeholder = { person: label, nobody: "Three play" }[sitter.value] ?? BOT_NAMES[seat];
  };
  sitter.onchange();
  return el("div", { className: "chair" }, sitter, name);
}

function chosenSetup() {
  const players = [...$("chairs").children]
    .map((row) => row.children)
    .filter(([sitter]) => sitter.value !== "nobody")
    .map(([sitter, name]) => ({
      name: name.value.trim() || name.placeholder,
      bot: sitter.value === "person" ? null : sitter.value,
    }));
  const rules = {
    players: players.length,
    deals: form.deals.value ? Number(form.deals.value) : null,
    passing: form.passing.value === "yes",
    ...Object.fromEntries(READINGS.map((point) => [point, form[point].value])),
  };
  return { rules, players };
}

async function createTable(event) {
  event.preventDefault();
  const button = form.querySelector("button");
  button.disabled = true;
  $("setup-error").textContent = "";
  try {
    const headers = { "Content-Type": "application/json" };
    const reply = await fetch("tables", {
      method: "POST",
      headers,
      body: JSON.stringify(chosenSetup()),
    });
    if (!reply.ok) throw new Error(await reply.text());
    const table = { ...(await reply.json()), made: Date.now() };
    $("invitations").prepend(invitation(table));
    $("invitations").firstChild.scrollIntoView({ block: "center" });
    $("invitations").querySelector("a").focus();
    remembered(table);
  } catch (error) {
    $("setup-error").textContent = `Couldn't create the table: ${error.message}`;
  }
  button.disabled = false;
}

/** The latest tables, after adding any given. The server gives out a table's links only once. */
function remembered(...added) {
  try {
    const tables = [...added, ...JSON.parse(localStorage.jantrickTables ?? "[]")];
    localStorage.jantrickTables = JSON.stringify(tables.slice(0, TABLES_REMEMBERED));
    return tables;
  } catch {
    return added; // the browser blocks storage
  }
}

function invitation({ seats, spectator, made }) {
  const when = new Date(made).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  return el(
    "section",
    { className: "panel" },
    el("h2", {}, listed(seats.map((seat) => seat.name))),
    el(
      "p",
      { className: "quiet" },
      `${when}. Send each player their own link: it shows their hand.`,
    ),
    ...seats.filter((seat) => seat.key).map((seat) => linkRow(seat.name, seat.key, "Play")),
    linkRow("Spectators", spectator, "Watch"),
    ["localhost", "127.0.0.1", "0.0.0.0", "[::1]"].includes(location.hostname) &&
      el("small", { className: "quiet" }, ONLY_HERE),
  );
}

function linkRow(name, key, verb) {
  const href = new URL(`#${key}`, location.href).href;
  const field = el("input", { value: href, readOnly: true, ariaLabel: `Link for ${name}` });
  const copy = el("button", {}, "Copy");
  copy.onclick = async () => {
    field.select();
    // The newer way needs HTTPS, which a table on a home network won't have.
    if (navigator.clipboard) await navigator.clipboard.writeText(href);
    else document.execCommand("copy");
    copy.textContent = "Copied";
  };
  const open = el("a", { href, className: `button ${verb === "Play" ? "primary" : ""}` }, verb);
  return el("div", { className: "link" }, el("b", {}, name), field, copy, open);
}

/** Adds a table's readings to the rules dialog where they differ, in the words of the form. */
export function showHouseRules(rules) {
  const chosen = { ...rules, passing: rules.passing === false ? "no" : "yes" };
  const items = ["passing", ...READINGS].flatMap((point) => {
    const option = [...form[point].options].slice(1).find(({ value }) => value === chosen[point]);
    const question = form[point].labels[0].firstChild.data.trim();
    return option ? [el("li", {}, `${question}: ${option.text.toLowerCase()}.`)] : [];
  });
  const section = [el("h3", {}, "Different at this table"), el("ul", {}, ...items)];
  $("house-rules").replaceChildren(...(items.length ? section : []));
}
