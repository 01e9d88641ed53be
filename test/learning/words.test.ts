import { resolve } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range } from '../../src/arrays.js';
import { keyOf, pairKey, type TextPair } from '../../src/decks/own-deck.js';
import { hardestIn, progressIn } from '../../src/learning/list-progress.js';
import { answerKinds, events, marks, type Note, type Side } from '../../src/learning/notes.js';
import { newPairsAmong, practiceOrder } from '../../src/learning/practice.js';
import { isDue, scheduleOf } from '../../src/learning/schedule.js';
import { workOf } from '../../src/learning/today.js';
import { countsFrom, type Word, wordsOf } from '../../src/learning/words.js';
import { listDeck } from '../../src/lists/word-list.js';
import { playThrough } from '../../src/saves/record.js';
import { summaryOf } from '../../src/stats/summary.js';
import { dayLength, dayOf } from '../../src/system/dates.js';
import { listGame, noon, turning } from '../support/games.js';
import { annsNotebook, annsWords } from '../support/learners.js';

const cat = ['chat', 'cat'] as const;
const hour = dayLength / 24;

type Said = readonly [says: Note['says'], day: number, pair?: TextPair, side?: Side];

const notesOf = (said: readonly Said[], person = 'Ann'): Note[] =>
  said.map(([says, day, pair = cat, side]) => ({
    person,
    list: 'a.csv',
    folder: resolve(),
    pair,
    side,
    says,
    time: noon + day * dayLength,
  }));

const wordAfter = (...said: Said[]) => annsWords(notesOf(said), [cat])[0]!;
const today = dayOf(noon);
const daysUntilDue = (word: Word, side: Side = 0) => scheduleOf(word, side).dueDay! - today;

test.each([
  ['', 'new'],
  ['none', 'new'],
  ['missed', 'learning'],
  ['missed repeated', 'learning'],
  ['recalled', 'known'],
  ['recalled repeated', 'known'],
  ['recalled missed', 'learning'],
  ['known', 'known'],
  ['known missed', 'learning'],
  ['recalled aside', 'aside'],
  ['recalled aside none', 'known'],
  ['shown', 'new'],
  ['played recalled known afresh', 'new'],
  ['missed afresh recalled', 'known'],
  ['afresh played', 'learning'],
])('after "%s" a word is %s', (said, standing) => {
  const notes = said
    .split(' ')
    .filter(Boolean)
    .map((says, day) => [says, day] as Said);
  expect(wordAfter(...notes).standing).toBe(standing);
});

const firstDayDue = (word: Word, from: number) =>
  range(200).find((day) => day >= from && isDue(word, 0, today + day));

test('a missed word stays due until it has been got right, and is then due the next day', () => {
  expect(firstDayDue(wordAfter(['missed', 0]), 0)).toBe(0);
  expect(firstDayDue(wordAfter(['missed', 0], ['repeated', 0]), 0)).toBe(1);
});

test('right answers give gaps that grow, and a miss ends them', () => {
  expect(firstDayDue(wordAfter(['recalled', 0]), 0)).toBe(2);
  expect(firstDayDue(wordAfter(['recalled', 0], ['recalled', 2]), 2)).toBe(13);
  expect(
    firstDayDue(
      wordAfter(
        ['recalled', 0],
        ['recalled', 3],
        ['recalled', 17],
        ['missed', 74],
        ['repeated', 74],
      ),
      74,
    ),
  ).toBe(75);
  expect(firstDayDue(wordAfter(['missed', 0], ['recalled', 1]), 1)).toBe(3);
});

test('misses on one day count once, and a repeat not at all', () => {
  const later: Said[] = [
    ['recalled', 1],
    ['recalled', 4],
    ['recalled', 20],
  ];
  const once = daysUntilDue(wordAfter(['missed', 0], ...later));
  expect(
    daysUntilDue(wordAfter(['missed', 0], ['missed', 0.2], ['repeated', 0.21], ...later)),
  ).toBe(once);
  expect(daysUntilDue(wordAfter(['missed', -1], ['missed', 0], ...later))).toBeLessThan(once);
});

test('new and marked words are never due, and one that was only played is due at once', () => {
  const words = [
    wordAfter(),
    wordAfter(['missed', 0], ['known', 0]),
    wordAfter(['missed', 0], ['aside', 0]),
    wordAfter(['played', 0]),
  ];
  expect(words.map((word) => isDue(word, 0, today))).toEqual([false, false, false, true]);
});

test.each([
  ['played', true],
  ['slipped', true],
  ['shown', true],
  ['missed', true],
  ['recalled', false],
  ['repeated', false],
] as const)('a word that was %s proves nothing for an hour: %s', (says, isFresh) => {
  const word = wordAfter(['played', -0.5 / 24 - 1], [says, 0]);
  expect(countsFrom(word, noon + hour - 1)).toBe(isFresh ? noon + hour : undefined);
  expect(countsFrom(word, noon + hour)).toBeUndefined();
});

