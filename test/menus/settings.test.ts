import { describe, expect, test } from 'vitest';
import { animals } from '../../src/decks/emoji.js';
import { labelsOf, type Rules } from '../../src/engine/rules.js';
import { faceDownPlaces, turnedCards } from '../../src/engine/view.js';
import { contentOf } from '../../src/menus/content.js';
import type { ScreenOf } from '../../src/navigation/screens.js';
import { parseSeats } from '../../src/parsing/setup.js';
import { readRecordFile } from '../../src/saves/game-files.js';
import { gameKinds } from '../../src/saves/settings.js';
import { type AppOptions, finishGame, openMenu, type TestApp } from '../support/app.js';
import { memory } from '../support/command.js';
import { picture } from '../support/games.js';
import { newHome, savedFiles, setUp, writeIn } from '../support/home.js';
import { keys } from '../support/pty.js';
import { twoSheets } from '../support/two-sheets.js';

const usualReveal = 1500;
const onePair = { rows: 1, columns: 2 };
const miaHelped = [{ name: 'Mia', assisted: true }, { name: 'Dad' }] as const;

/** The main menu, with small boards, and Ann and Ben as the friends unless told. */
async function menuWith(
  { seats = parseSeats('Ann,Ben'), ...changes }: Partial<Rules> = {},
  options?: AppOptions,
) {
  const app = await openMenu(options);
  app.host.remember({ checks: false });
  setUp(app.host, { seats }, 'friends');
  setUp(app.host, { size: { rows: 2, columns: 2 }, ...changes }, ...gameKinds);
  return app;
}

async function setupWith(changes?: Partial<Rules>, options?: AppOptions) {
  const app = await menuWith(changes, options);
  await app.choose('Play with friends');
  return app;
}

function turnCard(app: TestApp, place: number) {
  return app.press(`${labelsOf(app.game().view.rules, place).join(' ')}\r`);
}

/** Peeks at the saved game, which there is once a card has been turned. */
async function twinOf(app: TestApp, place: number) {
  await app.host.autosave.pending();
  const [saved = ''] = savedFiles(app.host.home);
  const { cards } = readRecordFile(saved).record.start;
  return cards.findIndex(({ pair }, other) => other !== place && pair === cards[place]!.pair);
}

/** Turns the first face-down card and another, and leaves them showing. */
async function turnTwo(app: TestApp, outcome: 'match' | 'miss') {
  const [first = 0, ...others] = faceDownPlaces(app.game().view);
  await turnCard(app, first);
  const twin = await twinOf(app, first);
  const stranger = others.find((place) => place !== twin)!;
  await turnCard(app, outcome === 'match' ? twin : stranger);
}

async function playTry(app: TestApp, outcome: 'match' | 'miss') {
  await turnTwo(app, outcome);
  await app.pass(usualReveal);
}

function whoseTurn(app: TestApp) {
  const { rules, turn } = app.game().view;
  return rules.seats[turn]!.name;
}

/** Whose turn it is at the start, and after each of this many misses. */
async function turnsThroughMisses(app: TestApp, misses: number) {
  const names = [whoseTurn(app)];
  for (let miss = 0; miss < misses; miss++) {
    await playTry(app, 'miss');
    names.push(whoseTurn(app));
  }
  return names;
}

const cardsShowing = (app: TestApp) => turnedCards(app.game().view).length;

function entries(app: TestApp) {
  const { menu } = app.nav.screen() as ScreenOf<'menu'>;
  return contentOf(menu, app.nav).items.map(({ label }) => label);
}

describe('the main menu', () => {
  test('Language is the language of the game that follows', async () => {
    const app = await menuWith();
    await app.choose('Settings', 'Language', 'Deutsch');
    await app.press(keys.escape);
    const { t } = app.nav.wording();
    await app.choose(t.menu.friends, t.menu.start);
    expect(app.text()).toMatch(/Ann, .*Karte/);
  });

  test('the daily deal gives no hint, even to a player who gets help', async () => {
    const app = await menuWith({ seats: miaHelped });
    await app.choose('Daily', 'Mia');
    await playTry(app, 'miss');
    await turnCard(app, await twinOf(app, 0));
    expect(cardsShowing(app)).toBe(1);
    expect(app.game().hint).toEqual([]);
  });

  test('the daily deal keeps the mode and the reveal time, but not the size', async () => {
    const app = await menuWith({ mode: 'solitaire', reveal: 0.5 });
    await app.choose('Daily', 'Ann');
    await turnTwo(app, 'match');
    await app.pass(500);
    expect(picture(app.game().view).match(/_/g)).toHaveLength(2);
    expect(faceDownPlaces(app.game().view)).toHaveLength(14);
  });

  test('Resume goes on with the board and the turn that were left', async () => {
    const app = await setupWith();
    await app.choose('Start');
    await playTry(app, 'match');
    const left = picture(app.game().view);
    await app.host.leave();

    const later = await openMenu({ home: app.host.home });
    await later.choose('Resume');
    expect(picture(later.game().view)).toBe(left);
    expect(whoseTurn(later)).toBe('Ben');
  });
});

