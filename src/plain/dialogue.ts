import type { Readable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { ReadStream } from 'node:tty';
import { createLineReader } from './line-reader.js';
import { createTranscript, type Output, type Transcript } from './transcript.js';

/** `ended`: there will be no more input. `nothing`: there is no line to obey just now. */
export type Reply =
  { readonly kind: 'text'; readonly text: string } | { readonly kind: 'ended' | 'nothing' };

/** Both directions of line-by-line play. */
export interface Dialogue extends Omit<Transcript, 'echoed'> {
  /** The next line, trimmed; nothing if `interruption` settles first. */
  listen(interruption?: Promise<void>): Promise<Reply>;
  /** A line has arrived and has not been listened to yet. */
  hasLineWaiting(): boolean;
  /** Says lines that are not to take the last message's place. */
  aside(...lines: string[]): void;
  /** All that was said in answer to the last line that got an answer. */
  lastMessage(): string[];
  /** Throws away a line that has been begun on the terminal and not entered. */
  dropHalfTyped(): Promise<void>;
  close(): void;
}

/** The most lines that are kept to be repeated. */
const longestMessage = 100;

export function createDialogue(
  input: Readable,
  output: Output,
  live: boolean,
  tooLong: () => string,
): Dialogue {
  const transcript = createTranscript(output, live);
  const reader = createLineReader(input, (text) => transcript.echoed(text));
  let message: string[] = [];
  /** A line has been typed since the last message, so what is said next is a new one. */
  let isAnswered = false;

  function say(...lines: string[]): void {
    if (lines.length > 0) {
      const earlier = isAnswered ? [] : message.slice(-longestMessage);
      message = [...earlier, ...lines];
      isAnswered = false;
    }
    transcript.say(...lines);
  }

  return {
    ...transcript,
    say,
    aside: (...lines) => transcript.say(...lines),
    lastMessage: () => message,
    close: () => reader.close(),
    hasLineWaiting: () => reader.peek()?.kind === 'line',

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
      const line = reader.take();
      if (!line) return { kind: 'nothing' };
      isAnswered = true;
      if (line.kind === 'line') return { kind: 'text', text: line.text.trim() };
      if (line.kind === 'end') return { kind: 'ended' };
      say(tooLong());
      return { kind: 'nothing' };
    },
  };
}
