import type { Key } from './terminal/key-decoder.js';

export interface Binding {
  readonly command: string;
  /** Names of keys; `digit` and `character` stand for any key of that kind. */
  readonly keys: readonly string[];
  readonly does: string;
  /** Puts the first key in the footer. Neighbours with one hint share it. */
  readonly hint?: string;
}

const scrolling = [
  { command: 'up', keys: ['up', 'k', 'w', 'wheel-up'], does: 'Scroll up' },
  { command: 'down', keys: ['down', 'j', 's', 'wheel-down'], does: 'Scroll down' },
  { command: 'page-up', keys: ['page-up'], does: 'Scroll a page up' },
  { command: 'page-down', keys: ['page-down'], does: 'Scroll a page down' },
] as const;

/** The key handlers, the footer, the help screen and docs/keys.md all read this table. */
export const bindings = {
  everywhere: [
    { command: 'interrupt', keys: ['ctrl-c'], does: 'Save and quit at once' },
    { command: 'suspend', keys: ['ctrl-z'], does: 'Back to the shell until fg' },
    { command: 'redraw', keys: ['ctrl-l'], does: 'Redraw the screen' },
  ],
  game: [
    { command: 'left', keys: ['left', 'h', 'a'], does: 'Move left', hint: 'move' },
    { command: 'up', keys: ['up', 'k', 'w'], does: 'Move up', hint: 'move' },
    { command: 'down', keys: ['down', 'j', 's'], does: 'Move down', hint: 'move' },
    { command: 'right', keys: ['right', 'l', 'd'], does: 'Move right', hint: 'move' },
    { command: 'flip', keys: ['space', 'enter', 'click'], does: 'Flip a card', hint: 'flip' },
    { command: 'type', keys: ['digit'], does: 'Type a row and a column' },
    { command: 'help', keys: ['?'], does: 'Help (stops the clock)', hint: 'help' },
    { command: 'quit', keys: ['q', 'escape'], does: 'Quit, after asking', hint: 'quit' },
  ],
  typing: [
    { command: 'type', keys: ['digit', 'space', ','], does: 'Type the row, a gap, the column' },
    { command: 'submit', keys: ['enter'], does: 'Flip that card', hint: 'flip' },
    { command: 'erase', keys: ['backspace'], does: 'Erase', hint: 'erase' },
    { command: 'cancel', keys: ['escape'], does: 'Stop typing', hint: 'cancel' },
  ],
  quitting: [
    { command: 'quit', keys: ['y'], does: 'Quit', hint: 'quit' },
    { command: 'back', keys: ['n', 'escape'], does: 'Keep playing', hint: 'keep playing' },
    { command: 'menu', keys: ['m'], does: 'Go to the menu', hint: 'menu' },
  ],
  result: [
    { command: 'again', keys: ['y'], does: 'Play again', hint: 'again' },
    { command: 'quit', keys: ['n', 'q'], does: 'Quit', hint: 'quit' },
    { command: 'review', keys: ['r'], does: 'Review the game try by try', hint: 'review' },
    { command: 'menu', keys: ['m'], does: 'Go to the menu', hint: 'menu' },
    ...scrolling,
  ],
  menu: [
    { command: 'up', keys: ['up', 'k', 'w', 'wheel-up'], does: 'Previous entry', hint: 'move' },
    { command: 'down', keys: ['down', 'j', 's', 'wheel-down'], does: 'Next entry', hint: 'move' },
    { command: 'left', keys: ['left', 'h', 'a'], does: 'An easier computer' },
    { command: 'right', keys: ['right', 'l', 'd'], does: 'A harder computer' },
    { command: 'choose', keys: ['enter', 'space', 'click'], does: 'Choose', hint: 'choose' },
    { command: 'back', keys: ['escape', 'backspace'], does: 'Go back', hint: 'back' },
    { command: 'help', keys: ['?'], does: 'Help' },
    { command: 'quit', keys: ['q'], does: 'Quit', hint: 'quit' },
  ],
  entry: [
    { command: 'type', keys: ['character'], does: 'Type' },
    { command: 'erase', keys: ['backspace'], does: 'Erase' },
    { command: 'clear', keys: ['ctrl-u'], does: 'Erase all' },
    { command: 'submit', keys: ['enter'], does: 'Accept', hint: 'accept' },
    { command: 'back', keys: ['escape'], does: 'Cancel', hint: 'cancel' },
  ],
  page: [
    {
      command: 'back',
      keys: ['escape', 'enter', 'space', 'q', '?'],
      does: 'Go back',
      hint: 'back',
    },
    ...scrolling,
  ],
  replay: [
    { command: 'previous', keys: ['left', 'h', 'a'], does: 'One flip back', hint: 'step' },
    { command: 'next', keys: ['right', 'l', 'd'], does: 'One flip on', hint: 'step' },
    { command: 'first', keys: ['home', 'up'], does: 'To the start' },
    { command: 'last', keys: ['end', 'down'], does: 'To the end' },
    { command: 'play', keys: ['space', 'enter'], does: 'Play by itself, or pause', hint: 'play' },
    { command: 'review', keys: ['r'], does: 'Result and review', hint: 'review' },
    { command: 'help', keys: ['?'], does: 'Help' },
    { command: 'back', keys: ['q', 'escape'], does: 'Leave', hint: 'quit' },
  ],
} as const satisfies Record<string, readonly Binding[]>;

export type KeyContext = keyof typeof bindings;
export type CommandIn<Context extends KeyContext> = (typeof bindings)[Context][number]['command'];

function matches(bound: string, { name, text }: Key): boolean {
  if (bound === 'digit') return /^\d$/.test(name);
  return bound === 'character' ? text !== undefined : bound === name;
}

export function commandFor<Context extends KeyContext>(
  context: Context,
  key: Key,
): CommandIn<Context> | undefined {
  const candidates: readonly Binding[] = bindings[context];
  const binding = candidates.find(({ keys }) => keys.some((bound) => matches(bound, key)));
  return binding?.command as CommandIn<Context> | undefined;
}

const keyLabels: Readonly<Record<string, string>> = {
  escape: 'esc',
  digit: '0-9',
  character: 'any character',
};

export function keyLabel(name: string, arrows: Readonly<Record<string, string>>): string {
  return arrows[name] ?? keyLabels[name] ?? name;
}
