// Every statistics view. The server says which there are, and what each one holds.

import { ApiError, api, queryString } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { announce } from "../lib/messages.js";
import { setAddress } from "../lib/router.js";
import { button } from "../parts/controls.js";
import { calendarDrawing } from "./calendar.js";
import { chartDrawing } from "./chart.js";
import { filterForm } from "./filters.js";
import { tableDrawing } from "./table.js";

const DRAWERS = { table: tableDrawing, chart: chartDrawing, calendar: calendarDrawing };
const WIDE_COLUMNS = 4;

function sectionCard(section) {
  const isWide = section.columns?.length > WIDE_COLUMNS;
  return h(
    "section.card.stack",
    { class: isWide && "wide" },
    section.title && h("h2", section.title),
    DRAWERS[section.type]?.(section),
    section.notes.map((note) => h("p.muted", note)),
  );
}

function tab({ name, tab: label }, view) {
  return h("a", { href: `#/stats/${name}`, "aria-current": name === view.name && "page" }, label);
}

export async function statsPage({ name, me, query, signal }) {
  const views = await api.get("/stats");
  const view = name ? views.find((view) => view.name === name) : views[0];
  if (!view) throw new ApiError(404, "There are no statistics of that name.");
  const results = h("div.sections", { tabindex: -1 });
  const pager = h("nav.row", { "aria-label": "Pages" });
  let latest;

  async function load(wanted) {
    latest = wanted;
    const sections = await api.get(`/stats/${view.name}`, wanted).then(
      (reply) => reply.sections,
      (error) => [{ notes: [error.message] }],
    );
    if (latest !== wanted || signal.aborted) return;
    setAddress(`/stats/${view.name}${queryString(wanted)}`);
    fill(results, sections.map(sectionCard));
    showPager(Number(wanted.page ?? 1), sections.some(({ more }) => more));
  }

  function showPager(page, hasMore) {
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

  async function filter(values) {
    await load(values);
    announce("The statistics have been updated.");
  }

  const [filters] = await Promise.all([filterForm(view, me, query, filter), load(query)]);
  return h(
    "div.stack.roomy",
    h("h1", "Statistics", h("span.unseen", `: ${view.tab}`)),
    h("nav.tabs", { "aria-label": "Views" }, views.map((each) => tab(each, view))),
    filters,
    results,
    pager,
  );
}
