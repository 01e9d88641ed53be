import { isNamed } from '../engine/seats.js';
import { openDeck } from '../games/open-deck.js';
import { resumePlan } from '../games/resume.js';
import type { Messages } from '../messages/catalogues/en.js';
import { deckName, gameTitle, playerNames } from '../messages/game.js';
import { gameKind } from '../messages/stats.js';
import { inAscii, languageCodes, languages, loadWording } from '../messages/wording.js';
import { helpScreen, type Menu, menuScreen } from '../navigation/screens.js';
import { startGame } from '../navigation/start.js';
import { familySetup } from '../saves/settings.js';
import type { GameSummary } from '../stats/summary.js';
import { openStats } from './history-menus.js';
import {
  type MenuContent,
  type MenuInputs,
  type MenuItem,
  optionsOf,
  setting,
  yesOrNo,
} from './items.js';
import { levelSetting, playAlone } from './solo-menus.js';

function languageSetting({ nav, wording, t }: MenuInputs): MenuItem {
  const { lettering } = wording;
  const options = optionsOf(
    languageCodes,
    wording.language,
    (code) => ({
      label: lettering === 'ascii' ? inAscii(languages[code].name) : languages[code].name,
    }),
    async (language) => {
      nav.setWording(await loadWording(language, lettering));
      nav.host.remember({ language });
    },
  );
  return setting(t.menu.language, options);
}

/** Offered only by ear: on the full screen, Ctrl-R turns it on. */
function speechSettings({ nav, settings, wording, t }: MenuInputs): MenuItem[] {
  if (wording.lettering !== 'spoken') return [];
  const options = yesOrNo(settings.isSpoken, t, (isSpoken) => nav.host.remember({ isSpoken }));
  return [setting(t.menu.startSpoken, options)];
}

function dailyStanding(attempt: GameSummary | undefined, streak: number, t: Messages): string {
  const today = attempt?.outcome ? t.menu.doneToday(attempt.tries) : t.stats.unfinished;
  const parts = [attempt && today, streak > 0 && t.menu.streak(streak)];
  return parts.filter(Boolean).join(', ');
}

export function mainMenu(
  { unfinished, daily, streak }: Extract<Menu, { name: 'main' }>,
  inputs: MenuInputs,
): MenuContent {
  const { nav, settings, wording, t } = inputs;
  const { host } = nav;
  const { rules, deck } = settings;
  const family = familySetup(settings);
  const open = (menu: Menu) => (): void => nav.push(menuScreen(menu));

  const resume = unfinished && {
    label: t.menu.resume,
    value: t.menu.triesIn(gameKind(unfinished, wording), unfinished.tries),
    about: playerNames(unfinished.rules.seats, wording),
    choose: async () => startGame(nav, await resumePlan(host, unfinished.id)),
  };
  const items: MenuItem[] = [
    {
      label: t.menu.play,
      value: `${gameTitle(rules, wording)}, ${deckName(deck.deck, wording)}`,
      about: playerNames(rules.seats, wording),
      choose: async () => startGame(nav, { rules, deck: await openDeck(nav.host, deck.deck) }),
    },
    {
      label: t.menu.family,
      value: deckName(family.deck.deck, wording),
      about: family.rules.seats.some(isNamed)
        ? playerNames(family.rules.seats, wording)
        : t.menu.aboutFamily,
      choose: open({ name: 'family' }),
    },
    { ...levelSetting(inputs), label: t.menu.computer, choose: open({ name: 'computer' }) },
    { label: t.menu.alone, about: t.rules.solo, choose: () => playAlone('alone', inputs) },
    {
      label: t.menu.daily,
      value: dailyStanding(daily, streak, t),
      about: t.menu.aboutDaily,
      choose: () => playAlone('daily', inputs),
    },
    {
      label: t.menu.lists,
      about: t.menu.aboutLists,
      choose: open({ name: 'lists' }),
    },
    { label: t.menu.setup, about: t.menu.aboutSetup, choose: open({ name: 'setup' }) },
    {
      label: t.menu.history,
      about: t.menu.aboutStats,
      choose: () => openStats(nav),
    },
    { label: t.menu.howToPlay, choose: () => nav.push(helpScreen(settings)) },
    languageSetting(inputs),
    { label: t.menu.quit, choose: () => nav.quit() },
    ...speechSettings(inputs),
  ];
  return { title: t.gameName, items: resume ? [resume, ...items] : items };
}
