import type { Plugin } from 'esbuild';

export const tuning: Plugin = {
  name: 'tuning',
  setup(builder) {
    builder.onResolve({ filter: /^(react-devtools-core|ws)$/ }, ({ path }) => ({
      path,
      namespace: 'absent',
    }));
    builder.onLoad({ filter: /^/, namespace: 'absent' }, () => ({
      contents: 'export default {};',
    }));
  },
};
