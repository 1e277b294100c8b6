import { type Kysely, sql } from 'kysely';

const STATEMENTS = [
  `create table term_ids (
    term_channel_id text not null,
    user_id text not null,
    kind text not null,
    username text not null,
    name text not null,
    student_id text not null,
    id_key text not null,
    former_id text,
    source text not null,
    changed_at bigint not null,
    primary key (term_channel_id, user_id, kind)
  )`,
  // Each student keeps their latest id of each kind. The inner `rtrim` cuts off whatever follows the last @.
  `with given as (
    select term_channel_id, user_id, username, entries.name, student_id, opens_at, contest_id,
      coalesce(ask_id, case when student_id like '%@%' then 'email' else 'login' end) as kind,
      lower(coalesce(nullif(rtrim(rtrim(student_id, replace(student_id, '@', '')), '@'), ''), student_id)) as local_part
    from entries join contests on contests.id = contest_id where student_id is not null
  ), ordered as (
    select given.*, row_number() over latest_first as place, lead(student_id) over latest_first as former_id from given
    window latest_first as (partition by term_channel_id, user_id, kind order by opens_at desc, contest_id desc)
  ) insert into term_ids
    select term_channel_id, user_id, kind, username, name, student_id,
      case when ltrim(local_part, '0123456789') = '' then ltrim(local_part, '0') else local_part end,
      case when lower(former_id) <> lower(student_id) then former_id end, 'student', 0
    from ordered where place = 1`,
  'create index term_ids_by_key on term_ids (term_channel_id, id_key)',
  'create index term_ids_of_user on term_ids (user_id)',
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of STATEMENTS) await sql.raw(statement).execute(db);
}
