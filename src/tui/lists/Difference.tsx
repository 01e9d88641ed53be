import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { sum } from '../../arrays.js';
import type { Answer } from '../../learning/quiz.js';
import { compared, comparisonLabels, differs, type Stretch } from '../../messages/difference.js';
import { widthOf } from '../../text/width.js';
import { Sign } from '../parts/Cut.js';
import { proseWidth } from '../parts/Frame.js';
import { useTheme, useWindow, useWording } from '../ui.js';

const sides = ['card', 'typed'] as const;

/** The card's answer over what was typed. The letters that differ are inverted, and not only coloured. */
export function Difference({ answer }: { readonly answer: Answer }): ReactElement {
  const { tones } = useTheme();
  const labels = comparisonLabels(useWording());
  const { columns } = useWindow();
  const stretches = compared(answer);
  const marked = { card: tones.good, typed: tones.bad };
  return (
    <Box flexDirection="column" flexShrink={1} minHeight={2} overflowY="hidden">
      {sides.map((side) => (
        <Box key={side} flexShrink={1} minHeight={1} overflowY="hidden">
          <Sign {...tones.muted}>{labels[side]}</Sign>
          <Box
            width={Math.min(
              widthOfSide(stretches, side),
              proseWidth(columns) - widthOf(labels[side]),
            )}
          >
            <Text>
              {stretches.map((stretch, index) => (
                <Text key={index} {...(differs(stretch) && { ...marked[side], inverse: true })}>
                  {stretch[side]}
                </Text>
              ))}
            </Text>
          </Box>
        </Box>
      ))}
    </Box>
  );
}

function widthOfSide(stretches: readonly Stretch[], side: keyof Stretch): number {
  return sum(stretches.map((stretch) => widthOf(stretch[side])));
}
