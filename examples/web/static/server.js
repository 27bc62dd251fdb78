// Asking the server for something, with the true cause in words if it can't be had.

import { lang, say } from "./words.js";

const PATIENCE = 10_000;
const PROXY_GOT_NO_ANSWER = [502, 504];

export async function ask(path, options) {
  const address = new URL(path, location.href);
  address.searchParams.set("lang", lang);
  const signal = AbortSignal.timeout(PATIENCE);
  const reply = await fetch(address, { ...options, signal }).catch(() => null);
  if (reply?.ok) return reply;
  if (!reply || PROXY_GOT_NO_ANSWER.includes(reply.status))
    throw new Error(say("trouble.unreachable"));
  const inWords = reply.headers.get("Content-Type")?.startsWith("text/plain");
  throw new Error(inWords ? await reply.text() : say("trouble.status", reply));
}

export async function createTable(path, setup = {}) {
  const headers = { "Content-Type": "application/json" };
  try {
    return await (await ask(path, { method: "POST", headers, body: JSON.stringify(setup) })).json();
  } catch (error) {
    throw new Error(say("lobby.failed", { reason: error.message }));
  }
}
