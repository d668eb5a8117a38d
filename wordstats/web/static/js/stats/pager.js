import { fill, h } from "../lib/dom.js";
import { button } from "../parts/controls.js";

/**
 * Previous and Next, under sections that may run to several pages.
 * @param {HTMLElement} results @param {(page: number) => Promise<unknown>} load
 */
export function pageTurner(results, load) {
  const element = h("nav.row", { "aria-label": "Pages" });
  /** @param {string} label @param {number} page */
  const turnTo = (label, page) =>
    button(label, async () => {
      await load(page);
      results.focus();
      scrollTo(0, 0);
    });

  /** @param {number} page @param {Api.Section[]} sections */
  function show(page, sections) {
    const hasMore = sections.some((section) => "more" in section && section.more);
    element.hidden = page === 1 && !hasMore;
    fill(
      element,
      page > 1 && turnTo("Previous", page - 1),
      h("span.muted", `Page ${page}`),
      hasMore && turnTo("Next", page + 1),
    );
  }
  return { element, show };
}
