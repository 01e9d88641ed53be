import type { Readable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { ReadStream } from 'node:tty';
import { limits } from '../config.js';
import { createLineReader } from './line-reader.js';
import { createTranscript, type Output, type Transcript } from './transcript.js';

export type Heard =
  { readonly kind: 'text'; readonly text: string } | { readonly kind: 'quit' | 'nothing' };

/** Both directions of line-by-line play. */
export interface Dialogue extends Omit<Transcript, 'echoed'> {
  /** The next line, trimmed and in lower case; nothing if `interruption` settles first. */
  listen(interruption?: Promise<void>): Promise<Heard>;
  /** Says lines that are not to take the last message's place. */
  aside(...lines: string[]): void;
  /** All that was said in answer to the last line that got an answer. */
  lastMessage(): string[];
  /** Throws away a line that has been begun on the terminal and not entered. */
  dropHalfTyped(): Promise<void>;
  close(): void;
}

export function createDialogue(input: Readable, output: Output, live: boolean): Dialogue {
  const transcript = createTranscript(output, live);
  const reader = createLineReader(input, (text) => transcript.echoed(text));
  let message: string[] = [];
  let isAnswered = false;

  function say(...lines: string[]): void {
    if (lines.length > 0)
      [message, isAnswered] = [[...(isAnswered ? [] : message.slice(-100)), ...lines], false];
    transcript.say(...lines);
  }

  return {
    ...transcript,
    say,
    aside: (...lines) => transcript.say(...lines),
    lastMessage: () => message,
    close: () => reader.close(),

    async dropHalfTyped() {
      if (!(input instanceof ReadStream)) return;
      // A terminal holds back such a line until it is put in raw mode; then one poll reads it.
      input.setRawMode(true);
      await setImmediate();
      await setImmediate();
      reader.dropPartial();
      input.setRawMode(false);
    },

    async listen(interruption) {
      await Promise.race(interruption ? [reader.ready(), interruption] : [reader.ready()]);
      const heard = reader.take();
      if (!heard) return { kind: 'nothing' };
      isAnswered = true;
      if (heard.kind === 'too-long') {
        say(`That line is longer than ${limits.lineLength} characters, so it was ignored.`);
        return { kind: 'nothing' };
      }
      const text = heard.kind === 'line' ? heard.text.trim().toLowerCase() : 'quit';
      return ['q', 'quit', 'exit'].includes(text) ? { kind: 'quit' } : { kind: 'text', text };
    },
  };
}
