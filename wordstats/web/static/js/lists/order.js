/** @param {Api.ListSummary[]} lists */
export const thisWeeksFirst = (lists) =>
  [...lists].sort((one, other) => Number(other.this_week) - Number(one.this_week));
