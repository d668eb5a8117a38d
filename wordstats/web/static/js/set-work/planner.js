// For the owner: weeks against groups, with the list that each has.

import { classSteps } from "../classroom/steps.js";
import { groupChoice, groupTitle } from "../groups/choice.js";
import { api } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { notify, report } from "../lib/messages.js";
import { card } from "../parts/controls.js";
import { termForm } from "./term.js";
import { fullDate, later, mondayOf, shortDate, WEEK } from "./weeks.js";

/** @typedef {{ id: number | null, name: string }} Whom A group, or with no id, everyone. */
/** @typedef {{ today: string, work: Api.WorkReply[] }} Plan */

const EVERYONE = { id: null, name: "Everyone" };
const FEWEST_WEEKS = 4;
const TAKE_BACK = "/"; // No list can have this name.

/** @param {Whom} whom */
const groupsOf = ({ id }) => (id ? [id] : []);

/** @param {Api.WorkReply[]} work @param {Whom} whom @param {string} monday */
const startingIn = (work, whom, monday) =>
  work.filter((each) => each.group_id === whom.id && mondayOf(each.starts_on) === monday);

/** @param {Api.WorkReply} work */
function workLink({ id, list, starts_on: start, stage, has_test: hasTest, is_test_open: isOpen }) {
  const notes = [
    start !== mondayOf(start) && `from ${shortDate(start, { weekday: "short" })}`,
    stage === "cancelled" && "cancelled",
    hasTest && (isOpen ? "test open" : "tested"),
  ].filter(Boolean);
  const note = notes.length > 0 && h("small.muted", ` ${notes.join(", ")}`);
  return h("p", h("a", { href: `#/work/${id}` }, list), note);
}

/**
 * @param {string} label @param {Whom[]} columns @param {string[]} mondays
 * @param {(monday: string) => Dom.Child} heading @param {(whom: Whom, monday: string) => Dom.Child} cell
 */
function weeksTable(label, columns, mondays, heading, cell) {
  const hasGroups = columns.some(({ id }) => id);
  /** @param {string} monday */
  const row = (monday) =>
    h(
      "tr",
      h("th", { scope: "row" }, heading(monday)),
      columns.map((whom) => h("td", { "data-title": hasGroups && whom.name }, cell(whom, monday))),
    );
  const titles = ["Week of", ...columns.map(({ name }) => (hasGroups ? name : "List"))];
  const head = titles.map((title) => h("th", { scope: "col" }, title));
  return h(
    "div.scroller.planner",
    { role: "group", "aria-label": label, tabindex: 0 },
    h("table", h("thead", h("tr", head)), h("tbody", mondays.map(row))),
  );
}

/** Only the weeks in which work began, the latest first. @param {string} label @param {Whom[]} columns @param {Api.WorkReply[]} work */
function pastTable(label, columns, work) {
  const theirs = work.filter((each) => columns.some(({ id }) => id === each.group_id));
  const mondays = [...new Set(theirs.map((each) => mondayOf(each.starts_on)))].reverse();
  const used = columns.filter(({ id }) => theirs.some((each) => each.group_id === id));
  /** @param {Whom} whom @param {string} monday */
  const cell = (whom, monday) => startingIn(theirs, whom, monday).map(workLink);
  return mondays.length > 0 && weeksTable(label, used, mondays, fullDate, cell);
}

/** Nothing can be planned for it. @param {Api.GroupReply} group @param {Api.WorkReply[]} work */
function archivedPage(group, work) {
  const none = "No list was set for this group itself. Its reports cover all its pupils’ work.";
  return h(
    "div.stack.roomy",
    h("p", h("a", { href: "#/work" }, "All set work")),
    h("h1", groupTitle(group)),
    card(
      "Its weeks",
      pastTable("Its weeks", [group], work) || h("p.muted", none),
      h("p", h("a", { href: `#/paper/report?of=all&group=${group.id}` }, "Its reports")),
    ),
  );
}

/** This week, and on to one beyond the last that is planned. @param {Plan} plan */
function comingMondays({ today, work }) {
  const last = work[work.length - 1]?.starts_on ?? today;
  const mondays = [mondayOf(today)];
  while (mondays.length < FEWEST_WEEKS || mondays[mondays.length - 1] <= last) {
    mondays.push(later(mondays[0], mondays.length * WEEK));
  }
  return mondays;
}

