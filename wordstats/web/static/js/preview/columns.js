// The file as a table, and the choices that say how to read it.

/** @import { Kind } from "./preview.js" */
import { h } from "../lib/dom.js";
import { select } from "../parts/controls.js";

const LAYOUTS = [
  ["auto", "As they seem to be"],
  ["lines", "Each line is one entry"],
  ["cells", "Each cell is one entry"],
];
const ENCODINGS = [
  ["cp1252", "Western European (Windows)"],
  ["mac_roman", "Western European (Mac)"],
  ["cp850", "Western European (DOS)"],
  ["cp1250", "Central European (Windows)"],
  ["iso8859_2", "Central European (ISO)"],
  ["cp1257", "Baltic (Windows)"],
  ["cp1254", "Turkish (Windows)"],
  ["cp1253", "Greek (Windows)"],
  ["cp1251", "Cyrillic (Windows)"],
  ["koi8_u", "Cyrillic (KOI8)"],
  ["utf_8", "Unicode (UTF-8)"],
  ["utf_16_le", "Unicode (UTF-16)"],
];

/** @param {Api.TableView} table @param {Kind} kind @param {(roles: string[]) => unknown} choose */
export function columnTable({ roles, rows }, kind, choose) {
  if (roles.length < 2) return null;
  const onchange = () => choose(menus.map(({ value }) => value));
  /** @type {HTMLSelectElement[]} */
  const menus = roles.map((role, at) =>
    h(
      "select",
      { onchange, "aria-label": `Column ${at + 1}` },
      Object.entries(kind.roles).map(([value, label]) =>
        h("option", { value, selected: value === role }, label),
      ),
    ),
  );
  /** @param {Api.ReadRow} row */
  const line = ({ cells, entries }) =>
    h(
      "tr",
      roles.map((role, at) =>
        h("td", { class: (role === "unused" || entries.length === 0) && "unused" }, cells[at]),
      ),
    );
  const heads = menus.map((menu) => h("th", { scope: "col" }, menu));
  return [
    h("h3", "What is in each column?"),
    h(
      "div.file-table",
      { tabindex: 0, role: "region", "aria-label": "The table" },
      h("table", h("thead", h("tr", heads)), h("tbody", rows.map(line))),
    ),
  ];
}

/**
 * @param {HTMLElement} field @param {(value: string) => unknown} choose
 */
function whenChosen(field, choose) {
  const menu = field.querySelector("select");
  menu?.addEventListener("change", () => choose(menu.value));
  return field;
}

/** @param {string | undefined} chosen @param {(layout: string) => unknown} choose */
export const layoutField = (chosen, choose) =>
  whenChosen(select("Rows and columns", "layout", LAYOUTS, chosen), choose);

/**
 * Only where it had to be guessed.
 * @param {Api.TableView} table @param {string | null | undefined} chosen
 * @param {(encoding: string | null) => unknown} choose
 */
export function encodingNote({ encoding }, chosen, choose) {
  if (!encoding && !chosen) return null;
  const options = [["", encoding ? `${encoding.name} (a guess)` : "Guess"], ...ENCODINGS];
  const field = select("The file’s encoding", "encoding", options, chosen ?? "");
  return h(
    "div.note.stack",
    encoding &&
      h(
        "p",
        `The file was read as ${encoding.name}, which gives `,
        h("strong", encoding.sample),
        ". If its letters are wrong, choose another encoding.",
      ),
    whenChosen(field, (value) => choose(value || null)),
  );
}
