import { tabulate, widest } from '../text/width.js';
import type { Wording } from './wording.js';

/** What a piece of text is for. A front end that has colour gives each its own. */
export type Tone = 'heading' | 'muted' | 'good' | 'bad' | 'bright';

export interface Span {
  readonly text: string;
  readonly tone?: Tone | undefined;
}

export type Line = string | readonly Span[];

/** A part of a page or of a printed report. */
export interface Section {
  readonly heading?: string;
  readonly lines: readonly Line[];
}

export function toned(tone: Tone, text: string): Line {
  return [{ text, tone }];
}

export function spansOf(line: Line): readonly Span[] {
  return typeof line === 'string' ? [{ text: line }] : line;
}

/** The sections that have anything to say, with an empty line between them. */
export function linesOf(sections: readonly Section[]): Line[] {
  const withGapsBefore = sections.flatMap(({ heading, lines }) => {
    if (lines.length === 0) return [];
    return heading ? ['', toned('heading', heading), ...lines] : ['', ...lines];
  });
  return withGapsBefore.slice(1);
}

export function sectionLines(
  sections: readonly Section[],
  paint = ({ text }: Span): string => text,
): string[] {
  return linesOf(sections).map((line) => spansOf(line).map(paint).join('').trimEnd());
}

/** Columns where they can be seen and have room; otherwise each row runs on as a line. */
export function tableLines(
  rows: readonly string[][],
  { phrases }: Wording,
  width: number,
  comma = ', ',
): string[] {
  const aligned = tabulate(rows);
  const runOn = rows.map((row) => row.filter(Boolean).join(comma));
  return phrases.either(widest(aligned) <= width ? aligned : runOn, runOn);
}
