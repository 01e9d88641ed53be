import { presets } from '../config.js';
import { builtInDeck, deckCalled } from '../decks/built-in.js';
import { canFill, type Deck, deckNameOf } from '../decks/deck.js';
import { ownDeck, pairKey } from '../decks/own-deck.js';
import { pairsOf } from '../engine/deal.js';
import { isProblem } from '../problem.js';
import { findGame } from '../saves/game-files.js';
import type { GameRecord } from '../saves/record.js';
import { fileProblem } from '../system/read-file.js';
import { safeLine } from '../text/safe-text.js';
import type { Host } from './host.js';
import { openDeck } from './open-deck.js';
import type { Plan } from './plan.js';

/** Takes an unfinished game for this window. */
function claimGame({ home, notices, claims }: Host, given: string): GameRecord {
  const { id } = findGame(home, notices.tell, given).record;
  const held = claims.claim(id);
  if (held) {
    const message = `That game is open in another window. If it is not, delete ${safeLine(held.heldBy)}.`;
    throw fileProblem(message, held.heldBy, 'open-elsewhere');
  }
  // Read again: until it was claimed, another window may have played on.
  const { record, isFinished } = findGame(home, notices.tell, id);
  if (!isFinished) return record;
  claims.release(id);
  throw fileProblem(`Game ${id} is finished. "memory replay ${id}" shows it.`, home, 'gone');
}

/** Another folder may have a deck of the same name. */
function couldHaveDealt(deck: Deck, { start }: GameRecord): boolean {
  const dealt = new Set(pairsOf(start.cards).map(pairKey));
  const holdsSome = deck.contents?.some((pair) => dealt.has(pairKey(pair))) ?? false;
  return holdsSome && canFill(deck, start.rules.size);
}

/** The deck to play again with: the game's list or folder if that can be found, or else its own cards. */
async function deckOf(host: Host, record: GameRecord): Promise<Deck> {
  const { deck: label, start } = record;
  if (label.source === 'built-in') {
    return builtInDeck(label.name) ?? deckCalled(presets[start.rules.mode].deck);
  }
  const paths = host.settings.getState().lists.map(({ deck }) => deck);
  for (const path of paths.filter((path) => deckNameOf(path) === label.name)) {
    try {
      const deck = await openDeck(host, path);
      if (couldHaveDealt(deck, record)) return deck;
    } catch (error) {
      if (!isProblem(error)) throw error;
    }
  }
  return ownDeck(label, pairsOf(start.cards));
}

/** Takes an ID, or any start or end of it that only one game has. */
export async function resumePlan(host: Host, id: string): Promise<Plan> {
  const record = claimGame(host, id);
  return { rules: record.start.rules, deck: await deckOf(host, record), record };
}
