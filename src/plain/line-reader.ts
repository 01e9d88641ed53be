import type { Readable } from 'node:stream';
import { limits } from '../config.js';
import { characterCount } from '../text/safe-text.js';

type Input =
  { readonly kind: 'line'; readonly text: string } | { readonly kind: 'too-long' | 'end' };

interface LineReader {
  /** Settles once `take` has something to give. */
  ready(): Promise<void>;
  take(): Input | undefined;
  peek(): Input | undefined;
  dropPartial(): void;
  close(): void;
}

/** Reading pauses beyond this, so that an endless pipe cannot fill the memory. */
const mostQueued = 1000;

/**
 * Queues lines as they arrive, so none is lost. Unlike readline it refuses a line as soon as it
 * passes the limit, without keeping the rest.
 */
export function createLineReader(stream: Readable, onLine: (text: string) => void): LineReader {
  const queue: Input[] = [];
  /** Undefined while the rest of an overlong line is being thrown away. */
  let partial: string | undefined = '';
  let hasEnded = false;
  let endedInReturn = false;
  let wake: (() => void) | undefined;

  function append(text: string): void {
    if (partial === undefined) return;
    partial += text;
    if (partial.length <= limits.lineLength || characterCount(partial) <= limits.lineLength) return;
    queue.push({ kind: 'too-long' });
    partial = undefined;
  }

  function endLine(): void {
    if (partial !== undefined) queue.push({ kind: 'line', text: partial });
    onLine(partial ?? '');
    partial = '';
  }

  function onData(chunk: string): void {
    const parts = (endedInReturn ? chunk.replace(/^\n/, '') : chunk).split(/\r\n?|\n/);
    endedInReturn = chunk.endsWith('\r');
    parts.forEach((part, index) => {
      if (index > 0) endLine();
      append(part);
    });
    if (queue.length > mostQueued) stream.pause();
    if (queue.length > 0) wake?.();
  }

  function onEnd(): void {
    if (partial) endLine();
    hasEnded = true;
    wake?.();
  }

  stream.setEncoding('utf8').on('data', onData).on('end', onEnd).on('error', onEnd).resume();
  return {
    ready: () =>
      new Promise((resolve) => {
        wake = resolve;
        if (queue.length > 0 || hasEnded) resolve();
      }),
    take() {
      if (queue.length === 1) stream.resume();
      return queue.shift() ?? (hasEnded ? { kind: 'end' } : undefined);
    },
    peek: () => queue[0],
    dropPartial() {
      partial = '';
    },
    close() {
      stream.off('data', onData).pause();
      queue.length = 0;
      partial = '';
      onEnd();
    },
  };
}
