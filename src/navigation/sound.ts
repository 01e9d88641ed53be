import type { Utterance } from '../decks/kinds.js';
import type { Round } from '../games/round.js';
import { cheer } from '../messages/result.js';
import { utteranceFor } from '../messages/voice.js';
import { loadWording, type Wording } from '../messages/wording.js';
import { Problem } from '../problem.js';
import type { GameState } from '../store/game-store.js';
import type { Cancel } from '../system/clock.js';
import type { Navigation, NavigationState } from './navigation.js';

/** What to install, where there is no voice. */
export function voiceAdvice({ host }: Navigation, { t }: Wording): string | undefined {
  return host.voice.isInstalled() ? undefined : t.voice.notInstalled;
}

/** It holds from now on, whatever the flags said. */
export function setSound(nav: Navigation, hasSound: boolean): void {
  const advice = hasSound && voiceAdvice(nav, nav.wording());
  if (advice) throw new Problem('usage', advice);
  nav.setSound(hasSound);
  nav.host.remember({ sound: hasSound });
}

/** Gives what stops it. */
function speakRound(nav: Navigation, round: Round): Cancel {
  const { voice } = nav.host;
  let isOn = true;

  async function tell(now: GameState, before?: GameState): Promise<void> {
    const { result } = round.status.getState();
    const wording = await loadWording(nav.wording().language, 'spoken');
    if (!isOn || now.stage !== 'playing') return;
    const said: Utterance | undefined = result
      ? { text: cheer(result, wording) }
      : utteranceFor(now, before, wording);
    if (said) voice.say(said.text, said.language ?? wording.language);
  }

  void tell(round.store.getState());
  const unsubscribe = round.store.subscribe((now, before) => {
    if (now.view !== before.view) void tell(now, before.stage === 'playing' ? before : undefined);
  });
  return () => {
    isOn = false;
    unsubscribe();
    voice.stop();
  };
}

/** While sound is on, the voice follows the game that is showing. A screen reader or a pipe gets none. */
export function speakGames(nav: Navigation): Cancel {
  const { pace, notices } = nav.host;
  if (pace === 'stepped') return () => undefined;
  let spoken: { round: Round; stop: Cancel } | undefined;

  function follow({ screens, hasSound, wording }: NavigationState): void {
    const top = screens.at(-1);
    const round = hasSound && top?.kind === 'game' ? top.round : undefined;
    if (round === spoken?.round) return;
    spoken?.stop();
    spoken = round && { round, stop: speakRound(nav, round) };
    const advice = round && voiceAdvice(nav, wording);
    if (advice) notices.tell(advice);
  }

  follow(nav.store.getState());
  const unsubscribe = nav.store.subscribe(follow);
  return () => {
    unsubscribe();
    spoken?.stop();
  };
}
