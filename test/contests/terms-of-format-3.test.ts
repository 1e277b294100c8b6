import Sqlite from 'better-sqlite3';
import { Kysely, PostgresDialect, SqliteDialect, sql } from 'kysely';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import * as first from '../../src/database/migrations/0001-first-release.js';
import * as second from '../../src/database/migrations/0002-second-release.js';
import * as third from '../../src/database/migrations/0003-third-release.js';
import * as fourth from '../../src/database/migrations/0004-fourth-release.js';
import { DAY } from '../../src/time.js';
import { onBothEngines } from '../support/engines.js';

async function openInFormat3(url) {
  const dialect = url.startsWith('postgres')
    ? new PostgresDialect({ pool: new pg.Pool({ connectionString: url }) })
    : new SqliteDialect({ database: new Sqlite(url) });
  const db = new Kysely({ dialect });
  onTestFinished(() => db.destroy());
  for (const { up } of [first, second, third]) await up(db);
  return db;
}

const zeros = (columns) => Object.fromEntries(columns.split(' ').map((column) => [column, 0]));

onBothEngines('the upgrade from format 3', (newDatabase) => {
  test('begins a term where a name comes back after 90 days, and gives each term its students’ ids', async () => {
    const db = await openInFormat3(await newDatabase());
    const insert = (table, row) => db.insertInto(table).values(row).execute();
    async function hold(id, name, day, players, { channel = id, term = 'class', status = 'finished' } = {}) {
      const place = { guild_id: 'school', channel_id: channel, term_channel_id: term };
      const times = { created_at: 0, opens_at: day * DAY, ends_at: (day + 1) * DAY };
      const settings = { game: 'map', level: 'hard', ...zeros('rounds teams anonymous card_changes results_changes') };
      await insert('contests', { id, name, name_key: name, status, ...place, ...times, ...settings });
      const totals = { retried: '', ...zeros('team removed extra_ms rounds_done points solved played_ms shared') };
      for (const name of players)
        await insert('entries', { contest_id: id, user_id: name, username: name, name, ...totals });
    }
    await hold('a', 'week 1', 10, ['ada', 'bob']);
    await hold('b', 'week 2', 17, ['ada']);
    await hold('c', 'week 2', 100, ['ada']);
    await hold('d', 'week 1', 240, ['ada', 'cy']);
    await hold('e', 'week 2', 247, ['cy']);
    await hold('f', 'week 1', 400, ['cy'], { status: 'cancelled' });
    await hold('g', 'week 1', 500, [], { term: 'other class' });
    for (const [name, source] of [
      ['ada', 'student'],
      ['bob', 'host'],
      ['cy', 'student'],
      ['dee', 'host'],
    ]) {
      const id = { user_id: name, kind: 'login', student_id: `${name}1` };
      await insert('term_ids', {
        ...id,
        term_channel_id: 'class',
        username: name,
        name,
        id_key: id.student_id,
        source,
        changed_at: 0,
      });
      await insert('student_ids', { ...id, guild_id: 'school', ...(name === 'bob' && { student_id: 'ada1' }) });
    }
    await insert('extra_times', { term_channel_id: 'class', user_id: 'bob', username: 'bob', name: 'bob', factor: 2 });
    for (const contest_id of ['a', 'daily-2027-03-01'])
      await insert('shared_puzzles', { contest_id, round: 3, puzzle: '{}' });

    const copied = {
      user_id: 'bob',
      kind: 'login',
      student_id: 'ada1',
      id_key: 'ada1',
      source: 'student',
      changed_at: 0,
    };
    await insert('term_ids', { ...copied, term_channel_id: 'other class', username: 'bob', name: 'bob' });

    await fourth.up(db);
    const read = async (query) => (await sql.raw(query).execute(db)).rows.map((row) => Object.values(row).join(' '));
    const inDays = `term_ended_at / ${DAY} as day`;
    expect(await read(`select id, ${inDays} from contests order by id`)).toEqual([
      'a 240',
      'b 240',
      'c 240',
      'd 0',
      'e 0',
      'f 0',
      'g 0',
    ]);
    expect(await read(`select student_id, ${inDays} from term_ids where source <> 'doubted' order by 1, 2`)).toEqual([
      'ada1 0',
      'ada1 240',
      'bob1 240',
      'cy1 0',
      'dee1 0',
    ]);
    expect(await read('select user_id from student_ids order by 1')).toEqual(['ada', 'cy', 'dee']);
    expect(await read(`select user_id, student_id from term_ids where source = 'doubted'`)).toEqual(['bob ada1']);
    expect(await read('select factor from extra_times')).toEqual(['2']);
    expect(await read('select level from shared_puzzles order by contest_id')).toEqual(['hard', 'medium']);
  });
});
