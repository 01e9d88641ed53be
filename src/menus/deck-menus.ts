import { narrowings } from '../decks/arithmetic.js';
import {
  type BuiltInDeck,
  builtInDeck,
  everydayDecks,
  isNarrowable,
  pictureWordDecks,
  sampleOf,
  schoolDecks,
} from '../decks/built-in.js';
import { canFill, type DeckChoice } from '../decks/deck.js';
import type { Pair } from '../engine/deal.js';
import { sizeHolding } from '../engine/size.js';
import { deckName, faceLabel } from '../messages/game.js';
import { changeSetup } from '../navigation/setups.js';
import { startSetup } from '../navigation/start.js';
import { browseForPictures } from './folder-menu.js';
import {
  type MenuInputs,
  type MenuItem,
  opening,
  type Option,
  optionsOf,
  setting,
} from './items.js';

const listsAmongDecks = 3;
const pairsInSample = 5;

function sample(deck: BuiltInDeck, { setup, wording }: MenuInputs): string {
  const style = { kind: deck.kind, mode: setup.rules.mode };
  const written = (pair: Pair): string => {
    const sides = new Set(pair.map((face) => faceLabel(face, style, wording)));
    return [...sides].join('=');
  };
  return sampleOf(deck, pairsInSample).map(written).join('  ');
}

function deckDescription(
  choice: DeckChoice,
  inputs: MenuInputs,
): Omit<Option, 'isCurrent' | 'apply'> {
  const { setup, wording, t } = inputs;
  const deck = builtInDeck(choice.deck);
  const isTooShort = deck && !canFill(deck, setup.rules.size);
  return {
    label: deckName(choice.deck, wording),
    value: isTooShort ? t.menu.upTo(wording.phrases.size(sizeHolding(deck.capacity))) : undefined,
    about: deck && sample(deck, inputs),
    deck: choice,
  };
}

/** A deck of sums leads on to its tables or limits. */
function schoolEntry(name: string, inputs: MenuInputs): MenuItem {
  const { nav } = inputs;
  const entry = (deck: string): MenuItem => ({
    ...deckDescription({ deck }, inputs),
    choose() {
      changeSetup(nav, { deck: { deck } });
      nav.backToMenu();
    },
  });
  if (!isNarrowable(name)) return entry(name);
  const narrowed = narrowings[name].usual.map((number) => `${name}:${number}`);
  return { ...deckDescription({ deck: name }, inputs), others: [name, ...narrowed].map(entry) };
}

export function deckSetting(inputs: MenuInputs): MenuItem {
  const { nav, settings, setup, t } = inputs;
  const offered = [
    ...everydayDecks.map((deck): DeckChoice => ({ deck })),
    ...settings.lists.slice(0, listsAmongDecks),
    setup.deck,
  ];
  const options = optionsOf(
    [...new Map(offered.map((choice) => [choice.deck, choice])).values()],
    setup.deck,
    (choice) => deckDescription(choice, inputs),
    (deck) => changeSetup(nav, { deck }),
  );
  const others = [
    {
      label: t.menu.ownPictures,
      about: t.menu.aboutOwnPictures,
      choose: () => browseForPictures(nav),
    },
    {
      label: t.menu.school,
      about: t.menu.aboutSchool,
      others: schoolDecks.map((deck) => schoolEntry(deck, inputs)),
    },
    { label: t.menu.ownList, choose: opening(nav, { name: 'lists' }) },
  ];
  return setting(t.menu.deck, options, { others });
}

/** Something for a learner to try who has no list yet, whatever their own language. */
export function pictureWordsEntry(inputs: MenuInputs): MenuItem {
  const { nav, setup, t } = inputs;
  const others = pictureWordDecks.map((deck) => ({
    ...deckDescription({ deck }, inputs),
    choose: () => startSetup(nav, { ...setup, deck: { deck } }),
  }));
  return { label: t.lists.pictureWords, about: t.lists.aboutPictureWords, others };
}
