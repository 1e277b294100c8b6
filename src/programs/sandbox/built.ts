import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';

/** Found from the package's root, since the sandbox's process runs only built code. */
const FOLDER = new URL(
  'dist/src/programs/sandbox/',
  pathToFileURL(createRequire(import.meta.url).resolve('wayfinder-bot/package.json')),
);

export function builtFile(name: 'child.js' | 'prelude.pch' | 'support.o' | 'prepared.sha256'): URL {
  return new URL(name, FOLDER);
}
