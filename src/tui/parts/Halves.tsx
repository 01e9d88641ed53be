import { Text } from 'ink';
import type { ReactElement } from 'react';

interface Props {
  readonly colour: string | undefined;
  readonly width: number;
}

/** Half a row of colour. With none it is an empty row. */
export function LowerHalf({ colour, width }: Props): ReactElement {
  return <Text color={colour}>{colour ? '▄'.repeat(width) : ' '}</Text>;
}

/** The lower half inverted, because in xterm `▀` leaves a line between itself and the row above. */
export function UpperHalf({ colour, width }: Props): ReactElement {
  if (!colour) return <Text> </Text>;
  return (
    <Text inverse color={colour}>
      {'▄'.repeat(width)}
    </Text>
  );
}
