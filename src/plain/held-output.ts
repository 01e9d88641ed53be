import type { Output } from './transcript.js';

/**
 * Gathers a reply, so that it reaches the terminal in one write. Given many writes in a row, a
 * screen reader drops some lines and repeats others. It never speaks what has scrolled off.
 */
interface HeldOutput extends Output {
  /** Sends as much as the window holds. Where more is left, it ends with `offer` and gives true. */
  sendScreenful(offer: string): boolean;
  sendAll(): void;
  /** What has been written so far is heard, whatever is typed meanwhile. */
  insist(): void;
  /** Drops all but that. */
  discard(): void;
}

/** The line that was typed, the offer of more, and the line to type on. */
const reservedRows = 3;
const endOfSentence = /[.!?]\s*$/;
const afterLineEnds = /(?<=\n)/;

export function createHeldOutput(output: Output): HeldOutput {
  const lines: string[] = [];
  let insisted = 0;

  function send(text: string): void {
    if (text !== '') output.write(text);
  }

  function take(count: number): string {
    insisted = Math.max(0, insisted - count);
    return lines.splice(0, count).join('');
  }

  function sendAll(): void {
    send(take(lines.length));
  }

  return {
    get columns() {
      return output.columns;
    },
    write(text) {
      for (const line of text.split(afterLineEnds)) if (line !== '') lines.push(line);
    },
    sendAll,
    sendScreenful(offer) {
      const room = Math.max(1, (output.rows || Infinity) - reservedRows);
      const isLast = lines.length <= room + 1;
      const wholeSentences =
        lines.slice(0, room).findLastIndex((line) => endOfSentence.test(line)) + 1;
      if (isLast) sendAll();
      else send(`${take(wholeSentences || room)}${offer}\n`);
      return !isLast;
    },
    insist() {
      insisted = lines.length;
    },
    discard() {
      lines.length = insisted;
    },
  };
}
