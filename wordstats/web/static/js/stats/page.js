// Every statistics view. The server says which there are, and what each one holds.

/** @import { Query } from "../lib/api.js" */
import { api, queryString } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { ApiError, messageOf } from "../lib/errors.js";
import { announce } from "../lib/messages.js";
import { setAddress } from "../lib/router.js";
import { button } from "../parts/controls.js";
import { filterForm } from "./filters.js";
import { sectionCard } from "./sections.js";

/** @param {string} note @returns {Api.Table} */
function noteSection(note) {
  return {
    type: "table",
    title: "",
    columns: [],
    rows: [],
    notes: [note],
    game_ids: [],
    more: false,
  };
}

/** @param {Api.StatsView} own @param {Api.StatsView} view The one on show. */
function tab({ name, tab: label }, view) {
  return h("a", { href: `#/stats/${name}`, "aria-current": name === view.name && "page" }, label);
}

/** @param {App.Visit} visit */
export async function statsPage({ name, me, query, signal }) {
  const views = await api.get("/stats");
  const view = name ? views.find((view) => view.name === name) : views[0];
  if (!view) throw new ApiError(404, "There are no statistics of that name.");
  const results = h("div.sections", { tabindex: -1 });
  const pager = h("nav.row", { "aria-label": "Pages" });
  const viewName = view.name;
  /** @type {Query} */
  let latest = query;

  /** @param {Query} wanted */
  async function load(wanted) {
    latest = wanted;
    const sections = await api.get(`/stats/${viewName}`, wanted).then(
      (reply) => reply.sections,
      (error) => [noteSection(messageOf(error))],
    );
    if (latest !== wanted || signal.aborted) return;
    setAddress(`/stats/${viewName}${queryString(wanted)}`);
    fill(
      results,
      sections.map((section) => sectionCard(section, me)),
    );
    const hasMore = sections.some((section) => section.type === "table" && section.more);
    showPager(Number(wanted.page ?? 1), hasMore);
  }

  /** @param {number} page @param {boolean} hasMore */
  function showPager(page, hasMore) {
    /** @param {string} label @param {number} number */
    const turnTo = (label, number) =>
      button(label, async () => {
        await load({ ...latest, page: number });
        results.focus();
        scrollTo(0, 0);
      });
    pager.hidden = page === 1 && !hasMore;
    fill(
      pager,
      page > 1 && turnTo("Previous", page - 1),
      h("span.muted", `Page ${page}`),
      hasMore && turnTo("Next", page + 1),
    );
  }

  /** @param {Query} values */
  async function filter(values) {
    await load(values);
    announce("The statistics have been updated.");
  }

  const [filters] = await Promise.all([filterForm(view, me, query, filter), load(query)]);
  return h(
    "div.stack.roomy",
    h("h1", "Statistics", h("span.unseen", `: ${view.tab}`)),
    h(
      "nav.tabs",
      { "aria-label": "Views" },
      views.map((each) => tab(each, view)),
    ),
    filters,
    results,
    pager,
  );
}
