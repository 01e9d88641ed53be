import fc from 'fast-check';
import { at, chunks } from '../../src/arrays.js';
import { modes, presets } from '../../src/config.js';
import { deckCalled } from '../../src/decks/built-in.js';
import type { TextPair } from '../../src/decks/own-deck.js';
import { dealRandom } from '../../src/engine/deal.js';
import { type Action, type Game, newGame, type Start } from '../../src/engine/game.js';
import { reduce, replay } from '../../src/engine/reducer.js';
import { presetRules, type Rules } from '../../src/engine/rules.js';
import { numberedSeat, withHelp } from '../../src/engine/seats.js';
import { isPlayable, pairCount } from '../../src/engine/size.js';
import type { View } from '../../src/engine/view.js';
import { dealGame, layOut } from '../../src/games/deal.js';
import { sizeFor } from '../../src/games/plan.js';
import { en } from '../../src/messages/catalogues/en.js';
import { wordingOf } from '../../src/messages/wording.js';
import { parseSeats } from '../../src/parsing/setup.js';
import type { GameRecord } from '../../src/saves/record.js';

export type RuleChanges = Partial<Rules> & { players?: string };

export function rulesWith({ players, ...changes }: RuleChanges = {}): Rules {
  const preset = presetRules(changes.mode ?? 'classic');
  return { ...preset, reveal: 1.5, ...(players && { seats: parseSeats(players) }), ...changes };
}

/** A start from a picture of its layout, such as `1 2 / 2 1`. Ann and Ben play unless told. */
export function dealt(layout: string, changes: RuleChanges = {}): Start {
  const rows = layout.split(' / ').map((row) => row.split(' '));
  const faces = [...new Set(rows.flat())].sort();
  const size = { rows: rows.length, columns: at(rows, 0).length };
  return {
    rules: rulesWith({ players: 'Ann,Ben', size, ...changes }),
    firstSeat: 0,
    cards: rows.flat().map((text) => ({ text, pair: faces.indexOf(text), side: 0 })),
  };
}

export const flip = (place: number): Action => ({ type: 'flip', place });
export const conceal: Action = { type: 'conceal' };

/** Flips these places in order, with each reveal ended. */
export function turning(...places: number[]): Action[] {
  return places.flatMap((place, index) => (index % 2 ? [flip(place), conceal] : [flip(place)]));
}

export function play(start: Start, ...actions: Action[]): Game {
  return replay(start, actions);
}

export function picture({ places, rules }: View): string {
  const faces = places.map((place) =>
    'card' in place ? place.card.text : { down: '*', gone: '_' }[place.kind],
  );
  return chunks(faces, rules.size.columns)
    .map((row) => row.join(' '))
    .join(' / ');
}

export const noon = Date.UTC(2026, 0, 15, 12);

/** A record in which each action takes a second. */
export function recordOf(
  start: Start,
  actions: Action[] = [],
  changes: Partial<GameRecord> = {},
): GameRecord {
  const startedAt = changes.startedAt ?? noon;
  return {
    id: `${startedAt.toString(36)}-test`,
    startedAt,
    deck: { name: 'numbers', source: 'built-in' },
    deal: { kind: 'random', seed: 'seed' },
    start,
    actions: actions.map((action, index) => ({ ...action, at: (index + 1) * 1000 })),
    elapsed: actions.length * 1000,
    ...changes,
  };
}

export function seeded(
  seed: string,
  changes: RuleChanges = {},
  deck = deckCalled(presets[changes.mode ?? 'classic'].deck),
): GameRecord {
  const plan = { rules: rulesWith(changes), deck, deal: { kind: 'chosen', seed } } as const;
  const size = sizeFor(plan);
  const pairs = deck.pick(pairCount(size), dealRandom(plan.deal, 'pairs'));
  return layOut({ ...plan, rules: { ...plan.rules, size } }, pairs, {
    now: noon,
    entropy: () => 'test',
  });
}

/** For a deck that is sure to have pairs. */
export async function dealNow(...args: Parameters<typeof dealGame>) {
  return (await dealGame(...args))!;
}

export const anySize = (most = 12) =>
  fc
    .record({ rows: fc.integer({ min: 1, max: most }), columns: fc.integer({ min: 1, max: most }) })
    .filter(isPlayable);

export const anyStart = fc
  .record({
    seed: fc.string(),
    mode: fc.constantFrom(...modes),
    size: anySize(5),
    seats: fc
      .array(fc.boolean(), { minLength: 1, maxLength: 8 })
      .map((helped) => helped.map((isHelped, seat) => withHelp(numberedSeat(seat), isHelped))),
    goAgain: fc.boolean(),
  })
  .map(({ seed, ...rules }) => seeded(seed, rules).start);

/** Legal or not. */
export const anyActions = fc.array(
  fc.oneof(
    { arbitrary: fc.integer({ min: -1, max: 20 }).map(flip), weight: 3 },
    fc.constant(conceal),
  ),
  { maxLength: 150, size: 'max' },
);

/** A game at some point of random play, and the legal actions that led there. */
export const anyPosition = fc.tuple(anyStart, anyActions).map(([start, tried]) => {
  let game = newGame(start);
  const actions = tried.filter((action) => {
    const step = reduce(game, action);
    if ('game' in step) game = step.game;
    return 'game' in step;
  });
  return { start, actions, game };
});

/** The same start, with the cards that have not been shown moved round by one place. */
export function withUnseenMoved({ start, shownAt }: Game): Start {
  const unseen = [...shownAt.keys()].filter((place) => shownAt[place] === undefined);
  const source = (place: number) =>
    unseen.includes(place) ? at(unseen, (unseen.indexOf(place) + 1) % unseen.length) : place;
  return { ...start, cards: start.cards.map((_, place) => at(start.cards, source(place))) };
}

export const english = wordingOf('en', 'unicode', en);

/** A word-list game in one row, with each front just before its back. */
export function listGame(
  pairs: readonly TextPair[],
  changes: RuleChanges = {},
  actions: Action[] = [],
  rest: Partial<GameRecord> = {},
) {
  const cards = pairs.flatMap((texts, pair) =>
    texts.map((text, side) => ({ text, pair, side: side as 0 | 1 })),
  );
  const rules = rulesWith({ players: 'Ann', size: { rows: 1, columns: cards.length }, ...changes });
  return recordOf({ rules, cards, firstSeat: 0 }, actions, {
    deck: { name: 'words.csv', source: 'file', pairs: 10 },
    ...rest,
  });
}
