import { homedir } from 'node:os';
import { resolve, sep } from 'node:path';
import { limits } from '../config.js';
import type { Reveal } from '../engine/rules.js';
import { botLevels, botSeat, numberedSeats, personKey, type Seat } from '../engine/seats.js';
import { isPlayable, isSide, type Size, sizeLabel } from '../engine/size.js';
import { en, type Messages } from '../messages/catalogues/en.js';
import { Problem } from '../problem.js';
import { characterCount, quoted, safeLine } from '../text/safe-text.js';

// Options and the menu's fields are read alike. Each of these throws a sentence for what it refuses.

const mistake = (message: string): Problem => new Problem('usage', message);

export function parseSize(text: string, t: Messages = en): Size {
  const match = /^(\d+)\s*[x\xd7]\s*(\d+)$/i.exec(text.normalize('NFKC').trim());
  if (!match) throw mistake(t.typing.notASize(quoted(text)));
  const rows = Number(match[1]);
  const columns = Number(match[2]);
  if (!isSide(rows) || !isSide(columns)) {
    throw mistake(t.typing.sizeOutOfRange(quoted(text), limits.boardSide));
  }
  if (isPlayable({ rows, columns })) return { rows, columns };
  const nearest = [
    rows > 1 ? { rows: rows - 1, columns } : { rows, columns: columns - 1 },
    { rows, columns: columns + 1 },
  ].filter(isPlayable);
  throw mistake(
    t.typing.oddSize(sizeLabel({ rows, columns }), rows * columns, nearest.map(sizeLabel)),
  );
}

export function parseReveal(text: string, t: Messages = en): Reveal {
  const word = text.trim().toLowerCase().replace(',', '.');
  if (word === 'key') return 'key';
  if (/^(\d+\.?\d*|\.\d+)$/.test(word) && Number(word) <= limits.revealSeconds) return Number(word);
  throw mistake(t.typing.notATime(quoted(text), limits.revealSeconds));
}

/** Not a space, a lone accent, an invisible character or the blank of Braille. */
const visibleCharacter = /[^\s\p{M}\p{Default_Ignorable_Code_Point}\p{Cf}\u2800]/u;

const isBotName = (name: string): boolean => /^(bot:|bot$|computer$)/i.test(name);

/** A person's name, or `bot:LEVEL`. */
export function parseSeat(text: string, t: Messages = en): Seat {
  const name = safeLine(text).normalize();
  if (!visibleCharacter.test(name)) {
    throw mistake(t.typing.emptyName);
  }
  if (characterCount(name) > limits.nameLength) {
    throw mistake(t.typing.longName(quoted(name), limits.nameLength));
  }
  if (!isBotName(name)) return { name };
  const seats = botLevels.map(botSeat);
  const seat = seats.find((bot) => bot.name === name.toLowerCase());
  if (seat) return seat;
  const names = seats.map((bot) => bot.name);
  throw mistake(t.typing.notAComputer(quoted(name), names));
}

/** Seats that can be told apart: computers of one level are numbered, and people must differ. */
export function distinctSeats(seats: readonly Seat[], t: Messages = en): Seat[] {
  return seats.map((seat, index) => {
    const earlier = seats.slice(0, index);
    if (seat.bot) {
      const twins = earlier.filter(({ bot }) => bot === seat.bot).length;
      const { name } = botSeat(seat.bot);
      return { ...seat, name: twins === 0 ? name : `${name} ${twins + 1}` };
    }
    if (earlier.some(({ name }) => personKey(name) === personKey(seat.name))) {
      throw mistake(t.typing.sameName(quoted(seat.name)));
    }
    return seat;
  });
}

/**
 * A count, or names with commas between them. PowerShell turns unquoted commas into spaces, which
 * shows for certain only where a computer is among the words.
 */
export function parseSeats(text: string): Seat[] {
  const isCount = /^\s*[-+]?[\d.]+\s*$/.test(text);
  const words = text.trim().split(/\s+/);
  const names =
    !text.includes(',') && words.some((word) => /^bot:/i.test(word)) ? words : text.split(',');
  const count = isCount ? Number(text) : names.length;
  if (!Number.isInteger(count) || count < 1 || count > limits.players) {
    throw mistake(
      `A game has 1 to ${limits.players} players, not ${isCount ? quoted(text) : count}.`,
    );
  }
  return isCount ? numberedSeats(count) : distinctSeats(names.map((name) => parseSeat(name)));
}

/** A file dropped on a terminal arrives quoted or escaped, and no shell is there to expand `~`. */
export function parsePath(text: string, t: Messages, folder = '.'): string {
  const [, , inQuotes] = /^(["'])(.*)\1$/.exec(text.trim()) ?? [];
  const path = inQuotes ?? (sep === '/' ? text.trim().replace(/\\(.)/g, '$1') : text.trim());
  if (path === '') throw mistake(t.lists.typePath);
  return resolve(
    folder,
    path.replace(/^~(?=[/\\]|$)/, () => homedir()),
  );
}
