// The last step of `npm run build`. It compiles what every program shares, so that a check need write nothing to disk.
// That takes a quarter of a minute, so it is done again only when something that goes into it has changed.
import { createHash } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import { builtFile } from './built.js';
import { clang, FLAGS, loadClang } from './clang.js';
import { CPP_PRELUDE, SUPPORT } from './stand-ins.js';

const HEADER_ARGS = ['-emit-pch', '-fno-pch-timestamp', '-fpch-instantiate-templates', '-x', 'c++-header', 'prelude.h'];

const compiler = await readFile(new URL('../package.json', import.meta.resolve('@yowasp/clang')), 'utf8');
const ingredients = JSON.stringify([JSON.parse(compiler).version, FLAGS, HEADER_ARGS, CPP_PRELUDE, SUPPORT]);
const hash = createHash('sha256').update(ingredients).digest('hex');
const lastHash = await readFile(builtFile('prepared.sha256'), 'utf8').catch(() => undefined);

if (hash !== lastHash) {
  await loadClang();
  await writeFile(builtFile('prelude.pch'), await clang('c++', HEADER_ARGS, { 'prelude.h': CPP_PRELUDE }));
  await writeFile(builtFile('support.o'), await clang('c', ['-emit-obj', 'support.c'], { 'support.c': SUPPORT }));
  await writeFile(builtFile('prepared.sha256'), hash);
}
