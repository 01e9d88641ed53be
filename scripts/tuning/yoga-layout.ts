import Yoga, { type Node } from 'yoga-layout';

// On every frame Ink asks WebAssembly where each box is, up to eight times a box. The answers change
// only when something is laid out again, so they are kept until then.

type Question = (this: Node, edge?: number) => number;

const questions = [
  'getDisplay',
  'getComputedLeft',
  'getComputedTop',
  'getComputedWidth',
  'getComputedHeight',
  'getComputedPadding',
  'getComputedBorder',
] as const;
const edges = 4;

let answers = new Map<Node, number[]>();

const sample = Yoga.Node.create();
const methods = Object.getPrototypeOf(sample) as Record<(typeof questions)[number], Question> & {
  calculateLayout: (this: Node, ...given: unknown[]) => void;
};
sample.free();

questions.forEach((name, index) => {
  const ask = methods[name];
  methods[name] = function (edge) {
    let known = answers.get(this);
    if (!known) answers.set(this, (known = []));
    const slot = index * edges + (edge ?? 0);
    known[slot] ??= edge === undefined ? ask.call(this) : ask.call(this, edge);
    return known[slot];
  };
});

const { calculateLayout } = methods;
methods.calculateLayout = function (...given) {
  if (!this.isDirty()) return;
  answers = new Map();
  calculateLayout.apply(this, given);
};

export default Yoga;
