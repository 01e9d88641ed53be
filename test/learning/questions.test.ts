import { describe, expect, test } from 'vitest';
import { range } from '../../src/arrays.js';
import { pairKey } from '../../src/decks/deck.js';
import { pairFrom, type TextPair, textsOf } from '../../src/decks/own-deck.js';
import { pairsOf } from '../../src/engine/deal.js';
import type { Action, Setup } from '../../src/engine/game.js';
import { type Random, seededRandom } from '../../src/engine/random.js';
import { dealGame } from '../../src/games/deal.js';
import { learnersFrom, type Lesson } from '../../src/learning/learners.js';
import type { WordNote } from '../../src/learning/notes.js';
import { practiceOrder } from '../../src/learning/practice.js';
import { dontKnow, type Question, questionsFor } from '../../src/learning/questions.js';
import { listContents, listProgress, standingOf } from '../../src/learning/standing.js';
import { listDeck } from '../../src/lists/word-list.js';
import { judged } from '../../src/navigation/check.js';
import { dayLength, playThrough } from '../../src/saves/record.js';
import { summaryOf } from '../../src/stats/summary.js';
import { noon, recordOf, rulesWith } from '../support/games.js';
import { playAsLearner, playAtRandom } from '../support/learners.js';

const listOf = (length: number) =>
  listDeck(
    'list.csv',
    range(length).map((number) => [`mot ${number}`, `word ${number}`]),
  );

interface Player {
  answer(question: Question, random: Random): number;
  play(setup: Setup, random: Random): Action[];
}

const guess = (_: Question, random: Random) => random(4);
const guesser = (): Player => ({ answer: guess, play: playAtRandom });
const fluent = (): Player => ({ answer: ({ answer }) => answer, play: playAtRandom });

/** Pairs every word at once while a game lasts, and has lost them all by the next. */
const forgetter = (): Player => ({
  answer: guess,
  play: (setup, random) =>
    playAsLearner(setup, new Map(pairsOf(setup.cards).map((pair) => [pairKey(pair), 3])), random),
});

function slowLearner(otherwise: Player['answer']): Player {
  const meetings = new Map<string, number>();
  const knows = ({ pair }: Question) => (meetings.get(pairKey(pair)) ?? 0) >= 3;
  return {
    answer: (question, random) => (knows(question) ? question.answer : otherwise(question, random)),
    play: (setup, random) => playAsLearner(setup, meetings, random),
  };
}

/** Games with a check before each. */
function course(player: Player, seed: string, games: number, gap = dayLength) {
  const deck = listOf(200);
  const rules = rulesWith({ players: 'Ann' });
  const random = seededRandom(seed);
  const lessons: Lesson[] = [];
  const notes: WordNote[] = [];
  const ann = () => learnersFrom(lessons, notes).get('ann');
  const rounds = range(games).map((game) => {
    const now = noon + game * gap;
    const questions = questionsFor(ann(), deck.contents!, now, random);
    for (const question of questions) {
      const says = judged(question, player.answer(question, random));
      notes.push({ person: 'Ann', list: deck.name, pair: textsOf(question.pair), time: now, says });
    }
    const options = {
      now: now + 1000,
      entropy: () => `${seed}${game}`,
      practice: practiceOrder([ann()], now),
    };
    const { setup, deck: label } = dealGame({ rules, deck }, options);
    const record = recordOf(setup, player.play(setup, random), {
      startedAt: options.now,
      deck: label,
    });
    lessons.unshift(...summaryOf(playThrough(record)).lessons);
    return {
      asked: questions.map(({ pair }) => pairKey(pair)),
      dealt: pairsOf(setup.cards).map(pairKey),
    };
  });
  return { rounds, ...listProgress(ann()!, listContents(deck.name, deck.contents!)) };
}

