import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { reasonOf, SetupError } from '../../setup-error.js';
import { definesMain, findIncluded, includedBy, textOf } from './includes.js';
import { describeRefusal, isHeader, isSource, refusalOf, type SourceFile } from './sources.js';

/**
 * Reads the source files that a command line names, and the files beside them that they include. It throws a
 * `SetupError` if one cannot be read, or if they pass a limit.
 */
export function readSourceFiles(named: readonly string[]): SourceFile[] {
  const paths = new Set(named.map((path) => resolve(path)));
  const files: SourceFile[] = [];
  // The loop also visits what it adds to the set.
  for (const path of paths) {
    const refusal = refusalOf([...paths].map((each) => ({ name: basename(each), size: sizeOf(each) })));
    if (refusal) throw new SetupError(describeRefusal(refusal));
    const bytes = reading(path, (file) => readFileSync(file));
    files.push({ name: basename(path), bytes });
    for (const included of includedBy(textOf(bytes))) {
      const isNamed = findIncluded(
        included,
        [...paths].map((name) => ({ name })),
      );
      const beside = !isNamed && findIncluded(included, sourcesIn(dirname(path)));
      const besidePath = beside && join(dirname(path), beside.name);
      if (besidePath && !isProgram(besidePath)) paths.add(besidePath);
    }
  }
  return files;
}

/** An `#include` is a stranger's word, so it is only ever compared with this list, which has no links. */
function sourcesIn(folder: string): { readonly name: string }[] {
  const entries = readdirSync(folder, { withFileTypes: true });
  return entries.filter((entry) => entry.isFile() && (isHeader(entry.name) || isSource(entry.name)));
}

/** Another program in the folder may be a classmate's, so it is not offered to the compiler. */
function isProgram(path: string): boolean {
  return definesMain(textOf(reading(path, (file) => readFileSync(file))));
}

function sizeOf(path: string): number {
  return reading(path, (file) => statSync(file).size);
}

function reading<Content>(path: string, read: (path: string) => Content): Content {
  try {
    return read(path);
  } catch (error) {
    const isMissing = (error as NodeJS.ErrnoException).code === 'ENOENT';
    throw new SetupError(`Could not read ${path}: ${isMissing ? 'there is no such file' : reasonOf(error)}.`);
  }
}
