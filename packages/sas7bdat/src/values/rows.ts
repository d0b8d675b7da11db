import type { Batch, Row, RowOptions } from '../dataset.js'
import { SasError } from '../errors.js'
import { type CellReader, cellReader } from './cells.js'

type RowMaker = (cells: CellReader[], row: number) => Row

/** An assignment to `__proto__` would set the prototype in place of a property. */
function setCell(row: Row, name: string, value: Row[string]): void {
  if (name === '__proto__')
    Object.defineProperty(row, name, { value, enumerable: true, writable: true, configurable: true })
  else row[name] = value
}

/** Engines stop optimising functions much longer than this. */
const MOST_COMPILED_COLUMNS = 1000

function rowMaker(names: string[]): RowMaker {
  const seen = new Set<string>()
  const repeated = names.find((name) => seen.size === seen.add(name).size)
  if (repeated !== undefined) {
    throw new SasError(
      'UNSUPPORTED',
      `Two columns are named ${JSON.stringify(repeated)}, so a row object would lose one. Read batches() instead.`,
    )
  }
  if (names.length <= MOST_COMPILED_COLUMNS && !seen.has('__proto__')) {
    try {
      // A constructor with a line for each column is several times as fast as a loop. Names enter it as literals only.
      const body = names.map((name, i) => `this[${JSON.stringify(name)}]=cells[${i}](row)`).join(';')
      const Made = new Function('cells', 'row', `'use strict';${body}`) as unknown as new (
        ...of: Parameters<RowMaker>
      ) => Row
      Made.prototype = Object.prototype
      return (cells, row) => new Made(cells, row)
    } catch {
      // A content security policy forbids it.
    }
  }
  return (cells, row) => {
    const made: Row = {}
    for (let i = 0; i < names.length; i++) setCell(made, names[i]!, cells[i]!(row))
    return made
  }
}

/** Gives, for each batch of one read, a function from row number to object. */
export function rowReaders(options: RowOptions): (batch: Batch) => (row: number) => Row {
  let make: RowMaker | undefined
  return ({ columns }) => {
    make ??= rowMaker(columns.map(({ name }) => name))
    const cells = columns.map((vector) => cellReader(vector, options))
    return make.bind(null, cells)
  }
}

/** Written out, since an async generator takes three times as long over each row. */
export function rowsOf(batches: AsyncIterableIterator<Batch>, options: RowOptions): AsyncIterableIterator<Row> {
  const readerOf = rowReaders(options)
  let read: (row: number) => Row
  let row = 0
  let rowCount = 0
  let loading: Promise<boolean | undefined> | undefined

  async function load(): Promise<boolean | undefined> {
    try {
      const { done, value } = await batches.next()
      if (done) return true
      read = readerOf(value)
      row = 0
      rowCount = value.rowCount
      return false
    } catch (error) {
      await batches.return?.()
      throw error
    } finally {
      loading = undefined
    }
  }

  function next(): Promise<IteratorResult<Row>> {
    if (row < rowCount) return Promise.resolve({ done: false, value: read(row++) })
    loading ??= load()
    return loading.then((done) => (done ? { done, value: undefined } : next()))
  }

  return {
    next,
    async return() {
      rowCount = 0
      await batches.return?.()
      return { done: true, value: undefined }
    },
    [Symbol.asyncIterator]() {
      return this
    },
  }
}
