import fc from 'fast-check';

/** Seeded, so a failure is the same failure on every machine. */
export function holds(...arbitrariesAndCheck) {
  fc.assert(fc.property(...arbitrariesAndCheck), { seed: 20_270_301, numRuns: 300 });
}
