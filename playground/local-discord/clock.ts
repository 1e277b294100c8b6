const DISCORD_EPOCH = 1_420_070_400_000;
const COUNTER_RANGE = 2 ** 22;

let counter = 0;

/** Discord's own time. It runs at the speed of the machine's, but may start elsewhere and jump ahead. */
export class Clock {
  #aheadMs: number;

  constructor(start?: number) {
    this.#aheadMs = start === undefined ? 0 : start - Date.now();
  }

  now(): number {
    return Date.now() + this.#aheadMs;
  }

  skip(ms: number): void {
    // Messages are ordered by their ids.
    if (!(ms >= 0)) throw new RangeError(`Discord's clock only moves forward, not by ${ms} ms.`);
    this.#aheadMs += ms;
  }

  /** A snowflake: the time in the high bits, and a counter that keeps ids of one millisecond apart. */
  newId(time: number = this.now()): string {
    counter = (counter + 1) % COUNTER_RANGE;
    return ((BigInt(Math.floor(time) - DISCORD_EPOCH) << 22n) | BigInt(counter)).toString();
  }
}
