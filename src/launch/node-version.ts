import manifest from '../../package.json' with { type: 'json' };

/** One alternative of `engines`: `^20.19` keeps to its major version, and `>=22.2` does not. */
interface VersionRange {
  readonly major: number;
  readonly minor: number;
  readonly isOpenEnded: boolean;
}

const majorAndMinor = /(\d+)\.(\d+)/;

function numbersIn(version: string): Pick<VersionRange, 'major' | 'minor'> {
  const [, major, minor] = majorAndMinor.exec(version) ?? [];
  return { major: Number(major), minor: Number(minor) };
}

const supported: readonly VersionRange[] = manifest.engines.node
  .split('||')
  .map((text) => ({ ...numbersIn(text), isOpenEnded: text.includes('>=') }));

function holds(span: VersionRange, version: string): boolean {
  const { major, minor } = numbersIn(version);
  if (major === span.major) return minor >= span.minor;
  return span.isOpenEnded && major > span.major;
}

function inWords({ major, minor, isOpenEnded }: VersionRange): string {
  return `Node ${major}.${minor} or ${isOpenEnded ? 'later' : `a later ${major}`}`;
}

/** What to tell someone whose Node cannot run the game. Nothing if it can. */
export function nodeComplaint(version: string): string | undefined {
  if (supported.some((span) => holds(span, version))) return undefined;
  return `Memory needs ${supported.map(inWords).join(', or ')}. This is Node ${version}.`;
}
