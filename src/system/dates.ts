export const dayLength = 24 * 60 * 60 * 1000;

export function utcDate(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

export function localDate(time: number): string {
  const minutesBehindUtc = new Date(time).getTimezoneOffset();
  return utcDate(time - minutesBehindUtc * 60_000);
}
