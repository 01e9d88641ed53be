import { expect, onTestFinished, test, vi } from 'vitest';
import { dayOf, localDate, utcDate } from '../../src/system/dates.js';

function livingAt(hoursAheadOfUtc: number) {
  const offset = vi.spyOn(Date.prototype, 'getTimezoneOffset');
  offset.mockReturnValue(-60 * hoursAheadOfUtc);
  onTestFinished(() => offset.mockRestore());
}

test('an evening in the west is already the next date in UTC', () => {
  livingAt(-8);
  const evening = Date.parse('2026-01-15T20:00-08:00');
  expect([localDate(evening), utcDate(evening)]).toEqual(['2026-01-15', '2026-01-16']);
});

test("a learner's day runs from 04:00 to 04:00 by the local clock", () => {
  livingAt(9);
  const dayAt = (time: string) => dayOf(Date.parse(`1970-01-${time}+09:00`));
  expect(['11T03:59', '11T04:00', '12T03:59', '12T04:00'].map(dayAt)).toEqual([9, 10, 10, 11]);
});