/** @param {App.Visit} visit */
export async function plannerPage({ query, signal }) {
  let plan = await api.get("/work");
  const names = (await api.get("/lists")).map(({ name }) => name);
  names.sort(new Intl.Collator(undefined, { numeric: true }).compare);
  const archived = (await api.get("/groups")).filter((group) => group.archived);
  const asked = archived.find(({ id }) => id === Number(query.group));
  if (asked) return archivedPage(asked, plan.work);
  const choice = await groupChoice(query, draw, { everyone: "All groups" });
  const [coming, past] = [h("div"), h("div.stack.roomy")];
  let saving = Promise.resolve();

  async function refresh() {
    plan = await api.get("/work");
    if (!signal.aborted) draw();
  }

  /**
   * The choice takes effect at once. This week's is from today, so the days before keep their list.
   * @param {Whom} whom @param {string} monday @param {string} list @param {Api.WorkReply} [own]
   */
  async function change(whom, monday, list, own) {
    const isThisWeek = monday <= plan.today;
    const forWhom = whom.id ? ` for ${whom.name}` : "";
    if (list !== TAKE_BACK) {
      const start = isThisWeek ? plan.today : (own?.starts_on ?? monday);
      await api.post("/work", { lists: [list], groups: groupsOf(whom), starts_on: start });
      notify(`${list} is set${forWhom} from ${isThisWeek ? "today" : shortDate(start)}.`);
    } else if (own?.stage === "planned") {
      await api.delete(`/work/${own.id}`);
      notify(`${own.list} is cancelled${forWhom}.`);
    } else {
      await api.post("/work/stop", { groups: groupsOf(whom) });
      notify(`${own?.list} is stopped${forWhom}.`);
    }
  }

  /** @param {Whom} whom @param {string} monday */
  function cell(whom, monday) {
    const starting = startingIn(plan.work, whom, monday);
    const isThisWeek = monday <= plan.today;
    const running = plan.work.find((w) => w.group_id === whom.id && w.stage === "running");
    const planned = starting.find(({ stage }) => stage === "planned");
    const own = isThisWeek ? (running ?? planned) : planned;
    const shown = own && !starting.includes(own) ? [own, ...starting] : starting;
    function onchange() {
      const list = select.value;
      if (!list) return;
      // One at a time, so that quick choices are stored in the order in which they were made.
      saving = saving
        .then(() => change(whom, monday, list, own).catch(report))
        .then(() => refresh().catch(report));
    }
    const select = h(
      "select",
      { onchange, "aria-label": `${whom.name}, week of ${shortDate(monday)}` },
      h("option", { value: "" }, own ? "Change…" : "Set a list…"),
      names.map((name) => h("option", { value: name }, name)),
      own &&
        h("option", { value: TAKE_BACK }, `${own === running ? "Stop" : "Cancel"} ${own.list}`),
    );
    select.dataset.cell = `${whom.id} ${monday}`;
    return [shown.map(workLink), names.length > 0 && select];
  }

  /** @param {string} monday */
  const heading = (monday) => [
    shortDate(monday),
    monday <= plan.today && h("small.muted", " This week"),
  ];

  function draw() {
    const chosen = choice.chosen();
    const columns = [...(chosen ? [chosen] : choice.groups), EVERYONE];
    const table = weeksTable("The weeks ahead", columns, comingMondays(plan), heading, cell);
    redraw(coming, table);
    const over = plan.work.filter((work) => work.starts_on < mondayOf(plan.today));
    const earlier = pastTable("Earlier weeks", columns, over);
    const ofArchived = archived.map((group) => {
      const weeks = pastTable(groupTitle(group), [group], plan.work);
      return weeks && h("details", h("summary", groupTitle(group)), weeks);
    });
    fill(
      past,
      earlier && card("Earlier weeks", earlier),
      ofArchived.some(Boolean) && card("Archived groups", ofArchived),
    );
  }

  draw();
  const hasGroups = choice.groups.length > 0;
  const help = [
    "A list starts by itself on its day, and lasts until the next one.",
    hasGroups && " The list for everyone goes to each pupil whose groups have none.",
  ];
  const addList = h("a", { href: "#/lists" }, "Add a list");
  const term = { names, groups: choice.groups, today: plan.today, query, whenSet: refresh };
  return h(
    "div.stack.roomy",
    h("h1", "Set work"),
    classSteps("#/work"),
    names.length > 0 && termForm(term),
    h(
      "section.card.stack",
      h("h2", "The weeks ahead"),
      h("p.muted", names.length ? help : ["There is no list to set yet. ", addList]),
      choice.element && h("div.filters", choice.element),
      coming,
    ),
    past,
  );
}

/**
 * Changes only the cells that differ, so that a select that is open elsewhere stays open.
 * @param {HTMLElement} place @param {HTMLElement} table
 */
function redraw(place, table) {
  const [old, fresh] = [place, table].map((each) => [...each.querySelectorAll("th, td")]);
  const focused = document.activeElement?.getAttribute("data-cell");
  if (old.length !== fresh.length) fill(place, table);
  else {
    old.forEach((each, index) => {
      const select = each.querySelector("select");
      if (!each.isEqualNode(fresh[index])) each.replaceWith(fresh[index]);
      else if (select) select.value = "";
    });
  }
  const select = place.querySelector(`[data-cell="${focused}"]`);
  if (select instanceof HTMLElement) select.focus();
}
