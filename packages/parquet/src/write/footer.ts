import { createRequire } from 'node:module'
import { copyInto, encodeSchema, type Schema } from '@unsas/transfer'
import { ARROW_SCHEMA_KEY, Encoding, TAGS_KEY, WRITER, withTrailer } from '../format.js'
import { Thrift } from '../thrift.js'
import { CODEC_IDS } from './codecs.js'
import { putElement } from './columns.js'
import { Bounds, type Job, Result } from './job.js'

const PLAIN = [Encoding.plain, Encoding.rle]
const WITH_DICTIONARY = [...PLAIN, Encoding.dictionary]

/** A row group, ready to append. */
export interface RowGroup {
  readonly rowCount: number
  readonly size: number
  readonly footer: Uint8Array
  /** Copies it out of the engine, so it must be called before the next job starts. */
  copyTo(target: Buffer): void
}

const putPair = (pair: Thrift, [key, value]: readonly [string, string]) => pair.binary(1, key).binary(2, value)

/** A finished job as the row group that starts at `start` in its file. */
export function rowGroupOf(job: Job, buffer: ArrayBufferLike, names: readonly Uint8Array[], start: number): RowGroup {
  const { results, rowCount } = job
  const memory = Buffer.from(buffer)
  const resultOf = (column: number) => results.subarray(Result.count * column, Result.count * (column + 1))
  let offset = start
  let plainBytes = 0
  let pageBytes = 0

  function putChunk(meta: Thrift, name: Uint8Array, column: number): void {
    const result = resultOf(column)
    const [dictionaryBytes, tagBytes, flags] = [
      result[Result.dictionaryBytes]!,
      result[Result.tagBytes]!,
      result[Result.bounds]!,
    ]
    meta
      .i32(1, job.storages[column])
      .i32s(2, dictionaryBytes ? WITH_DICTIONARY : PLAIN)
      .binaries(3, [name])
    meta
      .i32(4, CODEC_IDS[job.compression])
      .i64(5, rowCount)
      .i64(6, result[Result.plainBytes])
      .i64(7, result[Result.pageBytes])
    if (tagBytes) meta.structs(8, [[TAGS_KEY, `${tagBytes}`] as const], putPair)
    meta.i64(9, offset + dictionaryBytes).i64(11, dictionaryBytes ? offset : undefined)
    meta.struct(12, (statistics) => {
      statistics.i64(3, result[Result.nullCount])
      if (!flags) return
      const least = result[Result.at]! + result[Result.pageBytes]! + tagBytes
      const most = least + result[Result.leastBytes]!
      statistics
        .binary(5, memory.subarray(most, most + result[Result.mostBytes]!))
        .binary(6, memory.subarray(least, most))
      statistics.bool(7, !(flags & Bounds.mostIsCut)).bool(8, !(flags & Bounds.leastIsCut))
    })
    offset += result[Result.pageBytes]! + tagBytes
    plainBytes += result[Result.plainBytes]!
    pageBytes += result[Result.pageBytes]!
  }

  const footer = Thrift.of((group) => {
    group.structs(1, names, (chunk, name, column) => chunk.i64(2, 0).struct(3, (meta) => putChunk(meta, name, column)))
    group.i64(2, plainBytes).i64(3, rowCount).i64(5, start).i64(6, pageBytes)
  })
  function copyTo(all: Buffer): void {
    for (let column = 0, at = 0; column < names.length; column++) {
      const result = resultOf(column)
      const size = result[Result.pageBytes]! + result[Result.tagBytes]!
      copyInto(all, at, memory.subarray(result[Result.at], result[Result.at]! + size))
      at += size
    }
  }
  return { rowCount, size: offset - start, footer: Buffer.from(footer), copyTo }
}

export type FooterMaker = (
  groups: readonly Pick<RowGroup, 'rowCount' | 'footer'>[],
  more?: [string, string][],
) => Uint8Array[]

/** Gives the function from a file's row groups, and its own further keys, to the bytes that end it. */
export async function footerMaker(schema: Schema): Promise<FooterMaker> {
  const { version } = createRequire(import.meta.url)('../package.json')
  const { fields } = schema
  const elements = [
    Thrift.of((root) => root.binary(4, 'schema').i32(5, fields.length)),
    ...fields.map((field) => Thrift.of((element) => putElement(element, field))),
  ]
  const pairs = [...schema.metadata, [ARROW_SCHEMA_KEY, (await encodeSchema(schema)).toString('base64')] as const]
  return (groups, more = []) =>
    withTrailer(
      Thrift.piecesOf((file) => {
        file
          .i32(1, 2)
          .encoded(2, elements)
          .i64(
            3,
            groups.reduce((sum, { rowCount }) => sum + rowCount, 0),
          )
        file.encoded(
          4,
          groups.map(({ footer }) => footer),
        )
        file.structs(5, [...pairs, ...more], putPair).binary(6, `${WRITER} version ${version}`)
        // Readers trust the bounds only if told that they follow each type's own order.
        file.structs(7, fields, (order) => order.struct(1))
      }),
    )
}
