import { at } from '../arrays.js';
import { scoringOf } from '../engine/scoring.js';
import type { BotLevel } from '../engine/seats.js';
import type { PlaceIndex } from '../engine/size.js';
import { faceDownPlaces, turnedCards } from '../engine/view.js';
import { bestPlay } from './exact-values.js';
import { type Forgetfulness, remembered } from './forgetting.js';
import { type BotRandom, hintFor, type Knowledge, knownPair, rolls } from './knowledge.js';

interface BotProfile {
  readonly forgets?: Forgetfulness;
  /** Turns a seen card second where that gives the better expected lead. */
  readonly holdsBack?: boolean;
}

const profiles: Readonly<Record<BotLevel, BotProfile>> = {
  easy: { forgets: { halfLife: 1.5, offByOne: 0.3 } },
  medium: { forgets: { halfLife: 7, offByOne: 0.12 } },
  hard: {},
  master: { holdsBack: true },
};

/** The card that a computer player turns next. */
export function chooseCard(level: BotLevel, knowledge: Knowledge, random: BotRandom): PlaceIndex {
  const [pointedTo] = hintFor(knowledge);
  if (pointedTo !== undefined) return pointedTo;

  const { view, sightings } = knowledge;
  const { forgets, holdsBack } = profiles[level];
  const [first] = turnedCards(view);
  const faceDown = sightings.filter(({ place }) => view.places[place]?.kind === 'down');
  const known = forgets ? remembered({ view, sightings: faceDown }, forgets, random) : faceDown;

  const match = first ? known.find(({ pair }) => pair === first.pair) : knownPair(known)?.[0];
  if (match) return match.place;

  const roll = random(view.turn, first ? rolls.secondCard : rolls.firstCard, view.tries);
  const anyOf = (places: PlaceIndex[]): PlaceIndex => at(places, Math.floor(roll * places.length));
  const seen = known.map(({ place }) => place);
  if (holdsBack && first && scoringOf(view.rules) === 'contest') {
    const gain = bestPlay(view.rules.goAgain).gainFromSeenCard(view.pairsLeft, seen.length);
    if (gain > 0) return anyOf(seen);
  }
  const choices = faceDownPlaces(view);
  const unseen = choices.filter((place) => !seen.includes(place));
  return anyOf(unseen.length > 0 ? unseen : choices);
}
