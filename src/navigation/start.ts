import { isDeepStrictEqual } from 'node:util';
import type { Deck, DeckChoice } from '../decks/deck.js';
import type { Pair } from '../engine/deal.js';
import type { Rules } from '../engine/rules.js';
import { isPersonAlone } from '../engine/scoring.js';
import { pairCount } from '../engine/size.js';
import { keepAvatars } from '../games/avatars.js';
import { dealGame } from '../games/deal.js';
import type { Host } from '../games/host.js';
import { openDeck } from '../games/open-deck.js';
import { type Plan, seededDeal, sizeFor } from '../games/plan.js';
import { openRound } from '../games/round.js';
import { wordsAtTheTable } from '../games/words.js';
import { newPairsAmong, practiceOrder } from '../learning/practice.js';
import { questionsLeft, type Quiz } from '../learning/quiz.js';
import { isWordList } from '../lists/word-list.js';
import type { GameRecord } from '../saves/record.js';
import { type Setup, withPeople } from '../saves/settings.js';
import { facesInPlay } from '../store/board-state.js';
import { isCoarse, takeUp, tellIfSmaller } from './deck-notices.js';
import type { Act, Navigation } from './navigation.js';
import { asSeen, needsPreview, showAfterPreview, showPreview } from './preview.js';
import { endQuiz, quizFor, quizScreen } from './quiz.js';
import type { ScreenOf } from './screens.js';
import { keepStep } from './setups.js';
import { withPictures } from './waiting.js';

// The one way into a game, for flags, the menu, playing again, the daily deal and resuming.

/** Goes to the game, by way of a list's preview and the check where those are due. */
export async function startGame(nav: Navigation, plan: Plan): Promise<void> {
  const { deck, record } = plan;
  if (record) return showRound(nav, record, deck);
  if (isWordList(deck) && needsPreview(nav, deck, plan)) {
    return showPreview(nav, { list: deck, plan, onTheWayTo: 'game' });
  }
  return startSeenGame(nav, plan);
}

/** From where any list has been seen. */
export async function startSeenGame(nav: Navigation, given: Plan): Promise<void> {
  const { host } = nav;
  const deck = isWordList(given.deck) ? asSeen(nav, given.deck) : given.deck;
  const choice = takeUp(nav, deck);
  const { last } = host.settings.getState();
  const isAsLast =
    last.deck.deck === choice?.deck && isDeepStrictEqual(last.rules.size, given.rules.size);
  const plan = { isFamiliar: host.isAttended && isAsLast, ...given, deck };
  const check = checkBefore(host, plan);
  if (check) showAfterPreview(nav, await quizScreen(nav, check, plan));
  else await dealAndPlay(nav, plan);
  if (plan.step) keepStep(host, plan.step);
  if (plan.isRemembered) rememberGame(host, plan.rules, choice);
}

/** The rest of the way, after any check. */
export async function dealAndPlay(nav: Navigation, plan: Plan): Promise<void> {
  const { host } = nav;
  const words = wordsAtTheTable(host, plan);
  const now = host.clock.now();
  const practice = words && practiceOrder(words);
  const dealer = { now, entropy: host.entropy, practice, isCoarse: isCoarse(nav, plan.rules.size) };
  const count = pairCount(sizeFor(plan));
  const record = await withPictures(nav, plan.deck, count, (read) =>
    dealGame(plan, { ...dealer, read }),
  );
  if (!record) return;
  const { cards, rules } = record.start;
  for (const { picture } of cards) {
    if (picture) host.copies.store(picture);
  }
  tellIfSmaller(nav, plan, rules.size);
  showRound(nav, record, plan.deck, newPairsAmong(facesInPlay(record).meanings ?? [], words ?? []));
}

function showRound(nav: Navigation, record: GameRecord, deck: Deck, newPairs: Pair[] = []): void {
  if (nav.host.pace === 'animated') keepAvatars(nav.host, record.start.rules.seats);
  nav.showGame(openRound(nav.host, record, deck, newPairs));
}

/** There is one only for a person who plays a list alone, and has words to be asked. */
function checkBefore(host: Host, plan: Plan): Quiz | undefined {
  const { deck, rules, deal } = plan;
  const isWanted = host.isAttended && !host.debug && !deal && host.settings.getState().checks;
  if (!isWanted || !isWordList(deck) || !isPersonAlone(rules)) return undefined;
  // A list that is too short is refused now, and not after the questions.
  sizeFor(plan);
  const check = quizFor(host, deck, plan, 'check');
  return questionsLeft(check) > 0 ? check : undefined;
}

/** Leaving a check goes on to its game. */
export function leaveQuiz(nav: Navigation, screen: ScreenOf<'quiz'>): ReturnType<Act> {
  const { quiz, plan } = screen;
  return quiz.kind === 'check' ? dealAndPlay(nav, plan) : endQuiz(nav, screen);
}

function rememberGame(host: Host, rules: Rules, deck: DeckChoice | undefined): void {
  const { last, people } = host.settings.getState();
  host.remember({
    last: { rules, deck: deck ?? last.deck },
    people: withPeople(people, rules.seats),
  });
}

/** Starts a game as the menu remembers it. */
export async function startSetup(
  nav: Navigation,
  { rules, deck }: Setup,
  seed?: string,
): Promise<void> {
  const opened = await openDeck(nav.host, deck.deck);
  return startGame(nav, { rules, deck: opened, deal: seededDeal(seed), isRemembered: true });
}
