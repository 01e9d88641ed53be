import { appendFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { range } from '../../src/arrays.js';
import type { ReadingOptions } from '../../src/decks/deck.js';
import { openDeck } from '../../src/games/open-deck.js';
import type { WordList } from '../../src/lists/word-list.js';
import { startQuiz } from '../../src/navigation/quiz.js';
import { startGame } from '../../src/navigation/start.js';
import { type AppOptions, finishGame, openApp, openMenu, type TestApp } from '../support/app.js';
import { memory, memoryOnTerminal } from '../support/command.js';
import { rulesWith } from '../support/games.js';
import { newHome, writeIn } from '../support/home.js';

const pairs = 'chat,cat\nchien,dog\nlit,bed\n';
const faces = (app: TestApp) => app.game().inPlay.faces.map(({ text }) => text);

function play(path: string, options: AppOptions, flags: ReadingOptions = {}) {
  return openApp(async (nav) => {
    const deck = await openDeck(nav.host, path, flags);
    await startGame(nav, { rules: rulesWith(), deck, isRemembered: true });
  }, options);
}

test('a file is shown once, with its notices, and not again after rows have been added', async () => {
  const home = newHome();
  const path = writeIn(newHome(), 'list.csv', `${pairs}seul,\n`);
  const first = await play(path, { home, language: 'de' });
  expect(first.text()).toMatch(/3 Paare.*chat = cat.*▸ Das stimmt so/);
  await first.press('\r');
  expect(faces(first)).toContain('chien');
  expect(first.host.notices.told()).toEqual([
    expect.stringContaining('Zeile 4'),
    expect.stringContaining('2x3'),
  ]);
  await first.host.leave();

  const second = await play(path, { home });
  expect([faces(second).length, second.host.notices.told()]).toEqual([6, []]);
  appendFileSync(path, 'mer,sea\n');
  expect(faces(await play(path, { home }))).toContain('mer');
  writeFileSync(path, 'un;one\ndeux;two');
  expect((await play(path, { home })).text()).toContain('That looks right');
});

test('playing again does not show it again', async () => {
  const app = await play(writeIn(newHome(), 'list.csv', pairs), {});
  await app.press('\r');
  await app.press('\r');
  await finishGame(app);
  await app.pass(3000);
  await app.press('y');
  expect(app.nav.screen()?.kind).toBe('game');
});

test.each([
  ["the game's own list", 'examples/french.csv', {}],
  ['a flag that settles it', undefined, { columns: '2,1' }],
  ['an example', undefined, { example: 'cat = chat' }],
])('%s goes straight to the game', async (_, own, flags) => {
  const app = await play(own ?? writeIn(newHome(), 'list.csv', pairs), {}, flags);
  expect(app.nav.screen()?.kind).toBe('game');
});

test.each([{ separator: 'comma' }, { encoding: 'utf-8' }])(
  '%j leaves the columns to be seen',
  async (flags) => {
    const app = await play(writeIn(newHome(), 'a.csv', '1,un,one\n2,dix,ten'), {}, flags);
    expect(app.text()).toMatch(/un = one.*That looks right/);
  },
);

test('what a program has read has not been seen', async () => {
  const home = newHome();
  const path = writeIn(newHome(), 'list.csv', pairs);
  await memory(['--deck', path], [], { MEMORY_HOME: home });
  const app = await openMenu({ home });
  await app.choose('Play');
  expect(app.text()).toContain('That looks right');
});

test.each([
  [80, 24],
  [40, 12],
])('in %ix%i one example puts a reading right, and is remembered', async (columns, rows) => {
  const home = newHome();
  const path = writeIn(newHome(), 'list.txt', 'häst.horse\nmoln.cloud\nbro.bridge\nlöv.leaf');
  const app = await play(path, { home, columns, rows });
  await app.press('\x1b[F\r');
  expect(app.text()).toMatch(/begins like this häst\.horse moln\.cloud.*Type one of its pairs/);
  await app.press('hast = mare\r');
  expect(app.text()).toMatch(/"mare" is not in the file\. .*in two columns/);
  await app.press(`${'\x7f'.repeat(4)}horse\r`);
  expect(app.text()).toMatch(/4 pairs: häst = horse moln = cloud.*▸ That looks right/);
  await app.host.leave();
  expect(faces(await play(path, { home }))).toContain('cloud');
});

test("a quiz's --all and --ask outlast the preview, and hold for that run alone", async () => {
  const path = writeIn(
    newHome(),
    'list.csv',
    range(30)
      .map((row) => `mot ${row},word ${row}\n`)
      .join(''),
  );
  const app = await openApp(async (nav) => {
    const deck = (await openDeck(nav.host, path, {})) as WordList;
    await startQuiz(nav, deck, { rules: rulesWith(), deck }, { kind: 'all', ask: 'back' });
  });
  await app.press('\r');
  expect(app.text()).toMatch(/30 to go.*word \d/);
  expect([app.nav.screens().length, app.host.settings.getState().ask]).toEqual([1, 'front']);
});

test('by ear, the first lines are read out, and an example is typed', async () => {
  const path = writeIn(newHome(), 'list.csv', pairs);
  const session = await memoryOnTerminal(
    ['quiz', path, '--screen-reader', '--ask', 'back'],
    {},
    'Which number?',
  );
  await session.press('2\r', /begins like this\.\nchat,cat\n/);
  await session.press('cat = chat\r', 'cat means chat');
  await session.press('\r', '3 to go: chat.');
});

test('memory deck prints the flags that an example amounts to', async () => {
  const path = writeIn(newHome(), 'list.csv', pairs);
  const { stdout } = await memory(['deck', path, '--example', 'dog = chien']);
  expect(stdout).toMatch(/cat += +chat[^]*amounts to: --separator comma --columns 2,1\n/);
  expect(await memory(['deck', path, '--example', 'dog = Hund'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('"Hund" could not be found'),
  });
});
