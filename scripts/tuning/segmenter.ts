import { isSimple } from '../../src/text/letters.js';
import { wide } from './wide.js';

type Segment = Pick<Intl.SegmentData, 'segment' | 'index' | 'input'>;

/**
 * Stands in for `Intl.Segmenter`, whose first use loads megabytes of rules. Several packages make
 * one as they load; this makes it only for text in which characters can join.
 */
export class LazySegmenter {
  private real: Intl.Segmenter | undefined;

  segment(input: string): Iterable<Segment> {
    if (!isSimple(input.replace(wide, '').replaceAll('\x1b', ''))) {
      return (this.real ??= new globalThis.Intl.Segmenter()).segment(input);
    }
    let end = 0;
    return [...input].map((segment) => {
      end += segment.length;
      return { segment, index: end - segment.length, input };
    });
  }
}

export { LazySegmenter as 'Intl.Segmenter' };
