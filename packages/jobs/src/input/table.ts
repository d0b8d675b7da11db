import type { Metadata } from '@unsas/sas7bdat'
import { findColumns } from '@unsas/sas7bdat/adapter'
import type { DataType, Source } from '@unsas/transfer'
import type { InputOptions } from '../options.js'

/** Where one table is. */
export interface TableRef {
  /** A file, URL or `-`; for parts, their folder or pattern. */
  readonly location: string
  readonly name: string
  readonly member?: string
  /** Its Parquet files, if it has several or lies in a folder of its own. */
  readonly parts?: readonly string[]
  /** The folder that holds all of those and is to be checked for missing ones. */
  readonly folder?: string
}

export interface Facts {
  readonly parts?: number
  readonly rowGroups?: number
  readonly createdBy?: string
  readonly delimiter?: string
}

/** An open table. The job that opened it closes it. */
export interface Table {
  readonly source: Source
  readonly format: 'sas7bdat' | 'parquet' | 'arrow' | 'csv' | 'sas'
  /** It has only the first rows, as the options asked for no more. */
  readonly isCut?: boolean
  /** What `inspect` tells besides the columns. */
  readonly facts?: Metadata | Facts
  /** Local Parquet files that another reader would find the same values in. */
  readonly paths?: readonly string[]
}

/** The option `types`, by position. */
export async function chosenTypes({
  types = {},
}: InputOptions): Promise<(columns: readonly { name: string }[]) => Map<number, DataType>> {
  const names = Object.keys(types)
  const chosen = names.length ? Object.values(types).map((await import('@unsas/text')).typeNamed) : []
  return (columns) => new Map(findColumns(columns, names).map((position, i) => [position, chosen[i]!]))
}

/** Applies the option `types`. */
export async function withTypes(source: Source, options: InputOptions): Promise<Source> {
  const types = (await chosenTypes(options))(source.schema.fields)
  if (types.size === 0) return source
  const { decimal, dateOrder, yearCutoff } = options
  const casts = [...types].map(
    ([position, to]) => [position, { to, chosen: true, decimal, dateOrder, yearCutoff }] as const,
  )
  return (await import('@unsas/text')).retype(source, new Map(casts))
}
