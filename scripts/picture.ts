import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { at } from '../src/arrays.js';
import { pairsInLayout } from '../test/support/layout.js';
import { memoryBin, Session } from '../test/support/pty.js';
import { screenSvg } from './terminal-svg.js';

// Plays the built game on a pty, and draws what the terminal then shows for the README.

const options = ['--players', 'Ann,Ben', '--deck', 'animals', '--seed', 'zoo7', '--no-animation'];
const game = [memoryBin, ...options];
const layout = execFileSync(process.execPath, [...game, '--debug'], { input: '' }).toString();
const pairs = pairsInLayout(layout);
const home = mkdtempSync(join(tmpdir(), 'memory-picture-'));
const session = new Session(process.execPath, game, {
  columns: 104,
  rows: 32,
  env: { MEMORY_HOME: home, COLORTERM: 'truecolor' },
});

const finders = ['Ann', 'Ben', 'Ann'];
for (const [pair, name] of finders.entries()) {
  await session.waitFor(`${name}, pick a card.`);
  await session.press(`${at(pairs, pair).join('\r')}\r`, 'Match!');
}
await session.waitFor('Ben, pick a card.');
await session.press(`${at(pairs, 6)[0]}\r`, 'second card');
const before = session.screen;
await session.press('j', (screen) => screen !== before);
writeFileSync('docs/game.svg', screenSvg(session.terminal));
await session.kill();
rmSync(home, { recursive: true });
