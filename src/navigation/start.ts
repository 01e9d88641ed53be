import type { Deck, DeckChoice } from '../decks/deck.js';
import type { Pair } from '../engine/deal.js';
import { seededRandom } from '../engine/random.js';
import type { Rules } from '../engine/rules.js';
import { isPersonAlone } from '../engine/scoring.js';
import { dealFor, dealGame, drawPairs } from '../games/deal.js';
import type { Host } from '../games/host.js';
import { openDeck, rememberDeck } from '../games/open-deck.js';
import { type Plan, seededDeal, sizeFor } from '../games/plan.js';
import { learnersFor, learnersOf } from '../games/progress.js';
import { openRound } from '../games/round.js';
import { learnersAt } from '../learning/learners.js';
import { newPairsFor, practiceOrder } from '../learning/practice.js';
import { type Question, questionsFor } from '../learning/questions.js';
import { isInDoubt, isWordList } from '../lists/word-list.js';
import type { GameRecord } from '../saves/record.js';
import { type GameSetup, withPeople } from '../saves/settings.js';
import { facesInPlay } from '../store/board-state.js';
import { tellIfSmaller, tellOfReading, waitForPictures } from './deck-notices.js';
import type { Navigation } from './navigation.js';
import { checkScreen, menuScreen } from './screens.js';

// The one way into a game, for flags, the menu, playing again, the daily deal and resuming.

/** Goes to the game, by way of a list's preview and the check where those are due. */
export async function startGame(nav: Navigation, plan: Plan): Promise<void> {
  const { deck, record } = plan;
  if (record) return showRound(nav, record, deck);
  if (isWordList(deck) && isInDoubt(deck) && nav.host.isAttended) {
    return nav.push(menuScreen({ name: 'preview', list: deck, plan }));
  }
  tellOfReading(nav, deck);
  const choice = rememberDeck(nav.host, deck);
  const questions = questionsBefore(nav.host, plan);
  if (questions.length > 0) nav.push(checkScreen(plan, questions, nav.host.clock.now()));
  else await dealAndPlay(nav, plan);
  if (plan.isRemembered) rememberGame(nav.host, plan.rules, choice);
}

/** The rest of the way, after any check. */
export async function dealAndPlay(nav: Navigation, plan: Plan): Promise<void> {
  const { host } = nav;
  const people = learnersFor(host, plan);
  const now = host.clock.now();
  const dealer = { now, entropy: host.entropy, practice: people && practiceOrder(people, now) };
  const deal = dealFor(plan, dealer);
  if (!(await waitForPictures(nav, plan.deck, () => drawPairs(plan, deal, dealer)))) return;
  tellIfSmaller(nav, plan);
  const record = dealGame({ ...plan, deal }, dealer);
  showRound(nav, record, plan.deck, newPairsFor(people ?? [], facesInPlay(record).meanings ?? []));
}

function showRound(nav: Navigation, record: GameRecord, deck: Deck, newPairs: Pair[] = []): void {
  nav.showGame(openRound(nav.host, record, deck, newPairs));
}

/** There are some only for a person who plays a list alone. */
function questionsBefore(host: Host, plan: Plan): Question[] {
  const { deck, rules, deal } = plan;
  const isWanted = host.isAttended && !host.debug && !deal && host.settings.getState().checks;
  if (!isWanted || !isWordList(deck) || !isPersonAlone(rules)) return [];
  const [learner] = learnersAt(rules, learnersOf(host));
  // A list that is too short is refused now, and not after the questions.
  sizeFor(plan);
  return questionsFor(learner, deck.contents, host.clock.now(), seededRandom(host.entropy()));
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
  { rules, deck }: GameSetup,
  seed?: string,
): Promise<void> {
  const opened = await openDeck(nav.host, deck.deck);
  return startGame(nav, { rules, deck: opened, deal: seededDeal(seed), isRemembered: true });
}
