// A link's key follows the "#". With one the page is a table, and without one the lobby.

import { game } from "./cards.js";
import { $, el } from "./dom.js";
import { openLobby } from "./lobby.js";
import { joinTable } from "./play.js";

for (const [heading, rules] of Object.entries(game.rules)) {
  const items = rules.map((rule) => el("li", {}, rule));
  $("rules-text").append(el("h3", {}, heading), el("ul", {}, ...items));
}
$("show-rules").onclick = () => $("rules").showModal();
addEventListener("hashchange", () => location.reload());

const key = location.hash.slice(1);
if (key) joinTable(encodeURIComponent(key));
else openLobby();
