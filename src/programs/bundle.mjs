// Bundles exercise, play, check and judge into dist/wayfinder-lab.mjs: one file to hand out, which needs nothing but Node.
import { appendFile, readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const root = fileURLToPath(new URL('../..', import.meta.url));
const outfile = join(root, 'dist/wayfinder-lab.mjs');
const manifestOf = async (folder) => JSON.parse(await readFile(join(root, folder, 'package.json'), 'utf8'));

const { metafile } = await build({
  absWorkingDir: root,
  entryPoints: ['src/programs/lab.ts'],
  outfile,
  bundle: true,
  minify: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  // Commander is CommonJS, and loads Node's own modules with require().
  banner: { js: "import { createRequire } from 'node:module'; const require = createRequire(import.meta.url);" },
  define: { VERSION: JSON.stringify((await manifestOf('.')).version) },
  metafile: true,
  logLevel: 'warning',
});

async function licenceOf(folder) {
  const { name, version } = await manifestOf(folder);
  const file = (await readdir(join(root, folder))).find((each) => each.startsWith('LICENSE'));
  return `/*! ${name} ${version}\n\n${await readFile(join(root, folder, file), 'utf8')}*/\n`;
}

const libraries = Object.keys(metafile.inputs).flatMap(
  (path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
);
const licences = await Promise.all([...new Set(libraries)].map(licenceOf));
await appendFile(
  outfile,
  ['/*! Wayfinder: MIT licence, copyright the Wayfinder contributors. */\n', ...licences].join(''),
);