test('the hour after an answer was shown runs from the last time that it was', () => {
  const minute = hour / 60;
  const word = wordAfter(['missed', 0], ['missed', (10 * minute) / dayLength]);
  expect(countsFrom(word, noon + 20 * minute)).toBe(noon + 70 * minute);
});

describe('each direction', () => {
  const front = (says: Note['says'], day: number): Said => [says, day, cat, 0];
  const back = (says: Note['says'], day: number): Said => [says, day, cat, 1];

  test('falls due for itself', () => {
    expect(scheduleOf(wordAfter(front('recalled', 0)), 1).dueDay).toBeUndefined();
    const word = wordAfter(front('recalled', 0), back('missed', 1), front('recalled', 2));
    expect([daysUntilDue(word, 0), daysUntilDue(word, 1)]).toEqual([13, 1]);
  });

  test('has to be known, once it has been asked', () => {
    expect(wordAfter(front('recalled', 0)).standing).toBe('known');
    expect(wordAfter(back('missed', 0), front('recalled', 1)).standing).toBe('learning');
    expect(wordAfter(back('missed', 0), front('recalled', 1), back('recalled', 2)).standing).toBe(
      'known',
    );
  });

  test("stays with its text when the list's columns are swapped", () => {
    const [word] = annsWords(notesOf([front('recalled', 0)]), [['cat', 'chat']]);
    expect([scheduleOf(word!, 0).dueDay, daysUntilDue(word!, 1)]).toEqual([undefined, 2]);
  });
});

describe('a clock that was fast', () => {
  test.each([1, 3650])('by %i days leaves the word due, missed or not', (days) => {
    expect(isDue(wordAfter(['recalled', days]), 0, today)).toBe(true);
    const missed = wordAfter(['recalled', days], ['missed', 0]);
    expect([missed.standing, isDue(missed, 0, today)]).toEqual(['learning', true]);
  });

  test('neither lengthens the next gap nor starts the hour', () => {
    expect(daysUntilDue(wordAfter(['recalled', 0], ['recalled', 3650], ['recalled', 2]))).toBe(13);
    expect(countsFrom(wordAfter(['missed', 3650]), noon)).toBeUndefined();
  });
});

describe('a pair whose text has changed', () => {
  const wrong = ['maison', 'huose'] as const;
  const right = ['maison', 'house'] as const;

  test('is new until it has been answered, whatever it was marked', () => {
    const notes = notesOf([
      ['recalled', 0, wrong],
      ['known', 0, wrong],
    ]);
    expect(annsWords(notes, [right])[0]!.standing).toBe('new');
    const [repeated] = annsWords([...notes, ...notesOf([['repeated', 1, right]])], [right]);
    expect([repeated!.standing, daysUntilDue(repeated!)]).toEqual(['learning', 1]);
  });

  /** The old pair is recalled today, and the new one two days on. */
  function goesOnFrom(old: TextPair, list: TextPair[], path?: string, ...more: Said[]) {
    const notes = notesOf([['recalled', 0, old, 0], ['recalled', 2, list[0], 0], ...more]);
    return daysUntilDue(annsWords(notes, list, path)[0]!) === 13;
  }

  test.each(['huose', 'hous', 'housse', 'mouse', 'ouse'])('keeps the gaps of "%s"', (slip) => {
    expect(goesOnFrom(['maison', slip], [right])).toBe(true);
    expect(goesOnFrom([slip, 'maison'], [['house', 'maison']])).toBe(true);
  });

  test('does not keep those of a word that is not plainly itself', () => {
    expect([
      goesOnFrom(['maison', 'home'], [right]),
      goesOnFrom(['masion', 'huose'], [right]),
      goesOnFrom(wrong, [right, wrong]),
      goesOnFrom(
        ['Hund', 'der'],
        [
          ['Mund', 'der'],
          ['Baum', 'der'],
        ],
      ),
      goesOnFrom(wrong, [right], 'other.csv'),
      goesOnFrom(wrong, [right], 'a.csv', ['afresh', 2, right], ['recalled', 2, right]),
      goesOnFrom(wrong, [right], 'italian/a.csv'),
      goesOnFrom(wrong, [right], 'a.csv', ['recalled', 3, wrong]),
      goesOnFrom(wrong, [right], 'a.csv', ['recalled', 1, ['maison', 'mouse']]),
    ]).not.toContain(true);
  });
});

test('no edits, answers or jumps of the clock throw, or make a word known that was not', () => {
  const text = fc.constantFrom('big', 'bog', 'large', 'grand', 'grnad', 'der');
  const step = fc.record({
    list: fc.array(fc.tuple(text, text), { minLength: 1, maxLength: 4 }),
    days: fc.oneof(fc.integer({ min: -3, max: 3 }), fc.constantFrom(0.01, -0.01, 3650, -3650)),
    says: fc.constantFrom(...answerKinds, ...marks, ...events, 'played'),
    side: fc.constantFrom(0, 1, undefined),
  });
  fc.assert(
    fc.property(fc.array(step, { maxLength: 15 }), (steps) => {
      const notes: Note[] = [];
      let day = 0;
      for (const { list, days, says, side } of steps) {
        day += days;
        notes.push(...notesOf([[says, day, list[0], side]]));
        const words = annsWords(notes, list);
        workOf(words, 'both', noon + day * dayLength);
        for (const { pair } of words.filter(({ standing }) => standing === 'known')) {
          const own = notes.filter((note) => keyOf(note.pair) === pairKey(pair));
          expect(own.some((note) => note.says === 'recalled' || note.says === 'known')).toBe(true);
        }
      }
    }),
    { numRuns: 500 },
  );
});

