import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import type { Rules } from '../../src/engine/rules.js';
import { createHost, type Host, type HostOptions } from '../../src/games/host.js';
import { recordPath } from '../../src/saves/folders.js';
import { formatRecord } from '../../src/saves/record-format.js';
import { type GameRecord, playThrough } from '../../src/saves/record.js';
import { type GameKind, setupOf, withPeople } from '../../src/saves/settings.js';
import { createNotices } from '../../src/system/notices.js';
import { TestClock } from './clock.js';

/** An empty folder that lasts for one test. */
export function newHome() {
  const home = mkdtempSync(join(tmpdir(), 'memory-test-'));
  onTestFinished(() => rmSync(home, { recursive: true, force: true, maxRetries: 3 }));
  return home;
}

export function writeIn(folder: string, name: string, contents: string | Buffer) {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
  return path;
}

export function saveIn(home: string, record: GameRecord) {
  return writeIn(
    home,
    recordPath('', playThrough(record).isFinished ? 'finished' : 'unfinished', record),
    formatRecord(record),
  );
}

export function savedFiles(home: string) {
  const names = readdirSync(home, { recursive: true, encoding: 'utf8' });
  return names.filter((name) => /finished.+\.json$/.test(name)).map((name) => join(home, name));
}

let entropyUsed = 0;

/** It notes each sentence after its language. */
export function testVoice(isInstalled = true) {
  const said: string[] = [];
  return {
    said,
    isInstalled: () => isInstalled,
    say: (text: string, language: string) => void said.push(`${language}: ${text}`),
    stop: vi.fn(),
  };
}

/** A host on a test clock, whose writes end with the test. */
export function testHost(options: Partial<HostOptions> & { clock?: TestClock } = {}) {
  const { home = newHome(), clock = new TestClock() } = options;
  const notices = createNotices(() => undefined);
  // Counted afresh in each test, so that its deals do not depend on which tests ran before it.
  onTestFinished(() => void (entropyUsed = 0));
  const entropy = () => `${entropyUsed++}`.padEnd(16, 'x');
  const host = createHost({
    home,
    installFolder: '.',
    clock,
    notices,
    entropy,
    pace: 'stepped',
    debug: false,
    isAttended: true,
    animation: false,
    window: () => undefined,
    voice: testVoice(),
    ...options,
  });
  onTestFinished(async () => void (await host.leave()));
  return { host, home, clock };
}

/** Changes the rules that these kinds of game remember. */
export function setUp(host: Host, changes: Partial<Rules>, ...kinds: GameKind[]) {
  for (const kind of kinds) {
    const settings = host.settings.getState();
    const { rules, deck } = setupOf(settings, kind);
    host.remember({
      setups: { ...settings.setups, [kind]: { rules: { ...rules, ...changes }, deck } },
      people: withPeople(settings.people, changes.seats ?? []),
    });
  }
}
