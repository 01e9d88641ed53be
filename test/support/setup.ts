import fc from 'fast-check';

fc.configureGlobal({ seed: 1993, numRuns: 100 });
