import { type Kysely, sql } from 'kysely';

const STATEMENTS = [
  'alter table contests add column extended_until bigint not null default 0',
  'alter table contests add column ended_offline integer not null default 0',
  'alter table sessions add column public_board_id text',

  // A round that has been dealt keeps its level, although the daily's Map is now the expert one.
  `alter table shared_puzzles add column level text not null default 'medium'`,
  `update shared_puzzles set level = (select level from contests where id = contest_id)
    where exists (select 1 from contests where id = contest_id)`,

  `create table daily_posts (
    channel_id text not null primary key,
    guild_id text not null,
    language text not null,
    due_at bigint not null
  )`,
  'create index daily_posts_due on daily_posts (due_at)',

  // A channel can have several terms, and each has its own names and ids.
  'create table term_starts (term_channel_id text not null primary key, started_at bigint not null)',
  'alter table contests add column term_ended_at bigint not null default 0',
  'drop index one_name',
  `create unique index one_name on contests (channel_id, term_ended_at, name_key) where status <> 'cancelled'`,
  `create table ids_by_term (
    term_channel_id text not null,
    term_ended_at bigint not null,
    user_id text not null,
    kind text not null,
    username text not null,
    name text not null,
    student_id text not null,
    id_key text not null,
    former_id text,
    source text not null,
    changed_at bigint not null,
    primary key (term_channel_id, term_ended_at, user_id, kind)
  )`,
];

const ID_COLUMNS = 'user_id, kind, username, name, student_id, id_key, former_id, source, changed_at';
const PLAYED_IN = `select term_ended_at from entries join contests on contests.id = contest_id
  where entries.user_id = term_ids.user_id and contests.term_channel_id = term_ids.term_channel_id`;

const IN_SAME_SERVER = `term_ids.user_id = student_ids.user_id and term_ids.kind = student_ids.kind and exists (
  select 1 from contests where contests.term_channel_id = term_ids.term_channel_id and guild_id = student_ids.guild_id)`;
const WAS_CORRECTED = `exists (select 1 from term_ids where ${IN_SAME_SERVER}
  and source in ('host', 'same-student') and lower(term_ids.student_id) <> lower(student_ids.student_id))`;

const STATEMENTS_AFTER_TERMS = [
  // An id goes to each term in which its student has an entry. With none, it stays in the current term.
  `insert into ids_by_term
    select distinct term_ids.term_channel_id, term_ended_at, ${ID_COLUMNS.replace(/\w+/g, 'term_ids.$&')} from term_ids
    join entries on entries.user_id = term_ids.user_id
    join contests on contests.id = contest_id and contests.term_channel_id = term_ids.term_channel_id`,
  `insert into ids_by_term select term_channel_id, 0, ${ID_COLUMNS} from term_ids where not exists (${PLAYED_IN})`,
  'drop table term_ids',
  'alter table ids_by_term rename to term_ids',
  'create index term_ids_by_key on term_ids (term_channel_id, id_key)',
  'create index term_ids_of_user on term_ids (user_id)',

  // An id that a host has corrected is doubted in the server's other terms, and the server forgets it.
  `update term_ids set source = 'doubted' where source = 'student' and exists (
    select 1 from student_ids
    where ${IN_SAME_SERVER} and student_ids.student_id = term_ids.student_id and ${WAS_CORRECTED}
  )`,
  `delete from student_ids where ${WAS_CORRECTED}`,
];

const NINETY_DAYS = 90 * 24 * 60 * 60 * 1000;

interface Held {
  readonly term_channel_id: string;
  readonly name_key: string;
  readonly opens_at: number;
  readonly ends_at: number;
}

/** A name that comes back after more than 90 days begins a new term. What has not ended yet stays in the current one. */
async function splitTerms(db: Kysely<unknown>): Promise<void> {
  const { rows } = await sql<Held>`select term_channel_id, name_key, opens_at, ends_at from contests
    where kind = 'contest' and status <> 'cancelled' order by term_channel_id, opens_at`.execute(db);
  let channelId = '';
  const lastEnds = new Map<string, number>();
  for (const { term_channel_id, name_key, opens_at, ends_at } of rows) {
    if (term_channel_id !== channelId) lastEnds.clear();
    channelId = term_channel_id;
    if (opens_at - (lastEnds.get(name_key) ?? opens_at) > NINETY_DAYS) {
      await sql`update contests set term_ended_at = ${opens_at}
        where term_channel_id = ${channelId} and term_ended_at = 0 and opens_at < ${opens_at}
          and status in ('finished', 'cancelled')`.execute(db);
      lastEnds.clear();
    }
    lastEnds.set(name_key, ends_at);
  }
}

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of STATEMENTS) await sql.raw(statement).execute(db);
  await splitTerms(db);
  for (const statement of STATEMENTS_AFTER_TERMS) await sql.raw(statement).execute(db);
}
