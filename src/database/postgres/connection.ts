import {
  CamelCasePlugin,
  type DialectAdapter,
  Kysely,
  PostgresAdapter,
  PostgresDialect,
  type PostgresPoolClient,
} from 'kysely';
import pg from 'pg';
import { StorageError } from '../store.js';
import type { Db, Tables } from '../tables.js';

/** The SQLSTATE class of values that the server cannot take, such as text with a NUL. */
const BAD_VALUE = '22';

/** A client as one transaction after another uses it, until one fails. */
export interface Connection {
  readonly db: Db;
  /** Sends at once, without waiting for earlier answers. The server runs statements in the order they were sent. */
  query(text: string, values?: unknown[]): Promise<pg.QueryResult>;
  /** Refuses all later queries: work that has failed may still send some, and they must not join another's. */
  retire(reason: unknown): void;
}

/** A migration runs inside the store's own locked transaction. Kysely's lock is session state, which PgBouncer loses. */
class EnclosedAdapter extends PostgresAdapter {
  override get supportsTransactionalDdl(): boolean {
    return false;
  }
  override async acquireMigrationLock(): Promise<void> {}
  override async releaseMigrationLock(): Promise<void> {}
}

function queriesOn(query: Connection['query']): Db {
  // Kysely also types a cursor overload, which only streaming uses.
  const client = { query, release: (): void => {} } as unknown as PostgresPoolClient;
  const pool = { connect: async (): Promise<PostgresPoolClient> => client, end: async (): Promise<void> => {} };
  const dialect = Object.assign(new PostgresDialect({ pool }), {
    createAdapter: (): DialectAdapter => new EnclosedAdapter(),
  });
  return new Kysely<Tables>({ dialect, plugins: [new CamelCasePlugin()] });
}

export function createConnection(send: Connection['query']): Connection {
  let failure: { readonly reason: unknown } | undefined;

  async function query(text: string, values?: unknown[]): Promise<pg.QueryResult> {
    if (failure) throw failure.reason;
    try {
      return await send(text, values);
    } catch (error) {
      const isBug = error instanceof pg.DatabaseError && error.code?.startsWith(BAD_VALUE);
      // The statements behind the first failure say only that the transaction has failed.
      failure ??= { reason: isBug ? error : new StorageError(error) };
      throw failure.reason;
    }
  }

  return {
    db: queriesOn(query),
    query,
    retire(reason) {
      failure ??= { reason };
    },
  };
}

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
