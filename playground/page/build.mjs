// Bundles the playground's page into dist/page, so that its libraries need not be installed to run it.
import { copyFile, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const root = fileURLToPath(new URL('../..', import.meta.url));
const source = join(root, 'playground/page');
const output = join(root, 'dist/page');

const { metafile } = await build({
  absWorkingDir: root,
  entryPoints: { page: join(source, 'main.ts') },
  outdir: output,
  bundle: true,
  minify: true,
  loader: { '.cpp': 'text' },
  format: 'esm',
  target: ['chrome111', 'firefox115', 'safari16.4'],
  legalComments: 'eof',
  banner: { js: '/*! The licences of the bundled libraries are in licences.txt. */' },
  metafile: true,
  logLevel: 'warning',
});

async function licenceOf(folder) {
  const { name, version, license } = JSON.parse(await readFile(join(root, folder, 'package.json'), 'utf8'));
  const files = (await readdir(join(root, folder))).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  const texts = await Promise.all(files.map((file) => readFile(join(root, folder, file), 'utf8')));
  return [`${name} ${version} (${license})`, ...texts].join('\n\n');
}

const packageFolders = Object.keys(metafile.inputs).flatMap(
  (path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
);
const licences = await Promise.all([...new Set(packageFolders)].sort().map(licenceOf));
await writeFile(join(output, 'licences.txt'), licences.join(`\n${'-'.repeat(80)}\n`));
await copyFile(join(source, 'index.html'), join(output, 'index.html'));
