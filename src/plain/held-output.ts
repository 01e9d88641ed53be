import type { Output } from './transcript.js';

/**
 * Gathers a reply, so that it reaches the terminal in one write. Given many writes in a row, a
 * screen reader drops some lines and repeats others. It never speaks what has scrolled off.
 */
interface HeldOutput extends Output {
  /** Sends as much as the window holds. Where more is left, it ends with `offer` and gives true. */
  sendScreenful(offer: string): boolean;
  sendAll(): void;
  discard(): void;
}

/** The line that was typed, the offer of more, and the line to type on. */
const reservedRows = 3;
const afterLineEnds = /(?<=\n)/;

export function createHeldOutput(output: Output): HeldOutput {
  let lines: string[] = [];

  function send(text: string): void {
    if (text !== '') output.write(text);
  }

  function sendAll(): void {
    send(lines.splice(0).join(''));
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
      if (isLast) sendAll();
      else send(`${lines.splice(0, room).join('')}${offer}\n`);
      return !isLast;
    },
    discard() {
      lines = [];
    },
  };
}
