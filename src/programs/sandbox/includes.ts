// How a student's files find each other.
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { plainName } from './sources.js';

/** Its groups are the directive, the opening quote or bracket, and the name. */
export const INCLUDE = /^([ \t]*#[ \t]*include[ \t]*)(["<])([^">\n]+)[">]/gm;

const MAIN = /\bmain\s*\([^()]*\)\s*\{/;
const COMMENT_OR_STRING = /\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"/g;

/** Whether a file is a program of its own, and not only a part of one. */
export function definesMain(text: string): boolean {
  return MAIN.test(text.replace(COMMENT_OR_STRING, ''));
}

/** Visual Studio may save UTF-16, and each system has its own line endings. */
export function textOf(bytes: Uint8Array): string {
  return legacyHookDecode(bytes).replace(/\r\n?/g, '\n');
}

/** The names in a file's `#include "…"` lines. */
export function includedBy(text: string): string[] {
  return [...text.matchAll(INCLUDE)].flatMap(([, , quote, name = '']) => (quote === '"' ? [name] : []));
}

/**
 * The file that an `#include` means, in any folder and any letter case. Canvas renames a second upload of `rides.h` to
 * `rides-1.h`, and a browser to `rides (1).h`.
 */
export function findIncluded<File extends { readonly name: string }>(
  included: string,
  files: readonly File[],
): File | undefined {
  const wanted = plainName(included);
  const withoutNumber = (name: string): string => plainName(name).replace(/( ?\(\d+\))?(-\d+)?(?=\.\w+$)/, '');
  return (
    files.find(({ name }) => plainName(name) === wanted) ?? files.find(({ name }) => withoutNumber(name) === wanted)
  );
}
