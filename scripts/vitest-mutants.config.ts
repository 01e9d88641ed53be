import { common } from '../vitest.config.js';

// Stryker takes no projects. mutants.ts names the folder of tests.
export default common;
