import { crc32 } from 'node:zlib';
import * as v from 'valibot';
import { limits } from '../config.js';
import { deckSources } from '../decks/deck.js';
import { type Card, dealKinds } from '../engine/deal.js';
import type { Seat } from '../engine/seats.js';
import { pairCount } from '../engine/size.js';
import { causeOf } from '../problem.js';
import { safeLine } from '../text/safe-text.js';
import { type GameRecord, type PlayedGame, playThrough, type TimedAction } from './record.js';
import { parseStored, type Refused, rulesSchema, storedText, wholeNumber } from './schemas.js';

// docs/reference/saved-games.md describes this format. Every earlier version must keep opening.
const identity = { format: 'memory-game', version: 4, description: 'a saved game' } as const;

const idPattern = /^[\w-]{1,64}$/;
export const pictureIdLength = 32;
const pictureId = new RegExp(`^[\\da-f]{${pictureIdLength}}$`);
const datePattern = /^\d{4}-\d\d-\d\d$/;
const longestDeckName = 255;

const faceText = storedText(limits.faceLength);

const isWhole = (value: unknown): boolean => Number.isSafeInteger(value) && (value as number) >= 0;

/** Checked directly: a schema for each action took most of the time of reading a long history. */
function isAction(value: unknown): boolean {
  const { type, place, at } = (value ?? {}) as Record<string, unknown>;
  return isWhole(at) && (type === 'flip' ? isWhole(place) : type === 'conceal');
}

const fileSchema = v.object({
  version: v.picklist([1, 2, 3, 4]),
  id: v.pipe(v.string(), v.regex(idPattern)),
  startedAt: v.pipe(v.string(), v.isoTimestamp(), v.transform(Date.parse), v.finite()),
  checksum: v.number(),
  game: v.strictObject({
    deck: v.strictObject({
      name: storedText(longestDeckName),
      source: v.picklist(deckSources),
      pairs: v.exactOptional(wholeNumber),
    }),
    deal: v.strictObject({
      kind: v.picklist(dealKinds),
      seed: v.string(),
    }),
    rules: rulesSchema,
    firstSeat: wholeNumber,
    cards: v.array(
      v.strictObject({
        text: faceText,
        name: v.exactOptional(faceText),
        picture: v.exactOptional(v.pipe(v.string(), v.regex(pictureId))),
        pair: wholeNumber,
        side: v.picklist([0, 1]),
      }),
    ),
    elapsed: wholeNumber,
    actions: v.custom<TimedAction[]>((value) => Array.isArray(value) && value.every(isAction)),
  }),
});

const checksumOf = (game: object): number => crc32(JSON.stringify(game));

export function formatRecord(record: GameRecord): string {
  const { id, startedAt, deck, deal, start, elapsed, actions } = record;
  const game = { deck, deal, ...start, elapsed, actions };
  const file = {
    format: identity.format,
    version: identity.version,
    id,
    startedAt: new Date(startedAt).toISOString(),
    checksum: checksumOf(game),
    game,
  };
  return `${JSON.stringify(file)}\n`;
}

function faultIn({ start, deal, actions, elapsed }: GameRecord): string | undefined {
  const { rules, cards, firstSeat } = start;
  const pairs = cards.map(({ pair }) => pair).sort((a, b) => a - b);
  const isPaired = pairs.every((pair, index) => pair === Math.floor(index / 2));
  if (!isPaired || cards.length !== 2 * pairCount(rules.size)) return 'its cards are not a deal';
  if (firstSeat >= rules.seats.length) return 'nobody sits in its first seat';
  if (deal.kind === 'daily' && !datePattern.test(deal.seed)) return 'it has no daily date';
  if (actions.some(({ at }, index) => at > (actions[index + 1]?.at ?? elapsed))) {
    return 'its times run backwards';
  }
  return undefined;
}

/** The part of a file's text that its checksum covers. The game is the file's last field. */
function gameAsWritten(text: string): string {
  const key = '"game":';
  return text.slice(text.indexOf(key) + key.length, text.lastIndexOf('}'));
}

/** Trusts a record only once it has been played through. Never throws. */
export function parseRecord(text: string): PlayedGame | Refused {
  const parsed = parseStored(text, identity, fileSchema);
  if ('cause' in parsed) return parsed;
  const { id, startedAt, checksum, game } = parsed.value;
  const { rules, firstSeat, cards, ...rest } = game;
  const record = { id, startedAt, ...rest, start: { rules, firstSeat, cards } };
  const damaged = (fault: string): Refused => ({ cause: `it is damaged or was edited (${fault})` });
  const fault = faultIn(record);
  if (fault) return damaged(fault);
  try {
    const played = playThrough(record);
    // Writing the game out again is slower, and needed only for a file that was reformatted.
    const isIntact =
      checksum === crc32(gameAsWritten(text)) || checksum === checksumOf(parsed.raw.game);
    return isIntact ? played : damaged('wrong checksum');
  } catch (error) {
    return damaged(causeOf(error));
  }
}

/** Who played with which cards, and not how. */
export interface GameOutline extends Pick<GameRecord, 'startedAt' | 'deck'> {
  readonly seats: readonly Seat[];
  readonly cards: readonly Card[];
}

/** Many times quicker than `parseRecord`, and trusts the file. It throws where that is not a game. */
export function parseOutline(bytes: Buffer): GameOutline {
  const moves = bytes.indexOf(',"elapsed":');
  const text = moves < 0 ? bytes.toString() : `${bytes.toString('utf8', 0, moves)}}}`;
  const { startedAt, game } = JSON.parse(text) as v.InferInput<typeof fileSchema>;
  return {
    startedAt: Date.parse(startedAt),
    deck: { ...game.deck, name: safeLine(game.deck.name) },
    seats: game.rules.seats.map((seat) => ({ ...seat, name: safeLine(seat.name) })),
    cards: game.cards.map(({ text, pair, side }) => ({ text: safeLine(text), pair, side })),
  };
}
