import type { IncomingMessage } from 'node:http';
import { ApiError, invalidBody } from '../errors.js';

const MAX_REQUEST_BYTES = 25 * 1024 * 1024;

export interface Upload {
  /** The n of `files[n]`, by which `attachments` refers to it. */
  readonly slot: string;
  readonly name: string;
  readonly bytes: Buffer;
}

interface RequestBody {
  readonly json: unknown;
  readonly uploads: readonly Upload[];
}

export interface RouteRequest extends RequestBody {
  /** What the route's pattern captured. */
  readonly params: readonly (string | undefined)[];
  readonly query: URLSearchParams;
  /** Headers to send with the answer, whether it succeeds or not. */
  readonly replyHeaders: Record<string, string>;
}

export interface Route {
  readonly method: string;
  readonly pattern: RegExp;
  /** Needs no bot token: an interaction's token or a file's id in the path stands in for it. */
  readonly open?: boolean;
  /** Returns the JSON or the Buffer to answer with, or nothing for a 204. */
  handle(request: RouteRequest): object | undefined;
}

export async function readRequestBody(request: IncomingMessage): Promise<RequestBody> {
  const bytes = await readBytes(request);
  const contentType = request.headers['content-type'] ?? '';
  if (bytes.length === 0) return { json: undefined, uploads: [] };
  if (contentType.startsWith('application/json')) return { json: parseJson(bytes.toString()), uploads: [] };
  if (contentType.startsWith('multipart/form-data')) return readMultipart(bytes, contentType);
  throw invalidBody(`The content type "${contentType}" is neither JSON nor multipart.`);
}

function readBytes(request: IncomingMessage): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    request.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size <= MAX_REQUEST_BYTES) chunks.push(chunk);
    });
    request.on('end', () => {
      if (size <= MAX_REQUEST_BYTES) resolve(Buffer.concat(chunks));
      else reject(new ApiError(413, 40005, 'Request entity too large', 'The request is over 25 MiB.'));
    });
    // A bot that dies in mid-request has broken no rule, so this carries no fault.
    request.on('error', () => reject(new ApiError(400, 0, '400: Bad Request')));
  });
}

function parseJson(source: string): unknown {
  try {
    return JSON.parse(source);
  } catch {
    throw new ApiError(400, 50109, 'The request body contains invalid JSON.', 'The body is not JSON.');
  }
}

async function readMultipart(bytes: Buffer, contentType: string): Promise<RequestBody> {
  const response = new Response(new Uint8Array(bytes), { headers: { 'content-type': contentType } });
  const form = await response.formData().catch((): never => {
    throw invalidBody('The multipart body is unreadable.');
  });
  const uploads: Upload[] = [];
  for (const [key, value] of form) {
    const slot = /^files\[(\d+)]$/.exec(key)?.[1];
    if (slot === undefined || typeof value === 'string') continue;
    uploads.push({ slot, name: value.name, bytes: Buffer.from(await value.arrayBuffer()) });
  }
  const payload = form.get('payload_json');
  return { json: typeof payload === 'string' ? parseJson(payload) : undefined, uploads };
}
