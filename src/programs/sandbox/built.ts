import { builtUrl } from '../../built-url.js';

export function builtFile(name: 'child.js' | 'prelude.pch' | 'support.o' | 'prepared.sha256'): URL {
  return builtUrl(`programs/sandbox/${name}`);
}
