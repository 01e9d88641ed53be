import { spawnSync } from 'node:child_process';
import { existsSync, linkSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join, parse, resolve } from 'node:path';
import { expect, test, vi } from 'vitest';
import { range } from '../../src/arrays.js';
import { turnedCards } from '../../src/engine/view.js';
import { readDeck } from '../../src/lists/reader/read.js';
import { type AppOptions, finishGame, openApp, openMenu } from '../support/app.js';
import { memory, memoryOnTerminal } from '../support/command.js';
import { rulesWith } from '../support/games.js';
import { newHome, writeIn } from '../support/home.js';
import { keys, memoryBin } from '../support/pty.js';
import { playDeck } from '../support/rounds.js';
import { isWindows } from '../support/runs.js';

async function menuWithoutChecks(options?: AppOptions) {
  const app = await openMenu(options);
  app.host.remember({ checks: false });
  return app;
}

const { left, down, escape } = keys;
const pasted = (text: string) => `\x1b[200~${text}\x1b[201~`;
const dropped = (path: string) => (isWindows ? `"${path}"` : path.replace(/[ ()]/g, '\\$&'));

async function preview(contents: string | Buffer, name = 'list.csv', home = newHome()) {
  const path = writeIn(newHome(), name, contents);
  const app = await menuWithoutChecks({ home });
  await app.choose('Word lists', 'Look for');
  await app.press(pasted(dropped(path)));
  return { app, path };
}

test('a dropped path opens, and a short list gets a board that it can fill', async () => {
  const { app } = await preview('chat,cat\nchien,dog', 'words (1).csv');
  expect(app.text()).toMatch(/csv 2 pairs: chat = cat chien = dog ▸ Play/);
  await app.press('\r');
  expect(app.screen()).toContain('words (1).csv fills boards up to 2x2.');
  expect(app.game().view.rules.size).toEqual({ rows: 2, columns: 2 });
});

test('typed and pasted pairs are saved at once as an ordinary file, which the menu then offers', async () => {
  const home = newHome();
  const app = await menuWithoutChecks({ home, columns: 120 });
  await app.choose('Word lists', 'Type or paste');
  await app.press('nonsense\r');
  expect(app.screen()).toContain('"nonsense" is not a pair.');
  await app.press(
    `\x15arc-en-ciel - rainbow\r${pasted('oui, merci\tyes, "thanks"\r\n\r\nLesson two\r\nlit = bed')}`,
  );
  expect(app.screen()).toContain('"Lesson two" is not a pair.');
  await app.press('\x15');
  const path = join(home, 'lists', 'words-2026-01-15.txt');
  await app.press(escape);
  expect(app.screen()).toContain(`3 pairs saved in ${path}`);
  await app.press(escape);
  await app.choose('words-2026');
  expect(app.text()).toContain('arc-en-ciel = rainbow oui, merci = yes, "thanks" lit = bed');
  expect((await readDeck(readFileSync(path))).pairs).toHaveLength(3);
});

test('folders can be browsed, and a list that has moved gets a sentence', async () => {
  const app = await menuWithoutChecks();
  await app.choose('Word lists', 'Look for', 'examples', 'french.csv');
  expect(app.text()).toContain('le chat = the cat');

  const moved = await preview('chat,cat\nchien,dog');
  await moved.app.press('\rqm');
  rmSync(moved.path);
  await moved.app.choose('Word lists', 'list.csv');
  expect(moved.app.text()).toMatch(/There is no list.csv in .* Has it moved/);
});

async function browsing(names: string[]) {
  const folder = newHome();
  names.forEach((name) => writeIn(folder, name, 'chat,cat'));
  const app = await menuWithoutChecks();
  await app.press(pasted(dropped(folder)));
  return app;
}

