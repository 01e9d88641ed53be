import { type Mode, modes, presets } from '../config.js';
import { builtInDeck } from '../decks/built-in.js';
import type { DeckChoice } from '../decks/choice.js';
import type { ReadingOptions } from '../decks/file/reading.js';
import { presetRules, type Reveal, type Rules } from '../engine/rules.js';
import type { Seat } from '../engine/seats.js';
import { type Size, sizeLabel } from '../engine/size.js';
import { Problem } from '../problem.js';
import { listed } from '../text/english.js';
import { quoted } from '../text/safe-text.js';

export interface RuleFlags {
  readonly mode?: Mode;
  readonly size?: Size;
  readonly players?: Seat[];
  readonly goAgain?: boolean;
  readonly reveal?: Reveal;
  readonly seed?: string;
}

export interface GameFlags extends RuleFlags, ReadingOptions {
  readonly deck?: string;
  readonly daily?: boolean;
  readonly debug?: boolean;
}

const readingFlags = ['columns', 'header', 'separator', 'encoding', 'sheet'] as const;
const gameFlags = [
  'mode',
  'size',
  'players',
  'goAgain',
  'reveal',
  'seed',
  'deck',
  'daily',
  'debug',
] as const;

export function describesGame(flags: GameFlags): boolean {
  return gameFlags.some((flag) => flags[flag] !== undefined);
}

export function parseMode(text: string): Mode {
  const mode = modes.find((known) => known === text.toLowerCase());
  if (mode) return mode;
  throw new Problem('usage', `There is no mode ${quoted(text)}. Try ${listed(modes, 'or')}.`);
}

export function parseColumns(text: string): string {
  if (/^[^,]+(,[^,]+)?$/.test(text)) return text;
  throw new Problem(
    'usage',
    `${quoted(text)} is not two columns. Try --columns 1,3 or --columns 1,last.`,
  );
}

export function rulesFrom({ mode = 'classic', size, players, goAgain, reveal }: RuleFlags): Rules {
  const preset = presetRules(mode);
  return {
    mode,
    size: size ?? preset.size,
    seats: players ?? preset.seats,
    goAgain: goAgain ?? preset.goAgain,
    reveal: reveal ?? preset.reveal,
  };
}

export function deckChoiceFrom(flags: GameFlags): DeckChoice {
  const {
    mode = 'classic',
    deck = presets[mode].deck,
    columns,
    header,
    separator,
    encoding,
    sheet,
  } = flags;
  if (!builtInDeck(deck)) return { deck, columns, header, separator, encoding, sheet };
  const stray = readingFlags.find((flag) => flags[flag] !== undefined);
  if (stray) throw new Problem('usage', `--${stray} is for a deck file. Add --deck FILE.`);
  return { deck: deck.toLowerCase() };
}

export function checkDaily(flags: GameFlags): void {
  const { size } = presets[flags.mode ?? 'classic'];
  const { players = [] } = flags;
  const clash = [
    flags.debug && '--debug',
    flags.seed !== undefined && '--seed',
    flags.deck !== undefined && '--deck',
    flags.size && sizeLabel(flags.size) !== sizeLabel(size) && 'another --size',
    (players.length > 1 || players[0]?.bot) && 'those --players',
  ].find(Boolean);
  if (!clash) return;
  throw new Problem(
    'usage',
    `--daily is the same ${sizeLabel(size)} solo game for everyone, so it cannot go with ${clash}.`,
  );
}
