import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { range } from '../../src/arrays.js';
import type { TextPair } from '../../src/decks/own-deck.js';
import { readStats } from '../../src/games/read-stats.js';
import { en } from '../../src/messages/catalogues/en.js';
import { listSections } from '../../src/messages/lists.js';
import { sectionLines } from '../../src/messages/sections.js';
import { wordingOf } from '../../src/messages/wording.js';
import { openMenu, type TestApp } from '../support/app.js';
import { memory } from '../support/command.js';
import { listGame, noon, turning } from '../support/games.js';
import { newHome, saveIn, testHost, writeIn } from '../support/home.js';
import { keys } from '../support/pty.js';

const numbered = (count: number, word = 'mot') =>
  range(count).map((number) => [`${word} ${number}`, `${word}'s meaning ${number}`] as const);
const asFile = (pairs: readonly TextPair[]) => pairs.map((pair) => `${pair.join('\t')}\n`).join('');
const faces = (app: TestApp) => app.game().inPlay.faces.map(({ text }) => text);

async function typedList(lines: string[], home = newHome()) {
  const app = await openMenu({ home });
  app.host.remember({ checks: false });
  await app.choose('Word lists', 'Type or paste');
  for (const line of [...lines, '']) await app.press(`${line}\r`);
  const files = () => readdirSync(join(home, 'lists'));
  const contents = () => files().map((name) => readFileSync(join(home, 'lists', name), 'utf8'));
  return { app, files, contents };
}

test('a word that is marked as known, or put aside, says so and leaves the board', async () => {
  const home = newHome();
  writeIn(home, 'lists/ten.txt', asFile(numbered(10)));
  const first = await openMenu({ home });
  await first.choose('Word lists', 'ten.txt', 'My words');
  await first.press(keys.right + keys.down + keys.left);
  expect(first.text()).toContain('meaning 0 known (marked)');
  await first.host.leave();

  const app = await openMenu({ home });
  await app.choose('Word lists', 'ten.txt', 'My words');
  expect(app.text()).toMatch(/meaning 0 ← known \(marked\) → .* 1 put aside .* 2 new/);
  await app.press(keys.escape);
  await app.choose('Play');
  await app.press(keys.escape);
  expect(faces(app).filter((text) => text.startsWith('mot '))).toEqual(
    numbered(10)
      .slice(2)
      .map(([front]) => front),
  );
});

async function listsOfAnn(
  played: readonly TextPair[][],
  files: Record<string, readonly TextPair[]>,
) {
  const { host, home } = testHost();
  played.forEach((pairs, game) =>
    saveIn(
      home,
      listGame(pairs, { players: 'Ann' }, turning(0, 1, 2, 3), { startedAt: noon - game }),
    ),
  );
  const lists = Object.entries(files).map(([name, pairs]) => ({
    deck: writeIn(home, name, asFile(pairs)),
  }));
  host.remember({ lists });
  const [ann] = (await readStats(host)).people;
  return sectionLines(listSections(ann!.lists, wordingOf('en', 'spoken', en))).filter(Boolean);
}

test('counts go by what the file holds now', async () => {
  expect(await listsOfAnn([numbered(2)], { 'words.csv': numbered(20, 'autre') })).toContain(
    '0 known, 0 being learnt, 20 still new.',
  );
});

test('two files of one name are two lists', async () => {
  const files = { 'french/words.csv': numbered(5), 'german/words.csv': numbered(9, 'Wort') };
  expect((await listsOfAnn([numbered(2), numbered(2, 'Wort')], files)).join(' ')).toMatch(
    /\(french\).* 2 being learnt, 3 still new.*\(german\).* 2 being learnt, 7 still new/,
  );
});

test('a typed list that has been renamed is still one list', async () => {
  expect(await listsOfAnn([numbered(2)], { 'lists/week 1.txt': numbered(5) })).toEqual([
    expect.stringContaining('week 1'),
    '0 known, 2 being learnt, 3 still new.',
    en.stats.quizConfirms,
  ]);
});

test('a typed list can be extended, corrected, named and removed', async () => {
  const { app, files, contents } = await typedList(['chat - cta', 'lit - bed']);
  expect(app.text()).not.toMatch(/Separator|Encoding|headings/);
  await app.choose('Add pairs');
  await app.press('eau - water\r');
  await app.press('\r');
  await app.choose('Correct a pair', 'chat', 'Correct it');
  expect(app.text()).toContain('chat = cta. Give both');
  await app.press('\x7f\x7fat\r');
  await app.choose('Correct a pair', 'lit', 'Remove it');
  expect(contents()).toEqual(['chat\tcat\neau\twater\n']);

  await app.choose('Rename');
  await app.press('\x15../week\r');
  expect(app.text()).toContain('no signs such as /');
  await app.press('\x15week 1\r');
  expect(files()).toEqual(['week 1.txt']);
  await app.choose('Remove this list', 'Remove it for good');
  expect(files()).toEqual([]);
  expect(app.text()).toMatch(/Word lists.*french.csv/);
});

test('a formula is saved as text, and its card reads as it was typed', async () => {
  const { app, contents } = await typedList(['=1+1\ttwo', '@home\t-ing']);
  expect(contents()).toEqual([' =1+1\ttwo\n @home\t -ing\n']);
  await app.choose('Play');
  expect(faces(app)).toEqual(['-ing', '=1+1', '@home', 'two']);
});