test.each([
  ['Page Down', '\x1b[6~', 'list 19.csv'],
  ['End, then Page Up', '\x1b[F\x1b[5~', 'list 84.csv'],
  ['End, then Home', '\x1b[F\x1b[H', 'list 00.csv'],
  ['a letter, whatever its case and accent', 'u', 'Übung.csv'],
  ['a letter that is a key elsewhere', 'q', 'quiz.csv'],
  ['a letter again', 'lll', 'list 03.csv'],
  ['a letter that begins nothing', 'x', 'list 00.csv'],
])('in a long folder, %s moves', async (_, pressed, marked) => {
  const numbered = range(100).map((number) => `list ${`${number}`.padStart(2, '0')}.csv`);
  const app = await browsing([...numbered, 'quiz.csv', 'Übung.csv', 'zoo.csv']);
  await app.press(pressed);
  expect(app.screen()).toContain(`▸ ${marked}`);
});

test('a list picked while setting up goes back to the setup', async () => {
  const app = await menuWithoutChecks();
  await app.choose('Play with friends', 'Cards', 'A word list', 'french.csv', 'Use this list');
  expect(app.screen()).toMatch(/▸ Cards +← french.csv →/);
});

test('new words come first, in the order of the alphabet; a miss says what its cards mean', async () => {
  const app = await menuWithoutChecks();
  await app.choose('Word lists', 'french.csv', 'Play');
  const words = [...app.screen().matchAll(/^ +(.+?) += /gm)].map(([, word]) => word!);
  expect(words).toHaveLength(8);
  expect(words).toEqual(words.toSorted(new Intl.Collator('en').compare));
  await app.pass(5000);
  await app.press('x');
  expect(app.text()).toMatch(/0:00 .*word.*matches/);
  await app.press(' l ');
  expect(app.screen()).toContain('No match.');
  for (const { pair } of turnedCards(app.game().view)) {
    expect(app.screen()).toContain(
      app
        .game()
        .inPlay.meanings![pair]!.map(({ text }) => text)
        .join(' = '),
    );
  }
  await finishGame(app);
  expect(app.text()).toContain('0 known, 8 being learnt, 12 still new.');
  await app.press('y');
  expect(app.screen()).toContain('8 new words in this game:');
});

test.each([
  ['marked', pasted],
  ['unmarked', (text: string) => text],
])('a paste that is %s keeps its tabs, and goes on past an empty line', async (_, paste) => {
  const home = newHome();
  const session = await memoryOnTerminal('', { env: { MEMORY_HOME: home } });
  await session.press('jjjjjj\r', 'Type or paste');
  await session.press('jj\r', 'One pair a line');
  await session.press(
    paste('grand-mère\tgrandmother\tnoun\r\rLesson two\rquai\tquay\r'),
    /grand-mère = grandmother\s+quai = quay[^]*"Lesson two" is not a pair[^]*"noun"/,
  );
  const [name] = readdirSync(join(home, 'lists'));
  expect(readFileSync(join(home, 'lists', name!), 'utf8')).toBe(
    'grand-mère\tgrandmother\nquai\tquay\n',
  );
});

test("the terminal's cursor rests where the next letter goes", async () => {
  const session = await memoryOnTerminal('');
  const cursor = () => session.terminal.buffer.active;
  const beforeCursor = () =>
    cursor()
      .getLine(cursor().baseY + cursor().cursorY)!
      .translateToString(false, 0, cursor().cursorX);
  await session.press(down.repeat(6) + '\r', 'Look for');
  await session.press(`${down}${down}\r`, 'One pair a line');
  await session.waitFor(() => beforeCursor() === ' '.repeat(12));
  await session.press(`日本語${left}`, () => beforeCursor().trim() === '日本');
  expect(session.output).not.toContain('58;2;');
});

test('one file is one list, however its name is spelt', async () => {
  const home = newHome();
  const { app, path } = await preview('chat,cat\nchien,dog', 'Französisch 1.CSV', home);
  await app.press('\rqm');
  const respelt = join(dirname(path), 'französisch 1.csv');
  // Where case matters, a link gives the file its second name.
  if (!existsSync(respelt)) linkSync(path, respelt);
  await app.press(pasted(dropped(respelt)));
  await app.press('\rqm');
  await app.choose('Word lists');
  expect(app.text()).toContain('▸ Französisch 1.CSV french.csv');
});

