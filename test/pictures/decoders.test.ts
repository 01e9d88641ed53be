import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { createDecoders, createQueue } from '../../src/pictures/decoders.js';
import { TestClock } from '../support/clock.js';
import { newHome, writeIn } from '../support/home.js';
import { posixTest } from '../support/runs.js';

const never = new AbortController().signal;

/** It does what the job's path says, and otherwise answers with its process ID. */
const standIn = `
process.on('message', ({ path, isAlone }) => {
  if (path === 'crash') process.exit(1);
  if (path === 'swell') process.kill(process.pid, 'SIGKILL');
  if (path.endsWith('endless')) {
    require('node:fs').writeFileSync(path, String(process.pid));
    for (;;);
  }
  process.send(path === 'large' && !isAlone ? 'needsToBeAlone' : Buffer.from(String(process.pid)));
});`;

function openDecoders() {
  const folder = newHome();
  const clock = new TestClock();
  writeIn(folder, 'dist/decoder.cjs', standIn);
  const decode = createDecoders(folder, clock);
  const pidFor = async (path: string) => Number(await decode(path, never));

  async function beginEndless(signal = never) {
    const path = join(folder, 'endless');
    const outcome = decode(path, signal);
    await vi.waitFor(() => expect(readFileSync(path, 'utf8')).not.toBe(''), 10_000);
    return { outcome, pid: Number(readFileSync(path, 'utf8')) };
  }
  return { folder, clock, decode, pidFor, beginEndless };
}

const untilGone = (pid: number) =>
  vi.waitFor(() => expect(() => process.kill(pid, 0)).toThrow(), 10_000);

test('one process does job after job, and ends when there are no more', async () => {
  const { pidFor, clock } = openDecoders();
  const pid = await pidFor('a');
  expect([pid > 0, await pidFor('b'), clock.timerCount]).toEqual([true, pid, 0]);
  await untilGone(pid);
});

test('a stop ends the decoding at once, and the next picture is decoded', async () => {
  const { beginEndless, pidFor } = openDecoders();
  const stop = new AbortController();
  const { outcome, pid } = await beginEndless(stop.signal);
  stop.abort();
  await expect(outcome).rejects.toThrow('aborted');
  expect(await pidFor('a')).not.toBe(pid);
  await untilGone(pid);
});

test('what was stopped before its turn is not begun', async () => {
  const { decode, folder } = openDecoders();
  await expect(decode(join(folder, 'endless'), AbortSignal.abort())).rejects.toThrow('aborted');
  expect(existsSync(join(folder, 'endless'))).toBe(false);
});

test('a picture is given up after 20 seconds, of which a suspension takes one', async () => {
  const { beginEndless, clock, pidFor } = openDecoders();
  const { outcome, pid } = await beginEndless();
  clock.jump(60_000);
  clock.pass(18_999);
  expect(await Promise.race([outcome, setImmediate('waiting')])).toBe('waiting');
  clock.pass(1);
  expect(await outcome).toBe('tooSlow');
  expect(await pidFor('a')).not.toBe(pid);
  await untilGone(pid);
});

posixTest.each([
  ['crash', 'damaged'],
  ['swell', 'outOfMemory'],
])('a picture that makes its process %s is %s, and the next is decoded', async (path, fault) => {
  const { decode, pidFor } = openDecoders();
  expect(await decode(path, never)).toBe(fault);
  expect(await pidFor('a')).toBeGreaterThan(0);
});

test('a large picture gets a process of its own, which is not used again', async () => {
  const { pidFor } = openDecoders();
  const pids = [await pidFor('a'), await pidFor('large'), await pidFor('b')];
  expect(new Set(pids.filter((pid) => pid > 0)).size).toBe(3);
});

test('work is done in order, two at a time, and what is to be alone waits for both lanes', async () => {
  const inTurn = createQueue(2);
  const running = new Map<string, () => void>();
  for (const name of ['a', 'b', 'c', 'alone', 'd']) {
    void inTurn(name === 'alone', () => new Promise<void>((end) => running.set(name, end)));
  }
  const seen = [];
  for (const name of ['a', 'b', 'c', 'alone', 'd']) {
    await setImmediate();
    seen.push([...running.keys()].join(' '));
    running.get(name)!();
    running.delete(name);
  }
  expect(seen).toEqual(['a b', 'b c', 'c', 'alone', 'd']);
});
