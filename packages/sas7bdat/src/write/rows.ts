// Plain objects as a table.
import type { Batch, ValueType } from '../dataset.js'
import { SasError } from '../errors.js'
import type { Cancellation } from '../input/cancellation.js'
import { declaredType, draftOf } from './columns.js'
import { cellError } from './faults.js'
import type { ColumnOptions, PlainRow, Rows, WriteOptions } from './options.js'
import type { Table } from './table.js'
import { isAbsent, isTag, type RowColumn, vectorOf } from './vectors.js'

/** Rows are turned into columns about this many cells at a time. */
const BATCH_CELLS = 2 ** 16
/** An iterator's columns are taken from its first rows: this many, or those that have this many cells. */
const SAMPLE_ROWS = 10_000
const SAMPLE_CELLS = 2 ** 21

const copyOf = (cell: object) =>
  cell instanceof Date ? new Date(cell) : cell instanceof Uint8Array ? new Uint8Array(cell) : cell

/**
 * A row with a key for each value: a class's getters count if they are declared as columns. An iterator may change its
 * objects once it has moved on, so its rows are `copied`.
 */
function plainRow(row: unknown, index: number, declared: readonly ColumnOptions[], copied: boolean): PlainRow {
  const isObject = typeof row === 'object' && row !== null
  const isPlain = isObject && Object.getPrototypeOf(row) === Object.prototype
  if (isPlain && !copied) return row as PlainRow
  if (!isPlain && (!isObject || Symbol.iterator in row || row instanceof Promise || row instanceof Date)) {
    throw new SasError('BAD_VALUE', `Row ${index + 1} is not an object with a key for each column.`, { row: index + 1 })
  }
  const copy: Record<string, unknown> = { ...row }
  for (const { name } of isPlain ? [] : declared)
    if (name in row && !(name in copy)) copy[name] = (row as PlainRow)[name]
  for (const key in copy) {
    const cell = copy[key]
    if (typeof cell === 'object' && cell !== null) copy[key] = copyOf(cell)
  }
  return copy as PlainRow
}

function typeOfValue(value: unknown): ValueType | 'bigint' {
  if (typeof value === 'bigint') return 'bigint'
  if (typeof value === 'string') return 'string'
  if (value instanceof Date) return 'datetime'
  return value instanceof Uint8Array ? 'bytes' : 'number'
}

/** Each key, in order of appearance, with the type of its first telling value. `'.A'` could be a string or a number. */
function typesIn(sample: readonly PlainRow[]): Map<string, ValueType | 'bigint' | 'tag' | undefined> {
  const types = new Map<string, ValueType | 'bigint' | 'tag' | undefined>()
  // Most rows have the keys of the one before, in the same order.
  const settled: (string | undefined)[] = []
  for (let index = 0; index < sample.length; index++) {
    const row = sample[index]!
    let i = -1
    for (const key in row) {
      if (settled[++i] === key) continue
      const known = types.get(key)
      const value = row[key]
      if (known && known !== 'tag') settled[i] = key
      else types.set(key, isAbsent(value) ? known : isTag(value) ? 'tag' : typeOfValue(value))
    }
  }
  return types
}

/** The columns, and the key that each has in a row. */
function columnsOf(
  sample: readonly PlainRow[],
  declared: readonly ColumnOptions[],
): { columns: RowColumn[]; keys: string[] } {
  const types = typesIn(sample)
  const folded = new Map([...types.keys()].map((key) => [key.toUpperCase(), key]))
  const keys = declared.map(({ name }) => (types.has(name) ? name : (folded.get(name.toUpperCase()) ?? name)))
  const taken = new Set(keys)
  for (const key of types.keys()) if (!taken.has(key)) keys.push(key)
  const columns = keys.map((key, i) => {
    const chosen = declared[i] ?? { name: key }
    const found = types.get(key)
    const seen = found === undefined || found === 'bigint' ? 'number' : found
    const isNumeric = chosen.type === 'number' || Boolean(chosen.format && !chosen.format.startsWith('$'))
    const inferred =
      seen === 'tag' ? (isNumeric ? 'number' : 'string') : isNumeric && seen !== 'datetime' ? 'number' : seen
    const stated = declaredType(chosen)
    const valueType = stated === 'string' && !chosen.valueType && seen === 'bytes' ? seen : (stated ?? inferred)
    return { ...draftOf({ name: chosen.name, valueType }, chosen), takesNumbers: found === 'number' }
  })
  return { columns, keys }
}

