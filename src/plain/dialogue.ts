import type { Readable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { ReadStream } from 'node:tty';
import { limits } from '../config.js';
import type { Wording } from '../messages/wording.js';
import { createHeldOutput } from './held-output.js';
import { createLineReader } from './line-reader.js';
import { createTranscript, type Output, type Transcript } from './transcript.js';

/** `ended`: there will be no more input. `nothing`: there is no line to obey just now. */
type Reply =
  { readonly kind: 'text'; readonly text: string } | { readonly kind: 'ended' | 'nothing' };

/** Both directions of line-by-line play. */
export interface Dialogue extends Omit<Transcript, 'echoed'> {
  /** The next line, trimmed; nothing if `interruption` settles first. */
  listen(interruption?: Promise<void>): Promise<Reply>;
  /** Sends all that has been said. Gives the line, if one was typed in place of hearing the rest. */
  finishReply(): Promise<Reply | undefined>;
  /** What has been said cannot be asked for again, so typing ahead does not skip it. */
  insist(): void;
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

interface DialogueOptions {
  readonly input: Readable;
  readonly output: Output;
  readonly live: boolean;
  /** A long reply comes a screenful at a time. */
  readonly isPaged: boolean;
  readonly wording: () => Wording;
}

export function createDialogue({
  input,
  output,
  live,
  isPaged,
  wording,
}: DialogueOptions): Dialogue {
  const held = createHeldOutput(output);
  const transcript = createTranscript(live ? output : held, live);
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

  async function nextLine(interruption?: Promise<void>): Promise<Reply> {
    await Promise.race(interruption ? [reader.ready(), interruption] : [reader.ready()]);
    const line = reader.take();
    if (!line) return { kind: 'nothing' };
    isAnswered = true;
    if (line.kind === 'line') return { kind: 'text', text: line.text.trim() };
    if (line.kind === 'end') return { kind: 'ended' };
    transcript.say(wording().t.plain.longLine(limits.lineLength));
    return { kind: 'nothing' };
  }

  async function finishReply(): Promise<Reply | undefined> {
    while (isPaged && held.sendScreenful(wording().t.spoken.forMore)) {
      const reply = await nextLine();
      if (reply.kind === 'nothing' || (reply.kind === 'text' && reply.text === '')) continue;
      held.discard();
      return reply;
    }
    held.sendAll();
    return undefined;
  }

  return {
    ...transcript,
    finishReply,
    insist: () => held.insist(),
    listen: async (interruption) => (await finishReply()) ?? nextLine(interruption),
    say,
    aside: (...lines) => transcript.say(...lines),
    lastMessage: () => message,
    close() {
      held.sendAll();
      reader.close();
    },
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
  };
}
