import { crc32 } from 'node:zlib';
import * as v from 'valibot';
import { limits } from '../config.js';
import { dealKinds } from '../engine/deal.js';
import { replay } from '../engine/reducer.js';
import { pairCount } from '../engine/size.js';
import { causeOf } from '../problem.js';
import type { GameRecord } from './record.js';
import { parseStored, type Refused, rulesSchema, storedText, wholeNumber } from './schemas.js';

// docs/saved-games.md describes this format. Files of every earlier version must keep opening.
const identity = { format: 'memory-game', version: 1, description: 'a saved game' } as const;

const faceText = storedText(limits.faceLength);

const fileSchema = v.object({
  version: v.literal(identity.version),
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/)),
  startedAt: v.pipe(v.string(), v.isoTimestamp(), v.transform(Date.parse), v.finite()),
  checksum: v.number(),
  game: v.strictObject({
    deck: v.strictObject({ name: storedText(255), source: v.picklist(['built-in', 'file']) }),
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
        pair: wholeNumber,
        side: v.picklist([0, 1]),
      }),
    ),
    elapsed: wholeNumber,
    actions: v.array(
      v.variant('type', [
        v.strictObject({ type: v.literal('flip'), place: wholeNumber, at: wholeNumber }),
        v.strictObject({ type: v.literal('conceal'), at: wholeNumber }),
      ]),
    ),
  }),
});

const checksumOf = (game: object): number => crc32(JSON.stringify(game));

export function formatRecord(record: GameRecord): string {
  const { id, startedAt, deck, deal, setup, elapsed, actions } = record;
  const game = { deck, deal, ...setup, elapsed, actions };
  const { format, version } = identity;
  const started = new Date(startedAt).toISOString();
  const file = { format, version, id, startedAt: started, checksum: checksumOf(game), game };
  return `${JSON.stringify(file)}\n`;
}

function faultIn({ setup, deal, actions, elapsed }: GameRecord): string | undefined {
  const { rules, cards, firstSeat } = setup;
  const pairs = cards.map(({ pair }) => pair).sort((a, b) => a - b);
  const isPaired = pairs.every((pair, index) => pair === Math.floor(index / 2));
  if (!isPaired || cards.length !== 2 * pairCount(rules.size)) return 'its cards are not a deal';
  if (firstSeat >= rules.seats.length) return 'nobody sits in its first seat';
  if (deal.kind === 'daily' && !/^\d{4}-\d\d-\d\d$/.test(deal.seed)) return 'it has no daily date';
  if (actions.some(({ at }, index) => at > (actions[index + 1]?.at ?? elapsed))) {
    return 'its times run backwards';
  }
  try {
    replay(setup, actions);
    return undefined;
  } catch (error) {
    return causeOf(error);
  }
}

/** Trusts a record only once it has been played through. Never throws. */
export function parseRecord(text: string): { record: GameRecord } | Refused {
  const parsed = parseStored(text, identity, fileSchema);
  if ('cause' in parsed) return parsed;
  const { id, startedAt, checksum, game } = parsed.value;
  const { rules, firstSeat, cards, ...rest } = game;
  const record = { id, startedAt, ...rest, setup: { rules, firstSeat, cards } };
  const fault =
    faultIn(record) ?? (checksum === checksumOf(parsed.raw.game) ? undefined : 'wrong checksum');
  return fault ? { cause: `it is damaged or was edited (${fault})` } : { record };
}
