import { at } from '../arrays.js';
import { builtInDeck } from '../decks/built-in.js';
import { type Rules, withTogether } from '../engine/rules.js';
import {
  type BotLevel,
  botLevels,
  botSeat,
  firstPerson,
  isNamed,
  personKey,
  type Seat,
} from '../engine/seats.js';
import { deckName, gameTitle, playerNames, seatName } from '../messages/game.js';
import { gameEnding, gameKind, peopleIn } from '../messages/stats.js';
import { inAscii, languageCodes, languages, loadWording } from '../messages/wording.js';
import { Problem } from '../problem.js';
import type { GameSummary, Stats } from '../progress/stats.js';
import type { Settings } from '../saves/settings.js';
import { safeLine } from '../text/safe-text.js';
import { type MenuContent, type MenuInputs, type MenuItem, optionsOf, setting } from './items.js';
import type { Act, Navigation } from './navigation.js';
import { entryScreen, gameScreen, type Menu, menuScreen, type Screen } from './screens.js';
import { startGame } from './start.js';

const replaysOffered = 20;

/** Those who can be picked to play alone or against the computer. */
function knownPeople({ rules, person }: Settings): Seat[] {
  const people = rules.seats.filter(isNamed);
  const isSeated = people.some(({ name }) => personKey(name) === personKey(person ?? ''));
  if (person && !isSeated) people.push({ name: safeLine(person) });
  return people.length > 0 ? people : [firstPerson(rules.seats)];
}

export function chosenPerson(settings: Settings): Seat {
  const people = knownPeople(settings);
  return (
    people.find(({ name }) => personKey(name) === personKey(settings.person ?? '')) ?? at(people, 0)
  );
}

export function rulesFor(seats: readonly Seat[], { rules }: Settings): Rules {
  return withTogether({ ...rules, seats }, false);
}

export function whoPlays({ nav, settings, wording, t }: MenuInputs): MenuItem {
  const options = optionsOf(
    knownPeople(settings).map(({ name }) => name),
    chosenPerson(settings).name,
    (name) => ({ label: seatName({ name }, wording) }),
    (person) => nav.remember({ person }),
  );
  return setting(t.menu.whoPlays, options, {
    other: { label: t.menu.someoneElse, choose: () => nav.push(entryScreen({ name: 'person' })) },
  });
}

function playAlone(
  game: 'alone' | 'daily',
  seat: Seat,
  { nav, settings }: MenuInputs,
): ReturnType<Act> {
  const rules = rulesFor([seat], settings);
  if (game === 'alone') return startGame(nav, { rules }, settings.deck);
  nav.reset(gameScreen(nav.host.startDaily(rules)));
}

export function whoMenu(game: 'alone' | 'daily', inputs: MenuInputs): MenuContent {
  const { nav, settings, wording, t } = inputs;
  const items = knownPeople(settings).map((seat) => ({
    label: seatName(seat, wording),
    choose() {
      nav.remember({ person: seat.name });
      return playAlone(game, seat, inputs);
    },
  }));
  return { title: t.menu.whoPlays, items };
}

function levelSetting({ nav, settings, t }: MenuInputs): MenuItem {
  const describe = (level: BotLevel): { label: string; about: string } => ({
    label: t.levels[level],
    about: t.aboutLevels[level],
  });
  return setting(
    t.menu.level,
    optionsOf(botLevels, settings.opponent, describe, (opponent) => nav.remember({ opponent })),
  );
}

export function computerMenu(inputs: MenuInputs): MenuContent {
  const { nav, settings, wording, t } = inputs;
  const seats = [chosenPerson(settings), botSeat(settings.opponent)];
  const start = {
    label: t.menu.start,
    value: playerNames(seats, wording),
    choose: () => startGame(nav, { rules: rulesFor(seats, settings) }, settings.deck),
  };
  return { title: t.menu.computer, items: [start, whoPlays(inputs), levelSetting(inputs)] };
}

export function replaysMenu(
  games: readonly GameSummary[],
  { nav, wording, t }: MenuInputs,
): MenuContent {
  const items = games.map((game) => ({
    label: playerNames(game.rules.seats, wording),
    value: `${gameKind(game, wording)}, ${gameEnding(game, wording)}`,
    about: `${t.date(game.startedAt)}  ${game.id}`,
    choose: () => nav.push({ kind: 'replay', replay: nav.host.replay(game.id) }),
  }));
  return { title: t.menu.replay, items };
}

