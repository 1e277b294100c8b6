import { readFileSync } from 'node:fs';
import { parse } from 'dotenv';
import { reasonOf, SetupError } from '../setup-error.js';

/** dotenv reads UTF-16 as empty, and that is what Windows PowerShell writes. */
function decode(bytes: Buffer): string {
  const mark = bytes.subarray(0, 2).toString('hex');
  if (mark === 'fffe' || mark === 'feff') {
    // Another shell may have added plain lines, which have no zero bytes.
    const end = (bytes.lastIndexOf(0) | 1) + 1;
    const [wide, added] = bytes.includes('=', end) ? [bytes.subarray(0, end), bytes.subarray(end)] : [bytes, ''];
    return `${new TextDecoder(mark === 'fffe' ? 'utf-16le' : 'utf-16be').decode(wide)}\n${added}`;
  }
  // PowerShell's `>>` adds UTF-16 lines to a UTF-8 file. Without their zero bytes they are plain text.
  const text = bytes.filter((byte) => byte !== 0 && byte < 0xfe);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(text);
  } catch {
    return new TextDecoder('windows-1252').decode(text);
  }
}

/** Dropped, so that the example file's empty line cannot undo a value written above it. */
const EMPTY_SETTING = /^[ \t]*\w+[ \t]*=[ \t]*(?:""|'')?[ \t]*$/gm;

/** Undoes what word processors and shells do to a line. */
function straighten(text: string): string {
  return text
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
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
  // No setting spans lines, so a line break is the `\n` or `\r` of a Windows path in double quotes.
  const restore = (value: string): string => value.replaceAll('\n', '\\n').replaceAll('\r', '\\r');
  return Object.fromEntries(
    Object.entries(parse(straighten(decode(bytes)))).map(([name, value]) => [name.toUpperCase(), restore(value)]),
  );
}
