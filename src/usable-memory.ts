import { totalmem } from 'node:os';

/** The machine's memory in bytes, or the limit of a container or a systemd unit if that is less. */
export function usableMemory(): number {
  // Without a limit, Node gives 0 or a huge number.
  return Math.min(totalmem(), process.constrainedMemory() || Infinity);
}
