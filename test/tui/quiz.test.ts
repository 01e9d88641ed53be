import { describe, expect, test, vi } from 'vitest';
import { range } from '../../src/arrays.js';
import { goToMenu } from '../../src/navigation/navigation.js';
import { type AppOptions, openApp, openMenu } from '../support/app.js';
import { memory, memoryOnTerminal } from '../support/command.js';
import { rulesWith } from '../support/games.js';
import { newHome, writeIn } from '../support/home.js';
import { plainPicture } from '../support/photos.js';
import { keys } from '../support/pty.js';
import { playDeck } from '../support/rounds.js';

const words = 'l’été\tsummer\nchat\tcat\naide\thelp\n';

async function quizOn(contents = words, options: AppOptions = {}, ...before: string[]) {
  const { home = newHome() } = options;
  const path = writeIn(home, 'lists/mine.txt', contents);
  const app = await openMenu({ ...options, home });
  await app.choose('Word lists', 'mine.txt', ...before, 'Quiz');
  /** Types a line, having looked at the screen first. */
  const type = async (text: string) => (await app.pass(1000), app.press(text));
  const said = () => app.host.notes.all().map(({ says }) => says);
  return { app, type, said, path };
}

test.each([{}, { columns: 40, rows: 12 }])(
  'a right answer goes straight on, and any other is judged, in %j',
  async (window) => {
    const { app, type, said } = await quizOn(words, window);
    expect(app.text()).toMatch(/3 to go .*l’été/);
    expect(app.text()).not.toContain('summer');
    await type('Summer.\r');
    expect(app.text()).toMatch(/2 to go .*chat .*Right! l’été = summer/);
    await type('cta\r');
    expect(app.text()).toMatch(/chat .*Answer: cat You typed: cta Did you know it\? .*▸ no/);
    await type('y');
    await type('\r');
    await type('\r');
    expect(said()).toEqual(['recalled', 'recalled', 'missed']);
    await type('help\r');
    expect(app.text()).toContain('2 of 3 right at the first try.');
    await app.pass(1000);
    await app.choose('Done');
    expect(app.text()).toMatch(/Quiz 0 due today, 0 new .*My words 2 known/);
  },
);

