import type { Readable } from 'node:stream';
import type { ReadonlyStore } from '../../readonly-store.js';
import { delays } from '../../store/pace.js';
import type { Cancel, Clock } from '../../system/clock.js';
import { createKeyDecoder, type Key } from './key-decoder.js';

/** Milliseconds to wait for the rest of an escape sequence. */
const patience = { escape: 40, sequence: 500 } as const;

export interface KeyListener {
  readonly clock: Clock;
  readonly onKey: (key: Key) => void | Promise<void>;
  /** Whether the screen that is showing takes several lines of text at once. */
  readonly takesLines: () => boolean;
  /** Its `progress` is there while the last key's work is being waited for. */
  readonly wait?: ReadonlyStore<{ readonly progress: string | undefined }>;
}

/** For the terminal's answers to questions, which come among the keys. */
export interface ReplyListener {
  onReply(reply: string): void;
  isWaiting(): boolean;
}

const whitespaceKeys: Readonly<Record<string, string>> = { enter: '\n', tab: '\t' };

function typedBy(key: Key | undefined): string | undefined {
  return key && (key.text ?? whitespaceKeys[key.name]);
}

/** Some terminals do not mark a paste. Text that comes hard on the heels of an Enter is one. */
async function enterOrPaste(queue: Key[], clock: Clock): Promise<Key> {
  let text = '';
  for (;;) {
    await new Promise<void>((resolve) => clock.after(delays.pasteGap, resolve));
    const end = queue.findIndex((key) => typedBy(key) === undefined);
    const keys = queue.splice(0, end < 0 ? queue.length : end);
    if (keys.length === 0) break;
    text += keys.map(typedBy).join('');
  }
  return text === '' ? { name: 'enter' } : { name: 'paste', text: `\n${text}` };
}

/**
 * Hands over keys one at a time, in order. Where a handler gives a promise, later keys wait for
 * it. Ink's own `useInput` merges keys that arrive together and throws on some sequences.
 */
export function listenForKeys(
  input: Readable,
  { clock, onKey, takesLines, wait }: KeyListener,
  replies?: ReplyListener,
): Cancel {
  const decoder = createKeyDecoder((reply) => replies?.onReply(reply));
  const queue: Key[] = [];
  let isDraining = false;
  let isListening = true;
  let cancelWait: Cancel | undefined;

  /** Ctrl-C and Esc do not queue behind a wait. Other keys would act on a screen that nobody has seen. */
  function interrupt(): void {
    if (!wait?.getState().progress) return;
    const stop = queue.splice(0).find(({ name }) => name === 'ctrl-c' || name === 'escape');
    if (stop) void onKey(stop);
  }

  async function drain(keys: Key[]): Promise<void> {
    for (const key of keys) queue.push(key);
    interrupt();
    if (isDraining) return;
    isDraining = true;
    for (let next = queue.shift(); next; next = queue.shift()) {
      const mayBePaste = next.name === 'enter' && takesLines();
      const key = mayBePaste ? await enterOrPaste(queue, clock) : next;
      const handling = isListening ? onKey(key) : undefined;
      if (handling) await handling;
    }
    isDraining = false;
  }

  function onData(bytes: Buffer): void {
    cancelWait?.();
    void drain(decoder.push(bytes));
    const pending = decoder.pending();
    if (!pending) return;
    // While a reply is on its way, a lone escape may be its first byte.
    const delay = replies?.isWaiting() ? patience.sequence : patience[pending];
    cancelWait = clock.after(delay, () => {
      // After a long render the rest may be waiting unread, so input gets one more turn first.
      cancelWait = clock.after(1, () => void drain(decoder.flush()));
    });
  }

  const unsubscribe = wait?.subscribe(interrupt);
  input.on('data', onData).resume();
  return () => {
    unsubscribe?.();
    isListening = false;
    cancelWait?.();
    input.off('data', onData).pause();
  };
}
