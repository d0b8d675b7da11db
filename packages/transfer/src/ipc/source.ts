import { createRequire } from 'node:module'
import { SasError } from '@unsas/sas7bdat/adapter'
import { type ByteSource, readExactly, readUpTo } from '@unsas/sas7bdat/io'
import {
  CompressionType,
  compressionRegistry,
  Message,
  type RecordBatch,
  type RecordBatchFileReader,
  RecordBatchReader,
  type Schema,
} from 'apache-arrow'
import { Footer } from 'apache-arrow/ipc/metadata/file'
import { arrowSource } from '../from-arrow.js'
import type { Source } from '../source.js'
import { boundFlatbuffers } from './bounded.js'
import { FILE_MAGIC } from './sink.js'

const require = createRequire(import.meta.url)
const asBuffer = ({ buffer, byteOffset, length }: Uint8Array) => Buffer.from(buffer, byteOffset, length)

/** Feather files are compressed by default. The registry is the program's, so its own codecs stand. */
function prepareReader(): void {
  boundFlatbuffers()
  const decoders: [CompressionType, (bytes: Buffer) => Uint8Array][] = [
    [CompressionType.LZ4_FRAME, (bytes) => require('lz4-napi').decompressFrameSync(bytes)],
    [CompressionType.ZSTD, (bytes) => new (require('@toondepauw/node-zstd').Decoder)().decodeSync(bytes)],
  ]
  for (const [type, decode] of decoders)
    if (!compressionRegistry.get(type)) compressionRegistry.set(type, { decode: (bytes) => decode(asBuffer(bytes)) })
}

function damaged(cause: unknown): unknown {
  if (cause instanceof SasError || (cause as Error).name === 'AbortError') return cause
  const message = `The Arrow data cannot be read: ${(cause as Error).message} It is damaged or cut short. Copy it again.`
  return new SasError('DAMAGED', message, { cause })
}

/** For each batch, the reader would copy its schema, in time that grows with the square of its width. */
function withoutCopies<Reader extends { schema: Schema }>(reader: Reader): Reader {
  reader.schema.assign = () => reader.schema
  return reader
}

async function* guarded(batches: AsyncIterable<RecordBatch>): AsyncGenerator<RecordBatch> {
  try {
    yield* batches
  } catch (cause) {
    throw damaged(cause)
  }
}

/** Arrow's streaming format. `chunks` is called once for each pass. */
export async function openIpcStream(chunks: () => AsyncIterable<Uint8Array>, rereadable: boolean): Promise<Source> {
  prepareReader()
  const open = async () => {
    try {
      const reader = await (await RecordBatchReader.from(chunks())).open()
      if (!reader.schema) throw new Error('It has no schema.')
      return withoutCopies(reader)
    } catch (cause) {
      throw damaged(cause)
    }
  }
  let first: Awaited<ReturnType<typeof open>> | undefined = await open()
  async function* batches() {
    const reader = first ?? (await open())
    first = undefined
    yield* guarded(reader)
  }
  return { ...arrowSource({ schema: first.schema, [Symbol.asyncIterator]: batches }), rereadable }
}

/** The rows of each batch, from its header. */
async function batchLengths(file: ByteSource): Promise<number[]> {
  const read = (offset: number, size: number) => {
    if (!(offset >= 0 && size >= 0 && offset + size <= file.size)) throw new Error('Its footer points outside it.')
    return readExactly(file, Buffer.alloc(size), offset)
  }
  const end = await read(file.size - 10, 10)
  if (!end.subarray(4).equals(FILE_MAGIC.subarray(0, 6)))
    throw new SasError('TRUNCATED', 'The Arrow file lacks its footer. Copy or download it again in full.')
  const lengths: number[] = []
  for (const block of Footer.decode(
    await read(file.size - 10 - end.readInt32LE(), end.readInt32LE()),
  ).recordBatches()) {
    const header = await read(block.offset, block.metaDataLength)
    const message = Message.decode(header.subarray(header.readInt32LE() === -1 ? 8 : 4))
    if (!message.isRecordBatch()) throw new Error('Its footer points at something that is not a batch.')
    lengths.push(message.header().length)
  }
  return lengths
}

/** Arrow's file format, which Feather is too. The bytes are left open. */
export async function openIpcFile(file: ByteSource): Promise<Source> {
  prepareReader()
  // As much of Node's FileHandle as the reader uses.
  const handle = {
    fd: 0,
    stat: async () => ({ size: file.size }),
    read: async (buffer: Uint8Array, at: number, length: number, position: number) => {
      const bytesRead = await readUpTo(file, buffer.subarray(at, at + length), position)
      if (bytesRead === 0 && length > 0) throw new Error('A batch runs past its end.')
      return { buffer, bytesRead }
    },
    close: async () => {},
  }
  try {
    const lengths = await batchLengths(file)
    const reader = withoutCopies(await (await RecordBatchReader.from(handle as never as Promise<Uint8Array>)).open())
    async function* batchesFrom(first: number) {
      for (let i = first; i < lengths.length; i++) yield (await (reader as RecordBatchFileReader).readRecordBatch(i))!
    }
    const from = (first: number) =>
      arrowSource({ schema: reader.schema, [Symbol.asyncIterator]: () => guarded(batchesFrom(first)) })
    return {
      ...from(0),
      rowCount: lengths.reduce((sum, length) => sum + length, 0),
      rereadable: true,
      batches({ offset = 0, ...selection } = {}) {
        let first = 0
        while (first < lengths.length && offset >= lengths[first]!) offset -= lengths[first++]!
        return from(first).batches({ ...selection, offset })
      },
    }
  } catch (cause) {
    throw damaged(cause)
  }
}
