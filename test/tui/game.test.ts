import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { deckCalled } from '../../src/decks/built-in.js';
import { turnedPlaces } from '../../src/engine/game.js';
import { seededRandom } from '../../src/engine/random.js';
import { columnOf, rowOf } from '../../src/engine/size.js';
import { seededDeal } from '../../src/games/plan.js';
import { startGame } from '../../src/navigation/start.js';
import { type AppOptions, openApp, openGame, openMenu, type TestApp } from '../support/app.js';
import { memory } from '../support/command.js';
import {
  anyPosition,
  dealt,
  flip,
  listGame,
  picture,
  recordOf,
  type RuleChanges,
  rulesWith,
  seeded,
  turning,
  withUnseenMoved,
} from '../support/games.js';
import { newHome, writeIn } from '../support/home.js';
import { keys } from '../support/pty.js';

const layout = '1 2 3 / 3 2 1';
const open = (changes: RuleChanges = {}, options?: AppOptions) =>
  openGame(recordOf(dealt(layout, changes)), options);
const board = (app: TestApp) => picture(app.game().view);

describe.each([
  { mode: 'classic', origin: 1, result: 'Draw: Player 1 and Player 2 have 4 pairs each.' },
  { mode: 'solitaire', origin: 0, result: 'Cleared in 9 tries.' },
] as const)('a whole $mode game', ({ mode, origin, result }) => {
  const record = seeded('whole', { mode });
  const { cards, rules } = record.start;
  const inPairs = [...cards.keys()].sort((a, b) => cards[a]!.pair - cards[b]!.pair);
  const places = [inPairs[0]!, inPairs[2]!, ...inPairs];
  const typed = (place: number) =>
    `${rowOf(rules.size, place) + origin} ${columnOf(rules.size, place) + origin}`;
  const byArrows = (place: number) =>
    `kkkhhh${'\x1b[B'.repeat(rowOf(rules.size, place))}${'d'.repeat(columnOf(rules.size, place))} `;

  test.each([
    ['arrow keys', byArrows],
    ['typed coordinates', (place: number) => `${typed(place)}\r`],
  ])('ends the same through %s', async (_, keysFor) => {
    const app = await openGame(record);
    for (const place of places) {
      await app.press(keysFor(place));
      await app.pass(1500);
    }
    expect(app.screen()).toContain(result);
    expect(app.screen()).toMatch(/Play again\?\n/);
  });

  test('ends the same through typed lines', async () => {
    expect((await memory(`--mode ${mode} --seed whole`, places.map(typed))).stdout).toContain(
      `\n${result}\n`,
    );
  });
});

