import {
  chmodSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { forge } from '@unsas/forge'
import { openSas7bdat, readSas7bdat, SasError } from '@unsas/sas7bdat'
import { writeSas7bdat } from '@unsas/sas7bdat/write'
import fc from 'fast-check'
import iconv from 'iconv-lite'
import { describe, expect, test } from 'vitest'
import { chunked, counting, hex, idsOf, memorySink, number, range, scratchFolder, string, written } from './helpers.js'
import { someColumns, someRows } from './tables.js'

const save = scratchFolder()
const columnsOf = async (bytes) => (await openSas7bdat(bytes)).columns
const roundTrip = async (rows, options = {}, readOptions = {}) =>
  readSas7bdat(await written(rows, options), readOptions)
const xs = (...cells) => cells.map((x) => ({ x }))

function folder(name) {
  mkdirSync(save(name))
  return save(name)
}

test('any table round-trips, and gives the same bytes from any source into any sink', async () => {
  const tables = someColumns.chain((columns) => fc.tuple(fc.constant(columns), someRows(columns)))
  const property = fc.asyncProperty(
    tables,
    fc.constantFrom('none', 'rle', 'rdc'),
    fc.constantFrom('utf-8', 'gb18030'),
    async ([kinds, cells], compression, encoding) => {
      const columns = kinds.map(({ type, length }, i) => ({
        name: `c${i}`,
        type,
        length: type === 'number' ? length : undefined,
      }))
      const rows = cells.map((row) => Object.fromEntries(row.map((cell, i) => [`c${i}`, cell])))
      const bytes = await written(rows, { columns, compression, encoding })
      expect(await readSas7bdat(bytes, { raw: true, encoding })).toEqual(rows)
      for (const input of [bytes, chunked(bytes, 50000)]) {
        const copy = await written(
          await openSas7bdat(input, { encoding }),
          { compression, encoding, shortNumerics: true },
          memorySink({ patch: false }),
        )
        // A compressed file's layout can depend on a look ahead, which a stream does not always allow.
        if (input === bytes || compression === 'none') expect(copy.equals(bytes)).toBe(true)
        else expect(await readSas7bdat(copy, { raw: true, encoding })).toEqual(rows)
      }
    },
  )
  await fc.assert(property, { seed: 12, numRuns: 150 })
})

test.for(['rle', 'rdc'])('any bytes survive %s', async (compression) => {
  const piece = fc
    .tuple(fc.uint8Array({ minLength: 1, maxLength: 5 }), fc.oneof(fc.nat(20), fc.constantFrom(270, 274, 4112, 4115)))
    .map(([bytes, count]) => Buffer.alloc(count, bytes))
  const padding = fc
    .tuple(fc.constantFrom(0, 0x20, 0x40), fc.oneof(fc.nat(20), fc.nat(5000)))
    .map(([byte, count]) => Buffer.alloc(count, byte))
  const noise = fc.uint8Array({ maxLength: 5000, size: 'max' })
  const property = fc.asyncProperty(
    fc.array(fc.oneof(piece, piece, padding, noise), { minLength: 1, maxLength: 6 }),
    async (pieces) => {
      const x = Uint8Array.from([...Buffer.concat(pieces), ...pieces[0].subarray(0, 300), 1])
      expect(await roundTrip(xs(x, x), { compression }, { types: { x: 'bytes' } })).toEqual(xs(x, x))
    },
  )
  await fc.assert(property, { seed: 13, numRuns: 150 })
})

describe('plain rows', () => {
  test('give their own columns', async () => {
    const when = new Date('2024-05-06T07:08:09.123Z')
    const bytes = await written([
      { id: 1n, ok: true, name: null, score: '.A', none: undefined },
      { id: 2, name: 'Zoë', score: 5, when },
    ])
    expect((await columnsOf(bytes)).map(({ name, valueType, length }) => `${name} ${valueType} ${length}`)).toEqual([
      'id number 8',
      'ok number 8',
      'name string 4',
      'score number 8',
      'none number 8',
      'when datetime 8',
    ])
    expect(await readSas7bdat(bytes, { specialMissing: 'tag' })).toEqual([
      { id: 1, ok: 1, name: null, score: '.A', none: null, when: null },
      { id: 2, ok: null, name: 'Zoë', score: 5, none: null, when },
    ])
  })

  test('take order, formats and labels from the options, without regard to case', async () => {
    const columns = [
      { name: 'DAY', format: 'yymmdd10.', label: 'Signed' },
      { name: 'later', type: 'string' },
      { name: 'wait', valueType: 'duration' },
    ]
    const bytes = await written([{ id: 1, day: new Date('2020-01-01'), wait: -1.5 }], { columns })
    expect(await columnsOf(bytes)).toMatchObject([
      { name: 'DAY', valueType: 'date', format: 'YYMMDD', formatWidth: 10, label: 'Signed' },
      { name: 'later', length: 1 },
      { name: 'wait', format: 'TIME' },
      { name: 'id' },
    ])
    expect(await readSas7bdat(bytes, { raw: true })).toEqual([{ DAY: 21915, later: '', wait: -1.5, id: 1 }])
  })

  test("any day or microsecond goes into SAS's calendar and back", async () => {
    const days = fc
      .date({ min: new Date('1582-01-01'), max: new Date('+020000-12-31'), noInvalidDate: true })
      .map((date) => new Date(date.setUTCHours(0, 0, 0, 0)))
    const edges = ['4000-02-28', '4000-03-01', '8000-02-28', '8000-03-01'].map((day) => new Date(day))
    const micros = fc.bigInt({ min: -8_000_000_000_000_000n, max: 8_000_000_000_000_000n })
    const rows = fc
      .sample(fc.record({ day: fc.oneof(days, fc.constantFrom(...edges)), at: micros }), { seed: 2, numRuns: 3000 })
      .map((row) => ({ ...row, midnight: BigInt(row.day.getTime()) * 1000n }))
    const columns = [
      { name: 'day', valueType: 'date' },
      { name: 'at', valueType: 'datetime' },
      { name: 'midnight', valueType: 'datetime' },
    ]
    expect(await roundTrip(rows, { columns }, { datetimes: 'microseconds' })).toEqual(rows)
  })

  test('stream through a spool that leaves nothing behind, and the last row still widens its column', async () => {
    const tempDir = folder('spool')
    async function* rows() {
      for (const id of range(40000)) yield { id, text: `${id}`.padEnd(500, 'abcdefghijk') }
      yield { id: 40000, text: 'é'.repeat(300) }
    }
    const bytes = await written(rows(), { compression: 'rle', tempDir }, memorySink({ patch: false }))
    const back = await readSas7bdat(bytes)
    expect([idsOf(back), back[39999].text, back[40000].text]).toEqual([
      range(40001),
      '39999'.padEnd(500, 'abcdefghijk'),
      'é'.repeat(300),
    ])
    expect(readdirSync(tempDir)).toEqual([])
    await expect(written(rows(), { tempDir: join(tempDir, 'none') })).rejects.toMatchObject({ code: 'IO' })
  })

  test('with stated lengths, reach the sink before they end', async () => {
    const sink = memorySink()
    function* rows() {
      for (let id = 0; sink.chunks.length === 0; id++) yield { id, text: 'a' }
    }
    const { rowCount } = await writeSas7bdat(sink, rows(), { columns: [{ name: 'text', length: 100 }] })
    expect(idsOf(await readSas7bdat(sink.bytes))).toEqual(range(rowCount))
  })

  test('may be one object that an iterator keeps changing', async () => {
    function* rows() {
      const row = { id: 0, at: new Date(0), key: new Uint8Array(1) }
      while (++row.id < 3) {
        row.at.setTime(row.id)
        row.key[0] = 64 + row.id
        yield row
      }
    }
    expect(await roundTrip(rows())).toEqual([
      { id: 1, at: new Date(1), key: 'A' },
      { id: 2, at: new Date(2), key: 'B' },
    ])
  })

  test("may be a class's instances, with getters as declared columns", async () => {
    class Person {
      id = 1
      get name() {
        return 'Ada'
      }
    }
    for (const rows of [[new Person()], [new Person()].values()]) {
      expect(await roundTrip(rows, { columns: [{ name: 'name' }] })).toEqual([{ name: 'Ada', id: 1 }])
    }
  })

  test('NaN is missing in any column, and a width in a format wins over the old one', async () => {
    const columns = [{ name: 'day', format: 'YYMMDD10.', formatWidth: 9 }]
    const bytes = await written(
      [
        { day: Number.NaN, text: Number.NaN },
        { day: new Date(0), text: 'a' },
      ],
      { columns },
    )
    expect([(await columnsOf(bytes))[0].formatWidth, (await readSas7bdat(bytes))[0]]).toEqual([
      10,
      { day: null, text: null },
    ])
  })

  test('a key or a type that turns up late is an error, never dropped', async () => {
    const after = (last) => [...range(10000).map((id) => ({ id, x: null })), last]
    await expect(written(after({ extra: 1 }).values())).rejects.toMatchObject({
      code: 'BAD_VALUE',
      row: 10001,
      column: 'extra',
    })
    await expect(written(after({ x: 'text' }).values())).rejects.toMatchObject({
      code: 'BAD_VALUE',
      row: 10001,
      column: 'x',
    })
    expect((await roundTrip(after({ x: 'text', extra: 1 }))).at(-1)).toEqual({ id: null, x: 'text', extra: 1 })
  })
})

describe('a Dataset', () => {
  const latin = forge({
    columns: [
      string('city', 4, { format: '$', formatWidth: 4 }),
      string('roomy', 30),
      number('n', { length: 3, sort: 1 }),
      number('day', { format: 'DATE' }),
    ],
    rows: [
      ['Lyon', 'a', 1, 0.5],
      [hex('e9e9e980'), hex('e9'), '.Q', 1e12],
    ],
    encodingCode: 62,
    label: 'Towns',
  })

  test.for([() => latin, () => chunked(latin)])(
    'is widened where its text grows, and otherwise kept as read (%#)',
    async (input) => {
      const bytes = await written(await openSas7bdat(input()))
      const file = await openSas7bdat(bytes)
      expect(file.columns.map(({ length }) => length)).toEqual([9, 30, 8, 8])
      expect(file.metadata).toMatchObject({
        name: 'FORGED',
        label: 'Towns',
        encoding: 'utf-8',
        sortKeys: [],
        created: new Date('2027-01-01'),
      })
      expect(await readSas7bdat(bytes, { raw: true })).toEqual(await readSas7bdat(latin, { raw: true }))
    },
  )

  test('takes changes by name', async () => {
    const columns = [
      { name: 'CITY', format: '$CHAR.', label: 'Where' },
      { name: 'roomy', length: 1 },
    ]
    const sortKeys = [{ name: 'day', descending: true }, { name: 'N' }]
    const file = await openSas7bdat(
      await written(await openSas7bdat(latin), {
        columns,
        sortKeys,
        shortNumerics: true,
        encoding: 'cp1252',
        label: '',
      }),
    )
    expect(file.columns).toMatchObject([
      { name: 'city', length: 4, format: '$CHAR', formatWidth: 0, label: 'Where' },
      { length: 1 },
      { length: 3 },
      {},
    ])
    expect(file.metadata).toMatchObject({
      label: '',
      encoding: 'wlatin1',
      sortKeys: [sortKeys[0], { name: 'n', descending: false }],
    })
  })

  test('says how many values the source had to mend', async () => {
    const cut = await openSas7bdat(forge({ columns: [string('s', 2)], rows: [[hex('41c3')], ['ok']] }))
    expect(await writeSas7bdat(memorySink(), cut)).toMatchObject({ rowCount: 2, replacedCount: 1 })
  })

  const handMade = (vector, rowCount, claimed = rowCount) => ({
    columns: [{ name: 'x', valueType: vector.type }],
    rowCount: claimed,
    async *batches() {
      yield { rowCount, columns: [{ validity: new Uint8Array(), nullCount: 0, ...vector }] }
    },
  })
  const text = (bytes, ...offsets) => ({ type: 'string', values: hex(bytes), offsets: Int32Array.from(offsets) })

  test('may be a slice, with anything under its nulls', async () => {
    const sliced = { ...text('7878 61 ff 6263', 2, 3, 4, 6), validity: Uint8Array.of(0b101), nullCount: 1 }
    expect(await roundTrip(handMade(sliced, 3))).toEqual(xs('a', null, 'bc'))
    const days = { type: 'date', values: Int32Array.of(2e9, 1), validity: Uint8Array.of(2), nullCount: 1 }
    expect(await roundTrip(handMade(days, 2))).toEqual(xs(null, new Date('1970-01-02')))
  })

  test.for([
    [text('61ff', 0, 1, 2), 2, 2, 'ENCODING'],
    [text('616263', 0, 3, 1), 2, 2, 'BAD_VALUE'],
    [text('61', 0, 9), 1, 1, 'BAD_VALUE'],
    [{ type: 'number', values: new Float64Array(1) }, 2, 2, 'BAD_VALUE'],
    [{ type: 'duration', values: BigInt64Array.of(2n ** 63n - 1n) }, 1, 1, 'BAD_VALUE'],
    [{ type: 'number', values: new Float64Array(2) }, 2, 3, 'DAMAGED'],
  ])('that is not what it claims is refused (%#)', async ([vector, rowCount, claimed, code]) => {
    await expect(written(handMade(vector, rowCount, claimed))).rejects.toMatchObject({ code })
  })
})

test.for([
  ['latin9', 'latin9', 'œuvre à 5 €'],
  ['wcyrillic', 'cp1251', 'Москва'],
  ['cp850', 'cp850', 'Ærø'],
  ['shift-jis', 'cp932', '表ｶﾅ①髙'],
  ['euc-kr', 'cp949', '서울 똠'],
  ['big5', 'cp950', '臺北'],
  ['gb18030', 'gb18030', '北京😀ÿ'],
])('%s is written as iconv-lite has it', async ([encoding, name, x]) => {
  const bytes = await written(xs(x), { encoding, columns: [{ name: 'x', label: x }] })
  expect(await readSas7bdat(bytes, { types: { x: 'bytes' } })).toEqual(xs(Uint8Array.from(iconv.encode(x, name))))
  expect([await readSas7bdat(bytes), (await columnsOf(bytes))[0].label]).toEqual([xs(x), x])
})

test.for([
  ['ab', 'abc', { length: 2 }, /longer than the column's 2 bytes/],
  ['ab', 'éé', { length: 3 }, /longer/],
  ['a', 'é'.repeat(16384), {}, /32767/],
  ['a', 'a'.repeat(1e6), {}, /32767/],
  ['a', 'a\ud800', {}, /surrogate/],
  ['a', 5, {}, /not a string/],
  [1, '5', {}, /not a number/],
  [1, {}, {}, /not a number/],
  [0.5, 0.1, { length: 4 }, /lose digits/],
  [8192, 8193, { length: 3 }, /lose digits/],
  [1n, 2n ** 53n + 1n, {}, /more digits/],
  [new Date(0), new Date(1), { format: 'DATE9.' }, /midnight/],
  [new Date(0), new Date('4000-02-29'), { format: 'DATE9.' }, /29 February/],
  [new Date(0), new Date('1581-12-31'), {}, /calendar/],
  [new Date(0), new Date('9999-12-31T23:59:59.999Z'), {}, /fraction/],
  [new Date(0), new Date(Number.NaN), {}, /invalid Date/],
  [new Date(0), 1.7e9, {}, /not a Date/],
  [23000, Date.UTC(2024, 2, 1), { format: 'DATE9.' }, /count of days/],
  [23000, true, { format: 'DATE9.' }, /count of days/],
  [0, new Date(0), { format: 'DATETIME.' }, /count of seconds/],
  [new Date(0), '2020-01-01', {}, /not a Date/],
])('a value that does not fit is an error that names its cell (%#)', async ([good, bad, column, why]) => {
  const sink = memorySink()
  const error = await written(xs(...Array(70000).fill(good), bad), { columns: [{ name: 'x', ...column }] }, sink).catch(
    (thrown) => thrown,
  )
  expect(error).toBeInstanceOf(SasError)
  expect(error).toMatchObject({ code: 'BAD_VALUE', row: 70001, column: 'x', message: expect.stringMatching(why) })
  expect(sink.calls).toEqual(['abort'])
})

test.for([
  [xs('a', '€'), { encoding: 'latin1' }, 'ENCODING', /Row 2.*latin1 lacks/],
  [[{ é: 1 }], { encoding: 'ascii' }, 'ENCODING', /name of column/],
  [[{ ['é'.repeat(17)]: 1 }], {}, 'BAD_SCHEMA', /34 bytes/],
  [[{ a: 1, A: 2 }], {}, 'BAD_SCHEMA', /ignores case/],
  [[{ '': 1 }], {}, 'BAD_SCHEMA', /empty/],
  [[{ 'a ': 1 }], {}, 'BAD_SCHEMA', /blank/],
  [[], {}, 'BAD_SCHEMA', /declare them/],
  [[Object.fromEntries(range(32768).map((i) => [`c${i}`, 1]))], {}, 'BAD_SCHEMA', /32767 columns/],
  [xs(1), { label: 'x'.repeat(257) }, 'BAD_SCHEMA', /label of the data set/],
  [xs(1), { name: 'x'.repeat(33) }, 'BAD_SCHEMA', /name of the data set/],
  [xs(1), { columns: [{ name: 'x', length: 2 }] }, 'BAD_SCHEMA', /3 to 8/],
  [xs(1), { columns: [{ name: 'x', format: 'yyyy-mm-dd' }] }, 'BAD_SCHEMA', /numeric format/],
  [xs(1), { columns: [{ name: 'x', width: 8 }] }, 'BAD_OPTION', /width/],
  [xs(1), { compression: 'gzip' }, 'BAD_OPTION', /none, rle, rdc/],
  [xs(1), { encoding: 'iso-2022-jp' }, 'BAD_OPTION', /cannot be written/],
  [xs(1), { sortKeys: [{ name: 'y' }] }, 'UNKNOWN_COLUMN', /"y"/],
  [
    xs(new Date(0)),
    { columns: [{ name: 'x', valueType: 'date', format: 'DATETIME20.' }] },
    'BAD_SCHEMA',
    /date format/,
  ],
  [[Promise.resolve({ x: 1 })], { columns: [{ name: 'x' }] }, 'BAD_VALUE', /not an object/],
  [[[1, 2]], {}, 'BAD_VALUE', /not an object/],
  [{ x: [1] }, {}, 'BAD_OPTION', /Dataset/],
])('what SAS does not allow is refused (%#)', async ([rows, options, code, why]) => {
  await expect(written(rows, options)).rejects.toMatchObject({ code, message: expect.stringMatching(why) })
})

describe('a path', () => {
  test('names the data set, if it can', async () => {
    for (const [stem, name] of [
      ['sales', 'SALES'],
      ['x'.repeat(40), 'DATA'],
    ]) {
      const { size } = await writeSas7bdat(save(`${stem}.sas7bdat`), xs(1))
      const bytes = readFileSync(save(`${stem}.sas7bdat`))
      expect([(await openSas7bdat(bytes)).metadata.name, size]).toEqual([name, bytes.length])
    }
  })

  test('is not replaced without overwrite, even by a file that appears meanwhile', async () => {
    const path = join(folder('race'), 'out')
    await expect(writeSas7bdat(path, xs(1), { onProgress: () => writeFileSync(path, 'theirs') })).rejects.toMatchObject(
      { code: 'EXISTS' },
    )
    await expect(writeSas7bdat(path, xs(1))).rejects.toMatchObject({ code: 'EXISTS' })
    expect([readFileSync(path, 'utf8'), readdirSync(save('race'))]).toEqual(['theirs', ['out']])
  })

  test('keeps its old contents if the write fails or is aborted', async () => {
    const path = join(folder('kept'), 'out')
    writeFileSync(path, 'old')
    let released = false
    function* endless() {
      try {
        while (true) yield { x: 1 }
      } finally {
        released = true
      }
    }
    const controller = new AbortController()
    const onProgress = ({ bytes }) => bytes > 2e6 && controller.abort()
    await expect(
      writeSas7bdat(path, endless(), { overwrite: true, signal: controller.signal, onProgress }),
    ).rejects.toMatchObject({ name: 'AbortError' })
    await expect(writeSas7bdat(path, xs(1, 'a'), { overwrite: true })).rejects.toMatchObject({ code: 'BAD_VALUE' })
    expect([readFileSync(path, 'utf8'), readdirSync(save('kept')), released]).toEqual(['old', ['out'], true])
  })

  test.skipIf(process.platform === 'win32')(
    'can be rewritten from itself, through a link, and stays private',
    async () => {
      const path = save('private.sas7bdat', forge(counting(5000)))
      chmodSync(path, 0o600)
      symlinkSync(path, save('link'))
      const source = await openSas7bdat(path)
      await writeSas7bdat(save('link'), source, { overwrite: true, compression: 'rdc' })
      await source.close()
      expect([lstatSync(save('link')).isSymbolicLink(), statSync(path).mode & 0o777]).toEqual([true, 0o600])
      expect(idsOf(await readSas7bdat(path))).toEqual(range(5000))
      expect(readFileSync(path).includes('SASYZCR2')).toBe(true)
    },
  )

  test('that cannot be written says why', async () => {
    await expect(writeSas7bdat('http://me:hush@127.0.0.1/x', xs(1))).rejects.toThrow(/^Cannot write to a web URL/)
    await expect(writeSas7bdat(save('no/folder'), xs(1))).rejects.toMatchObject({
      code: 'IO',
      message: expect.stringContaining('no such'),
    })
    await expect(writeSas7bdat(folder('a folder'), xs(1), { overwrite: true })).rejects.toMatchObject({ code: 'IO' })
  })
})

test("a sink's own failure comes through, and it is aborted", async () => {
  const failure = new Error('disk full')
  const sink = Object.assign(memorySink(), { write: () => Promise.reject(failure) })
  await expect(written(await openSas7bdat(forge(counting(90000))), {}, sink)).rejects.toBe(failure)
  expect(sink.calls).toEqual(['abort'])
})

test('a signal ends a write whose sink or source has stalled, or that never has to wait', async () => {
  const never = () => new Promise(() => {})
  const stalled = {
    columns: [{ name: 'x', valueType: 'number' }],
    rowCount: 1,
    batches: () => ({ [Symbol.asyncIterator]: () => ({ next: never, return: never }) }),
  }
  const endless = { [Symbol.iterator]: () => ({ next: () => ({ value: { x: 1 } }) }) }
  for (const [data, write] of [
    [xs(1), never],
    [stalled, () => {}],
    [endless, () => {}],
  ]) {
    const sink = Object.assign(memorySink(), { write })
    await expect(writeSas7bdat(sink, data, { signal: AbortSignal.timeout(50) })).rejects.toMatchObject({
      name: 'TimeoutError',
    })
    expect(sink.calls).toEqual(['abort'])
  }
})

test.for(['rle', 'rdc'])('workers compress to the same bytes as one thread (%s)', async (compression) => {
  let workers = 0
  const count = () => workers++
  process.on('worker', count)
  async function* rows() {
    for (const id of range(12000)) {
      // Time for a worker to start.
      if (id === 10500) await new Promise((resolve) => setTimeout(resolve, 300))
      yield { id, text: `${id} `.repeat(id % 500) }
    }
  }
  const options = { compression, columns: [{ name: 'text', length: 4000 }] }
  const alone = await written(rows(), { ...options, threads: 1 })
  expect(workers).toBe(0)
  expect((await written(rows(), { ...options, threads: 3 })).equals(alone)).toBe(true)
  process.off('worker', count)
  expect([workers, idsOf(await readSas7bdat(alone))]).toEqual([2, range(12000)])
})
