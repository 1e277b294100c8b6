import pg from 'pg';
import { StorageError, type Work } from '../store.js';
import { breakOnSilence, type Connection, createConnection } from './connection.js';
import { STATEMENT_MS, watchProgress } from './progress.js';
import { createTurns } from './turns.js';

/** Longer than a statement may take, and still in time to tell the player. */
const SILENCE_MS = STATEMENT_MS + 600;
/** A hosted server may have to wake first. */
const PATIENT_CONNECT_MS = 10_000;

/**
 * The server enforces these, since a statement that only the bot gave up on would keep its connection there. The second
 * frees the locks of a process that was cut off. Each transaction sets them anew: PgBouncer takes no start-up
 * parameters and keeps no session state.
 */
const LIMITS = `set local statement_timeout = ${STATEMENT_MS}; set local idle_in_transaction_session_timeout = '10s'`;
export const LOCK = 'select pg_advisory_xact_lock(hashtextextended($1, 0))';

export interface Request {
  readonly group: string;
  /** By `performance.now()`. */
  readonly askedAt: number;
  /** The lock of a write. A read has none. */
  readonly key?: string;
}

export interface Pool {
  /** Runs the work in one transaction, when its group's turn has come. */
  transact<Value>(request: Request, work: Work<Value>): Promise<Value>;
  end(): Promise<void>;
}

/** Kept for each client, since prepared queries are built once for each connection. */
interface Link {
  readonly send: Connection['query'];
  connection: Connection;
}

/** Times and sums are bigint and numeric, which pg would hand over as strings. */
function numbersAsNumbers(): pg.CustomTypesConfig {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);
  return types;
}

/** Unless the server itself refused the commit, it may have been made. */
function throwUncertain(error: unknown): never {
  if (!(error instanceof StorageError)) throw error;
  const { cause } = error;
  throw new StorageError(cause, !(cause instanceof pg.DatabaseError && cause.severity === 'ERROR'));
}

export function openPool(connectionString: string, size: number, noTimeouts: boolean): Pool {
  const pool = new pg.Pool({
    connectionString,
    max: size,
    // Requests queue for their turn, and never in pg's pool, so this limits only the opening of a connection.
    connectionTimeoutMillis: noTimeouts ? PATIENT_CONNECT_MS : SILENCE_MS,
    keepAlive: true,
    pipeline: true,
    types: numbersAsNumbers(),
  });
  // A broken connection fails its query or leaves the pool. Unheard, its error would also end the process.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));

  const takeTurn = createTurns(size);
  const progress = watchProgress();
  const links = new WeakMap<pg.Client, Link>();

  function linkTo(client: pg.Client): Link {
    const known = links.get(client);
    if (known) return known;
    const send: Link['send'] = noTimeouts
      ? (text, values) => client.query(text, values)
      : breakOnSilence(client, SILENCE_MS, progress.noteAnswer);
    const link = { send, connection: createConnection(send) };
    links.set(client, link);
    return link;
  }

  /** Opening travels with the work's first query, and only a write's caller waits for the end. */
  async function run<Value>(
    link: Link,
    key: string | undefined,
    work: Work<Value>,
    onEnding: (ended: Promise<unknown>) => void,
  ): Promise<Value> {
    const { db, query, retire } = link.connection;
    try {
      const opened = Promise.all([
        query(noTimeouts ? 'begin' : `begin; ${LIMITS}`),
        key !== undefined && query(LOCK, [key]),
      ]);
      const [value] = await Promise.all([(async () => work(db))(), opened]);
      const committed = query('commit');
      if (key !== undefined) await committed.catch(throwUncertain);
      onEnding(committed);
      return value;
    } catch (error) {
      retire(error);
      link.connection = createConnection(link.send);
      onEnding(link.send('rollback'));
      throw error;
    }
  }

  return {
    async transact<Value>({ group, askedAt, key }: Request, work: Work<Value>): Promise<Value> {
      const leave = await takeTurn(group);
      const startedAt = performance.now();
      let released: Promise<void> = Promise.resolve();
      try {
        progress.refuseIfHopeless(group, askedAt);
        const client = await pool.connect().catch((error: unknown) => Promise.reject(new StorageError(error)));
        const value = await run(linkTo(client), key, work, (ended) => {
          released = ended.then(
            () => client.release(),
            () => client.release(true),
          );
        });
        progress.noteSuccess(group);
        return value;
      } catch (error) {
        progress.noteFailure(group, startedAt, error);
        throw error;
      } finally {
        void released.then(leave);
      }
    },
    end: () => pool.end(),
  };
}
