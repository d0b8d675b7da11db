import { existsSync } from 'node:fs'
import { type Batch, type Column, type Dataset, openSas7bdat, SasError, type SasInput } from '@unsas/sas7bdat'
import { columnsOf, rowRangeOf } from '@unsas/sas7bdat/adapter'
import { glob, isDynamicPattern } from 'tinyglobby'
import type { SasAttributes } from './attributes.js'
import { concatenated } from './concatenated.js'
import type { ReadSasOptions } from './options.js'

/** Whatever `openSas7bdat` takes, a glob, a list of those, or a Dataset, which is left open. */
export type SasSource = SasInput | readonly SasInput[] | Dataset

/** A source with the options applied. */
export interface Selection extends SasAttributes {
  /** Undefined where it cannot be known in advance. */
  readonly rowCount: number | undefined
  /** Each is valid until the next. `part` narrows the selection further; its rows need a known `rowCount`. */
  batches(part?: { columns: readonly Column[]; rows?: { from: number; take: number } }): AsyncIterable<Batch>
  close(): Promise<void>
}

/** Each batch becomes a chunk in polars, which is slow over many small ones. */
const BATCH_BYTES = 2 ** 22

async function expanded(input: SasInput): Promise<SasInput[]> {
  if (typeof input !== 'string' || input.includes('://') || !isDynamicPattern(input) || existsSync(input))
    return [input]
  const paths = await glob(input, { absolute: true })
  if (paths.length === 0) throw new SasError('IO', `No file matches ${input}. Check the pattern.`)
  return paths.sort()
}

async function opened(source: SasInput | readonly SasInput[], options: ReadSasOptions): Promise<Dataset> {
  const { columns, nRows, skipRows, partition, onProgress, ...decoding } = options
  const inputs = (await Promise.all([source].flat().map((input) => expanded(input as SasInput)))).flat()
  if (inputs.length === 0) throw new SasError('BAD_OPTION', 'The list of files is empty.')
  return inputs.length === 1 ? openSas7bdat(inputs[0]!, decoding) : concatenated(inputs, decoding)
}

function nameAt({ columns }: Dataset, column: string | number): string {
  const name = typeof column === 'string' ? column : columns[column]?.name
  if (name === undefined)
    throw new SasError(
      'UNKNOWN_COLUMN',
      `There is no column ${column}. They count from 0, and there are ${columns.length}.`,
    )
  return name
}

export async function select(source: SasSource, options: ReadSasOptions): Promise<Selection> {
  const isBorrowed = typeof source === 'object' && source !== null && 'batches' in source
  const dataset = isBorrowed ? source : await opened(source, options)
  const close = async () => (isBorrowed ? undefined : dataset.close())
  try {
    const { columns: wanted, nRows: limit, skipRows: offset, partition, onProgress, signal, ...decoding } = options
    const names = wanted?.map((column) => nameAt(dataset, column))
    // A file that was opened here has the decoding options already.
    const read = { ...(isBorrowed && decoding), columns: names, offset, limit, partition, onProgress, signal }
    const columns = columnsOf(dataset, read)
    const range = dataset.rowCount === undefined || partition ? undefined : rowRangeOf(dataset.rowCount, read)
    return {
      columns,
      metadata: dataset.metadata ?? {},
      rowCount: range?.take,
      batches: (part) =>
        dataset.batches({
          ...read,
          ...(part && { columns: part.columns.map(({ name }) => name) }),
          ...(part?.rows && { offset: range!.from + part.rows.from, limit: part.rows.take }),
          batchBytes: BATCH_BYTES,
          reuse: true,
        }),
      close,
    }
  } catch (error) {
    await close()
    throw error
  }
}
