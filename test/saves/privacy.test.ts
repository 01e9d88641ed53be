import { chmodSync, lstatSync, mkdirSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { newTypedList } from '../../src/lists/typed-lists.js';
import { closeHome } from '../../src/saves/privacy.js';
import { dealt, recordOf } from '../support/games.js';
import { newHome, testHost, writeIn } from '../support/home.js';

const modeOf = (...path: string[]) => (lstatSync(join(...path)).mode & 0o777).toString(8);
const modesIn = (home: string) =>
  Object.fromEntries(
    readdirSync(home, { recursive: true, encoding: 'utf8' }).map((name) => [
      name,
      modeOf(home, name),
    ]),
  );

/** As an earlier release left it, with a mask of 022. */
function openHome(files: Record<string, string>) {
  const home = newHome();
  for (const [name, text] of Object.entries(files)) {
    chmodSync(writeIn(home, name, text), 0o644);
    chmodSync(dirname(join(home, name)), 0o755);
  }
  return home;
}

const copy = `pictures/${'a1'.repeat(16)}.webp`;

describe.skipIf(process.platform === 'win32')("the game's folder", () => {
  test("all that is made in it is its owner's alone", async () => {
    const home = join(newHome(), 'new');
    const { host } = testHost({ home });
    newTypedList(home, '2026-01-15');
    host.claims.mark('abcdefgh-1234');
    host.remember({ checks: false });
    host.autosave.saveFile(join(home, copy), () => 'a copy');
    host.autosave.saveGame(recordOf(dealt('1 1')), false, () => undefined);
    await host.leave();
    const modes = Object.values(modesIn(home)).sort();
    expect([modeOf(home), modes.join()]).toEqual(['700', '600,600,600,600,600,700,700,700,700']);
  });

  test('what earlier releases made is closed', () => {
    const names = [
      'finished/mkfbd9c0-ab2c.daily.json',
      'unfinished/mkfbd9c0-ab2c.json.tmp-123a',
      'words/mkfbd9c0-ab2c.json',
      'lists/week 1.txt',
      'lists/week 1.txt.tmp-123a',
      copy,
      'open/mkfbd9c0-ab2c.41',
    ];
    const home = openHome({
      'settings.json': '{"format": "memory-settings"}',
      'settings.json.tmp-123a': '{"format": "memory-settings"',
      ...Object.fromEntries(names.map((name) => [name, ''])),
    });
    rmSync(join(home, 'words/mkfbd9c0-ab2c.json'));
    closeHome(home, true);
    expect([modeOf(home), new Set(Object.values(modesIn(home)))]).toEqual([
      '755',
      new Set(['600', '700']),
    ]);
    closeHome(home, false);
    expect(modeOf(home)).toBe('700');
  });

  test("what is not the game's is left alone", () => {
    const outside = openHome({ 'a.txt': '', 'mkfbd9c0-ab2c.json': '' });
    const home = openHome({
      'settings.json': '{"editor": "vi"}',
      'shared-settings.json': '{"format": "memory-settings"}',
      'settings.json.shared': '{"format": "memory-settings"}',
      'notes.txt': '',
      [copy]: '',
      'pictures/us.jpg': '',
      'pictures/them.webp': '',
      [`pictures/from-${'a1'.repeat(16)}.webp`]: '',
      'lists/week.txt': 'un\tone\n',
      'lists/todo.txt': 'buy milk\n',
      'lists/week.txt.pdf': '',
      'words/mine.json': '',
      'words/my-holidays-2026.json': '',
    });
    symlinkSync(join(outside, 'a.txt'), join(home, 'lists/link.txt'));
    symlinkSync(outside, join(home, 'finished'));
    mkdirSync(join(home, 'open'), 0o755);
    const before = modesIn(home);
    closeHome(home, true);
    expect(modesIn(home)).toEqual({
      ...before,
      [copy]: '600',
      lists: '700',
      'lists/week.txt': '600',
    });
    expect(Object.values(modesIn(outside))).toEqual(['644', '644']);
  });
});
