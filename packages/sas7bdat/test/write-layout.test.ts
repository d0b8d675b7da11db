// SAS is not here to judge, and other readers ignore most of what it checks. So these hold the bytes to the recipe that
// SAS is known to accept, with every number worked out by hand.
import { describeStructure, openSas7bdat, readSas7bdat } from '@unsas/sas7bdat'
import { expect, test } from 'vitest'
import { hex, range, written } from './helpers.js'

const PAGE = 65536
const MASK = 0xf4a4fff6

/** `size` zeros, with pieces at their offsets. */
function zeros(size, pieces) {
  const bytes = Buffer.alloc(size)
  for (const [at, piece] of Object.entries(pieces))
    bytes.set(typeof piece === 'string' ? Buffer.from(piece) : piece, Number(at))
  return bytes
}
const typed =
  (Type, convert = Number) =>
  (...values) =>
    new Uint8Array(Type.from(values.map(convert)).buffer)
const [shorts, ints, words, doubles] = [
  typed(Uint16Array),
  typed(Uint32Array),
  typed(BigInt64Array, BigInt),
  typed(Float64Array),
]
const wordAt = (bytes, at) => Number(bytes.readBigInt64LE(at))
const dump = (bytes) =>
  Buffer.from(bytes)
    .toString('hex')
    .match(/.{32}/g)
    .flatMap((line, i) => (/[^0]/.test(line) ? `${16 * i}: ${line}` : []))

test('a small file, to the byte', async () => {
  const rows = [
    { code: 'ab', amount_due: 1.5 },
    { code: null, amount_due: '.B' },
  ]
  const columns = [
    { name: 'code', length: 3, informat: '$3.' },
    { name: 'amount_due', format: 'COMMA9.2', label: 'Owed' },
  ]
  const bytes = await written(rows, { columns, name: 'BILLS', label: 'Due' })

  const stamp = doubles(24472 * 86400)
  const header = zeros(PAGE, {
    12: hex('c2ea8160 b31411cf bd920800 09c7318c 181f1011 33220033 33010231 01000000 00000014 00000301 181f1011'),
    56: hex('33220033 33010231 01330123 33001414 00200301'),
    84: `SAS FILE${'BILLS'.padEnd(64)}DATA    `,
    168: stamp,
    176: stamp,
    200: ints(PAGE, PAGE, 1),
    224: `9.0401M2${['Linux', '4.4.0', '', 'x86_64'].map((text) => text.padEnd(16)).join('')}`,
    296: hex('38c0c8d4 748ea7b1 748ea7b1 748ea7b1'),
    328: ints(MASK),
    336: stamp,
  })
  // 1,810 bytes of subheaders and 10 pointers leave 63,446 bytes: room for 3,934 rows of 16.
  const subheaders = [
    zeros(808, {
      0: words(0xf7f7f7f7, 240, 12, 0, 0x223011, 16, 2),
      72: words(2, 0, 26, 14, PAGE, 0, 3934, -1, -1),
      440: ints(MASK),
      512: words(1, 2, 1, 9, 1, 11, 1, 12, 1, 8),
      672: shorts(0, 8, 4, 0, 36, 3, 0, 20, 8, 0, 0, 0, 0, 12, 8, 0, 28, 8),
      744: shorts(4, 1, 1, 10, 4),
      766: shorts(4061),
      776: words(2),
      795: [1],
    }),
    zeros(24, { 0: words(0xf6f6f6f6, 2) }),
    zeros(600, {
      0: words(-1024, 72, 4, 7),
      112: words(1804, -4, 1, 6, 1, 6, -3, 1, 4, 1, 4, -1, 1, 5, 1, 5, -2, 1, 7, 1, 7, -5),
      320: words(-6),
      360: words(-7),
    }),
    zeros(92, { 0: words(-3, 72), 20: `${' '.repeat(16)}DATASTEPDue\0code$\0\0\0amount_due\0\0OwedCOMMA` }),
    zeros(44, { 0: words(-1, 24), 16: shorts(0, 40, 4, 0, 0, 48, 10) }),
    zeros(60, { 0: words(-4, 40, 8), 24: hex('03000000 0004 0200'), 40: hex('08000000 0008 0100') }),
    zeros(54, { 0: words(-2), 8: shorts(34, 0x7fc8), 16: words(26), 24: shorts(2, 2, 1, 2), 38: shorts(1, 2) }),
    zeros(64, { 0: words(-1026), 28: shorts(3), 40: shorts(0, 44, 1) }),
    zeros(64, { 0: words(-1026), 24: shorts(9, 2), 46: shorts(0, 64, 5, 0, 60, 4) }),
  ]
  const page = zeros(PAGE, {
    0: ints(MASK ^ 1),
    32: shorts(0x200, 12, 10),
    280: hex('000000000000f83f 616220 0000000000 0000000000fcffff 202020'),
  })
  let top = PAGE
  for (const [i, subheader] of subheaders.entries()) {
    top -= subheader.length
    page.set(subheader, top)
    page.set(words(top, subheader.length, i >= 3 && i <= 6 ? 0x100 : 0), 40 + 24 * i)
  }
  page.set(words(top, 0, 1), 40 + 24 * 9)
  page.set(words(top - 280 - 32 - 1), 24)
  expect(dump(bytes)).toEqual(dump(Buffer.concat([header, page])))
  expect(bytes.length).toBe(2 * PAGE)
})

