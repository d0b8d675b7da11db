import { fromArrow, toArrow } from '@unsas/arrow'
import { openSas7bdat, readSas7bdat } from '@unsas/sas7bdat'
import * as arrow from 'apache-arrow'
import { expect, test } from 'vitest'
import { python, runPython, sasBytes } from './helpers.js'

async function collect(iterable) {
  const items = []
  for await (const item of iterable) items.push(item)
  return items
}

function tableOf(type, data, { nullBitmap, metadata, length = data.length } = {}) {
  const child = arrow.makeData({ type, length, data, nullBitmap })
  const schema = new arrow.Schema([new arrow.Field('x', type, true, metadata)])
  return new arrow.Table(
    new arrow.RecordBatch(schema, arrow.makeData({ type: new arrow.Struct(schema.fields), length, children: [child] })),
  )
}

test.skipIf(!python)('every flat type from pyarrow is written with its values, whole and sliced', async () => {
  const hasViews = 'Utf8View' in arrow
  const table = arrow.tableFromIPC(runPython('foreign.py', hasViews ? 'views' : ''))
  const text = ['short', null, 'longer than twelve bytes, é', null]
  const bytes = [
    [0xff, 0],
    [32, 32],
    [97, 98],
    [1, 2],
  ].map((value) => Uint8Array.from(value))
  const seconds = [1, null, 2, 86399]
  const instants = seconds.map((value) => value && new Date(1000 * value))
  const cents = [0.1, null, -19.99, 5]
  const expected = {
    null: [null, null, null, null],
    bool: [1, null, 0, 1],
    int8: [-128, null, 0, 127],
    uint32: [0, null, 1, 2 ** 32 - 1],
    int64: [-(2 ** 53), null, -1, 2 ** 53],
    uint64: [0, null, 2 ** 32, 2 ** 53],
    half: [1.5, null, -2, 65504],
    single: [Math.fround(0.1), null, null, -0],
    money: [0.1, null, -19.99, 1234567890123.45],
    fine: [0.1, null, -0.30000000000000004, 2 ** 53],
    decimal32: cents,
    decimal64: cents,
    decimal256: cents,
    date32: [new Date(0), null, new Date('1969-12-31'), new Date('9999-12-31')],
    date64: [new Date(0), null, new Date('1969-12-31'), new Date('1970-01-02')],
    zoned: instants,
    utf8: text,
    large: text,
    words: text,
    binary: bytes,
    large_binary: bytes,
    fixed: bytes,
    coded: [7, null, 7, null],
    ...(hasViews && { view: text, binary_view: bytes }),
  }
  for (const unit of ['s', 'ms', 'us', 'ns'])
    Object.assign(expected, {
      [`timestamp_${unit}`]: instants,
      [`duration_${unit}`]: seconds,
      [`time_${unit}`]: seconds,
    })
  const types = Object.fromEntries(
    Object.keys(expected)
      .filter((name) => expected[name] === bytes)
      .map((name) => [name, 'bytes']),
  )

  for (const offset of [0, 1, 2]) {
    const file = await openSas7bdat(await sasBytes(table.slice(offset)), { types })
    const rows = await collect(file.rows())
    const sliced = Object.entries(expected).map(([name, values]) => [name, values.slice(offset)])
    expect(Object.fromEntries(file.columns.map(({ name }) => [name, rows.map((row) => row[name])]))).toEqual(
      Object.fromEntries(sliced),
    )
    expect(file.columns.find(({ name }) => name === 'money')).toMatchObject({
      format: '',
      formatWidth: 23,
      formatDecimals: 2,
    })
    expect(await collect(fromArrow(table).rows({ offset, columns: ['fine', 'words'] }))).toEqual(
      expected.fine.slice(offset).map((fine, i) => ({ fine, words: ['short', null, text[2], ''][offset + i] })),
    )
  }
})

const decimal = (...unscaled) =>
  new Uint32Array(BigInt64Array.from(unscaled.flatMap((value) => [value, value >> 64n])).buffer)

