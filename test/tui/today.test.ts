import { describe, expect, test, vi } from 'vitest';
import { range } from '../../src/arrays.js';
import { seededDeal } from '../../src/games/plan.js';
import { readStats } from '../../src/games/read-stats.js';
import { countOf } from '../../src/learning/list-progress.js';
import { hiddenFace, questionIn } from '../../src/learning/quiz.js';
import { goToMenu } from '../../src/navigation/navigation.js';
import type { ScreenOf } from '../../src/navigation/screens.js';
import { dayLength } from '../../src/system/dates.js';
import { finishGame, openMenu, type TestApp } from '../support/app.js';
import { memory, memoryOnTerminal } from '../support/command.js';
import { rulesWith } from '../support/games.js';
import { newHome, setUp, writeIn } from '../support/home.js';
import { keys } from '../support/pty.js';
import { playDeck, stepCounter } from '../support/rounds.js';

const minute = 60_000;
const listOf = (count: number, word = 'mot') =>
  range(count)
    .map((number) => `${word} ${number}\t${word} means ${number}\n`)
    .join('');

const isAsking = (app: TestApp) => app.nav.screen()?.kind === 'quiz';

/** Answers to the end of the quiz, and misses the first so many words once. */
async function answerAll(app: TestApp, misses = 0) {
  const step = stepCounter();
  while (isAsking(app)) {
    step();
    const { quiz, turned } = app.nav.screen() as ScreenOf<'quiz'>;
    const isMissed = turned || quiz.answers.length < misses;
    await app.pass(1000);
    await app.press(isMissed ? '\r' : `${hiddenFace(questionIn(quiz)).text}\r`);
  }
  await app.pass(1000);
}

async function learn(app: TestApp, person: string, name: string, count: number, misses = 0) {
  const path = writeIn(app.host.home, `lists/${name}.txt`, listOf(count, name));
  setUp(app.host, { seats: [{ name: person }] }, 'words');
  await goToMenu(app.nav);
  await app.choose('Word lists', `${name}.txt`, 'Quiz');
  await answerAll(app, misses);
  return path;
}

async function daysLater(app: TestApp, days: number) {
  await app.pass(days * dayLength);
  await goToMenu(app.nav);
}

const shows = (app: TestApp, text: string | RegExp) =>
  vi.waitFor(() => expect(app.text()).toMatch(text), { interval: 5, timeout: 10_000 });

test('someone with no lists sees nothing of them', async () => {
  expect((await openMenu()).text()).not.toContain("Today's words");
});

