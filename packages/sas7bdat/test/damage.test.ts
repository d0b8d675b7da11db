import { readFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { corpus } from '@unsas/fixtures'
import { forge, HEADER_SIZE } from '@unsas/forge'
import { describeStructure, openSas7bdat, readSas7bdat, SasError } from '@unsas/sas7bdat'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { chunked, counting, hex, number, range, string } from './helpers.js'

const PAGE = 4096
const pageAt = (page) => HEADER_SIZE + (page - 1) * PAGE
const rowSizeAt = (bytes) => HEADER_SIZE + bytes.readUInt32LE(HEADER_SIZE + 40)
const failure = (code, why, more = {}) => ({ code, message: expect.stringMatching(why), ...more })

function edited(spec, edit) {
  const bytes = forge(counting(1000, spec))
  edit(bytes)
  return bytes
}

test.for([
  [new Uint8Array(), /empty/],
  [hex('504b0304 1400'), /zip archive.*Extract/],
  [gzipSync('x'), /gzip.*Decompress/],
  [Buffer.from('version https://git-lfs.github.com/spec/v1\noid sha256:0\n'), /Git LFS pointer.*git lfs pull/],
  [Buffer.from('\ufeff\n\n<!DOCTYPE html><html>'), /web page.*Download/],
  [Buffer.from('id,name\r\n1,Zoë\r\n'), /plain text/],
  [Buffer.from('HEADER RECORD*******LIBRARY HEADER RECORD!!!!!!!'), /transport file/],
  [hex('c8c5c1c4c5d9 40'), /EBCDIC.*binary mode/],
  [Buffer.from('**COMPRESSED** **COMPRESSED**'), /PROC CIMPORT/],
  [Buffer.from(forge(counting(1)).toString()), /re-encoded.*binary mode/],
  [edited({}, (bytes) => bytes.fill(0x68, 15, 16).write('MDDB', 156)), /type "MDDB"/],
  [edited({}, (bytes) => bytes.fill(0x63, 15, 16)), /catalog/],
  [edited({}, (bytes) => bytes.fill(0x65, 15, 16)), /index.*same name/],
  [edited({}, (bytes) => bytes.fill(0x66, 15, 16)), /view.*no rows/],
  [Buffer.from('SAS     6.12.00 WIN_NT'), /SAS 6/],
  [Buffer.from('SASDNFS '), /Viya/],
  [Buffer.alloc(5000, hex('9d0371')), /encrypted/],
])('a look-alike is named (%#)', async ([bytes, why]) => {
  await expect(openSas7bdat(bytes)).rejects.toMatchObject(failure('NOT_SAS7BDAT', why))
})

test.for([40, 500, 2000, pageAt(3), pageAt(9) + 1])('a file cut at byte %i is truncated', async (size) => {
  const cut = forge(counting(1000)).subarray(0, size)
  await expect(openSas7bdat(cut)).rejects.toMatchObject(failure('TRUNCATED', `has ${size} bytes`))
  await expect(readSas7bdat(chunked(cut))).rejects.toMatchObject(failure('TRUNCATED', `has ${size} bytes`))
})

test('scrambled pages under a sound header suggest encryption', async () => {
  const bytes = edited({}, (file) => file.fill(hex('9d0371c4e2'), HEADER_SIZE))
  await expect(openSas7bdat(bytes)).rejects.toMatchObject(failure('DAMAGED', /encrypted or damaged.*ENCRYPT=/))
  await expect(openSas7bdat(bytes.fill(7, 300, 304))).rejects.toMatchObject(failure('ENCRYPTED', /password/))
})

test('a password alone does not stop a read', async () => {
  expect(await readSas7bdat(edited({}, (bytes) => bytes.fill(7, 300, 304)))).toHaveLength(1000)
})

describe.for(['none', 'rle'])('no wrong count is passed off (%s)', (compression) => {
  const setRowCount = (count) => (bytes) => bytes.writeUInt32LE(count, rowSizeAt(bytes) + 48)
  test.for([
    ['more rows claimed', setRowCount(1001)],
    ['fewer rows claimed', setRowCount(999)],
    ['no rows claimed', setRowCount(0)],
    ['billions of rows claimed', setRowCount(4e9)],
    ['fewer pages claimed', (bytes) => bytes.writeUInt32LE(5, 208)],
    ['a page marked as an index', (bytes) => bytes.writeUInt16LE(0x9000, pageAt(4) + 32)],
  ])('%s', async ([, edit]) => {
    await expect(readSas7bdat(edited({ compression }, edit))).rejects.toMatchObject({ code: 'DAMAGED' })
  })

  test.for([{}, { limit: 900 }, { partition: { index: 0, count: 2 } }])('a page of zeros, with %o', async (options) => {
    const bytes = edited({ compression }, (file) => file.fill(0, pageAt(4), pageAt(5)))
    await expect(readSas7bdat(bytes, options)).rejects.toMatchObject(failure('DAMAGED', /blank/, { page: 4 }))
    expect(await readSas7bdat(bytes, { limit: 100 })).toHaveLength(100)
  })
})

test('a partition of an uncompressed file checks its own count', async () => {
  const bytes = edited({}, (file) => file.writeUInt16LE(3, pageAt(4) + 34))
  await expect(readSas7bdat(bytes, { partition: { index: 0, count: 2 } })).rejects.toMatchObject({ code: 'DAMAGED' })
})

test.for([
  [9, /unknown state/],
  [3, /moved/],
  [0, /length/],
])('a pointer in state %i names its page and slot', async ([state, why]) => {
  const bytes = edited({ compression: 'rle' }, (file) => file.writeUInt8(state, pageAt(3) + 40 + 24 * 4 + 16))
  await expect(readSas7bdat(bytes)).rejects.toMatchObject(failure('DAMAGED', why, { page: 3, slot: 5 }))
})

test('an unknown compression is refused by name', async () => {
  const bytes = edited({ compression: 'rle' }, (file) => file.write('SASYZXYZ', file.indexOf('SASYZCRL')))
  await expect(openSas7bdat(bytes)).rejects.toMatchObject(failure('UNSUPPORTED', /SASYZXYZ/))
})

describe('the structure dump', () => {
  const spec = {
    name: 'HUSH',
    label: 'hush',
    columns: [number('hush', { label: 'hush', format: 'DATE' }), string('hush2', 9, { format: '$HUSH' })],
  }
  const rows = range(600).map((i) => [i === 500 ? 7654321.5 : i, 'hush'])

  test('places a bad value without a value, name or label', async () => {
    const structure = await describeStructure(forge({ ...spec, rows, compression: 'rle', deleted: [3] }))
    expect(structure.problems).toMatchObject([{ code: 'BAD_VALUE', row: 500, column: 1 }])
    expect(structure.pages[0].pointers).toEqual({ 0: 7, 4: 599, 5: 1 })
    expect(JSON.stringify(structure)).not.toMatch(/hush|7654321/i)
  })

  test('shows what a truncated file still has', async () => {
    const structure = await describeStructure(forge({ ...spec, rows }).subarray(0, pageAt(3) + 5))
    expect(structure).toMatchObject({
      problems: [{ code: 'TRUNCATED' }],
      rows: { totalRows: 600 },
      pages: [{ type: '0x0200' }, { lastPage: 2 }],
    })
  })
})

describe('mutations', () => {
  const runs = Number(process.env.UNSAS_MUTATIONS ?? 4000)
  const columns = [
    number('n', { label: 'Größe' }),
    number('d', { length: 4, format: 'DATE' }),
    number('t', { format: 'DATETIME' }),
    string('s', 70),
    string('f', 1),
  ]
  const rows = range(60).map((i) => [i / 3, i % 5 ? i : '.C', i * 1e7, 'abc'.repeat(i % 20), 'y'])
  const forged = ['none', 'rle', 'rdc'].flatMap((compression) =>
    range(4).map((i) => {
      const more = [
        { deleted: [2, 40] },
        { amended: true },
        { movedAhead: [1], movedBack: [50], plain: [1, 7] },
        { encodingCode: 125 },
      ][i]
      return forge({ columns, rows, compression, pageSize: 2048, bits: i & 1 ? 32 : 64, bigEndian: i > 1, ...more })
    }),
  )
  const real = corpus()
    .map(({ path }) => readFileSync(path))
    .filter(({ length }) => length <= 140_000)

  /** Half of the edits land where a file has its structure: on bytes that are neither padding nor junk. */
  function mutate(original, edits) {
    const bytes = Buffer.from(original)
    for (const [place, aimed, patch] of edits) {
      let at = place % bytes.length
      while (aimed && at < bytes.length - 1 && [0, 0x20, 0xa5].includes(bytes[at]) && bytes[at] === bytes[at + 1]) at++
      Buffer.from(patch).copy(bytes, at)
    }
    return bytes
  }

  const byte = fc.oneof(fc.nat(255), fc.constantFrom(0, 1, 2, 3, 4, 0x7f, 0x80, 0xff))
  const edit = fc.tuple(fc.noBias(fc.nat()), fc.boolean(), fc.array(byte, { minLength: 1, maxLength: 4 }))

  test.for(real.length ? ['forged', 'real'] : ['forged'])(
    'of %s files give all their rows or a SasError',
    { timeout: runs * 50 },
    async (kind) => {
      const seeds = { forged, real }[kind]
      const outcomes = new Set()
      const property = fc.asyncProperty(
        fc.noBias(fc.nat(seeds.length - 1)),
        fc.array(edit, { minLength: 1, maxLength: 6 }),
        fc.nat(19),
        async (seed, edits, way) => {
          const bytes = mutate(seeds[seed], edits)
          try {
            if (way === 0) return void (await describeStructure(bytes))
            const file = await openSas7bdat(way < 4 ? chunked(bytes, 5000) : bytes)
            const offset = way > 15 ? 30 : 0
            const batches = await file.readAll({ offset })
            expect(batches.reduce((sum, { rowCount }) => sum + rowCount, 0)).toBe(Math.max(0, file.rowCount - offset))
            for (const { type, values } of batches.flatMap((batch) => batch.columns)) {
              expect(values.buffer.byteLength).toBeLessThan(100 * bytes.length)
              if (type === 'string') new TextDecoder('utf-8', { fatal: true }).decode(values)
            }
            outcomes.add('whole')
          } catch (error) {
            if (!(error instanceof SasError)) throw error
            outcomes.add(error.code)
          }
        },
      )
      await fc.assert(property, { seed: Number(process.env.UNSAS_SEED ?? 1960), numRuns: runs, endOnFailure: true })
      expect([...outcomes]).toEqual(expect.arrayContaining(['whole', 'DAMAGED', 'NOT_SAS7BDAT', 'ENCODING']))
    },
  )
})
