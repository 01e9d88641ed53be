import { expect, test, vi } from 'vitest';
import { range, stepped } from '../../src/arrays.js';
import { animals, avatarNames, avatars, emblems, faintPictures } from '../../src/decks/emoji.js';
import { emojiPicture } from '../../src/decks/picture-decks.js';
import { startSetup } from '../../src/navigation/start.js';
import { firstSetup } from '../../src/saves/settings.js';
import { cellsOf } from '../../src/tui/terminal/cells.js';
import { palette } from '../../src/tui/theme.js';
import { finishGame, openApp, openGame, openMenu, type TestApp } from '../support/app.js';
import { dealt, flip, recordOf, turning } from '../support/games.js';
import { newHome } from '../support/home.js';
import { photoFolder } from '../support/photos.js';
import { keys } from '../support/pty.js';
import { playDeck } from '../support/rounds.js';

// The players' pictures, their piles and the result.

const children = { wonCards: 'leave', forChildren: true, goAgain: true } as const;
const sixPairs = '1 1 2 2 / 3 3 4 4 / 5 5 6 6';

/** A game of animals in which the pairs, which lie side by side, are won by these seats in turn. */
function familyGame(players: string, winners: number[]) {
  const start = dealt(sixPairs, { ...children, players });
  const faces = Object.values(animals);
  const cards = start.cards.map((card) => ({ ...card, text: faces[card.pair]! }));
  let turn = 0;
  const places = winners.flatMap((winner, pair) => {
    const misses = stepped(winner, -turn, start.rules.seats.length);
    turn = winner;
    return [...range(misses).flatMap(() => [2 * pair, 2 * pair + 2]), 2 * pair, 2 * pair + 1];
  });
  const deck = { name: 'animals', source: 'built-in' } as const;
  return recordOf({ ...start, cards }, turning(...places).slice(0, -1), { deck });
}

/** Gives what draws the screen afresh, and tells which pictures are then on it. */
function watchPictures(app: TestApp) {
  const blocks = vi.spyOn(app.ui.pictures, 'blocks');
  return async () => {
    const { columns, rows } = app.ui.display.getState().window;
    await app.resize(1, 1);
    blocks.mockClear();
    await app.resize(columns, rows);
    return [...new Map(blocks.mock.calls.map(([view]) => [view.picture, view])).values()];
  };
}

const picturesOn = async (app: TestApp) =>
  (await watchPictures(app)()).map(({ picture }) => picture);

/** Clicks on the picture that is just left of a name. */
function clickBeside(app: TestApp, name: string) {
  const lines = app.screen().split('\n');
  const y = lines.findIndex((line) => line.includes(name));
  return app.press(keys.click(lines[y]!.indexOf(name) - 3, y));
}

test('no picture for a player is on a card', () => {
  expect(avatarNames).toHaveLength(12);
  expect(Object.values(avatars).filter(emojiPicture)).toEqual([]);
});

test('each player gets a picture unasked, gets another by clicking, and keeps it', async () => {
  const home = newHome();
  const app = await openGame(familyGame('Mia,Dad', []), { home });
  expect(await picturesOn(app)).toEqual([avatars.rocket, avatars.rainbow]);
  await clickBeside(app, 'Mia');
  expect(await picturesOn(app)).toEqual([avatars.sunflower, avatars.rainbow]);
  await app.host.leave();
  const later = await openGame(familyGame('Dad,Tom,mia', []), { home });
  expect(await picturesOn(later)).toEqual([avatars.rainbow, avatars.rocket, avatars.sunflower]);
});

test('a picture can be chosen in the menu, among those that are free', async () => {
  const app = await openMenu();
  await app.choose('Play with pictures', 'Players', 'Picture for Player 2');
  expect(app.text()).not.toContain('rocket');
  await app.choose('ghost', 'Done', 'Start');
  expect(await picturesOn(app)).toEqual([avatars.rocket, avatars.ghost]);
});

test.each([{ depth: 'none' }, { ascii: true }, { columns: 40, rows: 10 }] as const)(
  'with %o, the players have shapes',
  async (options) => {
    const app = await openGame(familyGame('Mia,Dad', []), options);
    expect(await picturesOn(app)).toEqual([]);
    expect(app.text()).toMatch(/[●@] Mia .*[▲$] Dad/);
  },
);

test.each(['Mia,Dad', 'Mia,Dad,Tom', 'Mia,Dad,Tom,Mum,Gran'])(
  'among %s, whoever is playing has their picture on their bright colour',
  async (players) => {
    const app = await openGame(familyGame(players, []));
    const pictures = watchPictures(app);
    const lit = async () =>
      (await pictures()).filter(({ paper }) =>
        palette.seats.some(({ bright }) => bright === paper),
      );
    expect(await lit()).toMatchObject([
      { picture: avatars.rocket, paper: palette.seats[0].bright },
    ]);
    await app.press('1113');
    await app.pass(1500);
    expect(await lit()).toMatchObject([
      { picture: avatars.rainbow, paper: palette.seats[1].bright },
    ]);
  },
);

