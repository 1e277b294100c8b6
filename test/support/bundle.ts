import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

/**
 * `wayfinder` and its libraries in a few files, which load in half the time that the hundreds of real ones take. It
 * lies as deep as the built main.js, so that it finds the same package.json.
 */
export const BUNDLE = fileURLToPath(new URL('../../dist/test/main.js', import.meta.url));

export async function setup() {
  await build({
    entryPoints: ['src/main.ts'],
    outdir: dirname(BUNDLE),
    bundle: true,
    // What the program loads only on demand must stay so.
    splitting: true,
    platform: 'node',
    format: 'esm',
    // A compiled addon cannot be bundled.
    external: ['better-sqlite3', '@napi-rs/canvas', 'zlib-sync'],
    // The CommonJS libraries need a `require` for Node's own modules.
    banner: { js: `const require = process.getBuiltinModule('module').createRequire(import.meta.url);` },
    logLevel: 'error',
  });
}
