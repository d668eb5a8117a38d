// For the owner: whom a list is set for.

import { api } from "../lib/api.js";
import { h, setText } from "../lib/dom.js";
import { notify } from "../lib/messages.js";
import { reopen } from "../lib/router.js";
import { listed } from "../lib/text.js";
import { button } from "../parts/controls.js";
import { ask } from "../parts/dialog.js";

export const groupsInUse = async () => (await api.get("/groups")).filter((each) => !each.archived);

/** @param {Api.WorkReply} work */
const isRunning = ({ stage }) => stage === "running";

/**
 * The lists that give way to one that is set today for these groups, or with none for everyone.
 * @param {Api.Planner} plan @param {Api.GroupReply[]} groups
 * @param {string} [name] That of the list, if it may be running already.
 */
export function replaced({ work }, groups, name) {
  const running = work.filter(isRunning);
  /** @param {number | null} id */
  const listOf = (id) => running.find(({ group_id }) => group_id === id)?.list;
  const losing = groups.length
    ? groups.map((group) => ({ group: group.name, list: listOf(group.id) ?? listOf(null) }))
    : running.filter(({ gives_way }) => gives_way);
  const lists = new Set(losing.flatMap(({ list }) => (list && list !== name ? [list] : [])));
  /** @param {string} old */
  function withWhose(old) {
    const whose = losing.filter(({ list }) => list === old).map(({ group }) => group);
    return whose.includes(null) ? old : `${old} (${whose.join(", ")})`;
  }
  return listed([...lists].map(withWhose));
}

/**
 * Either everyone is ticked, or some groups are. With no groups it has no `element`.
 * @param {Api.GroupReply[]} groups @param {(number | null)[]} ticked
 */
export function groupTicks(groups, ticked = []) {
  const boxes = groups.map(({ id }) =>
    h("input", { type: "checkbox", checked: ticked.includes(id), onchange: update }),
  );
  const everyone = h("input", { type: "checkbox", onchange: untickGroups });
  const chosenGroups = () => groups.filter((_, at) => boxes[at].checked);
  const chosen = () => chosenGroups().map(({ id }) => id);
  function update() {
    everyone.checked = chosen().length === 0;
  }
  function untickGroups() {
    for (const box of boxes) box.checked = false;
    update();
  }
  update();
  const ticks = groups.map(({ name }, at) => h("label.tick", boxes[at], name));
  const element = h(
    "fieldset.choice.for-whom",
    h("legend", "For whom?"),
    h("div", h("label.tick", everyone, "Everyone"), ticks),
    h("p.help", "A list for everyone replaces the groups’ lists from earlier weeks."),
  );
  return { element: groups.length > 0 ? element : null, chosen, chosenGroups };
}

/** @param {Api.WorkReply[]} work */
const forWhom = (work) => listed([...new Set(work.map(({ group }) => group ?? "everyone"))]);

/** @param {string} day */
const dayAndMonth = (day) =>
  new Date(`${day}T12:00`).toLocaleDateString("en-GB", { day: "numeric", month: "short" });

/** What a list's page says of it, and the buttons that change it. @param {Api.ListDetails} list */
export async function listSetting({ name, this_week }) {
  const [groups, plan] = await Promise.all([groupsInUse(), api.get("/work")]);
  const its = plan.work.filter((each) => each.list === name && !each.is_list_removed);
  const running = its.filter(isRunning);
  const planned = its.filter(({ stage }) => stage === "planned");

  /** @param {Api.WorkReply[]} ending */
  async function stop(ending) {
    for (const { group_id } of ending) {
      await api.post("/work/stop", { groups: group_id === null ? [] : [group_id] });
    }
  }

  async function set() {
    const ticks = groupTicks(
      groups,
      running.map(({ group_id }) => group_id),
    );
    const old = () => replaced(plan, ticks.chosenGroups(), name);
    const effect = h("p", { role: "status" });
    const showEffect = () => setText(effect, old() && `It replaces ${old()}.`);
    showEffect();
    const body = h("div.stack", { onchange: showEffect }, ticks.element, effect);
    const question = { title: `Make ${name} this week’s list`, body, yes: "Set it" };
    if (ticks.element && !(await ask(question))) return;
    const chosen = ticks.chosen();
    await api.post("/work", { lists: [name], groups: chosen });
    /** @param {number | null} id */
    const isChosen = (id) => (id === null ? chosen.length === 0 : chosen.includes(id));
    await stop(running.filter(({ group_id }) => !isChosen(group_id)));
    notify(`${name} is this week’s list${old() && `, in place of ${old()}`}.`);
    reopen();
  }

  async function unset() {
    await stop(running);
    notify(`${name} is no longer this week’s list.`);
    reopen();
  }

  const hasGroups = groups.length > 0;
  const days = [...new Set(planned.map(({ starts_on }) => starts_on))];
  const sentences = days.map((day) => {
    const whom = forWhom(planned.filter(({ starts_on }) => starts_on === day));
    return `Planned ${hasGroups ? `for ${whom} ` : ""}from ${dayAndMonth(day)}.`;
  });
  if (hasGroups && running.length > 0) sentences.unshift(`Set for ${forWhom(running)}.`);
  return {
    said:
      sentences.length > 0 &&
      h("p.set-for", `${sentences.join(" ")} `, h("a", { href: "#/work" }, "See the plan")),
    buttons: [
      !this_week && button(`Make it this week’s${hasGroups ? "…" : ""}`, set),
      this_week && hasGroups && button("Change for whom…", set),
      this_week && button("No longer this week’s", unset),
    ],
  };
}
