import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, renameSync } from 'node:fs';
import { uptime } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createClaims } from '../../src/saves/claims.js';
import { dayLength } from '../../src/system/dates.js';
import { newHome, writeIn } from '../support/home.js';

/** Whether a game that another running process marked at this time is still held by it. */
function isHeld(madeAt: number, bootIds: (string | undefined)[]) {
  const home = newHome();
  createClaims(
    home,
    () => madeAt,
    () => bootIds[0],
  ).mark('game');
  renameSync(join(home, `open/game.${process.pid}`), join(home, `open/game.${process.ppid}`));
  return createClaims(home, Date.now, () => bootIds[1]).claim('game') !== undefined;
}

test("where the machine's starts have IDs, a mark goes by those, whatever the calendar does", () => {
  expect(isHeld(Date.now() - 1000 * dayLength, ['one', 'one'])).toBe(true);
  expect(isHeld(Date.now(), ['one', 'two'])).toBe(false);
});

test.runIf(process.platform === 'linux')(
  "on Linux a mark holds the ID of the machine's start",
  () => {
    const home = newHome();
    createClaims(home, Date.now).mark('game');
    expect(readFileSync(join(home, `open/game.${process.pid}`), 'utf8')).toMatch(/^[\da-f-]{36}$/m);
  },
);

test('elsewhere, a mark from before the machine started is dead, however long it has run since', () => {
  const startedAt = Date.now() - uptime() * 1000;
  expect([5000, -5000].map((gap) => isHeld(startedAt + gap, []))).toEqual([true, false]);
});

test('a game is claimed unless a running window has that very game', () => {
  const home = newHome();
  const claims = createClaims(home, Date.now);
  const marks = () => readdirSync(join(home, 'open')).sort();
  const { pid: ended } = spawnSync(process.execPath, ['--version']);
  const live = writeIn(home, `open/held.${process.ppid}`, `${Date.now()}`);
  writeIn(home, `open/left.${ended}`, `${Date.now()}`);
  expect([claims.claim('held'), claims.claim('left')]).toEqual([{ heldBy: live }, undefined]);
  expect(claims.claim('left')).toBeUndefined();
  expect(marks()).toEqual([`held.${process.ppid}`, `left.${process.pid}`]);
  claims.release('left');
  expect(marks()).toHaveLength(1);
});

test('a game is played even where it cannot be marked', () => {
  expect(createClaims(writeIn(newHome(), 'file', ''), Date.now).claim('game')).toBeUndefined();
});
