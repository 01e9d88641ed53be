import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { range } from '../../src/arrays.js';
import type { AskedSide } from '../../src/config.js';
import { pairKey, textsOf } from '../../src/decks/own-deck.js';
import { type Pair, pairsOf } from '../../src/engine/deal.js';
import { scramble, seededRandom } from '../../src/engine/random.js';
import type { Note } from '../../src/learning/notes.js';
import { practiceOrder } from '../../src/learning/practice.js';
import {
  type Answer,
  firstAnswers,
  hiddenFace,
  judgeAnswer,
  kindOfAnswer,
  newQuiz,
  questionIn,
  questionsLeft,
  type Quiz,
  quizAfter,
  type QuizKind,
  shownFace,
} from '../../src/learning/quiz.js';
import { isDue } from '../../src/learning/schedule.js';
import { nextDue, type Question, quizDaysIn } from '../../src/learning/today.js';
import { type Word, wordsOf } from '../../src/learning/words.js';
import { listDeck } from '../../src/lists/word-list.js';
import { playThrough } from '../../src/saves/record.js';
import { summaryOf } from '../../src/stats/summary.js';
import { dayLength, dayOf } from '../../src/system/dates.js';
import { dealNow, noon, recordOf, rulesWith } from '../support/games.js';
import { annsNote, annsNotebook, annsWords, playAtRandom } from '../support/learners.js';

const listOf = (count: number) =>
  listDeck(
    'a.csv',
    range(count).map((number) => [`mot ${number}`, `das ${scramble(number) >>> 0}`]),
  );
const givesUpAfter = 400;

const fronts = ({ questions }: Quiz) => questions.map(({ word }) => word.pair[0].text).join();

function noteOf(answer: Answer, time: number) {
  const { word, side } = answer.question;
  return annsNote(kindOfAnswer(answer, time), textsOf(word.pair), time, side);
}

interface Player {
  answer(question: Question): string;
  /** A pair is on show, whole. */
  see(pair: Pair): void;
  sleep?(): void;
}

/** A day's work and then a game, each day. Gives the words as they then stand, and the questions asked. */
async function course(
  player: Player,
  length: number,
  days: number,
  seed: string,
  kind: QuizKind = 'today',
) {
  const list = listOf(length);
  const random = seededRandom(seed);
  const notes: Note[] = [];
  const words = () => wordsOf(annsNotebook(notes), list);
  const ends = [];
  for (const day of range(days)) {
    player.sleep?.();
    let now = noon + day * dayLength;
    let quiz = newQuiz({ person: 'Ann', list, ask: 'front', words: words() }, kind, now, random);
    while (questionsLeft(quiz) > 0 && quiz.answers.length < givesUpAfter) {
      const question = quiz.questions[0]!;
      const answer = judgeAnswer(question, player.answer(question), list.contents);
      now += 5000;
      notes.push(noteOf(answer, now));
      player.see(question.word.pair);
      quiz = quizAfter(quiz, answer, notes.at(-1)!);
    }
    const dealer = { now, entropy: () => `${seed}${day}`, practice: practiceOrder(words()) };
    const { start, deck } = await dealNow(
      { rules: rulesWith({ players: 'Ann' }), deck: list },
      dealer,
    );
    pairsOf(start.cards).forEach((pair) => player.see(pair));
    notes.push(
      ...summaryOf(
        playThrough(recordOf(start, playAtRandom(start, random), { startedAt: now, deck })),
      ).notes,
    );
    ends.push({ words: words(), now, asked: quiz.answers.length });
  }
  return ends;
}

const known = (day: { words: Word[] } | undefined) =>
  day!.words.filter(({ standing }) => standing === 'known').length;

function needsThreeMeetings(): Player {
  const meetings = new Map<string, number>();
  const met = (pair: Pair) => meetings.get(pairKey(pair)) ?? 0;
  return {
    answer: (question) => (met(question.word.pair) >= 3 ? hiddenFace(question).text : ''),
    see: (pair) => void meetings.set(pairKey(pair), met(pair) + 1),
  };
}

