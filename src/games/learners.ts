import { resolve } from 'node:path';
import type { Deck } from '../decks/deck.js';
import { isNamed, numberedSeat, personKey, type Seat } from '../engine/seats.js';
import { type Learner, learnersAt, learnersFrom } from '../learning/learners.js';
import { type Word, wordsOf } from '../learning/words.js';
import type { WordList } from '../lists/word-list.js';
import type { Host } from './host.js';
import type { Plan } from './plan.js';

/** By `personKey`: all that has happened to people's words. */
export function learnersOf({ history, notes }: Host): Map<string, Learner> {
  return learnersFrom(history.lessons(), notes.all());
}

export function wordsFor(
  host: Host,
  person: string,
  { name, contents }: Pick<WordList, 'name' | 'contents'>,
): Word[] {
  return wordsOf(learnersOf(host).get(personKey(person)), name, contents);
}

/** The words of all who learn from a game. A debug game goes by its seed alone, so that a tester can deal it again. */
export function wordsAtTheTable(host: Host, { deck, rules }: Plan): Word[] | undefined {
  if (deck.source !== 'file' || host.debug) return undefined;
  return learnersAt(rules, learnersOf(host)).flatMap((learner) =>
    wordsOf(learner, deck.name, deck.contents ?? []),
  );
}

const unnamed = numberedSeat(0).name;

/** Whether someone who had given no name has met words of this list, which may have been this person. */
export function mayTakeAlong(host: Host, person: Seat, list: WordList): boolean {
  return (
    isNamed(person) && (learnersOf(host).get(personKey(unnamed))?.lists.has(list.name) ?? false)
  );
}

export function takeAlong({ notes, clock }: Host, { name }: Seat): void {
  notes.handOver({ from: unnamed, to: name, time: clock.now() });
}

/** Undefined until it has been offered. */
export function isOneMeaningEnough({ settings }: Host, { choice }: Deck): boolean | undefined {
  return choice && settings.getState().oneMeaning[resolve(choice.deck)];
}

export function setOneMeaning(host: Host, { choice }: Deck, isEnough: boolean): void {
  const { oneMeaning } = host.settings.getState();
  if (choice) host.remember({ oneMeaning: { ...oneMeaning, [resolve(choice.deck)]: isEnough } });
}
