/**
 * Keeps a list in step with what is polled. A line whose item has not changed is left alone,
 * with its focus and whatever has been typed in it.
 * @template T
 * @param {Element} list @param {(item: T) => Element} draw @returns {(items: T[]) => void}
 */
export function liveList(list, draw) {
  /** @type {Map<string, Element>} */
  let lines = new Map();
  return (items) => {
    const before = lines;
    lines = new Map();
    for (const item of items) {
      const key = JSON.stringify(item);
      lines.set(key, before.get(key) ?? draw(item));
    }
    for (const [key, line] of before) if (!lines.has(key)) line.remove();
    for (const [place, line] of [...lines.values()].entries()) {
      if (list.children[place] !== line) list.insertBefore(line, list.children[place] ?? null);
    }
  };
}
