// A thread that passes a database's traffic on, a millisecond late in each direction.
import { connect, createServer } from 'node:net';
import { parentPort, workerData } from 'node:worker_threads';

function relay(from, to) {
  from.on('data', (bytes) => setTimeout(() => to.write(bytes), 1));
  from.on('close', () => to.destroy()).on('error', () => {});
}

const server = createServer({ noDelay: true }, (bot) => {
  const database = connect({ ...workerData, noDelay: true });
  relay(bot, database);
  relay(database, bot);
});
server.listen(0, '127.0.0.1', () => parentPort.postMessage(server.address().port));
