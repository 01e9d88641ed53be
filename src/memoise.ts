/** Puts off making a value until it is first asked for, and then keeps it. */
export function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => {
    made ??= make();
    return made;
  };
}

/** Enough for every line of a few screens. It is emptied when full, so memory stays flat. */
const mostEntries = 5000;

export function memoise<T>(compute: (text: string) => T): (text: string) => T {
  const known = new Map<string, T>();
  return (text) => {
    let value = known.get(text);
    if (value === undefined) {
      if (known.size === mostEntries) known.clear();
      value = compute(text);
      known.set(text, value);
    }
    return value;
  };
}
