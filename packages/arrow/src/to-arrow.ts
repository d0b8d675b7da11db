import type { Batch, BatchOptions, Dataset, Sas7bdatFile } from '@unsas/sas7bdat'
import { columnsOf } from '@unsas/sas7bdat/adapter'
import { Data, RecordBatch, Schema, Struct, Table } from 'apache-arrow'
import type { Buffers } from './ipc.js'
import { schemaOf } from './schema.js'

/** Record batches whose schema is known before the first. */
export interface RecordBatches extends AsyncIterable<RecordBatch> {
  readonly schema: Schema
}

export function wrapperFor(schema: Schema): (batch: Buffers) => RecordBatch {
  const type = new Struct(schema.fields)
  const none = new Schema([])
  return ({ rowCount, columns }) => {
    const children = columns.map((vector, i) => {
      const buffers = [vector.offsets, vector.values, vector.validity]
      return new Data(schema.fields[i]!.type, 0, rowCount, vector.nullCount, buffers as never)
    })
    // The constructor would copy the schema, in time that grows with the square of its width.
    return Object.assign(new RecordBatch(none, undefined), {
      schema,
      data: new Data(type, 0, rowCount, 0, undefined, children),
    })
  }
}

/** Wraps each of the Dataset's batches, without copying. The Dataset is left open. */
export function toRecordBatches(dataset: Dataset, options: BatchOptions = {}): RecordBatches {
  const schema = schemaOf(columnsOf(dataset, options), dataset.metadata)
  const wrap = wrapperFor(schema)
  return {
    schema,
    async *[Symbol.asyncIterator]() {
      for await (const batch of dataset.batches(options)) yield wrap(batch)
    },
  }
}

async function allBatches(
  dataset: Dataset & Partial<Pick<Sas7bdatFile, 'readAll'>>,
  options: BatchOptions,
): Promise<Batch[]> {
  if (dataset.readAll) return dataset.readAll(options)
  const batches: Batch[] = []
  for await (const batch of dataset.batches(options)) batches.push(batch)
  return batches
}

/** All selected rows as a Table, without copying. The Dataset is left open. */
export async function toArrow(dataset: Dataset, options: Omit<BatchOptions, 'reuse'> = {}): Promise<Table> {
  const schema = schemaOf(columnsOf(dataset, options), dataset.metadata)
  const batches = await allBatches(dataset, { ...options, reuse: false })
  return new Table(schema, batches.map(wrapperFor(schema)))
}
