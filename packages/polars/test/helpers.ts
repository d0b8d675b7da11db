import { mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fixtures } from '@unsas/fixtures'
import { tableFromIPC } from 'apache-arrow'
import { afterAll } from 'vitest'

export const fixture = (name) => fixtures().find((found) => found.name === name)

/** Gives paths in a folder that lasts as long as the test file; with a trailing slash, it makes a folder there. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'unsas-'))
  afterAll(() => rmSync(folder, { recursive: true, force: true }))
  return (name) => {
    if (name.endsWith('/')) mkdirSync(join(folder, name))
    return join(folder, name)
  }
}

const TYPES = {
  Float64: 'number',
  LargeUtf8: 'string',
  'Date32<DAY>': 'date',
  'Timestamp<MICROSECOND>': 'datetime',
  'Duration<MICROSECOND>': 'duration',
}

/** Names, types and values as polars holds them. Its own accessors cut times to milliseconds, and misreport a unit. */
export function contentsOf(frame) {
  const { schema, batches } = tableFromIPC(frame.writeIPCStream())
  const cellsOf = (data) =>
    Array.from({ length: data.length }, (_, row) => {
      if (!data.getValid(row)) return null
      return data.valueOffsets
        ? Buffer.from(
            data.values.subarray(Number(data.valueOffsets[row]), Number(data.valueOffsets[row + 1])),
          ).toString()
        : data.values[row]
    })
  return schema.fields.map(({ name, type }, i) => ({
    name,
    valueType: TYPES[type],
    values: batches.flatMap(({ data }) => cellsOf(data.children[i])),
  }))
}
