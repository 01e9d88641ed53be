import type { Messages } from '../messages/catalogues/en.js';
import type { Key } from './terminal/key-decoder.js';
import type { Glyphs } from './theme.js';

export interface Binding {
  readonly command: keyof Messages['keys'];
  /** Names of keys. `digit` and `character` stand for any of that kind, `yes` for y and its like. */
  readonly keys: readonly string[];
  /** Puts the first key in the footer. Neighbours with one hint share it. */
  readonly hint?: keyof Messages['hints'];
}

const paging = [
  { command: 'pageUp', keys: ['page-up'] },
  { command: 'pageDown', keys: ['page-down'] },
] as const;

const scrolling = [
  { command: 'scrollUp', keys: ['up', 'wheel-up'] },
  { command: 'scrollDown', keys: ['down', 'wheel-down'] },
  ...paging,
] as const;

const entries = [
  { command: 'previous', keys: ['up', 'k', 'w', 'wheel-up'], hint: 'move' },
  { command: 'next', keys: ['down', 'j', 's', 'tab', 'wheel-down'], hint: 'move' },
  { command: 'less', keys: ['left', 'h', 'a'], hint: 'change' },
  { command: 'more', keys: ['right', 'l', 'd'], hint: 'change' },
] as const;

/** Where letters are needed for something else. */
const arrowsAlone = [
  { command: 'previous', keys: ['up', 'wheel-up'], hint: 'move' },
  { command: 'next', keys: ['down', 'tab', 'wheel-down'], hint: 'move' },
  { command: 'less', keys: ['left'], hint: 'change' },
  { command: 'more', keys: ['right'], hint: 'change' },
] as const;

const leaps = [
  ...paging,
  { command: 'first', keys: ['home'] },
  { command: 'last', keys: ['end'] },
] as const;

const inAnyMenu = [
  ...leaps,
  { command: 'choose', keys: ['enter', 'space', 'click'], hint: 'choose' },
  { command: 'back', keys: ['escape', 'backspace'], hint: 'back' },
  { command: 'open', keys: ['paste'] },
] as const;

const editing = [
  { command: 'type', keys: ['character', 'tab', 'paste'] },
  { command: 'left', keys: ['left'] },
  { command: 'right', keys: ['right'] },
  { command: 'first', keys: ['home'] },
  { command: 'last', keys: ['end'] },
  { command: 'erase', keys: ['backspace'] },
  { command: 'eraseAhead', keys: ['delete'] },
  { command: 'clear', keys: ['ctrl-u'] },
] as const;

const buttons = [
  { command: 'previous', keys: ['left'], hint: 'move' },
  { command: 'next', keys: ['right', 'tab'], hint: 'move' },
  { command: 'choose', keys: ['enter', 'space', 'click'], hint: 'choose' },
] as const;

/**
 * The key handlers, the footer, the help screen and docs/reference/keys.md all read this table.
 * Arrows, Enter and Esc are enough on every screen, since a keyboard may have no Latin letters.
 */
