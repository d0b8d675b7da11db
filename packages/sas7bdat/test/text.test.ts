import { isUtf8 } from 'node:buffer'
import { forge } from '@unsas/forge'
import { openSas7bdat, readSas7bdat } from '@unsas/sas7bdat'
import fc from 'fast-check'
import iconv from 'iconv-lite'
import { describe, expect, test } from 'vitest'
import { hex, number, range, readColumn, string } from './helpers.js'

const text = string('x', 40)
const bytesOf = (value, encoding) => Uint8Array.from(iconv.encode(value, encoding))
const encodingError = (more = {}) => ({ code: 'ENCODING', column: 'x', ...more })

describe('single-byte encodings agree with iconv-lite', () => {
  const codes = `30:latin2 31:latin3 32:latin4 33:cyrillic 34:arabic 35:greek 36:hebrew 37:cp1254 38:latin6 39:cp874 40:latin9
    41:cp437 42:cp850 43:cp852 44:cp857 45:cp858 46:cp862 47:cp864 48:cp865 49:cp866 50:cp869 51:cp874 53:cp922 54:cp1129 56:cp737
    57:cp775 58:cp860 59:cp863 60:cp1250 61:cp1251 62:cp1252 29:cp1252 0:cp1252 204:cp1252 63:cp1253 64:cp1254 65:cp1255 66:cp1256
    67:cp1257 68:cp1258 227:latin8 242:latin7`
  test.for(codes.split(/\s+/).map((pair) => pair.split(':')))('code %s, %s', async ([code, name]) => {
    const known = range(128)
      .map((i) => [Uint8Array.of(128 + i), iconv.decode(Buffer.of(128 + i), name)])
      .filter(([[byte], character]) => !/[\x80-\x9f\ufffd]/.test(character) && `${name} ${byte}` !== 'cp1255 202')
    expect(known.length).toBeGreaterThan(40)
    expect(
      await readColumn(
        text,
        known.map(([bytes]) => bytes),
        {},
        { encodingCode: Number(code) },
      ),
    ).toEqual(known.map(([, character]) => character))
  })
})

test.for([
  [69, 'macintosh', 'Crème brûlée'],
  [72, 'macgreek', 'Αθήνα'],
  [73, 'macthai', 'กรุงเทพ'],
  [75, 'macturkish', 'İstanbul şığ'],
  [76, 'macukraine', 'Ґанок Київ'],
  [163, 'maciceland', 'Þórður'],
  [245, 'maccroatian', 'Đakovo čćž'],
  [246, 'maccyrillic', 'Москва'],
  [128, 'gb2312', '北京市'],
  [137, 'shiftjis', '東京都ｶﾅ'],
  [142, 'euckr', '서울특별시'],
  [205, 'gb18030', '😀ÿ𠮷'],
])('code %i, %s', async ([encodingCode, name, value]) => {
  expect(await readColumn(text, [bytesOf(value, name)], {}, { encodingCode })).toEqual([value])
})

describe('every double-byte character agrees with iconv-lite', () => {
  // The vendors' supersets: plain EUC-CN, Shift-JIS and EUC-KR refuse many of these.
  test.for([
    [125, 'cp936', 21000],
    [138, 'cp932', 7500],
    [140, 'cp949', 17000],
    [123, 'cp950', 13400],
    [134, 'eucjp', 6900],
  ])('code %i, %s', async ([encodingCode, name, fewest]) => {
    const pairs = range(0x7e00)
      .map((i) => Buffer.of(0x81 + (i >> 8), i & 0xff))
      .map((bytes) => [bytes, iconv.decode(bytes, name)])
      // Letters only: vendors differ on a few symbols and on private characters.
      .filter(([, character]) => /^[\p{Lo}\p{Lu}\p{Ll}]$/u.test(character))
    expect(pairs.length).toBeGreaterThan(fewest * 0.9)
    const values = await readColumn(
      text,
      pairs.map(([bytes]) => bytes),
      {},
      { encodingCode },
    )
    expect(pairs.filter(([, character], i) => values[i] !== character).map(([bytes]) => bytes.toString('hex'))).toEqual(
      [],
    )
  })
})

