import { isPostgres } from '../database/open.js';
import { copyToPostgres } from '../database/postgres/copy.js';
import { backUpSqlite } from '../database/sqlite/file.js';
import { counted } from '../games/game.js';
import { SetupError } from '../setup-error.js';
import type { Config } from './settings.js';

const REPORT_EVERY_ROWS = 50_000;

export function backUp({ databaseUrl }: Config, file: string, print: (line: string) => void): void {
  if (isPostgres(databaseUrl)) throw new SetupError('DATABASE_URL is a PostgreSQL database: back it up with pg_dump.');
  backUpSqlite(databaseUrl, file);
  print(`Backed up ${databaseUrl} to ${file}.`);
}

export async function copy({ databaseUrl }: Config, targetUrl: string, print: (line: string) => void): Promise<void> {
  if (isPostgres(databaseUrl))
    throw new SetupError('DATABASE_URL is a PostgreSQL database already: set it to the SQLite file to copy from.');
  if (!isPostgres(targetUrl))
    throw new SetupError('--to must be an address such as postgres://user:password@host/wayfinder.');
  await copyToPostgres(databaseUrl, targetUrl, ({ table, copied, total, verified }) => {
    if (verified) print(`${table}: ${counted(total, 'row')} copied and verified`);
    else if (copied % REPORT_EVERY_ROWS === 0) print(`${table}: ${copied} of ${total}`);
  });
  print(`Done. Set DATABASE_URL to the new address and start the bot. ${databaseUrl} still has everything.`);
}
