// One piece of set work: the class's results for the owner, and their own for a pupil.

/** @import { Query } from "../lib/api.js" */
import { groupChoice } from "../groups/choice.js";
import { api, queryString } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { report } from "../lib/messages.js";
import { go } from "../lib/router.js";
import { button } from "../parts/controls.js";
import { ask } from "../parts/dialog.js";
import { pageTurner } from "../stats/pager.js";
import { saveLinks } from "../stats/saving.js";
import { sectionCard } from "../stats/sections.js";
import { triesButton } from "./tries.js";
import { fullDate, later } from "./weeks.js";

/** @param {string} href @param {string} label */
const link = (href, label) => h("a.button", { href }, label);

/** @param {Api.WorkReply} work */
function summary({ group, starts_on: start, ends_on: end, stage, is_list_removed: isRemoved }) {
  const removed = isRemoved ? " Its list has been removed." : "";
  if (stage === "cancelled") return `This is not set for anyone. It has what was tried.${removed}`;
  const until = end ? ` to ${fullDate(later(end, -1))}` : "";
  return `Set for ${group ?? "everyone"} from ${fullDate(start)}${until}.${removed}`;
}

/** @param {Api.WorkReply} work */
function testLabel({ has_test: hasTest, is_test_open: isOpen }) {
  if (isOpen) return "The test is open";
  return hasTest ? "The test" : "Give a test";
}

/** @param {Api.WorkReply} work */
async function cancel({ id, list }) {
  const body = h(
    "p",
    "It will be as if it had not been set. Whatever pupils have done with it is kept.",
  );
  const question = { title: `Cancel ${list}?`, body, yes: "Cancel it", no: "Keep it" };
  if (!(await ask({ ...question, isRisky: true }))) return;
  await api.delete(`/work/${id}`);
  go("/work");
}

/** What a teacher does with a week's list. @param {Api.WorkReply} work @param {number} [group] */
function activities(work, group) {
  const words = work.has_lists_words && work.list;
  const isUnderWay = work.stage === "running" || work.stage === "over";
  return [
    (isUnderWay || work.has_test) && link(`#/test/${work.id}`, testLabel(work)),
    words && link(`#/paper${queryString({ words })}`, "Worksheets"),
    words && link(`#/match${queryString({ words })}&group=${group ?? 0}`, "Match"),
    link(`#/paper/report?of=all&group=${group ?? 0}`, "Reports"),
  ];
}

/** @param {App.Visit} visit */
export async function workPage({ id, me, query, signal }) {
  const work = me.isOwner ? await api.get(`/work/${id}`) : null;
  const results = h("div.sections", { tabindex: -1 });
  const [actions, saving] = [h("div.row.screen-only"), h("div.row.screen-only")];
  const pager = pageTurner(results, load);
  const options = { withArchived: Boolean(query.group) };
  const isForAll = work && !work.group_id;
  const choice = isForAll ? await groupChoice(query, () => load(1).catch(report), options) : null;
  // A class's planner leads to another group's work, for that class's pupils.
  const oneClass = work?.group_id && Number(query.group) !== work.group_id && Number(query.group);
  /** @type {Query | undefined} */
  let latest;

  /** @param {number} page */
  async function load(page) {
    const group = oneClass || (work?.group_id ?? choice?.chosen()?.id);
    const asked = { work: id, all_players: work && "true", group, page };
    latest = asked;
    const { sections } = await api.get("/stats/spelling", asked);
    if (latest !== asked || signal.aborted) return;
    const cellExtra = work ? triesButton(asked) : undefined;
    fill(
      results,
      sections.map((section) => sectionCard(section, me, cellExtra)),
    );
    const whole = oneClass && link(`#/work/${id}`, `All of ${work?.group}`);
    fill(actions, work && activities(work, group), whole || null);
    fill(
      saving,
      saveLinks("spelling", asked, me),
      work && work.stage !== "cancelled" && button("Cancel this work…", () => cancel(work)),
    );
    pager.show(page, sections);
  }

  await load(1);
  return h(
    "div.stack.roomy",
    work && h("p.screen-only", h("a", { href: "#/work" }, "All set work")),
    h("h1", work?.list ?? "Your spellings"),
    work && [h("p", summary(work)), actions],
    choice?.element && h("div.filters", choice.element),
    results,
    pager.element,
    saving,
  );
}
