import { mergeConfig } from 'vitest/config';
import { common } from '../vitest.config.js';

/** Loaded during a test, a file's constants would be tried against that one test alone. */
const loadedOnDemand = ['src/lists/reader/read.ts', 'src/lists/reader/workbook.ts'];

// Stryker takes no projects. mutants.ts names the folder of tests.
export default mergeConfig(common, { test: { setupFiles: loadedOnDemand } });
