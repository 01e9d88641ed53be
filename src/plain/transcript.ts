import { widthOf, wrap } from '../text/width.js';

export interface Output {
  readonly columns?: number | undefined;
  readonly rows?: number | undefined;
  write(text: string): unknown;
}

/** Printed lines, of which the latest can be taken back off a terminal. */
export interface Transcript {
  say(...lines: string[]): void;
  ask(question: string): void;
  /** Counts a line that the terminal echoed. */
  echoed(text: string): void;
  /** What has been said so far is never wiped. */
  keep(): void;
  wipe(): void;
}

/** `live`: a person types into this terminal, and it understands escape codes. */
export function createTranscript(output: Output, live: boolean): Transcript {
  let rowsToWipe = 0;
  let openQuestion = '';

  function count(line: string): void {
    if (!live) return;
    rowsToWipe += Math.max(1, Math.ceil(widthOf(openQuestion + line) / (output.columns || 80)));
    openQuestion = '';
  }

  function say(...lines: string[]): void {
    const { columns } = output;
    const wrapped = columns ? lines.flatMap((line) => wrap(line, columns)) : lines;
    const all = openQuestion ? ['', ...wrapped] : wrapped;
    all.forEach(count);
    output.write(all.map((line) => `${line}\n`).join(''));
  }

  return {
    say,
    ask(question) {
      if (!live) return say(question);
      const lines = wrap(question, output.columns || 80);
      say(...lines.slice(0, -1));
      openQuestion = `${lines.at(-1)} `;
      output.write(openQuestion);
    },
    echoed: count,
    keep() {
      rowsToWipe = 0;
    },
    wipe() {
      if (!live) return;
      say();
      output.write(`\r${rowsToWipe > 0 ? `\x1b[${rowsToWipe}A` : ''}\x1b[J`);
      rowsToWipe = 0;
    },
  };
}
