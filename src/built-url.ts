import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';

const PACKAGE = pathToFileURL(createRequire(import.meta.url).resolve('wayfinder-bot/package.json'));

/** A path below `dist/src`. It is found from the package's root, since a thread or a child process runs only built code. */
export function builtUrl(path: string): URL {
  return new URL(`dist/src/${path}`, PACKAGE);
}
