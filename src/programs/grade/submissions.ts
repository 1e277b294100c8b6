import { readFileSync, statSync } from 'node:fs';
import { cleanName } from '../../names.js';
import { reasonOf, SetupError } from '../../setup-error.js';
import { describeRefusal, isHeader, isSource, refusalOf, type SourceFile } from '../sandbox/sources.js';
import { type Entry, folderEntries, zipEntries } from './entries.js';
import { type Owner, ownerOf } from './owners.js';

export interface Submission extends Omit<Owner, 'key' | 'fileName'> {
  /** True for a student's folder with no file in it. */
  readonly isEmpty: boolean;
  /** Their source and headers, or a sentence on why there is nothing to compile. A class is never all in memory. */
  read(): { readonly files: SourceFile[] } | { readonly problem: string };
}

interface HandedIn extends Entry {
  readonly name: string;
}

const MAX_STUDENTS = 2000;
const MAX_MEGABYTES = 200;
const MAX_STUDENT_ZIP_MEGABYTES = 50;
const MEGABYTE = 2 ** 20;
const NAMES_SHOWN = 3;
/** A folder with such a file in it is one student's, and not a folder around the class. */
const PROGRAM_NAME = /^(main|source|commute|hunt|map)\.\w+$/i;

/** Its message is a sentence for the teacher. */
class Unusable extends Error {}

/** The students in a zip or a folder, in order of name. It throws a `SetupError` if the whole cannot be used. */
export function readSubmissions(path: string): Submission[] {
  const students = new Map<string, { owner: Owner; files: HandedIn[] }>();
  for (const entry of unwrapped(entriesOf(path))) {
    const [top = '', ...inside] = entry.path;
    const owner = ownerOf(cleanName(top).normalize(), entry.isFolder || inside.length > 0);
    const student = students.get(owner.key) ?? { owner, files: [] };
    if (!entry.isFolder) student.files.push({ ...entry, name: inside.at(-1) ?? owner.fileName });
    students.set(owner.key, student);
  }
  if (students.size === 0) throw new SetupError(`There are no submissions in ${path}.`);
  if (students.size > MAX_STUDENTS)
    throw new SetupError(`${path} has ${students.size} students, and the limit is ${MAX_STUDENTS}.`);
  const collator = new Intl.Collator('en', { numeric: true });
  return [...students.values()]
    .map(({ owner, files }) => ({ ...owner, isEmpty: files.length === 0, read: () => readSources(files) }))
    .sort((a, b) => collator.compare(a.student, b.student));
}

function entriesOf(path: string): Entry[] {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new SetupError(`There is no zip or folder called ${path}.`);
  if (stats.size > MAX_MEGABYTES * MEGABYTE)
    throw new SetupError(`${path} is over ${MAX_MEGABYTES} MB. Unpack it, and name the folder.`);
  try {
    return stats.isDirectory() ? folderEntries(path) : zipEntries(readFileSync(path));
  } catch (error) {
    throw new SetupError(`${path} cannot be read as a zip or a folder of submissions: ${reasonOf(error)}.`);
  }
}

/** Looks through a folder around the whole. */
function unwrapped(entries: readonly Entry[]): readonly Entry[] {
  const wrapper = entries[0]?.path[0] ?? '';
  const isInWrapper = ({ path, isFolder }: Entry): boolean => path[0] === wrapper && (isFolder || path.length > 1);
  const inside = entries
    .filter(({ path }) => path.length > 1)
    .map((entry) => ({ ...entry, path: entry.path.slice(1) }));
  const isOneStudent =
    wrapper.includes('_assignsubmission_') || inside.some(({ path: [name = ''] }) => PROGRAM_NAME.test(name));
  return inside.length > 0 && entries.every(isInWrapper) && !isOneStudent ? unwrapped(inside) : entries;
}

function readSources(handedIn: readonly HandedIn[]): ReturnType<Submission['read']> {
  try {
    const files = handedIn.flatMap((file) => (/\.zip$/i.test(file.name) ? filesInZip(file) : file));
    if (!files.some(({ name }) => isSource(name))) return { problem: describeNoSource(files) };
    const sources = files.filter(({ name }) => isSource(name) || isHeader(name));
    const refusal = refusalOf(sources);
    if (refusal) return { problem: describeRefusal(refusal) };
    return { files: sources.map((file) => ({ name: file.name, bytes: reading(file, file.read) })) };
  } catch (error) {
    if (error instanceof Unusable) return { problem: error.message };
    throw error;
  }
}

function filesInZip(zip: HandedIn): HandedIn[] {
  if (zip.size > MAX_STUDENT_ZIP_MEGABYTES * MEGABYTE)
    throw new Unusable(`${zip.name} is over ${MAX_STUDENT_ZIP_MEGABYTES} MB.`);
  const files = reading(zip, () => zipEntries(zip.read())).filter(({ isFolder }) => !isFolder);
  return files.map((file) => ({ ...file, name: file.path.at(-1) ?? '' }));
}

function reading<Content>({ name }: HandedIn, read: () => Content): Content {
  try {
    return read();
  } catch (error) {
    throw new Unusable(`${name} cannot be read: ${reasonOf(error)}.`);
  }
}

function describeNoSource(files: readonly HandedIn[]): string {
  if (files.length === 0) return 'There are no files in it.';
  const names = files.slice(0, NAMES_SHOWN).map(({ name }) => name);
  const others = files.length > NAMES_SHOWN ? ` and ${files.length - NAMES_SHOWN} more` : '';
  return `There is no C or C++ source, only ${names.join(', ')}${others}.`;
}
