import { isSimple } from '../../src/text/letters.js';
import { wide } from './wide.js';

type Segment = Pick<Intl.SegmentData, 'segment' | 'index' | 'input'>;

interface Segments extends Iterable<Segment> {
  containing(index: number): Segment | undefined;
}

/**
 * Stands in for `Intl.Segmenter`, whose first use loads megabytes of rules. Several packages make
 * one as they load; this makes it only for text in which characters can join.
 */
export class LazySegmenter {
  private real: Intl.Segmenter | undefined;

  segment(input: string): Segments {
    const mayJoin = !isSimple(input.replace(wide, '').replaceAll('\x1b', ''));
    if (mayJoin) {
      this.real ??= new globalThis.Intl.Segmenter();
      return this.real.segment(input);
    }
    const segments: Segment[] = [];
    let index = 0;
    for (const segment of input) {
      segments.push({ segment, index, input });
      index += segment.length;
    }
    const containing = (offset: number): Segment | undefined =>
      segments.find((one) => offset >= one.index && offset < one.index + one.segment.length);
    return Object.assign(segments, { containing });
  }
}

export { LazySegmenter as 'Intl.Segmenter' };
