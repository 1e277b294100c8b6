import { type Kysely, sql } from 'kysely';

const STATEMENTS = [
  'alter table contests rename column home_id to term_channel_id',
  'alter table extra_times rename column home_id to term_channel_id',
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of STATEMENTS) await sql.raw(statement).execute(db);
}