test.for([
  [167, '1b2442 467c4b5c 1b2842 41', '日本A'],
  [168, '1b242943 0e 3c2d3f6f 0f 41', '서울A'],
  [169, '1b242941 0e 31313e29 0f 41', '北京A'],
])('ISO 2022 starts afresh in each value (code %i)', async ([encodingCode, bytes, value]) => {
  expect(await readColumn(text, [hex(bytes), 'F|', hex(bytes)], {}, { encodingCode })).toEqual([value, 'F|', value])
  await expect(readColumn(text, [hex('41e941')], {}, { encodingCode })).rejects.toMatchObject(encodingError({ row: 1 }))
})

test('EUC-JP has characters of two and three bytes', async () => {
  expect(await readColumn(text, [hex('8eb6 8fb0a1 c5ec')], {}, { encodingCode: 134 })).toEqual(['ｶ丂東'])
})

test('Windows quotes and the euro sign are not control characters', async () => {
  expect(await readColumn(text, [hex('80 93 41 94')], {}, { encodingCode: 29 })).toEqual(['€“A”'])
})

test('UTF-8 is accepted exactly when it is valid', async () => {
  const edges = fc.constantFrom(
    0x41,
    0x80,
    0x8f,
    0x90,
    0x9f,
    0xa0,
    0xbf,
    0xc0,
    0xc1,
    0xc2,
    0xdf,
    0xe0,
    0xe1,
    0xed,
    0xef,
    0xf0,
    0xf1,
    0xf4,
    0xf5,
    0xff,
  )
  const tails = fc.array(fc.constantFrom(0x80, 0x8f, 0x90, 0x9f, 0xa0, 0xbf), { maxLength: 3 })
  const property = fc.asyncProperty(fc.nat(20), edges, tails, fc.nat(4), async (padding, lead, tail, split) => {
    const sequence = [lead, ...tail]
    const cells = [
      Buffer.from([...Buffer.alloc(padding, 'a'), ...sequence.slice(0, split + 1)]),
      Buffer.from(sequence.slice(split + 1)),
    ]
    const reading = readColumn(text, cells, { raw: true })
    const bad = cells.findIndex((cell) => !isUtf8(cell))
    if (bad < 0) expect(await reading).toEqual(cells.map(String))
    else await expect(reading).rejects.toMatchObject(encodingError({ row: bad + 1 }))
  })
  await fc.assert(property, { seed: 11, numRuns: 3000 })
})

describe('text that does not decode', () => {
  test.for([
    [20, 'e697a5 e69c', '日\ufffd'],
    [138, '41 93fa 96', 'A日\ufffd'],
    [205, 'c8d5 8130', '日\ufffd'],
  ])("is replaced and counted where SAS cut it at the column's end (code %i)", async ([encodingCode, bytes, value]) => {
    const cut = hex(bytes)
    let replaced = 0
    const onProgress = (progress) => (replaced = progress.replaced)
    expect(await readColumn(string('x', cut.length), [cut, 'ok', cut], { onProgress }, { encodingCode })).toEqual([
      value,
      'ok',
      value,
    ])
    expect(replaced).toBe(2)
    await expect(readColumn(text, ['ok', cut], {}, { encodingCode })).rejects.toMatchObject(encodingError({ row: 2 }))
  })

  test.for([20, 28, 119, 1])('is an error that names the cell and both remedies (code %i)', async (encodingCode) => {
    const cells = ['plain', hex('63 61 66 e9 73')]
    const message = expect.stringMatching(/Row 2 of column "x".*--encoding.*--invalid-text replace/)
    await expect(readColumn(text, cells, {}, { encodingCode })).rejects.toMatchObject(
      encodingError({ row: 2, message }),
    )
    expect(await readColumn(text, cells, { limit: 1 }, { encodingCode })).toEqual(['plain'])
    expect(await readColumn(text, cells, { encoding: 'Windows-1252' }, { encodingCode })).toEqual(['plain', 'cafés'])
    expect(await readColumn(text, cells, { invalidText: 'replace' }, { encodingCode })).toEqual(['plain', 'caf\ufffds'])
  })

  test('is replaced in a label, and an error in a name unless it is cut', async () => {
    const file = await openSas7bdat(forge({ columns: [number(hex('e697a5e69c'), { label: hex('41e942') })], rows: [] }))
    expect(file.columns[0]).toMatchObject({ name: '日\ufffd', label: 'A\ufffdB' })
    expect(file.metadata.replacedCount).toBe(2)
    const misnamed = forge({ columns: [number(hex('41e942'))], rows: [] })
    await expect(openSas7bdat(misnamed)).rejects.toMatchObject({ code: 'ENCODING' })
    expect((await openSas7bdat(misnamed, { encoding: 'latin1' })).columns[0].name).toBe('AéB')
  })
})

