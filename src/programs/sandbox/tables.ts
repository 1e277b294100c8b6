const HEADER_BYTES = 8;
const TABLE_SECTION = 4;

/**
 * How many tables a WebAssembly module declares, which its JavaScript API does not tell. After its header, a module is
 * a list of sections, each with a byte for its kind and then its size. The table section begins with this count.
 */
export function countTables(module: Uint8Array): number {
  let at = HEADER_BYTES;

  /** LEB128: seven bits a byte, lowest first, with the eighth set if more follow. */
  function readNumber(): number {
    const byte = module[at++] ?? 0;
    return byte < 128 ? byte : byte - 128 + 128 * readNumber();
  }

  while (at < module.length) {
    const kind = module[at++];
    const size = readNumber();
    if (kind === TABLE_SECTION) return readNumber();
    at += size;
  }
  return 0;
}
