// Days are ISO dates, such as "2030-03-14", which sort as text. No time zone comes into it.

const DAY_MS = 86_400_000;
export const WEEK = 7;

/** @param {string} day @param {number} days */
export const later = (day, days) =>
  new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);

/** @param {string} day */
export const mondayOf = (day) => later(day, -((new Date(day).getUTCDay() + 6) % WEEK));

/** Such as "14 Mar". @param {string} day @param {Intl.DateTimeFormatOptions} more */
export const shortDate = (day, more = {}) =>
  new Date(day).toLocaleDateString("en-GB", {
    day: "numeric",
    month: "short",
    timeZone: "UTC",
    ...more,
  });

/** @param {string} day */
export const fullDate = (day) => shortDate(day, { year: "numeric" });

/**
 * Each week from `first` until the lists run out, with its list, or null in a holiday.
 * @param {string[]} lists @param {string} first @param {Set<string>} holidays Their Mondays.
 */
export function termWeeks(lists, first, holidays) {
  const waiting = [...lists];
  const weeks = [];
  for (let day = first; waiting.length > 0; day = later(day, WEEK)) {
    weeks.push({ day, list: holidays.has(mondayOf(day)) ? null : waiting.shift() });
  }
  return weeks;
}
