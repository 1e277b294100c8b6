import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';

/** A way to the database that the test can cut, or make silent. */
export async function cable(databaseUrl) {
  const url = new URL(databaseUrl);
  const [host, port] = [url.hostname, Number(url.port || 5432)];
  const sockets = new Set();
  let state = 'whole';
  let connections = 0;
  const server = createServer((near) => {
    connections++;
    sockets.add(near.on('error', () => {}));
    if (state === 'cut') near.destroy();
    if (state !== 'whole') return;
    const far = connect(port, host).on('error', () => {});
    sockets.add(far);
    near.pipe(far).pipe(near);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const become = (next) => {
    state = next;
    for (const socket of sockets) next === 'silent' ? socket.unpipe() : socket.destroy();
  };
  onTestFinished(() => {
    become('cut');
    server.close();
  });
  return {
    url: Object.assign(url, { host: `127.0.0.1:${server.address().port}` }).href,
    become,
    /** How many were ever opened. */
    connections: () => connections,
  };
}
