// What is in doubt, and what was left out.

/** @import { Corrections, Row } from "./corrections.js" */
/** @import { Kind } from "./preview.js" */
import { h } from "../lib/dom.js";
import { capitalised } from "../lib/text.js";
import { button } from "../parts/controls.js";
import { TAKEN_OUT } from "./corrections.js";

const SHOWN_AT_ONCE = 5;

/**
 * @typedef {object} Answers
 * @property {() => unknown} confirm
 * @property {(rows: Row[]) => unknown} correct
 * @property {(rows: Row[]) => unknown} drop
 * @property {(roles: string[]) => unknown} chooseRoles
 */

/** @param {string[]} roles @param {Kind} kind */
const describe = (roles, kind) =>
  roles.every((role) => role === "name")
    ? "Each is a pupil"
    : `The columns are: ${roles.map((role) => kind.roles[role]).join(", ")}`;

/** @param {Api.Question} doubt @param {Api.TableView} table @param {Kind} kind @param {Answers} on */
export function doubtBox(doubt, { named_rows, row_count, roles }, kind, on) {
  /** @param {string[]} other */
  const readAs = (other) => button(describe(other, kind), () => on.chooseRoles(other));
  const rows = named_rows.filter(({ number }) => doubt.rows.includes(number));
  const isOne = doubt.rows.length === 1;
  const canDrop =
    rows.length === doubt.rows.length &&
    rows.length < row_count / 2 &&
    rows.some(({ entries }) => entries.length > 0);
  return h(
    "div.doubt.stack",
    { role: "group", tabindex: -1, "aria-label": "A question" },
    h("p", h("strong", doubt.text)),
    h(
      "div.row",
      button("It is right as shown", on.confirm),
      doubt.other_roles.filter((other) => `${other}` !== `${roles}`).map(readAs),
      canDrop && button(isOne ? "Leave it out" : "Leave them out", () => on.drop(rows)),
      doubt.rows.length > 0 &&
        button(isOne ? "Correct it" : "Correct them", () => on.correct(rows)),
    ),
  );
}

/**
 * By reason. A reason with many is folded, unless it is in `unfolded`.
 * @param {Api.TableView} table @param {Corrections} corrections @param {Set<string>} unfolded
 * @param {(row: Row, place: number) => unknown} putBack
 */
export function leftOutList(table, corrections, unfolded, putBack) {
  /** @type {Map<number, Row>} */
  const rows = new Map([...table.named_rows, ...table.rows].map((row) => [row.number, row]));
  for (const [number, row] of corrections.rows) rows.set(number, row);
  /** @type {Map<string, HTMLElement[]>} */
  const reasons = new Map(Object.keys(table.left_out_counts).map((why) => [why, []]));
  for (const row of [...rows.values()].sort((one, other) => one.number - other.number)) {
    row.left_out.forEach(({ text, why }, place) => {
      const attributes = { class: "small", "aria-label": `Put back ${text}` };
      const item = h(
        "li",
        h("span.caption", h("strong", text), h("small", capitalised(why))),
        button("Put back", () => putBack(row, place), attributes),
      );
      if (!reasons.get(why)?.push(item)) reasons.set(why, [item]);
    });
  }

  /** @param {[string, HTMLElement[]]} reason */
  function group([why, items]) {
    const count = Math.max(table.left_out_counts[why] ?? 0, items.length);
    if (count <= SHOWN_AT_ONCE || why === TAKEN_OUT) return h("ul.rows", items);
    const rest = (count - items.length).toLocaleString("en");
    /** @type {HTMLDetailsElement} */
    const folded = h(
      "details",
      {
        open: unfolded.has(why),
        ontoggle: () => (folded.open ? unfolded.add(why) : unfolded.delete(why)),
      },
      h("summary", `${capitalised(why)}: ${count.toLocaleString("en")}`),
      h("ul.rows", items),
      count > items.length && h("p.muted", `${rest} more are on other pages.`),
    );
    return folded;
  }

  const groups = [...reasons].filter(([, items]) => items.length > 0).map(group);
  return groups.length > 0 && [h("h3", "Left out"), groups];
}
