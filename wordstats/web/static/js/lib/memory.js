// What this tab keeps across a reload. Where storage is switched off, it lasts until one.

const unstored = new Map();

/**
 * The keys, and what each holds, are listed in `App.Memory`.
 * @template {keyof App.Memory} Key
 * @param {Key} key @returns {App.Memory[Key] | null}
 */
export function recall(key) {
  try {
    return unstored.get(key) ?? JSON.parse(sessionStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @template {keyof App.Memory} Key
 * @param {Key} key @param {App.Memory[Key]} value
 */
export function remember(key, value) {
  try {
    sessionStorage.setItem(key, JSON.stringify(value));
  } catch {
    unstored.set(key, value);
  }
}
