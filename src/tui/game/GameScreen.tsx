import { type ReactElement, useEffect } from 'react';
import { useStore } from 'zustand/react';
import { writtenFace } from '../../decks/kinds.js';
import { turnedCards, type View } from '../../engine/view.js';
import { gameTitle } from '../../messages/game.js';
import { tableLines } from '../../messages/sections.js';
import { suggestLargerWindow } from '../../navigation/deck-notices.js';
import type { ScreenOf } from '../../navigation/screens.js';
import { safeLine } from '../../text/safe-text.js';
import { Centred, Frame, Gap } from '../parts/Frame.js';
import { Scrolling } from '../parts/Scrolling.js';
import { Sections, usePageWidth } from '../parts/Sections.js';
import { TooSmall } from '../parts/TooSmall.js';
import { ResultScreen } from '../result/ResultScreen.js';
import { useTheme, useUi, useWindow, useWording } from '../ui.js';
import { fitOf, gameContents } from './fit.js';
import { gamePart } from './keys.js';
import { PlayArea } from './PlayArea.js';
import { Prompt } from './Prompt.js';

type Props = { readonly screen: ScreenOf<'game'> };

function isAsDealt(view: View): boolean {
  return view.tries === 0 && turnedCards(view).length === 0;
}

function NewWords({ screen: { round, scroll } }: Props): ReactElement {
  const { tones } = useTheme();
  const wording = useWording();
  const width = usePageWidth();
  const rows = round.newPairs.map(([front, back]) => [writtenFace(front), '=', writtenFace(back)]);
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

function LiveGame({ screen }: Props): ReactElement {
  const { round, typed } = screen;
  const ui = useUi();
  const window = useWindow();
  const wording = useWording();
  const { store } = round;
  const { daily, tally } = useStore(round.status);
  const isUntouched = useStore(store, ({ view, stage }) => stage === 'layout' || isAsDealt(view));
  const contents = gameContents(screen, wording);
  const { rules, inPlay, note } = contents;
  const { layout, needed } = fitOf(ui, contents, window);
  const hasPhotographs = ui.theme.hasPaper && inPlay.faces.some(({ picture }) => picture);
  const lacksRoom = hasPhotographs && layout?.showsPictures === false;
  // By the first flip, the terminal has said whether it has real pixels.
  const hasShownOne = hasPhotographs && !lacksRoom && !isUntouched;
  const { nav } = ui;
  useEffect(() => {
    if (lacksRoom) nav.host.notices.tell(nav.wording().t.menu.noRoomForPictures);
    if (hasShownOne) suggestLargerWindow(nav, rules.size);
  }, [nav, lacksRoom, hasShownOne, rules.size]);
  if (!layout) return <TooSmall needed={needed} />;
  const shownNote = isUntouched ? note : undefined;
  const title = rules.forChildren ? '' : gameTitle(rules, wording, daily);
  return (
    <PlayArea
      store={store}
      layout={layout}
      title={round.seed === undefined ? title : wording.t.seed(safeLine(round.seed))}
      hidesNumbers={rules.forChildren && !screen.hasTyped}
      tally={tally}
      note={shownNote}
      keys={typed === '' ? 'game' : 'typing'}
      without={[!ui.nav.host.debug && 'layout']}
    >
      <Prompt store={store} typed={typed} instructions={shownNote} />
    </PlayArea>
  );
}

export function GameScreen({ screen }: Props): ReactElement {
  const part = useStore(screen.round.store, gamePart);
  if (part === 'board') return <LiveGame screen={screen} />;
  return part === 'result' ? <ResultScreen screen={screen} /> : <NewWords screen={screen} />;
}