describe('each kind of game', () => {
  test('keeps its own cards and size, and shows them on its line', async () => {
    const app = await menuWith();
    await app.choose('Play alone', 'Cards', 'food', 'Size', '3x4');
    await app.press(keys.escape);
    expect(app.screen()).toMatch(
      /Play with friends +Ann, Ben: numbers 2x2\n.*Ann, medium: numbers 2x2\n.*Play alone +Ann: food 3x4/,
    );
    await app.choose('Play the computer', 'Start');
    expect(app.game().inPlay.faces.map(({ text }) => text)).toEqual(['1', '1', '2', '2']);
  });

  test('becomes what Play starts, once it has been played', async () => {
    const app = await menuWith();
    await app.choose('Play alone', 'Size', '2x3', 'Start');
    await app.press('qm');
    await app.choose('Play');
    expect(app.game().view.rules).toMatchObject({ seats: [{ name: 'Ann' }], size: { columns: 3 } });
  });

  test('offers the names that were typed in another', async () => {
    const app = await menuWith();
    await app.choose('Play the computer', 'Players', 'Seat 1', 'Ben', 'Done');
    await app.press(keys.right);
    await app.choose('Start');
    expect(await turnsThroughMisses(app, 1)).toEqual(['Ben', 'bot:hard']);
    await app.pass(3000);
    expect(app.game().view.scores).toEqual([0, 1]);
  });
});

describe('the setup', () => {
  test.each([
    ['go to a pile', 2],
    ['stay on the board', 0],
  ])('with Won cards "%s", a match leaves %i gaps', async (rule, gaps) => {
    const app = await setupWith({ mode: gaps ? 'classic' : 'solitaire' });
    await app.choose('More', 'Won cards', rule, 'Done', 'Start');
    await playTry(app, 'match');
    expect(app.game().view.places.filter(({ kind }) => kind === 'gone')).toHaveLength(gaps);
  });

  test('Cards decides what a turned card shows', async () => {
    const app = await setupWith();
    await app.choose('Cards', 'letters', 'Start');
    await turnCard(app, 0);
    expect(picture(app.game().view)).toMatch(/^[A-Z] /i);
  });

  test('Help for gives that player alone a second try', async () => {
    const app = await setupWith();
    await app.choose('Players', 'Help for Ben', 'Done', 'Start');
    expect(await turnsThroughMisses(app, 3)).toEqual(['Ann', 'Ben', 'Ben', 'Ann']);
  });

  test('Help, chosen again, takes the second try away', async () => {
    const app = await setupWith({ seats: miaHelped });
    await app.choose('Players', 'Help for Mia', 'Done', 'Start');
    expect(await turnsThroughMisses(app, 1)).toEqual(['Mia', 'Dad']);
  });

  test('Size is the board that is dealt', async () => {
    const app = await setupWith();
    await app.choose('Size', '2x3', 'Start');
    expect(picture(app.game().view)).toBe('* * * / * * *');
  });

  test('Another size deals the board that was typed', async () => {
    const app = await setupWith();
    await app.choose('Size', 'Another size');
    await app.press('1x4\r');
    await app.choose('Start');
    expect(picture(app.game().view)).toBe('* * * *');
  });

  test.each([
    ['all together', 'Well done', {}],
    ['most pairs wins', 'Ann wins', { together: true }],
  ] as const)('Scoring "%s" ends in "%s"', async (scoring, ending, before) => {
    const app = await setupWith({ size: onePair, ...before });
    await app.choose('More', 'Scoring', scoring, 'Done', 'Start');
    await finishGame(app);
    expect(app.text()).toContain(ending);
  });

  test.each([
    ['go again', 'Ann', { goAgain: false }],
    ['turn always passes', 'Ben', { goAgain: true }],
  ])('with Turn rule "%s", after Ann\'s match %s plays', async (rule, next, before) => {
    const app = await setupWith(before);
    await app.choose('More', 'Turn rule', rule, 'Done', 'Start');
    await playTry(app, 'match');
    expect(whoseTurn(app)).toBe(next);
  });

  test('Time to look is how long a miss stays up', async () => {
    const app = await setupWith();
    await app.choose('More', 'Time to look', '3 seconds', 'Done', 'Start');
    await turnTwo(app, 'miss');
    await app.pass(2999);
    expect(cardsShowing(app)).toBe(2);
    await app.pass(1);
    expect(cardsShowing(app)).toBe(0);
  });

  test('Another time keeps a miss up for the seconds that were typed', async () => {
    const app = await setupWith();
    await app.choose('More', 'Time to look', 'Another time');
    await app.press('2.5\r');
    await app.choose('Done', 'Start');
    await turnTwo(app, 'miss');
    await app.pass(2499);
    expect(cardsShowing(app)).toBe(2);
    await app.pass(1);
    expect(cardsShowing(app)).toBe(0);
  });

  test('Time to look "until a key" keeps a miss up until one is pressed', async () => {
    const app = await setupWith();
    await app.choose('More', 'Time to look', 'until a key', 'Done', 'Start');
    await turnTwo(app, 'miss');
    await app.pass(61_000);
    expect(cardsShowing(app)).toBe(2);
    await app.press('x');
    expect(cardsShowing(app)).toBe(0);
  });

  test('Mode "solitaire" has letters, and a match leaves the board', async () => {
    const app = await setupWith();
    await app.choose('More', 'Mode', 'solitaire', 'Done', 'Start');
    await turnTwo(app, 'match');
    expect(picture(app.game().view)).toMatch(/[A-Z]/i);
    await app.pass(usualReveal);
    expect(picture(app.game().view).match(/_/g)).toHaveLength(2);
  });

  test.each([
    ['yes', true],
    ['no', false],
  ])('with Animation "%s", a card is drawn half turned: %s', async (answer, isHalfTurned) => {
    const app = await openMenu({ animation: true });
    await app.choose('Settings', 'Animation', ...(answer === 'yes' ? ['Animation'] : []));
    await app.press(keys.escape);
    await app.choose('Play');
    await turnCard(app, 0);
    const atOnce = app.frame();
    await app.pass(500);
    expect(atOnce !== app.frame()).toBe(isHalfTurned);
  });
});

