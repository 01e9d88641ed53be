import type { Readable } from 'node:stream';
import type { Cancel, Clock } from '../../store/clock.js';
import { createKeyDecoder, type Key } from './key-decoder.js';

/** Milliseconds to wait for the rest of an escape sequence. */
const patience = { escape: 40, sequence: 500 } as const;

/**
 * Hands over keys one at a time, in order. Where a handler gives a promise, later keys wait for
 * it. Ink's own `useInput` merges keys that arrive together and throws on some sequences.
 */
export function listenForKeys(
  input: Readable,
  clock: Clock,
  onKey: (key: Key) => void | Promise<void>,
): Cancel {
  const decoder = createKeyDecoder();
  const batches: Key[][] = [];
  let isDraining = false;
  let isListening = true;
  let cancelWait: Cancel | undefined;

  async function drain(keys: Key[]): Promise<void> {
    batches.push(keys);
    if (isDraining) return;
    isDraining = true;
    while (batches.length > 0) {
      const batch = batches.shift() ?? [];
      for (const key of batch) {
        const handling = isListening ? onKey(key) : undefined;
        if (handling) await handling;
      }
    }
    isDraining = false;
  }

  function onData(bytes: Buffer): void {
    cancelWait?.();
    void drain(decoder.push(bytes));
    const pending = decoder.pending();
    if (!pending) return;
    cancelWait = clock.after(patience[pending], () => {
      // After a long render the rest may be waiting unread, so input gets one more turn first.
      cancelWait = clock.after(1, () => void drain(decoder.flush()));
    });
  }

  input.on('data', onData);
  return () => {
    isListening = false;
    cancelWait?.();
    input.off('data', onData).pause();
  };
}
