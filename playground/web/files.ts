import { readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { createRequire } from 'node:module';
import { dirname, extname, join } from 'node:path';
import type { Attachment, LocalDiscord, Message } from '../local-discord/index.js';
import type { FileView } from './protocol.js';

const PAGE_FILES = [
  { path: '/', name: 'index.html', type: 'text/html' },
  { path: '/page.js', name: 'page.js', type: 'text/javascript' },
  { path: '/page.css', name: 'page.css', type: 'text/css' },
  { path: '/licences.txt', name: 'licences.txt', type: 'text/plain' },
];

/** No SVG: it can hold a script. */
const PICTURE_TYPES = new Map([
  ['.png', 'image/png'],
  ['.jpg', 'image/jpeg'],
  ['.jpeg', 'image/jpeg'],
  ['.gif', 'image/gif'],
  ['.webp', 'image/webp'],
]);

const TEXT_ENDINGS = ['.txt', '.md'];

const SAFETY_HEADERS = {
  // The component library sets style attributes, and the avatars are data URLs.
  'content-security-policy':
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; " +
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  'cross-origin-resource-policy': 'same-origin',
  'referrer-policy': 'no-referrer',
  'x-content-type-options': 'nosniff',
  'cache-control': 'no-store',
};

interface Download {
  readonly headers: Readonly<Record<string, string>>;
  readonly bytes: Buffer;
}

export type Page = ReadonlyMap<string, Download>;

export async function loadPage(): Promise<Page> {
  const root = dirname(createRequire(import.meta.url).resolve('wayfinder-bot/package.json'));
  const page = new Map<string, Download>();
  for (const { path, name, type } of PAGE_FILES) {
    const bytes = await readFile(join(root, 'dist/page', name)).catch((cause: unknown): never => {
      throw new Error("The playground's page has not been built; run `npm run build`.", { cause });
    });
    page.set(path, { headers: { 'content-type': `${type}; charset=utf-8` }, bytes });
  }
  return page;
}

function pictureType(name: string): string | undefined {
  return PICTURE_TYPES.get(extname(name).toLowerCase());
}

export function fileView(message: Message, { id, name, description, bytes }: Attachment): FileView {
  const isPicture = pictureType(name) !== undefined;
  const text = TEXT_ENDINGS.includes(extname(name).toLowerCase()) ? bytes.toString() : undefined;
  return { name, description, size: bytes.length, url: `/files/${message.id}/${id}`, isPicture, text };
}

function attachmentAt(path: string, discord: LocalDiscord): Download | undefined {
  const [, messageId = '', fileId] = /^\/files\/(\d+)\/(\d+)$/.exec(path) ?? [];
  const file = discord.history.get(messageId)?.files.find(({ id }) => id === fileId);
  if (!file) return undefined;
  const type = pictureType(file.name);
  const disposition = `${type ? 'inline' : 'attachment'}; filename*=UTF-8''${encodeURIComponent(file.name)}`;
  const headers = { 'content-type': type ?? 'application/octet-stream', 'content-disposition': disposition };
  return { headers, bytes: file.bytes };
}

export function serveFile(page: Page, discord: LocalDiscord, request: IncomingMessage, response: ServerResponse): void {
  const [path = ''] = (request.url ?? '').split('?');
  const download = page.get(path) ?? attachmentAt(path, discord);
  if (download) response.writeHead(200, { ...SAFETY_HEADERS, ...download.headers }).end(download.bytes);
  else response.writeHead(404, { ...SAFETY_HEADERS, 'content-type': 'text/plain' }).end('Not found.\n');
}
