import { once } from 'node:events'
import { type Column, openSas7bdat, SasError, type ValueType } from '@unsas/sas7bdat'
import { inputOf, noteReplaced, type TextFlags } from './source.js'
import { printableLines } from './terminal.js'

interface CatFlags extends TextFlags {
  format?: 'table' | 'jsonl'
  columns?: string[]
  offset?: number
  limit?: number
  type?: string[]
  raw?: boolean
  threads?: number
}

const TABLE_ROWS = 20
const VALUE_TYPES = ['number', 'date', 'datetime', 'duration', 'time', 'string', 'bytes']

/** Commas separate names, except in a name that has one. */
function namesIn(list: string[], columns: readonly Column[]): string[] {
  const known = new Set(columns.map(({ name }) => name.toUpperCase()))
  return list.flatMap((item) =>
    known.has(item.toUpperCase()) ? item : item.split(',').flatMap((name) => name.trim() || []),
  )
}

function typesIn(list: string[]): Record<string, ValueType> {
  const pairs = list
    .flatMap((item) => item.split(/(?<==\w+),\s*/))
    .map((pair) => {
      const [, name, type] = /^(.+)=(\w+)$/s.exec(pair) ?? []
      if (!name || !type)
        throw new SasError('BAD_OPTION', `--type takes column=type, such as opened=date, not "${pair}".`)
      if (!VALUE_TYPES.includes(type.toLowerCase()))
        throw new SasError('BAD_OPTION', `--type takes one of ${VALUE_TYPES.join(', ')}, not "${type}".`)
      return [name, type.toLowerCase()]
    })
  return Object.fromEntries(pairs)
}

export async function cat(source: string, flags: CatFlags): Promise<void> {
  const { stdout } = process
  const { encoding, invalidText, raw, threads, offset = 0, format = stdout.isTTY ? 'table' : 'jsonl' } = flags
  const file = await openSas7bdat(inputOf(source), {
    encoding,
    invalidText,
    raw,
    threads,
    types: typesIn(flags.type ?? []),
  })
  try {
    const columns = flags.columns && namesIn(flags.columns, file.columns)
    if (columns?.length === 0) throw new SasError('BAD_OPTION', '--columns needs at least one name.')
    const limit = flags.limit ?? (format === 'table' ? TABLE_ROWS : undefined)
    let replaced = 0
    const batches = file.batches({
      columns,
      offset,
      limit,
      reuse: true,
      onProgress: (progress) => (replaced = progress.replaced),
    })
    const output =
      format === 'jsonl'
        ? (await import('./jsonl.js')).jsonLines(batches)
        : (await import('./table.js')).table(batches, {
            names: columns ?? file.columns.map(({ name }) => name),
            offset,
            rowCount: file.rowCount,
            screenWidth: stdout.isTTY ? stdout.columns : undefined,
          })
    for await (const chunk of output) {
      if (!stdout.write(stdout.isTTY ? printableLines(`${chunk}`) : chunk)) await once(stdout, 'drain')
    }
    noteReplaced(replaced, 'value')
  } finally {
    await file.close()
  }
}
