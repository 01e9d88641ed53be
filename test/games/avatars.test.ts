import { expect, test } from 'vitest';
import { range } from '../../src/arrays.js';
import { avatarsOf, chooseNextAvatar, keepAvatars } from '../../src/games/avatars.js';
import { parseSeats } from '../../src/parsing/setup.js';
import { testHost } from '../support/home.js';

const seats = (names: string) => parseSeats(names);

test.each([
  ['Mia,Dad', {}, 'rocket rainbow'],
  ['Mia,Dad', { dad: 'rocket' }, 'rainbow rocket'],
  ['Mia,Dad', { tom: 'rocket' }, 'rainbow sunflower'],
  ['Mia,Dad', { mia: 'moon', dad: 'moon' }, 'moon rocket'],
  ['bot:easy,Mia,bot:hard', {}, 'robot rocket rainbow'],
  ['constructor,__proto__', {}, 'rocket rainbow'],
] as const)('%s, with %o kept, have %s', (names, kept, wanted) => {
  expect(avatarsOf(seats(names), kept).join(' ')).toBe(wanted);
});

test('a picture is kept for each person with a name, and never over their own', () => {
  const { host } = testHost();
  host.remember({ avatars: { mia: 'moon', dad: 'moon' } });
  keepAvatars(host, seats('Mia,Dad,Tom,Player 4,bot:easy'));
  expect(host.settings.getState().avatars).toEqual({ mia: 'moon', dad: 'moon', tom: 'rainbow' });
  const settings = host.settings.getState();
  keepAvatars(host, seats('Mia,Tom'));
  expect(host.settings.getState()).toBe(settings);
});

test("clicking goes round all the free pictures, and leaves the others' alone", () => {
  const { host } = testHost();
  const table = seats('Player 1,Player 2,bot:easy');
  const tables = range(10).map(() => {
    chooseNextAvatar(host, table, 0);
    return avatarsOf(table, host.settings.getState().avatars);
  });
  expect(new Set(tables.map(([first]) => first)).size).toBe(10);
  expect(new Set(tables.map(([, ...others]) => others.join()))).toEqual(new Set(['rainbow,robot']));
  expect(host.settings.getState().avatars).toEqual({ 'player 1': 'rocket', 'player 2': 'rainbow' });
});
