import { dirname } from 'node:path';
import { describe, expect, test } from 'vitest';
import type { DeckChoice } from '../../src/decks/deck.js';
import { resumePlan } from '../../src/games/resume.js';
import type { GameRecord } from '../../src/saves/record.js';
import { dealt, listGame, recordOf } from '../support/games.js';
import { newHome, saveIn, testHost, writeIn } from '../support/home.js';

async function deckOf(record: GameRecord, lists: DeckChoice[]) {
  const { host, home } = testHost();
  host.remember({ lists });
  saveIn(home, record);
  return (await resumePlan(host, record.id)).deck;
}

describe('after a resumed game, the cards come from', () => {
  const played = listGame([
    ['un', 'one'],
    ['deux', 'two'],
  ]);
  const capacityWith = async (name: string, text: string) =>
    (await deckOf(played, [{ deck: writeIn(newHome(), name, text) }])).capacity;
  const longer = 'un,one\ntrois,three\nsix,6\ndix,ten';

  test("its built-in deck, or the mode's own where that is from a later release", async () => {
    const named = (name: string) =>
      recordOf(dealt('1 1'), [], { deck: { name, source: 'built-in' } });
    expect((await deckOf(named('food'), [])).name).toBe('food');
    expect((await deckOf(named('planets'), [])).name).toBe('numbers');
  });

  test('its list as it is now', async () => {
    expect(await capacityWith('words.csv', longer)).toBe(4);
  });

  test.each([
    ['has another name', 'other.csv', longer],
    ['has become too short', 'words.csv', 'un,one'],
    ['can no longer be read', 'words.csv', ''],
  ])('its own cards, where the list %s', async (_, name, text) => {
    expect(await capacityWith(name, text)).toBe(2);
  });

  test('its list, and not another of that name', async () => {
    const lists = ['Baum,tree\nWeg,path\nEis,ice', longer].map((text) => ({
      deck: writeIn(newHome(), 'words.csv', text),
    }));
    expect((await deckOf(played, lists)).capacity).toBe(4);
  });

  test('its folder, and not another of that name', async () => {
    const folderWith = (...names: string[]) => {
      const home = newHome();
      return { deck: dirname(names.map((name) => writeIn(home, `family/${name}`, ''))[0]!) };
    };
    const record = recordOf(dealt('a.jpg a.jpg'), [], {
      deck: { name: 'family', source: 'folder' },
    });
    const folders = [folderWith('x.jpg', 'y.jpg'), folderWith('a.jpg', 'b.jpg', 'c.jpg')];
    expect((await deckOf(record, folders)).capacity).toBe(3);
  });
});