/** Every pointer of a file, with its page and slot from 1. */
function pointersOf(bytes) {
  const size = bytes.readUInt32LE(204)
  return range(wordAt(bytes, 208)).flatMap((index) => {
    const page = bytes.subarray((index + 1) * size, (index + 2) * size)
    expect(page.readUInt32LE(0)).toBe((MASK ^ (index + 1)) >>> 0)
    return range(page.readUInt16LE(36)).map((slot) => {
      const [offset, length] = [wordAt(page, 40 + 24 * slot), wordAt(page, 48 + 24 * slot)]
      const body = page.subarray(offset, offset + length)
      const state = page[56 + 24 * slot]
      return {
        page: index + 1,
        slot: slot + 1,
        state,
        body,
        signature: state === 0 && length >= 8 ? wordAt(body, 0) : undefined,
      }
    })
  })
}

test.for([
  [0, [0, 3, 0, 3], 1],
  [7836, [1, 9, 1, 7844], 1],
  [7837, [1, 9, 2, 1], 2],
  [7836 + 2 * 8061, [1, 9, 3, 8061], 3],
])('%i rows: the first and last are located, whether their number was known or not', async ([count, places, pages]) => {
  const rows = range(count).map((x) => ({ x }))
  const options = { columns: [{ name: 'x' }] }
  const bytes = await written(rows, options)
  const rowSize = pointersOf(bytes)[0].body
  expect([544, 552, 560, 568].map((at) => wordAt(rowSize, at))).toEqual(places)
  expect(bytes.length).toBe((pages + 1) * PAGE)
  expect((await written(rows.values(), options)).equals(bytes)).toBe(true)
})

test('a row that outgrows the usual page gets a larger one, and starts after the metadata', async () => {
  const row = { a: 'a'.repeat(32767), b: 'b'.repeat(32767), c: 1 }
  const bytes = await written([row, row])
  expect([bytes.readUInt32LE(204), wordAt(bytes, 208)]).toEqual([66560, 3])
  expect([120, 544, 552, 560, 568].map((at) => wordAt(pointersOf(bytes)[0].body, at))).toEqual([0, 2, 1, 3, 1])
  expect(await readSas7bdat(bytes)).toEqual([row, row])
})

test.for(['none', 'rle'])(
  '32,767 labelled columns are split within the limits, and counted (%s)',
  async (compression) => {
    const columns = range(32767).map((i) => ({ name: `column_${i}`, label: 'x'.repeat(i % 257) }))
    const bytes = await written([{ column_32766: 7 }], { columns, compression })
    const pointers = pointersOf(bytes)
    const [rowSize, , counts] = pointers.map(({ body }) => body)
    const kind = (signature) => pointers.filter((pointer) => pointer.signature === signature)
    const sizes = (signature) => kind(signature).map(({ body }) => body.length)
    expect([-3, -1, -4, -2].map((signature) => Math.max(...sizes(signature)))).toEqual([32740, 32740, 24588, 32740])
    expect(wordAt(rowSize, 16)).toBe(pointers.length + 2)
    expect(wordAt(rowSize, 88)).toBe(sizes(-2).reduce((sum, size) => sum + size - 28, 0))
    expect(rowSize.readUInt16LE(748)).toBe(kind(-3).length)
    const formats = kind(-1026)
    const onPage = (page) => formats.filter((format) => format.page === page).length
    expect([72, 80, 528, 536, 576, 584].map((at) => wordAt(rowSize, at))).toEqual([
      onPage(formats[0].page),
      onPage(formats[0].page + 1),
      formats.at(-1).page,
      formats.at(-1).slot,
      formats[0].page,
      formats[0].slot,
    ])
    for (const [i, signature] of [-4, -3, -1, -2].entries()) {
      const [first, last] = [kind(signature)[0], kind(signature).at(-1)]
      expect(range(5).map((at) => wordAt(counts, 120 + 40 * i + 8 * at))).toEqual([
        signature,
        first.page,
        first.slot,
        last.page,
        last.slot,
      ])
    }
    expect((await openSas7bdat(bytes)).columns.map(({ name, label }) => name + label)).toEqual(
      columns.map(({ name, label }) => name + label),
    )
    expect(await readSas7bdat(bytes, { columns: ['column_32766'] })).toEqual([{ column_32766: 7 }])
  },
)

test.for(['rle', 'rdc'])('a compressed file keeps a row as it is unless it shrinks (%s)', async (compression) => {
  const rows = range(6000).map((i) => ({ text: i % 3 ? 'a' : 'abcdefghijklm' }))
  const bytes = await written(rows, { compression })
  const { pages, rows: rowSize } = await describeStructure(bytes)
  expect(pages).toEqual([
    { firstPage: 1, lastPage: 3, type: '0x0000', storedRows: 0, pointers: { 0: 2007, 1: 3, 4: 4000 } },
  ])
  const last = pointersOf(bytes).at(-2)
  expect(rowSize).toMatchObject({
    rowLength: 13,
    compression: { offset: 12, length: 8 },
    lastRow: { page: last.page - 1, slot: last.slot - 1 },
  })
})
