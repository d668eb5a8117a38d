// How a list or a register was read, to be checked and corrected. The server keeps nothing between
// readings, so each one is sent the choices and corrections so far.

/** @import { Row } from "./corrections.js" */
import { fill, h, setText } from "../lib/dom.js";
import { messageOf } from "../lib/errors.js";
import { counted } from "../lib/text.js";
import { button } from "../parts/controls.js";
import { ask } from "../parts/dialog.js";
import { doubtBox, leftOutList } from "./account.js";
import { columnTable, encodingNote, layoutField } from "./columns.js";
import { Corrections } from "./corrections.js";
import { entryRows, pager } from "./rows.js";

/**
 * What is being read: the labels of an entry's two boxes, and of what a column can hold.
 * @typedef {{ text: string, detail: string, roles: Record<string, string> }} Kind
 * @typedef {Pick<Api.ListSource, "roles" | "layout" | "encoding" | "corrections" | "first_row">} Choices
 * @typedef {{ table: Api.TableView, count: number, notes: string[], problems: string[] }} Reply
 */

export const PAUSE_MS = 300;

/** @param {Element} element */
const hasFocus = (element) => element === document.activeElement;

export const mayDiscardCorrections = () =>
  ask({
    title: "Discard your changes?",
    body: h("p", "They have not been saved."),
    yes: "Discard them",
    no: "Keep working",
    isRisky: true,
  });

/**
 * `heard` is told of each reading, and what it returns is shown above the rows.
 * @template {Reply} R
 * @param {Kind} kind @param {(choices: Choices) => Promise<R>} read
 * @param {(reply: R) => Dom.Child} heard
 */
