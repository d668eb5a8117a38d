// Hash routes. A page is an async function from a visit to an element; the visit's `signal`
// aborts when the player leaves, which stops the page's timers and listeners.

import { persist, whenTurnedAway } from "./api.js";
import { h, mount } from "./dom.js";
import { ApiError, messageOf } from "./errors.js";

/** @typedef {Pick<App.Visit, "query" | "signal"> & { path: string }} Address */

/**
 * Gives null, so that a page can return it in place of a view.
 * @param {string} path
 */
export function go(path, { replace = false } = {}) {
  if (location.hash === `#${path}`) reopen();
  else if (replace) location.replace(`#${path}`);
  else location.hash = path;
  return null;
}

export const reopen = () => dispatchEvent(new HashChangeEvent("hashchange"));

/**
 * Changes the address that a reload returns to, without opening it.
 * @param {string} path
 */
export const setAddress = (path) => history.replaceState(null, "", `#${path}`);

/** @type {{ hash: string, mayLeave: () => Promise<boolean> } | null} */
let guard = null;

/**
 * While a page `hasUnsaved` work, it is left only if `mayLeave` agrees. The browser asks for itself
 * before a reload, or before the tab is closed.
 * @param {AbortSignal} signal @param {() => boolean} hasUnsaved
 * @param {() => Promise<boolean>} mayLeave
 */
export function guardLeaving(signal, hasUnsaved, mayLeave) {
  if (signal.aborted) return;
  guard = { hash: location.hash, mayLeave: async () => !hasUnsaved() || mayLeave() };
  signal.addEventListener("abort", () => {
    guard = null;
  });
  addEventListener("beforeunload", (event) => hasUnsaved() && event.preventDefault(), { signal });
}

/** The address has changed already, so staying means putting it back. */
async function staysOnPage() {
  const [wanted, asking] = [location.hash, guard];
  if (!asking) return false;
  const mayLeave = await asking.mayLeave();
  if (location.hash !== wanted) return true; // A later change is asking for itself.
  if (!mayLeave && wanted !== asking.hash) history.pushState(null, "", asking.hash);
  return !mayLeave;
}

/** @param {string} message @param {Dom.Child[]} more */
export function troublePage(message, ...more) {
  return h("div.card.narrow.stack", h("h1", "This page did not open"), h("p", message), more);
}

/** @param {ApiError} error @returns {Element} */
export function turnedAwayPage({ isShutOut, message }) {
  const again = h("button.button", { type: "button", onclick: reopen }, "Try again");
  const withCard = h("a.button", { href: "/sign-in" }, "Type the code on a card");
  const choose = h("a.button.primary", { href: "/?who=1" }, "Choose who is playing");
  return h(
    "div.card.narrow.stack",
    h("h1", isShutOut ? "You are not signed in" : "This player is no longer here"),
    h("p", message),
    isShutOut ? [again, withCard] : choose,
  );
}

/**
 * `open` is called now, and whenever the address changes. After a refusal that ends the page,
 * whichever request met it, `turnedAway` draws what stays in its place.
 * @param {HTMLElement} outlet @param {(address: Address) => Promise<App.View>} open
 */
export function startRouter(outlet, open, turnedAway = turnedAwayPage) {
  /** @type {AbortController | undefined} */
  let current;
  whenTurnedAway((error) => {
    if (current?.signal.aborted) return;
    current?.abort();
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    outlet.inert = false;
    mount(outlet, turnedAway(error));
  });
  async function visit() {
    if (guard && (await staysOnPage())) return;
    current?.abort();
    current = new AbortController();
    const { signal } = current;
    const [path, search] = (location.hash.slice(1) || "/").split("?");
    const query = Object.fromEntries(new URLSearchParams(search));
    outlet.inert = true;
    let view;
    try {
      view = await persist(() => open({ path, query, signal }), signal);
    } catch (error) {
      if (!(error instanceof ApiError)) reportError(error);
      view = troublePage(messageOf(error), h("a.button", { href: "#/" }, "Home"));
    }
    if (signal.aborted || !view) return; // A page that sends the player elsewhere has no view.
    outlet.inert = false;
    mount(outlet, view);
  }
  addEventListener("hashchange", visit);
  visit();
}
