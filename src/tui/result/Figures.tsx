import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { at, clamp } from '../../arrays.js';
import { isAssisted } from '../../engine/rules.js';
import type { Result } from '../../games/result.js';
import { clockFace } from '../../messages/catalogues/grammar.js';
import type { Tone } from '../../messages/sections.js';
import type { Wording } from '../../messages/wording.js';
import type { WindowSize } from '../../system/window.js';
import { largeLetters, largeRows, largeWidth, typeFor } from '../cards/large-letters.js';
import { Column } from '../parts/Frame.js';
import type {} from '../terminal/cells.js';
import type { Theme } from '../theme.js';
import { useTheme, useWording } from '../ui.js';

interface Figure {
  readonly value: string;
  readonly label: string;
  readonly tone: Tone;
}

/** What a player controls comes first. Luck and the board have a hand in the tries and the time. */
function figuresOf({ view, review, seconds }: Result, { t }: Wording): Figure[] {
  const { slips } = at(review.players, 0);
  const say = t.result.figures;
  const memory: Figure = {
    value: `${slips}`,
    label: say.slips(slips),
    tone: slips === 0 ? 'good' : 'heading',
  };
  return [
    // With help there is nothing to forget.
    ...(isAssisted(view.rules) ? [] : [memory]),
    {
      value: `${view.tries}`,
      label: `${say.tries(view.tries)}, ${t.par(review.par)}`,
      tone: 'heading',
    },
    { value: clockFace(seconds), label: say.time, tone: 'heading' },
  ];
}

const gap = 4;

/** The rows that the figures take in this room. */
export function figureRows(room: WindowSize, { isAscii }: Theme): number {
  const scale = clamp(Math.min(Math.floor(room.rows / 12), Math.floor(room.columns / 60)), 1, 2);
  const isLarge = !isAscii && room.rows > largeRows && room.columns >= 60;
  return isLarge ? scale * largeRows + 1 : 2;
}

/** A game alone, in three numbers. */
export function Figures({
  result,
  rows,
}: {
  readonly result: Result;
  readonly rows: number;
}): ReactElement {
  const { tones } = useTheme();
  const figures = figuresOf(result, useWording());
  const digitRows = rows - 1;
  const scale = Math.floor(digitRows / largeRows);
  return (
    <Box columnGap={scale > 0 ? gap * scale : 2} flexShrink={0}>
      {figures.map(({ value, label, tone }) => {
        const room = { columns: 2 * scale * largeWidth(value), rows: digitRows };
        const type = typeFor([value], room);
        const large = type && largeLetters(value, type, room);
        return (
          <Column key={label} minWidth={scale * 10}>
            <Text {...tones[tone]}>{large?.join('\n') ?? value}</Text>
            <Text {...tones.muted}>{label}</Text>
          </Column>
        );
      })}
    </Box>
  );
}
