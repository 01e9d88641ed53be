import { TextDecoder } from 'node:util';

export interface Key {
  /** `up`, `enter`, `ctrl-c`, `click`, `paste` and the like, or a character in lower case. */
  readonly name: string;
  /** What it types, if anything. */
  readonly text?: string;
  /** For a click: the screen cell, counted from 0. */
  readonly at?: { readonly x: number; readonly y: number };
}

interface KeyDecoder {
  push(bytes: Uint8Array): Key[];
  /** What is half read: a lone escape may be the Escape key, and only time can tell. */
  pending(): 'escape' | 'sequence' | undefined;
  /** Gives up waiting for the rest. */
  flush(): Key[];
}

const controlKeys: Readonly<Record<string, string>> = {
  '\r': 'enter',
  '\n': 'enter',
  '\x7f': 'backspace',
  '\t': 'tab',
  '\b': 'backspace',
  '\x03': 'ctrl-c',
  '\x0c': 'ctrl-l',
  '\x12': 'ctrl-r',
  '\x15': 'ctrl-u',
  '\x1a': 'ctrl-z',
};

const sequenceKeys: Readonly<Record<string, string>> = {
  A: 'up',
  B: 'down',
  C: 'right',
  D: 'left',
  H: 'home',
  F: 'end',
  '1~': 'home',
  '7~': 'home',
  '4~': 'end',
  '8~': 'end',
  '3~': 'delete',
  '5~': 'page-up',
  '6~': 'page-down',
};

const mouseButtons: Readonly<Record<string, string>> = {
  0: 'click',
  64: 'wheel-up',
  65: 'wheel-down',
};

/** What may follow an escape: its `whole` form, and what it looks like while still `partial`. */
const forms = [
  // A function key on the Linux console, and a mouse report of the oldest kind.
  { whole: /\[\[[^]/, partial: /\[\[/ },
  { whole: /\[M[^]{3}/, partial: /\[M[^]{0,2}/ },
  // Most keys, and mouse reports.
  { whole: /\[(?![M[])[ -?]*[@-~]/, partial: /\[[ -?]*/ },
  { whole: /O[0-9;]*[@-~]/, partial: /O[0-9;]*/ },
  // A terminal's reply.
  { whole: /[\]P_^X][^]*(?:\x07|\x1b\\)/, partial: /[\]P_^X][^\0-\x1f]*\x1b?/ },
  // Alt with a character, which must not be taken for Escape and then that character.
  { whole: /[^\0-\x1f[\]OP_^X]/, partial: /(?:)/ },
];

/** Alt with an arrow may come with a second escape in front. */
const leadingEscapes = /\x1b(?:\x1b(?=[[O]|$))?/;

function anyForm(stage: 'whole' | 'partial'): RegExp {
  const alternatives = forms.map((form) => form[stage].source).join('|');
  return new RegExp(`^${leadingEscapes.source}(?:${alternatives})$`, 'u');
}

const wholeSequence = anyForm('whole');
const partialSequence = anyForm('partial');
/** No key begins like this, so the rest of it is waited for, however long it takes. */
const startOfReply = /^\x1b(_G|P>|\[\?|\[6;)/;
const onlyEscapes = /^\x1b+$/;
const controlOrInvalid = /[\0-\x1f\x80-\x9f\ufffd]/;
const mousePress = /^\x1b\[<(\d+);(\d+);(\d+)M$/;
/** Ends in a letter, or in a digit and a tilde. Modifiers such as Shift are passed over. */
const specialKey = /^\x1b[[O](?:(?:1;\d+)?([A-Z])|(\d)(?:;\d+)?~)$/;
const carriageReturn = /\r\n?/g;

const longestSequence = 512;
const keypadEnter = '\x1bOM';
const pasteBegins = '\x1b[200~';
const pasteEnds = '\x1b[201~';

function plainKey(character: string): Key[] {
  const name = controlKeys[character];
  if (name) return [{ name }];
  if (controlOrInvalid.test(character)) return [];
  // An input method may send full-width digits and spaces.
  const usual = character.normalize('NFKC').toLowerCase();
  return [{ name: usual === ' ' ? 'space' : usual, text: character }];
}

/** A sequence that means nothing here gives no key. */
function sequenceKey(sequence: string): Key[] {
  if (sequence === keypadEnter) return [{ name: 'enter' }];
  const [, button = '', x, y] = mousePress.exec(sequence) ?? [];
  const mouse = mouseButtons[button];
  if (mouse) return [{ name: mouse, at: { x: Number(x) - 1, y: Number(y) - 1 } }];
  const [, letter, number] = specialKey.exec(sequence) ?? [];
  const name = sequenceKeys[letter ?? `${number}~`];
  return name ? [{ name }] : [];
}

/** Reads a character at a time, so the keys are the same wherever the bytes are split. */
export function createKeyDecoder(onReply?: (reply: string) => void): KeyDecoder {
  const utf8 = new TextDecoder();
  let held = '';
  let previous = '';
  let pasted: string[] | undefined;

  function endPaste(): Key[] {
    const text = pasted?.join('').replace(pasteEnds, '').replace(carriageReturn, '\n');
    pasted = undefined;
    return text === undefined ? [] : [{ name: 'paste', text }];
  }

  /** Ctrl-C gets through even where the end of a paste is lost. */
  function readPasted(characters: string[], character: string): Key[] {
    if (controlKeys[character] === 'ctrl-c') return [...endPaste(), ...plainKey(character)];
    characters.push(character);
    const hasEnded =
      character === '~' && characters.slice(-pasteEnds.length).join('') === pasteEnds;
    return hasEnded ? endPaste() : [];
  }

  function flush(): Key[] {
    const keys = onlyEscapes.test(held) ? [...held].map(() => ({ name: 'escape' })) : [];
    held = '';
    return [...keys, ...endPaste()];
  }

  function read(character: string): Key[] {
    if (pasted) return readPasted(pasted, character);
    const isRestOfLineEnd = previous === '\r' && character === '\n';
    previous = character;
    const sequence = held + character;
    if (wholeSequence.test(sequence)) {
      held = '';
      if (sequence === pasteBegins) pasted = [];
      if (startOfReply.test(sequence)) onReply?.(sequence);
      return sequenceKey(sequence);
    }
    if (partialSequence.test(sequence)) {
      if (sequence.length <= longestSequence || character === '\x1b') held = sequence;
      return [];
    }
    if (held !== '') return [...flush(), ...read(character)];
    return isRestOfLineEnd ? [] : plainKey(character);
  }

  return {
    push: (bytes) => [...utf8.decode(bytes, { stream: true })].flatMap(read),
    pending() {
      if ((held === '' && !pasted) || startOfReply.test(held)) return undefined;
      return onlyEscapes.test(held) ? 'escape' : 'sequence';
    },
    flush,
  };
}
