import { api } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { recall, remember } from "../lib/memory.js";

const [NAMES, GROUPS] = ["#/class", "#/groups"];
const STEPS = [
  [NAMES, "Names"],
  ["#/cards", "Cards"],
  [GROUPS, "Groups"],
  ["#/lists", "Word lists"],
  ["#/work", "Set work"],
];

/**
 * The way between the owner's pages for a class. Until there is a group, only the page of names
 * says that there can be.
 * @param {string} here
 */
export function classSteps(here) {
  const steps = h("nav.chips.class-steps", { "aria-label": "Setting up a class" });

  /** @param {boolean} hasGroups */
  function draw(hasGroups) {
    const shown = STEPS.filter(([href]) => href !== GROUPS || hasGroups || here === GROUPS);
    fill(
      steps,
      shown.map(([href, label]) =>
        h("a.chip", { href, "aria-current": href === here && "page" }, label),
      ),
      !hasGroups && here === NAMES && h("a.first-group", { href: GROUPS }, "Several classes?"),
    );
  }

  // What was last known is drawn at once, so that the page does not wait or jump.
  const known = recall("has-groups") ?? false;
  draw(known);
  api.get("/groups").then(
    ({ length }) => {
      remember("has-groups", length > 0);
      if (known !== length > 0) draw(length > 0);
    },
    () => {}, // The page's own requests meet the same trouble, and report it.
  );
  return steps;
}
