import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { copyFileSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import sharp from 'sharp';
import { describe, expect, test, vi } from 'vitest';
import { range } from '../../src/arrays.js';
import { paint } from '../../src/tui/terminal/canvas.js';
import { openApp, openGame, openMenu, type TestApp } from '../support/app.js';
import { memory } from '../support/command.js';
import { flip, listGame, rulesWith } from '../support/games.js';
import { newHome, writeIn } from '../support/home.js';
import { firstBoard } from '../support/layout.js';
import { photoFolder, plainPicture } from '../support/photos.js';
import { playDeck, resumeOn } from '../support/rounds.js';
import { needs } from '../support/runs.js';

const facesDealt = async (folder: string, more = '') => {
  const { stdout, stderr, status } = await memory(`--deck ${folder} --debug ${more}`);
  return { faces: [...new Set(firstBoard(stdout).map(({ face }) => face))].sort(), stderr, status };
};

async function openFolder(path: string, home = newHome()) {
  // A player without a name has no picture, so the only one is on the card.
  const rules = rulesWith({ players: '1', reveal: 'key' });
  return openApp(
    (nav) => {
      nav.host.remember({ checks: false });
      return playDeck(nav, { rules }, path);
    },
    { home, depth: 'true' },
  );
}

/** The colours of the first card's upper and lower part, once its picture has arrived. */
async function firstCard(app: TestApp) {
  await app.press('1 1\r');
  await vi.waitFor(() => expect(app.frame()).toMatch(/48;2;(?!180;217;245)/), 10_000);
  const colours = [...app.frame().matchAll(/48;2;(?!180;217;245)(\d+);(\d+);(\d+)/g)];
  const nameOf = ([, red, , blue]: RegExpMatchArray) =>
    Number(red) > Number(blue) ? 'red' : 'blue';
  return [nameOf(colours[0]!), nameOf(colours.at(-1)!)];
}

test('each of the four formats is dealt by its name, and a short folder gets a board that it can fill', async () => {
  const folder = await photoFolder('red');
  writeIn(folder, 'Oma.PNG', await plainPicture('blue').png().toBuffer());
  writeIn(folder, 'dog.webp', await plainPicture('green').webp().toBuffer());
  writeIn(folder, 'cat.gif', await plainPicture('grey').gif().toBuffer());
  writeIn(folder, '._red.jpg', 'left by macOS');
  writeIn(folder, 'notes.txt', 'no picture');
  expect(await facesDealt(folder)).toEqual({
    faces: ['Oma', 'cat', 'dog', 'red'],
    stderr: 'family fills boards up to 2x4.\n',
    status: 0,
  });
});

test('copies, damaged files and pictures past the limit are passed over, and named', async () => {
  const folder = await photoFolder('red', 'blue');
  const whole = await sharp(randomBytes(3 * 200 * 200), {
    raw: { width: 200, height: 200, channels: 3 },
  })
    .jpeg()
    .toBuffer();
  const huge = await plainPicture('red').jpeg().toBuffer();
  huge.writeUInt32BE(0x7fff7fff, huge.indexOf(Buffer.from([0xff, 0xc0])) + 5);
  copyFileSync(join(folder, 'red.jpg'), join(folder, 'red2.jpg'));
  writeIn(folder, 'cut.jpg', whole.subarray(0, whole.length / 2));
  writeIn(folder, 'huge.jpg', huge);
  writeIn(folder, 'phone.jpg', '\0\0\0\x18ftypheic');
  writeIn(folder, 'drawing.bmp', 'BM');
  const { faces, stderr } = await facesDealt(folder);
  expect(faces).toEqual(['blue', expect.stringMatching(/^red2?$/)]);
  expect(stderr).toContain('cut.jpg: it is damaged');
  expect(stderr).toContain('drawing.bmp: it is damaged');
  expect(stderr).toContain('huge.jpg: it is over 120 megapixels. Save a smaller copy.');
  expect(stderr).toContain('phone.jpg: it is damaged');

  const report = JSON.parse((await memory(`deck ${folder} --json`)).stdout);
  expect(report.skipped).toContainEqual({ file: 'red2.jpg', reason: 'it is a copy of red.jpg.' });
  expect(report.pictures.map(({ name }) => name)).toEqual(['blue', 'red']);
});

test('a large board of pictures is dealt without a word', async () => {
  const folder = await photoFolder(...range(12).map((shade) => `#${shade.toString(16)}00`));
  expect(await facesDealt(folder, '--size 4x6')).toMatchObject({
    faces: { length: 12 },
    stderr: '',
  });
});

test('a folder with nothing usable is refused, with the cause', async () => {
  const folder = dirname(writeIn(newHome(), 'phone/IMG_1.HEIC', 'x'));
  expect(await facesDealt(folder)).toMatchObject({
    status: 1,
    stderr:
      'No picture in phone can be used. IMG_1.HEIC: it is damaged, or is in a format that the game cannot read. Save it again as a JPEG.\n',
  });
});

test('only the pictures that are dealt are copied, small and without their metadata', async () => {
  const folder = newHome();
  const home = newHome();
  for (const colour of ['red', 'blue', 'green']) {
    const photo = plainPicture(colour, 1600, 1200).withExif({ IFD0: { Artist: 'Secret' } });
    writeIn(folder, `${colour}.jpg`, await photo.jpeg().toBuffer());
  }
  const before = readFileSync(join(folder, 'red.jpg'));
  await memory(`--deck ${folder} --size 2x2`, ['1 1'], { MEMORY_HOME: home });
  const copies = readdirSync(join(home, 'pictures')).map((name) =>
    readFileSync(join(home, 'pictures', name)),
  );
  expect(copies).toHaveLength(2);
  expect(await sharp(copies[0]).metadata()).toMatchObject({ width: 640, height: 480 });
  expect([before.includes('Secret'), copies[0]!.includes('Secret')]).toEqual([true, false]);
  expect(readFileSync(join(folder, 'red.jpg'))).toEqual(before);
});

test('a photograph stands upright, and is still there after its folder has gone', async () => {
  const home = newHome();
  const folder = newHome();
  const redOnTheLeft = plainPicture('blue', 40, 40).composite([
    { input: await plainPicture('red', 20, 40).png().toBuffer(), left: 0, top: 0 },
  ]);
  writeIn(
    folder,
    'sideways.jpg',
    await redOnTheLeft.withMetadata({ orientation: 6 }).jpeg().toBuffer(),
  );
  const app = await openFolder(folder, home);
  await app.pass(5000);
  expect(await firstCard(app)).toEqual(['red', 'blue']);
  const id = await app.host.leave();
  rmSync(folder, { recursive: true });

  const resume = () => openApp((nav) => resumeOn(nav, id!), { home, depth: 'true' });
  const later = await resume();
  expect(await firstCard(later)).toEqual(['red', 'blue']);
  await later.host.leave();

  rmSync(join(home, 'pictures'), { recursive: true });
  const withoutCopies = await resume();
  await vi.waitFor(() => expect(withoutCopies.screen()).toContain('sideways'), 10_000);
});

test('a copy that cannot be written is told of, and tried again on leaving', async () => {
  const home = newHome();
  const obstacle = writeIn(home, 'pictures', 'not a folder');
  const app = await openFolder(await photoFolder('red'), home);
  await vi.waitFor(() => expect(app.host.notices.told().join()).toContain('Cannot save'), 10_000);
  rmSync(obstacle);
  await app.host.leave();
  expect(readdirSync(join(home, 'pictures'))).toHaveLength(1);
});

test('a folder that is only looked at leaves no copy', async () => {
  const home = newHome();
  const app = await openMenu({ home });
  await app.press(`\x1b[200~'${await photoFolder('red', 'blue')}' \x1b[201~`);
  await vi.waitFor(() => expect(app.frame()).toMatch(/48;5;(196|160)m/), 10_000);
  await app.host.leave();
  expect(readdirSync(home)).not.toContain('pictures');
});

test('a picture that is read and left off the board leaves no copy', async () => {
  const home = newHome();
  const folder = await photoFolder('red', 'blue');
  writeIn(folder, 'red again.png', await plainPicture('red').png().toBuffer());
  await memory(`--deck ${folder}`, ['1 1'], { MEMORY_HOME: home });
  expect(readdirSync(join(home, 'pictures'))).toHaveLength(2);
});

test.each([
  ['a tall photograph is shown whole', 1, true],
  ['a drawing with a clear ground lies whole on the paper', 0, true],
])('%s', async (_, alpha, showsEnd) => {
  const block = async (colour: string, top: number) => ({
    input: await plainPicture(colour, 40, 40).png().toBuffer(),
    left: 0,
    top,
  });
  const background = { r: 255, g: 0, b: 0, alpha };
  const tall = sharp({ create: { width: 40, height: 120, channels: 4, background } });
  const png = await tall
    .composite([await block('lime', 80), await block('red', 40)])
    .png()
    .toBuffer();
  const app = await openFolder(dirname(writeIn(newHome(), 'one.png', png)));
  await firstCard(app);
  const green = /8;2;\d{1,2};2[45]\d;\d{1,2}m/;
  expect(green.test(app.frame())).toBe(showsEnd);
});

test("a folder that is dropped on the menu is previewed as the family's cards, and offered next time", async () => {
  const home = newHome();
  const app = await openMenu({ home });
  await app.press(`\x1b[200~'${await photoFolder('red', 'blue')}' \x1b[201~`);
  expect(app.text()).toMatch(/Play with pictures .*Cards family/);
  await vi.waitFor(() => expect(app.frame()).toMatch(/48;5;(196|160)m/), 10_000);
  await app.choose('Start');
  expect(app.game().inPlay.faces.map(({ name }) => name)).toEqual(['blue', 'blue', 'red', 'red']);
  await app.host.leave();

  const later = await openMenu({ home });
  await later.choose('Play with pictures', 'Cards', 'family', 'Start');
  expect(later.game().inPlay.faces).toHaveLength(4);
});

test('setting up says at once that a folder is too short for the size', async () => {
  const app = await openMenu();
  await app.choose('Play with pictures', 'Cards', 'Your own');

  await app.press(`${await photoFolder('red', 'blue')}\r`);
  expect(app.text()).toMatch(/family fills boards up to 2x2.* Start/);
});

test.each([
  ['Esc', '\x1b', /^(?!.*Reading).*Daily deal/, false],
  ['Ctrl-C', '\x03', /^(?!.*pick a card)/, true],
])('%s stops the reading of pictures, which shows its progress', async (_, key, screen, quits) => {
  const app = await openMenu();
  const folder = await photoFolder('red', 'blue');
  writeIn(folder, 'torn.jpg', 'no picture');
  const { copyOf } = app.host.copies;
  vi.spyOn(app.host.copies, 'copyOf').mockImplementation(async (path, signal) => {
    if (path.endsWith('blue.jpg')) await once(signal, 'abort');
    return copyOf(path, signal);
  });
  const starting = playDeck(app.nav, { rules: rulesWith() }, folder);
  await vi.waitFor(async () => {
    await app.pass(100);
    expect(app.screen()).toMatch(/Reading pictures: 1 of 3.*1/);
  }, 10_000);
  await app.press(key);
  await starting;
  await app.pass(0);
  expect([app.text(), app.hasQuit()]).toEqual([expect.stringMatching(screen), quits]);
});

describe('in a list', () => {
  test('a side that names a picture under its folder is that picture', async () => {
    const folder = dirname(await photoFolder('red'));
    const app = await openFolder(writeIn(folder, 'list.csv', 'rouge,family\\red.jpg'));
    await app.choose('That looks right');
    expect(app.text()).toContain('rouge = red');
    expect(app.game().inPlay.faces).toContainEqual(
      expect.objectContaining({ picture: expect.any(String) }),
    );
  });

  async function expectRefused(folder: string, sides: string[]) {
    const path = writeIn(
      folder,
      'list.tsv',
      sides.map((side, row) => `word${row}\t${side}`).join('\n'),
    );
    const { faces, stderr } = await facesDealt(path);
    expect(faces).toEqual(expect.arrayContaining(sides));
    expect(stderr.match(/no such picture under the list's folder/g)).toHaveLength(sides.length);
  }

  test('no path leads out of its folder, and nothing is fetched', async () => {
    const outside = await photoFolder('red');
    await expectRefused(join(dirname(outside), 'lists'), [
      '../family/red.jpg',
      '..\\family\\red.jpg',
      `${outside}/red.jpg`,
      'https://example.invalid/a.png',
    ]);
  });

  test('no link leads out of its folder', async () => {
    needs('links');
    const folder = newHome();
    symlinkSync(await photoFolder('red', 'blue'), join(folder, 'link'));
    await expectRefused(folder, ['link/red.jpg', 'link/blue.jpg']);
  });

  test('a built-in emoji is drawn large', async () => {
    const app = await openGame(listGame([['🐶', 'le chien']], {}, [flip(0)]));
    expect(app.screen()).toMatch(/[▖-▟]/);
    expect(app.screen()).not.toContain('🐶');
  });
});

test('a folder of pictures is not among the word lists', async () => {
  const app = await openMenu();
  app.host.remember({ lists: [{ deck: '/family', isFolder: true }, { deck: '/verbs.csv' }] });
  await app.choose('Word lists');
  expect(app.text()).toMatch(/^(?!.*family).*verbs\.csv/);
});

test('the search for pictures starts beside the last folder, and leaves lists out', async () => {
  const folder = await photoFolder('red', 'blue');
  writeIn(dirname(folder), 'words.csv', 'un,one');
  const app = await openMenu();
  app.host.remember({ lists: [{ deck: folder, isFolder: true }] });
  await app.choose('Play with pictures', 'Cards', 'Your own');
  expect(app.text()).toMatch(
    /Your own pictures: \S+ ▸ Use the pictures here 2 family folder Up one/,
  );
});

test('a folder that has the name of a built-in deck keeps it in another language', async () => {
  const folder = dirname(
    writeIn(newHome(), 'animals/a.jpg', await plainPicture('red').jpeg().toBuffer()),
  );
  const app = await openApp((nav) => playDeck(nav, { rules: rulesWith() }, folder), {
    language: 'de',
  });
  expect(app.host.notices.told().join()).toContain('animals');
});

test.each([
  [3, 4, false],
  [9, 16, false],
  [4, 3, true],
])('a photograph of %i by %i is cropped to fill its card: %s', (width, height, isCropped) => {
  const photograph = {
    width,
    height,
    pixels: new Uint8Array(4 * width * height).fill(255),
    fillsCard: true,
  };
  const { pixels } = paint(photograph, {
    width: 50,
    height: 40,
    pixelShape: 1,
    paper: [0, 0, 0],
    strength: 1,
    samples: 1,
  });
  expect(pixels[0] === 255).toBe(isCropped);
});
