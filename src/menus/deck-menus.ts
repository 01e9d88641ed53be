import {
  type BuiltInDeck,
  builtInDeck,
  everydayDecks,
  pictureWordDecks,
  schoolDecks,
} from '../decks/built-in.js';
import { sampleOf } from '../decks/deck.js';
import type { Pair } from '../engine/deal.js';
import type { Rules } from '../engine/rules.js';
import { sizeHolding } from '../engine/size.js';
import { openDeck } from '../games/open-deck.js';
import { deckName, faceLabel } from '../messages/game.js';
import { menuScreen } from '../navigation/screens.js';
import { backToSetup, changeSetup } from '../navigation/setups.js';
import { startGame } from '../navigation/start.js';
import {
  type MenuContent,
  type MenuInputs,
  type MenuItem,
  type Option,
  optionsOf,
  setting,
} from './items.js';

const listsAmongDecks = 3;
const pairsInSample = 5;

function sample(deck: BuiltInDeck, { settings, wording }: MenuInputs): string {
  const style = { kind: deck.kind, mode: settings.rules.mode };
  const written = (pair: Pair): string => {
    const sides = new Set(pair.map((face) => faceLabel(face, style, wording)));
    return [...sides].join('=');
  };
  return sampleOf(deck, pairsInSample).map(written).join('  ');
}

function deckDescription(name: string, inputs: MenuInputs): Omit<Option, 'isCurrent' | 'apply'> {
  const { wording, t } = inputs;
  const deck = builtInDeck(name);
  return {
    label: deckName(name, wording),
    value: deck && t.menu.upTo(wording.phrases.size(sizeHolding(deck.capacity))),
    about: deck && sample(deck, inputs),
    deck: name,
  };
}

export function deckSetting(inputs: MenuInputs): MenuItem {
  const { nav, settings, setup, t } = inputs;
  const ownDecks = settings.lists.slice(0, listsAmongDecks).map(({ deck }) => deck);
  const options = optionsOf(
    [...new Set([...everydayDecks, ...ownDecks, setup.deck.deck])],
    setup.deck.deck,
    (name) => deckDescription(name, inputs),
    (deck) => changeSetup(nav, { deck: { deck } }),
  );
  const others = [
    {
      label: t.menu.school,
      about: t.menu.aboutSchool,
      choose: () => nav.push(menuScreen({ name: 'school' })),
    },
    {
      label: t.menu.ownList,
      choose: () => nav.push(menuScreen({ name: 'lists' })),
    },
  ];
  return setting(t.menu.deck, options, { others });
}

export function schoolMenu(inputs: MenuInputs): MenuContent {
  const { nav, t } = inputs;
  const items = schoolDecks.map((deck) => ({
    ...deckDescription(deck, inputs),
    choose() {
      changeSetup(nav, { deck: { deck } });
      backToSetup(nav);
    },
  }));
  return { title: t.menu.school, items };
}

/** Something for a learner to try who has no list yet, whatever their own language. */
export function pictureWordsEntry(rules: Rules, inputs: MenuInputs): MenuItem {
  const { nav, t } = inputs;
  const others = pictureWordDecks.map((deck) => ({
    ...deckDescription(deck, inputs),
    choose: async () => startGame(nav, { rules, deck: await openDeck(nav.host, deck) }),
  }));
  return { label: t.lists.pictureWords, about: t.lists.aboutPictureWords, others };
}
