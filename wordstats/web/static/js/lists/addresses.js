import { queryString } from "../lib/api.js";

/** A list's page, and its place in the API. @param {string} name @returns {`/lists/${string}`} */
export const listPath = (name) => `/lists/${encodeURIComponent(name)}`;

/** A page that can be about a list. @param {string} path @param {unknown} name */
export const onList = (path, name) => `#${path}${queryString({ words: name ? String(name) : "" })}`;

/** @param {string} part */
export function nameInAddress(part) {
  try {
    return decodeURIComponent(part);
  } catch {
    return part; // Typed by hand, with a bare percent sign.
  }
}
