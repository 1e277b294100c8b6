import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import pg from 'pg';
import { describe, onTestFinished } from 'vitest';
import { openStore } from '../../src/database/open.js';
import { scratch } from './scratch.js';

/** A server on which the tests may create databases. */
export const POSTGRES = process.env.TEST_POSTGRES_URL;

export async function onServer(statement, url = POSTGRES) {
  const client = new pg.Client(url);
  await client.connect();
  return client.query(statement).finally(() => client.end());
}

export async function newPostgres() {
  const name = `wayfinder_${randomUUID().replaceAll('-', '')}`;
  await onServer(`create database ${name}`);
  onTestFinished(async () => void (await onServer(`drop database ${name} with (force)`)));
  return Object.assign(new URL(POSTGRES), { pathname: name }).href;
}

export async function newSqlite() {
  return join(scratch(), 'wayfinder.db');
}

export async function openForTest(url) {
  const store = await openStore(url);
  onTestFinished(() => store.close());
  return store;
}

/** Declares the same tests for each engine. `declare` receives a function that makes an empty database. */
export function onBothEngines(title, declare) {
  describe(`${title}, on SQLite`, () => declare(newSqlite));
  describe.skipIf(!POSTGRES)(`${title}, on PostgreSQL`, () => declare(newPostgres));
}
