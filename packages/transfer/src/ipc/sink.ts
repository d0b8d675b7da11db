import { type Buffers, batchMessage, END_OF_STREAM } from '@unsas/arrow/ipc'
import type { ByteSink } from '@unsas/sas7bdat/io'
import type { Batch, Vector } from '../batch.js'
import type { Field, Schema } from '../schema.js'
import { type Sink, streamingSink } from '../sink.js'
import type { Source } from '../source.js'
import type { Block } from './metadata.js'

export const FILE_MAGIC = Buffer.from('ARROW1\0\0')

/** The schema as an IPC message. */
export const encodeSchema = async (schema: Schema): Promise<Buffer> =>
  (await import('./metadata.js')).schemaMessage(schema)

function bitsOf({ values }: Vector): Uint8Array {
  const bits = new Uint8Array(Math.ceil(values.length / 8))
  for (let row = 0; row < values.length; row++) bits[row >>> 3]! |= ((values[row] as number) & 1) << (row & 7)
  return bits
}

/** A batch in Arrow's layout to the letter. */
export function buffersOf({ rowCount, columns }: Batch, fields: readonly Field[]): Buffers {
  const exact = (vector: Vector, i: number) => {
    const { type } = fields[i]!
    return type === 'boolean' || type === 'null'
      ? { ...vector, values: type === 'null' ? undefined : bitsOf(vector) }
      : vector
  }
  return { rowCount, columns: columns.map(exact) }
}

async function* encoded(source: Source, isFile: boolean): AsyncGenerator<Uint8Array> {
  const { fileFooter, schemaMessage } = await import('./metadata.js')
  const start = Buffer.concat([...(isFile ? [FILE_MAGIC] : []), schemaMessage(source.schema)])
  const blocks: Block[] = []
  let offset = start.length
  yield start
  for await (const batch of source.batches()) {
    const { headerSize, bodySize, writeTo } = batchMessage(buffersOf(batch, source.schema.fields))
    const message = new Uint8Array(headerSize + bodySize)
    writeTo(message)
    if (isFile) blocks.push({ offset, headerSize, bodySize })
    offset += message.length
    yield message
  }
  yield END_OF_STREAM
  if (!isFile) return
  const footer = fileFooter(source.schema, blocks)
  yield Buffer.concat([footer, new Uint8Array(Int32Array.of(footer.length).buffer), FILE_MAGIC.subarray(0, 6)])
}

/** Arrow IPC, uncompressed: the file format, which Feather is too, or the streaming one. */
export function ipcSink(target: ByteSink, { format = 'file' }: { format?: 'file' | 'stream' } = {}): Sink {
  return streamingSink(target, (source) => encoded(source, format === 'file'))
}