describe.each(['a', 'b', 'c', 'd', 'e'])('seed %s', (seed) => {
  test.each([guesser, forgetter])('in ten days a %o confirms at most 3 words', (player) => {
    const { counts, hardest } = course(player(), seed, 10);
    expect(counts.confirmed).toBeLessThanOrEqual(3);
    expect(hardest).toHaveLength(3);
  });

  test('a fluent player who forgets places confirms 30, and has no hardest word', () => {
    const { counts, hardest, rounds } = course(fluent(), seed, 10);
    expect(counts.confirmed).toBeGreaterThanOrEqual(30);
    expect(hardest).toEqual([]);
    rounds.forEach(({ dealt }, day) => {
      const known = rounds.slice(0, day + 1).flatMap(({ asked }) => asked);
      expect(dealt.filter((key) => known.includes(key))).toEqual([]);
    });
  });

  test.each([
    ['owns up, a game a day', () => dontKnow, dayLength],
    ['owns up, all in one day', () => dontKnow, 5 * 60_000],
    ['guesses, a game a day', guess, dayLength],
  ])('a slow learner who %s, confirms 35 in thirty games', (_, otherwise, gap) => {
    const { counts } = course(slowLearner(otherwise), seed, 30, gap);
    expect(counts.confirmed).toBeGreaterThanOrEqual(35);
  });
});

test('no word is asked that the last game or the last check has just shown', () => {
  const { rounds } = course(fluent(), 'a', 8, 5 * 60_000);
  rounds.slice(1).forEach(({ asked }, index) => {
    const { dealt, asked: askedBefore } = rounds[index]!;
    expect(asked).toHaveLength(8);
    expect(asked.filter((key) => [...dealt, ...askedBefore].includes(key))).toEqual([]);
  });
});

test('one right answer confirms nothing, two do, and a wrong one undoes that', () => {
  const pair = ['chat', 'cat'] as const;
  const standingAfter = (...answers: WordNote['says'][]) => {
    const notes = answers.map((says, time) => ({ person: 'Ann', list: 'a', pair, time, says }));
    return standingOf(learnersFrom([], notes).get('ann'), pairKey(pairFrom(pair)));
  };
  expect(standingAfter('right')).toBe('learning');
  expect(standingAfter('unsure', 'right', 'right')).toBe('confirmed');
  expect(standingAfter('right', 'right', 'wrong')).not.toBe('confirmed');
});

test('only one choice is right, though a word has two meanings, and a short list has no check', () => {
  const texts = [
    ['avocat', 'lawyer'],
    ['avocat', 'avocado'],
    ['juriste', 'Lawyer'],
    ['un', 'one'],
    ['deux', 'two'],
    ['trois', 'three'],
  ] as const;
  const ask = (pairs: readonly TextPair[], seed = 0) =>
    questionsFor(undefined, pairs.map(pairFrom), noon, seededRandom(`${seed}`));
  const questions = range(20).flatMap((seed) => ask(texts, seed));
  expect(questions).toHaveLength(20 * texts.length);
  for (const { asked, choices, answer } of questions) {
    const meanings = texts
      .filter(([front]) => front === asked.text)
      .map(([, back]) => back.toLowerCase());
    const offered = choices.map(({ text }) => text.toLowerCase());
    expect(new Set(offered).size).toBe(4);
    expect(offered.filter((text) => meanings.includes(text))).toEqual([offered[answer]]);
  }
  expect(ask(texts.slice(3))).toEqual([]);
});

test('of the words that were confirmed long ago, a check asks only one', () => {
  const deck = listOf(20);
  const notes = deck.contents!.slice(0, 10).flatMap((pair) =>
    [0, 1].map((time) => ({
      person: 'Ann',
      list: 'a',
      pair: textsOf(pair),
      time,
      says: 'right' as const,
    })),
  );
  const ann = learnersFrom([], notes).get('ann');
  const asked = questionsFor(ann, deck.contents!, noon, seededRandom(''));
  expect(asked.filter(({ pair }) => standingOf(ann, pairKey(pair)) === 'confirmed')).toHaveLength(
    1,
  );
});
