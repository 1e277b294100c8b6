import { SECOND } from '../time.js';

/** The bytes of a file that a user has attached, or nothing if Discord does not give them. */
export function download(url: string): Promise<Uint8Array | undefined> {
  return fetch(url, { signal: AbortSignal.timeout(20 * SECOND) })
    .then(async (response) => (response.ok ? new Uint8Array(await response.arrayBuffer()) : undefined))
    .catch(() => undefined);
}
