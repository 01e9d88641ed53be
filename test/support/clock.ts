import type { Clock } from '../../src/system/clock.js';
import { noon } from './games.js';

export class TestClock implements Clock {
  private time = 0;
  private readonly timers = new Set<{ due: number; run: () => void }>();

  constructor(private readonly start = noon) {}

  now = () => this.start + this.time;
  monotonic = () => this.time;

  after(milliseconds: number, run: () => void) {
    const timer = { due: this.time + milliseconds, run };
    this.timers.add(timer);
    return () => void this.timers.delete(timer);
  }

  get timerCount() {
    return this.timers.size;
  }

  /** As after Ctrl-Z: the time goes by, and only then do the timers that are overdue run. */
  jump(milliseconds: number) {
    this.time += milliseconds;
    for (const timer of this.timers) timer.due = Math.max(timer.due, this.time);
    this.pass(0);
  }

  pass(milliseconds: number) {
    const end = this.time + milliseconds;
    for (;;) {
      const [next] = [...this.timers].filter(({ due }) => due <= end).sort((a, b) => a.due - b.due);
      if (!next) break;
      this.timers.delete(next);
      this.time = next.due;
      next.run();
    }
    this.time = end;
  }
}
