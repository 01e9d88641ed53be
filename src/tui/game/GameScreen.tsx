import type { ReactElement } from 'react';
import { useStore } from 'zustand/react';
import { instructions } from '../../messages/game.js';
import { tableLines } from '../../messages/sections.js';
import type { ScreenOf } from '../../navigation/screens.js';
import { Centred, Frame, Gap } from '../parts/Frame.js';
import { Scrolling } from '../parts/Scrolling.js';
import { Sections, usePageWidth } from '../parts/Sections.js';
import { ResultScreen } from '../result/ResultScreen.js';
import { useTheme, useUi, useWording } from '../ui.js';
import { gamePart } from './keys.js';
import { PlayArea } from './PlayArea.js';
import { Prompt } from './Prompt.js';

type Props = { readonly screen: ScreenOf<'game'> };

function NewWords({ screen: { round, scroll } }: Props): ReactElement {
  const { tones } = useTheme();
  const wording = useWording();
  const width = usePageWidth();
  const rows = round.newPairs.map(([front, back]) => [front.text, '=', back.text]);
  return (
    <Frame keys="newWords">
      <Centred {...tones.heading}>{wording.t.newWords(rows.length)}</Centred>
      <Gap />
      <Scrolling scroll={scroll}>
        <Sections sections={[{ lines: tableLines(rows, wording, width, ' ') }]} />
      </Scrolling>
      <Gap />
      <Centred {...tones.muted}>{wording.t.rules.words}</Centred>
    </Frame>
  );
}

function LiveGame({ screen: { round, typed } }: Props): ReactElement {
  const { host } = useUi().nav;
  const wording = useWording();
  const { store } = round;
  const { rules, tries } = useStore(store, ({ view }) => view);
  const { daily, wins } = useStore(round.status);
  const { matching } = useStore(store, ({ inPlay }) => inPlay.kind);
  const opening = tries === 0 ? instructions(rules, matching, round.isFirst, wording) : undefined;
  return (
    <PlayArea
      store={store}
      name={wording.t.gameName}
      daily={daily}
      wins={wins}
      instructions={opening}
      keys={typed === '' ? 'game' : 'typing'}
      without={[!host.debug && 'layout']}
    >
      <Prompt store={store} typed={typed} instructions={opening} />
    </PlayArea>
  );
}

export function GameScreen({ screen }: Props): ReactElement {
  const part = useStore(screen.round.store, gamePart);
  if (part === 'board') return <LiveGame screen={screen} />;
  return part === 'result' ? <ResultScreen screen={screen} /> : <NewWords screen={screen} />;
}
