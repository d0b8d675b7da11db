import { createReadStream } from 'node:fs'
import { corpus } from '@unsas/fixtures'
import { openSas7bdat, readSas7bdat } from '@unsas/sas7bdat'
import { describe, expect, test } from 'vitest'
import { written } from './helpers.js'

const columnsOf = (rows, { columns }) => columns.map(({ name }) => rows.map((row) => row[name]))

/** An Arrow value as `rows()` gives it. */
function asInRow(value, valueType) {
  if (value === null || valueType === 'number' || valueType === 'string') return value
  if (valueType === 'duration') return Number(value) / 1e6
  return valueType === 'date' ? new Date(value * 86_400_000) : value
}

describe.skipIf(!process.env.UNSAS_CORPUS)('the corpus', () => {
  test('is all there', () => expect(corpus().length).toBeGreaterThanOrEqual(257))

  test.for(corpus())('$name', async ({ path, expected: load, arrowValues }) => {
    const expected = load()
    const values = expected.columns.map((column) => column.values)
    const options = { raw: true, encoding: expected.readAs }
    if (expected.readAs)
      await expect(readSas7bdat(path)).rejects.toMatchObject({ code: 'ENCODING', row: expect.any(Number) })

    const file = await openSas7bdat(path, { encoding: expected.readAs })
    expect(file.rowCount).toBe(expected.rowCount)
    expect(file.metadata.encoding).toBe(expected.encoding)
    const described = ({ name, type, length, format, label }) => ({ name, type, length, format, label })
    expect(file.columns.map(described)).toEqual(expected.columns.map(described))
    await file.close()

    const rows = await readSas7bdat(path, options)
    expect(rows.length).toBe(expected.rowCount)
    expect(columnsOf(rows, expected)).toEqual(values)
    expect(columnsOf(await readSas7bdat(createReadStream(path), options), expected)).toEqual(values)

    const offset = Math.floor(rows.length * 0.9)
    expect(await readSas7bdat(path, { ...options, offset, limit: 3 })).toEqual(rows.slice(offset, offset + 3))
    const parts = await Promise.all(
      [0, 1, 2].map((index) => readSas7bdat(path, { ...options, partition: { index, count: 3 } })),
    )
    expect(columnsOf(parts.flat(), expected)).toEqual(values)

    for (const compression of expected.columns.length ? ['none', 'rle', 'rdc'] : []) {
      const source = await openSas7bdat(path, { encoding: expected.readAs })
      const copy = await written(source, { compression })
      await source.close()
      const lessLength = ({ length, ...column }) => column
      const reopened = await openSas7bdat(copy)
      expect([reopened.metadata.label, reopened.columns.map(lessLength)]).toEqual([
        source.metadata.label,
        source.columns.map(lessLength),
      ])
      expect(columnsOf(await readSas7bdat(copy, { raw: true }), expected)).toEqual(values)
    }

    const types = file.columns.map(({ valueType }) => valueType)
    const typed = columnsOf(
      await readSas7bdat(path, { encoding: expected.readAs, datetimes: 'microseconds' }),
      expected,
    )
    expect(typed).toEqual(arrowValues(types).map((column, i) => column.map((value) => asInRow(value, types[i]))))
  })
})
