// Sheets as they will print. A shadow tree keeps the site's styles off them.

import { fill, h, setText } from "../lib/dom.js";
import { messageOf } from "../lib/errors.js";
import { primaryButton } from "../parts/controls.js";

/** @typedef {{ html: string, summary: string }} Drawn */

/** @param {AbortSignal} signal */
export function preview(signal) {
  const sheets = h("div");
  const styles = h("link", { rel: "stylesheet", href: "/static/sheets.css" });
  const element = h("div.paper-preview", { role: "region", "aria-label": "Preview", tabindex: 0 });
  element.attachShadow({ mode: "open" }).append(styles, sheets);
  const status = h("p.muted", { role: "status" });
  const problem = h("p.problem", { role: "alert" });
  const styled = new Promise((resolve) => {
    for (const type of ["load", "error"]) styles.addEventListener(type, resolve);
  });
  const printButton = primaryButton("Print", async () => {
    await Promise.all([styled, latest?.catch(() => {})]);
    if (!element.hidden && !signal.aborted) print();
  });
  /** @type {Promise<Drawn> | undefined} */
  let latest;

  /** Only the last that was asked for is shown. @param {Promise<Drawn>} coming */
  async function show(coming) {
    latest = coming;
    const { html, summary, refusal } = await coming.then(
      (drawn) => ({ ...drawn, refusal: "" }),
      (error) => ({ html: "", summary: "", refusal: messageOf(error) }),
    );
    if (latest !== coming) return;
    // The server's templates have escaped every value in it.
    fill(sheets, [...new DOMParser().parseFromString(html, "text/html").body.children]);
    element.hidden = printButton.hidden = !html;
    setText(status, summary);
    setText(problem, refusal);
  }

  return {
    show,
    /** @param {string} title @param {Element} choices @param {Dom.Child[]} actions */
    page: (title, choices, ...actions) =>
      h(
        "div.stack.roomy.paper-page",
        h(
          "div.card.stack.screen-only",
          h("h1", title),
          choices,
          problem,
          h("div.row", printButton, actions, status),
        ),
        element,
      ),
  };
}
