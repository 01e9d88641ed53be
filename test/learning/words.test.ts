import { describe, expect, test } from 'vitest';
import { range } from '../../src/arrays.js';
import { pairKey } from '../../src/decks/deck.js';
import { pairFrom, type TextPair } from '../../src/decks/own-deck.js';
import { learnersFrom } from '../../src/learning/learners.js';
import type { Lesson, Meeting } from '../../src/learning/lessons.js';
import { hardestIn, progressIn } from '../../src/learning/list-progress.js';
import type { HandOver, WordNote } from '../../src/learning/notes.js';
import { newPairsAmong, practiceOrder } from '../../src/learning/practice.js';
import { isDue, isFresh, type Word, wordsOf } from '../../src/learning/words.js';
import { listDeck } from '../../src/lists/word-list.js';
import { type GameRecord, playThrough } from '../../src/saves/record.js';
import { summaryOf } from '../../src/stats/summary.js';
import { dayLength } from '../../src/system/dates.js';
import { listGame, noon, turning } from '../support/games.js';

const cat = ['chat', 'cat'] as const;
const hour = dayLength / 24;

type Said = readonly [says: WordNote['says'], day: number, pair?: TextPair];

function learnerAfter(
  said: readonly Said[],
  lessons: Lesson[] = [],
  handOvers: HandOver[] = [],
  person = 'Ann',
) {
  const notes = said.map(([says, day, pair = cat]) => ({
    person,
    list: 'a.csv',
    pair,
    says,
    time: noon + day * dayLength,
  }));
  return learnersFrom(lessons, { notes, handOvers }).get('ann');
}

const wordAfter = (...said: Said[]) => wordsOf(learnerAfter(said), 'a.csv', [pairFrom(cat)])[0]!;

const lessonOn = (day: number, how: Meeting['how'], pair: TextPair = cat): Lesson => ({
  person: 'Ann',
  list: { name: 'a.csv' },
  time: noon + day * dayLength,
  endedAt: noon + day * dayLength,
  meetings: [{ pair: pairFrom(pair), key: pairKey(pairFrom(pair)), how }],
});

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
])('after "%s" a word is %s', (said, standing) => {
  const notes = said
    .split(' ')
    .filter(Boolean)
    .map((says, day) => [says, day] as Said);
  expect(wordAfter(...notes).standing).toBe(standing);
});

const firstDayDue = (word: Word, from: number) =>
  range(200).find((day) => day >= from && isDue(word, noon + day * dayLength - hour));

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

test('misses in one sitting count once, and a repeat not at all', () => {
  const once = wordAfter(['missed', 0], ['recalled', 1], ['recalled', 4]);
  expect(
    wordAfter(['missed', 0], ['missed', 0.01], ['repeated', 0.02], ['recalled', 1], ['recalled', 4])
      .dueAt,
  ).toBe(once.dueAt);
  expect(
    wordAfter(['missed', -1], ['missed', 0], ['recalled', 1], ['recalled', 4]).dueAt,
  ).toBeLessThan(once.dueAt!);
});

test('new and marked words are never due, and one that was only played is due at once', () => {
  const played = wordsOf(learnerAfter([], [lessonOn(0, 'clean')]), 'a.csv', [pairFrom(cat)])[0]!;
  const words = [
    wordAfter(),
    wordAfter(['missed', 0], ['known', 0]),
    wordAfter(['missed', 0], ['aside', 0]),
    played,
  ];
  expect(words.map((word) => isDue(word, noon + 9 * dayLength))).toEqual([
    false,
    false,
    false,
    true,
  ]);
  expect([
    isFresh(played, noon + hour - 1),
    isFresh(played, noon + hour),
    isFresh(wordAfter(), noon),
  ]).toEqual([true, false, false]);
});

describe('a pair that is corrected', () => {
  const wrong = ['maison', 'huose'] as const;
  const right = ['maison', 'house'] as const;
  const standings = (said: Said[], pairs: TextPair[], list = 'a.csv') =>
    wordsOf(learnerAfter(said), list, pairs.map(pairFrom)).map(({ standing }) => standing);

  test('keeps its progress by either side, and goes on from there', () => {
    expect(standings([['recalled', 0, wrong]], [right, ['masion', 'huose'], cat])).toEqual([
      'known',
      'known',
      'new',
    ]);
    expect(
      standings(
        [
          ['recalled', 0, wrong],
          ['repeated', 1, right],
        ],
        [right],
      ),
    ).toEqual(['known']);
    expect(
      standings(
        [
          ['recalled', 0, wrong],
          ['missed', 1, ['maison', 'hous']],
        ],
        [right],
      ),
    ).toEqual(['learning']);
  });

  test('twice goes by its latest answer, and its latest game', () => {
    const [first, second] = [wrong, ['masion', 'house']] as const;
    const learner = learnerAfter(
      [
        ['missed', 1, second],
        ['recalled', 2, first],
      ],
      [lessonOn(0, 'slipped', second)],
    );
    expect(wordsOf(learner, 'a.csv', [pairFrom(right)])).toMatchObject([
      { standing: 'known', playedAt: noon },
    ]);
  });

  test('is not one that is still in the list, was there beside it, or is in another list', () => {
    expect(standings([['recalled', 0, wrong]], [wrong, right])).toEqual(['known', 'new']);
    expect(
      standings(
        [
          ['repeated', 0, right],
          ['recalled', 1, wrong],
          ['repeated', 2, right],
        ],
        [right],
      ),
    ).toEqual(['learning']);
    expect(standings([['recalled', 0, wrong]], [right], 'other.csv')).toEqual(['new']);
  });
});

