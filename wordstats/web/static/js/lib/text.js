export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export const boardSize = (size) => `${size}×${size}`;

export const listed = (names) => new Intl.ListFormat("en-GB").format(names);

export function terms({ size, minutes, min_length, dictionary }) {
  const time = minutes ? counted(minutes, "minute") : "untimed";
  const parts = [boardSize(size), time, `words of ${min_length} letters or more`];
  if (dictionary === "none") parts.push("on trust");
  else if (dictionary && dictionary !== "english") parts.push(dictionary);
  return parts.join(" · ");
}