export const bindings = {
  everywhere: [
    { command: 'interrupt', keys: ['ctrl-c'] },
    { command: 'suspend', keys: ['ctrl-z'] },
    { command: 'redraw', keys: ['ctrl-l'] },
    { command: 'speak', keys: ['ctrl-r'] },
  ],
  game: [
    { command: 'left', keys: ['left', 'h', 'a'], hint: 'move' },
    { command: 'up', keys: ['up', 'k', 'w'], hint: 'move' },
    { command: 'down', keys: ['down', 'j', 's'], hint: 'move' },
    { command: 'right', keys: ['right', 'l', 'd'], hint: 'move' },
    { command: 'nextCard', keys: ['tab'] },
    { command: 'flip', keys: ['space', 'enter', 'click'], hint: 'flip' },
    { command: 'typePlace', keys: ['digit', 'paste'] },
    { command: 'layout', keys: ['v'], hint: 'layout' },
    { command: 'sound', keys: ['m'], hint: 'sound' },
    { command: 'help', keys: ['?'], hint: 'help' },
    { command: 'pause', keys: ['escape', 'q'], hint: 'quit' },
  ],
  typing: [
    { command: 'type', keys: ['digit', 'space', ',', 'paste'] },
    { command: 'submit', keys: ['enter'], hint: 'flip' },
    { command: 'erase', keys: ['backspace'], hint: 'erase' },
    { command: 'cancel', keys: ['escape'], hint: 'cancel' },
  ],
  newWords: [
    ...scrolling,
    { command: 'begin', keys: ['enter', 'space', 'click'], hint: 'play' },
    { command: 'pause', keys: ['escape', 'q'], hint: 'quit' },
  ],
  question: [
    ...editing,
    { command: 'answer', keys: ['enter'], hint: 'answer' },
    { command: 'undo', keys: ['up'], hint: 'undo' },
    { command: 'leaveQuiz', keys: ['escape'], hint: 'stop' },
  ],
  turnedCard: [
    ...buttons,
    { command: 'knew', keys: ['yes'] },
    { command: 'didNotKnow', keys: ['no'] },
    { command: 'leaveQuiz', keys: ['escape'], hint: 'stop' },
  ],
  pause: [
    ...buttons,
    { command: 'back', keys: ['escape', 'no'], hint: 'back' },
    { command: 'quit', keys: ['q', 'yes'] },
    { command: 'help', keys: ['?'] },
    { command: 'menu', keys: ['m'] },
  ],
  result: [
    ...buttons,
    { command: 'again', keys: ['yes'] },
    { command: 'help', keys: ['?'] },
    { command: 'review', keys: ['r'], hint: 'review' },
    { command: 'menu', keys: ['escape', 'm'], hint: 'menu' },
    { command: 'quit', keys: ['q', 'no'], hint: 'quit' },
    ...scrolling,
  ],
  menu: [
    ...entries,
    ...inAnyMenu,
    { command: 'help', keys: ['?'], hint: 'help' },
    { command: 'quit', keys: ['q'], hint: 'quit' },
  ],
  longMenu: [
    ...arrowsAlone,
    ...inAnyMenu,
    { command: 'help', keys: ['?'] },
    { command: 'find', keys: ['character'] },
  ],
  myWords: [
    ...arrowsAlone,
    ...leaps,
    { command: 'choose', keys: ['enter', 'click'], hint: 'choose' },
    { command: 'back', keys: ['escape'], hint: 'back' },
    { command: 'help', keys: ['?'], hint: 'help' },
    { command: 'search', keys: ['character', 'paste'] },
    { command: 'erase', keys: ['backspace'] },
  ],
  entry: [
    ...editing,
    { command: 'submit', keys: ['enter'], hint: 'accept' },
    { command: 'back', keys: ['escape'], hint: 'back' },
  ],
  page: [
    { command: 'scrollUp', keys: ['up', 'k', 'w', 'wheel-up'] },
    { command: 'scrollDown', keys: ['down', 'j', 's', 'wheel-down'] },
    ...paging,
    { command: 'previous', keys: ['left', 'h', 'a'], hint: 'player' },
    { command: 'next', keys: ['right', 'l', 'd', 'tab'], hint: 'player' },
    { command: 'back', keys: ['escape', 'enter', 'space', 'q', '?'], hint: 'back' },
  ],
  replay: [
    { command: 'previous', keys: ['left', 'h', 'a'], hint: 'step' },
    { command: 'next', keys: ['right', 'l', 'd', 'tab'], hint: 'step' },
    { command: 'first', keys: ['home', 'up'] },
    { command: 'last', keys: ['end', 'down'] },
    { command: 'play', keys: ['space'], hint: 'playBack' },
    { command: 'review', keys: ['enter', 'r'], hint: 'review' },
    { command: 'help', keys: ['?'] },
    { command: 'back', keys: ['escape', 'q'], hint: 'quit' },
  ],
} as const satisfies Record<string, readonly Binding[]>;

export type KeyContext = keyof typeof bindings;
export type CommandIn<Context extends KeyContext> = (typeof bindings)[Context][number]['command'];

function matches(bound: string, { name, text }: Key, t: Messages): boolean {
  if (bound === 'digit') return /^\d$/.test(name);

  if (bound === 'yes' || bound === 'no') {
    return [...t.commands[bound], bound.charAt(0)].includes(name);
  }
  return bound === 'character' ? text !== undefined : bound === name;
}

export function commandFor<Context extends KeyContext>(
  context: Context,
  key: Key,
  t: Messages,
): CommandIn<Context> | undefined {
  const candidates: readonly Binding[] = bindings[context];
  return candidates.find(({ keys }) => keys.some((bound) => matches(bound, key, t)))?.command;
}

export function keyLabel(name: string, { arrows }: Glyphs, t: Messages): string {
  const names: Readonly<Record<string, string>> = t.keyNames;
  return arrows[name] ?? names[name] ?? name.replace('ctrl', t.keyNames.ctrl);
}
