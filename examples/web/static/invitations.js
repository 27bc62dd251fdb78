// Handing out a table's links. The server gives them only once, so the browser keeps them.

import { $, el, kept } from "./dom.js";
import { unsettle } from "./presses.js";
import { summary } from "./rules.js";
import { lang, say, seatName } from "./words.js";

const TABLES_REMEMBERED = 10;
const THIS_COMPUTER = ["localhost", "127.0.0.1", "0.0.0.0", "[::1]"];

let tables = kept("localStorage", "jantrickTables") ?? [];

export function drawInvitations() {
  $("invitations").replaceChildren(...tables.map(invitation));
}

export function addInvitation(table) {
  // Read again, since another tab may have added one.
  tables = [table, ...(kept("localStorage", "jantrickTables") ?? tables)];
  kept("localStorage", "jantrickTables", tables.slice(0, TABLES_REMEMBERED));
  drawInvitations();
  unsettle();
  $("invitations").firstChild.scrollIntoView({ block: "center" });
  $("invitations").querySelector("h2").focus({ preventScroll: true });
}

function invitation({ seats, spectator, rules, made }) {
  const when = new Date(made).toLocaleString(lang, { dateStyle: "medium", timeStyle: "short" });
  const names = seats.map(({ name, key }, seat) => seatName({ name, bot: !key }, seat));
  return el(
    "section",
    { className: "panel" },
    el("h2", { tabIndex: -1 }, new Intl.ListFormat(lang, { style: "narrow" }).format(names)),
    rules && summary(rules),
    el("p", { className: "quiet" }, say("links.advice", { when })),
    ...seats.map(({ key }, seat) => key && linkRow(names[seat], key, "links.play")),
    linkRow(say("links.spectators"), spectator, "links.watch"),
    THIS_COMPUTER.includes(location.hostname) &&
      el("small", { className: "quiet" }, say("links.only-here")),
  );
}

function linkRow(name, key, verb) {
  const href = new URL(`#${key}`, location.href).href;
  const field = el("input", { value: href, readOnly: true, ariaLabel: say("links.for", { name }) });
  const button = el("button", {}, say("links.copy"));
  const note = el("small", { role: "status" });
  button.onclick = async () => {
    const copied = await copy(field);
    for (const each of $("invitations").querySelectorAll("button"))
      each.textContent = say(copied && each === button ? "links.copied" : "links.copy");
    note.textContent = copied ? "" : say("links.not-copied");
  };
  const className = verb === "links.play" ? "button primary" : "button";
  const open = el("a", { href, className }, say(verb));
  return el("div", { className: "link" }, el("b", {}, name), field, button, open, note);
}

async function copy(field) {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // The newer way needs HTTPS, which a table on a home network won't have.
    return document.execCommand("copy");
  }
}
