export function setup() {
  if (process.env.TEST_POSTGRES_URL) return;
  console.warn(
    'The PostgreSQL tests are skipped. To run them, set TEST_POSTGRES_URL to a server where they may create databases.',
  );
}
