import { randomBytes } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import { inflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { range } from '../../../src/arrays.js';
import { bestProtocol } from '../../../src/tui/terminal/abilities.js';
import { createGraphics, type PixelMode } from '../../../src/tui/terminal/graphics.js';
import { createInquiry } from '../../../src/tui/terminal/inquiry.js';
import { kittyData, kittyPicture } from '../../../src/tui/terminal/kitty.js';
import { createPainter } from '../../../src/tui/terminal/painter.js';
import { sixelPicture } from '../../../src/tui/terminal/sixel.js';
import { openMenu } from '../../support/app.js';
import { TestClock } from '../../support/clock.js';
import { memoryOnTerminal, onTerminal } from '../../support/command.js';
import { newHome } from '../../support/home.js';
import { decodeSixel, kittyPicturesAfter, picturesSentIn, replies } from '../../support/pixels.js';
import { keys, memoryBin, Session } from '../../support/pty.js';
import { posixTest } from '../../support/runs.js';

const question = '\x1b[c';
const game = '--deck animals --seed zoo --players 1 --reveal key --no-animation';

/** A game on a scripted terminal, which gives these replies once it has been asked. */
async function answered(reply: string, args = game) {
  const session = await memoryOnTerminal(args);
  await session.waitFor(() => session.output.includes(question));
  session.pty.write(reply);
  return session;
}

const showing = (session: Session, count: number) => () =>
  kittyPicturesAfter(session.output).length === count;

test('a picture is sent once its card is turned, and goes when the card turns back or is hidden', async () => {
  const session = await answered(replies.kitty);
  await session.press('l', () => true);
  expect(picturesSentIn(session.output)).toBe(0);
  await session.press(' ', showing(session, 1));
  await session.press('?', showing(session, 0));
  await session.press('?', showing(session, 1));
  await session.press('l ', showing(session, 2));
  await session.press('x', showing(session, 0));
  expect(session.screen).toContain('Pick a card.');
});

test('no picture stays behind after a resize or after quitting', async () => {
  const session = await answered(replies.kitty);
  await session.press(' ', showing(session, 1));

  session.resize(120, 40);
  await session.waitFor(() => showing(session, 1)() && picturesSentIn(session.output) > 1);
  session.pty.write(keys.ctrlC);
  await session.exited;
  expect(kittyPicturesAfter(session.output)).toEqual([]);
});

posixTest('Ctrl-Z takes the pictures off before it gives the screen back', async () => {
  const session = await answered(replies.kitty);
  await session.press(' ', showing(session, 1));
  await session.press(keys.ctrlZ, () => session.output.includes('\x1b[?1049l'));
  const [untilLeft] = session.output.split('\x1b[?1049l');
  expect(kittyPicturesAfter(untilLeft!)).toEqual([]);
});

test.each(['kitty', 'foot'] as const)(
  'in %s, moving the cursor among other cards sends no picture again',
  async (name) => {
    const session = await answered(replies[name]);
    await session.press(' ', () => picturesSentIn(session.output) === 1);
    await session.press('jj4', 'Row and column');
    const sent = picturesSentIn(session.output);
    await session.press(`\x7flljk${keys.right}3`, 'column: 3');
    expect(picturesSentIn(session.output)).toBe(sent);
  },
);

const paint = (width: number, height: number) => ({
  width,
  height,
  pixels: new Uint8Array(4 * width * height).fill(255),
});

test('a sixel is erased by writing every one of its cells again', () => {
  const graphics = createGraphics();
  graphics.setMode({ protocol: 'sixel', cell: { width: 2, height: 4 }, colours: undefined });
  const paper = ['\x1b[38;5;195m▄▄\x1b[0m', '\x1b[48;5;195m  \x1b[0m'];
  const written: string[] = [];
  const painter = createPainter(
    (text) => written.push(text),
    () => ({ columns: 9, rows: 3 }),
    graphics,
  );
  const picture = graphics.mark('key', paper, { columns: 2, rows: 2, paper: 195, paint });
  painter.paint(picture.join('\n'));
  painter.paint(paper.join('\n'));
  painter.paint(`${picture[0]}\nxx`);
  expect(written.map(picturesSentIn)).toEqual([1, 0, 0]);
  expect(stripVTControlCharacters(written[1]!)).toBe('▄▄  ');
});

test('a sixel grows when the font does', () => {
  const graphics = createGraphics();
  const written: string[] = [];
  const painter = createPainter(
    (text) => written.push(text),
    () => ({ columns: 9, rows: 3 }),
    graphics,
  );
  const picture = graphics.mark('key', ['  ', '  '], { columns: 2, rows: 2, paper: 195, paint });
  const widthsDrawn = [2, 5].map((width) => {
    graphics.setMode({ protocol: 'sixel', cell: { width, height: 6 }, colours: undefined });
    painter.paint('');
    painter.paint(picture.join('\n'));
    return decodeSixel(written.at(-1)!)[0]!.length;
  });
  expect(widthsDrawn).toEqual([4, 10]);
});

test("kitty's pieces add up to the picture, and only the last says that it is the last", () => {
  const pixels = randomBytes(4 * 50 * 50);
  const sent = kittyPicture(1, kittyData({ width: 50, height: 50, pixels }), {
    columns: 2,
    rows: 2,
  });
  const pieces = [...sent.matchAll(/m=([01]);([^\x1b]*)/g)];
  expect(pieces.map(([, hasMore]) => hasMore).join('')).toMatch(/^1+0$/);
  const data = Buffer.from(pieces.map(([, , piece]) => piece).join(''), 'base64');
  expect(inflateSync(data)).toEqual(pixels);
});

test('a late reply that comes a byte at a time is no key, and sharpens what is showing', async () => {
  const session = await memoryOnTerminal(game);
  await session.press(' ', /[▖-▟]/);
  for (const character of replies.kitty) {
    session.pty.write(character);
    await setImmediate();
  }
  await session.waitFor(showing(session, 1));
  expect(session.screen).toContain('Pick a second card.');
});

posixTest('a reply that comes after quitting is not left for the shell', async () => {
  const command = `"${process.execPath}" "${memoryBin}" ${game}; echo ready; read -r line; echo "read <$line>"`;
  const session = onTerminal('sh', ['-c', command]);
  await session.waitFor(() => session.output.includes(question));
  session.pty.write(keys.ctrlC);
  await setImmediate();
  await session.press(replies.kitty, 'ready');
  await session.press('typed\r', 'read <typed>');
});

test.each([
  ['without pictures', '--players 1', {}],
  ['under tmux', game, { TMUX: '/tmp/tmux-0/default' }],
  ['under screen', game, { TERM: 'screen-256color' }],
  ['with --pictures blocks', `${game} --pictures blocks`, {}],
])('%s nothing is asked', async (_, args, env) => {
  const session = await memoryOnTerminal(args, { env });
  await session.press(' ', 'second card');
  expect(session.output).not.toMatch(/\x1b[_P]|\x1b\[c|58;2/);
});

test('--pictures overrules what the terminal says, and so does the menu, which remembers', async () => {
  const flagged = await answered(replies.plain, `${game} --pictures sixel`);
  await flagged.press(' ', () => picturesSentIn(flagged.output) > 0);

  const home = newHome();
  const app = await openMenu({ home });
  await app.choose('Settings', 'Pictures', 'pixels (kitty)');
  await app.host.leave();
  const later = await memoryOnTerminal(game, { env: { MEMORY_HOME: home } });
  await later.press(' ', showing(later, 1));
});

const cell = { width: 9, height: 18 };
test.each([
  [{ name: 'Konsole 22', hasKitty: true, hasSixel: true, cell }, 'kitty'],
  [{ hasSixel: true, area: { width: 720, height: 456 } }, 'sixel'],
  [{ hasSixel: true }, undefined],
  [{ hasSixel: true, cell, sixelColours: 16 }, undefined],
  [{ name: 'WezTerm 2024', hasKitty: true, cell }, undefined],
])('%j is drawn on by %s', (abilities, protocol) => {
  expect(bestProtocol(abilities, { columns: 80, rows: 24 })).toBe(protocol);
});

test('a sixel holds its picture, and leaves clear pixels clear', () => {
  const colourAt = (x: number, y: number) =>
    y === 0 ? [9, 9, 9, 0] : [x < 5 ? 255 : 0, 0, y === 6 ? 255 : 0, 255];
  const pixels = Uint8Array.from(
    range(7 * 8).flatMap((pixel) => colourAt(pixel % 7, Math.floor(pixel / 7))),
  );
  const rows = decodeSixel(sixelPicture({ width: 7, height: 8, pixels }));
  expect(rows.map((row) => `${row[4]} ${row[5]}`)).toEqual([
    ' ',
    ...Array(5).fill('100;0;0 0;0;0'),
    '100;0;100 0;0;100',
    '100;0;0 0;0;0',
  ]);
});

const timesAsked = (session: Session) => session.output.split('\x1b[16t').length - 1;

posixTest('the cell is measured again after a change of font, and on Ctrl-L', async () => {
  const session = await answered(replies.foot);
  await session.press(' ', () => picturesSentIn(session.output) === 1);
  process.kill(session.pty.pid, 'SIGWINCH');
  await session.waitFor(() => timesAsked(session) === 2);
  await session.press('\x0c', () => timesAsked(session) === 3);
});

function inquiryWith(...answers: string[]) {
  const written: string[] = [];
  const modes: (PixelMode | undefined)[] = [];
  const inquiry = createInquiry({
    clock: new TestClock(),
    env: {},
    choice: 'auto',
    window: () => ({ columns: 200, rows: 62 }),
    write: (text) => written.push(text),
    repaint: () => written.push('repaint'),
    onMode: (mode) => modes.push(mode),
  });
  inquiry.begin();
  answers.forEach((answer) => inquiry.onReply(answer));
  return { written: written.join(), mode: modes.at(-1) };
}

test('tmux that names itself is never sent the kitty question, and a terminal that may have printed it is drawn again', () => {
  expect(inquiryWith('\x1bP>|tmux 3.3a\x1b\\', '\x1b[?1;2c').written).not.toContain('_G');
  expect(inquiryWith('\x1b[?1;2c', '\x1b[?1;2c').written).toMatch(/_G.*repaint$/);
});

test("in a window beyond xterm's limit, the cell is measured with a clear picture", () => {
  const sixel = '\x1b[?63;4c';
  const { mode } = inquiryWith('\x1b[?2;0;1000;1000S', sixel, '\x1b[?53;112;1R', sixel);
  expect(mode?.cell).toEqual({ width: 9, height: 19 });
});

test("a picture's number is used again once it has gone", async () => {
  const session = await answered(replies.kitty);
  await session.press(' ', showing(session, 1));
  for (const shown of [0, 1, 0, 1]) await session.press('?', showing(session, shown));
  expect(new Set(session.output.match(/a=T,i=\d+/g)).size).toBe(1);
});