test('the main menu says what is due for whom, in a row that was there from the first frame', async () => {
  const app = await openMenu();
  await learn(app, 'Ann', 'mot', 30);
  await daysLater(app, 2);
  await app.goTo('Play with pictures');
  const rowOfMark = () =>
    app
      .screen()
      .split('\n')
      .findIndex((line) => line.includes('▸ Play with pictures'));
  const before = rowOfMark();
  await shows(app, /Today's words 20 due for Ann/);
  expect(rowOfMark()).toBe(before);
  await app.choose("Today's words");
  expect(app.text()).toContain('Ann: 30 to go');
  await answerAll(app);
  await app.choose('Done');
  await shows(app, /Today's words nothing is due/);
});

test('with several lists it goes to the lists, and each is quizzed for its own learner', async () => {
  const app = await openMenu();
  await learn(app, 'Ann', 'mot', 3);
  await learn(app, 'Ben', 'Wort', 5);
  await daysLater(app, 2);
  await app.choose("Today's words");
  expect(app.text()).toMatch(/Wort\.txt 5 due for Ben mot\.txt 3 due for Ann/);
  await app.choose('mot.txt');
  expect(app.text()).toContain('Ann: 3 to go');
});

test("a day's end lists what was missed, says what comes next, and offers more", async () => {
  const app = await openMenu();
  await learn(app, 'Ann', 'mot', 45, 2);
  expect(app.text()).toMatch(
    /18 of 20 right.*Done for today\. 2 words are due tomorrow\. You missed: mot 0 = mot means 0 mot 1 = /,
  );
  await app.choose('Quiz on the words you missed');
  expect(app.text()).toContain('Ann: 2 to go');
  await answerAll(app);
  await app.choose('20 more new words');
  expect(app.text()).toMatch(/20 to go .*mot 20/);
});

test('after a game, the quiz says when an answer will count, and right answers do not put that off', async () => {
  const app = await openMenu();
  const path = writeIn(app.host.home, 'lists/mot.txt', listOf(2));
  await playDeck(app.nav, { rules: rulesWith({ players: '1' }), deal: seededDeal('') }, path);
  // The hour runs from the end of the game, however long it was put aside.
  await app.press('\r11q');
  await app.pass(120 * minute);
  await app.press(keys.escape);
  await finishGame(app);
  const knownAfter = async (minutes: number) => {
    await app.pass(minutes * minute);
    await goToMenu(app.nav);
    await app.choose('Word lists', 'mot.txt', 'Quiz');
    const asked = app.text();
    await answerAll(app);
    const end = app.text();
    await app.choose('Done');
    return [asked, end, app.text()].join(' | ');
  };
  expect(await knownAfter(10)).toMatch(
    /counts only from 15:01.*\|.*counts from 15:01.*\|.*0 known/,
  );
  expect(await knownAfter(40)).toContain('0 known');
  expect(await knownAfter(50)).toContain('2 known');
});

describe('My words', () => {
  async function myWords() {
    const app = await openMenu();
    await learn(app, 'Ben', 'été', 12);
    await learn(app, 'Ann', 'été', 12);
    await app.choose('Done', 'My words');
    return app;
  }

  test('finds a word as one types, and marks the one that was found', async () => {
    const app = await myWords();
    await app.press('ETE 12\x7f');
    expect(app.text()).toContain('Find "ETE 1": 3 words');
    await app.press(keys.down + keys.left + keys.escape);
    expect(app.text()).toMatch(/11 known.*1 put aside.*means 9 known .*means 10 put aside/);
  });

  test('starts a list afresh for one person, after asking, and deletes nothing', async () => {
    const app = await myWords();
    const stored = [...app.host.notes.all()];
    await app.choose('Start this list afresh');
    await app.press('\r');
    expect(app.text()).toContain('12 known');
    await app.choose('Start this list afresh', 'Yes');
    expect(app.text()).toContain('0 known, 0 being learnt, 12 still new');
    const { people } = await readStats(app.host);
    expect(people.map(({ lists, quizzes }) => [countOf(lists[0]!, 'known'), quizzes.days])).toEqual(
      [
        [12, 1],
        [0, 1],
      ],
    );
    expect(app.host.notes.all().slice(0, stored.length)).toEqual(stored);
  });

  test('has help of its own', async () => {
    const app = await myWords();
    await app.press('?');
    expect(app.text()).toContain('Find a word');
    expect(app.text()).not.toContain('Flip');
  });
});

test('statistics show the days with a quiz', async () => {
  const app = await openMenu();
  await learn(app, 'Ann', 'mot', 21);
  await daysLater(app, 1);
  await learn(app, 'Ann', 'mot', 21);
  await goToMenu(app.nav);
  await app.choose('Statistics');
  expect(app.text()).toContain('Ann 2 days of quizzes');
  await app.choose('Ann');
  expect(app.text()).toMatch(/A quiz on 2 days\..*Streak: 2 days/);
});

test('by ear, the menu tells what is due, the check says what it is, and My words finds a word', async () => {
  const env = { MEMORY_HOME: newHome() };
  const path = writeIn(env.MEMORY_HOME, 'lists/mot.txt', listOf(30));
  await memory(`quiz ${path} --players Ann`, ['', ''], env);
  const session = await memoryOnTerminal(
    '--screen-reader',
    { env, rows: 100 },
    "2. Today's words: 1 due for Ann.",
  );
  await session.press('8\r1\r', 'My words');
  await session.press(
    '6\r',
    /1 being learnt, 29 still new\.\nType part of a word[^]*means 0: being learnt, due\./,
  );
  await session.press('mot 29\r', /1 word\n1\. mot 29 means/);
  await session.press('back\r1\r', /before the game, on 8 words\. Type "skip"/);
});
