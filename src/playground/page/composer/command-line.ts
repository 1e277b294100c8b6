import type { CommandView } from '../../web/protocol.js';

export interface TypedCommand {
  readonly command: CommandView;
  readonly values: Record<string, string>;
}

function withoutSlash(line: string): string {
  return line.trimStart().replace(/^\//, '');
}

/** The commands that could be meant, those that begin with the text first. */
export function matchingCommands(line: string, commands: readonly CommandView[]): CommandView[] {
  const typed = withoutSlash(line).toLowerCase();
  const matching = commands.filter(({ name }) => `${name} `.includes(typed));
  return matching.sort((a, b) => a.name.indexOf(typed.trim()) - b.name.indexOf(typed.trim()));
}

export function commandBeginning(line: string, commands: readonly CommandView[]): CommandView | undefined {
  return commands.find(({ name }) => `${withoutSlash(line)} `.toLowerCase().startsWith(`${name} `));
}

/** Reads a whole command as Discord writes one: `/name option:value other: two words`. */
export function readCommandLine(line: string, commands: readonly CommandView[]): TypedCommand | undefined {
  const typed = withoutSlash(line);
  const command = commandBeginning(line, commands);
  if (!command) return undefined;
  // Option names hold nothing that is special in a pattern. Only they split the line, so a value may hold a colon.
  const names = command.options.map(({ name }) => name).join('|') || '(?!)';
  const [stray, ...parts] = typed.slice(command.name.length).split(new RegExp(`\\s(${names}):`, 'i'));
  if (stray?.trim()) return undefined;
  const values: Record<string, string> = {};
  for (let index = 0; index < parts.length; index += 2)
    values[parts[index]?.toLowerCase() ?? ''] = parts[index + 1]?.trim() ?? '';
  return { command, values };
}