test('two windows that type at once make two lists, and neither takes the name of the other', async () => {
  const home = newHome();
  const early = await openMenu({ home });
  await early.choose('Word lists', 'Type or paste');
  const { app, files, contents } = await typedList(['un - one'], home);
  await early.press('eins - one\r');
  expect(contents().sort()).toEqual(['eins\tone\n', 'un\tone\n']);
  await app.choose('Rename');
  await app.press('-2\r');
  expect(app.text()).toContain('already a list');
  expect(files()).toHaveLength(2);
});

test('a typed list is offered however many others have been played', async () => {
  const home = newHome();
  writeIn(home, 'lists/mine.txt', 'un\tone\n');
  const app = await openMenu({ home });
  app.nav.host.remember({ lists: range(20).map((number) => ({ deck: `/other/${number}.csv` })) });
  await app.choose('Word lists', 'mine.txt');
  expect(app.text()).toContain('un = one');
});

test('pairs that were added before Esc are in the game', async () => {
  const { app } = await typedList(['chat - cat']);
  await app.choose('Add pairs');
  await app.press('eau - water\r');
  expect(app.text()).toContain('An empty line ends the list.');
  await app.press(keys.escape);
  await app.choose('Play');
  expect(faces(app)).toEqual(['cat', 'chat', 'eau', 'water']);
});

test('a pair is removed even where its card reads otherwise than its line', async () => {
  const { app, contents } = await typedList(['lit - bed', 'chat [sound:chat.mp3] - cat']);
  await app.choose('Correct a pair', 'chat = cat', 'Remove it');
  expect(contents()).toEqual(['lit\tbed\n']);
});

test('the commands read a typed list as the menu does, with no line taken for headings', async () => {
  const env = { MEMORY_HOME: newHome() };
  const path = writeIn(
    env.MEMORY_HOME,
    'lists/quiz.txt',
    'question\tanswer\nchat\tcat\nlit\tbed\n',
  );
  const report = await memory(['deck', path, '--json'], [], env);
  expect(JSON.parse(report.stdout).pairs).toHaveLength(3);
  expect((await memory(['--deck', path, '--debug'], [], env)).stdout).toContain('question');
});

test('a typed list that was played is offered under its new name alone', async () => {
  const { app } = await typedList(['chat - cat']);
  await app.choose('Play');
  await app.press('qm');
  await app.choose('Word lists', 'words-2026', 'Rename');
  await app.press('\x15week 1\r');
  await app.pass(10_000);
  await app.press(keys.escape);
  expect(app.text()).toContain('week 1.txt');
  expect(app.text()).not.toContain('words-2026');
});

test("a family's game does not change whose words are being learnt", async () => {
  const env = { MEMORY_HOME: newHome() };
  await memory('--deck examples/french.csv --players Ann', [], env);
  await memory('--players Mia,Dad', [], env);
  const app = await openMenu({ home: env.MEMORY_HOME });
  await app.choose('Word lists');
  expect(app.text()).toContain('Who plays Ann');
});

test('playing a list says how many lines were skipped, and why the first was', async () => {
  const path = writeIn(newHome(), 'gap.tsv', `${asFile(numbered(9))}seul\t\n`);
  expect((await memory(['--deck', path])).stderr).toContain(
    '1 line of gap.tsv skipped. Line 10: one side is missing.',
  );
});

test("the family's game follows a typed list to its new name", async () => {
  const { app } = await typedList(['chat - cat']);
  await app.press(keys.escape.repeat(2));
  await app.choose('Play with pictures', 'Cards', 'A word list', 'words-2026', 'Use this list');
  await app.press(keys.escape);
  await app.choose('Word lists', 'words-2026', 'Rename');
  await app.press('\x15week 1\r');
  await app.press(keys.escape.repeat(2));
  await app.choose('Play with pictures', 'Start');
  expect(faces(app)).toEqual(['cat', 'chat']);
});

test('a correction to a pair that another window has changed is refused, and its text is kept', async () => {
  const { app, files } = await typedList(['chat - cta', 'lit - bed']);
  await app.choose('Correct a pair', 'chat', 'Correct it');
  writeIn(app.host.home, `lists/${files()[0]}`, 'chat\tcat\nlit\tbed\n');
  await app.press('\x15chat - tomcat\r');
  expect(app.text()).toMatch(/chat - tomcat .*changed in another window/);
});

test('"Play" follows a typed list to its new name, and forgets one that is removed', async () => {
  const { app } = await typedList(['un = one', 'deux = two']);
  await app.choose('Play');
  await app.press('\rqm');
  await app.choose('Word lists', 'words-', 'Rename');
  await app.press(`${'\x7f'.repeat(30)}numbers\r${keys.escape}`);
  await app.press(keys.escape);
  await app.choose('Play');
  expect(faces(app)).toContain('deux');

  await app.press('\rqm');
  await app.choose('Word lists', 'numbers', 'Remove this list', 'Remove');
  await app.press(keys.escape);
  await app.choose('Play');
  expect(faces(app)).toContain('8');
});