describe('the players', () => {
  async function playersWith(seats: string) {
    const app = await setupWith({ seats: parseSeats(seats) });
    await app.choose('Players');
    return app;
  }

  test.each([
    ['2', 'Mia, Dad', 'Mia,Dad'],
    ['2', 'Mia', 'Mia,Player 2'],
    ['2', 'Mia,Dad，Gran,', 'Mia,Dad,Gran'],
    ['Ann,Ben,Cy', 'Cy, Ann', 'Cy,Ann'],
    ['bot:easy,Ben', 'Zoë', 'bot:easy,Zoë'],
    ['Ann,Ben', ' ', 'Ann,Ben'],
  ])('at a table of %s, the names "%s" seat %s', async (before, names, after) => {
    const app = await playersWith(before);
    await app.choose('Type the names');
    await app.press(`\x15${names}\r`);
    await app.choose('Done', 'Start');
    expect(app.game().view.rules.seats).toEqual(parseSeats(after));
  });

  test.each([
    ['Play alone', 'Ann, Ben', 'room for 1 player'],
    ['Play with friends', 'a,b,c,d,e,f,g,h,i', 'room for 8 players'],
    ['Play with friends', 'Ann, ann', 'Two players are called'],
  ])('%s refuses "%s", and keeps what was typed', async (kind, names, message) => {
    const app = await openMenu();
    await app.choose(kind, 'Players', 'Type the names');
    await app.press(`${names}\r`);
    expect(app.text()).toMatch(new RegExp(`${names} .*${message}`));
  });

  test('Add a player brings back someone who was removed, with the last turn', async () => {
    const app = await playersWith('Ann,Ben,Cy');
    await app.choose('Seat 1', 'Remove', 'Add a player', 'Done', 'Start');
    expect(await turnsThroughMisses(app, 2)).toEqual(['Ben', 'Cy', 'Ann']);
  });

  test('an eighth player is offered, and a ninth is not', async () => {
    const app = await playersWith('7');
    await app.choose('Add a player');
    expect(entries(app)).toContain('Help for Player 8');
    expect(entries(app)).not.toContain('Add a player');
  });

  test('a seat without a name can be removed, and the last seat cannot', async () => {
    const app = await playersWith('Mia,Player 2');
    await app.choose('Seat 2', 'Remove', 'Seat 1');
    expect(entries(app)).toContain('Mia');
    expect(entries(app)).not.toContain('Remove this player');
  });

  test('help for one player leaves the other theirs', async () => {
    const app = await setupWith({ seats: miaHelped });
    await app.choose('Players', 'Help for Dad', 'Done', 'Start');
    expect(await turnsThroughMisses(app, 3)).toEqual(['Mia', 'Mia', 'Dad', 'Dad']);
  });

  test('a computer in a seat is offered no help, and turns its own cards', async () => {
    const app = await playersWith('Ann,Ben');
    await app.choose('Seat 1', 'Easy robot');
    expect(entries(app).filter((label) => label.startsWith('Help'))).toEqual(['Help for Ben']);
    await app.choose('Done', 'Start');
    await app.pass(10_000);
    expect(app.game().view.tries).toBe(1);
  });

  test("a person in a computer's seat is waited for", async () => {
    const app = await playersWith('bot:easy,Ben');
    await app.choose('Seat 1', 'Player', 'Done', 'Start');
    await app.pass(10_000);
    expect(app.game().view.tries).toBe(0);
  });
});

