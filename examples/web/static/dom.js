// Building the page. Strings only ever become text nodes, so a player's name can't be markup.

export const $ = (id) => document.getElementById(id);

export function el(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter(Boolean));
  return node;
}

/** One of the symbols in index.html. */
export function icon(name) {
  const make = (tag) => document.createElementNS("http://www.w3.org/2000/svg", tag);
  const [svg, use] = [make("svg"), make("use")];
  svg.classList.add("icon", `icon-${name}`);
  use.setAttribute("href", `#${name}`);
  svg.append(use);
  return svg;
}

/** Keeps a right-to-left name from reordering the sentence around it. */
export const isolated = (name) => `\u2068${name}\u2069`;
export const signed = (points) => (points > 0 ? `+${points}` : `${points}`.replace("-", "−"));
export const listed = (names) => new Intl.ListFormat("en-GB").format(names);
export const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;
