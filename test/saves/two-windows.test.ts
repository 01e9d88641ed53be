import { expect, test } from 'vitest';
import type { Seat } from '../../src/engine/seats.js';
import { createSettings } from '../../src/saves/settings-file.js';
import { familySetup, type Settings } from '../../src/saves/settings.js';
import { newHome, testHost } from '../support/home.js';

function openWindow(home: string) {
  const { host } = testHost({ home });
  return async (change: (settings: Settings) => Partial<Settings>) => {
    host.remember(change(host.settings.getState()));
    await host.autosave.pending();
  };
}

const stored = (home: string) =>
  createSettings(home, expect.unreachable, expect.unreachable).getState();

const seated =
  (...seats: Seat[]) =>
  ({ rules }: Settings) => ({ rules: { ...rules, seats } });

const [mia, dad, one, two] = ['Mia', 'Dad', 'Player 1', 'Player 2'].map((name) => ({ name })) as [
  Seat,
  Seat,
  Seat,
  Seat,
];

test('changing the size in one window keeps the names given in another', async () => {
  const home = newHome();
  const first = openWindow(home);
  await openWindow(home)(seated(mia, dad));
  await first(({ rules }) => ({ rules: { ...rules, size: { rows: 4, columns: 5 } } }));
  expect(stored(home).rules).toMatchObject({ seats: [mia, dad], size: { rows: 4, columns: 5 } });
});

test.each([
  ['help', [{ ...one, assisted: true }, two], [{ ...mia, assisted: true }, dad]],
  ['a third seat', [one, two, { name: 'Gran' }], [mia, dad, { name: 'Gran' }]],
  ['one seat fewer', [one], [mia]],
  ['a name that would be doubled', [one, mia], [one, mia]],
] as [string, Seat[], Seat[]][])('names from another window meet %s', async (_, here, expected) => {
  const home = newHome();
  const first = openWindow(home);
  await openWindow(home)(seated(mia, dad));
  await first(seated(...here));
  expect(stored(home).rules.seats).toEqual(expected);
});

test("the family's game is merged even when both windows make it for the first time", async () => {
  const home = newHome();
  const first = openWindow(home);
  await openWindow(home)((settings) => {
    const family = familySetup(settings);
    return { family: { ...family, rules: { ...family.rules, seats: [mia, dad] } } };
  });
  await first((settings) => ({ family: { ...familySetup(settings), deck: { deck: 'food' } } }));
  expect(stored(home).family).toMatchObject({
    rules: { seats: [mia, dad] },
    deck: { deck: 'food' },
  });
});

test('a change is saved once: it can be undone here, and changed again elsewhere', async () => {
  const home = newHome();
  const first = openWindow(home);
  await first(() => ({ animation: false, opponent: 'easy' }));
  await openWindow(home)(() => ({ opponent: 'hard' }));
  await first(() => ({ animation: true }));
  expect(stored(home)).toMatchObject({ animation: true, opponent: 'hard' });
});

test('a list keeps the reading chosen in another window, and a removed one stays away', async () => {
  const home = newHome();
  const [a, b, c, d] = ['a', 'b', 'c', 'd'].map((deck) => ({ deck }));
  await openWindow(home)(() => ({ lists: [a!, b!, c!] }));
  const first = openWindow(home);
  await openWindow(home)(() => ({ lists: [d!, a!, { ...b!, columns: '1,3' }, c!] }));
  await first(() => ({ lists: [b!, a!] }));
  expect(stored(home).lists).toEqual([{ deck: 'b', columns: '1,3' }, d, a]);
});

test('help stays with its child when another window frees the seat before hers', async () => {
  const home = newHome();
  const tom = { name: 'Tom' };
  await openWindow(home)(seated(dad, mia, tom));
  const first = openWindow(home);
  await openWindow(home)(seated(dad, { ...mia, assisted: true }, tom));
  await first(seated(mia, tom));
  expect(stored(home).rules.seats).toEqual([{ ...mia, assisted: true }, tom]);
});

test("a window that never opened the family's game leaves it as it is", async () => {
  const home = newHome();
  const first = openWindow(home);
  await openWindow(home)((settings) => ({
    family: { ...familySetup(settings), deck: { deck: 'food' } },
  }));
  await first(() => ({ animation: false }));
  expect(stored(home).family?.deck).toEqual({ deck: 'food' });
});