test('a wrong accent is shown, marked without colour, and counts only if the player says so', async () => {
  const { app, type, said } = await quizOn(words, { depth: 'none' }, 'A quiz shows', 'the back');
  await type('l’éte\r');
  expect(app.frame()).toMatch(/l’ét\x1b\[[\d;]*7mé\x1b[^]*l’ét\x1b\[[\d;]*7me\x1b/);
  await type('\r');
  expect(said()).toEqual(['missed']);
});

describe('"One meaning is enough"', () => {
  const list = 'grand\tbig, tall\npetit\tsmall, short\nbon\tgood, kind\n';

  test('is offered at the first answer that it would pass, and holds for that list alone', async () => {
    const { app, type, said } = await quizOn(list);
    await type('tall\r');
    await type(`${keys.left}\r`);
    await type('short\r');
    expect(said()).toEqual(['recalled', 'recalled']);
    writeIn(app.host.home, 'lists/other.txt', 'beau\tfine, fair\n');
    await goToMenu(app.nav);
    await app.choose('Word lists', 'other.txt', 'Quiz');
    await type('fair\r');
    expect(app.text()).toContain('One meaning is enough');
  });

  test('is not offered again once it has been passed over', async () => {
    const { app, type } = await quizOn(list);
    await type('tall\r');
    await type('y');
    await type('short\r');
    expect(app.text()).toContain('Did you know it?');
    expect(app.text()).not.toContain('One meaning');
  });

  test("can be chosen in the list's menu", async () => {
    const { type, said } = await quizOn(list, {}, 'One meaning');
    await type('tall\r');
    expect(said()).toEqual(['recalled']);
  });

  test('can be taken in lines, and is remembered', async () => {
    const env = { MEMORY_HOME: newHome() };
    const args = `quiz ${writeIn(newHome(), 'words.tsv', list)}`;
    const first = await memory(args, ['tall', 'always'], env);
    expect(first.stdout).toContain('Type "always"');
    expect((await memory(args, ['short'], env)).stdout).toContain('Right! petit');
  });
});

test('the last answer can be undone, even from the end', async () => {
  const { app, type, said } = await quizOn('chat\tcat\n');
  await type('cat\r');
  await app.pass(1000);
  await app.choose('Undo');
  await type('n');
  expect(said()).toEqual(['missed']);
  await type('\x1b[A');
  await type('y');
  expect([said(), app.text()]).toEqual([['recalled'], expect.stringContaining('1 of 1 right')]);
});

test('a held or doubled Enter answers nothing that has not been seen', async () => {
  const { app, type, said } = await quizOn();
  await app.press('\r');
  await type('summer\r\r');
  await app.pass(500);
  for (let repeat = 0; repeat < 100; repeat++) {
    await app.press('\r');
    await app.pass(30);
  }
  expect(said()).toEqual(['recalled']);
});

test('leaving loses nothing, and offers a game with the words that were missed', async () => {
  const list = range(30).map((number) => `mot ${number}\tword ${number}\n`);
  const { app, type } = await quizOn(list.join(''));
  await type('word 0\r');
  await type('\r');
  await type(keys.escape);
  await app.pass(1000);
  await app.choose('Play with the words you missed');
  const dealt = app.game().inPlay.faces.map(({ text }) => text);
  expect([dealt.includes('mot 1'), dealt.includes('mot 0')]).toEqual([true, false]);
});

test('a check is eight questions, and Esc skips it', async () => {
  const app = await openApp((nav) =>
    playDeck(nav, { rules: rulesWith({ players: 'Ann' }) }, 'examples/french.csv'),
  );
  expect(app.text()).toContain('A quick check for Ann: 8 to go');
  await app.press(keys.escape);
  expect(app.game().stage).toBe('new-words');
});

test('nothing is asked before a game once that is turned off', async () => {
  const app = await openMenu();
  await app.choose('Word lists', 'Check words first', 'french.csv', 'Play');
  expect(app.nav.screen()?.kind).toBe('game');
});

test('a long definition is shown whole, and another script can be typed', async () => {
  const definition = range(40)
    .map((number) => `word${number}`)
    .join(' ');
  const { app, type, said } = await quizOn(`${definition}\t猫\n`, { columns: 40, rows: 14 });
  expect(app.text()).toContain(definition);
  await type('猫\r');
  expect(said()).toEqual(['recalled']);
});

test('a picture is the question', async () => {
  const home = newHome();
  writeIn(home, 'lists/secret.png', await plainPicture('red').png().toBuffer());
  const { app } = await quizOn('secret.png\trouge\n', { home, depth: 'true' });
  await vi.waitFor(() => expect(app.frame()).toMatch(/48;2;25\d;\d;\dm/), 10_000);
  expect(app.text()).not.toContain('secret');
});

describe('a picture that is named after its answer', () => {
  async function quizOnDog(options: AppOptions = {}, picture?: string) {
    const home = newHome();
    writeIn(home, 'lists/dog.png', picture ?? (await plainPicture('red').png().toBuffer()));
    return quizOn('the dog\tdog.png\nchat\tcat\n', { home, depth: 'true', ...options });
  }

  test('is always the question', async () => {
    const { app, type, said } = await quizOnDog();
    await vi.waitFor(() => expect(app.frame()).toMatch(/48;2;25\d;\d;\dm/), 10_000);
    expect(app.text()).not.toContain('dog');
    await type('dog\r');
    expect(said()).toEqual(['recalled']);
  });

  test('is not named where there is no room for it', async () => {
    const { app } = await quizOnDog({ columns: 40, rows: 12 });
    expect(app.text()).toMatch(/^(?!.*dog).*named after its answer/);
  });

  test('is passed over where it is damaged', async () => {
    const { app } = await quizOnDog({}, 'no picture');
    expect(app.text()).toMatch(/1 to go .*chat/);
  });

  test('is passed over in lines', async () => {
    const { stdout, stderr } = await memory(
      `quiz ${writeIn(newHome(), 'a.tsv', 'dog.png\tdog\nchat\tcat\n')}`,
    );
    expect([stdout, stderr]).toEqual([
      expect.stringMatching(/^(?![^]*dog)[^]*chat/),
      expect.stringContaining('named after its answer'),
    ]);
  });
});

test('Esc stops a quiz while it waits for a picture, and the answer before is kept', async () => {
  const home = newHome();
  writeIn(home, 'lists/slow.png', '');
  const { app, said } = await quizOn('chat\tcat\nslow.png\tlent\n', { home });
  vi.spyOn(app.host.copies, 'copyOf').mockImplementation(async (_, signal) => {
    await app.pass(500);
    await app.press('\x1b');
    signal.throwIfAborted();
    return 'damaged';
  });
  await app.pass(1000);
  await app.press('cat\r');
  expect([app.text(), said()]).toEqual([
    expect.stringMatching(/^(?!.*damaged).*1 of 1 right/),
    ['recalled'],
  ]);
});

test("someone who gives a name is offered Player 1's progress, and has statistics without a game", async () => {
  const { app, type, path } = await quizOn();
  await type('summer\r');
  await app.pass(1000);
  await goToMenu(app.nav);
  await playDeck(app.nav, { rules: rulesWith({ players: 'Ann' }) }, path);
  await app.choose('Take along');
  expect(app.text()).not.toContain('Take along');
  await goToMenu(app.nav);
  await app.choose('Statistics', 'Ann');
  expect(app.text()).toContain('1 known, 0 being learnt');
});

test('by ear, a right answer is never taken for a command', async () => {
  const path = writeIn(newHome(), 'words.tsv', words);
  const session = await memoryOnTerminal(
    `quiz ${path} --screen-reader --players Ann --columns 1,2`,
    {},
    '3 to go',
  );
  await session.press('sumer\r', /means summer\.\nYou typed: sumer\.\nYou left out m\.\nDid you/);
  await session.press('spell\r', 's, u, m, m, e, r.');
  await session.press('n\r', '3 to go: chat.');
  await session.press('undo\r', /chat\.[^]*Did you know/);
  await session.press('y\rCat\rhelp\r', /Right! chat means cat\.[^]*3 of 3 right/);
});

test('a program can take a quiz, and the JSON counts as the screen does', async () => {
  const env = { MEMORY_HOME: newHome() };
  const path = writeIn(newHome(), 'words.tsv', words);
  await memory(`quiz ${path} --players Ann --ask back`, ["l'été", '', '', 'aide'], env);
  expect(JSON.parse((await memory('stats --json', [], env)).stdout).lists).toEqual([
    {
      name: 'words.tsv',
      player: 'Ann',
      known: 2,
      learning: 1,
      confirmed: 2,
      hardest: [['chat', 'cat']],
    },
  ]);
  expect((await memory(`quiz ${path} --players Ann --ask back`, ['chat'], env)).stdout).toContain(
    '1 to go',
  );
  expect((await memory(`quiz ${path} --players Ann --ask back`, [], env)).stdout).toContain(
    'No word is due today.',
  );
  expect((await memory(`quiz ${path} --players Ann --all`, [], env)).stdout).toContain('3 to go');
});

test.each([
  ['animals', 'is not a word list'],
  ['examples/french.csv --players Ann,Ben', 'for one person'],
  ['examples/french.csv --columns 1', 'no pair with two different sides'],
])('memory quiz %s is refused', async (args, message) => {
  expect((await memory(`quiz ${args}`)).stderr).toContain(message);
});

test('someone who is named to memory quiz finds their progress in the menu', async () => {
  const home = newHome();
  const path = writeIn(home, 'lists/mine.txt', words);
  await memory(['quiz', path, '--players', 'Ann'], ['summer'], { MEMORY_HOME: home });
  const app = await openMenu({ home });
  await app.choose('Word lists', 'mine.txt');
  expect(app.text()).toMatch(/Play Ann .*1 known/);
});

test('an answer that is corrected in its middle is marked whole', async () => {
  const app = await openMenu();
  writeIn(app.host.home, 'lists/mine.txt', 'été\tsummer\nchat\tcat\n');
  await app.choose('Word lists', 'mine.txt', 'Quiz');
  await app.press(`sumer${keys.left}${keys.left}m\r`);
  expect(app.text()).toContain('Right!');
});
