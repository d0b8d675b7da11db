import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { forge } from '@unsas/forge'
import { readSas7bdat } from '@unsas/sas7bdat'
import { writeSas7bdat } from '@unsas/sas7bdat/write'
import { afterAll } from 'vitest'

export const number = (name, more = {}) => ({ name, type: 'number', length: 8, ...more })
export const string = (name, length, more = {}) => ({ name, type: 'string', length, ...more })
export const range = (length) => Array.from({ length }, (_, i) => i)
export const hex = (text) => Uint8Array.from(Buffer.from(text.replaceAll(' ', ''), 'hex'))

/** The values of a file of one column, `x`, as they are read back. */
export async function readColumn(column, cells, options = {}, spec = {}) {
  const rows = await readSas7bdat(forge({ columns: [column], rows: cells.map((cell) => [cell]), ...spec }), options)
  return rows.map(({ x }) => x)
}

/** Rows that can be told apart and that compress. */
export const counting = (rowCount, spec = {}) => ({
  columns: [number('id'), string('note', 40)],
  rows: range(rowCount).map((i) => [i, `row ${i}`]),
  ...spec,
})

export const idsOf = (rows) => rows.map(({ id }) => id)

export async function collect(iterable) {
  const items = []
  for await (const item of iterable) items.push(item)
  return items
}

export async function* chunked(bytes, size = 1000) {
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size)
}

/** A ByteSource that counts the bytes asked of it. */
export function metered(source) {
  const read = source.read ?? ((into, offset) => source.copy(into, 0, offset))
  const meter = {
    size: source.size ?? source.length,
    bytesRead: 0,
    async read(into, offset) {
      meter.bytesRead += into.length
      return read(into, offset)
    },
  }
  return meter
}

/** A function that saves bytes in a folder that lasts as long as the test file. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'unsas-'))
  afterAll(() => rmSync(folder, { recursive: true, force: true }))
  return (name, bytes) => {
    if (bytes) writeFileSync(join(folder, name), bytes)
    return join(folder, name)
  }
}

/** A ByteSink that keeps what it is given. With `patch` false, it cannot go back. */
export function memorySink({ patch = true } = {}) {
  const sink = {
    chunks: [],
    calls: [],
    write: async (bytes) => void sink.chunks.push(bytes),
    commit: () => sink.calls.push('commit'),
    abort: () => sink.calls.push('abort'),
    get bytes() {
      return Buffer.concat(sink.chunks)
    },
  }
  if (patch) {
    sink.patch = (bytes, offset) => {
      sink.chunks = [sink.bytes]
      sink.chunks[0].set(bytes, offset)
    }
  }
  return sink
}

export const timestamp = new Date('2027-01-01T00:00:00Z')

/** The bytes of a written file. */
export async function written(data, options = {}, sink = memorySink()) {
  await writeSas7bdat(sink, data, { timestamp, ...options })
  return sink.bytes
}
