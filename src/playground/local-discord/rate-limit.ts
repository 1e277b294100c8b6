const WRITES_PER_WINDOW = 5;
const WINDOW_MS = 5000;

export class RateLimited extends Error {
  constructor(readonly retryAfterMs: number) {
    super('You are being rate limited.');
  }
}

/** Five writes in five seconds for each channel. */
export class ChannelRateLimit {
  readonly #windows = new Map<string, { endsAt: number; used: number }>();

  /** Counts one write and describes the bucket in `headers`. Throws when the write is one too many. */
  spend(channelId: string, headers: Record<string, string>): void {
    const now = Date.now();
    const running = this.#windows.get(channelId);
    const window = running && running.endsAt > now ? running : { endsAt: now + WINDOW_MS, used: 0 };
    this.#windows.set(channelId, window);
    window.used += 1;
    headers['x-ratelimit-bucket'] = 'channel-writes';
    headers['x-ratelimit-limit'] = String(WRITES_PER_WINDOW);
    headers['x-ratelimit-remaining'] = String(Math.max(0, WRITES_PER_WINDOW - window.used));
    headers['x-ratelimit-reset'] = String(window.endsAt / 1000);
    headers['x-ratelimit-reset-after'] = String((window.endsAt - now) / 1000);
    if (window.used > WRITES_PER_WINDOW) throw new RateLimited(window.endsAt - now);
  }
}
