import { type Level, type Logger, pino } from 'pino';
import { reasonOf } from '../setup-error.js';

export type Log = Pick<Logger, 'debug' | 'info' | 'warn' | 'error'>;
export type LogLevel = Level | 'silent';

const TOKEN_IN_ROUTE = /(\/(?:interactions|webhooks)\/\d+\/)[^/\s?"]+/g;

/** Picks fields by name: a REST error also carries its address, which holds a token, and the message that was sent. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: reasonOf(error) };
  return {
    message: error.message,
    code: 'code' in error ? error.code : undefined,
    status: 'status' in error ? error.status : undefined,
    stack: error.stack,
    cause: error.cause ? describeError(error.cause) : undefined,
  };
}

/** One line of JSON for each event. Whatever a library puts in a message, no token is written. */
export function createLog(level: LogLevel, botToken: string, write: (line: string) => void): Log {
  const options = {
    level,
    base: null,
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (label: string): object => ({ level: label }) },
    serializers: { err: describeError },
  };
  return pino(options, {
    write: (line) => write(line.replaceAll(botToken, '[token]').replace(TOKEN_IN_ROUTE, '$1[token]')),
  });
}
