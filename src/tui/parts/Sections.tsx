import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { clamp } from '../../arrays.js';
import {
  type Line,
  linesOf,
  type Section,
  sectionLines,
  spansOf,
} from '../../messages/sections.js';
import { widest, wrap } from '../../text/width.js';
import { useTheme, useWindow } from '../ui.js';

const widestPage = 78;

export function usePageWidth(): number {
  return clamp(useWindow().columns - 2, 1, widestPage);
}

/** `width` is where it is to wrap, between words. */
export function TonedLine({
  line,
  width = Infinity,
}: {
  readonly line: Line;
  readonly width?: number;
}): ReactElement {
  const { tones } = useTheme();
  if (line === '') return <Box height={1} />;
  return (
    <Text>
      {spansOf(line).map(({ text, tone }, index) => (
        <Text key={index} {...(tone && tones[tone])}>
          {wrap(text, width).join('\n')}
        </Text>
      ))}
    </Text>
  );
}

interface Props {
  readonly sections: readonly Section[];
  /** The most columns that it may take. */
  readonly most?: number;
}

export const Sections = memo(function Sections({ sections, most = Infinity }: Props): ReactElement {
  const width = Math.min(usePageWidth(), most, widest(sectionLines(sections)));
  return (
    <Box width={width} flexDirection="column">
      {linesOf(sections).map((line, row) => (
        <TonedLine key={row} line={line} width={width} />
      ))}
    </Box>
  );
});
