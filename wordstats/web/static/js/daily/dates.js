// Days come from the server, as "2026-03-01", and months as "2026-03". No time zone may shift them.

/** @param {string} day @param {Intl.DateTimeFormatOptions} parts */
const written = (day, parts) =>
  new Date(day).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });

/** @param {string} day */
export const dayName = (day) =>
  written(day, { weekday: "long", day: "numeric", month: "long", year: "numeric" });

/** @param {string} month */
export const monthName = (month) => written(`${month}-01`, { month: "long", year: "numeric" });

/** @param {string} day */
export const monthOf = (day) => day.slice(0, 7);

/** From 0, for Monday. @param {string} day */
export const weekdayOf = (day) => (new Date(day).getUTCDay() + 6) % 7;

/** @param {string} month @param {number} months */
export function monthAfter(month, months) {
  const first = new Date(`${month}-01`);
  first.setUTCMonth(first.getUTCMonth() + months);
  return monthOf(first.toISOString());
}
