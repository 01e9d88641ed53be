import { quoted } from '../../text/safe-text.js';
import { Unreadable } from './reading.js';
import { tidyTypedList, typedSeparators } from './typed-list.js';

const named: ReadonlyMap<string, string> = new Map([
  ['tab', '\t'],
  ['semicolon', ';'],
  ['comma', ','],
  ['pipe', '|'],
  ['colon', ':'],
  ['space', ' '],
]);

export function separatorName(separator: string): string {
  return [...named].find(([, character]) => character === separator)?.[0] ?? separator;
}

/** A separator's name, the separator itself, or `none` for a bare list. */
export function parseSeparator(text: string): string | null {
  if (text.toLowerCase() === 'none') return null;
  const separator = named.get(text.toLowerCase()) ?? text.replace('\\t', '\t');
  if (/^[^"\n]{1,4}$/.test(separator)) return separator;
  throw new Unreadable(
    `${quoted(text)} is not a separator. Give --separator ${[...named.keys()].join(', ')} or none`,
  );
}

interface Evidence {
  readonly separator: string;
  /** The share of lines that hold it. */
  readonly share: number;
  /** The share that hold it other than as prose does: before a space, or inside a number. */
  readonly tightShare: number;
  /** The share that hold it the most usual number of times. */
  readonly regularShare: number;
}

function weigh(separator: string, lines: readonly string[]): Evidence {
  const counts = new Map<number, number>();
  let [holding, tight] = [0, 0];
  for (const line of lines) {
    const [, ...rest] = line.split(separator);
    if (rest.length === 0) continue;
    holding++;
    counts.set(rest.length, (counts.get(rest.length) ?? 0) + 1);
    const [, ...parts] = line.replace(/\d,\d/g, '').split(separator);
    if (parts.some((part) => !part.startsWith(' '))) tight++;
  }
  return {
    separator,
    share: holding / lines.length,
    tightShare: tight / lines.length,
    regularShare: Math.max(0, ...counts.values()) / lines.length,
  };
}

/** The first lines with text, with what is quoted blanked out. */
function sampleLines(text: string): string[] {
  return text
    .slice(0, 200_000)
    .replace(/(?<=^|[\n\t;,|] ?)"[^"]*(?:""[^"]*)*"(?= ?[\n\t;,|]|$)/g, 'quoted')
    .split('\n')
    .filter((line) => /[^\s;,|]/.test(line) && !line.startsWith('```'))
    .slice(0, 1000);
}

function unsure(cause: string, ...choices: string[]): Unreadable {
  const flags = choices.map((choice) => `--separator ${choice}`).join(' or ');
  return new Unreadable(`${cause}. Settle it with ${flags}`);
}

/** The separator that a file uses, or null where it is a bare list. */
export function detectSeparator(text: string): string | null {
  const lines = sampleLines(text);
  // A tab is not part of ordinary text, and a Quizlet definition may fill many lines without one.
  const tabbed = lines.filter((line) => /\S *\t\s*\S/.test(line)).length;
  if (tabbed > 0 && tabbed >= lines.length / 8) return '\t';

  const strength = ({ share, tightShare, regularShare }: Evidence): number =>
    2 * share + tightShare + regularShare;
  const [best, rival] = [';', ',', '|']
    .map((separator) => weigh(separator, lines))
    .filter(({ share }) => share > 0)
    .sort((a, b) => strength(b) - strength(a));
  const typed = typedSeparators
    .map((separator) => weigh(separator, tidyTypedList(lines.join('\n'), separator).split('\n')))
    .find(
      ({ share }) =>
        share >= 0.75 && share > (best?.tightShare ?? 0) && share >= (best?.share ?? 0),
    );
  if (typed) return typed.separator;
  if (!best || (best.share < 0.5 && best.tightShare < 0.2)) return null;

  const name = separatorName(best.separator);
  if (best.share <= 0.5 && best.tightShare < 0.5) {
    throw unsure(`only some lines hold a ${name}, so it may be pairs or a bare list`, name, 'none');
  }
  // Commas turn up inside text far more often than the others do.
  const isCommaDoubtful = best.separator === ',' && (rival?.tightShare ?? 0) >= 0.7;
  if (rival && (isCommaDoubtful || strength(best) - strength(rival) < 0.2)) {
    const other = separatorName(rival.separator);
    throw unsure(`its lines can be split at a ${name} or at a ${other}`, name, other);
  }
  return best.separator;
}
