import { expect, test } from 'vitest';
import { pictureNames } from '../../src/decks/picture-names.js';
import { seededDeal } from '../../src/games/plan.js';
import { loadWording } from '../../src/messages/wording.js';
import { type AppOptions, openApp, openMenu } from '../support/app.js';
import { rulesWith } from '../support/games.js';
import { newHome, testVoice, writeIn } from '../support/home.js';
import { photoFolder, plainPicture } from '../support/photos.js';
import { playDeck } from '../support/rounds.js';

/** A deck's debug game of two pairs. `turn` flips a side of one, and gives what was said of that. */
async function tableOf(deck: string, players = 'Mia,Dad', options: AppOptions = {}) {
  const voice = testVoice();
  const plan = {
    rules: rulesWith({ players, size: { rows: 1, columns: 4 } }),
    deal: seededDeal('a'),
  };
  const app = await openApp((nav) => playDeck(nav, plan, deck), {
    voice,
    sound: true,
    debug: true,
    ...options,
  });
  if (app.nav.screen()?.kind === 'menu') await app.press('\r');
  const cards = app
    .game()
    .view.places.flatMap((place, index) => ('card' in place ? { ...place.card, index } : []));
  cards.sort((a, b) => a.pair - b.pair || a.side - b.side);
  async function hearing(act: () => Promise<void>) {
    await act();
    await loadWording(options.language ?? 'en', 'spoken');
    await app.pass(0);
    return voice.said.splice(0).join(' | ');
  }
  const opening = await hearing(() => app.press('x'));
  const turn = (card: number) => hearing(() => app.press(`1${cards[card]!.index + 1}`));
  return { app, voice, cards, opening, turn, wait: () => hearing(() => app.pass(10_000)) };
}

test('it says whose turn it is, each card as it turns, and who won', async () => {
  const { opening, turn, wait } = await tableOf('numbers');
  const said = [opening, await turn(0), await turn(2), await wait()];
  expect(said).toEqual(["en: Mia's turn.", 'en: 1', 'en: 2', "en: Dad's turn."]);
  for (const card of [0, 2]) {
    await turn(card);
    await turn(card + 1);
    said.push(await wait());
  }
  expect(said.slice(-2)).toEqual(["en: Mia's turn.", 'en: Draw: Mia and Dad have 1 pair each.']);
});

test('a matched sum is said whole, and the next turn with it', async () => {
  const { cards, turn, wait } = await tableOf('times:7');
  const [factor] = cards[0]!.text.split('×');
  expect(await turn(1)).toBe(`en: ${7 * Number(factor)}`);
  expect(await turn(0)).toBe(`en: ${factor} times 7 is ${7 * Number(factor)}. Dad's turn.`);
  expect(await wait()).toBe('');
});

test("a school word is said in its deck's language, and its picture in the player's", async () => {
  const { cards, opening, turn } = await tableOf('words-fr', 'Mia', {
    language: 'de',
    ascii: true,
  });
  const name = cards[0]!.name as keyof typeof pictureNames.de;
  expect([opening, await turn(0), await turn(1)]).toEqual([
    '',
    `de: ${pictureNames.de[name]}`,
    `fr: ${pictureNames.fr[name]}`,
  ]);
});

test.each(['un,one\nsix,6', 'un\nsix\ndix', '🐶,chien\n🐱,chat'])(
  'the cards of the list %j are not named',
  async (text) => {
    const { turn } = await tableOf(writeIn(newHome(), 'list.csv', text));
    expect([await turn(0), await turn(1)]).toEqual(['', '']);
  },
);

test('a photograph is named only where its name is a word', async () => {
  const folder = await photoFolder('red');
  writeIn(folder, 'IMG_2041.jpg', await plainPicture('blue').jpeg().toBuffer());
  const { turn } = await tableOf(folder);
  expect([await turn(0), await turn(2)].sort()).toEqual(['', 'en: red']);
});

test('it is off at first; one key turns it on for good, and off at once', async () => {
  const voice = testVoice();
  const app = await openMenu({ voice });
  await app.press('\r ');
  expect([voice.said, app.text().includes('m sound')]).toEqual([[], true]);
  await app.press('ml ');
  expect(voice.said).toEqual([expect.stringMatching(/^en: \d$/)]);
  expect([app.host.settings.getState().sound, app.text().includes('m mute')]).toEqual([true, true]);
  await app.press('m');
  await app.pass(2000);
  expect([voice.said.length, voice.stop.mock.calls.length]).toEqual([1, 1]);
});

test.each([
  ['Settings', undefined, ["en: Player 1's turn."]],
  ['Play with pictures', undefined, ["en: Player 1's turn."]],
  ['Settings', false, []],
])('turned on under %s, a later run with the flag %s says %j', async (menu, sound, said) => {
  const home = newHome();
  const first = await openMenu({ home });
  await first.choose(menu, 'Sound');
  await first.host.leave();
  const voice = testVoice();
  const later = await openMenu({ home, voice, sound });
  await later.press('\r');
  expect(voice.said).toEqual(said);
});

test('with no voice, the setting and the flag say what to install', async () => {
  const app = await openMenu({ voice: testVoice(false) });
  await app.choose('Settings', 'Sound');
  expect([app.text().includes('espeak-ng'), app.host.settings.getState().sound]).toEqual([
    true,
    false,
  ]);
  const flagged = await openMenu({ voice: testVoice(false), sound: true });
  await flagged.press('\r');
  expect(flagged.text()).toContain('espeak-ng');
});
