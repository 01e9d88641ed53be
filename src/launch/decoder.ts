import { type Job, shrink } from '../pictures/shrink.js';

// The process that src/pictures/decoders.ts starts. It answers each job with its outcome.

process.on('message', (job: Job) => {
  void shrink(job).then((outcome) => {
    // The next picture would otherwise be decoded beside this one's pixels.
    globalThis.gc?.();
    process.send?.(outcome);
  });
});

// Once the game has gone. An ordinary exit would wait for the picture to be finished.
process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));
