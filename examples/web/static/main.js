// A link's key follows the "#". With one the page is a table, and without one the lobby.

import { $ } from "./dom.js";
import * as lobby from "./lobby.js";
import * as table from "./play.js";
import { showRules } from "./rules.js";
import { labelPage, switchLanguage } from "./words.js";

const key = location.hash.slice(1);
const place = key ? table : lobby;
place.open(encodeURIComponent(key));
labelPage();

$("show-rules").onclick = () => showRules(place.rules() ?? lobby.rules());
$("language").onclick = () => {
  switchLanguage();
  labelPage();
  place.translate();
};
addEventListener("hashchange", () => location.reload());
// The rest of a double click would land on whatever the first click brought under the pointer.
addEventListener("click", ignoreRepeat, { capture: true });

function ignoreRepeat(event) {
  if (event.detail < 2 || !event.target.closest("#table, dialog")) return;
  event.preventDefault();
  event.stopPropagation();
}
