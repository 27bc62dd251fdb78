// What a finished match offers: its record, a look back at its tricks, and another match.

import { $, el } from "./dom.js";
import { dialogClosed, pause } from "./pace.js";
import { ask, createTable } from "./server.js";
import { showScores } from "./sheets.js";
import { showPastTricks } from "./tricks.js";
import { say } from "./words.js";

const TIME_TO_READ = 6000;

export function offerEnding(scene) {
  $("record").onclick = () => attempt(scene, download);
  $("look-back").onclick = () => lookBack(scene);
  $("again").onclick = () => attempt(scene, playAgain);
}

export const lookBack = (scene) => attempt(scene, showTricks);

/** Takes this page to a match that another has started, after a look at the scores. */
export async function follow(scene) {
  tell(scene, say("again.following"));
  await pause(TIME_TO_READ);
  if ($("last").open) await dialogClosed();
  location.hash = scene.rematch;
}

async function attempt(scene, action) {
  $("scores-note").textContent = "";
  await action(scene).catch((error) => tell(scene, error.message));
}

function tell(scene, text) {
  $("scores-note").textContent = text;
  if (!$("last").open) showScores(scene);
}

async function download({ key }) {
  const reply = await ask(`record/${key}`);
  const [, name] = reply.headers.get("Content-Disposition").split('"');
  el("a", { href: URL.createObjectURL(await reply.blob()), download: name }).click();
}

async function showTricks({ key, screen }) {
  const tricks = await (await ask(`tricks/${key}`)).json();
  $("scores").close();
  showPastTricks(tricks, screen);
}

async function playAgain({ key, rematch }) {
  const next = rematch ?? (await createTable(`rematch/${key}`)).key;
  location.hash = next;
}
