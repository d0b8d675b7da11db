import type { Column, Dataset, DecodeOptions, ReadOptions, StorageType, ValueType } from '../dataset.js'
import { SasError } from '../errors.js'
import { parseFormatText, valueTypeOfFormat } from './formats.js'

export type ColumnAttributes = Omit<Column, 'valueType'>

export const storageOf = (valueType: ValueType): StorageType =>
  valueType === 'string' || valueType === 'bytes' ? 'string' : 'number'

/** The position of each named column. As in SAS, case does not matter; an exact match is preferred. */
export function findColumns(columns: readonly { name: string }[], names: readonly string[]): number[] {
  if (names.length === 0) return []
  const exact = new Map(columns.map(({ name }, i) => [name, i]))
  const folded = new Map(columns.map(({ name }, i) => [name.toUpperCase(), i]))
  const seen = new Set<number>()
  return names.map((name) => {
    const found = exact.get(name) ?? folded.get(name.toUpperCase())
    if (found === undefined) {
      const known = columns.slice(0, 20).map((column) => JSON.stringify(column.name))
      const list = `${known.join(', ') || 'none'}${columns.length > known.length ? ` and ${columns.length - known.length} more` : ''}`
      throw new SasError('UNKNOWN_COLUMN', `There is no column ${JSON.stringify(name)}. The columns are ${list}.`, {
        column: name,
      })
    }
    if (exact.size < columns.length && columns.filter((column) => column.name === columns[found]!.name).length > 1) {
      throw new SasError('BAD_OPTION', `Two columns are named ${JSON.stringify(name)}, so it picks neither.`, {
        column: name,
      })
    }
    if (seen.size === seen.add(found).size)
      throw new SasError('BAD_OPTION', `Column ${JSON.stringify(name)} is named twice.`)
    return found
  })
}

/** Decides how each column is read, from metadata and options alone. */
export function withValueTypes(
  columns: readonly ColumnAttributes[],
  { types = {}, formats = {}, raw }: DecodeOptions,
): Column[] {
  const chosen = Object.values(types)
  const overrides = new Map(findColumns(columns, Object.keys(types)).map((position, i) => [position, chosen[i]]))
  const byFormat = new Map<string, ValueType>(
    Object.entries(formats).map(([format, type]) => [parseFormatText(format).name.toUpperCase(), type]),
  )
  return columns.map((column, i) => {
    const { name, type, format } = column
    const implied = raw
      ? type
      : (byFormat.get(format.toUpperCase()) ?? (type === 'number' ? valueTypeOfFormat(format) : type))
    const valueType = overrides.get(i) ?? implied
    if (storageOf(valueType) !== type) {
      const choices =
        type === 'string'
          ? 'holds text: it can be read as string or bytes'
          : 'is numeric: it can be read as number, date, datetime, duration or time'
      throw new SasError('BAD_OPTION', `Column ${JSON.stringify(name)} ${choices}, not as ${valueType}.`, {
        column: name,
      })
    }
    return { ...column, valueType }
  })
}

/** The columns that a read of any Dataset would give. */
export function columnsOf(dataset: Pick<Dataset, 'columns' | 'columnsFor'>, options: ReadOptions): readonly Column[] {
  if (dataset.columnsFor) return dataset.columnsFor(options)
  if (options.types || options.formats || options.raw) {
    throw new SasError('BAD_OPTION', 'The types of this Dataset are fixed, so it takes no types, formats or raw.')
  }
  const { columns } = dataset
  return options.columns ? findColumns(columns, options.columns).map((position) => columns[position]!) : columns
}
