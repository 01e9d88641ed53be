import { at } from '../../arrays.js';
import { once } from '../../memoise.js';

/** What a catalogue needs of its language's rules. */
interface Grammar {
  /** The form of a word that goes with a number. */
  readonly plural: (count: number, one: string, other: string) => string;
  /** The number, and that form after it. */
  readonly n: (count: number, one: string, other: string) => string;
  readonly decimal: (value: number, digits?: number) => string;
  readonly percent: (share: number) => string;
  readonly and: (items: readonly string[]) => string;
  readonly or: (items: readonly string[]) => string;
  /** `inFull` spells the month out, for the ear. */
  readonly date: (time: number, inFull?: boolean) => string;
  /** The daily deal changes at midnight UTC, so its days are not the local ones. */
  readonly dailyDate: (time: number) => string;
  readonly dailyWeekday: (time: number) => string;
}

/** Each formatter loads its data as it is made, so none is made until it is needed. */
export function grammarOf(locale: string): Grammar {
  const numbers = (options: Intl.NumberFormatOptions): (() => Intl.NumberFormat) =>
    once(() => new Intl.NumberFormat(locale, { useGrouping: false, ...options }));
  const dates = (options: Intl.DateTimeFormatOptions): (() => Intl.DateTimeFormat) =>
    once(() => new Intl.DateTimeFormat(locale, options));
  const rules = once(() => new Intl.PluralRules(locale));
  const all = once(() => new Intl.ListFormat(locale));
  const any = once(() => new Intl.ListFormat(locale, { type: 'disjunction' }));
  const free = numbers({});
  const percentages = numbers({ style: 'percent' });
  const fixed = [0, 1, 2].map((digits) =>
    numbers({ minimumFractionDigits: digits, maximumFractionDigits: digits }),
  );
  const days = dates({ dateStyle: 'medium' });
  const fullDays = dates({ dateStyle: 'long' });
  const dailyDays = dates({ dateStyle: 'medium', timeZone: 'UTC' });
  const dailyWeekdays = dates({ weekday: 'short', timeZone: 'UTC' });
  const plural: Grammar['plural'] = (count, one, other) =>
    rules().select(count) === 'one' ? one : other;
  return {
    plural,
    n: (count, one, other) =>
      `${Number.isInteger(count) ? count : free().format(count)} ${plural(count, one, other)}`,
    decimal: (value, digits = 1) => at(fixed, digits)().format(value),
    percent: (share) => percentages().format(share),
    and: (items) => all().format(items),
    or: (items) => any().format(items),
    date: (time, inFull) => (inFull ? fullDays : days)().format(time),
    dailyDate: (time) => dailyDays().format(time),
    dailyWeekday: (time) => dailyWeekdays().format(time),
  };
}

/** `m:ss`, or `h:mm:ss` from an hour up. */
export function clockFace(seconds: number): string {
  const twoDigits = (number: number): string => String(number).padStart(2, '0');
  const whole = Math.floor(seconds);
  const minutes = Math.floor(whole / 60);
  const lead = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes % 60)}`;
  return `${lead}:${twoDigits(whole % 60)}`;
}
