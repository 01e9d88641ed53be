import { builtInDeck, presetDeck } from '../decks/built-in.js';
import { type DeckChoice, deckNameOf, openDeck } from '../decks/choice.js';
import { canFill, type Deck } from '../decks/deck.js';
import { emptyRow } from '../decks/file/reading.js';
import { wordListDeck } from '../decks/word-list.js';
import { pairsOf } from '../engine/deal.js';
import { type Size, sizeHolding, sizeLabel } from '../engine/size.js';
import { isProblem } from '../problem.js';
import type { Notices } from '../saves/notices.js';
import type { GameRecord } from '../saves/record.js';
import { counted } from '../text/english.js';

/** Opens a deck, and tells the player of any guess that was made in reading its file. */
export async function openDeckTelling(choice: DeckChoice, { tell }: Notices): Promise<Deck> {
  const { deck, reading } = await openDeck(choice);
  const skipped = reading?.skipped.filter(({ reason }) => reason !== emptyRow).length ?? 0;
  reading?.notes.forEach(tell);
  if (skipped > 0)
    tell(`${counted(skipped, 'line')} of ${deck.name} skipped: "memory deck" says why.`);
  return deck;
}

/** The size itself where the deck can fill it; otherwise the fullest board that it can, and a word. */
export function sizeFitting(deck: Deck, size: Size, { tell }: Pick<Notices, 'tell'>): Size {
  if (canFill(deck, size)) return size;
  const smaller = sizeHolding(deck.capacity);
  tell(`${deck.name} fills boards up to ${sizeLabel(smaller)}.`);
  return smaller;
}

/** The deck of a resumed game: the remembered file where that is it, or else the game's own cards. */
export async function deckOf({ deck, setup }: GameRecord, remembered: DeckChoice): Promise<Deck> {
  if (deck.source === 'built-in') return builtInDeck(deck.name) ?? presetDeck(setup.rules.mode);
  try {
    const opened =
      deckNameOf(remembered.deck) === deck.name ? await openDeck(remembered) : undefined;
    if (opened && canFill(opened.deck, setup.rules.size)) return opened.deck;
  } catch (error) {
    if (!isProblem(error)) throw error;
  }
  const texts = pairsOf(setup.cards).map(([front, back]) => [front.text, back.text] as const);
  return wordListDeck(deck.name, texts);
}
