import * as v from 'valibot';
import { limits, modes } from '../config.js';
import { botLevels } from '../engine/seats.js';
import { isPlayable } from '../engine/size.js';
import { characterCount, safeLine } from '../text/safe-text.js';

export const wholeNumber = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** Text from a file, made safe to show. */
export function storedText(mostCharacters: number): v.GenericSchema<string> {
  return v.pipe(
    v.string(),
    v.maxLength(2 * mostCharacters),
    v.transform(safeLine),
    v.check((text) => text !== '' && characterCount(text) <= mostCharacters),
  );
}

export const rulesSchema = v.strictObject({
  mode: v.picklist(modes),
  size: v.pipe(
    v.strictObject({ rows: v.number(), columns: v.number() }),
    v.check((size) => isPlayable(size)),
  ),
  seats: v.pipe(
    v.array(
      v.strictObject({
        name: storedText(limits.nameLength),
        bot: v.exactOptional(v.picklist(botLevels)),
      }),
    ),
    v.minLength(1),
    v.maxLength(limits.players),
  ),
  goAgain: v.boolean(),
  reveal: v.union([
    v.literal('key'),
    v.pipe(v.number(), v.minValue(0), v.maxValue(limits.revealSeconds)),
  ]),
});

/** Why a stored file is refused, worded to follow its name. */
export interface Refused {
  readonly cause: string;
}

/** Parses a JSON file that opens with its `format` and `version`. */
export function parseStored<Schema extends v.GenericSchema>(
  text: string,
  expected: { format: string; version: number; description: string },
  schema: Schema,
): { raw: v.InferInput<Schema>; value: v.InferOutput<Schema> } | Refused {
  let raw: unknown;
  try {
    raw = JSON.parse(text.replace(/^\ufeff/, ''));
  } catch {
    return { cause: 'it is cut short or is not JSON' };
  }
  if (!v.is(v.object({ format: v.literal(expected.format), version: v.number() }), raw)) {
    return { cause: `it is not ${expected.description}` };
  }
  if (raw.version > expected.version) {
    return {
      cause: `a newer version of Memory wrote it (format ${raw.version}). Upgrade to open it`,
    };
  }
  const parsed = v.safeParse(schema, raw, { abortEarly: true });
  if (parsed.success) return { raw, value: parsed.output };
  const path = v.getDotPath(parsed.issues[0]) ?? 'its contents';
  return { cause: `it is damaged or was edited (${path.slice(0, 60)} is not valid)` };
}