describe('word lists', () => {
  const pets = 'chat,cat\nchien,dog';

  async function openList(app: TestApp, contents: string | Buffer) {
    await app.choose('Look for');
    await app.press(`\x1b[200~${writeIn(newHome(), 'list', contents)}\x1b[201~`);
  }

  async function previewOf(contents: string | Buffer) {
    const app = await menuWith();
    await app.choose('Word lists');
    await openList(app, contents);
    return app;
  }

  function pairsDealt(app: TestApp) {
    const { meanings = [] } = app.game().inPlay;
    return meanings.map(([front, back]) => `${front.text} = ${back.text}`).sort();
  }

  test('Who plays learns the list alone', async () => {
    const app = await menuWith();
    await app.choose('Word lists', 'Who plays', 'Ben');
    await openList(app, pets);
    await app.choose('Play');
    await app.press('x');
    await turnTwo(app, 'miss');
    await app.pass(20_000);
    expect(whoseTurn(app)).toBe('Ben');
  });

  test('a learner plays without the help that they get at the table', async () => {
    const app = await menuWith({ seats: miaHelped });
    await app.choose('Word lists');
    await openList(app, pets);
    await app.choose('Play');
    expect(whoseTurn(app)).toBe('Mia');
    expect(app.game().view.isHelped).toBe(false);
  });

  test('Use this list deals it to the whole table', async () => {
    const app = await setupWith();
    await app.choose('Cards', 'A word list');
    await openList(app, pets);
    await app.choose('Use this list', 'Start');
    expect(pairsDealt(app)).toEqual(['chat = cat', 'chien = dog']);
    expect(app.game().view.scores).toHaveLength(2);
  });

  test.each([
    ['columns', 'one = eins', 'un,eins,one'],
    ['separator', 'été;summer = hot', 'été;summer,hot'],
    ['encoding', 'йtй = summer', Buffer.from('été,summer', 'latin1')],
    ['sheet', 'cave = cellar', twoSheets],
  ])('an example finds its %s, and the game deals %s', async (_, pair, contents) => {
    const app = await previewOf(contents);
    await app.press('\x1b[F\r');
    await app.press(`${pair}\r`);
    await app.choose('Play');
    expect(pairsDealt(app)).toEqual([pair]);
  });
});

describe('one setting leaves the others alone', () => {
  test('another mode keeps a deck that was chosen', async () => {
    const app = await setupWith();
    await app.choose('Cards', 'animals', 'More', 'Mode', 'solitaire', 'Done', 'Start');
    expect(Object.values(animals)).toContain(app.game().inPlay.faces[0]!.text);
  });

  test('the arrows step on from a reveal time that was typed', async () => {
    const app = await setupWith({ reveal: 7 });
    await app.choose('More');
    await app.goTo('Time to look');
    await app.press('h');
    await app.choose('Done', 'Start');
    expect(app.game().view.rules.reveal).toBe(5);
  });

  test('a player who is renamed still gets help', async () => {
    const app = await setupWith({ seats: miaHelped });
    await app.choose('Players', 'Type the names');
    await app.press('\x15Zoe, Dad\r');
    await app.choose('Done', 'Start');
    await turnTwo(app, 'miss');
    expect(app.screen()).toContain('Have another try!');
  });

  test('a short list does not shrink the board of the next game', async () => {
    const home = newHome();
    await memory(['--deck', writeIn(newHome(), 'short.csv', 'un,one\ndeux,two')], [], {
      MEMORY_HOME: home,
    });
    const app = await openMenu({ home });
    expect(app.text()).toContain('classic 4x4, short.csv');
  });
});
