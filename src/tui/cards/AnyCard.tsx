import type { ReactElement } from 'react';
import { LineCard } from './LineCard.js';
import type { CardProps } from './look.js';
import { OutlineCard } from './OutlineCard.js';
import { PaperCard } from './PaperCard.js';

const drawings = { paper: PaperCard, outline: OutlineCard, line: LineCard } as const;

export function AnyCard(props: CardProps): ReactElement {
  const Drawing = drawings[props.shape.kind];
  return <Drawing {...props} />;
}
