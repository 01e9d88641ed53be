import { Text } from 'ink';
import type { ReactElement } from 'react';
import { useStore } from 'zustand/react';
import type { Replay } from '../../games/replay.js';
import { gameTitle, nameOf, tryVerdict } from '../../messages/game.js';
import { headline } from '../../messages/result.js';
import { slipLine } from '../../messages/review.js';
import type { ScreenOf } from '../../navigation/screens.js';
import { commandFor } from '../bindings.js';
import { fitOf, replayContents } from '../game/fit.js';
import { PlayArea } from '../game/PlayArea.js';
import { Remarks, TurnedWords } from '../game/Prompt.js';
import { helpFor } from '../pages/Pages.js';
import { Centred } from '../parts/Frame.js';
import { TooSmall } from '../parts/TooSmall.js';
import type { Key } from '../terminal/key-decoder.js';
import { type Ui, useTheme, useUi, useWindow, useWording } from '../ui.js';

function Remark({ store, result }: Replay): ReactElement {
  const theme = useTheme();
  const wording = useWording();
  const { view, judged, flip } = useStore(store);
  const { replay: say, review } = wording.t;
  if (flip === 0) return <Text>{say.dealt}</Text>;
  if (!judged) {
    return <Text>{say.turnsACard(view.tries + 1, nameOf(view.rules, view.turn, wording))}</Text>;
  }
  if (judged.verdict === 'slip') {
    return (
      <Text>
        <Text {...theme.alert}> {say.slip} </Text> {slipLine([judged], result, wording)}
      </Text>
    );
  }
  if (judged.seenCardGain > 0) {
    return (
      <Text>
        <Text {...theme.fill(4)}> {say.tip} </Text>{' '}
        {review.seenCard(judged.number, judged.seenCardGain)}
      </Text>
    );
  }
  return (
    <>
      <Text>{say.tryNumber(judged.number)}</Text>
      {judged.verdict === 'lucky' ? (
        <Text {...theme.fill(2)}>
          {' '}
          {theme.glyphs.star} {say.lucky}{' '}
        </Text>
      ) : (
        <Text>{judged.verdict === 'helped' ? say.helped : tryVerdict(view, wording)}</Text>
      )}
    </>
  );
}

export function ReplayScreen({ screen }: { readonly screen: ScreenOf<'replay'> }): ReactElement {
  const { store, result } = screen.replay;
  const ui = useUi();
  const window = useWindow();
  const wording = useWording();
  const say = wording.t.replay;
  const { flip, flips, playing, view } = useStore(store);
  const ending = headline(result, wording);
  const position = playing ? say.playing : say.position;
  const note = flip === flips ? ending : position(flip, flips);
  const { layout, needed } = fitOf(ui, replayContents(screen.replay, wording), window);
  if (!layout) return <TooSmall needed={needed} />;
  const title = gameTitle(view.rules, wording, result.date ? 'counts' : undefined);
  return (
    <PlayArea
      store={store}
      layout={layout}
      title={`${say.title}: ${title}`}
      note={note}
      keys="replay"
    >
      <Remarks>
        <Remark store={store} result={result} />
      </Remarks>
      <TurnedWords />
      {layout.note === 'below' && <Centred {...ui.theme.tones.muted}>{note}</Centred>}
    </PlayArea>
  );
}

export function pressInReplay(ui: Ui, screen: ScreenOf<'replay'>, key: Key): void {
  const { store, result } = screen.replay;
  const replay = store.getState();
  const command = commandFor('replay', key, ui.nav.wording().t);
  if (command) replay.setPlaying(command === 'play' && !replay.playing);
  switch (command) {
    case 'previous':
      return replay.goTo(replay.flip - 1);
    case 'next':
      return replay.goTo(replay.flip + 1);
    case 'first':
      return replay.goTo(0);
    case 'last':
      return replay.goTo(replay.flips);
    case 'review':
      return ui.nav.push({ kind: 'review', result, scroll: 0 });
    case 'help':
      return ui.nav.push(helpFor(replay, 'replay'));
    case 'back':
      return ui.nav.back();
    default:
      return;
  }
}
