// What the sandbox takes. This file imports nothing, so the bot can ask it before it fetches an upload.

export interface SourceFile {
  /** As the student knows it. Only its last part matters, and it never becomes a path on this machine. */
  readonly name: string;
  readonly bytes: Uint8Array;
}

export const SOURCE_LIMITS = { files: 5, kilobytes: 100 } as const;
export const MAX_SOURCE_BYTES = SOURCE_LIMITS.kilobytes * 1024;

export type Refusal =
  | { readonly cause: 'not-source'; readonly name: string }
  | { readonly cause: 'only-headers' }
  | { readonly cause: 'too-many'; readonly count: number; readonly limit: number }
  | { readonly cause: 'too-large'; readonly kilobytes: number; readonly limit: number };

/** Why these files will not be compiled, from their names and sizes alone. Nothing if they will. */
export function refusalOf(files: readonly { readonly name: string; readonly size: number }[]): Refusal | undefined {
  const stranger = files.find(({ name }) => !isSource(name) && !isHeader(name));
  if (stranger) return { cause: 'not-source', name: stranger.name };
  if (!files.some(({ name }) => isSource(name))) return { cause: 'only-headers' };
  if (files.length > SOURCE_LIMITS.files) return { cause: 'too-many', count: files.length, limit: SOURCE_LIMITS.files };
  const bytes = files.reduce((sum, { size }) => sum + size, 0);
  if (bytes <= MAX_SOURCE_BYTES) return undefined;
  return { cause: 'too-large', kilobytes: Math.ceil(bytes / 1024), limit: SOURCE_LIMITS.kilobytes };
}

/** In English, for a terminal. The bot has its own sentences. */
export function describeRefusal(refusal: Refusal): string {
  switch (refusal.cause) {
    case 'not-source':
      return `${refusal.name} is not C or C++ source, whose name ends in .cpp, .c or .h.`;
    case 'only-headers':
      return 'There are only headers, and no .cpp or .c file.';
    case 'too-many':
      return `There are ${refusal.count} source files and headers, and the limit is ${refusal.limit}.`;
    case 'too-large':
      return `The source has ${refusal.kilobytes} KB, and the limit is ${refusal.limit} KB.`;
  }
}

/** A file's name as Windows and macOS compare it, without its folders and the `.txt` that Notepad adds. */
export function plainName(name: string): string {
  return baseName(name)
    .normalize()
    .toLowerCase()
    .replace(/\.txt$/, '');
}

export function baseName(path: string): string {
  return path.split(/[\\/]/).at(-1) ?? '';
}

export function isSource(name: string): boolean {
  return /\.(c|cc|cpp|cxx|c\+\+)$/.test(plainName(name));
}

export function isHeader(name: string): boolean {
  return /\.(h|hh|hpp|hxx)$/.test(plainName(name));
}
