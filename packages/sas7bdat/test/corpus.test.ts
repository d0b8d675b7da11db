import { createReadStream } from 'node:fs'
import { openSas7bdat, readSas7bdat } from '@unsas/sas7bdat'
import { describe, expect, test } from 'vitest'
import { CORPUS, corpusFiles, corpusPath, expectedOf } from './corpus.js'
import { written } from './helpers.js'

const columnsOf = (rows, { columns }) => columns.map(({ name }) => rows.map((row) => row[name]))

/** What the defaults make of a raw value, worked out without the kernel. */
function interpreted(value, valueType) {
  if (valueType === 'string') return value === '' ? null : value
  if (typeof value !== 'number') return null
  if (valueType === 'number') return value
  if (valueType === 'duration') return Math.round(value * 1e6) / 1e6
  const seconds = valueType === 'date' ? value * 86400 : value
  const skipped = [745154, 2206123].filter((day) => seconds >= day * 86400).length
  const milliseconds = Math.floor(Math.round((seconds - Math.floor(seconds)) * 1e6) / 1000)
  return new Date(Date.UTC(1960, 0, 1 + skipped) + Math.floor(seconds) * 1000 + milliseconds)
}

describe.skipIf(!CORPUS)('the corpus', () => {
  test('is all there', () => expect(corpusFiles.length).toBeGreaterThanOrEqual(257))

  test.for(corpusFiles)('%s', async (name) => {
    const expected = expectedOf(name)
    const path = corpusPath(name)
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

    const byDefault = columnsOf(await readSas7bdat(path, { encoding: expected.readAs }), expected)
    expect(byDefault).toEqual(
      values.map((column, i) => column.map((value) => interpreted(value, file.columns[i].valueType))),
    )
  })
})
