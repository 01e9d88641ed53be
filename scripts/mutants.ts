import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';

// `npm run test:mutants -- engine` breaks src/engine in many small ways, and lists those that
// test/engine does not notice. Files of that folder may follow its name, to try only them.

/** Fetched when first needed, so that `npm ci` does without them. Version 10 needs Node 22. */
const stryker = ['core', 'vitest-runner'].map((name) => `--package=@stryker-mutator/${name}@9.6.1`);

/** These hold words, and no logic. */
const tables = ['emoji', 'picture-names', 'heading-lists', 'catalogues/*'];

const [given = '', ...files] = process.argv.slice(2);
const folder = basename(given);
if (folder === '' || !existsSync(`src/${folder}`) || !existsSync(`test/${folder}`)) {
  console.error('Name a folder that is in both src/ and test/: npm run test:mutants -- engine');
  process.exit(2);
}

const config = {
  testRunner: 'vitest',
  vitest: { configFile: 'scripts/vitest-mutants.config.ts', dir: `test/${folder}` },
  mutate: [
    ...(files.length > 0 ? files : ['**/*.ts']).map((file) => `src/${folder}/${file}`),
    ...tables.map((table) => `!src/**/${table}.ts`),
  ],
  ignorePatterns: ['dist/cache', 'mutants'],
  // Stryker would load TypeScript to rewrite this file, and nothing needs it to.
  tsconfigFile: 'none',
  tempDirName: `mutants/${folder}`,
  reporters: ['clear-text', 'json', 'progress-append-only'],
  clearTextReporter: { reportTests: false, logTests: false },
  jsonReporter: { fileName: `mutants/${folder}.json` },
  thresholds: { break: 90 },
};
const configPath = `mutants/${folder}.config.json`;
mkdirSync('mutants', { recursive: true });
writeFileSync(configPath, JSON.stringify(config));

const command = `npm exec --yes ${stryker.join(' ')} -- stryker run ${configPath}`;
process.exitCode = spawnSync(command, { shell: true, stdio: 'inherit' }).status ?? 1;
