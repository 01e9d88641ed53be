import { limits, type Mode, modes, presets } from '../../config.js';
import { deckNameOf } from '../../decks/choice.js';
import { parseReveal, type Reveal } from '../../engine/rules.js';
import { pairCount, parseSize, sizeLabel } from '../../engine/size.js';
import { playerNames, turnRule } from '../../messages/game.js';
import type { Settings } from '../../saves/settings.js';
import { counted } from '../../text/english.js';
import { startGame } from '../open.js';
import type { MenuScreen } from '../screens.js';
import type { Ui } from '../ui.js';
import { changeRules, chooser, menu } from './builders.js';
import { deckMenu } from './deck-menu.js';
import { newSeat, playersMenu } from './players-menu.js';

const aboutModes: Readonly<Record<Mode, string>> = {
  classic: 'Matched cards stay face up. Rows and columns count from 1.',
  solitaire: 'Matched cards leave the board. Rows and columns count from 0.',
};

/** A mode brings its own number of players, and its own deck unless another was chosen. */
function withMode({ rules, deck }: Settings, mode: Mode): Partial<Settings> {
  if (mode === rules.mode) return {};
  const seats = rules.seats.slice(0, presets[mode].players);
  while (seats.length < presets[mode].players) seats.push(newSeat(seats));
  const isPresetDeck = deck.deck === presets[rules.mode].deck;
  return {
    rules: { ...rules, mode, seats },
    deck: isPresetDeck ? { deck: presets[mode].deck } : deck,
  };
}

function modeMenu(ui: Ui, settings: Settings): MenuScreen {
  const choices = modes.map((mode) => ({
    label: mode,
    value: counted(presets[mode].players, 'player'),
    about: aboutModes[mode],
    isCurrent: mode === settings.rules.mode,
    apply: () => ui.remember(withMode(settings, mode)),
  }));
  return chooser(ui, 'Mode', choices);
}

function sizeMenu(ui: Ui, { rules }: Settings): MenuScreen {
  const sizes = ['2x2', '2x3', '3x4', '4x4', '4x5', '4x6', '6x6', '8x8', '10x10', '12x12'].map(
    parseSize,
  );
  const choices = sizes.map((size) => ({
    label: sizeLabel(size),
    value: counted(pairCount(size), 'pair'),
    isCurrent: sizeLabel(size) === sizeLabel(rules.size),
    apply: () => changeRules(ui, { size }),
  }));
  return chooser(ui, 'Size', choices, {
    label: 'Another size',
    title: 'Size',
    about: `Type ROWSxCOLUMNS, each from 1 to ${limits.boardSide}.`,
    apply(text, close) {
      changeRules(ui, { size: parseSize(text) });
      close();
    },
  });
}

const turnRuleLabel = (goAgain: boolean): string =>
  goAgain ? 'go again on a match' : 'turn always passes';

function turnRuleMenu(ui: Ui, { rules }: Settings): MenuScreen {
  const choices = [false, true].map((goAgain) => ({
    label: turnRuleLabel(goAgain),
    about: turnRule(goAgain),
    isCurrent: goAgain === rules.goAgain,
    apply: () => changeRules(ui, { goAgain }),
  }));
  return chooser(ui, 'Turn rule', choices);
}

const revealLabel = (reveal: Reveal): string =>
  reveal === 'key' ? 'until a key' : counted(reveal, 'second');

function revealMenu(ui: Ui, { rules }: Settings): MenuScreen {
  const choices = ([0.5, 1, 1.5, 3, 5, 'key'] as const).map((reveal) => ({
    label: revealLabel(reveal),
    isCurrent: reveal === rules.reveal,
    apply: () => changeRules(ui, { reveal }),
  }));
  return chooser(ui, 'Reveal time', choices, {
    label: 'Another time',
    title: 'Reveal time',
    about: `Type a number of seconds, up to ${limits.revealSeconds}.`,
    apply(text, close) {
      changeRules(ui, { reveal: parseReveal(text) });
      close();
    },
  });
}

export function setupMenu(ui: Ui): MenuScreen {
  return menu((settings) => {
    const { rules, deck } = settings;
    const rows = [
      ['Mode', rules.mode, aboutModes[rules.mode], modeMenu],
      ['Size', sizeLabel(rules.size), `${counted(pairCount(rules.size), 'pair')}.`, sizeMenu],
      ['Players', playerNames(rules), 'Names, computers, and how many play.', playersMenu],
      ['Deck', deckNameOf(deck.deck), 'Numbers, pictures, sums or your own words.', deckMenu],
      ['Turn rule', turnRuleLabel(rules.goAgain), turnRule(rules.goAgain), turnRuleMenu],
      ['Reveal time', revealLabel(rules.reveal), 'How long two turned cards stay up.', revealMenu],
    ] as const;
    const items = rows.map(([label, value, about, open]) => ({
      label,
      value,
      about,
      choose: () => ui.push(open(ui, settings)),
    }));
    return {
      title: 'Set up a game',
      items: [...items, { label: 'Start', choose: () => startGame(ui, settings) }],
    };
  });
}
