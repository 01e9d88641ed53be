import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { range } from '../../src/arrays.js';
import { presetRules } from '../../src/engine/rules.js';
import { createSettings, startsSpoken } from '../../src/saves/settings-file.js';
import {
  childrensRules,
  defaultSettings,
  gameKinds,
  setupOf,
  withPeople,
} from '../../src/saves/settings.js';
import { rulesWith } from '../support/games.js';
import { newHome, testHost, writeIn } from '../support/home.js';

function homeWith(version: number, settings: object) {
  const home = newHome();
  const least = { rules: presetRules('classic'), deck: { deck: 'numbers' }, opponent: 'medium' };
  const file = { format: 'memory-settings', version, ...least, ...settings };
  writeIn(home, 'settings.json', JSON.stringify(file));
  return home;
}

const read = (home: string) =>
  createSettings(home, expect.unreachable, expect.unreachable).getState();

test('what an older file does not hold is as on a first launch', () => {
  const old = read(homeWith(2, {}));
  const fresh = read(newHome());
  expect({ ...old, setups: {} }).toEqual(fresh);
  for (const kind of gameKinds) expect(setupOf(old, kind)).toEqual(setupOf(fresh, kind));
  expect(read(newHome())).toMatchObject({
    animation: true,
    checks: true,
    isSpoken: false,
    hasHeardIntroduction: false,
  });
});

test("version 1's built-in deck is no list of one's own, and a time that was chosen stays", () => {
  const settings = read(homeWith(1, { rules: rulesWith({ reveal: 3 }) }));
  expect(settings).toMatchObject({ lists: [], last: { rules: { reveal: 3 } } });
});

test('from version 2 on, a second and a half was chosen', () => {
  expect(read(homeWith(2, { rules: rulesWith({ reveal: 1.5 }) })).last.rules.reveal).toBe(1.5);
});

test('spoken play is remembered, unless the file cannot be used', () => {
  const homes = [homeWith(3, { isSpoken: true }), homeWith(99, { isSpoken: true })];
  expect(homes.map(startsSpoken)).toEqual([true, false]);
});

test.each([
  ['a newer version', '{"format":"memory-settings","version":99}'],
  ['not a settings file', '{"format":"memory-game","version":1}'],
])('settings that are of %s are named, and never written over', async (cause, text) => {
  const home = newHome();
  const path = writeIn(home, 'settings.json', text);
  const { host } = testHost({ home });
  host.remember({ animation: false });
  await host.leave();
  expect(host.settings.getState()).toEqual({ ...defaultSettings, animation: false });
  expect(host.notices.told()).toEqual([expect.stringMatching(`${cause}.*moved away`)]);
  expect(readFileSync(path, 'utf8')).toBe(text);
});

test.each([
  ['Mia,Dad', 'Mia,Dad'],
  ['Player 1,Dad', 'Player 1,Dad'],
  ['Ann', 'Ann,Player 2'],
  ['3', '2'],
])("after older games of %s, the family's game starts with %s", (before, players) => {
  expect(setupOf(read(homeWith(3, { rules: rulesWith({ players: before }) })), 'family')).toEqual({
    rules: rulesWith({ players, reveal: 'auto', ...childrensRules }),
    deck: { deck: 'animals' },
  });
});

function readExample(version: number) {
  const home = newHome();
  writeIn(home, 'settings.json', readFileSync(`test/fixtures/settings-v${version}.json`));
  return read(home);
}

const french = { deck: '/lists/french.csv' };
const miaHelped = [{ name: 'Mia', assisted: true }, { name: 'Dad' }];

test('version 1 settings open whole', () => {
  const list = { deck: '/lists/three.csv' };
  const rules = rulesWith({
    size: { rows: 2, columns: 3 },
    players: 'Ann,bot:easy',
    goAgain: true,
    reveal: 'auto',
  });
  expect(readExample(1)).toMatchObject({ last: { rules, deck: list }, lists: [list] });
});

test("version 2's table goes to the friends, and only they play all together", () => {
  const { last, setups } = readExample(2);
  expect(last).toMatchObject({ rules: { seats: miaHelped, together: true }, deck: french });
  expect(setups.friends).toEqual(last);
  expect(setups.computer?.rules.together).toBeUndefined();
  expect(setups.alone?.rules.seats).toEqual([miaHelped[0]]);
  expect(setups.words?.rules.seats).toEqual([{ name: 'Mia' }]);
});

test.each([3, 4])('every setting of version %i finds its place', (version) => {
  const gameFor = (players: string) => ({
    rules: rulesWith({ mode: 'solitaire', size: { rows: 2, columns: 4 }, reveal: 'key', players }),
    deck: french,
  });
  expect(readExample(version)).toEqual({
    ...defaultSettings,
    last: gameFor('Ann'),
    setups: {
      family: {
        rules: { ...presetRules('classic'), ...childrensRules, seats: miaHelped },
        deck: { deck: '/pictures/family' },
      },
      friends: gameFor('Ann,Mia'),
      computer: gameFor('Ann,bot:hard'),
      alone: gameFor('Ann'),
      words: gameFor('Ann'),
    },
    people: [{ name: 'Ann' }, ...miaHelped, { name: 'Tom' }],
    lists: [{ ...french, columns: '1,3', header: true }],
    checks: false,
    ask: 'front',
    animation: false,
    pictures: 'blocks',
    language: 'de',
    isSpoken: true,
    hasHeardIntroduction: true,
  });
});

test('version 5 adds folders, seen pairs, pictures for players and the voice', () => {
  const earlier = readExample(4);
  const family = { ...earlier.setups.family, deck: { deck: '/pictures/family', isFolder: true } };
  expect(readExample(5)).toEqual({
    ...earlier,
    setups: { ...earlier.setups, family },
    lists: [{ ...earlier.lists[0], seen: 1, seenPairs: [2, 3] }],
    avatars: { mia: 'rocket' },
    oneMeaning: { '/lists/french.csv': true },
    sound: true,
    hasHadWindowTip: true,
  });
});

test("a family's stored size stays, and whoever played alone last still does", () => {
  const family = { rules: rulesWith({ players: 'Mia,Dad' }), deck: { deck: 'food' } };
  const { setups } = read(homeWith(3, { family, person: 'Dad' }));
  expect(setups.family?.rules.size).toEqual({ rows: 4, columns: 4 });
  expect(setups.alone?.rules.seats).toEqual([{ name: 'Dad' }]);
});

test('beyond two full tables, the earliest name is forgotten', () => {
  const people = range(17).map((number) => ({ name: `Guest ${number}` }));
  expect(withPeople(people.slice(0, 16), people.slice(15))).toEqual(people.slice(1));
});

test('a first launch plays the classic game, and knows of nobody and no list', () => {
  expect(testHost().host.settings.getState()).toMatchObject({
    last: { rules: presetRules('classic'), deck: { deck: 'numbers' } },
    people: [],
    lists: [],
    ask: 'front',
    pictures: 'auto',
  });
});

test.each([3, 4])('a folder in version %i is found to be one, wherever it is named', (version) => {
  const folder = { deck: newHome() };
  const game = { rules: presetRules('classic'), deck: folder };
  const stored = { ...game, family: game, last: game, setups: { family: game } };
  const { last, setups, lists } = read(homeWith(version, { ...stored, lists: [french, folder] }));
  const marked = { ...folder, isFolder: true };
  expect([last.deck, setups.family?.deck, ...lists]).toEqual([marked, marked, french, marked]);
});