function batchOf(
  rows: readonly PlainRow[],
  columns: readonly RowColumn[],
  positions: Map<string, number>,
  rowsBefore: number,
): Batch {
  const keys = [...positions.keys()]
  const cells = columns.map((): unknown[] => new Array(rows.length).fill(null))
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index]!
    let i = -1
    for (const key in row) {
      const position = key === keys[++i] ? i : positions.get(key)
      if (position === undefined)
        throw cellError(
          rowsBefore + index + 1,
          key,
          'has a key that the first rows lack. Declare it in the option columns',
        )
      cells[position]![index] = row[key]
    }
  }
  return { rowCount: rows.length, columns: columns.map((column, i) => vectorOf(column, cells[i]!, rowsBefore)) }
}

export async function tableOfRows(
  rows: Rows,
  { columns: declared = [] }: WriteOptions,
  cancellation: Cancellation,
): Promise<Table> {
  const isArray = Array.isArray(rows)
  const iterator = isArray
    ? undefined
    : Symbol.asyncIterator in rows
      ? rows[Symbol.asyncIterator]()
      : rows[Symbol.iterator]()
  let ended = isArray
  let pulled = 0

  async function pull(isEnough: (taken: PlainRow[]) => boolean): Promise<PlainRow[]> {
    const taken: PlainRow[] = []
    while (!ended && !isEnough(taken)) {
      const next = iterator!.next()
      const { done, value } = 'then' in next ? await next : next
      if (done) ended = true
      else taken.push(plainRow(value, pulled++, declared, true))
    }
    return taken
  }

  const release = () => {
    if (!ended) Promise.resolve(iterator?.return?.()).catch(() => {})
    ended = true
  }
  try {
    let cells = 0
    const isSample = (taken: PlainRow[]) => {
      cells += Object.keys(taken.at(-1) ?? {}).length
      return taken.length >= SAMPLE_ROWS || cells >= SAMPLE_CELLS
    }
    let sample: readonly PlainRow[] = isArray
      ? Array.from(rows, (row, index) => plainRow(row, index, declared, false))
      : await cancellation.race(pull(isSample))
    const { columns, keys } = columnsOf(sample, declared)
    const positions = new Map(keys.map((key, i) => [key, i]))
    const batchRows = Math.max(64, Math.floor(BATCH_CELLS / (columns.length || 1)))

    async function* batches(): AsyncGenerator<Batch> {
      for (
        let rowsBefore = 0;
        sample.length > 0;
        sample = await cancellation.race(pull(({ length }) => length >= batchRows))
      ) {
        for (let first = 0; first < sample.length; first += batchRows) {
          const batch = batchOf(sample.slice(first, first + batchRows), columns, positions, rowsBefore)
          rowsBefore += batch.rowCount
          yield batch
        }
      }
    }
    if (!ended) return { columns, rowCount: undefined, batches, release }
    const all = sample
    async function* preview(picked: number[]): AsyncGenerator<Batch> {
      for (let first = 0; first < all.length; first += batchRows) {
        const slice = all.slice(first, first + batchRows)
        const cellsOf = (key: string) =>
          key in Object.prototype
            ? slice.map((row) => (Object.hasOwn(row, key) ? row[key] : null))
            : slice.map((row) => row[key])
        yield { rowCount: slice.length, columns: picked.map((i) => vectorOf(columns[i]!, cellsOf(keys[i]!), first)) }
      }
    }
    return { columns, rowCount: all.length, batches, preview }
  } catch (error) {
    release()
    throw error
  }
}
