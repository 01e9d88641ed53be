import { expect, test } from 'vitest';
import type { Rules } from '../../src/engine/rules.js';
import type { Seat } from '../../src/engine/seats.js';
import { parseSeats } from '../../src/parsing/setup.js';
import { createSettings } from '../../src/saves/settings-file.js';
import { type GameKind, type Settings, setupOf, withPeople } from '../../src/saves/settings.js';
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

const changing =
  (changes: Partial<Rules>, kind: GameKind = 'friends') =>
  (settings: Settings) => {
    const { rules, deck } = setupOf(settings, kind);
    return {
      setups: { ...settings.setups, [kind]: { rules: { ...rules, ...changes }, deck } },
      people: withPeople(settings.people, changes.seats ?? []),
    };
  };
const seated = (...seats: Seat[]) => changing({ seats });
const withFood = (settings: Settings) => ({
  setups: { family: { ...setupOf(settings, 'family'), deck: { deck: 'food' } } },
});
const [mia, dad, one, two] = parseSeats('Mia,Dad,Player 1,Player 2') as [Seat, Seat, Seat, Seat];

test('changing the size in one window keeps the names given in another', async () => {
  const home = newHome();
  const first = openWindow(home);
  await openWindow(home)(seated(mia, dad));
  await first(changing({ size: { rows: 4, columns: 5 } }));
  expect(stored(home).setups.friends?.rules).toMatchObject({
    seats: [mia, dad],
    size: { rows: 4, columns: 5 },
  });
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
  expect(stored(home).setups.friends?.rules.seats).toEqual(expected);
});

test("the family's game is merged even when both windows make it for the first time", async () => {
  const home = newHome();
  const first = openWindow(home);
  await openWindow(home)(changing({ seats: [mia, dad] }, 'family'));
  await first(withFood);
  expect(stored(home).setups.family).toMatchObject({
    rules: { seats: [mia, dad] },
    deck: { deck: 'food' },
  });
});

test('a change is saved once: it can be undone here, and changed again elsewhere', async () => {
  const home = newHome();
  const first = openWindow(home);
  await first(() => ({ animation: false, pictures: 'kitty' }));
  await openWindow(home)(() => ({ pictures: 'sixel' }));
  await first(() => ({ animation: true }));
  expect(stored(home)).toMatchObject({ animation: true, pictures: 'sixel' });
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
  expect(stored(home).setups.friends?.rules.seats).toEqual([{ ...mia, assisted: true }, tom]);
});

test("a window that never opened the family's game leaves it as it is", async () => {
  const home = newHome();
  const first = openWindow(home);
  await openWindow(home)(withFood);
  await first(() => ({ animation: false }));
  expect(stored(home).setups.family?.deck).toEqual({ deck: 'food' });
});

test('names that were typed in either window are known', async () => {
  const home = newHome();
  const first = openWindow(home);
  await openWindow(home)(seated(mia));
  await first(changing({ seats: [dad] }, 'alone'));
  expect(stored(home).people).toEqual([mia, dad]);
});

test.each([
  ['avatars', { mia: 'moon' }, { dad: 'boat' }],
  ['oneMeaning', { '/a.csv': true }, { '/b.csv': false }],
])('two windows that add to %s keep what both added', async (key, here, there) => {
  const home = newHome();
  const first = openWindow(home);
  await openWindow(home)(() => ({ [key]: there }));
  await first(() => ({ [key]: here }));
  expect(stored(home)).toMatchObject({ [key]: { ...here, ...there } });
});