describe.each(['a', 'b', 'c'])('with the seed %s', (seed) => {
  test('a guesser who goes by looks, or by what was shown lately, knows at most 1 word in ten days', async () => {
    const lately: Pair[] = [];
    const guesser: Player = {
      answer(question) {
        const { text } = shownFace(question);
        const shown = lately.slice(-7).find((pair) => pair[question.side].text === text);
        return shown ? shown[1 - question.side]!.text : text;
      },
      see: (pair) => void lately.push(pair),
      sleep: () => void lately.splice(0),
    };
    expect(known((await course(guesser, 300, 10, seed)).at(-1))).toBeLessThanOrEqual(1);
  });

  test('one who always gets the article wrong ends with nothing known', async () => {
    const muddler = {
      answer: (question: Question) => hiddenFace(question).text.replace(/^\w+/, 'die'),
      see: () => undefined,
    };
    expect(known((await course(muddler, 30, 5, seed)).at(-1))).toBe(0);
  });

  test('a fluent player knows all of 300 words after one quiz on the whole list', async () => {
    const fluent = {
      answer: (question: Question) => hiddenFace(question).text,
      see: () => undefined,
    };
    expect(known((await course(fluent, 300, 1, seed, 'all'))[0])).toBe(300);
  });

  test('one who needs three meetings is shown all of 30 words in four days, and knows 27', async () => {
    const last = (await course(needsThreeMeetings(), 30, 4, seed)).at(-1)!;
    expect(last.words.filter(({ standing }) => standing === 'new')).toEqual([]);
    expect(known(last)).toBeGreaterThanOrEqual(27);
  });

  test('and knows 150 of 300 in thirty days, with no day over 150 questions and no word due for over three', async () => {
    const days = await course(needsThreeMeetings(), 300, 30, seed);
    expect(known(days.at(-1))).toBeGreaterThanOrEqual(150);
    expect(Math.max(...days.map(({ asked }) => asked))).toBeLessThanOrEqual(150);
    const dueFourDaysRunning = range(300).filter((index) =>
      days.some(
        (_, day) =>
          day >= 3 &&
          days
            .slice(day - 3, day + 1)
            .every(({ words, now }) => isDue(words[index]!, 0, dayOf(now))),
      ),
    );
    expect(dueFourDaysRunning).toEqual([]);
  });
});

const quizOn = (words: readonly Word[], kind: QuizKind = 'today', ask: AskedSide = 'front') =>
  newQuiz({ person: 'Ann', list: listOf(0), ask, words }, kind, noon, seededRandom(''));
function answered(quiz: Quiz, typed = hiddenFace(questionIn(quiz)).text, now = noon) {
  const answer = judgeAnswer(questionIn(quiz), typed, []);
  return quizAfter(quiz, answer, noteOf(answer, now));
}

const allRight = (quiz: Quiz, now = noon) =>
  quiz.questions.reduce((before) => answered(before, undefined, now), quiz);
const after = (quiz: Quiz, kind: QuizKind, now = noon) =>
  newQuiz(quiz, kind, now, seededRandom(''));

const newWords = (count: number) => wordsOf(undefined, listOf(count));

test("today's words are the longest due, the new, and last those just shown; a check leaves those out", () => {
  const pairs = [...listOf(7).contents.map(textsOf), ['Taxi', 'taxi'] as const];
  const note = (index: number, says: Note['says'], daysAgo: number) =>
    annsNote(says, pairs[index]!, noon - daysAgo * dayLength);
  const notes = [
    note(0, 'played', 0),
    note(2, 'played', 1),
    note(3, 'recalled', 4),
    note(4, 'recalled', 5),
    note(5, 'recalled', 1),
    note(6, 'aside', 0),
  ];
  const words = annsWords(notes, pairs);
  expect(fronts(quizOn(words))).toBe('mot 4,mot 3,mot 2,mot 1,mot 0');
  expect(fronts(quizOn(words, 'check'))).toBe('mot 4,mot 3,mot 2,mot 1');
  expect(fronts(quizOn(words, 'all')).split(',').sort()).toEqual(
    range(6).map((number) => `mot ${number}`),
  );
});

test.each([
  ['front', [0]],
  ['back', [1]],
  ['both', [0, 1]],
] as const)('asking the %s shows sides %j', (ask, sides) => {
  expect(
    [...new Set(quizOn(newWords(20), 'today', ask).questions.map(({ side }) => side))].sort(),
  ).toEqual(sides);
});

test('a missed word comes round after four others, and is then only repeated; a check stops at eight answers', () => {
  const quiz = answered(quizOn(newWords(6)), '');
  expect(fronts(quiz)).toBe('mot 1,mot 2,mot 3,mot 4,mot 0,mot 5');
  const kinds = quiz.questions
    .slice(3, 5)
    .map((question) => kindOfAnswer(judgeAnswer(question, hiddenFace(question).text, []), noon));
  expect(kinds).toEqual(['recalled', 'repeated']);
  const check = range(8).reduce((before) => answered(before, ''), quizOn(newWords(6), 'check'));
  expect([questionsLeft(check), firstAnswers(check).length]).toEqual([0, 5]);
});

