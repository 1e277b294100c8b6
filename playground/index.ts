import { WebSocketServer } from 'ws';
import { SetupError } from '../src/setup-error.js';
import { LocalDiscord } from './local-discord/index.js';
import { LOOPBACK, type LoopbackServer, listenOnLoopback } from './loopback.js';
import { Classroom } from './web/classroom.js';
import { loadPage, serveFile } from './web/files.js';
import { MAX_UPLOAD_BYTES } from './web/protocol.js';
import { Tab } from './web/tab.js';

const DEFAULT_PORT = 4400;
const HISTORY_LIMIT = 50;
/** Files travel as base64, which takes a third more room. */
const MAX_REQUEST_BYTES = 1.5 * MAX_UPLOAD_BYTES;

export interface PlaygroundOptions {
  /** 0 takes any free port. Left out, it is the default port, or any free one if that is taken. */
  readonly port?: number | undefined;
  /** How long the bot has for its first answer. Left out, it is Discord's 3 seconds. */
  readonly deadlineMs?: number;
  /** A simulated student's average pause before a press. */
  readonly paceMs?: number;
  /** Resolves once the bot is connected and has registered its commands. */
  readonly startBot: (connection: { token: string; apiUrl: string }) => Promise<{ stop(): Promise<void> }>;
}

export interface Playground {
  readonly url: string;
  readonly discord: LocalDiscord;
  stop(): Promise<void>;
}

async function listen(port: number | undefined): Promise<LoopbackServer> {
  try {
    return await listenOnLoopback(port ?? DEFAULT_PORT);
  } catch (cause) {
    if (port === undefined) return listenOnLoopback(0);
    const taken = cause instanceof Error && 'code' in cause && cause.code === 'EADDRINUSE';
    throw new SetupError(
      `Port ${port} ${taken ? 'is already in use' : 'cannot be opened'}; choose another with --port.`,
      { cause },
    );
  }
}

/** Starts a local Discord, connects the bot to it, and serves the page that shows them. */
export async function startPlayground({ port, deadlineMs, paceMs, startBot }: PlaygroundOptions): Promise<Playground> {
  const page = await loadPage();
  const server = await listen(port);
  const discord = await LocalDiscord.start({ historyLimit: HISTORY_LIMIT, deadlineMs });
  const classroom = new Classroom(discord, paceMs);
  const tabs = new WebSocketServer({ noServer: true, maxPayload: MAX_REQUEST_BYTES });
  const closeServers = async (): Promise<void> => {
    for (const socket of tabs.clients) socket.terminate();
    await Promise.all([server.close(), discord.stop()]);
  };

  // A tab left open by an earlier run reconnects at once. It is turned away until there are commands to show it.
  let ready = false;
  server.serve({
    request: (request, response) => serveFile(page, discord, request, response),
    upgrade(request, stream, head) {
      if (ready) tabs.handleUpgrade(request, stream, head, (socket) => new Tab(socket, classroom));
      else stream.destroy();
    },
  });
  const bot = await startBot({ token: discord.token, apiUrl: discord.apiUrl }).catch(async (error: unknown) => {
    await closeServers();
    throw error;
  });
  ready = true;

  return {
    url: `http://${LOOPBACK}:${server.port}`,
    discord,
    async stop() {
      ready = false;
      classroom.simulation.stop();
      await bot.stop().finally(closeServers);
    },
  };
}