export function peopleMenu(stats: Stats, { nav, wording, t }: MenuInputs): MenuContent {
  const items = peopleIn(stats).map(({ seat, games }, person) => ({
    label: seatName(seat, wording),
    value: t.games(games),
    choose: () => nav.push({ kind: 'stats', stats, person, scroll: 0 }),
  }));
  return { title: t.menu.stats, items };
}

export function openStats(nav: Navigation): void {
  const stats = nav.host.stats();
  nav.push(
    peopleIn(stats).length > 1
      ? menuScreen({ name: 'people', stats })
      : { kind: 'stats', stats, person: 0, scroll: 0 },
  );
}

export function helpScreen({ rules, deck }: Settings): Screen {
  const matching = !builtInDeck(deck.deck) ? 'words' : deck.deck === 'sums' ? 'sums' : 'twins';
  return { kind: 'help', rules, matching, keys: 'game', scroll: 0 };
}

function languageSetting({ nav, wording, t }: MenuInputs): MenuItem {
  const { lettering } = wording;
  const options = optionsOf(
    languageCodes,
    wording.language,
    (code) => ({
      label: lettering === 'ascii' ? inAscii(languages[code].name) : languages[code].name,
    }),
    async (language) => {
      nav.store.setState({ wording: await loadWording(language, lettering) });
      nav.remember({ language });
    },
  );
  return setting(t.menu.language, options);
}

export function mainMenu(
  { unfinished, daily }: Extract<Menu, { name: 'main' }>,
  inputs: MenuInputs,
): MenuContent {
  const { nav, settings, wording, t } = inputs;
  const { host } = nav;
  const { rules, deck } = settings;
  const open = (menu: Menu) => (): void => nav.push(menuScreen(menu));
  const person = chosenPerson(settings);
  const people = knownPeople(settings).map(({ name }) => name);
  const alone = (game: 'alone' | 'daily') => (): ReturnType<Act> =>
    people.length > 1
      ? nav.push(menuScreen({ name: 'who', game }, people.indexOf(person.name)))
      : playAlone(game, person, inputs);

  function openReplays(): void {
    const games = host.recentGames(replaysOffered);
    if (games.length === 0) throw new Problem('file', t.menu.noReplays);
    nav.push(menuScreen({ name: 'replays', games }));
  }

  const resume = unfinished && {
    label: t.menu.resume,
    value: t.menu.triesIn(
      gameTitle(unfinished.rules, wording, unfinished.daily ? 'counts' : undefined),
      unfinished.tries,
    ),
    about: playerNames(unfinished.rules.seats, wording),
    choose: () => nav.reset(gameScreen(host.resume(unfinished.id))),
  };
  const items: MenuItem[] = [
    {
      label: t.menu.play,
      value: `${gameTitle(rules, wording)}, ${deckName(deck.deck, wording)}`,
      about: playerNames(rules.seats, wording),
      choose: () => startGame(nav, { rules }, deck),
    },
    { ...levelSetting(inputs), label: t.menu.computer, choose: open({ name: 'computer' }) },
    { label: t.menu.alone, about: t.rules.solo, choose: alone('alone') },
    {
      label: t.menu.daily,
      value: daily && (daily.outcome ? t.menu.doneToday(daily.tries) : t.stats.unfinished),
      about: t.menu.aboutDaily,
      choose: alone('daily'),
    },
    {
      label: t.menu.lists,
      about: t.menu.aboutLists,
      choose: open({ name: 'lists', use: { rules: rulesFor([person], settings) } }),
    },
    { label: t.menu.setup, value: t.menu.setupHolds, choose: open({ name: 'setup' }) },
    {
      label: t.menu.stats,
      about: t.menu.aboutStats,
      choose: () => openStats(nav),
    },
    { label: t.menu.replay, choose: openReplays },
    { label: t.menu.howToPlay, choose: () => nav.push(helpScreen(settings)) },
    languageSetting(inputs),
    { label: t.menu.quit, choose: () => nav.quit() },
  ];
  return { title: t.gameName, items: resume ? [resume, ...items] : items };
}