test.each([
  [0, 1, 'amplio', false],
  [0, 1, 'gran', true],
  [3, 1, 'grande', true],
  [0, 1, 'gato', false],
  [0, 0, 'wide', false],
  [2, 0, 'Cat', true],
] as const)('pair %i, shown by side %i, is answered by "%s": %s', (index, side, typed, isRight) => {
  const { contents } = listDeck('a.csv', [
    ['grande', 'big'],
    ['amplio', 'big, wide'],
    ['gato', 'photos/cat.jpg'],
    ['gran', 'big'],
  ]);
  const word = wordsOf(undefined, { name: '', contents })[index]!;
  expect(judgeAnswer({ word, side, isAgain: false }, typed, contents).isRight).toBe(isRight);
});

describe('a day', () => {
  const hour = dayLength / 24;

  test('brings twenty new words, however many quizzes it has, and twenty more for the asking', () => {
    const begun = range(5).reduce((quiz) => answered(quiz), quizOn(newWords(50)));
    expect(questionsLeft(after(begun, 'today'))).toBe(15);
    const done = allRight(begun);
    expect(questionsLeft(after(done, 'today'))).toBe(0);
    expect(fronts(after(done, 'more'))).toBe(
      range(20)
        .map((number) => `mot ${20 + number}`)
        .join(),
    );
    expect(nextDue(done.words, 'front', noon)).toEqual({ inDays: 2, count: 20 });
    expect(questionsLeft(after(done, 'today', noon + 2 * dayLength))).toBe(40);
  });

  test('does not count the words met on a board among its new ones', () => {
    const pairs = listOf(30).contents.map(textsOf);
    const quiz = quizOn(annsWords([annsNote('played', pairs[0]!, noon - 2 * hour)], pairs));
    expect([questionsLeft(quiz), questionsLeft(after(answered(quiz), 'today'))]).toEqual([21, 20]);
  });

  test('asks a word in one direction, and leaves the other to the next', () => {
    const done = allRight(quizOn(newWords(2), 'today', 'both'));
    const sides = (quiz: Quiz) => quiz.questions.map(({ side }) => side);
    expect(sides(after(done, 'today'))).toEqual([]);
    expect(sides(after(done, 'today', noon + dayLength))).toEqual([1, 0]);
    const all = after(done, 'all').questions.find(({ word }) => word.pair === done.words[0]!.pair);
    expect(all!.side).toBe(1);
  });

  test('can end with another quiz on just the words that were missed', () => {
    const done = allRight(answered(answered(quizOn(newWords(4), 'today', 'back')), ''));
    expect(after(done, 'missed').questions).toMatchObject([{ word: done.words[1], side: 1 }]);
    expect(nextDue(done.words, 'back', noon)).toEqual({ inDays: 1, count: 1 });
  });

  test.each([
    ['2026-01-15T23:50', '2026-01-16T03:59', '2026-01-16T04:00'],
    ['2026-01-16T01:00', '2026-01-16T03:59', '2026-01-16T04:00'],
    ['2026-03-28T23:30', '2026-03-29T03:59', '2026-03-29T04:00'],
    ['2026-10-24T23:30', '2026-10-25T03:59', '2026-10-25T04:00'],
  ])('begins at 04:00: put right at %s, a word is not due at %s but at %s', (...times) => {
    vi.stubEnv('TZ', 'Europe/Berlin');
    onTestFinished(() => void vi.unstubAllEnvs());
    const [then, ...later] = times.map((time) => new Date(time).getTime());
    const done = allRight(answered(quizOn(newWords(1)), '', then), then);
    expect(later.map((now) => questionsLeft(after(done, 'today', now)))).toEqual([0, 1]);
  });
});

test('days with a quiz are counted, and a streak lasts until a whole day has none', () => {
  const said = (says: Note['says'], daysAgo: number) =>
    annsNote(says, ['a', 'b'], noon - daysAgo * dayLength);
  const notes = [
    said('missed', 5),
    said('known', 3),
    said('recalled', 2),
    said('repeated', 1),
    said('missed', 1),
  ];
  const streaks = [-1, 0, 1].map((day) => quizDaysIn(annsNotebook(notes)!, noon + day * dayLength));
  expect(streaks).toEqual([2, 2, 0].map((streak) => ({ days: 3, streak })));
});

test.each([
  ['big, wide', undefined, 'sure', true],
  ['wide', undefined, 'one-meaning', false],
  ['wide', true, 'one-meaning', true],
  ['small', true, 'unsure', false],
])(
  'for "big, wide", "%s" where one meaning is enough (%s) is %s, and right: %s',
  (typed, isEnough, fit, isRight) => {
    const word = annsWords([], [['grand', 'big, wide']])[0]!;
    const answer = judgeAnswer({ word, side: 0 }, typed, [word.pair], isEnough);
    expect(answer).toMatchObject({ fit, isRight });
  },
);
