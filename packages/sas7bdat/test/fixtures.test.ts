import { createReadStream } from 'node:fs'
import { fixtures } from '@unsas/fixtures'
import { isNull, missingTag, openSas7bdat, readSas7bdat } from '@unsas/sas7bdat'
import { describe, expect, test } from 'vitest'
import { range, written } from './helpers.js'

function cellOf(vector, row) {
  if (isNull(vector, row)) return null
  return vector.offsets
    ? Buffer.from(vector.values.subarray(vector.offsets[row], vector.offsets[row + 1])).toString()
    : vector.values[row]
}

describe.for(fixtures())('$name', ({ path, rowCount, metadata, columns, values, rows }) => {
  test('is read', async () => {
    const file = await openSas7bdat(path)
    expect(file).toMatchObject({ rowCount, metadata, columns })
    const batches = await file.readAll()
    await file.close()
    const cells = (read) =>
      columns.map((_, i) => batches.flatMap((batch) => range(batch.rowCount).map((row) => read(batch.columns[i], row))))
    expect(cells(cellOf)).toEqual(values('arrow'))
    expect(cells(missingTag)).toEqual(values('tag'))
    expect(await readSas7bdat(createReadStream(path), { raw: true })).toEqual(rows('raw'))
    expect(await readSas7bdat(path, { raw: true, offset: Math.max(0, rowCount - 1) })).toEqual(rows('raw').slice(-1))
  })

  test.runIf(columns.length).for(['none', 'rle', 'rdc'])('is written again (%s)', async (compression) => {
    const source = await openSas7bdat(path)
    // A Dataset of another kind gives dates as dates, whatever it is asked.
    const typed = { ...source, batches: (options) => source.batches({ ...options, raw: false }) }
    const options = { compression, shortNumerics: true, encoding: metadata.encoding }
    const bytes = await written(source, options)
    expect((await written(typed, options)).equals(bytes)).toBe(true)
    await source.close()
    expect(await openSas7bdat(bytes)).toMatchObject({ columns, metadata: { ...metadata, compression, deletedRows: 0 } })
    expect(await readSas7bdat(bytes, { raw: true })).toEqual(rows('raw'))
  })
})
