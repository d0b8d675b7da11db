import { type ByteSource, readExactly, SasError } from '@unsas/sas7bdat/io'
import { deserializeTCompactProtocol } from 'hyparquet/src/thrift.js'
import { MAGIC, PART_KEY, type PartMark, TAGS_KEY, WRITER } from '../format.js'
import type { Storage } from '../storage.js'

/** A Thrift struct: `field_1` and so on. The numbers are those of parquet.thrift. */
// biome-ignore lint/suspicious/noExplicitAny: its shape is the file's to say, and is checked where it is used
export type Struct = Record<`field_${number}`, any>

export interface Chunk {
  readonly storage: Storage
  readonly codec: number
  readonly offset: number
  readonly size: number
  readonly plainSize: number
  readonly nullCount: number | undefined
  /** The size of the tags that follow it. */
  readonly tagBytes: number
}

export interface Footer {
  readonly elements: readonly Struct[]
  readonly rowCount: number
  readonly groups: readonly { readonly rowCount: number; readonly chunks: readonly Chunk[] }[]
  readonly metadata: ReadonlyMap<string, string>
  readonly createdBy: string
  /** Other writers copy our keys along with the rows, after which they may be untrue. */
  readonly isOurs: boolean
  readonly mark: PartMark | undefined
}

const MOST_FOOTER_BYTES = 2 ** 30

export const textOf = (bytes: Uint8Array | undefined): string =>
  bytes ? Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString() : ''

export function damaged(what: string, place: { column?: string; cause?: unknown } = {}): SasError {
  return new SasError('DAMAGED', `The Parquet file is damaged: ${what}. Copy it again, in binary mode.`, place)
}

/** The struct at `offset`, and where it ends. */
export function structAt({ buffer, byteOffset, length }: Uint8Array, offset: number): [Struct, number] {
  const reader = { view: new DataView(buffer, byteOffset, length), offset }
  return [deserializeTCompactProtocol(reader), reader.offset]
}

const pairsOf = (pairs: Struct[] = []) => new Map(pairs.map((pair) => [textOf(pair.field_1), textOf(pair.field_2)]))

function chunkOf({ field_1: otherFile, field_3: meta }: Struct, end: number): Chunk {
  if (otherFile?.length)
    throw new SasError('UNSUPPORTED', 'This is a summary of other Parquet files. Open their folder.')
  const [data, dictionary] = [Number(meta.field_9), Number(meta.field_11 ?? 0)]
  const chunk = {
    storage: meta.field_1,
    codec: meta.field_4,
    // Some writers put 0 for a page that is not there.
    offset: Math.min(data || dictionary, dictionary || data),
    size: Number(meta.field_7),
    plainSize: Number(meta.field_6),
    nullCount: meta.field_12?.field_3 === undefined ? undefined : Number(meta.field_12.field_3),
    tagBytes: meta.field_8 ? Number(pairsOf(meta.field_8).get(TAGS_KEY) ?? 0) : 0,
  }
  if (chunk.offset >= 0 && chunk.size >= 0 && chunk.tagBytes >= 0 && chunk.offset + chunk.size + chunk.tagBytes <= end)
    return chunk
  throw damaged('a column lies outside it')
}

export async function readFooter(file: ByteSource): Promise<Footer> {
  const tail = file.size < 12 ? Buffer.alloc(8) : await readExactly(file, Buffer.alloc(8), file.size - 8)
  if (tail.toString('latin1', 4) === 'PARE')
    throw new SasError('ENCRYPTED', 'The Parquet file is encrypted. Decrypt it first.')
  if (!tail.subarray(4).equals(MAGIC))
    throw new SasError('TRUNCATED', 'The Parquet file lacks its footer. Copy or download it again in full.')
  const size = tail.readUInt32LE()
  const end = file.size - 8 - size
  if (end < MAGIC.length || size > MOST_FOOTER_BYTES) throw damaged('its footer has an impossible size')
  const bytes = await readExactly(file, Buffer.allocUnsafeSlow(size), end)
  try {
    const [{ field_2: elements, field_3: rows, field_4: stored = [], field_5: pairs, field_6: writer }] = structAt(
      bytes,
      0,
    )
    const groups = (stored as Struct[]).map((group) => ({
      rowCount: Number(group.field_3),
      chunks: (group.field_1 as Struct[]).map((chunk) => chunkOf(chunk, end)),
    }))
    const rowCount = groups.reduce((sum, group) => sum + group.rowCount, 0)
    if (!Array.isArray(elements) || rowCount !== Number(rows) || groups.some((group) => group.rowCount < 0))
      throw damaged('its row groups do not add up')
    const [metadata, createdBy] = [pairsOf(pairs), textOf(writer)]
    const isOurs = createdBy.startsWith(`${WRITER} `)
    const mark = isOurs && metadata.has(PART_KEY) ? JSON.parse(metadata.get(PART_KEY)!) : undefined
    return { elements, rowCount, groups, metadata, createdBy, isOurs, mark }
  } catch (cause) {
    throw cause instanceof SasError ? cause : damaged('its footer does not parse', { cause })
  }
}