describe('UTF-8 under another label', () => {
  const cells = [...range(30000).map(String), 'Zoë']

  test.for([29, 0, 125, 28])(
    'is an error however late it starts, until an encoding is stated (code %i)',
    async (encodingCode) => {
      const message = expect.stringContaining('--encoding utf-8')
      await expect(readColumn(text, cells, {}, { encodingCode })).rejects.toMatchObject(
        encodingError({ row: 30001, message }),
      )
      expect(await readColumn(text, cells, { encoding: 'UTF8' }, { encodingCode })).toEqual(cells)
      expect((await readColumn(text, cells, { encoding: 'wlatin1' }, { encodingCode })).at(-1)).toBe('ZoÃ«')
    },
  )

  test('is an error in a name too', async () => {
    const bytes = forge({ columns: [number('größe')], rows: [], encodingCode: 29 })
    await expect(openSas7bdat(bytes)).rejects.toMatchObject({ code: 'ENCODING' })
    expect((await openSas7bdat(bytes, { encoding: 'utf-8' })).columns[0].name).toBe('größe')
  })

  test('is not excused by a stray value, and a stray value does not prove it', async () => {
    const [utf8, latin] = [Buffer.from('Zoë!'), Buffer.from('Zoë!', 'latin1')]
    await expect(readColumn(text, [utf8, utf8, latin, utf8], {}, { encodingCode: 29 })).rejects.toMatchObject(
      encodingError(),
    )
    expect(await readColumn(text, [latin, utf8, latin], {}, { encodingCode: 29 })).toEqual(['Zoë!', 'ZoÃ«!', 'Zoë!'])
  })

  test('is not excused by a cut character', async () => {
    await expect(readColumn(string('x', 3), [hex('c3a9c3')], {}, { encodingCode: 29 })).rejects.toMatchObject(
      encodingError(),
    )
  })

  test('is not suspected of a selection that is valid UTF-8 by chance', async () => {
    const rows = [
      ['女', '王'],
      ['男', '李'],
    ].map((row) => row.map((value) => bytesOf(value, 'gbk')))
    expect(isUtf8(rows[0][0])).toBe(true)
    const bytes = forge({ columns: [string('sex', 4), string('name', 4)], rows, encodingCode: 125 })
    expect(await readSas7bdat(bytes, { columns: ['sex'], limit: 1 })).toEqual([{ sex: '女' }])
  })
})

test('encodings go by many names, and an unknown one is refused', async () => {
  for (const encoding of ['cp1250', 'WLATIN2', 'windows-1250', 'Win1250'])
    expect(await readColumn(text, [hex('b9')], { encoding })).toEqual(['ą'])
  for (const encoding of ['ISO-8859-2', 'latin2', 'iso8859_2'])
    expect(await readColumn(text, [hex('b1')], { encoding })).toEqual(['ą'])
  for (const encoding of ['Shift_JIS', 'sjis', 'cp932', 'ms-932'])
    expect(await readColumn(text, [hex('93fa')], { encoding })).toEqual(['日'])
  for (const encoding of ['klingon', 'constructor', ''])
    await expect(readColumn(text, [], { encoding })).rejects.toMatchObject({ code: 'BAD_OPTION' })
})

test('EBCDIC is refused by name', async () => {
  await expect(readColumn(text, [], {}, { encodingCode: 183 })).rejects.toMatchObject({
    code: 'UNSUPPORTED',
    message: expect.stringContaining('EBCDIC'),
  })
})
