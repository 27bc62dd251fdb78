// A link's key follows the "#". With one the page is a table, and without one the lobby.

import { $ } from "./dom.js";
import * as lobby from "./lobby.js";
import * as table from "./play.js";
import { guardPresses } from "./presses.js";
import { showRules } from "./rules.js";
import { labelPage, switchLanguage } from "./words.js";

const key = location.hash.slice(1);
const place = key ? table : lobby;
place.open(encodeURIComponent(key));
labelPage();
guardPresses();

$("show-rules").onclick = () => showRules(place.rules() ?? lobby.rules());
$("language").onclick = () => {
  switchLanguage();
  labelPage();
  place.translate();
};
addEventListener("hashchange", () => location.reload());
