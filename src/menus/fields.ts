import { at } from '../arrays.js';
import { limits } from '../config.js';
import { pairFrom } from '../decks/own-deck.js';
import type { Rules } from '../engine/rules.js';
import { type SeatIndex, withHelp } from '../engine/seats.js';
import { openDeck } from '../games/open-deck.js';
import { seededDeal } from '../games/plan.js';
import type { Messages } from '../messages/catalogues/en.js';
import { meaningLine } from '../messages/game.js';
import type { Wording } from '../messages/wording.js';
import type { Act, Navigation } from '../navigation/navigation.js';
import { type Field, menuScreen } from '../navigation/screens.js';
import { backToSetup, changeRules, openSetup } from '../navigation/setups.js';
import { startGame } from '../navigation/start.js';
import { parsePath, parseReveal, parseSeat, parseSize } from '../parsing/setup.js';
import { sentence } from '../text/safe-text.js';
import { openPath } from './lists-menu.js';
import { setSeats, withSeatCount } from './players-menu.js';
import { correctPair, renameList } from './typed-list-menu.js';
import { addPairs, endList } from './typed-pairs.js';

export interface FieldContent {
  readonly title: string;
  readonly about: string;
  readonly submit: (text: string) => ReturnType<Act>;
  /** Where leaving it takes more than going back. */
  readonly leave?: Act;
}

export function leaveField(field: Field, nav: Navigation): ReturnType<Act> {
  const { leave } = fieldContent(field, nav, nav.wording());
  return leave ? leave() : nav.back();
}

/** With no text, a new seat gets a number and an old one stays as it is. */
function nameSeat(nav: Navigation, index: SeatIndex, text: string, t: Messages): void {
  const { seats: before } = openSetup(nav).rules;
  const seats = withSeatCount(before, Math.max(before.length, index + 1));
  const seat = at(seats, index);
  const named = text.trim() === '' ? seat : withHelp(parseSeat(text, t), seat.assisted === true);
  setSeats(nav, seats.with(index, named));
  nav.backTo('players');
  nav.replace(menuScreen({ name: 'players' }, index + 1));
}

/** What a typed line is asked for with, and what becomes of it. */
export function fieldContent(field: Field, nav: Navigation, wording: Wording): FieldContent {
  const { t } = wording;
  const change = (changes: Partial<Rules>): void => {
    changeRules(nav, changes);
    backToSetup(nav);
  };
  switch (field.name) {
    case 'size':
      return {
        title: t.menu.size,
        about: t.typing.aboutSize(limits.boardSide),
        submit: (text) => change({ size: parseSize(text, t) }),
      };
    case 'reveal':
      return {
        title: t.menu.reveal,
        about: t.typing.aboutTime(limits.revealSeconds),
        submit: (text) => change({ reveal: parseReveal(text, t) }),
      };
    case 'seed':
      return {
        title: t.menu.withSeed,
        about: t.menu.aboutSeed,
        async submit(text) {
          const { rules, deck } = openSetup(nav);
          const seed = text.trim();
          if (seed === '') return nav.back();
          return startGame(nav, {
            rules,
            deck: await openDeck(nav.host, deck.deck),
            deal: seededDeal(seed),
          });
        },
      };
    case 'player':
      return {
        title: t.player(field.seat + 1),
        about: t.typing.aboutName,
        submit: (text) => nameSeat(nav, field.seat, text, t),
      };
    case 'person':
      return {
        title: t.menu.whoPlays,
        about: t.typing.aboutName,
        submit(text) {
          const { name, bot } = parseSeat(text, t);
          if (!bot) nav.host.remember({ person: name });
          nav.backTo('computer', 'lists');
        },
      };
    case 'path':
      return {
        title: t.lists.path,
        about: t.lists.typePath,
        submit: (text) => openPath(nav, parsePath(text, t), field.rules),
      };
    case 'correction':
      return {
        title: t.typed.correctPair,
        about: `${sentence(meaningLine(pairFrom(field.pair), wording))} ${t.typed.aboutCorrecting}`,
        submit: (text) => correctPair(nav, field.preview, field.pair, text),
      };
    case 'listName':
      return {
        title: t.typed.rename,
        about: t.typing.aboutName,
        submit: (text) => renameList(nav, field.preview, text),
      };
    case 'pairs':
      return {
        title: t.lists.type,
        about: t.lists.aboutTyping,
        submit: (text) => addPairs(nav, field, text),
        leave: () => endList(nav, field),
      };
  }
}
