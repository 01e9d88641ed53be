// For --help, usage errors and file diagnostics, which are in English alone.

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function listed(items: readonly string[], word: 'and' | 'or' = 'and'): string {
  const type = word === 'or' ? 'disjunction' : 'conjunction';
  return new Intl.ListFormat('en-GB', { type }).format(items);
}
