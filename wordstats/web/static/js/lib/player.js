// The player whom this page shows. Every request names them, and what the tab keeps is theirs.

/** @type {number | null} */
let shown = null;

export const shownPlayer = () => shown;

/** @param {number | null} id */
export function actAs(id) {
  shown = id;
}
