import { type Mode, modes, type WonCards } from '../config.js';
import type { ReadingOptions } from '../decks/deck.js';
import { presetRules, type Reveal, type Rules, withWonCards } from '../engine/rules.js';
import { personKey, type Seat, withHelp } from '../engine/seats.js';
import { type Size, sizeLabel } from '../engine/size.js';
import { dailyDeal } from '../games/daily-deal.js';
import { firstOptionIn } from '../lists/remembered-lists.js';
import { type Language, languageCalled, languageCodes } from '../messages/wording.js';
import { Problem } from '../problem.js';
import { listed } from '../text/english.js';
import { quoted } from '../text/safe-text.js';

export interface RuleFlags {
  readonly mode?: Mode;
  readonly size?: Size;
  readonly players?: Seat[];
  readonly goAgain?: boolean;
  readonly together?: boolean;
  readonly assist?: string;
  readonly reveal?: Reveal;
  readonly wonCards?: WonCards;
  readonly seed?: string;
}

export interface GameFlags extends RuleFlags, ReadingOptions {
  readonly deck?: string;
  readonly daily?: boolean;
  readonly debug?: boolean;
}

const gameFlags = [
  'mode',
  'size',
  'players',
  'goAgain',
  'together',
  'assist',
  'reveal',
  'wonCards',
  'seed',
  'deck',
  'daily',
  'debug',
] as const;

export function describesGame(flags: GameFlags): boolean {
  return gameFlags.some((flag) => flags[flag] !== undefined) || firstOptionIn(flags) !== undefined;
}

export function parseMode(text: string): Mode {
  const mode = modes.find((known) => known === text.toLowerCase());
  if (mode) return mode;
  throw new Problem('usage', `There is no mode ${quoted(text)}. Try ${listed(modes, 'or')}.`);
}

export function parseLanguage(text: string): Language {
  const language = languageCalled(text);
  if (language) return language;
  throw new Problem(
    'usage',
    `There is no language ${quoted(text)}. Try ${listed(languageCodes, 'or')}.`,
  );
}

const oneOrTwoColumns = /^[^,]+(,[^,]+)?$/;

export function parseColumns(text: string): string {
  if (oneOrTwoColumns.test(text)) return text;
  throw new Problem(
    'usage',
    `${quoted(text)} is not two columns. Try --columns 1,3 or --columns 1,last.`,
  );
}

/** The seats that `--assist` names, by name or number, with commas or PowerShell's spaces between. */
function withHelpFor(seats: readonly Seat[], names: string): Seat[] {
  const find = (name: string): Seat | undefined =>
    seats.find((seat) => personKey(seat.name) === personKey(name.trim())) ??
    seats[Number(name) - 1];
  // A single name may have a space in it, as "Player 1" does.
  const separator = names.includes(',') || find(names) ? ',' : /\s+/;
  const helped = names.split(separator).map((name) => {
    const seat = find(name);
    if (seat) return seat;
    const known = listed(seats.map((other) => other.name));
    throw new Problem(
      'usage',
      `--assist names ${quoted(name)}, who is not playing. The players are ${known}.`,
    );
  });
  return seats.map((seat) => withHelp(seat, helped.includes(seat)));
}

export function rulesFrom({
  mode = 'classic',
  size,
  players,
  goAgain,
  together,
  assist,
  reveal,
  wonCards,
}: RuleFlags): Rules {
  const preset = presetRules(mode);
  const seats = players ?? preset.seats;
  const rules = {
    mode,
    size: size ?? preset.size,
    seats: assist === undefined ? seats : withHelpFor(seats, assist),
    goAgain: goAgain ?? preset.goAgain,
    reveal: reveal ?? preset.reveal,
    ...(together && { together }),
  };
  return withWonCards(rules, wonCards);
}

export function checkDaily(flags: GameFlags): void {
  const { size } = dailyDeal;
  const { players = [] } = flags;
  const clash = [
    flags.debug && '--debug',
    flags.assist !== undefined && '--assist',
    flags.together && '--together',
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
