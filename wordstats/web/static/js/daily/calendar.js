// A month of daily boards. A day leads to its page, so no tap here starts a clock.

import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { counted } from "../lib/text.js";
import { rove } from "../parts/roving.js";
import { dayName, monthAfter, monthName, monthOf, weekdayOf } from "./dates.js";

const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const DAY_STATES = {
  "on-time": { sign: "★", meaning: "done on the day" },
  late: { sign: "✓", meaning: "done later" },
  begun: { sign: "…", meaning: "begun" },
};

/** `query.by` is the arrow that led here, which keeps the focus. @param {App.Visit} visit */
export async function calendarPage({ name, query }) {
  const { days, first_day, today } = await api.get("/daily/calendar", {
    month: name && `${name}-01`,
  });
  const month = monthOf(days[0].day);

  /** @param {string} by @param {string} sign @param {string} other */
  function arrow(by, sign, other) {
    if (other < monthOf(first_day) || other > monthOf(today)) return h("span");
    const attributes = { "aria-label": monthName(other), "data-focus": query.by === by };
    return h("a.button", { href: `#/calendar/${other}?by=${by}`, ...attributes }, sign);
  }

  const cells = days.map((day) => dayCell(day, today));
  cells[0].style.gridColumnStart = String(weekdayOf(days[0].day) + 1);
  rove(
    cells.filter((_, index) => days[index].may_open),
    WEEKDAYS.length,
  );
  return h(
    "div.card.narrow.stack",
    h("h1", "Earlier boards"),
    h(
      "nav.months",
      { "aria-label": "Months" },
      arrow("back", "‹", monthAfter(month, -1)),
      h("h2", monthName(month)),
      arrow("on", "›", monthAfter(month, 1)),
    ),
    h(
      "div.month",
      WEEKDAYS.map((weekday) => h("small", { "aria-hidden": "true" }, weekday)),
      cells,
    ),
    h(
      "ul.row.month-key",
      Object.values(DAY_STATES).map(({ sign, meaning }) => h("li", `${sign} ${meaning}`)),
    ),
    h("p.muted", "An earlier board counts like any other game, but does not restore your streak."),
  );
}

/** @param {Api.CalendarDay} day */
function stateOf({ game_id, score, is_on_time }) {
  if (score === null) return game_id === null ? null : "begun";
  return is_on_time ? "on-time" : "late";
}

/** @param {Api.CalendarDay} entry @param {string} today @returns {HTMLElement} */
function dayCell(entry, today) {
  const { day, score } = entry;
  const number = h("strong", Number(day.slice(-2)));
  if (!entry.may_open) return h("span.day", { "aria-hidden": "true" }, number);
  const state = stateOf(entry);
  const said = [
    dayName(day),
    state && DAY_STATES[state].meaning,
    score !== null && counted(score, "point"),
  ];
  const attributes = {
    href: `#/daily/${day}`,
    "aria-label": said.filter(Boolean).join(", "),
    "aria-current": day === today && "date",
    "data-state": state,
  };
  return h("a.day", attributes, number, state && h("small", DAY_STATES[state].sign, score));
}
