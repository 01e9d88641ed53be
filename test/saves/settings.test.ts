import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { presetRules } from '../../src/engine/rules.js';
import { createSettings, startsSpoken } from '../../src/saves/settings-file.js';
import { defaultSettings, familySetup } from '../../src/saves/settings.js';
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
  expect(read(homeWith(2, {}))).toEqual(read(newHome()));
  expect(read(newHome())).toMatchObject({
    animation: true,
    checks: true,
    isSpoken: false,
    hasHeardIntroduction: false,
  });
});

test("version 1's built-in deck is no list of one's own, and a time that was chosen stays", () => {
  const settings = read(homeWith(1, { rules: rulesWith({ reveal: 3 }) }));
  expect(settings).toMatchObject({ lists: [], rules: { reveal: 3 } });
});

test('from version 2 on, a second and a half was chosen', () => {
  expect(read(homeWith(2, { rules: rulesWith({ reveal: 1.5 }) })).rules.reveal).toBe(1.5);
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
  ['Ann', '2'],
  ['3', '2'],
])("after games of %s, the family's game starts with %s", (before, players) => {
  expect(familySetup({ ...defaultSettings, rules: rulesWith({ players: before }) })).toEqual({
    rules: rulesWith({ players, goAgain: true, reveal: 'auto' }),
    deck: { deck: 'animals' },
  });
});
