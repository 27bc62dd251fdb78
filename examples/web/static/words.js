// The page's own labels, in the browser's language or the one chosen with the switch.

import { $, fetchJson, kept } from "./dom.js";

const [en, ja] = await Promise.all(["en", "ja"].map((id) => fetchJson(`files/words/${id}.json`)));
const WORDS = { en, ja };
const wishes = [kept("localStorage", "jantrickLanguage"), ...navigator.languages];

export let lang = wishes.map((tag) => tag?.split("-")[0]).find((id) => id in WORDS) ?? "en";
const otherLanguage = () => (lang === "en" ? "ja" : "en");

export const LANGUAGES = Object.keys(WORDS);

export const say = (key, facts, language = lang) =>
  WORDS[language][key].replace(/{(\w+)}/g, (_, name) => facts[name]);

/** A seat that was given no name goes by the site's own, which differs between languages. */
export const seatName = ({ name, bot }, seat, language = lang) =>
  name ?? say(bot ? `bot.${seat + 1}` : "player", { number: seat + 1 }, language);

export function switchLanguage() {
  lang = otherLanguage();
  kept("localStorage", "jantrickLanguage", lang);
}

export function labelPage() {
  document.documentElement.lang = lang;
  document.title = say("title");
  for (const node of document.querySelectorAll("[data-text]"))
    node.textContent = say(node.dataset.text);
  for (const node of document.querySelectorAll("[data-label]"))
    node.ariaLabel = say(node.dataset.label);
  $("language").lang = otherLanguage();
  $("language").textContent = WORDS[otherLanguage()].language;
}
