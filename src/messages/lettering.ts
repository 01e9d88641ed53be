import { presets } from '../config.js';
import type { Face } from '../engine/deal.js';
import type { Rules } from '../engine/rules.js';

/** What the output may use: any character, ASCII alone, or only what reads well aloud. */
export type Lettering = 'unicode' | 'ascii' | 'spoken';

/** A part of a page or of a printed report. */
export interface Section {
  readonly heading?: string;
  readonly lines: readonly string[];
}

export function sectionLines(
  sections: readonly Section[],
  asHeading = (text: string) => text,
): string[] {
  return sections
    .filter(({ lines }) => lines.length > 0)
    .flatMap(({ heading, lines }) => ['', ...(heading ? [asHeading(heading)] : []), ...lines])
    .slice(1);
}

export function isPicture({ text, name }: Face): boolean {
  return name !== undefined && /[^ -~]/.test(text);
}

export function faceLabel(face: Face, { mode }: Rules, lettering: Lettering): string {
  const { text, name = text } = face;
  if (lettering === 'spoken' || (lettering === 'ascii' && isPicture(face))) return name;
  // A word list may hold the very character that means "face down".
  return text === presets[mode].cardBack ? `"${text}"` : text;
}
