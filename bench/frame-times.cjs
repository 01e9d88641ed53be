// Loaded before the game. Times each frame from the key or timer that caused it to its last write.
const { writeFileSync } = require('node:fs');

// Only a frame that draws a picture counts: in fitted blocks, by kitty's protocol, or as sixel.
const picture = /[▖-▟]|\x1b_Ga=T|\x1bP0;1/;
const drawsPicture = (text) => picture.test(text);

const frames = [];
let frame;

function beginFrame() {
  frame = { began: performance.now() };
  frames.push(frame);
}

const { setTimeout } = globalThis;
globalThis.setTimeout = (run, ...rest) => {
  const timedRun = () => {
    beginFrame();
    run();
  };
  return setTimeout(timedRun, ...rest);
};

const { emit } = process.stdin;
process.stdin.emit = (event, ...rest) => {
  if (event === 'data') beginFrame();
  return emit.call(process.stdin, event, ...rest);
};

const { write } = process.stdout;
process.stdout.write = (text, ...rest) => {
  const result = write.call(process.stdout, text, ...rest);
  if (frame && drawsPicture(text)) frame.time = performance.now() - frame.began;
  return result;
};

process.on('exit', () => {
  const times = frames.flatMap(({ time }) => time ?? []);
  writeFileSync(`${process.env.MEMORY_HOME}/frames`, times.join());
});
