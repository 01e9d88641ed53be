import { at } from '../arrays.js';
import { limits } from '../config.js';
import type { Rules } from '../engine/rules.js';
import { type SeatIndex, withHelp } from '../engine/seats.js';
import type { Messages } from '../messages/catalogues/en.js';
import type { Wording } from '../messages/wording.js';
import { type Act, changeRules, type Navigation } from '../navigation/navigation.js';
import { entryScreen, type Field, menuScreen } from '../navigation/screens.js';
import { openList, showPreview } from '../navigation/start.js';
import { parsePair, parsePath, parseReveal, parseSeat, parseSize } from '../parsing/setup.js';
import { Problem } from '../problem.js';
import { addToListFile } from '../saves/typed-lists.js';
import { quoted, safeLine } from '../text/safe-text.js';
import { openPath } from './lists-menu.js';
import { setSeats, withSeatCount } from './players-menu.js';

export interface FieldContent {
  readonly title: string;
  readonly about: string;
  readonly submit: (text: string) => ReturnType<Act>;
}

/** With no text, a new seat gets a number and an old one stays as it is. */
function nameSeat(nav: Navigation, index: SeatIndex, text: string, t: Messages): void {
  const { seats: before } = nav.settings().rules;
  const seats = withSeatCount(before, Math.max(before.length, index + 1));
  const seat = at(seats, index);
  setSeats(
    nav,
    text.trim() === ''
      ? seats
      : seats.with(index, withHelp(parseSeat(text, t), seat.assisted === true)),
  );
  nav.backTo('players');
  nav.replace(menuScreen({ name: 'players' }, index + 1));
}

/** Every line that is a pair is saved at once, and the rest are named. No line at all ends the list. */
async function addPairs(
  nav: Navigation,
  field: Extract<Field, { name: 'pairs' }>,
  text: string,
  t: Messages,
): Promise<void> {
  const { path, use } = field;
  const lines = text.split('\n').filter((line) => line.trim() !== '');
  if (lines.length === 0) {
    nav.back();
    if (field.pairs.length === 0) return;
    nav.host.notices.tell(t.lists.savedIn(field.pairs.length, safeLine(path)));
    return showPreview(nav, await openList(nav, path), use);
  }
  const parsed = lines.map(parsePair);
  const [pairs, refused] = [
    parsed.filter((pair) => pair !== undefined),
    lines.filter((_, index) => !parsed[index]),
  ];
  if (pairs.length > 0) addToListFile(path, pairs);
  if (pairs.length > 0 && field.pairs.length === 0) {
    nav.remember({
      lists: [{ deck: path, separator: 'tab', header: false }, ...nav.settings().lists],
    });
  }
  const unread = safeLine(refused.join(' / ')).slice(0, limits.lineLength);
  nav.replace(entryScreen({ ...field, pairs: [...field.pairs, ...pairs] }, unread));
  if (refused.length > 0) throw new Problem('usage', t.lists.notAPair(quoted(unread)));
}

/** What a typed line is asked for with, and what becomes of it. */
export function fieldContent(field: Field, nav: Navigation, { t }: Wording): FieldContent {
  const change = (changes: Partial<Rules>): void => {
    changeRules(nav, changes);
    nav.backTo('setup');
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
          if (!bot) nav.remember({ person: name });
          nav.backTo('computer', 'lists');
        },
      };
    case 'path':
      return {
        title: t.lists.path,
        about: t.lists.typePath,
        submit: (text) => openPath(nav, parsePath(text, t), field.use),
      };
    case 'pairs':
      return {
        title: t.lists.type,
        about:
          field.pairs.length === 0
            ? t.lists.aboutTyping
            : t.lists.savedIn(field.pairs.length, safeLine(field.path)),
        submit: (text) => addPairs(nav, field, text, t),
      };
  }
}
