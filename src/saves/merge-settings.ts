import { isDeepStrictEqual } from 'node:util';
import { range } from '../arrays.js';
import type { DeckChoice } from '../decks/deck.js';
import type { Rules } from '../engine/rules.js';
import { personKey, type Seat, withHelp } from '../engine/seats.js';
import { gameKinds, type Settings, type Setup, setupOf, withPeople } from './settings.js';

// Two windows may be open at once. Each saves only what was changed in it.

interface Versions<T> {
  /** As this window had it when it last read or saved. */
  readonly before: T;
  /** As this window has it now. */
  readonly here: T;
  /** As the file has it now. */
  readonly stored: T;
}

const listsRemembered = 100;

function partOf<T, Part>(versions: Versions<T>, part: (whole: T) => Part): Versions<Part> {
  const { before, here, stored } = versions;
  return { before: part(before), here: part(here), stored: part(stored) };
}

/** As JSON, where a key without a value is no key. */
function isSame(one: unknown, other: unknown): boolean {
  const asStored = (value: unknown): unknown => JSON.parse(JSON.stringify([value]));
  return isDeepStrictEqual(asStored(one), asStored(other));
}

function mergeWhole<T>({ before, here, stored }: Versions<T>): T {
  return isSame(before, here) ? stored : here;
}

function mergeKeys<T extends object>(versions: Versions<T>): T {
  const { before, here, stored } = versions;
  const keys = Object.keys({ ...stored, ...before, ...here }) as (keyof T)[];
  const entries = keys.map((key) => [key, mergeWhole(partOf(versions, (whole) => whole[key]))]);
  return Object.fromEntries(entries) as T;
}

/** Who sits in a seat and whether they get help are changed apart. */
function mergeSeat(versions: Versions<readonly Seat[]>, index: number): Seat | undefined {
  const playerIn = (seats: readonly Seat[]): Seat | undefined =>
    seats[index] && withHelp(seats[index], false);
  const player = mergeWhole(partOf(versions, playerIn));
  if (!player) return undefined;
  // Help goes with the name, or else with the seat that has been renamed.
  const isPlayer = ({ name }: Seat): boolean => personKey(name) === personKey(player.name);
  const hasHelpIn = (seats: readonly Seat[]): boolean =>
    (seats.find(isPlayer) ?? seats[index])?.assisted === true;
  return withHelp(player, mergeWhole(partOf(versions, hasHelpIn)));
}

function mergeSeats(versions: Versions<readonly Seat[]>): readonly Seat[] {
  const count = Math.max(versions.here.length, versions.stored.length);
  const seats = range(count).flatMap((index) => mergeSeat(versions, index) ?? []);
  const isNameDoubled = new Set(seats.map(({ name }) => personKey(name))).size < seats.length;
  return isNameDoubled ? versions.here : seats;
}

function mergeRules(versions: Versions<Rules>): Rules {
  return { ...mergeKeys(versions), seats: mergeSeats(partOf(versions, ({ seats }) => seats)) };
}

function mergeSetup(versions: Versions<Setup>): Setup {
  return {
    rules: mergeRules(partOf(versions, ({ rules }) => rules)),
    deck: mergeWhole(partOf(versions, ({ deck }) => deck)),
  };
}

/** The list last played here stays first. */
function mergeLists(versions: Versions<readonly DeckChoice[]>): DeckChoice[] {
  const { before, here, stored } = versions;
  const latest = isSame(before, here) ? [] : here.slice(0, 1);
  const paths = new Set([...latest, ...stored, ...here].map(({ deck }) => deck));
  const listAt = (path: string): DeckChoice | undefined =>
    mergeWhole(partOf(versions, (lists) => lists.find(({ deck }) => deck === path)));
  return [...paths].flatMap((path) => listAt(path) ?? []).slice(0, listsRemembered);
}

function mergeSetups(versions: Versions<Settings>): Settings['setups'] {
  const { here, stored } = versions;
  const usedHere = gameKinds.filter((kind) => here.setups[kind]);
  const merged = usedHere.map((kind) => {
    // One that was not stored is taken as this window first saw it, whoever has been named since.
    const unstored = setupOf(versions.before, kind);
    return [kind, mergeSetup(partOf(versions, ({ setups }) => setups[kind] ?? unstored))] as const;
  });
  return { ...stored.setups, ...Object.fromEntries(merged) };
}

export function mergeSettings(versions: Versions<Settings>): Settings {
  return {
    ...mergeKeys(versions),
    setups: mergeSetups(versions),
    avatars: mergeKeys(partOf(versions, ({ avatars }) => avatars)),
    oneMeaning: mergeKeys(partOf(versions, ({ oneMeaning }) => oneMeaning)),
    people: withPeople(versions.stored.people, versions.here.people),
    lists: mergeLists(partOf(versions, ({ lists }) => lists)),
  };
}
