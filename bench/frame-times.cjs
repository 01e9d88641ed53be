// Loaded before the game. Times each frame from the key or timer that caused it to its last write.
const { writeFileSync } = require('node:fs');

const frames = [];
let frame;
const begin = () => frames.push((frame = { began: performance.now() }));

const { setTimeout } = globalThis;
globalThis.setTimeout = (run, ...rest) => setTimeout(() => (begin(), run()), ...rest);
const { emit } = process.stdin;
process.stdin.emit = (...event) => (
  event[0] === 'data' && begin(),
  emit.apply(process.stdin, event)
);
const { write } = process.stdout;
process.stdout.write = (text, ...rest) => {
  const result = write.call(process.stdout, text, ...rest);
  // Only a frame that draws part of a picture counts.
  if (frame && /8;[25];.*▀/.test(text) && text.length > 1000)
    frame.time = performance.now() - frame.began;
  return result;
};
process.on('exit', () =>
  writeFileSync(
    `${process.env.MEMORY_HOME}/frames`,
    frames.flatMap(({ time }) => time ?? []).join(),
  ),
);
