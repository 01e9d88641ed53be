import { readFileSync, utimesSync } from 'node:fs';
import { uptime } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createClaims } from '../../src/saves/claims.js';
import { dayLength } from '../../src/saves/record.js';
import { newHome, writeIn } from '../support/home.js';

function isHeld(contents: string, { madeAt = Date.now(), now = Date.now() } = {}) {
  const home = newHome();
  utimesSync(writeIn(home, `open/game.${process.ppid}`, contents), madeAt / 1000, madeAt / 1000);
  return createClaims(home, () => now).claim('game') !== undefined;
}

test('a live game stays held when the calendar jumps', () => {
  const home = newHome();
  createClaims(home, Date.now).mark('game');
  const mark = readFileSync(join(home, `open/game.${process.pid}`), 'utf8');
  expect(isHeld(mark, { now: Date.now() + 1000 * dayLength })).toBe(true);
});

test('a mark from before a restart is dead, though its process number is in use again', () => {
  expect(isHeld(`${uptime() + 3600}`)).toBe(false);
});

test("an older release's empty mark goes by its date", () => {
  expect([isHeld(''), isHeld('', { madeAt: 0 })]).toEqual([true, false]);
});
