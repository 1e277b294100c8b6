const DISCORD_EPOCH = 1_420_070_400_000;
const COUNTER_RANGE = 2 ** 22;

let counter = 0;

/** A Discord id: the time in the high bits, and a counter that keeps ids of one millisecond apart. */
export function newSnowflake(time: number = Date.now()): string {
  counter = (counter + 1) % COUNTER_RANGE;
  return ((BigInt(Math.floor(time) - DISCORD_EPOCH) << 22n) | BigInt(counter)).toString();
}

/** Events outside any server, DMs among them, go to shard 0. */
export function shardOf(guildId: string | undefined, shardCount: number): number {
  return guildId === undefined ? 0 : Number((BigInt(guildId) >> 22n) % BigInt(shardCount));
}
