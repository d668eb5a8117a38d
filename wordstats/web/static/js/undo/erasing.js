// Erasing a player's data, so that nothing can bring it back.

import { h } from "../lib/dom.js";
import { notify } from "../lib/messages.js";
import { ask } from "../parts/dialog.js";
import { tell } from "./offer.js";

/**
 * Asks first. Resolves to whether it was done.
 * @param {string} name @param {string} contents @param {() => Promise<Api.ErasedView>} request
 */
export async function erase(name, contents, request) {
  const body = [
    h("p", `${name} is erased, with ${contents}, and is not kept under Recently deleted.`),
    h("p", h("strong", "This cannot be undone.")),
  ];
  const title = `Erase ${name} for good?`;
  if (!(await ask({ title, body, yes: "Erase", isRisky: true, isFinal: true }))) return false;
  notify(""); // It may be offering to undo their removal.
  const { notes } = await request();
  await tell(`Erased ${name}`, notes);
  return true;
}
