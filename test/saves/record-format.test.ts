import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { resultOf } from '../../src/games/result.js';
import { formatRecord, parseOutline, parseRecord } from '../../src/saves/record-format.js';
import { type PlayedGame, playThrough } from '../../src/saves/record.js';
import {
  anyPosition,
  dealt,
  flip,
  listGame,
  noon,
  picture,
  recordOf,
  turning,
} from '../support/games.js';

const fixture = (name: string) =>
  readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');
const versionOne = fixture('game-v1.json');
const start = dealt('1 2 / 2 1');

const withName = (name: string) => formatRecord(recordOf(dealt('1 1', { seats: [{ name }] })));
const withAction = (action: unknown) =>
  formatRecord({
    ...recordOf(start),
    actions: [{ type: 'flip', place: 1, at: 0 }, action as never],
  });

test('a version 1 game opens whole', () => {
  const parsed = parseRecord(versionOne);
  if ('cause' in parsed) throw new Error(parsed.cause);
  const { id, view, review, seed } = resultOf(parsed);
  expect(picture(view)).toBe('yes, thank you 猫 summer / oui, merci cat été');
  expect({ id, seed, tries: view.tries }).toEqual({ id: 'my2w0xsr-k54j', seed: 'v1', tries: 6 });
  expect(review.players[0]).toEqual({
    name: 'Ann',
    pairs: 0,
    tries: 2,
    chances: 1,
    slips: 1,
    lucky: 0,
  });
});

test('what is written is read back', () => {
  fc.assert(
    fc.property(anyPosition, ({ start, actions }) => {
      const record = recordOf(start, actions);
      expect(parseRecord(formatRecord(record))).toEqual(playThrough(record));
    }),
  );
});

test('a file that was only laid out anew on its way from a friend still opens', () => {
  const resaved = `\ufeff${JSON.stringify(JSON.parse(versionOne), null, 2).replaceAll('\n', '\r\n')}`;
  expect(parseRecord(resaved)).toEqual(parseRecord(versionOne));
});

test.each([
  ['cut short', versionOne.slice(0, 300)],
  ['not a saved game', '[]'],
  ['not a saved game', '['.repeat(500_000)],
  ['newer version', versionOne.replace('"version":1', '"version":99')],
  ['wrong checksum', versionOne.replace('Ann', 'Eve')],
  ['id is not valid', versionOne.replace('my2w0xsr', '../../x')],
  ['already-turned', formatRecord(recordOf(start, [flip(0), flip(0)]))],
  ['not a deal', formatRecord(recordOf(dealt('1 1 / 1 2')))],
  ['first seat', formatRecord(recordOf({ ...start, firstSeat: 2 }))],
  ['not a deal', formatRecord(recordOf({ ...start, cards: dealt('1 1').cards }))],
  [
    'no daily date',
    formatRecord(recordOf(start, [], { deal: { kind: 'daily', seed: '2026-01-15x' } })),
  ],
  [
    'no daily date',
    formatRecord(recordOf(start, [], { deal: { kind: 'daily', seed: 'x2026-01-15' } })),
  ],
  ['id is not valid', versionOne.replace('k54j', 'k54j/..')],
  ['actions is not valid', withAction({ type: 'flip', place: -1, at: 0 })],
  ['actions is not valid', withAction({ type: 'flip', place: 0, at: 0.5 })],
  ['actions is not valid', withAction({ type: 'peek', at: 0 })],
  ['actions is not valid', withAction(null)],
  ['size is not valid', formatRecord(recordOf(dealt('1 1 2')))],
  ['name is not valid', withName(' ')],
  ['name is not valid', withName('a'.repeat(25))],
  ['name is not valid', withName(`${' '.repeat(99)}a`)],
  ['reveal is not valid', formatRecord(recordOf(dealt('1 1', { reveal: 61 })))],
  ['seats is not valid', formatRecord(recordOf(dealt('1 1', { seats: [] })))],
  ['not a saved game', '{"format":"memory-settings","version":1}'],
  ['not a saved game', '{'.repeat(500_000)],
  ['backwards', formatRecord(recordOf(start, turning(0, 1), { elapsed: 5 }))],
])('is refused as %s', (cause, text) => {
  expect(parseRecord(text)).toMatchObject({ cause: expect.stringContaining(cause) });
});

