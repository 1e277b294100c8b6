import { readFile } from 'node:fs/promises';
import { builtFile } from './built.js';
import { CompileError, clang, type Language, link, loadClang } from './clang.js';
import { clashingName } from './compile-errors.js';
import { definesMain, findIncluded, INCLUDE, includedBy, textOf } from './includes.js';
import { baseName, isSource, plainName, type SourceFile } from './sources.js';
import { C_PRELUDE, CPP_PRELUDE, HEADERS } from './stand-ins.js';
import { countTables } from './tables.js';

interface StudentFile {
  readonly name: string;
  /** Where the compiler finds it. It is ours, so that a student's name for a file is never taken for an argument. */
  readonly path: string;
  readonly text: string;
}

/** The prelude brings these in unasked, which must not cost a program its own global `map`. */
const CONTAINERS = ['deque', 'list', 'map', 'queue', 'set', 'stack'];
/** Loose, so that it also takes Visual Studio's `_tmain`. */
const ANY_MAIN = /main\s*\(/;
/** Visual Studio takes `void main()`, and g++ a bare `main()`. */
const MAIN_WITHOUT_INT = /(?:\bvoid[ \t]+|^(?<!\b(?:int|void)\s+))main(?=\s*\([^()]*\)\s*\{)/m;

const [precompiled, support] = await Promise.all([
  readFile(builtFile('prelude.pch')),
  readFile(builtFile('support.o')),
  loadClang(),
]);

const PRELUDES = {
  c: { args: ['-include', 'prelude.h'], files: { 'prelude.h': C_PRELUDE } },
  'c++': {
    args: ['-include-pch', 'prelude.pch', '-fno-validate-pch'],
    files: { 'prelude.h': CPP_PRELUDE, 'prelude.pch': precompiled },
  },
};

/** Compiles and links a student's files to WebAssembly. It throws a `CompileError` if they are no program. */
export async function compile(sources: readonly SourceFile[]): Promise<Uint8Array> {
  const files = sources.map(({ name, bytes }, index) => ({ name, path: `file${index}`, text: textOf(bytes) }));
  try {
    return await build(files, []);
  } catch (error) {
    if (!(error instanceof CompileError) || !clashingName(error.message)) throw error;
    const isOwn = (name: string): boolean => !files.some(({ text }) => new RegExp(`\\b${name}\\s*[<>]`).test(text));
    const renames = CONTAINERS.filter(isOwn).map((name) => `-D${name}=own_${name}`);
    return build(files, renames).catch(() => Promise.reject(error));
  }
}

async function build(files: readonly StudentFile[], flags: readonly string[]): Promise<Uint8Array> {
  const units = unitsOf(files);
  requireOneProgram(units);
  const language = languageOf(units);
  const prelude = PRELUDES[language];
  const tree = {
    ...prelude.files,
    'stand-ins': Object.fromEntries(HEADERS),
    ...Object.fromEntries(files.map((file) => [file.path, adapted(file, files)])),
  };
  const objects: Record<string, Uint8Array> = { 'support.o': support };
  for (const { path } of units)
    objects[`${path}.o`] = await clang(language, ['-emit-obj', ...prelude.args, ...flags, '-x', language, path], tree);
  // The linker lets this pass.
  if (!files.some(({ text }) => ANY_MAIN.test(text))) throw new CompileError('There is no main() function.');
  const program = await link(objects);
  // A table grows outside the limit on memory. C and C++ need only the linker's own, for function pointers.
  if (countTables(program) > 1) throw new CompileError('A program cannot declare WebAssembly tables.');
  return program;
}

/** The files to compile. A beginner may `#include "rides.cpp"`, which must then not be compiled a second time. */
function unitsOf(files: readonly StudentFile[]): StudentFile[] {
  const included = files.flatMap(({ text }) => includedBy(text)).map((name) => findIncluded(name, files));
  return files.filter((file) => isSource(file.name) && !included.includes(file));
}

/** The linker would not always notice: of `main()` and `main(argc, argv)`, it takes one. */
function requireOneProgram(units: readonly StudentFile[]): void {
  const programs = units.filter(({ text }) => definesMain(text));
  if (programs.length < 2) return;
  const names = programs.map(({ name }) => baseName(name)).join(', ');
  throw new CompileError(`There are ${programs.length} programs, each with its own main(): ${names}.`);
}

/** g++ compiles a `.c` file as C++, so one may well hold C++. */
function languageOf(units: readonly StudentFile[]): Language {
  const isC = ({ name, text }: StudentFile): boolean => plainName(name).endsWith('.c') && !/<iostream>/.test(text);
  return units.every(isC) ? 'c' : 'c++';
}

/** A file as Clang gets it. Its messages still have the student's own name for the file, and the same line numbers. */
function adapted({ name, text }: StudentFile, files: readonly StudentFile[]): string {
  const withPaths = text.replace(INCLUDE, (line, directive: string, quote: string, included: string) => {
    const own = quote === '"' && findIncluded(included, files);
    if (own) return `${directive}"/${own.path}"`;
    return HEADERS.has(plainName(included)) ? `${directive}"/stand-ins/${plainName(included)}"` : line;
  });
  const shownName = baseName(name).replace(/["\p{Cc}]/gu, '_');
  return `#line 1 "${shownName}"\n${withPaths.replace(MAIN_WITHOUT_INT, 'int main')}\n`;
}
