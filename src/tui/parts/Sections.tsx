import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { clamp } from '../../arrays.js';
import { linesOf, type Section, sectionLines, spansOf } from '../../messages/sections.js';
import { widest, wrap } from '../../text/width.js';
import { useTheme, useWindow } from '../ui.js';

const widestPage = 78;

export function usePageWidth(): number {
  return clamp(useWindow().columns - 2, 1, widestPage);
}

export const Sections = memo(function Sections({
  sections,
  most = Infinity,
}: {
  readonly sections: readonly Section[];
  readonly most?: number;
}): ReactElement {
  const { tones } = useTheme();
  const width = Math.min(usePageWidth(), most, widest(sectionLines(sections)));
  return (
    <Box width={width} flexDirection="column">
      {linesOf(sections).map((line, row) => (
        <Text key={row}>
          {line === ''
            ? ' '
            : spansOf(line).map(({ text, tone }, index) => (
                <Text key={index} {...(tone && tones[tone])}>
                  {wrap(text, width).join('\n')}
                </Text>
              ))}
        </Text>
      ))}
    </Box>
  );
});
