import { h } from "../lib/dom.js";

const STEPS = [
  ["#/class", "Names"],
  ["#/cards", "Cards"],
  ["#/groups", "Groups"],
  ["#/lists", "Word lists"],
  ["#/work", "Set work"],
];

/** The way between the owner's pages for a class. @param {string} here */
export function classSteps(here) {
  const links = STEPS.map(([href, label]) =>
    h("a.chip", { href, "aria-current": href === here && "page" }, label),
  );
  return h("nav.chips.class-steps", { "aria-label": "Setting up a class" }, links);
}
