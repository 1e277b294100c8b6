import { readFileSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { parse } from 'dotenv';
import { reasonOf, SetupError } from '../setup-error.js';

export const UNREADABLE = 'has characters that cannot be read: type them again in .env, and save it as UTF-8';

/** Dropped, so that the example file's empty line cannot undo a value written above it. */
const EMPTY_SETTING = /^[ \t]*\w+[ \t]*=[ \t]*(?:""|'')?[ \t]*$/gm;
/** PowerShell's `>>` puts a NUL after each Latin letter. Any other letter would be left as two wrong ones. */
const SPLIT_LETTER = /(?<=\0[^\0\r\n]\0)[^\0\r\n]{2}/g;

/** Undoes what word processors and shells do to a line. */
function straighten(text: string): string {
  return text
    .replace(SPLIT_LETTER, '\ufffd')
    .replace(/[\0\p{Default_Ignorable_Code_Point}]/gu, '')
    .replace(/[“”„]/g, '"')
    .replace(/[‘’]/g, "'")
    .replace(/^[ \t]*(?:set[ \t]+|\$env:)/gim, '')
    .replace(/^[ \t]*(["'])(\w+=.*)\1/gm, '$2')
    .replace(EMPTY_SETTING, '');
}

/** The settings in a `.env` file, by their names in capitals. A file that is not there has none. */
export function readEnvFile(path: string): Record<string, string> {
  let bytes: Buffer;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    if (error instanceof Error && 'code' in error && error.code === 'ENOENT') return {};
    throw new SetupError(`${path} cannot be read (${reasonOf(error)}): make it a text file that this user may read.`);
  }
  const text = legacyHookDecode(bytes);
  // dotenv skips what it cannot read, and a skipped DATABASE_URL would open another database.
  const written = bytes.toString('latin1').match(/\w{7,} *=[ -~]*/g) ?? [];
  if (/^[^#=\n]*\ufffd[^#=\n]*=/m.test(text) || written.some((setting) => !text.includes(setting)))
    throw new SetupError(`A setting's name in ${path} ${UNREADABLE}.`);
  // No setting spans lines, so a line break is the `\n` or `\r` of a Windows path in double quotes.
  const restore = (value: string): string => value.replaceAll('\n', '\\n').replaceAll('\r', '\\r');
  return Object.fromEntries(
    Object.entries(parse(straighten(text))).map(([name, value]) => [name.toUpperCase(), restore(value)]),
  );
}