test("a hand-over takes along what was learnt until then, and nobody else's words", () => {
  const dog = ['chien', 'dog'] as const;
  const handOver = { from: 'player 1', to: 'Ann', time: noon };
  const said: Said[] = [
    ['recalled', 0],
    ['recalled', 1, dog],
  ];
  const ann = annsNotebook(notesOf(said, 'Player 1'), [handOver]);
  expect([...ann!.byPair.keys()]).toEqual([keyOf(cat)]);
  expect(annsNotebook(notesOf(said, 'Ben'), [handOver])).toBeUndefined();
});

describe('a deal', () => {
  const named = (front: string) => [front, `${front}!x`] as const;

  function orderOf(fronts: string, said: Said[], count = 8) {
    const words = annsWords(notesOf(said), fronts.split(' ').map(named));
    return practiceOrder(words)(words, count)
      .map(({ pair }) => pair[0].text)
      .join(' ');
  }

  test('takes missed words, then slips, then moves on through the list', () => {
    const said: Said[] = [
      ['aside', 0, named('aside')],
      ['recalled', 0, named('known')],
      ['missed', 0, named('replayed')],
      ['missed', 1, named('missed')],
      ['missed', 2, named('latest')],
      ['played', 1, named('replayed')],
      ['slipped', 0.5, named('slipped')],
      ['played', 0, named('old')],
    ];
    expect(orderOf('aside known replayed old new slipped missed latest', said)).toBe(
      'latest missed slipped new old replayed known aside',
    );
  });

  test('leaves half of the board to new words, however many were slipped on', () => {
    const said = ['a', 'b', 'c'].map((front): Said => ['slipped', 0, named(front)]);
    expect(orderOf('a b c new', said, 4)).toBe('a b new c');
  });

  test('shows its new words in alphabetical order, which gives no place away', () => {
    const words = annsWords([], ['b', 'c', 'a'].map(named));
    const shown = newPairsAmong(
      words.map(({ pair }) => pair),
      words,
    );
    expect(shown.map(([{ text }]) => text)).toEqual(['a', 'b', 'c']);
  });

  test('counts a pair as it does for whoever needs it most', () => {
    const list = listDeck('a.csv', [named('a'), named('b')]);
    const pairs = list.contents;
    const knowing = (...fronts: string[]) =>
      wordsOf(annsNotebook(notesOf(fronts.map((front) => ['recalled', 0, named(front)]))), list);
    const tables = [
      [...knowing('a', 'b'), ...knowing('a')],
      [...knowing('a'), ...knowing('a', 'b')],
    ];
    for (const words of tables) {
      expect(
        practiceOrder(words)(
          pairs.map((pair) => ({ pair })),
          1,
        )[0]!.pair,
      ).toBe(pairs[1]);
      expect(newPairsAmong(pairs, words)).toEqual([pairs[1]]);
    }
  });
});

test('the hardest words are the three most missed that are still being learnt', () => {
  const pairs = [...'abcdefg'].map((front) => [front, `${front}!x`] as const);
  const missed = (index: number, times: number): Said[] =>
    range(times).map(() => ['missed', 0, pairs[index]!]);
  const hardest = (said: Said[]) => {
    const slips = [5, 6, 6].map((index): Said => ['slipped', 0, pairs[index]]);
    const [list] = progressIn(
      annsNotebook(notesOf([...slips, ...said]))!,
      listDeck('a.csv', pairs),
    );
    return hardestIn(list!)
      .map(([{ text }]) => text)
      .join('');
  };
  expect(
    hardest([
      ...missed(0, 1),
      ...missed(1, 3),
      ...missed(2, 2),
      ...missed(3, 1),
      ...missed(4, 5),
      ['aside', 1, pairs[4]],
    ]),
  ).toBe('bca');
  expect(hardest([...missed(0, 1), ...missed(5, 1), ...missed(6, 1)])).toBe('gfa');
});

test("a game notes each person's slips and the pairs that were shown, and nothing for a computer", () => {
  const notesAfter = (players: string, ...places: number[]) =>
    summaryOf(
      playThrough(listGame([cat, ['un', 'one']], { players }, turning(...places))),
    ).notes.map(
      ({ person, pair, says, time }) => `${person} ${says} ${pair[0]} at ${(time - noon) / 1000}`,
    );
  expect(notesAfter('Ann,bot:easy', 0, 1)).toEqual(['Ann played chat at 3']);
  expect(notesAfter('Ann', 0, 2, 1, 3)).toEqual(['Ann slipped chat at 6', 'Ann played un at 6']);
});
