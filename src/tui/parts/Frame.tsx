import { Box, type BoxProps, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { at, clamp, sum } from '../../arrays.js';
import type { Messages } from '../../messages/catalogues/en.js';
import { widthOf, wrap } from '../../text/width.js';
import { type Binding, bindings, type KeyContext, keyLabel } from '../bindings.js';
import type { Glyphs, Style } from '../theme.js';
import { useNavigation, useTheme, useUi, useWindow, useWording } from '../ui.js';
import { clickable } from './clicks.js';

export interface FooterProps {
  readonly keys: KeyContext;
  /** Hints that do not apply just now. */
  readonly without?: readonly (Binding['hint'] | false)[];
}

interface Hint {
  readonly name: Binding['hint'];
  readonly keys: readonly string[];
  readonly label: string;
  readonly does: string;
}

function hintsFor(
  { keys: context, without = [] }: FooterProps,
  glyphs: Glyphs,
  t: Messages,
): Hint[] {
  const rows: readonly Binding[] = bindings[context];
  const hints = new Set(rows.flatMap(({ hint }) => (hint && !without.includes(hint) ? hint : [])));
  return [...hints].map((hint) => {
    const sharing = rows.filter((row) => row.hint === hint);
    const keys = sharing.map((row) => at(row.keys, 0));
    const labels = (hint === 'quit' && keys[0] === 'escape' ? at(sharing, 0).keys : keys).map(
      (key) => keyLabel(key, glyphs, t),
    );
    const areArrows = keys.length > 1;
    return {
      name: hint,
      keys,
      does: t.hints[hint],
      label: areArrows && !glyphs.arrows.up ? t.keyNames.arrows : labels.join(areArrows ? '' : '/'),
    };
  });
}

/** In a narrow window these go first, in this order. What stays is how to go on, and how to leave. */
const expendable: readonly Hint['name'][] = [
  'sound',
  'move',
  'layout',
  'review',
  'help',
  'playBack',
  'menu',
  'change',
  'erase',
  'undo',
];

function leastNeeded(hints: readonly Hint[]): number {
  const places = expendable.map((wanted) => hints.findIndex(({ name }) => name === wanted));
  return places.find((place) => place >= 0) ?? hints.length - 1;
}

/** The keys of a screen, after the badge of debug mode. */
function Footer(props: FooterProps): ReactElement {
  const { glyphs, tones, fill } = useTheme();
  const { t } = useWording();
  const badge = useUi().nav.host.debug ? ' DEBUG ' : '';
  const columns = useWindow().columns - (badge ? badge.length + 4 : 0);
  const hasSound = useNavigation((state) => state.hasSound);
  const hints = hintsFor(props, glyphs, t).map((hint) =>
    hint.name === 'sound' && hasSound ? { ...hint, does: t.voice.mute } : hint,
  );
  const widthWith = (gap: number): number =>
    sum(hints.map(({ label, does }) => widthOf(`${label} ${does}`) + gap)) - gap;
  while (hints.length > 1 && widthWith(2) > columns) hints.splice(leastNeeded(hints), 1);
  return (
    <Box
      height={1}
      flexShrink={0}
      justifyContent="center"
      columnGap={widthWith(4) <= columns ? 4 : 2}
    >
      {badge && <Text {...fill(6)}>{badge}</Text>}
      {hints.map(({ keys: [key, another], label, does }) => (
        <Box key={does} ref={clickable(key && !another ? { key } : {})}>
          <Text wrap="truncate">
            <Text bold>{label}</Text> <Text {...tones.muted}>{does}</Text>
          </Text>
        </Box>
      ))}
    </Box>
  );
}

interface Props extends FooterProps {
  readonly header?: ReactNode;
  /** Without the free column at each side. */
  readonly isFullWidth?: boolean;
  readonly children: ReactNode;
}

/** A whole screen: its content in the middle, and its keys at the foot. */
export function Frame({ header, isFullWidth, children, ...footer }: Props): ReactElement {
  const { rows } = useWindow();
  return (
    <>
      {header}
      <Middle>
        <Column flexShrink={1} minHeight={0} paddingX={isFullWidth ? 0 : 1}>
          {children}
        </Column>
      </Middle>
      {rows > 2 && <Footer {...footer} />}
    </>
  );
}

/** Takes the rows that are left, with its content halfway down them. */
export function Middle({ children }: { readonly children: ReactNode }): ReactElement {
  return (
    <Box
      flexGrow={1}
      flexBasis={0}
      flexDirection="column"
      justifyContent="center"
      overflowY="hidden"
    >
      {children}
    </Box>
  );
}

/** Things one under another, each in the middle. */
export function Column(props: BoxProps & { readonly children: ReactNode }): ReactElement {
  return <Box flexDirection="column" alignItems="center" flexShrink={0} {...props} />;
}

const widestProse = 100;

export function proseWidth(columns: number): number {
  return clamp(columns - 2, 1, widestProse);
}

/** Prose with each of its lines in the middle, which Ink's own wrapping cannot do. */
export function Centred({
  children,
  most,
  ...style
}: Style & { readonly children: string; readonly most?: number }): ReactElement {
  const { columns } = useWindow();
  return (
    <Column>
      {wrap(children, proseWidth(columns))
        .slice(0, most)
        .map((line, row) => (
          <Text key={row} {...style}>
            {line}
          </Text>
        ))}
    </Column>
  );
}

/** An empty row, in a window that can spare one. */
export function Gap(): ReactElement {
  return <Box height={useWindow().rows >= 16 ? 1 : 0} flexShrink={0} />;
}
