// What Clang and its linker print, cut down to what a beginner can use.
import { clip } from '../report.js';

const MAX_LINES = 30;
/** Notes on the library's own code run to pages, and the rest says nothing of the cause. */
const NOISE = /^(\/usr\/\S+ note:|In file included from|\d+ errors? generated|fatal error: too many errors)/;
const CLASH = /error: (?:reference to|redefinition of) '(\w+)' (?:is ambiguous|as different kind)/;
const NAME_IN_LIBRARY = /^\/usr\/\S+ note: (candidate found by name lookup|previous definition)/m;

export function explainCompileErrors(printed: string): string {
  // Each message has its line of source, indented, below it.
  const messages = printed.split(/^(?=\S)/m).filter((message) => !NOISE.test(message));
  const lines = messages.join('').trimEnd().split('\n').slice(0, MAX_LINES).map(clip);
  const name = NAME_IN_LIBRARY.test(printed) && clashingName(printed);
  const advice = `The standard library has its own “${name}” here, though your compiler’s may not. Please rename yours.`;
  return [...(name ? [advice] : []), ...lines].join('\n');
}

export function clashingName(messages: string): string | undefined {
  return CLASH.exec(messages)?.[1];
}

/** The linker names its own files, which the student has never seen. */
export function explainLinkErrors(printed: string): string {
  const problems = [...printed.matchAll(/(undefined|duplicate) symbol: (.+)/g)].map(([, problem, name = '']) => {
    if (problem === 'duplicate') return `“${clip(name)}” is defined in more than one file.`;
    return `“${clip(name)}” is used, but is defined in none of these files. Its definition must match its declaration.`;
  });
  if (/memory too small/.test(printed)) return 'Your program’s global arrays are too large for its memory.';
  return problems.length > 0 ? [...new Set(problems)].join('\n') : explainCompileErrors(printed);
}