test('five pairs that were won are five cards beside the board', async () => {
  const app = await openGame(familyGame('Mia,Dad', [0, 0, 0, 0, 0]));
  await app.pass(1500);
  const cards = (await picturesOn(app)).filter(emojiPicture);
  expect(cards).toEqual(Object.values(animals).slice(0, 5));
});

test('a pair that stays on the board has a sign beside it', async () => {
  const app = await openGame(recordOf(dealt(sixPairs, { goAgain: true }), turning(0, 1, 2, 3)));
  expect(app.screen()).toMatch(/ ● ● *\n/);
});

test("at the end, each player's cards lie on their own colour, and the winner has a crown", async () => {
  const app = await openGame(familyGame('Mia,Dad', [1, 0, 0, 0, 0, 0]));
  await app.pass(1500);
  const [dog, ...others] = Object.values(animals).slice(0, 6);
  expect(await picturesOn(app)).toEqual([
    emblems.crown,
    avatars.rocket,
    ...others,
    avatars.rainbow,
    dog,
    emblems.again,
  ]);
  const cells = app.frame().split('\n').map(cellsOf);
  const topEdgesOn = (paper: number) =>
    cells
      .flat()
      .filter(
        ({ text, style }) => text === '▄' && style === `38;5;${palette.face.paper};48;5;${paper}`,
      ).length;
  expect(topEdgesOn(palette.seats[0].bright)).toBeGreaterThan(topEdgesOn(palette.seats[1].deep));
  expect(topEdgesOn(palette.seats[1].deep)).toBeGreaterThan(0);
  // The top of a large 5.
  expect(app.screen()).toContain('█▄▄▄ ');
});

test.each([
  [80, 24],
  [40, 12],
])('in %ix%i a draw has whole names', async (columns, rows) => {
  const app = await openGame(familyGame('Charlotte,Grandmother', [1, 1, 1, 0, 0, 0]), {
    columns,
    rows,
  });
  await app.pass(1500);
  expect(app.text()).toMatch(/each\..* Charlotte [★ ]*3 .*Grandmother [★ ]*3 /);
});

test.each([
  ['Ann,bot:easy', true, true],
  ['Ann,bot:easy', false, false],
  ['bot:easy,Ann', true, false],
])(
  'when the first of %s wins, with animation %s, confetti falls: %s',
  async (players, animation, falls) => {
    const app = await openGame(recordOf(dealt('1 1', { players }), [flip(0), flip(1)]), {
      animation,
    });
    await app.pass(1700);
    const during = app.screen().split('\n');
    await app.pass(5000);
    const changedRows = app
      .screen()
      .split('\n')
      .filter((line, row) => line !== during[row]);
    expect(app.text()).toContain('wins with 1 pair');
    expect(changedRows.length).toSatisfy((count: number) => (falls ? count > 10 : count === 0));
  },
);

test.each([{ players: 'Ann' }, { together: true }] as const)(
  'clearing the board with %o earns a trophy',
  async (rules) => {
    const app = await openGame(recordOf(dealt('1 1', rules), [flip(0), flip(1)]));
    await app.pass(1500);
    expect(await picturesOn(app)).toContain(emblems.trophy);
  },
);

test("a children's game has no mode's name, numbers until one is typed, or Review button", async () => {
  const app = await openGame(familyGame('Mia,Dad', []));
  expect(app.text()).not.toMatch(/classic|1 2 3 4/);
  await app.press('11');
  expect(app.text()).toContain('1 2 3 4');
  await finishGame(app);
  expect(app.text()).not.toMatch(/review/i);
  await app.press('r');
  expect(app.text()).toContain('Try by try');
});

test("a quiz's card is plain text, however large the window", async () => {
  const app = await openMenu({ columns: 200, rows: 60 });
  await app.choose('Word lists', 'french', 'Quiz');
  expect(app.text()).toContain('le chat');
  expect(app.screen()).not.toMatch(/[█▀▌▐]/);
});

test.each([
  [80, 24, false, false],
  [80, 24, true, true],
  [160, 45, false, true],
])(
  'in %ix%i, with real pixels %s, faint pictures are dealt: %s',
  async (columns, rows, hasPixels, areDealt) => {
    const app = await openMenu({ columns, rows });
    app.nav.setPixels(hasPixels);
    const names = [];
    for (let deal = 0; deal < 5; deal++) {
      await startSetup(app.nav, firstSetup('family', []));
      names.push(...app.game().inPlay.faces.map(({ name }) => name));
    }
    expect(names.some((name) => faintPictures.includes(name as never))).toBe(areDealt);
  },
);

test('for photographs in small blocks, a larger window is suggested once', async () => {
  const home = newHome();
  const folder = await photoFolder('red', 'green', 'blue', 'yellow', 'white', 'black');
  async function noticesIn(columns: number, rows: number) {
    const plan = { rules: firstSetup('family', []).rules };
    const app = await openApp((nav) => playDeck(nav, plan, folder), { home, columns, rows });
    await app.press(' ');
    await app.pass(0);
    await app.host.leave();
    return app.host.notices.told();
  }
  expect(await noticesIn(160, 45)).toEqual([]);
  expect(await noticesIn(80, 24)).toEqual([expect.stringContaining('larger window')]);
  expect(await noticesIn(80, 24)).toEqual([]);
});
