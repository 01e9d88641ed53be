import { type ReactElement, useMemo } from 'react';
import { helpSections } from '../../messages/game.js';
import { headline, parLines, reviewSections } from '../../messages/result.js';
import { type Section, tableLines, toned } from '../../messages/sections.js';
import type { Screen, ScreenOf } from '../../navigation/screens.js';
import type { BoardState } from '../../store/board-state.js';
import { bindings, commandFor, keyLabel } from '../bindings.js';
import { Centred, Frame, Gap } from '../parts/Frame.js';
import { scrollBy, Scrolling } from '../parts/Scrolling.js';
import { Sections, usePageWidth } from '../parts/Sections.js';
import type { Key } from '../terminal/key-decoder.js';
import { type Ui, useTheme, useUi, useWording } from '../ui.js';

interface PageProps {
  readonly title: string;
  readonly scroll: number;
  readonly sections: readonly Section[];
}

function Page({ title, scroll, sections }: PageProps): ReactElement {
  const { tones } = useTheme();
  return (
    <Frame keys="page" without={['player']}>
      <Centred {...tones.heading}>{title}</Centred>
      <Gap />
      <Scrolling scroll={scroll}>
        <Sections sections={sections} />
      </Scrolling>
    </Frame>
  );
}

export function Help({
  screen: { rules, matching, keys, scroll },
}: {
  readonly screen: ScreenOf<'help'>;
}): ReactElement {
  const { theme, nav } = useUi();
  const wording = useWording();
  const { t } = wording;
  const rows = [...bindings[keys], ...bindings.everywhere]
    .filter(({ command }) => command !== 'layout' || nav.host.debug)
    .map((row) => [
      row.keys
        .filter((key) => key !== 'paste')
        .map((key) => keyLabel(key, theme.glyphs, t))
        .join(' '),
      t.keys[row.command],
    ]);
  const controls = { heading: t.help.keys, lines: tableLines(rows, wording, usePageWidth(), ': ') };
  if (keys === 'game' || keys === 'replay') {
    const sections = helpSections(rules, matching, controls, wording);
    return <Page title={t.menu.howToPlay} scroll={scroll} sections={sections} />;
  }
  const about = { lines: keys === 'myWords' ? t.myWords.help : [] };
  return <Page title={t.pause.help} scroll={scroll} sections={[about, controls]} />;
}

export function ReviewPage({
  screen: { result, scroll },
}: {
  readonly screen: ScreenOf<'review'>;
}): ReactElement {
  const wording = useWording();
  const width = usePageWidth();
  const sections = useMemo(
    () => [
      { lines: [headline(result, wording), ...parLines(result, wording)] },
      ...reviewSections(result, wording, width),
      { lines: [toned('muted', wording.t.review.id(result.id))] },
    ],
    [result, wording, width],
  );
  return <Page title={wording.t.review.title} scroll={scroll} sections={sections} />;
}

export function pressInPage(ui: Ui, screen: ScreenOf<'help' | 'review'>, key: Key): void {
  const command = commandFor('page', key, ui.nav.wording().t);
  if (command === 'back') ui.nav.back();
  else scrollBy(ui, screen, command);
}

export function helpFor({ view, inPlay }: BoardState, keys: 'game' | 'replay'): Screen {
  return { kind: 'help', rules: view.rules, matching: inPlay.kind.matching, keys, scroll: 0 };
}
