// Handing a link or a code to someone else.

import { api, persist } from "../lib/api.js";
import { h, svg } from "../lib/dom.js";
import { notify, report } from "../lib/messages.js";
import { followAddress } from "../shell/address.js";
import { button } from "./controls.js";
import { networkHelp } from "./network-help.js";

/** @param {HTMLInputElement | HTMLTextAreaElement} input */
async function copy(input) {
  input.select();
  try {
    await navigator.clipboard.writeText(input.value);
    return true;
  } catch {
    return document.execCommand("copy"); // A page on plain HTTP has no clipboard API.
  }
}

/** @param {string} label @param {string} value */
export function copyField(label, value) {
  /** @type {HTMLInputElement} */
  const input = h("input.code", { value, readonly: true, onfocus: () => input.select() });
  return withCopyButton(label, input);
}

const CODE_COLUMNS = 22;

/** A code may be read out or typed in, so all of it shows. @param {string} label @param {string} code */
export function codeField(label, code) {
  const rows = Math.ceil(code.length / CODE_COLUMNS);
  /** @type {HTMLTextAreaElement} */
  const box = h("textarea.code", { rows, readonly: true, onfocus: () => box.select() }, code);
  return withCopyButton(label, box);
}

/** Several lines, to paste. @param {string} label @param {string} text @param {string} action */
export function textField(label, text, action) {
  const rows = text.split("\n").length;
  /** @type {HTMLTextAreaElement} */
  const box = h("textarea.code", { rows, readonly: true, onfocus: () => box.select() }, text);
  const field = withCopyButton(label, box, action);
  field.className = "stack"; // The lines need the whole width.
  return field;
}

/** @param {string} label @param {HTMLInputElement | HTMLTextAreaElement} input */
function withCopyButton(label, input, action = "Copy") {
  const onCopy = async () => notify((await copy(input)) ? "Copied." : "Selected: copy it now.");
  return h("div.inline", h("label.field", h("span", label), input), button(action, onCopy));
}

/** @param {string[]} rows */
export function qrCode(rows) {
  const bars = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`),
  );
  const viewBox = `0 0 ${rows.length} ${rows.length}`;
  return svg(
    "svg.qr",
    { viewBox, role: "img", "aria-label": "The link as a QR code" },
    svg("path", { d: bars.join("") }),
  );
}

/** @param {string} label @param {string} url @param {App.Me} me */
export async function sharedLink(label, url, me) {
  const drawn = async (/** @type {string} */ text) =>
    qrCode((await api.post("/qr", { text })).rows);
  let [code, field] = [await drawn(url), copyField(label, url)];
  let wanted = url;

  /** @param {string} base */
  async function follow(base) {
    const moved = url.replace(/^\w+:\/\/[^/]+/, base);
    wanted = moved;
    const [newCode, newField] = [await persist(() => drawn(moved)), copyField(label, moved)];
    if (wanted !== moved) return;
    code.replaceWith(newCode);
    field.replaceWith(newField);
    [code, field] = [newCode, newField];
  }

  const element = h(
    "div.stack",
    code,
    field,
    me.shared && me.isOwner && (await networkHelp()),
    !me.shared &&
      h("p.muted", "This link opens only on this computer.", me.isOwner && howToShare()),
  );
  followAddress(element, (base) => follow(base).catch(report));
  return element;
}

/** Whatever address each carries. @param {string | null} one @param {string | null} other */
export const isSameLink = (one, other) =>
  one !== null && other !== null && new URL(one).search === new URL(other).search;

function howToShare() {
  const command = h("code", "wordstats serve --lan");
  return [
    " For other devices, choose Let phones in from the terminal’s menu, or run ",
    command,
    ".",
  ];
}
