import type { Action, Outcome, ServerEvent, View } from '../web/protocol.js';
import { update } from './state.js';

const RETRY_MS = 1500;
const OFFLINE: Outcome = { kind: 'failed', reason: 'The playground is not running.' };

const awaited = new Map<number, (outcome: Outcome) => void>();
let socket: WebSocket | undefined;
let lastId = 0;

export function connect(onOpen: () => void, onView: (view: View) => void): void {
  socket = new WebSocket(`ws://${location.host}/`);
  socket.addEventListener('open', onOpen);
  socket.addEventListener('message', ({ data }: MessageEvent<string>) => {
    // The server that sent this page also sends these, from the same types.
    const event: ServerEvent = JSON.parse(data);
    if ('view' in event) return onView(event.view);
    awaited.get(event.id)?.(event.outcome);
    awaited.delete(event.id);
  });
  socket.addEventListener('close', () => {
    for (const resolve of awaited.values()) resolve(OFFLINE);
    awaited.clear();
    update({ connected: false });
    setTimeout(() => connect(onOpen, onView), RETRY_MS);
  });
}

export async function send(action: Action): Promise<Outcome> {
  if (socket?.readyState !== WebSocket.OPEN) return OFFLINE;
  const id = ++lastId;
  socket.send(JSON.stringify({ id, action }));
  return new Promise((resolve) => awaited.set(id, resolve));
}
