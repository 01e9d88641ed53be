import { at, clamp } from '../../arrays.js';
import { deckNameOf } from '../../decks/choice.js';
import { triesOf } from '../../engine/game.js';
import { replay } from '../../engine/reducer.js';
import { botLevels, botSeat, firstPerson } from '../../engine/seats.js';
import { gameTitle, playerNames, soloAim } from '../../messages/game.js';
import { gameDescription, gameEnding } from '../../messages/stats.js';
import { Problem } from '../../problem.js';
import { summaryOf } from '../../progress/stats.js';
import type { GameRecord } from '../../saves/record.js';
import type { Settings } from '../../saves/settings.js';
import { tries } from '../../text/english.js';
import { gameScreen, replayScreen, startGame } from '../open.js';
import { helpPage } from '../pages/help.js';
import { statsPage } from '../pages/stats.js';
import type { MenuItem, MenuScreen } from '../screens.js';
import type { Ui } from '../ui.js';
import { menu } from './builders.js';
import { aboutLevels } from './players-menu.js';
import { setupMenu } from './setup-menu.js';

const replaysOffered = 20;

function replayMenu(ui: Ui): MenuScreen {
  const items: MenuItem[] = [];
  for (const record of ui.host.library.games()) {
    const summary = summaryOf(record);
    items.push({
      label: gameDescription(summary),
      value: playerNames(record.setup.rules),
      about: `${summary.id}: ${gameEnding(summary)}`,
      choose: () => ui.push(replayScreen(ui, record)),
    });
    if (items.length === replaysOffered) break;
  }
  if (items.length === 0) throw new Problem('file', 'There is no game to replay yet.');
  return menu(() => ({ title: 'Watch a replay', items }));
}

function resumeItem(ui: Ui, record: GameRecord): MenuItem {
  const { rules } = record.setup;
  return {
    label: 'Resume',
    value: `${gameTitle(rules)}, ${tries(triesOf(replay(record.setup, record.actions)))} in`,
    about: `Go on with your unfinished game: ${playerNames(rules)}.`,
    choose: () => ui.reset(gameScreen(ui.host.resume(record.id))),
  };
}

function playItems(ui: Ui, { rules, deck, opponent }: Settings): MenuItem[] {
  const person = firstPerson(rules.seats);
  const { left = '<', right = '>' } = ui.theme.glyphs.arrows;
  const shifted = (step: number): Settings['opponent'] =>
    at(botLevels, clamp(botLevels.indexOf(opponent) + step, 0, botLevels.length - 1));
  return [
    {
      label: 'Play',
      value: `${gameTitle(rules)}, ${deckNameOf(deck.deck)}`,
      about: playerNames(rules),
      choose: () => startGame(ui, { rules, deck }),
    },
    {
      label: 'Play the computer',
      value: `${left} ${opponent} ${right}`,
      about: aboutLevels[opponent],
      adjust: (step) => ui.remember({ opponent: shifted(step) }),
      choose: () =>
        startGame(ui, { rules: { ...rules, seats: [person, botSeat(opponent)] }, deck }),
    },
    {
      label: 'Play alone',
      about: soloAim,
      choose: () => startGame(ui, { rules: { ...rules, seats: [person] }, deck }),
    },
    {
      label: 'Daily deal',
      about: 'The same deal for everyone today. Your first attempt counts.',
      choose: () => ui.reset(gameScreen(ui.host.startDaily(rules))),
    },
  ];
}

export function mainMenu(ui: Ui): MenuScreen {
  const unfinished = ui.host.library.latestUnfinished();
  const resume = unfinished ? [resumeItem(ui, unfinished)] : [];
  return menu((settings) => ({
    items: [
      ...resume,
      ...playItems(ui, settings),
      {
        label: 'Set up a game',
        about: 'Mode, size, players and names, deck, turn rule, reveal time.',
        choose: () => ui.push(setupMenu(ui)),
      },
      {
        label: 'Statistics',
        about: 'Bests, wins, recall and your streak.',
        choose: () => ui.push(statsPage(ui)),
      },
      {
        label: 'Watch a replay',
        about: 'Step through a recent game.',
        choose: () => ui.push(replayMenu(ui)),
      },
      { label: 'How to play', choose: () => ui.push(helpPage(ui, settings.rules, 'game')) },
      { label: 'Quit', choose: ui.quit },
    ],
  }));
}
