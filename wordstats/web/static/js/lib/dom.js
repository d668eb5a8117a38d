// Building elements. Text only ever becomes text nodes, so nothing needs escaping.

const SVG = "http://www.w3.org/2000/svg";

const isNothing = (value) => value === null || value === undefined || value === false;
const present = (children) => children.flat(Infinity).filter((child) => !isNothing(child));

function build(create, selector, parts) {
  const [tag, ...classes] = selector.split(".");
  const element = create(tag);
  const attributes = parts[0]?.constructor === Object ? parts.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (!isNothing(value)) element.setAttribute(name, value === true ? "" : value);
  }
  if (classes.length) element.classList.add(...classes);
  element.append(...present(parts));
  return element;
}

/** h("a.button", { href }, "Play"). Attributes are optional; null and false are left out. */
export function h(selector, ...parts) {
  return build((tag) => document.createElement(tag), selector, parts);
}

export function svg(selector, ...parts) {
  return build((tag) => document.createElementNS(SVG, tag), selector, parts);
}

export function fill(element, ...children) {
  element.replaceChildren(...present(children));
}

/** Leaves unchanged text alone, so that a screen reader does not say it again. */
export function setText(element, text) {
  if (element.textContent !== String(text)) element.textContent = text;
}

/** Wraps a drawing function so that polling redraws only when there is something new. */
export function whenChanged(draw) {
  let drawn;
  return (value) => {
    const key = JSON.stringify(value);
    if (key === drawn) return;
    drawn = key;
    draw(value);
  };
}

export function animate(element, frames, options) {
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) element.animate(frames, options);
}

/** Focusing a field on a phone would cover the game with its keyboard. */
export const hasMouse = () => matchMedia("(pointer: fine)").matches;

/** Puts a view in an element, and the focus on its `data-focus` element or else its heading. */
export function mount(element, view) {
  fill(element, view);
  const heading = element.querySelector("h1");
  if (heading) {
    heading.tabIndex = -1;
    document.title = `${heading.textContent} · wordstats`;
  }
  scrollTo(0, 0);
  (element.querySelector("[data-focus]") ?? heading)?.focus({ preventScroll: true });
}