test('a hand-over takes along what was learnt until then, and no more', () => {
  const dog = ['chien', 'dog'] as const;
  const handOver = { from: 'player 1', to: 'Ann', time: noon };
  const ann = learnerAfter(
    [
      ['recalled', 0],
      ['recalled', 1, dog],
    ],
    [],
    [handOver],
    'Player 1',
  );
  expect(wordsOf(ann, 'a.csv', [cat, dog].map(pairFrom)).map(({ standing }) => standing)).toEqual([
    'known',
    'new',
  ]);
});

test("a hand-over leaves other people's words alone", () => {
  const handOver = { from: 'Player 1', to: 'Ann', time: noon };
  expect(learnerAfter([['recalled', 0]], [], [handOver], 'Ben')).toBeUndefined();
});

test('a word that was only repeated is neither missed nor slipped on', () => {
  expect(wordAfter(['repeated', 0])).toMatchObject({
    misses: 0,
    wasJustMissed: false,
    hasJustSlipped: false,
  });
});

describe('a deal', () => {
  const named = (front: string) => [front, `${front}!x`] as const;
  function orderOf(fronts: string, said: Said[], lessons: Lesson[], count = 8) {
    const pairs = fronts.split(' ').map(named).map(pairFrom);
    const order = practiceOrder(wordsOf(learnerAfter(said, lessons), 'a.csv', pairs));
    return order(
      pairs.map((pair) => ({ pair })),
      count,
    )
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
    ];
    const lessons = [
      lessonOn(1, 'clean', named('replayed')),
      lessonOn(0.5, 'slipped', named('slipped')),
      lessonOn(0, 'clean', named('old')),
    ];
    expect(orderOf('aside known replayed old new slipped missed latest', said, lessons)).toBe(
      'latest missed slipped new old replayed known aside',
    );
  });

  test('leaves half of the board to new words, however many were slipped on', () => {
    const lessons = ['a', 'b', 'c'].map((front) => lessonOn(0, 'slipped', named(front)));
    expect(orderOf('a b c new', [], lessons, 4)).toBe('a b new c');
  });

  test('shows its new words in alphabetical order, which gives no place away', () => {
    const pairs = ['b', 'c', 'a'].map(named).map(pairFrom);
    const shown = newPairsAmong(pairs, wordsOf(undefined, 'a.csv', pairs));
    expect(shown.map(([{ text }]) => text)).toEqual(['a', 'b', 'c']);
  });

  test('counts a pair as it does for whoever needs it most', () => {
    const pairs = [named('a'), named('b')].map(pairFrom);
    const ann = wordsOf(
      learnerAfter([
        ['recalled', 0, named('a')],
        ['recalled', 0, named('b')],
      ]),
      'a.csv',
      pairs,
    );
    const ben = wordsOf(learnerAfter([['recalled', 0, named('a')]]), 'a.csv', pairs);
    for (const words of [
      [...ann, ...ben],
      [...ben, ...ann],
    ]) {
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
    const lessons = [
      lessonOn(0, 'slipped', pairs[5]),
      lessonOn(0, 'slipped', pairs[6]),
      lessonOn(0, 'slipped', pairs[6]),
    ];
    const [list] = progressIn(listDeck('a.csv', pairs), [learnerAfter(said, lessons)]);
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
  expect(hardest(missed(0, 1))).toBe('a');
});

test('a word that was pointed to is not played cleanly, and a computer learns nothing', () => {
  const seats = [{ name: 'Mia', assisted: true }] as const;
  const howsIn = (record: GameRecord) =>
    summaryOf(playThrough(record)).lessons.map(({ meetings }) => meetings.map(({ how }) => how));
  const pairs = [cat, ['un', 'one']] as const;
  expect(howsIn(listGame(pairs, { seats }, turning(0, 2, 1, 0, 3, 2)))).toEqual([
    ['watched', 'watched'],
  ]);
  expect(howsIn(listGame(pairs, { players: 'Ann,bot:easy' }, turning(0, 1, 2, 3)))).toEqual([
    ['clean', 'watched'],
  ]);
  expect(howsIn(listGame(pairs, {}, turning(0, 2, 1, 3, 0, 1, 2, 3)))).toEqual([
    ['slipped', 'clean'],
  ]);
});