test('escape codes in a well-formed file are dropped', () => {
  const hostile = dealt('\x1b[2Ja \x1b[2Ja');
  const record = recordOf({
    ...hostile,
    rules: { ...hostile.rules, seats: [{ name: '\x1b]0;x\x07Ann' }] },
  });
  expect(parseRecord(formatRecord(record))).toMatchObject({
    record: {
      start: { rules: { seats: [{ name: 'Ann' }] }, cards: [{ text: 'a' }, { text: 'a' }] },
    },
  });
});

test('a mutated record is refused, or else holds the same game; the reader never throws', () => {
  const tokens = versionOne.match(/"[^"]*"|[\d.]+|true|[^]/g)!;
  const replacement = fc.oneof(
    fc.json({ maxDepth: 1 }),
    fc.constantFrom('', '-1', '1e999', '99', ...tokens),
  );
  const original = parseRecord(versionOne);
  fc.assert(
    fc.property(
      fc.array(fc.tuple(fc.nat(tokens.length - 1), replacement), { minLength: 1, maxLength: 2 }),
      (edits) => {
        const parsed = parseRecord(
          edits.reduce((all, [index, text]) => all.with(index, text), [...tokens]).join(''),
        );
        if ('cause' in parsed) return;
        const { id, startedAt } = parsed.record;
        expect(parsed.record).toEqual(
          'record' in original && { ...original.record, id, startedAt },
        );
      },
    ),
    { numRuns: 3000 },
  );
});

test('a version 2 game opens whole', () => {
  expect(parseRecord(fixture('game-v2.json'))).toMatchObject({
    isFinished: true,
    record: {
      deck: { pairs: 20 },
      start: {
        rules: {
          seats: [{ name: 'Mia', assisted: true }, { name: 'Dad' }],
          together: true,
          reveal: 'auto',
        },
      },
    },
  });
});

test('a version 3 game opens with its pictures, and an ID that is a path does not', () => {
  const played = parseRecord(fixture('game-v3.json'));
  expect(played).toMatchObject({ record: { deck: { name: 'family', source: 'folder' } } });
  expect(formatRecord((played as PlayedGame).record)).toBe(
    fixture('game-v3.json').replace('"version":3', '"version":4'),
  );
  const escaping = fixture('game-v3.json').replace(/"picture":"\w+"/, '"picture":"../settings"');
  expect(parseRecord(escaping)).toEqual({ cause: expect.stringContaining('picture is not valid') });
});

test.each([
  ['a name of the greatest length', recordOf(dealt('1 1', { seats: [{ name: '🐶'.repeat(24) }] }))],
  ['a reveal that waits for a key', recordOf(dealt('1 1', { reveal: 'key' }))],
  ['a daily deal', recordOf(start, [], { deal: { kind: 'daily', seed: '2026-01-15' } })],
  ['a flip at once', { ...recordOf(start), actions: [{ ...flip(0), at: 0 }] }],
  ['a long game', recordOf(start, turning(...Array(3000).fill([0, 1]).flat()))],
])('a game with %s opens', (_, record) => {
  expect(parseRecord(formatRecord(record))).toMatchObject({ record });
});

test('a version 4 game opens whole', () => {
  const { record } = parseRecord(fixture('game-v4.json')) as PlayedGame;
  expect(record.start.rules).toMatchObject({ wonCards: 'leave', forChildren: true });
});

test("an outline has a game's people and cards, with no escape code, and skips its moves", () => {
  const file = formatRecord(listGame([['chat', 'cat']]))
    .replace(/"(chat|Ann|words.csv)"/g, '"$1\\u001b[2J"')
    .replace(/"actions":.*/s, 'cut short');
  expect(parseOutline(Buffer.from(file))).toMatchObject({
    startedAt: noon,
    deck: { name: 'words.csv', pairs: 10 },
    seats: [{ name: 'Ann' }],
    cards: [
      { text: 'chat', pair: 0, side: 0 },
      { text: 'cat', pair: 0, side: 1 },
    ],
  });
});
