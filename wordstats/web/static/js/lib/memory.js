// What this tab keeps across a reload. Where storage is switched off, it lasts until one.

const unstored = new Map();

export function recall(key, otherwise = null) {
  try {
    return unstored.get(key) ?? JSON.parse(sessionStorage.getItem(key)) ?? otherwise;
  } catch {
    return otherwise;
  }
}

export function remember(key, value) {
  try {
    sessionStorage.setItem(key, JSON.stringify(value));
  } catch {
    unstored.set(key, value);
  }
}
