// Pasted text or a chosen file, as the server takes it.

import { field } from "../parts/controls.js";

/** @typedef {{ text: string } | { file: string, file_name: string }} Content */
/** @typedef {Pick<Api.ListForm, "max_bytes" | "limit" | "too_large">} Limit */

/** @param {File} file @returns {Promise<string>} */
function inBase64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => reject(new Error(`${file.name} could not be opened. Choose it again.`));
    reader.readAsDataURL(file);
  });
}

/** @param {string | File} given @param {Limit} limit @returns {Promise<Content>} */
export async function contentOf(given, { max_bytes, too_large }) {
  if (new Blob([given]).size > max_bytes) throw new Error(too_large);
  if (typeof given === "string") return { text: given };
  return { file_name: given.name, file: await inBase64(given) };
}

/** @param {Limit} limit @param {(file: File) => Promise<unknown>} take */
export function fileField({ limit }, take) {
  /** @param {Event} event */
  async function onchange({ target }) {
    const file = target instanceof HTMLInputElement && target.files?.[0];
    if (!file) return;
    await take(file);
    target.value = ""; // So that the same file can be chosen again, once it has been corrected.
  }
  return field(`Or choose a file, of up to ${limit}`, { type: "file", onchange });
}
