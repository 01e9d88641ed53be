import { isNamed, type Seat } from '../engine/seats.js';
import { dailyPlan } from '../games/daily-deal.js';
import { resumePlan } from '../games/resume.js';
import type { Messages } from '../messages/catalogues/en.js';
import { deckName, gameTitle, playerNames, seatName } from '../messages/game.js';
import { gameLabel } from '../messages/stats.js';
import type { Wording } from '../messages/wording.js';
import type { Menu } from '../navigation/screens.js';
import { startGame, startSetup } from '../navigation/start.js';
import { type Setup, setupOf, withPeople } from '../saves/settings.js';
import { openStats } from './history-menus.js';
import { type MenuContent, type MenuInputs, type MenuItem, opening } from './items.js';
import { languageNames } from './settings-menu.js';
import { todayEntry } from './today-menu.js';

type MainMenu = Extract<Menu, { name: 'main' }>;

/** Who plays, where that says anything, and with what. */
function setupLine({ rules, deck }: Setup, wording: Wording): string {
  const { t, phrases } = wording;
  const known = rules.seats.flatMap((seat) => {
    if (seat.bot) return t.levels[seat.bot];
    return isNamed(seat) ? seat.name : [];
  });
  const board = `${deckName(deck.deck, wording)} ${phrases.size(rules.size)}`;
  return known.length > 0 ? t.plain.setting(known.join(', '), board) : board;
}

function dailyStanding({ daily, streak }: MainMenu, t: Messages): string {
  const today = daily?.outcome ? t.menu.doneToday(daily.tries) : t.stats.unfinished;
  const parts = [daily && today, streak > 0 && t.menu.streak(streak)];
  return parts.filter(Boolean).join(', ');
}

/** It is played as "Play alone" is, and asks whose game it is only where there is a choice. */
function dailyEntry(menu: MainMenu, { nav, settings, wording, t }: MenuInputs): MenuItem {
  const { rules } = setupOf(settings, 'alone');
  const people = withPeople(rules.seats, settings.people);
  const playAs = (seats: readonly Seat[]) => async (): Promise<void> =>
    startGame(nav, await dailyPlan(nav.host, { ...rules, seats }));
  const isUsual = rules.mode === 'classic' && rules.reveal === 'auto' && !rules.wonCards;
  const entry = {
    label: t.menu.daily,
    value: dailyStanding(menu, t),
    about: isUsual ? t.menu.aboutDaily : t.menu.dailyLikeAlone,
  };
  if (people.length <= 1) return { ...entry, choose: playAs(people) };
  const others = people.map((seat) => ({ label: seatName(seat, wording), choose: playAs([seat]) }));
  return { ...entry, others };
}

export function mainMenu(menu: MainMenu, inputs: MenuInputs): MenuContent {
  const { nav, settings, wording, t } = inputs;
  const { unfinished } = menu;
  const { last } = settings;
  const resume = unfinished && {
    label: t.menu.resume,
    value: t.menu.triesIn(gameLabel(unfinished, wording), unfinished.tries),
    about: playerNames(unfinished.rules.seats, wording),
    choose: async () => startGame(nav, await resumePlan(nav.host, unfinished.id)),
  };
  const games = (['family', 'friends', 'computer', 'alone'] as const).map((kind) => ({
    label: t.menu[kind],
    value: setupLine(setupOf(settings, kind), wording),
    about: t.menu.aboutKinds[kind],
    choose: opening(nav, { name: 'setup', kind }),
  }));
  const items: MenuItem[] = [
    {
      label: t.menu.play,
      value: `${gameTitle(last.rules, wording)}, ${deckName(last.deck.deck, wording)}`,
      about: playerNames(last.rules.seats, wording),
      choose: () => startSetup(nav, last),
    },
    ...(menu.hasLists ? [todayEntry(inputs)] : []),
    ...games,
    dailyEntry(menu, inputs),
    { label: t.menu.lists, about: t.menu.aboutLists, choose: opening(nav, { name: 'lists' }) },
    { label: t.menu.history, about: t.menu.aboutStats, choose: () => openStats(nav) },
    {
      label: t.menu.settings,
      about: languageNames(wording),
      choose: opening(nav, { name: 'settings' }),
    },
    { label: t.menu.quit, choose: () => nav.quit() },
  ];
  return { title: t.gameName, items: resume ? [resume, ...items] : items };
}
