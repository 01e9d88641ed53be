import { PassThrough } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createStore } from 'zustand/vanilla';
import { createKeyDecoder, type Key } from '../../../src/tui/terminal/key-decoder.js';
import { listenForKeys } from '../../../src/tui/terminal/keyboard.js';
import { TestClock } from '../../support/clock.js';

function decode(...reads: Uint8Array[]) {
  const decoder = createKeyDecoder();
  return [...reads.flatMap((bytes) => decoder.push(bytes)), ...decoder.flush()];
}

test.each([
  ['\x1b[A\x1bOB\x1b[1;5C\x1b[5~', 'up down right page-up'],
  ['2 3\r\nQé', '2 space 3 enter q é'],
  ['\x1b\r\x1b\x1b', 'escape enter escape escape'],
  ['\x1b\x1b[A\x1byx', 'x'],
  ['\x1b[1;5I\x1b[25;5~\x1b[1;5X\x1b[[A\x1bOP\x1b]11;rgb:0/0/0\x1b\\\x1b[M 1qx', 'x'],
  [`\x1b[${'1;'.repeat(2000)}mx`, 'x'],
  ['\x1b[1\x03', 'ctrl-c'],
  ['\x1b[200~a q\r\x1b[A\x1b[201~x', 'paste x'],
  ['\x1b[200~lost end\x03', 'paste ctrl-c'],
  ['２\u3000\t', '2 space tab'],
  ['\x1b[<0;3;4M\x1b[<0;3;4m\x1b[<2;3;4M\x1b[<65;1;1M', 'click wheel-down'],
])('reads case %#', (input, names) => {
  expect(
    decode(Buffer.from(input))
      .map(({ name }) => name)
      .join(' '),
  ).toBe(names);
});

test('arbitrary bytes never throw, and where they are split does not change the keys', () => {
  const likely = fc.constantFrom(...Buffer.from('\x1b\x1b\x1b[[O<;~M]\\01A\r\n🐶é'));
  const reads = fc.array(
    fc.array(fc.oneof(likely, likely, fc.nat(255))).map((bytes) => Buffer.from(bytes)),
  );
  fc.assert(
    fc.property(reads, (parts) => {
      expect(decode(...parts)).toEqual(decode(Buffer.concat(parts)));
    }),
    { numRuns: 2000 },
  );
});

test('an arrow split over two reads is an arrow, and an escape left alone is Escape', () => {
  const input = new PassThrough();
  const clock = new TestClock();
  const names = [] as string[];
  listenForKeys(input, {
    clock,
    onKey: ({ name }) => void names.push(name),
    takesLines: () => false,
  });
  for (const [read, pause] of [
    ['\x1b', 30],
    ['[', 300],
    ['A', 0],
    ['\x1b', 50],
  ] as const) {
    input.emit('data', Buffer.from(read));
    clock.pass(pause);
  }
  expect(names).toEqual(['up', 'escape']);
});

test.each([
  ['before', ['a\x03', 'wait']],
  ['after', ['wait', 'a', '\x03', 'b']],
])(
  'of the keys that come %s a wait is shown, only the one that stops it counts',
  async (_, steps) => {
    const input = new PassThrough();
    const wait = createStore(() => ({ progress: undefined as string | undefined }));
    const names = [] as string[];
    let finish = () => {};
    const work = new Promise<void>((resolve) => (finish = resolve));
    const onKey = ({ name }: Key) => (names.push(name), work);
    listenForKeys(input, { clock: new TestClock(), onKey, takesLines: () => false, wait });
    for (const step of ['\r', ...steps]) {
      if (step === 'wait') wait.setState({ progress: '0 of 6' });
      else input.emit('data', Buffer.from(step));
    }
    expect(names).toEqual(['enter', 'ctrl-c']);
    finish();
    await setImmediate();
    expect(names).toHaveLength(2);
  },
);
