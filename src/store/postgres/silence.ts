import type pg from 'pg';
import type { Connection } from './connection.js';

/**
 * Sends queries, and breaks the connection when the server owes an answer and gives none for `limitMs`. pg's own
 * `query_timeout` would also count the wait behind earlier statements, and time for which this process stood still.
 */
export function breakOnSilence(client: pg.Client, limitMs: number, onAnswer: () => void): Connection['query'] {
  let [sent, answered] = [0, 0];
  let timer: NodeJS.Timeout | undefined;

  function expire(): void {
    const before = answered;
    // Timers run before sockets are read, so the answer may be here already.
    setImmediate(() => answered === before && client.connection.stream.destroy(new Error('The server is silent.')));
  }

  return async (text, values) => {
    if (sent++ === answered) timer = setTimeout(expire, limitMs);
    try {
      const result = await client.query(text, values);
      onAnswer();
      return result;
    } finally {
      if (++answered === sent) clearTimeout(timer);
      else timer?.refresh();
    }
  };
}
