import { readFileSync } from 'node:fs'
import { bytesSource, columnsIn, hasPython, inPython, scratchFolders, sourceFrom } from '@unsas/fixtures'
import { openParquet } from '@unsas/parquet'
import { typeText } from '@unsas/transfer'
import { afterAll, describe, expect, test } from 'vitest'
import { column, encoded, randoms } from './helpers.js'

const scratch = scratchFolders(afterAll)

describe.skipIf(!hasPython)("pyarrow's files", () => {
  function madeBy(code, given = null) {
    const { at, path } = scratch()
    inPython(code, given, path)
    return openParquet(bytesSource(readFileSync(at('x'))))
  }

  test.for([
    {},
    { compression: 'gzip', data_page_version: '2.0', use_dictionary: false, store_decimal_as_integer: true },
    { compression: 'brotli', write_page_checksum: true, row_group_size: 1 },
    { compression: 'lz4', write_page_index: true },
    {
      use_dictionary: false,
      column_encoding: { i8: 'DELTA_BINARY_PACKED', text: 'DELTA_BYTE_ARRAY', f32: 'BYTE_STREAM_SPLIT' },
    },
  ])('are read, written with %j', async (options) => {
    const source = await madeBy(
      `
D = decimal.Decimal
table = pa.table({
  'nested': [{'a': 1, 'b': [2]}, None], 'i8': pa.array([-1, None], pa.int8()), 'u32': pa.array([2**32 - 1, None], pa.uint32()),
  'u64': pa.array([2**64 - 1, None], pa.uint64()), 'f32': pa.array([1.5, None], pa.float32()), 'ok': [None, True],
  'small': pa.array([D('-1.25'), None], pa.decimal128(5, 2)), 'wide': pa.array([D('-1.25'), None], pa.decimal128(30, 2)),
  'ms': pa.array([-1, None], pa.timestamp('ms', 'Europe/Paris')), 'ns': pa.array([1, None], pa.timestamp('ns')),
  't32': pa.array([5, None], pa.time32('ms')), 'wait': pa.array([2, None], pa.duration('s')), 'text': pa.array(['é', None], pa.large_string()),
  'a.b': pa.array([None, 'x']).dictionary_encode(), 'fixed': pa.array([None, b'ab'], pa.binary(2)), 'none': pa.nulls(2)})
pq.write_table(table.append_column(pa.field('required', pa.int64(), False), [[1, 2]]), 'x', **given)`,
      options,
    )
    const columns = source.schema.fields.map((_, i) => i).slice(1)
    const values = await columnsIn(source, { columns })
    expect(columns.map((i) => [typeText(source.schema.fields[i]), ...values[i - 1]])).toEqual([
      ['int32', -1, null],
      ['int64', 2n ** 32n - 1n, null],
      ['decimal(20,0)', 2n ** 64n - 1n, null],
      ['float32', 1.5, null],
      ['boolean', null, true],
      ['decimal(5,2)', -125n, null],
      ['decimal(30,2)', -125n, null],
      ['datetime(Europe/Paris)', -1000n, null],
      ['datetime(ns)', 1n, null],
      ['time', 5000n, null],
      ['duration', 2_000_000n, null],
      ['string', 'é', null],
      ['string', null, 'x'],
      ['bytes', null, Uint8Array.of(97, 98)],
      ['null', null, null],
      ['int64', 1n, 2n],
    ])
    await expect(columnsIn(source)).rejects.toMatchObject({ code: 'BAD_SCHEMA', column: 'nested' })
  })

  test("keep the year 9999 in Spark's INT96", async () => {
    const source = await madeBy(
      `pq.write_table(pa.table({'t': [datetime.datetime(9999, 12, 31, 1, 2, 3, 4), None]}), 'x', use_deprecated_int96_timestamps=True)`,
    )
    expect(await columnsIn(source)).toEqual([[1000n * BigInt(Date.UTC(9999, 11, 31, 1, 2, 3)) + 4n, null]])
  })

  test('come in bounded batches, however much a dictionary hides', async () => {
    const source = await madeBy(
      `pq.write_table(pa.table({'s': pa.DictionaryArray.from_arrays([0] * 200000, ['x' * 1000])}), 'x')`,
    )
    const sizes = []
    for await (const { columns } of source.batches()) sizes.push(columns[0].values.length)
    expect([source.rowGroupCount, sizes.reduce((a, b) => a + b), Math.max(...sizes) < 51e6]).toEqual([1, 2e8, true])
  })

  test('that were ours before they were rewritten claim no order', async () => {
    const source = sourceFrom({ n: ['number', 1, { tag: '.A' }] })
    source.schema.metadata
      .set('unsas:version', '1')
      .set('unsas:sortKeys', '[{"name":"n","descending":false}]')
      .set('unsas:label', 'Kept')
    const back = await madeBy(
      `pq.write_table(pq.read_table(pa.BufferReader(bytes.fromhex(given))).take([1, 0]), 'x')`,
      (await encoded(source)).toString('hex'),
    )
    expect([[...back.schema.metadata.keys()], await columnsIn(back)]).toEqual([
      ['unsas:version', 'unsas:label'],
      [[null, 1]],
    ])
  })
})

describe('damage', async () => {
  const random = randoms()
  const table = {
    n: ['number', ...column(300, (row) => (row % 7 ? random() : { tag: '.B' }))],
    s: ['string', ...column(300, (row) => `t${row % 9}`)],
  }
  const bytes = await encoded(sourceFrom(table))
  const footerStart = bytes.length - 8 - bytes.readUInt32LE(bytes.length - 8)
  const outcomeOf = (changed) =>
    openParquet(bytesSource(changed))
      .then(columnsIn)
      .catch((error) => (error.name === 'SasError' ? error.code : error))
  const flipped = (at) => Buffer.from(bytes).fill(bytes[at] ^ (1 << Math.floor(8 * random())), at, at + 1)

  test('to any byte of the pages or tags is an error, or changes nothing', async () => {
    const right = await outcomeOf(bytes)
    let noticed = 0
    for (let at = 4; at < footerStart; at++) {
      const outcome = await outcomeOf(flipped(at))
      if (outcome === 'DAMAGED') noticed++
      else expect(outcome).toEqual(right)
    }
    expect(noticed).toBeGreaterThan(0.98 * footerStart)
  })

  test('to the footer never crashes', async () => {
    const errors = []
    for (let at = footerStart; at < bytes.length; at++) errors.push(await outcomeOf(flipped(at)))
    expect(errors.filter((outcome) => outcome instanceof Error)).toEqual([])
    expect(await outcomeOf(bytes.subarray(0, -1))).toBe('TRUNCATED')
  })

  test('in reading comes through as it is', async () => {
    const file = bytesSource(bytes)
    const source = await openParquet(file)
    file.read = () => Promise.reject(new Error('The link is down'))
    await expect(columnsIn(source)).rejects.toThrow('The link is down')
  })
})
