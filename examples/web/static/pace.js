// The server moves at once. The page takes its time, one step after another.

const FAR_BEHIND = 12; // steps; a page with more than this waiting skips its pauses

const waiting = [];
let resume = () => {};

export async function enqueue(step) {
  if (waiting.push(step) > 1) return;
  for (; waiting.length; waiting.shift()) await waiting[0]().catch(reportError);
}

export function pause(milliseconds) {
  if (document.hidden || waiting.length > FAR_BEHIND) return;
  return new Promise((resolve) => {
    resume = resolve;
    setTimeout(resolve, milliseconds);
  });
}

export const endPause = () => resume();

export function dialogClosed() {
  const dialog = document.querySelector("dialog[open]");
  if (!dialog) return;
  return new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
}
