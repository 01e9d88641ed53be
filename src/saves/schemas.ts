import * as v from 'valibot';
import { limits, modes, wonCardRules } from '../config.js';
import type { Rules } from '../engine/rules.js';
import { botLevels, type Seat } from '../engine/seats.js';
import { isPlayable } from '../engine/size.js';
import { type FileProblem, unusable } from '../system/read-file.js';
import { characterCount, safeLine } from '../text/safe-text.js';

export const wholeNumber = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** Text from a file, made safe to show. It is empty where that is no text, or is too long. */
export function textFromFile(stored: unknown, mostCharacters: number): string {
  // A character is at most two code units, so a longer text is refused without being cleaned.
  if (typeof stored !== 'string' || stored.length > 2 * mostCharacters) return '';
  const text = safeLine(stored);
  return text.length <= mostCharacters || characterCount(text) <= mostCharacters ? text : '';
}

export function storedText(mostCharacters: number): v.GenericSchema<string> {
  return v.pipe(
    v.string(),
    v.transform((text) => textFromFile(text, mostCharacters)),
    v.nonEmpty(),
  );
}

export const seatSchema: v.GenericSchema<Seat> = v.strictObject({
  name: storedText(limits.nameLength),
  bot: v.exactOptional(v.picklist(botLevels)),
  assisted: v.exactOptional(v.literal(true)),
});

export const rulesSchema: v.GenericSchema<Rules> = v.strictObject({
  mode: v.picklist(modes),
  size: v.pipe(
    v.strictObject({ rows: v.number(), columns: v.number() }),
    v.check((size) => isPlayable(size)),
  ),
  seats: v.pipe(v.array(seatSchema), v.minLength(1), v.maxLength(limits.players), v.readonly()),
  goAgain: v.boolean(),
  together: v.exactOptional(v.literal(true)),
  wonCards: v.exactOptional(v.picklist(wonCardRules)),
  forChildren: v.exactOptional(v.literal(true)),
  reveal: v.union([
    v.picklist(['key', 'auto']),
    v.pipe(v.number(), v.minValue(0), v.maxValue(limits.revealSeconds)),
  ]),
});

const heading = v.object({ format: v.string(), version: v.number() });

/** Why a stored file is refused, worded to follow its name. */
export interface Refused {
  readonly cause: string;
  readonly isNewer?: true;
}

export function refusalOf(path: string, { cause, isNewer }: Refused): FileProblem {
  return unusable(path, cause, isNewer ? 'newer' : 'damaged');
}

const byteOrderMark = /^\ufeff/;
const longestPathShown = 60;

/** Outside the cards' text, our own files have at least this many characters for each bracket. */
const charactersPerBracket = 20;
const mostBracketsOnCards = 2 * limits.boardSide ** 2 * limits.faceLength;

/** JSON.parse takes a hundred bytes of memory for each bracket, so such a file is not given to it. */
function isMostlyBrackets(text: string): boolean {
  let allowance = mostBracketsOnCards + text.length / charactersPerBracket;
  if (text.length <= allowance) return false;
  for (let index = 0; index < text.length && allowance >= 0; index++) {
    if (text[index] === '[' || text[index] === '{') allowance--;
  }
  return allowance < 0;
}

/** Parses a JSON file that opens with its `format` and `version`. */
export function parseStored<Schema extends v.GenericSchema>(
  text: string,
  expected: { format: string; version: number; description: string },
  schema: Schema,
): { raw: v.InferInput<Schema>; value: v.InferOutput<Schema> } | Refused {
  if (isMostlyBrackets(text)) return { cause: `it is not ${expected.description}` };
  let raw: unknown;
  try {
    raw = JSON.parse(text.replace(byteOrderMark, ''));
  } catch {
    return { cause: 'it is cut short or is not JSON' };
  }
  if (!v.is(heading, raw) || raw.format !== expected.format) {
    return { cause: `it is not ${expected.description}` };
  }
  if (raw.version > expected.version) {
    return {
      cause: `a newer version of Memory wrote it (format ${raw.version}). Upgrade to open it`,
      isNewer: true,
    };
  }
  const parsed = v.safeParse(schema, raw, { abortEarly: true });
  if (parsed.success) return { raw, value: parsed.output };
  const path = v.getDotPath(parsed.issues[0]) ?? 'its contents';
  return { cause: `it is damaged or was edited (${path.slice(0, longestPathShown)} is not valid)` };
}