test('a turn, the cursor, a match and its owner can all be told without colour', async () => {
  const app = await open({}, { depth: 'none', columns: 60, rows: 16, ascii: true });
  await app.press('1 1\r2 3\r');
  expect(app.screen()).toMatch(/\+ Match! Ann wins the pair. \+/);
  await app.pass(1500);
  await app.press('h');
  expect(app.screen()).toMatchInlineSnapshot(`
    "        1          2          3       classic 2x3
        .--------. .--------. .--------.  2 pairs left
        |        | | .   .  | | .   .  |  1 try            0:01
      1 |   1    | |   *   .| |   *   .|    @ Ann            1
        |        | | .   .  | | .   .  |    @
        '---@----' '--------' '--------'
        .--------. ########## .--------.
        | .   .  | # .   .  # |        |   >$ Ben            0
      2 |   *   .| #   *   .# |   1    |
        | .   .  | # .   .  # |        |
        '--------' ########## '---@----'

                         Ben, pick a card.


    arrows move    space flip    m sound    ? help    esc/q quit"
  `);
  expect(app.frame()).not.toMatch(/\[[34]8;/);
});

test('the reveal shows how long is left, and the clock runs', async () => {
  const app = await open();
  await app.press(' l ');
  expect(app.screen()).toContain('No match. Ben is next. ━━━━━━');
  await app.pass(1000);
  expect(app.screen()).toMatch(/0:01[^]* ━━····/);
});

test.each([
  ['  ', 'That card is already turned. Ann, pick a second card.'],
  ['31', 'Row 3 is off the board: rows go from 1 to 2.'],
  ['2\r', 'Row and column: 2 _'],
  ['２ ３', 'Row and column: 2 3_'],
  ['\x1b[200~2 3\x1b[201~', 'Row and column: 2 3_'],
  ['\x1b[200~so 1 2\r\rd  s \x1b[201~', 'Ann, pick a card.'],
  ['\x1b[200~1 2 buckle my shoe\x1b[201~', 'Ann, pick a card.'],
  ['2 9\x7f3', 'Row and column: 2 3_'],
])('%j is answered, and costs no try', async (keys, answer) => {
  const app = await open();
  await app.press(keys);
  expect(app.screen()).toContain(answer);
  expect(app.game().view.tries).toBe(0);
});

test('alone, a third card plays on, and the card just turned only ends the reveal', async () => {
  const app = await open({ players: 'Ann' });
  await app.press(' l l ');
  expect(board(app)).toBe('* * 3 / * * *');
  await app.press('j ');
  await app.pass(700);
  await app.press(' ');
  expect(board(app)).toBe('* * * / * * *');
});

test.each([1.5, 'key'] as const)(
  "mashing through a reveal of %s does not spend the next child's turn",
  async (reveal) => {
    const app = await open({ reveal });
    await app.press(' l ');
    for (const key of 'j \rl1 2\rx h \r'.repeat(4)) {
      await app.press(key);
      await app.pass(120);
    }
    expect(app.game().view).toMatchObject({ turn: 1, tries: 1, phase: { kind: 'choosing' } });
    expect(board(app)).toBe('* * * / * * *');
    await app.pass(350);
    await app.press(' ');
    expect(turnedPlaces(app.game().view.phase)).toHaveLength(1);
  },
);

test('the next player may aim during a reveal and flip the moment that it ends', async () => {
  const app = await open();
  await app.press(' l j');
  await app.pass(1500);
  await app.press(' ');
  expect(board(app)).toBe('* * * / * 2 *');
});

test('after the key that ends a reveal, the next player can steer at an even pace and flip', async () => {
  const app = await open({ reveal: 'key' });
  await app.press(' l ');
  await app.pass(2000);
  for (const key of ' jl ') {
    await app.press(key);
    await app.pass(250);
  }
  expect(board(app)).toBe('* * * / * * 1');
});

test.each([
  ['?', 'How to play', '?'],
  ['q', 'Quit this game?', 'n'],
])('%s during a reveal hides the board and stops the clock', async (key, heading, back) => {
  const app = await open();
  await app.press(` l ${key}`);
  await app.pass(60_000);
  expect(app.screen()).toContain(heading);
  expect(app.screen()).not.toContain('*');
  await app.press(back);
  expect(app.screen()).toMatch(/0:00[^]*━━━━━━/);
});

test('quitting mid-game takes a y or a second q, and no key that plays', async () => {
  const app = await open();
  await app.press('q\r\r  ');
  expect(app.hasQuit()).toBe(false);
  await app.press('qy');
  expect(app.hasQuit()).toBe(true);
});

test('leaving for the menu during a reveal leaves no timer, and offers to resume', async () => {
  const app = await open();
  await app.press(' l qm');
  expect(app.clock.timerCount).toBe(0);
  await app.press('\r');
  expect(board(app)).toBe('1 2 * / * * *');
});

test('the result has a review, and asks to play again until answered', async () => {
  const app = await openGame(recordOf(dealt('5 2 / 2 5'), [...turning(0, 1, 3, 2, 0, 3), flip(1)]));
  await app.press('2 1\r');
  await app.pass(1500);
  await app.press(' \rxr');
  expect(app.screen()).toContain(
    'Ben remembered 1 out of 2 (50% recall). 1 slip, 0 lucky matches.',
  );
  expect(app.screen()).toContain('Try 2: the other 5 had been shown at row 1, column 1.');
  await app.press('\ry');
  expect(app.screen()).toMatch(/0 tries[^]*The turn passes[^]*Ben, pick a card/);
  expect(app.screen()).not.toContain('Turn two cards');
});

test('debug mode shows the layout until a key, and says DEBUG throughout', async () => {
  const plan = { rules: rulesWith({ size: { rows: 1, columns: 2 } }), deck: deckCalled('numbers') };
  const app = await openApp((nav) => startGame(nav, { ...plan, deal: seededDeal('tester') }), {
    debug: true,
    ascii: true,
  });
  expect(app.screen()).toMatch(/Seed: tester[^]* 1 +# ! +1 [^]*DEBUG/);
  await app.press(' ');
  expect(board(app)).toBe('* *');
  await app.press('v');
  expect(board(app)).toBe('1 1');
  await app.press(' ');
  for (const keys of ['?', '?q', 'mn l ']) {
    await app.press(keys);
    await app.pass(1500);
    expect(app.screen()).toContain('DEBUG');
  }
  expect(app.screen()).toContain('Play again?');
  expect(app.screen()).not.toContain('menu');
});

test.each(['numbers', 'animals'])(
  'no frame of %s changes when unseen cards change places',
  async (name) => {
    const faces = deckCalled(name).pick(12, seededRandom('faces'));
    await fc.assert(
      fc.asyncProperty(anyPosition, async ({ game, start, actions }) => {
        fc.pre(game.phase.kind !== 'over');
        const frames = [];
        for (const { cards, ...rest } of [start, withUnseenMoved(game)]) {
          const faced = cards.map((card) => ({ ...card, ...faces[card.pair]![0] }));
          const app = await openGame(
            recordOf({ ...rest, cards: faced }, actions, { deck: { name, source: 'built-in' } }),
            {
              animation: true,
            },
          );
          await app.pass(1540);
          frames.push(app.frame());
        }
        expect(frames[0]).toBe(frames[1]);
      }),
      { numRuns: 10 },
    );
  },
);

test('the scoreboard follows the game by itself', async () => {
  const app = await open();
  await app.press('1 2\r2 2\r');
  await app.pass(1500);
  await app.press('1 1\r2 3\r');
  expect(app.screen()).toMatch(/1 pair left[^]*2 tries[^]* Ann +1[^]* Ben +1/);
});

test('the clock stops in a window that is too small', async () => {
  const app = await open();
  await app.press(' ');
  await app.resize(30, 8);
  await app.pass(9000);
  await app.resize(80, 24);
  await app.pass(1000);
  expect(app.screen()).toContain('0:01');
});

test("a word card's colour tells its side, and never its pair", async () => {
  const coloursOf = async (place: number) => {
    const app = await openGame(
      listGame(
        [
          ['aaa', 'bbb'],
          ['ccc', 'ddd'],
        ],
        {},
        [flip(place)],
      ),
    );
    return new Set(app.frame().match(/[34]8;5;\d+/g));
  };
  expect(await coloursOf(0)).toEqual(await coloursOf(2));
  expect(await coloursOf(0)).not.toEqual(await coloursOf(1));
});

test('a phrase too long for its card is shown whole while it is up', async () => {
  const phrase = 'a phrase that is far too long to fit on any card of so small a board as this one';
  const start = dealt('a b / b a');
  const cards = start.cards.map((card, place) =>
    place === 0 ? { ...card, text: phrase, side: 1 as const } : card,
  );
  const app = await openGame(recordOf({ ...start, cards }), { columns: 40, rows: 12 });
  expect(app.screen()).not.toContain('phrase');
  await app.press(' ');
  expect(app.screen().replace(/\s+/g, ' ')).toContain(phrase);
});

test('a click counts up to the edge of a card, and no further', async () => {
  const app = await open();
  const rows = app.screen().split('\n');
  const y = rows.findIndex((row) => row.match(/▄{9,}/g)?.length === 3);
  const edge = [...rows[y]!.matchAll(/▄{9,}/g)].map((top) => top.index + top[0].length - 1)[1]!;
  await app.press(keys.click(edge + 1, y));
  expect(board(app)).toBe('* * * / * * *');
  await app.press(keys.click(edge, y));
  expect(board(app)).toBe('* 2 * / * * *');
});

test('the quit question says so as soon as saving fails', async () => {
  const home = newHome();
  writeIn(home, 'unfinished', '');
  const app = await openMenu({ home });
  await app.press('\r');
  await app.host.autosave.pending();
  await app.press(' q');
  expect(app.screen()).toContain('You can resume it later.');
  await app.host.autosave.pending();
  await app.pass(0);
  expect(app.screen()).toContain('It has not been saved.');
});

test('the mouse wheel does not end a reveal that waits for a key', async () => {
  const app = await open({ players: 'Ann', reveal: 'key' });
  await app.press(' l \x1b[<65;1;1M');
  expect(board(app)).toBe('1 2 * / * * *');
});

test('Esc asks whether to quit in a window that is too small', async () => {
  const app = await open({}, { columns: 30, rows: 8 });
  await app.press(keys.escape);
  expect(app.screen()).toContain('Quit this game?');
});
