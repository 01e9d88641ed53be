import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, utimesSync } from 'node:fs';
import { uptime } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createClaims } from '../../src/saves/claims.js';
import { dayLength } from '../../src/system/dates.js';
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

test('a game is claimed unless a running window has that very game', () => {
  const home = newHome();
  const claims = createClaims(home, Date.now);
  const marks = () => readdirSync(join(home, 'open')).sort();
  const { pid: ended } = spawnSync(process.execPath, ['--version']);
  const live = writeIn(home, `open/held.${process.ppid}`, '');
  writeIn(home, `open/left.${ended}`, '');
  expect([claims.claim('held'), claims.claim('left')]).toEqual([{ heldBy: live }, undefined]);
  expect(claims.claim('left')).toBeUndefined();
  expect(marks()).toEqual([`held.${process.ppid}`, `left.${process.pid}`]);
  claims.release('left');
  expect(marks()).toHaveLength(1);
});

test('a game is played even where it cannot be marked', () => {
  expect(createClaims(writeIn(newHome(), 'file', ''), Date.now).claim('game')).toBeUndefined();
});

test('an empty mark made since the machine started is live, and one from just before is not', () => {
  const startedAt = Date.now() - uptime() * 1000;
  expect([5000, -5000].map((gap) => isHeld('', { madeAt: startedAt + gap }))).toEqual([
    true,
    false,
  ]);
});