test.for([
  [new arrow.Int64(), BigInt64Array.of(0n, 2n ** 53n + 1n), /2\^53/],
  [new arrow.Int64(), BigInt64Array.of(0n, -(2n ** 53n) - 1n), /2\^53/],
  [new arrow.Uint64(), BigUint64Array.of(0n, 2n ** 64n - 1n), /2\^53/],
  [new arrow.Decimal(0, 38), decimal(0n, 10n ** 20n), /2\^53/],
  [new arrow.Decimal(0, 38), decimal(0n, 2n ** 53n + 1n), /digits/],
  [new arrow.Decimal(2, 38), decimal(0n, -900719925474099101n), /digits/],
  [new arrow.DateMillisecond(), BigInt64Array.of(0n, 1n), /time of day/],
  [new arrow.DateDay(), Int32Array.of(0, -200000), /calendar/],
  [new arrow.TimestampNanosecond(), BigInt64Array.of(0n, 1001n), /nanoseconds/],
  [new arrow.TimestampSecond(), BigInt64Array.of(0n, 2n ** 60n), /too large/],
  [new arrow.TimestampMicrosecond(), BigInt64Array.of(0n, 253402300799999999n), /fraction/],
])('what SAS cannot hold names its cell, unless it is null: %s (%#)', async ([type, data, why]) => {
  const table = tableOf(type, data, { length: 2 })
  const error = { code: 'BAD_VALUE', row: 4, column: 'x', message: expect.stringMatching(why) }
  const hidden = tableOf(type, data, { length: 2, nullBitmap: Uint8Array.of(1) })
  await expect(sasBytes(hidden.concat(table))).rejects.toMatchObject(error)
  expect((await readSas7bdat(await sasBytes(hidden)))[1]).toEqual({ x: null })
})

test('a dictionary entry that SAS cannot hold is an error only where it is used', async () => {
  const table = new arrow.Table({
    x: arrow.vectorFromArray([1n, 1n, 2n ** 60n], new arrow.Dictionary(new arrow.Int64(), new arrow.Int32())),
  })
  await expect(sasBytes(table)).rejects.toMatchObject({ code: 'BAD_VALUE', row: 3 })
  expect(await readSas7bdat(await sasBytes(table.slice(0, 2)))).toEqual([{ x: 1 }, { x: 1 }])
})

test('a nested column is refused by name', () => {
  expect(() => fromArrow(new arrow.Table({ tags: arrow.vectorFromArray([[1], [2]]) }))).toThrow(/"tags" is a List/)
})

test('a format is not kept for a column that was cast', () => {
  const metadata = new Map(
    Object.entries({ 'unsas:valueType': 'date', 'unsas:format': 'DATE9.', 'unsas:label': 'Day' }),
  )
  expect(fromArrow(tableOf(new arrow.TimestampSecond(), BigInt64Array.of(0n), { metadata })).columns).toMatchObject([
    { valueType: 'datetime', format: '', label: 'Day' },
  ])
})

const ids = Int32Array.from({ length: 150_000 }, (_, i) => i)
const long = new arrow.Table({
  id: arrow.makeVector(ids),
  word: arrow.vectorFromArray(
    [...ids].map((id) => (id % 3 ? `w${id}` : null)),
    new arrow.Utf8(),
  ),
})

test('a Table takes the options of a read', async () => {
  const dataset = fromArrow(long.concat(long))
  expect(await collect(dataset.rows({ offset: 149_999, limit: 2, columns: ['WORD'] }))).toEqual([
    { word: 'w149999' },
    { word: null },
  ])
  const parts = await Promise.all(
    [0, 1, 2].map((index) => toArrow(dataset, { partition: { index, count: 3 }, offset: 5 })),
  )
  expect(parts.flatMap((part) => [...part.getChild('id')])).toEqual([...ids, ...ids].slice(5))
  await expect(collect(dataset.rows({ signal: AbortSignal.abort() }))).rejects.toMatchObject({ name: 'AbortError' })
})

test('a stream of batches is written in one pass, and cannot be read again', async () => {
  const dataset = fromArrow(await arrow.RecordBatchReader.from(arrow.tableToIPC(long.concat(long))).open())
  expect(dataset).toMatchObject({ rowCount: undefined, seekable: false })
  expect(await readSas7bdat(await sasBytes(dataset), { offset: 299_999 })).toEqual([{ id: 149_999, word: 'w149999' }])
  await expect(toArrow(dataset)).rejects.toMatchObject({ code: 'NOT_SEEKABLE' })
})
