// A folder and a zip, as one list of entries. Nothing is unpacked to disk, and nothing is read until it is asked for.
import { isUtf8 } from 'node:buffer';
import { lstatSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type UnzipFileInfo, unzipSync } from 'fflate';

export interface Entry {
  /** The names of its folders, and then its own. */
  readonly path: readonly string[];
  readonly isFolder: boolean;
  readonly size: number;
  /** Check `size` first. It throws if the file is damaged or may not be read. */
  read(): Uint8Array;
}

/** What systems and editors leave behind. CMake's folder has programs of its own. */
const CLUTTER = /^(\..+|__MACOSX|Thumbs\.db|desktop\.ini|CMakeFiles)$/i;
/** A damaged zip can claim billions, and fflate would list them all. */
const MAX_ZIP_ENTRIES = 200_000;

export function folderEntries(root: string, folder: readonly string[] = []): Entry[] {
  const names = readdirSync(join(root, ...folder)).filter((name) => !CLUTTER.test(name));
  return names.flatMap((name) => {
    const path = [...folder, name];
    try {
      return entriesAt(root, path);
    } catch (error) {
      return [unreadable(path, error)];
    }
  });
}

function entriesAt(root: string, path: readonly string[]): Entry[] {
  const file = join(root, ...path);
  const stats = lstatSync(file);
  // A link could lead to the teacher's own files, or to a classmate's.
  if (!stats.isFile() && !stats.isDirectory()) throw new Error('it is a link, and links are not followed');
  const entry = { path, isFolder: stats.isDirectory(), size: stats.size, read: () => readFileSync(file) };
  return entry.isFolder ? [entry, ...folderEntries(root, path)] : [entry];
}

/** The error waits until the file is wanted, so that it costs only its own student. */
function unreadable(path: readonly string[], error: unknown): Entry {
  return {
    path,
    isFolder: false,
    size: 0,
    read() {
      throw error;
    },
  };
}

/** It throws if the bytes are no zip. */
export function zipEntries(zip: Uint8Array): Entry[] {
  const listed: UnzipFileInfo[] = [];
  unzipSync(zip, {
    filter(file) {
      if (listed.push(file) > MAX_ZIP_ENTRIES) throw new Error(`it lists more than ${MAX_ZIP_ENTRIES} files`);
      return false;
    },
  });
  const entries = listed.map(({ name, size, originalSize }, index) => ({
    path: pathOf(name),
    isFolder: /[\\/]$/.test(name),
    // A zip may understate a file's size. No more than that is kept, but all of it takes time to inflate.
    size: Math.max(size, originalSize),
    read: () => inflate(zip, index),
  }));
  return entries.filter(({ path }) => path.length > 0 && !path.some((name) => CLUTTER.test(name)));
}

/** By its place, since a zip may have one name twice. */
function inflate(zip: Uint8Array, index: number): Uint8Array {
  let place = 0;
  const [bytes = new Uint8Array()] = Object.values(unzipSync(zip, { filter: () => place++ === index }));
  return bytes;
}

function pathOf(name: string): string[] {
  // macOS writes names in UTF-8 without saying so, and fflate then reads them as Latin-1.
  const bytes = Buffer.from(name, 'latin1');
  const spelled = bytes.toString('latin1') === name && isUtf8(bytes) ? bytes.toString() : name;
  return spelled.split(/[\\/]/).filter((part) => !['', '.', '..'].includes(part));
}
