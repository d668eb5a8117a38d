// The reply that begins a game has its notices, but the game is drawn by the page that follows.

/** @type {Map<string, string[]>} */
const carried = new Map();

/** @param {string} path The page that will show them. @param {string[]} notices */
export function carryNotices(path, notices) {
  carried.set(path, notices);
}

/** Each is given once. @param {string} path */
export function carriedNotices(path) {
  const notices = carried.get(path) ?? [];
  carried.delete(path);
  return notices;
}