test('the top folder has no way up, but on Windows the other drives', async () => {
  const { root } = parse(resolve());
  const app = await menuWithoutChecks({ rows: 200 });
  await app.press(pasted(dropped(root)));
  expect(app.text()).toContain('folder');
  expect(app.text()).not.toContain('Up one folder');
  const drives = isWindows ? [`${process.env.SystemDrive}\\`] : [];
  for (const drive of drives.filter((other) => other !== root)) {
    expect(app.text()).toContain(drive);
  }
});

test('the preview says which lines gave no pair, and why', async () => {
  const { app } = await preview('chat,cat\nchien,dog\nloup,\nours,bear\nchat,cat\nrat,rat');
  expect(app.text()).toContain('Line 3: one side is missing. Line 5: a repeat.');
});

test.each([
  ['leer.csv', '', 'leer.csv enthält keine Paare.'],
  ['scan.txt', '%PDF-1.7\n', 'scan.txt ist weder Text noch'],
])("%s is refused in the player's language", async (name, contents, said) => {
  const app = await menuWithoutChecks({ language: 'de' });
  await app.press(pasted(dropped(writeIn(newHome(), name, contents))));
  expect(app.text()).toContain(said);
});

const threeLanguages = 'chat,cat,Katze\nchien,dog,Hund\neau,water,Wasser';

test.each([
  [80, 24],
  [40, 12],
])(
  'in %ix%i a doubt is one question, with each reading as its pairs, and the choice holds',
  async (columns, rows) => {
    const { app, path } = await preview(threeLanguages);
    await app.resize(columns, rows);
    expect(app.text()).toMatch(
      /Which looks right\? ▸ chat = cat 3 pairs chien = dog .*chat = Katze 3 pairs chien = Hund .*None of these/,
    );
    expect(app.text()).not.toMatch(/Separator|Front/);
    await app.choose('chat = Katze', 'Play');
    await app.press('qm');
    await app.press(pasted(dropped(path)));
    expect(app.text()).toMatch(/3 pairs: chat = Katze .*▸ Play/);
  },
);

test('lines without a pair are told of once a reading has been chosen', async () => {
  const path = writeIn(newHome(), 'three.csv', `${threeLanguages}\n${'x'.repeat(301)},a,b`);
  const app = await openApp((nav) => playDeck(nav, { rules: rulesWith() }, path));
  expect(app.text()).toContain('Which looks right?');
  await app.press('\r');
  await vi.waitFor(() => expect(app.text()).toContain('1 line'));
});

test('by ear, each reading is a sentence with two pairs', async () => {
  const path = writeIn(newHome(), 'three.csv', threeLanguages);
  const session = await memoryOnTerminal(['--screen-reader', '--deck', path], {}, 'Which number?');
  expect(session.screen).toContain(
    'Which looks right?\n1. 3 pairs, in which chat means cat and chien means dog.',
  );
  await session.press('2\r', 'eau means Wasser');
});

test('memory deck shows what each doubt would give, and names a picture that is missing', async () => {
  const path = writeIn(newHome(), 'three.csv', `${threeLanguages}\nlit,![[bed.png]],Bett`);
  expect((await memory(['deck', path])).stdout).toMatch(
    /--columns 1,3\n +chat {2}= {2}Katze\n[^]*1 picture missing:\n {2}bed.png/,
  );
});

test('a file that has the name of a built-in deck is pointed to', () => {
  const cwd = dirname(writeIn(newHome(), 'times', 'un,one'));
  const { stderr } = spawnSync(process.execPath, [memoryBin, '--deck', 'times'], {
    cwd,
    env: { MEMORY_HOME: cwd },
  });
  expect(`${stderr}`).toContain('--deck ./times');
});
