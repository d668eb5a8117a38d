// For the owner: the server's address can change under a page, and every link with it.

import { byId, fill, h } from "../lib/dom.js";
import { button } from "../parts/controls.js";

/** The latest that links could carry. */
let known = "";
/** @type {Set<{ element: Element, follow: (url: string) => unknown }>} */
const followers = new Set();
const banner = h("div.address-news.screen-only", { role: "status" });
/** What the banner last said, or was not to say. */
let told = "";

/**
 * Calls `follow` with each new address, for as long as the element is in the page.
 * @param {Element} element @param {(url: string) => unknown} follow
 */
export function followAddress(element, follow) {
  followers.add({ element, follow });
}

/** @param {string} url */
function moveTo(url) {
  known = url;
  for (const follower of followers) {
    if (follower.element.isConnected) follower.follow(url);
    else followers.delete(follower);
  }
}

/** The owner chose it on this page, so it is no news. @param {string} url */
export function addressWasChosen(url) {
  fill(banner);
  moveTo(url);
}

/** @param {Api.AddressNews | null} address */
export function noteAddress(address) {
  if (!address) return;
  if (!banner.isConnected) byId("page").before(banner);
  const { url, notice } = address;
  known ||= url ?? "";
  if (url === known) {
    if (told && !told.includes(url)) fill(banner); // Back on the network.
    told = notice;
    return;
  }
  if (url) moveTo(url);
  else if (notice === told) return;
  told = notice;
  const hide = button("Hide", () => fill(banner), { class: "small" });
  fill(banner, h("p.note", h("span", notice), hide));
}
