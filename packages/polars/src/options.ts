import type { DecodeOptions, ReadOptions } from '@unsas/sas7bdat'
import { checkOptions, OPEN_RULES, READ_RULES, type Rule } from '@unsas/sas7bdat/adapter'

export interface ReadSasOptions extends DecodeOptions, Pick<ReadOptions, 'partition' | 'onProgress'> {
  /** Names, without regard to case, or positions from 0. */
  columns?: readonly string[] | readonly number[]
  nRows?: number
  skipRows?: number
}

export interface SpillOptions extends ReadSasOptions {
  /** Where the decoded columns go. By default, the system's temporary folder. */
  tempDir?: string
}

const RULES: Record<keyof ReadSasOptions, Rule> = {
  ...OPEN_RULES,
  partition: READ_RULES.partition,
  onProgress: READ_RULES.onProgress,
  nRows: READ_RULES.limit,
  skipRows: READ_RULES.offset,
  columns: [
    'an array of names, or of positions from 0',
    (value) => READ_RULES.columns[1](value) || (Array.isArray(value) && value.every(READ_RULES.offset[1])),
  ],
}

export const checkReadOptions = (options: ReadSasOptions): ReadSasOptions => checkOptions(options, RULES)

export function checkSpillOptions(options: SpillOptions): SpillOptions {
  return checkOptions(options, { ...RULES, tempDir: ['a path', (value) => typeof value === 'string'] })
}
