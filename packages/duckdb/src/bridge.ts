// The one way into DuckDB: Parquet files.
import { parquetSink } from '@unsas/parquet'
import type { TempFolder } from '@unsas/storage'
import { copy, type Field, type Source, type WatchOptions } from '@unsas/transfer'
import { identifier, literal } from './database.js'

/** Writes a source to a temporary Parquet file, and gives its path. */
export async function spoolToParquet(
  source: Source,
  temp: TempFolder,
  options: WatchOptions & { threads?: number },
): Promise<string> {
  const file = await temp.create()
  await copy(source, parquetSink(file, { threads: options.threads }), options)
  return file.path
}

export function scanOf(paths: readonly string[], more = ''): string {
  return `read_parquet([${paths.map(literal)}], hive_partitioning = false${more})`
}

const NO_NANOSECONDS = literal(
  'A duration has nanoseconds, which an INTERVAL cannot hold. Read it as text with --type.',
)

export const nameOf = ({ name }: Field, position: number): string => identifier(name || `column${position + 1}`)

/** A select list for a scan of these fields. Parquet has no duration, so DuckDB would see an integer. */
export function columnsOf(fields: readonly Field[]): string[] {
  return fields.map((field, i) => {
    const { type, nanoseconds } = field
    const stored = `#${i + 1}`
    const micros = nanoseconds ? `if(${stored} % 1000 <> 0, error(${NO_NANOSECONDS}), ${stored} // 1000)` : stored
    const column = type === 'duration' ? `to_microseconds(${micros})` : stored
    return `${column} as ${nameOf(field, i)}`
  })
}
