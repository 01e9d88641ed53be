import { expect, test } from 'vitest';
import { judgeAnswer } from '../../src/learning/quiz.js';
import { en } from '../../src/messages/catalogues/en.js';
import { differenceLines } from '../../src/messages/difference.js';
import { wordingOf } from '../../src/messages/wording.js';
import { english } from '../support/games.js';
import { annsWords } from '../support/learners.js';

function answer(card: string, typed: string) {
  const [word] = annsWords([], [['?', card]]);
  return judgeAnswer({ word: word!, side: 0 }, typed, []);
}

const byEar = wordingOf('en', 'spoken', en);

test('in lines, the card stands over what was typed, with marks under what differs', () => {
  expect(differenceLines(answer('der Löffel', 'die Lo\u0308fel'), english)).toEqual([
    '   Answer: der Löffel',
    '             ^   ^',
    'You typed: die Löfel',
    '            ^',
  ]);
});

test.each([
  ['manger', 'mangé', ['The answer has e, r where you typed é.']],
  ['Co', 'CO', ['The answer has o where you typed capital O.']],
  ['ice-cream', 'icecream', ['You left out hyphen.']],
  ['chat', 'chatte', ['You added t, e.']],
  ['où', 'ou', ['The answer has ù where you typed u.']],
  ['house', 'window', []],
  ['to the left', 'were', []],
  ['étés', 'etes', ['The answer has é where you typed e.', 'The answer has é where you typed e.']],
  ['groß, riesig', 'riesig', ['You left out g, r, o, ß, comma, space.']],
])('by ear, the difference between %s and %s is said', (card, typed, said) => {
  expect(differenceLines(answer(card, typed), byEar)).toEqual([`You typed: ${typed}.`, ...said]);
});
