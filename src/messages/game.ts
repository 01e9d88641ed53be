import { dirname } from 'node:path';
import { at } from '../arrays.js';
import { presets } from '../config.js';
import { builtInDeck } from '../decks/built-in.js';
import { type DeckLabel, deckNameOf } from '../decks/deck.js';
import { type Matching, writtenFace } from '../decks/kinds.js';
import type { Face, Pair } from '../engine/deal.js';
import { isAssisted, labelsOf, type Rules } from '../engine/rules.js';
import { scoringOf } from '../engine/scoring.js';
import { isNamed, type Seat, type SeatIndex, seatNumber } from '../engine/seats.js';
import type { PlaceIndex } from '../engine/size.js';
import type { View } from '../engine/view.js';
import type { DailyStatus } from '../games/daily-deal.js';
import type { PassedOver } from '../pictures/read-pictures.js';
import type { Problem } from '../problem.js';
import type { Tally } from '../stats/evening.js';
import {
  type BoardState,
  type CardStyle,
  isComputersTurn,
  matchedFact,
} from '../store/board-state.js';
import type { FileProblem } from '../system/read-file.js';
import { safeLine } from '../text/safe-text.js';
import type { Messages } from './catalogues/en.js';
import type { Section } from './sections.js';
import { inAscii, type Wording } from './wording.js';

export function seatName(seat: Seat, { t, phrases }: Wording): string {
  if (!seat.bot) return isNamed(seat) ? seat.name : t.player(seatNumber(seat) ?? 1);
  const name = phrases.computer(seat.bot);
  const [, twin] = seat.name.split(' ');
  return twin ? t.numbered(name, twin) : name;
}

export function nameOf({ seats }: Rules, seat: SeatIndex, wording: Wording): string {
  return seatName(at(seats, seat), wording);
}

export function playerNames(seats: readonly Seat[], wording: Wording): string {
  return seats.map((seat) => seatName(seat, wording)).join(', ');
}

export function deckName(deck: string, { t, phrases }: Wording): string {
  const title = builtInDeck(deck)?.title;
  if (!title) return phrases.fileName(deck);
  return title.number === undefined
    ? t.decks[title.deck]
    : t.narrowedDecks[title.deck](title.number);
}

/** A player's own deck keeps its name, even where a built-in one has the same. */
export function labelName({ name, source }: DeckLabel, wording: Wording): string {
  return source === 'built-in' ? deckName(name, wording) : wording.phrases.fileName(name);
}

export function gameTitle(
  { mode, size }: Pick<Rules, 'mode' | 'size'>,
  wording: Wording,
  daily?: DailyStatus,
): string {
  return wording.t.titles[daily ?? mode](wording.phrases.size(size));
}

export function placeName(rules: Rules, place: PlaceIndex, { t }: Wording): string {
  return t.place(...labelsOf(rules, place));
}

export function faceLabel(face: Face, { kind, mode }: CardStyle, wording: Wording): string {
  const { t, lettering, phrases } = wording;
  const isAscii = lettering === 'ascii';
  if (isAscii && kind.pictureOf(face) !== undefined) return kind.spoken(face, t);
  const text = isAscii && !kind.isOwn ? inAscii(face.text) : writtenFace(face);
  // A deck may hold the very character that means "face down".
  return phrases.either(text === presets[mode].cardBack ? `"${text}"` : text, kind.spoken(face, t));
}

export function meaningLine([front, back]: Pair, { phrases }: Wording): string {
  return phrases.meaning(writtenFace(front), writtenFace(back));
}

/** Such as "10×7 = 70", just after that match. */
export function factLine(
  state: Pick<BoardState, 'view' | 'inPlay'>,
  wording: Wording,
): string | undefined {
  return matchedFact(state)
    ?.map((face) => faceLabel(face, state.inPlay, wording))
    .join(' = ');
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

export function tallyLines(rules: Rules, tally: Tally | undefined, wording: Wording): string[] {
  if (!tally) return [];
  const won = tally.map(({ wins }, seat) => [nameOf(rules, seat, wording), wins] as const);
  const draws = Math.max(...tally.map((seat) => seat.draws));
  return [[wording.t.gamesWon(won), ...(draws > 0 ? [wording.t.gamesDrawn(draws)] : [])].join(' ')];
}

/** In the player's language. One with a file that has no words of its own there is told in general terms. */
export function problemLine(
  { path, fault, message }: Problem & Partial<FileProblem>,
  { t, language }: Wording,
): string {
  if (!path || (!fault && language === 'en')) return message;
  return t.files.unusable[fault ?? 'other'](deckNameOf(path), safeLine(dirname(path)));
}

/** A problem's own message is English, and has more details than a catalogue's. */
export function noticeLine(problem: Problem, wording: Wording): string {
  return wording.language === 'en' ? problem.message : problemLine(problem, wording);
}

/** Names a picture file that was passed over, and says what to do about it. */
export function faultLine(file: string, fault: PassedOver['fault'], t: Messages): string {
  return `${safeLine(file)}: ${t.files.faults[fault]}`;
}

/** `controls` says how this front end is worked. */
export function helpSections(
  rules: Rules,
  matching: Matching,
  controls: Section,
  wording: Wording,
): Section[] {
  const { t } = wording;
  const help = isAssisted(rules) ? [t.menu.aboutHelp] : [];
  return [
    { lines: [instructions(rules, matching, true, wording), ...help] },
    controls,
    { heading: t.help.afterwards, lines: t.help.words },
  ];
}
