export const dayLength = 24 * 60 * 60 * 1000;

export function utcDate(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

export function localDate(time: number): string {
  const minutesBehindUtc = new Date(time).getTimezoneOffset();
  return utcDate(time - minutesBehindUtc * 60_000);
}

/** So that a late evening is not parted at midnight. */
const dayBeginsAt = 4 * 60 * 60 * 1000;

/** The number of a learner's day, which begins at 04:00 by the local clock. */
export function dayOf(time: number): number {
  const behindUtc = new Date(time).getTimezoneOffset() * 60_000;
  return Math.floor((time - behindUtc - dayBeginsAt) / dayLength);
}
