// The top of the home page: tests, this week's lists, and for the owner what is set for whom.

import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { poll } from "../lib/timing.js";
import { thisWeekCard } from "../lists/uses.js";
import { liveList } from "../parts/live-list.js";

const POLL_MS = 4000;
const MOST_SHOWN = 12;

/**
 * @typedef {{ test: Api.OpenTest } | { list: Api.MenuItemView } | { set: Api.WorkInBrief[] }
 *   | { marked: Api.MarkedTest }} Card
 */

/** @param {Api.SetNow} first @param {App.Me} me @param {AbortSignal} signal */
export function thisWeek(first, me, signal) {
  const element = h("div.stack.roomy");
  /** @param {Card} card */
  function draw(card) {
    if ("test" in card) return testCard(card.test, me);
    if ("marked" in card) return marksCard(card.marked, me);
    return "list" in card ? thisWeekCard(card.list, me) : setWorkCard(card.set);
  }
  const showCards = liveList(element, draw);

  /** @param {Api.SetNow} week */
  function show({ lists, tests, marked_tests: closed, set_work: set }) {
    const isPutAway = (/** @type {Api.MenuItemView} */ list) =>
      !me.isOwner && tests.some(({ title }) => title === list.request.words);
    // With no group and no test, the list's own card says it all.
    const isWorthShowing = set.some((work) => work.group || work.is_test_open);
    /** @type {Card[]} */
    const cards = [
      ...tests.map((test) => ({ test })),
      ...closed.map((marked) => ({ marked })),
      ...(isWorthShowing ? [{ set }] : []),
      ...lists.filter((list) => !isPutAway(list)).map((list) => ({ list })),
    ];
    element.hidden = cards.length === 0;
    showCards(cards);
  }

  show(first);
  poll(
    signal,
    () => POLL_MS,
    async () => show(await api.get("/this-week")),
  );
  return element;
}

/** @param {number} id @param {App.Me} me */
const ownTest = (id, me) => `#/test/${id}${me.isOwner ? "?take=1" : ""}`;

/** @param {Api.MarkedTest} test @param {App.Me} me */
function marksCard({ id, title }, me) {
  const link = h("a.button", { href: ownTest(id, me) }, "See your marks");
  return h("section.card.stack", h("h2", `Test: ${title}`), link);
}

/** @param {Api.OpenTest} test @param {App.Me} me */
function testCard({ id, title, is_begun: isBegun, is_finished: isFinished }, me) {
  const toDo = isBegun ? "Carry on" : "Take the test";
  return h(
    "section.card.stack.this-week",
    h("h2", `Test: ${title}`),
    isFinished && h("p", "You have finished. Your marks come when the test is closed."),
    h(
      "a.button",
      { href: ownTest(id, me), class: !isFinished && "primary large" },
      isFinished ? "Open the test" : toDo,
    ),
  );
}

/** Open tests come first, and all of them are shown. @param {Api.WorkInBrief[]} set */
function setWorkCard(set) {
  const tests = set.filter((work) => work.is_test_open);
  const others = set.filter((work) => !work.is_test_open);
  const byGroup = new Intl.Collator(undefined, { numeric: true });
  others.sort((a, b) => byGroup.compare(a.group ?? "", b.group ?? ""));
  const shown = [...tests, ...others].slice(0, Math.max(MOST_SHOWN, tests.length));
  const more = set.length - shown.length;
  /** @param {Api.WorkInBrief} work */
  const link = ({ id, list, group, is_test_open: isTest }) =>
    h(
      "li",
      { class: isTest && "testing" },
      h(
        "a.button",
        { href: `#/${isTest ? "test" : "work"}/${id}`, class: isTest && "primary" },
        h("strong", group ?? "Everyone"),
        h("span", isTest ? `Test open: ${list}` : list),
      ),
    );
  return h(
    "section.card.stack.this-week",
    h(
      "header.spread",
      h("h2", "Set this week"),
      h("a", { href: "#/work" }, more ? `${more} more, and the plan` : "Plan the weeks"),
    ),
    h("ul.set-now", shown.map(link)),
  );
}
