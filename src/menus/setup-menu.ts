import { modes, presets, usualRevealSeconds, wonCardRules } from '../config.js';
import { type Reveal, withTogether, withWonCards, wonCardsOf } from '../engine/rules.js';
import { pairCount, sizeLabel, sizesToOffer } from '../engine/size.js';
import { instructions, turnRule } from '../messages/game.js';
import { changeRules, changeSetup, openKind } from '../navigation/setups.js';
import { startSetup } from '../navigation/start.js';
import type { GameKind } from '../saves/settings.js';
import { deckSetting } from './deck-menus.js';
import {
  asking,
  type MenuContent,
  type MenuInputs,
  type MenuItem,
  opening,
  optionsOf,
  setting,
} from './items.js';
import { playersEntry } from './players-menu.js';
import { soundSettings } from './settings-menu.js';

const usualReveals: readonly Reveal[] = ['auto', 0.5, 1, 3, 5, 'key'];

/** A mode brings its own deck, unless another was chosen. */
function modeSetting({ nav, setup: { rules, deck }, t }: MenuInputs): MenuItem {
  const isPresetDeck = deck.deck === presets[rules.mode].deck;
  const options = optionsOf(
    modes,
    rules.mode,
    (mode) => {
      const { wonCards, origin } = presets[mode];
      return { label: t.menu.modes[mode], about: t.menu.aboutMode[wonCards](origin) };
    },
    (mode) =>
      changeSetup(nav, {
        rules: withWonCards({ ...rules, mode }, rules.wonCards),
        deck: isPresetDeck ? { deck: presets[mode].deck } : deck,
      }),
  );
  return setting(t.menu.mode, options);
}

function wonCardsSetting({ nav, setup: { rules }, t }: MenuInputs): MenuItem {
  const options = optionsOf(
    wonCardRules,
    wonCardsOf(rules),
    (rule) => ({ label: t.menu.wonCardRules[rule] }),
    (rule) => changeSetup(nav, { rules: withWonCards(rules, rule) }),
  );
  return setting(t.menu.wonCards, options);
}

export function sizeSetting({ nav, setup: { rules }, wording, t }: MenuInputs): MenuItem {
  const others = sizesToOffer(rules.forChildren).filter(
    (size) => sizeLabel(size) !== sizeLabel(rules.size),
  );
  const options = optionsOf(
    [...others, rules.size].sort((a, b) => pairCount(a) - pairCount(b)),
    rules.size,
    (size) => ({ label: wording.phrases.size(size), value: t.pairs(pairCount(size)) }),
    (size) => changeRules(nav, { size }),
  );
  const other = { label: t.menu.otherSize, choose: asking(nav, { name: 'size' }) };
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
      about: reveal === 'auto' ? t.menu.aboutReveal(usualRevealSeconds) : undefined,
    }),
    (reveal) => changeRules(nav, { reveal }),
  );
  const other = {
    label: t.menu.otherTime,
    choose: asking(nav, { name: 'reveal' }),
  };
  return setting(t.menu.reveal, options, { others: [other] });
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

export function moreMenu(inputs: MenuInputs): MenuContent {
  const { nav, setup, t } = inputs;
  const forSeveral = setup.rules.seats.length > 1 ? [scoringSetting, turnSetting] : [];
  const mode = openKind(nav) === 'alone' ? [] : [modeSetting];
  const rules = [...forSeveral, revealSetting, wonCardsSetting, ...mode];
  const items = [
    ...rules.map((entry) => entry(inputs)),
    { label: t.menu.withSeed, about: t.menu.aboutSeed, choose: asking(nav, { name: 'seed' }) },
    { label: t.menu.done, choose: () => nav.back() },
  ];
  return { title: t.menu.more, items };
}

export function setupMenu(kind: GameKind, inputs: MenuInputs): MenuContent {
  const { nav, setup, wording, t } = inputs;

  function start(): Promise<void> {
    // From now on it keeps its seats, whoever is named in other games.
    changeSetup(nav, {});
    return startSetup(nav, setup);
  }

  const items = [
    {
      label: t.menu.start,
      about: instructions(setup.rules, 'twins', false, wording),
      choose: start,
    },
    playersEntry(inputs),
    // Solitaire is a game of its own, for whoever plays alone.
    ...(kind === 'alone' ? [modeSetting(inputs)] : []),
    deckSetting(inputs),
    sizeSetting(inputs),
    { label: t.menu.more, about: t.menu.aboutMore, choose: opening(nav, { name: 'more' }) },
    ...(kind === 'family' ? soundSettings(inputs) : []),
  ];
  return { title: t.menu[kind === 'words' ? 'lists' : kind], items, setup };
}
