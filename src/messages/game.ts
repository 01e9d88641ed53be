import { basename, extname } from 'node:path';
import { at } from '../arrays.js';
import { presets } from '../config.js';
import { builtInDeck } from '../decks/built-in.js';
import { type Matching, writtenFace } from '../decks/kinds.js';
import type { Face, Pair } from '../engine/deal.js';
import { labelsOf, type Rules } from '../engine/rules.js';
import { scoringOf } from '../engine/scoring.js';
import { isNamed, type Seat, type SeatIndex, seatNumber } from '../engine/seats.js';
import { type PlaceIndex, type Size, sizeLabel } from '../engine/size.js';
import type { View } from '../engine/view.js';
import type { DailyStatus } from '../games/history.js';
import { deckNameOf } from '../lists/word-list.js';
import type { PassedOver } from '../pictures/read-pictures.js';
import type { Problem } from '../problem.js';
import type { Tally } from '../stats/evening.js';
import { type BoardState, type CardStyle, isComputersTurn } from '../store/board-state.js';
import type { FileProblem } from '../system/read-file.js';
import { safeLine, sentence } from '../text/safe-text.js';
import type { Messages } from './catalogues/en.js';
import { clockFace } from './catalogues/grammar.js';
import { inAscii, type Wording } from './wording.js';

export function seatName(seat: Seat, { t, lettering }: Wording): string {
  if (!seat.bot) return isNamed(seat) ? seat.name : t.player(seatNumber(seat) ?? 1);
  const name = (lettering === 'spoken' ? t.computerSpoken : t.computer)[seat.bot];
  const [, twin] = seat.name.split(' ');
  return twin ? t.numbered(name, twin) : name;
}

export function nameOf({ seats }: Rules, seat: SeatIndex, wording: Wording): string {
  return seatName(at(seats, seat), wording);
}

export function playerNames(seats: readonly Seat[], wording: Wording): string {
  return seats.map((seat) => seatName(seat, wording)).join(', ');
}

export function sizeName(size: Size, { t, lettering }: Wording): string {
  return lettering === 'spoken' ? t.sizeSpoken(size.rows, size.columns) : sizeLabel(size);
}

export function timeName(seconds: number, { t, lettering }: Wording): string {
  return lettering === 'spoken' ? t.seconds(Math.floor(seconds)) : clockFace(seconds);
}

export function deckName(deck: string, { t, lettering }: Wording): string {
  const builtIn = builtInDeck(deck);
  if (builtIn) return t.decks[builtIn.name];
  // A file's ending is spelled out aloud, letter by letter.
  return deckNameOf(lettering === 'spoken' ? basename(deck, extname(deck)) : deck);
}

export function gameTitle(
  { mode, size }: Pick<Rules, 'mode' | 'size'>,
  wording: Wording,
  daily?: DailyStatus,
): string {
  return wording.t.titles[daily ?? mode](sizeName(size, wording));
}

export function placeName(rules: Rules, place: PlaceIndex, { t }: Wording): string {
  return t.place(...labelsOf(rules, place));
}

export function faceLabel(
  face: Face,
  { kind, mode }: CardStyle,
  { t, lettering }: Wording,
): string {
  const cannotBeShown = lettering === 'ascii' && kind.pictureOf(face) !== undefined;
  if (lettering === 'spoken' || cannotBeShown) return kind.spoken(face, t);
  const text = lettering === 'ascii' && !kind.isOwn ? inAscii(face.text) : writtenFace(face);
  // A deck may hold the very character that means "face down".
  return text === presets[mode].cardBack ? `"${text}"` : text;
}

export function meaningLine(pair: Pair, { t, lettering }: Wording): string {
  const front = writtenFace(pair[0]);
  const back = writtenFace(pair[1]);
  return lettering === 'spoken' ? sentence(t.means(front, back)) : `${front} = ${back}`;
}

export function turnRule(goAgain: boolean, { t }: Wording): string {
  return goAgain ? t.rules.goAgain : t.rules.turnPasses;
}

export function instructions(
  rules: Rules,
  matching: Matching,
  inFull: boolean,
  wording: Wording,
): string {
  const { rules: say } = wording.t;
  const scoring = scoringOf(rules);
  const helped = rules.seats
    .filter(({ assisted }) => assisted)
    .map((seat) => seatName(seat, wording));
  const hasSecondTries = helped.length > 0 && !rules.goAgain;
  const contestRule = hasSecondTries
    ? say.turnPassesUnlessHelped
    : turnRule(rules.goAgain, wording);
  const rule = scoring === 'contest' ? contestRule : say[scoring];
  if (!inFull) return rule;
  const opening =
    matching === 'twins' ? say[scoring === 'contest' ? 'winPair' : 'turnBack'] : say[matching];
  return [
    opening,
    rule,
    scoring === 'contest' && say.mostPairs,
    helped.length > 0 && say.helped(helped),
  ]
    .filter(Boolean)
    .join(' ');
}

/** What came of the two cards now showing. */
export function tryVerdict({ phase, rules, turn }: View, wording: Wording): string {
  const { t } = wording;
  if (phase.kind !== 'revealing' || !phase.matched) return t.noMatch;
  return scoringOf(rules) === 'contest' ? t.matchFor(nameOf(rules, turn, wording)) : t.match;
}

/** A helped player has missed, and is to try once more before the others. */
export function isRetrying({ phase, rules, turn, nextTurn }: View): boolean {
  return (
    phase.kind === 'revealing' && !phase.matched && nextTurn === turn && rules.seats.length > 1
  );
}

export function hintLines(
  { view, hint }: Pick<BoardState, 'view' | 'hint'>,
  wording: Wording,
): string[] {
  const [one, other] = hint.map((place) => placeName(view.rules, place, wording));
  if (one === undefined || isComputersTurn(view)) return [];
  return [other === undefined ? wording.t.hintTwin(one) : wording.t.hintPair(one, other)];
}

export function scoreLine({ rules, scores, tries, pairsLeft }: View, wording: Wording): string {
  const { t } = wording;
  const progress = t.progress(tries, pairsLeft);
  if (scoringOf(rules) !== 'contest') return progress;
  return `${t.scores(scores.map((score, seat) => [nameOf(rules, seat, wording), score]))} ${progress}`;
}

/** As line-by-line play has always put it, where a draw counts as won by each who shared it. */
export function winsLines(rules: Rules, tally: Tally | undefined, wording: Wording): string[] {
  if (!tally) return [];
  const won = tally.map(
    ({ wins, draws }, seat) => [nameOf(rules, seat, wording), wins + draws] as const,
  );
  return [wording.t.gamesWon(won)];
}

export function tallyLines(rules: Rules, tally: Tally | undefined, wording: Wording): string[] {
  if (!tally) return [];
  const won = tally.map(({ wins }, seat) => [nameOf(rules, seat, wording), wins] as const);
  const draws = Math.max(...tally.map((seat) => seat.draws));
  return [[wording.t.gamesWon(won), ...(draws > 0 ? [wording.t.gamesDrawn(draws)] : [])].join(' ')];
}

/** Names a picture file that was passed over, and says what to do about it. */
/** In the player's language, where the problem is a common one with a file. */
export function problemLine(problem: Problem & Partial<FileProblem>, { t }: Wording): string {
  const { path, fault, message } = problem;
  return path && fault ? t.files.unusable[fault](deckNameOf(path)) : message;
}

export function faultLine(file: string, fault: PassedOver['fault'], t: Messages): string {
  return `${safeLine(file)}: ${t.files.faults[fault]}`;
}
