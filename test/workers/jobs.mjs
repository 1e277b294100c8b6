// Jobs for the pool's tests. A worker loads this file, so it takes the built classes.
import { once } from 'node:events';
import { connect } from 'node:net';
import { UserError } from '../../dist/src/user-error.js';

export const JOBS = {
  events: ({ store }) => store.read((db) => db.selectFrom('handledEvents').select('id').execute()),
  echo: async ({ now }, value) => ({ value, now: now(), pid: process.pid }),
  refuse: () => Promise.reject(new UserError('too-many-starts', { most: 30, when: new Date(5) })),
  readNoTable: ({ store }) => store.read((db) => db.selectFrom('noTable').selectAll().execute()),
  write: async ({ store }) => store.write('user:a', async () => {}),
  bug: async () => null.length,
  die: async () => process.kill(process.pid, 'SIGKILL'),
  holdConnection: (_, port) => once(connect(port, '127.0.0.1'), 'connect'),
  hang: () => new Promise(() => {}),
};
