import { Block, bytesOf, wordSizeOf } from './block.js'
import type { RowShape } from './rows.js'
import type { FileSpec, Text } from './spec.js'

const COMPRESSIONS = { none: '', rle: 'SASYZCRL', rdc: 'SASYZCR2' }

function chunks<Item>(items: Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, i) => items.slice(i * size, (i + 1) * size))
}

/** The metadata, in file order. The row-size subheader still lacks its locations. */
export function subheadersOf(spec: FileSpec, shape: RowShape, pageSize: number) {
  const word = wordSizeOf(spec)
  const at = (narrow: number, wide: number) => (word === 4 ? narrow : wide)
  const room = Math.min(pageSize - 128, 32000)
  const framed = (signature: number, size: number) =>
    new Block(size + at(20, 28), spec).word(0, signature).shorts(word, size + 8)

  const pools: number[][] = [[]]
  function text(value: Text = ''): number[] {
    const bytes = bytesOf(value)
    if (bytes.length === 0) return [0, 0, 0]
    if (pools.at(-1)!.length + bytes.length > room) pools.push([])
    const pool = pools.at(-1)!
    const reference = [pools.length - 1, 8 + pool.length, bytes.length]
    pool.push(...bytes, ...new Uint8Array(-bytes.length & 3))
    return reference
  }

  const rowSize = new Block(spec.terse ? at(64, 128) : at(480, 808), spec).int(0, 4, 0xf7f7f7f7)
  rowSize.word(at(20, 40), shape.length).word(at(24, 48), spec.rows.length).word(at(28, 56), new Set(spec.deleted).size)
  rowSize.word(at(52, 104), pageSize)
  if (!spec.terse)
    rowSize
      .shorts(at(350, 678), ...text(spec.label))
      .shorts(at(362, 690), ...text(COMPRESSIONS[spec.compression ?? 'none']))
  if (spec.amended) pools.push([])

  const perSubheader = Math.floor(room / 16)
  const names = chunks(spec.columns, perSubheader).map((columns) => {
    const block = framed(-1, 8 * columns.length)
    columns.forEach(({ name, sort = 0 }, i) => {
      block.shorts(at(12, 16) + 8 * i, ...text(name)).int(at(18, 22) + 8 * i, 1, sort < 0 ? 0x80 - sort : sort)
    })
    return block
  })
  const attributes = chunks([...spec.columns.entries()], perSubheader).map((columns) => {
    const block = framed(-4, (word + 8) * columns.length)
    columns.forEach(([position, { length, type }], i) => {
      const entry = at(12, 16) + (word + 8) * i
      block
        .word(entry, shape.offsets[position]!)
        .int(entry + word, 4, length)
        .int(entry + word + 6, 1, type === 'number' ? 1 : 2)
    })
    return block
  })
  const formats = spec.columns.map((c) =>
    new Block(at(52, 64), spec)
      .word(0, -1026)
      .shorts(at(12, 24), c.formatWidth ?? 0, c.formatDecimals ?? 0, c.informatWidth ?? 0, c.informatDecimals ?? 0)
      .shorts(at(28, 40), ...text(c.informat), ...text(c.format), ...text(c.label)),
  )
  if (!spec.terse) rowSize.shorts(at(420, 748), pools.length)

  const texts = pools.map((pool) => framed(-3, pool.length).put(word + 8, Uint8Array.from(pool)))
  const amendments = spec.amended ? texts.splice(1) : []
  const count = new Block(3 * word, spec).int(0, 4, 0xf6f6f6f6).word(word, spec.columns.length)
  const columns = [...names, ...attributes, ...formats]
  return {
    rowSize,
    amendments,
    original: spec.terse ? [rowSize, count, ...columns, ...texts] : [rowSize, count, ...texts, ...columns],
  }
}
