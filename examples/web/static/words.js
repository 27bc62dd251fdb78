// The page's own labels, in the browser's language or the one chosen with the switch.

import { $, fetchJson, kept } from "./dom.js";

const [en, ja] = await Promise.all(["en", "ja"].map((id) => fetchJson(`files/words/${id}.json`)));
const WORDS = { en, ja };
const wishes = [kept("localStorage", "jantrickLanguage"), ...navigator.languages];

export let lang = wishes.map((tag) => tag?.split("-")[0]).find((id) => id in WORDS) ?? "en";
const otherLanguage = () => (lang === "en" ? "ja" : "en");

export const say = (key, facts) => WORDS[lang][key].replace(/{(\w+)}/g, (_, name) => facts[name]);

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
