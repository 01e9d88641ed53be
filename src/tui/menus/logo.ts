import { range } from '../../arrays.js';
import { presetRules } from '../../engine/rules.js';
import { drawCard } from '../table/card-art.js';
import type { CardShape } from '../table/card-shape.js';
import type { Theme } from '../theme.js';
import { logoRows } from './layout.js';

/** The game's name, spelled in turned cards. */
export function logoLines(size: keyof typeof logoRows, theme: Theme): string[] {
  const [width, height] = [size === 'large' ? 9 : 5, logoRows[size]];
  const scale = size === 'large' && theme.lettering === 'unicode' ? 1 : undefined;
  const shape: CardShape = { isLine: false, width, height, gapX: 1, gapY: 0, textWidth: 1, scale };
  const style = { shape, theme, rules: presetRules('classic'), twoSided: false };
  const cards = [...'MEMORY'].map((text, pair) => {
    const place = { kind: 'up', card: { text, pair, side: 0 } } as const;
    return drawCard({ place, cursor: undefined, isRewarded: false }, style);
  });
  return range(height).map((row) => cards.map((card) => card[row]).join(' '));
}
