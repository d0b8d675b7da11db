// Writes bytes straight from the vectors: text is UTF-8 already, and most numbers are small integers.
import { type Batch, isNull, SasError, type TextVector, type Vector } from '@unsas/sas7bdat'
import { cellText, numberText } from './cell-text.js'

const CHUNK = 2 ** 20
/** No number or date takes more. */
const LONGEST_FIXED = 48
const QUOTE = 0x22
const ESCAPES = Array.from({ length: 256 }, (_, byte) =>
  byte < 0x20 || byte === QUOTE || byte === 0x5c ? JSON.stringify(String.fromCharCode(byte)).slice(1, -1) : '',
)
const NEEDS_ESCAPE = Uint8Array.from(ESCAPES, (escaped) => escaped.length)

// Each of these writes at `at`, and gives the position after.

function putAscii(out: Uint8Array, at: number, text: string): number {
  for (let i = 0; i < text.length; i++) out[at + i] = text.charCodeAt(i)
  return at + text.length
}

function putNumber(out: Uint8Array, at: number, value: number): number {
  let whole = value | 0
  if (whole !== value || (whole <= 0 && !Object.is(value, 0))) {
    // JSON has no infinity, but parsers read this as one.
    return putAscii(out, at, Number.isFinite(value) ? numberText(value) : value > 0 ? '1e999' : '-1e999')
  }
  let end = at + 1
  for (let power = 10; power <= whole; power *= 10) end++
  for (let i = end - 1; i >= at; i--) {
    const rest = (whole / 10) | 0
    out[i] = 0x30 + whole - 10 * rest
    whole = rest
  }
  return end
}

function putString(out: Uint8Array, at: number, { values, offsets }: TextVector, row: number): number {
  let to = at
  out[to++] = QUOTE
  for (let from = offsets[row]!, end = offsets[row + 1]!; from < end; from++) {
    const byte = values[from]!
    if (NEEDS_ESCAPE[byte]) to = putAscii(out, to, ESCAPES[byte]!)
    else out[to++] = byte
  }
  out[to] = QUOTE
  return to + 1
}

function putCell(out: Uint8Array, at: number, vector: Vector, row: number): number {
  if (!isNull(vector, row)) {
    if (vector.type === 'number') return putNumber(out, at, vector.values[row]!)
    if (vector.type === 'string') return putString(out, at, vector, row)
  }
  const text = cellText(vector, row)
  if (text === null) return putAscii(out, at, 'null')
  out[at] = QUOTE
  const end = putAscii(out, at + 1, text)
  out[end] = QUOTE
  return end + 1
}

/** What comes before a column's value, as 32-bit words so that it is copied four bytes at a time. */
interface Key {
  readonly words: Int32Array
  readonly length: number
}

function keysOf({ columns }: Batch): Key[] {
  if (new Set(columns.map(({ name }) => name)).size < columns.length) {
    throw new SasError(
      'UNSUPPORTED',
      'Two columns have the same name, so a JSON object would lose one. Use --format table.',
    )
  }
  return columns.map(({ name }, i) => {
    const bytes = Buffer.from(`${i ? ',' : ''}${JSON.stringify(name)}:`)
    const words = new Int32Array(Math.ceil(bytes.length / 4))
    bytes.copy(new Uint8Array(words.buffer))
    return { words, length: bytes.length }
  })
}

/** The most bytes that one of the batch's lines can take. */
function longestLine({ columns, rowCount }: Batch, keys: Key[]): number {
  return columns.reduce((sum, vector, i) => {
    let longest = 0
    if ('offsets' in vector) {
      const { offsets } = vector
      for (let row = 0; row < rowCount; row++) longest = Math.max(longest, offsets[row + 1]! - offsets[row]!)
    }
    return sum + keys[i]!.length + LONGEST_FIXED + 6 * longest
  }, 3)
}

function putLine(
  out: Uint8Array,
  view: DataView,
  start: number,
  keys: Key[],
  columns: readonly Vector[],
  row: number,
): number {
  let at = start
  out[at++] = 0x7b
  for (let i = 0; i < columns.length; i++) {
    const { words, length } = keys[i]!
    for (let word = 0; word < words.length; word++) view.setInt32(at + 4 * word, words[word]!, true)
    at = putCell(out, at + length, columns[i]!, row)
  }
  return putAscii(out, at, '}\n')
}

export async function* jsonLines(batches: AsyncIterable<Batch>): AsyncGenerator<Uint8Array> {
  let keys: Key[] | undefined
  for await (const batch of batches) {
    keys ??= keysOf(batch)
    const room = CHUNK + longestLine(batch, keys)
    for (let row = 0; row < batch.rowCount; ) {
      const out = Buffer.allocUnsafeSlow(room)
      const view = new DataView(out.buffer)
      let at = 0
      while (row < batch.rowCount && at < CHUNK) at = putLine(out, view, at, keys, batch.columns, row++)
      yield out.subarray(0, at)
    }
  }
}