export function tablePreview(kind, read, heard) {
  const problem = h("p.problem", { role: "alert" });
  const [questions, columns, extras] = [h("div.stack"), h("div.stack"), h("div.stack")];
  const [title, list, paging] = [h("h2"), h("ol.entry-rows"), h("div.stack")];
  const leftOut = h("div.stack.left-out");
  const noun = kind.text.toLowerCase();
  const adder = button(`Add a ${noun}`, add, { class: "small" });
  /** @type {Set<string>[]} */
  const [confirmed, unfolded] = [new Set(), new Set()];
  let corrections = new Corrections();
  /** @type {Choices} */
  let chosen = {};
  /** @type {R} */
  let reply;
  /** @type {Promise<unknown>} */
  let reading = Promise.resolve();
  let timer = 0;
  let isStale = false; // Whether `reply` may be for other choices than those on show.

  const choices = () => ({ ...chosen, corrections: corrections.toSend() });
  const doubts = () => reply.table.doubts.filter(({ text }) => !confirmed.has(text));

  /** One at a time, so the last to be drawn is the last that was asked for. @param {() => Promise<void>} task */
  function inTurn(task) {
    clearTimeout(timer);
    const turn = reading.then(task);
    reading = turn.catch(() => {
      isStale = true;
    });
    return turn;
  }

  /** @param {Choices} how @param {Corrections} made */
  async function readWith(how, made) {
    isStale = false;
    const answer = await read({ ...how, corrections: made.toSend() });
    return { ...answer, table: made.withoutAdded(answer.table) };
  }

  /** It leaves the rows alone, since someone may be typing there. */
  const check = () =>
    inTurn(async () => {
      reply = await readWith(chosen, corrections);
      drawAccount();
    });

  /** If it cannot be read that way, all stays as it was. @param {Choices} change */
  const readAgain = (change = {}, keepsCorrections = true) =>
    inTurn(async () => {
      const kept = keepsCorrections ? corrections : new Corrections();
      try {
        reply = await readWith({ ...chosen, ...change }, kept);
        [chosen, corrections] = [{ ...chosen, ...change }, kept];
      } finally {
        if (reply) drawAll();
      }
    });

  /** @param {Promise<unknown>} work */
  const showingRefusal = (work) => work.catch((error) => setText(problem, messageOf(error)));

  function checkSoon() {
    isStale = true;
    clearTimeout(timer);
    timer = setTimeout(() => showingRefusal(check()), PAUSE_MS);
  }

  function corrected() {
    drawRows();
    drawAccount();
    checkSoon();
  }

  /** @param {string[]} roles */
  async function chooseRoles(roles) {
    const keep = h("input", { type: "checkbox", checked: true });
    const rows = counted(corrections.rows.size, "row");
    const body = [
      h("p", `You have corrected ${rows}. A row that you keep does not follow the change.`),
      h("label.tick", keep, "Keep my corrections"),
    ];
    const question = { title: "Change the column?", body, yes: "Change it" };
    if (corrections.rows.size > 0 && !(await ask(question))) return drawColumns();
    await showingRefusal(readAgain({ roles }, keep.checked));
  }

  /** It makes other rows, so no correction can be kept. @param {string} layout */
  async function chooseLayout(layout) {
    if (corrections.rows.size > 0 && !(await mayDiscardCorrections())) return drawColumns();
    await showingRefusal(readAgain({ layout, roles: [], first_row: 1 }, false));
  }

  /** @param {number} number */
  async function turnTo(number) {
    const { page_size, row_count, first_row } = reply.table;
    const row = Math.max(Math.min(number, row_count), 1);
    const first = row - ((row - 1) % page_size);
    if (first !== first_row) await showingRefusal(readAgain({ first_row: first }));
  }

  /** @param {number} number */
  async function focusOn(number) {
    await turnTo(number);
    /** @type {NodeListOf<HTMLElement>} */
    const boxes = list.querySelectorAll(`[data-row="${number}"] input:first-child`);
    (boxes[boxes.length - 1] ?? leftOut.querySelector("button"))?.focus();
  }

  async function add() {
    const number = corrections.add(reply.table.row_count);
    drawRows();
    await focusOn(number);
  }

  /** @param {Row} row @param {string} section */
  async function addTo(row, section) {
    corrections.open(row).entries.push({ text: "", detail: "", section });
    drawRows();
    await focusOn(row.number);
  }

  /** @param {Row} row @param {number} place */
  function takeOut(row, place) {
    const buttons = () => [...list.querySelectorAll("button")];
    const at = buttons().findIndex(hasFocus);
    corrections.takeOut(row, place);
    corrected();
    if (at >= 0) (buttons()[at] ?? adder).focus();
  }

  /** @param {Row} row @param {number} place */
  async function putBack(row, place) {
    corrections.putBack(row, place);
    corrected();
    await focusOn(row.number);
  }

  /** @param {Api.Question} doubt */
  const question = (doubt) =>
    doubtBox(doubt, reply.table, kind, {
      chooseRoles,
      async correct(rows) {
        const empty = rows.filter((row) => corrections.of(row).entries.length === 0);
        const [first] = empty.filter((row) => corrections.of(row).left_out.length > 0);
        // With no entry, the row would have no box to type in.
        if (first && empty.length === rows.length) await putBack(first, 0);
        else await focusOn(doubt.rows[0]);
      },
      confirm() {
        confirmed.add(doubt.text);
        drawAccount();
        focusOnFirstQuestion();
      },
      drop(rows) {
        for (const row of rows) corrections.drop(row);
        corrected();
      },
    });

  function focusOnFirstQuestion() {
    /** @type {HTMLElement | null} */
    const first = questions.querySelector("[tabindex]");
    (first ?? element).focus();
  }

  function markDoubtfulRows() {
    const doubtful = new Set(doubts().flatMap(({ rows }) => rows.map(String)));
    for (const item of list.querySelectorAll("li")) {
      item.classList.toggle("in-doubt", doubtful.has(item.dataset.row ?? ""));
    }
  }

  function drawAccount() {
    setText(problem, "");
    setText(title, `${reply.count.toLocaleString("en")} ${noun}${reply.count === 1 ? "" : "s"}`);
    fill(questions, doubts().map(question));
    fill(
      extras,
      reply.problems.map((text) => h("p.problem", text)),
      reply.notes.map((text) => h("p.note", text)),
      heard(reply),
    );
    fill(leftOut, leftOutList(reply.table, corrections, unfolded, putBack));
    markDoubtfulRows();
  }

  function drawRows() {
    const { rows, row_count, first_row, page_size } = reply.table;
    const isLastPage = first_row + page_size > row_count;
    const shown = [...rows, ...(isLastPage ? corrections.added : [])];
    const next = () => (isLastPage ? add() : focusOn(first_row + page_size));
    fill(
      list,
      entryRows(shown, kind, corrections, { typed: checkSoon, takeOut, add: next, addTo }),
    );
    fill(paging, pager(reply.table, turnTo));
    markDoubtfulRows();
  }

  function drawColumns() {
    const { table } = reply;
    const at = [...columns.querySelectorAll("select")].findIndex(hasFocus);
    const scrolled = columns.querySelector(".file-table")?.scrollLeft ?? 0;
    const hasLayout = chosen.layout || table.roles.length > 1 || table.doubts.length > 0;
    fill(
      columns,
      encodingNote(table, chosen.encoding, (encoding) => showingRefusal(readAgain({ encoding }))),
      columnTable(table, kind, chooseRoles),
      hasLayout && layoutField(chosen.layout, chooseLayout),
    );
    columns.querySelector(".file-table")?.scrollTo(scrolled, 0);
    columns.querySelectorAll("select")[at]?.focus();
  }

  function drawAll() {
    drawColumns();
    drawRows();
    drawAccount();
  }

  const element = h(
    "div.stack.preview",
    { tabindex: -1 },
    [problem, questions, columns],
    [title, extras, paging, list, adder, leftOut],
  );
  return {
    element,
    /** The first reading, or another after a change that only the caller knows of. */
    read: () => readAgain(),
    check: () => showingRefusal(check()),
    hasCorrections: () => corrections.rows.size > 0,

    /** @param {Row} row @param {string} text */
    takeOut(row, text) {
      const place = corrections.of(row).entries.findIndex((entry) => entry.text === text);
      if (place >= 0) takeOut(row, place);
    },

    /** What to save. It throws while there is a question or a problem. */
    async settled() {
      await reading;
      if (isStale) await check();
      if (doubts().length > 0) {
        focusOnFirstQuestion();
        throw new Error("Nothing has been saved yet. Answer the question above first.");
      }
      if (reply.problems.length > 0) throw new Error(`Nothing was saved. ${reply.problems[0]}`);
      return { reply, choices: choices() };
    },
  };
}
