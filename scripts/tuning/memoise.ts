/** Enough for every line of a few screens. It is emptied when full, so memory stays flat. */
const mostEntries = 2000;

export function memoise<T>(compute: (text: string) => T): (text: string) => T {
  const known = new Map<string, T>();
  return (text) => {
    let value = known.get(text);
    if (value === undefined) {
      if (known.size === mostEntries) known.clear();
      known.set(text, (value = compute(text)));
    }
    return value;
  };
}
