import { createRequire } from 'node:module'

// `import` would have Node parse it twice, which every command would wait for.
export const { Command, CommanderError, InvalidArgumentError, Option }: typeof import('commander') = createRequire(
  import.meta.url,
)('commander')
export type Command = import('commander').Command
export type Option = import('commander').Option
