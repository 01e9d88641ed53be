import { expect, test } from 'vitest';
import { createStopwatch } from '../../src/system/clock.js';
import { TestClock } from '../support/clock.js';

test('a stopwatch that is reset while it runs goes on from nothing', () => {
  const clock = new TestClock();
  const stopwatch = createStopwatch(clock, 500);
  stopwatch.setRunning(true);
  clock.pass(200);
  stopwatch.reset();
  clock.pass(30);
  expect(stopwatch.read()).toBe(30);
});
