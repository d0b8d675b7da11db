import { anyTable, columnsIn, fixtures, memoryFile, sourceFrom, sourceOf } from '@unsas/fixtures'
import { openSas7bdat } from '@unsas/sas7bdat'
import {
  asStored,
  concatenate,
  copy,
  datasetSource,
  downcast,
  ipcSink,
  profile,
  select,
  spool,
  takeRows,
  untagged,
  withPasses,
} from '@unsas/transfer'
import { sasSink } from '@unsas/transfer/arrow'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'

const seeded = { seed: 5, numRuns: 100 }
const A = { tag: '.A' }
const opened = async (input, options = {}) => datasetSource(await openSas7bdat(input), options)
const oneTime = (source) => ({ ...source, rereadable: false, rowCount: undefined })

describe.for(fixtures())('$name', ({ path, plain, columns, rowCount }) => {
  test('is a source, whole and in shards', async () => {
    const source = await opened(path)
    expect(await columnsIn(source)).toEqual(plain())
    const shards = await Promise.all(
      [0, 1, 2].map((index) => columnsIn(select(source, { partition: { index, count: 3 } }))),
    )
    expect(columns.map((_, i) => shards.flatMap((shard) => shard[i]))).toEqual(plain())
    await source.close()
  })

  test.skipIf(columns.length === 0)('comes through the sas7bdat sink with all its attributes', async () => {
    const [source, file] = [await opened(path), memoryFile()]
    expect((await copy(source, sasSink(file))).rows).toBe(rowCount)
    const written = await openSas7bdat(file.bytes())
    const withoutTextLength = (column) => ({ ...column, length: column.type === 'string' || column.length })
    expect(written.columns.map(withoutTextLength)).toEqual(columns.map(withoutTextLength))
    expect(await columnsIn(datasetSource(written))).toEqual(plain())
  })

  test('gives its stored values back', async () => {
    expect(await columnsIn(await asStored(await opened(path)))).toEqual(
      await columnsIn(await opened(path, { raw: true })),
    )
  })
})

test('tags reach a SAS file from every type that holds them', async () => {
  const types = [
    ['int32', 1],
    ['int64', 1n],
    ['float32', 1],
    [{ type: 'decimal', precision: 9, scale: 0 }, 1n],
    [{ type: 'duration', nanoseconds: true }, 1000n],
  ]
  const file = memoryFile()
  await copy(sourceFrom(Object.fromEntries(types.map((cells, i) => [`c${i}`, [...cells, A, null]]))), sasSink(file))
  expect(await columnsIn(await opened(file.bytes()))).toEqual([1, 1, 1, 1, 1n].map((one) => [one, A, null]))
})

test('selections nest, over a spool and over pieces', async () => {
  const range = fc.record({ offset: fc.nat(200), limit: fc.nat(300) })
  const property = fc.asyncProperty(anyTable(), range, range, fc.nat(300), async (table, outer, inner, cut) => {
    const half = (start, end) =>
      sourceOf({ ...table, columns: table.columns.map((cells) => cells.slice(start, end)) }, 37)
    const pieces = [half(0, cut), half(cut)].map((piece) => ({ rowCount: piece.rowCount, open: async () => piece }))
    const columns = table.fields.map((_, i) => i).reverse()
    const taken = (cells, { offset, limit }) => cells.slice(offset, offset + limit)
    for (const source of [await spool(oneTime(sourceOf(table, 37))), concatenate(half(0).schema, pieces)]) {
      const selected = select(select(source, { ...outer, columns }), inner)
      const expected = table.columns.toReversed().map((cells) => taken(taken(cells, outer), inner))
      expect([await columnsIn(selected), selected.rowCount]).toEqual([expected, expected[0].length])
      await source.close()
    }
  })
  await fc.assert(property, seeded)
})

test('takes any rows, with their tags', async () => {
  const property = fc.asyncProperty(anyTable(), fc.array(fc.nat()), async (table, picks) => {
    const source = sourceOf(table)
    fc.pre(source.rowCount > 0)
    const rows = Uint32Array.from(picks, (pick) => pick % source.rowCount)
    const taken = withPasses(source, async function* (batches) {
      for await (const batch of batches) yield takeRows(batch, source.schema.fields, rows)
    })
    expect(await columnsIn(taken)).toEqual(table.columns.map((cells) => [...rows].map((row) => cells[row])))
  })
  await fc.assert(property, seeded)
})

describe('a profile', () => {
  const source = sourceFrom(
    {
      whole: ['number', -(2 ** 53), -1, A, 2 ** 40 + 3],
      late: ['number', 1, 2, 3, 3.5],
      huge: ['number', 1, 2, 3, 1e17],
      none: ['number', null, null, null, null],
      day: ['date', 1, null, 2, { tag: '._' }],
    },
    3,
  )

  test('downcasts only columns whose every value is whole', async () => {
    const narrowed = downcast(source, (await profile(source, { whole: true })).whole)
    expect(narrowed.schema.fields.map(({ type }) => type)).toEqual(['int64', 'number', 'number', 'number', 'date'])
    expect((await columnsIn(narrowed))[0]).toEqual([-(2n ** 53n), -1n, A, 2n ** 40n + 3n])
  })

  test('shows tags in columns of their own, or gives them up', async () => {
    const shown = untagged(source, (await profile(source, { tagged: true })).tagged)
    expect(shown.schema.fields.map(({ name }) => name)).toEqual([
      'whole',
      'whole__missing',
      'late',
      'huge',
      'none',
      'day',
      'day__missing',
    ])
    expect(await columnsIn(shown, { columns: [1, 5, 6] })).toEqual([
      [null, null, '.A', null],
      [1, null, 2, null],
      [null, null, null, '._'],
    ])
    expect(await columnsIn(untagged(source), { columns: [4] })).toEqual([[1, null, 2, null]])
  })
})

describe('copy commits nothing', () => {
  const source = sourceFrom({ n: ['int32', 1, 2, 3] }, 1)

  test.for([2, 4])('if the source has 3 rows and claims %i', async (rowCount) => {
    const file = memoryFile()
    await expect(copy({ ...source, rowCount }, ipcSink(file))).rejects.toMatchObject({ code: 'DAMAGED' })
    expect(file.state).toBe('aborted')
  })

  test('if the sink has lost a row', async () => {
    const file = memoryFile()
    await expect(copy(source, { ...file, stage: async () => [{ rows: 2, bytes: 0 }] })).rejects.toThrow(
      '2 rows were written of 3',
    )
  })

  test('after a signal', async () => {
    const [file, stopping] = [memoryFile(), new AbortController()]
    const onRows = (rows) => rows === 2 && stopping.abort(new Error('Enough'))
    await expect(copy(source, ipcSink(file), { signal: stopping.signal, onRows })).rejects.toThrow('Enough')
    expect(file.state).toBe('aborted')
  })
})
