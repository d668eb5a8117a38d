// For the owner: weeks against groups, with the list that each has.

import { classSteps } from "../classroom/steps.js";
import { groupChoice, groupTitle } from "../groups/choice.js";
import { api } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { notify, report } from "../lib/messages.js";
import { card } from "../parts/controls.js";
import { saveMarkbook } from "../stats/saving.js";
import {
  archivedPage,
  EVERYONE,
  nobodysCard,
  pastTable,
  startingIn,
  weeksTable,
  workLink,
} from "./tables.js";
import { termForm } from "./term.js";
import { later, mondayOf, shortDate, WEEK } from "./weeks.js";

/** @typedef {import("./tables.js").Whom} Whom */

const FEWEST_WEEKS = 4;
const TAKE_BACK = "/"; // No list can have this name.

/** @param {Whom} whom */
const groupsOf = ({ id }) => (id ? [id] : []);

/** This week, and on to one beyond the last that is planned. @param {Api.Planner} plan */
function comingMondays({ today, work }) {
  const last = work[work.length - 1]?.starts_on ?? today;
  const mondays = [mondayOf(today)];
  while (mondays.length < FEWEST_WEEKS || mondays[mondays.length - 1] <= last) {
    mondays.push(later(mondays[0], mondays.length * WEEK));
  }
  return mondays;
}

/**
 * What they have on that day, unless it is their own and starts in the same week.
 * @param {Api.Planner} plan @param {Whom} whom @param {string} day
 */
function carriedNote({ ahead, work }, whom, day) {
  const stretch = ahead.find(
    ({ group_id: id, starts_on: start, ends_on: end }) =>
      id === whom.id && start <= day && (!end || day < end),
  );
  const carried = work.find(({ id }) => id === stretch?.work_id);
  if (!carried) return null;
  const isNew = mondayOf(carried.starts_on) === mondayOf(day);
  const isOwn = carried.group_id === whom.id;
  if (isNew && isOwn) return null;
  const notes = [carried.list, !isNew && " carries on", !isOwn && ", as for everyone"];
  return h("p.muted.carried", notes);
}

/** @param {App.Visit} visit */
export async function plannerPage({ me, query, signal }) {
  const names = (await api.get("/lists")).map(({ name }) => name);
  names.sort(new Intl.Collator(undefined, { numeric: true }).compare);
  const groups = await api.get("/groups");
  const archived = groups.filter((group) => group.archived);
  const asked = archived.find(({ id }) => id === Number(query.group));
  if (asked)
    return archivedPage(asked, groups, (await api.get("/work", { group: asked.id })).work, me);
  const choice = await groupChoice(query, () => refresh().catch(report), {
    everyone: "All groups",
  });
  const [coming, past] = [h("div"), h("div.stack.roomy")];
  let saving = Promise.resolve();

  /** All the work, and with a group chosen, the part that its pupils have. */
  async function read() {
    const chosen = choice.chosen();
    const all = await api.get("/work");
    return {
      ...all,
      chosen,
      theirs: chosen ? (await api.get("/work", { group: chosen.id })).work : all.work,
    };
  }
  let plan = await read();

  async function refresh() {
    const fresh = await read();
    if (signal.aborted || fresh.chosen !== choice.chosen()) return;
    plan = fresh;
    draw();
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
    // This week's cell has a link to whatever of their own is running.
    const carried =
      !(isThisWeek && running) && carriedNote(plan, whom, isThisWeek ? plan.today : monday);
    return [
      carried,
      shown.map((work) => workLink(work, plan.chosen?.id)),
      names.length > 0 && select,
    ];
  }

  /** @param {string} monday */
  const heading = (monday) => [
    shortDate(monday),
    monday <= plan.today && h("small.muted", " This week"),
  ];

  function draw() {
    const { chosen, theirs } = plan;
    const others = choice.groups.filter(
      (group) => group !== chosen && theirs.some((work) => work.group_id === group.id),
    );
    const columns = [...(chosen ? [chosen, ...others] : choice.groups), EVERYONE];
    const table = weeksTable("The weeks ahead", columns, comingMondays(plan), heading, cell);
    redraw(coming, table);
    const over = theirs.filter((work) => work.starts_on < mondayOf(plan.today));
    const earlier = pastTable("Earlier weeks", columns, over, chosen?.id);
    const ofArchived = archived.map((group) => {
      const weeks = pastTable(groupTitle(group), [group], plan.work);
      return weeks && h("details", h("summary", groupTitle(group)), weeks);
    });
    fill(
      past,
      saveMarkbook(theirs, chosen, me),
      earlier && card("Earlier weeks", earlier),
      nobodysCard(plan.work),
      ofArchived.some(Boolean) && card("Archived groups", ofArchived),
    );
  }

  draw();
  const hasGroups = choice.groups.length > 0;
  const help = [
    "A list starts by itself on its day, and lasts until the next one.",
    hasGroups && " A list for everyone replaces the groups’ lists from earlier weeks.",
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
