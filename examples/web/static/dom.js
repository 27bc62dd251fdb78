// Building the page. Strings only ever become text nodes, so a player's name can't be markup.

export const $ = (id) => document.getElementById(id);

export function el(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter(Boolean));
  return node;
}

export const signed = (points) => (points > 0 ? `+${points}` : `${points}`.replace("-", "−"));

export const fetchJson = async (path) => (await fetch(path)).json();

/** What is kept under a name, after keeping any value given. A browser may block storage. */
export function kept(storage, name, value) {
  try {
    if (value) window[storage].setItem(name, JSON.stringify(value));
    return JSON.parse(window[storage].getItem(name));
  } catch {
    return null;
  }
}
