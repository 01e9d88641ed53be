import { type Mode, modes, pictureChoices, presets, usualRevealSeconds } from '../config.js';
import { type Reveal, withTogether } from '../engine/rules.js';
import { pairCount, sizeLabel, usualSizes } from '../engine/size.js';
import { openDeck } from '../games/open-deck.js';
import { turnRule } from '../messages/game.js';
import { entryScreen } from '../navigation/screens.js';
import { changeRules, changeSetup } from '../navigation/setups.js';
import { startGame } from '../navigation/start.js';
import type { Settings } from '../saves/settings.js';
import { deckSetting } from './deck-menus.js';
import {
  type MenuContent,
  type MenuInputs,
  type MenuItem,
  optionsOf,
  setting,
  yesOrNo,
} from './items.js';
import { helpSetting, playersSetting, sparesAfter, withSeatCount } from './players-menu.js';

const usualReveals: readonly Reveal[] = ['auto', 0.5, 1, 3, 5, 'key'];

/** A mode brings its own number of players, and its own deck unless another was chosen. */
function withMode(inputs: MenuInputs, mode: Mode): Partial<Settings> {
  const { settings } = inputs;
  const { rules, deck } = settings;
  if (mode === rules.mode) return {};
  const isPresetDeck = deck.deck === presets[rules.mode].deck;
  const seats = withSeatCount(rules.seats, presets[mode].players, settings.spareSeats);
  return {
    rules: { ...rules, mode, seats },
    spareSeats: sparesAfter(inputs, seats),
    deck: isPresetDeck ? { deck: presets[mode].deck } : deck,
  };
}

function sizeSetting({ nav, setup: { rules }, wording, t }: MenuInputs): MenuItem {
  const others = usualSizes.filter((size) => sizeLabel(size) !== sizeLabel(rules.size));
  const options = optionsOf(
    [...others, rules.size].sort((a, b) => pairCount(a) - pairCount(b)),
    rules.size,
    (size) => ({ label: wording.phrases.size(size), value: t.pairs(pairCount(size)) }),
    (size) => changeRules(nav, { size }),
  );
  const other = { label: t.menu.otherSize, choose: () => nav.push(entryScreen({ name: 'size' })) };
  return setting(t.menu.size, options, { about: t.pairs(pairCount(rules.size)), others: [other] });
}

function revealSetting({ nav, setup: { rules }, t }: MenuInputs): MenuItem {
  const seconds = { auto: usualRevealSeconds, key: Infinity };
  const rank = (reveal: Reveal): number => (typeof reveal === 'number' ? reveal : seconds[reveal]);
  const options = optionsOf(
    [...new Set([...usualReveals, rules.reveal])].sort((a, b) => rank(a) - rank(b)),
    rules.reveal,
    (reveal) => ({
      label: typeof reveal === 'number' ? t.seconds(reveal) : t.menu.reveals[reveal],
    }),
    (reveal) => changeRules(nav, { reveal }),
  );
  const other = {
    label: t.menu.otherTime,
    choose: () => nav.push(entryScreen({ name: 'reveal' })),
  };
  return setting(t.menu.reveal, options, {
    about: t.menu.aboutReveal(usualRevealSeconds),
    others: [other],
  });
}

function scoringSetting({ nav, setup: { rules }, t }: MenuInputs): MenuItem {
  const options = optionsOf(
    [false, true],
    rules.together === true,
    (isTogether) =>
      isTogether
        ? { label: t.menu.together, about: t.rules.together }
        : { label: t.menu.contest, about: t.rules.mostPairs },
    (isTogether) => changeSetup(nav, { rules: withTogether(rules, isTogether) }),
  );
  return setting(t.menu.scoring, options);
}

function turnSetting({ nav, setup: { rules }, wording, t }: MenuInputs): MenuItem {
  const options = optionsOf(
    [false, true],
    rules.goAgain,
    (goAgain) => ({
      label: goAgain ? t.menu.goAgain : t.menu.turnPasses,
      about: turnRule(goAgain, wording),
    }),
    (goAgain) => changeRules(nav, { goAgain }),
  );
  return setting(t.menu.turnRule, options);
}

function picturesSetting({ nav, settings, t }: MenuInputs): MenuItem {
  const options = optionsOf(
    pictureChoices,
    settings.pictures,
    (choice) => ({ label: t.menu.pictureChoices[choice], about: t.menu.aboutPictures }),
    (pictures) => nav.host.remember({ pictures }),
  );
  return setting(t.menu.pictures, options);
}

/** What both the family's menu and the full setup offer. */
function commonSettings(inputs: MenuInputs): MenuItem[] {
  const settings = [
    playersSetting,
    deckSetting,
    helpSetting,
    sizeSetting,
    scoringSetting,
    turnSetting,
    revealSetting,
  ];
  return settings.map((item) => item(inputs));
}

export function familyMenu(inputs: MenuInputs): MenuContent {
  const { nav, setup, t } = inputs;
  async function choose(): Promise<void> {
    nav.host.remember({ family: setup });
    return startGame(nav, { rules: setup.rules, deck: await openDeck(nav.host, setup.deck.deck) });
  }
  const items = [
    { label: t.menu.start, choose },
    ...commonSettings(inputs),
    picturesSetting(inputs),
  ];
  return { title: t.menu.family, items, setup };
}

export function setupMenu(inputs: MenuInputs): MenuContent {
  const { nav, settings, setup, t } = inputs;
  const { rules } = setup;
  const modeOptions = optionsOf(
    modes,
    rules.mode,
    (mode) => {
      const { wonCards, origin } = presets[mode];
      const about = t.menu.aboutMode[wonCards];
      return { label: t.menu.modes[mode], about: about(origin) };
    },
    (mode) => nav.host.remember(withMode(inputs, mode)),
  );
  const animation = setting(
    t.menu.animation,
    yesOrNo(settings.animation, t, (isOn) => nav.host.remember({ animation: isOn })),
  );
  const items = [
    {
      label: t.menu.start,
      choose: async () =>
        startGame(nav, { rules, deck: await openDeck(nav.host, settings.deck.deck) }),
    },
    ...commonSettings(inputs),
    setting(t.menu.mode, modeOptions),
    animation,
    picturesSetting(inputs),
    {
      label: t.menu.withSeed,
      about: t.menu.aboutSeed,
      choose: () => nav.push(entryScreen({ name: 'seed' })),
    },
  ];
  return { title: t.menu.setup, items, setup };
}
