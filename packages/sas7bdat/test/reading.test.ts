import { createHash } from 'node:crypto'
import { createReadStream } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { forge, forgeRepeating } from '@unsas/forge'
import { openSas7bdat, readSas7bdat } from '@unsas/sas7bdat'
import { describe, expect, test } from 'vitest'
import { collect, counting, hex, idsOf, metered, number, range, scratchFolder, string } from './helpers.js'

const save = scratchFolder()
const ROWS = 30000
const bytes = forge(counting(ROWS))
const firstValues = (batches) => batches.flatMap(({ columns }) => [...columns[0].values])

test("batches are the caller's to keep, in plain buffers laid out as Arrow's", async () => {
  const batches = await collect((await openSas7bdat(bytes)).batches())
  expect(batches.length).toBeGreaterThan(1)
  expect(firstValues(batches)).toEqual(range(ROWS))
  const { rowCount, columns } = batches[0]
  const { offsets, values, validity } = columns[1]
  expect([offsets.length, offsets[0], offsets[rowCount], validity.length]).toEqual([
    rowCount + 1,
    0,
    values.length,
    Math.ceil(rowCount / 8),
  ])
  expect(Buffer.from(values.subarray(offsets[10], offsets[12])).toString()).toBe('row 10row 11')
  for (const view of [offsets, values, validity, columns[0].values]) {
    expect(view.buffer).toBeInstanceOf(ArrayBuffer)
    expect(view.byteOffset % 8).toBe(0)
  }
})

test('reads of one file can overlap, and so can calls of next()', async () => {
  const file = await openSas7bdat(bytes)
  const [a, b] = await Promise.all([collect(file.rows()), collect(file.rows({ offset: 100 }))])
  expect([idsOf(a), idsOf(b)]).toEqual([range(ROWS), range(ROWS).slice(100)])
  const rows = file.rows({ limit: 2 })
  expect((await Promise.all([rows.next(), rows.next(), rows.next()])).map(({ value }) => value?.id)).toEqual([
    0,
    1,
    undefined,
  ])
})

test('a column that is not selected is not decoded', async () => {
  const file = forge({
    columns: [number('a'), string('b', 4), number('c', { format: 'DATE' })],
    rows: [[1, hex('ff41'), 0.5]],
  })
  expect(await readSas7bdat(file, { columns: ['A'] })).toEqual([{ a: 1 }])
  expect(await readSas7bdat(file, { columns: [] })).toEqual([{}])
})

test('a second jump into a compressed file starts from what the first one counted', async () => {
  const source = metered(forgeRepeating(counting(1000, { compression: 'rle' }), 30e6))
  const file = await openSas7bdat(source)
  expect(idsOf(await collect(file.rows({ offset: file.rowCount - 1 })))).toEqual([999])
  source.bytesRead = 0
  expect(await collect(file.rows({ offset: file.rowCount >> 1, limit: 1 }))).toHaveLength(1)
  expect(source.bytesRead).toBeLessThan(3e6)
})

test.for([{}, { limit: 20000 }, { limit: 0 }, { partition: { index: 1, count: 2 } }])(
  'progress rises to 1: %o',
  async (options) => {
    const reports = []
    const rows = await readSas7bdat(bytes, { ...options, onProgress: (progress) => reports.push(progress) })
    expect(reports.at(-1)).toMatchObject({ rows: rows.length, fraction: 1 })
    expect(reports.map(({ fraction }) => fraction)).toEqual(
      reports.map(({ fraction }) => fraction).sort((a, b) => a - b),
    )
  },
)

test('a timer can abort a read that never has to wait', async () => {
  const file = await openSas7bdat(save('abort.sas7bdat', bytes))
  const controller = new AbortController()
  const reading = async () => {
    for await (const _ of file.batches({ signal: controller.signal })) {
      setImmediate(() => controller.abort(new Error('enough')))
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20)
    }
  }
  await expect(reading()).rejects.toThrow('enough')
  await file.close()
})

test.for([
  [{ columns: ['nope'] }, 'UNKNOWN_COLUMN', /"id", "note"/],
  [{ types: { nope: 'date' } }, 'UNKNOWN_COLUMN', /nope/],
  [{ columns: ['id', 'ID'] }, 'BAD_OPTION', /twice/],
  [{ columns: 'id' }, 'BAD_OPTION', /array/],
  [{ types: { note: 'date' } }, 'BAD_OPTION', /string or bytes/],
  [{ types: { id: 'integer' } }, 'BAD_OPTION', /one of number/],
  [{ types: new Map([['id', 'date']]) }, 'BAD_OPTION', /an object/],
  [{ offset: -1 }, 'BAD_OPTION', /offset/],
  [{ limit: 1.5 }, 'BAD_OPTION', /limit/],
  [{ partition: { index: 2, count: 2 } }, 'BAD_OPTION', /from 0/],
  [{ nRows: 5 }, 'BAD_OPTION', /nRows/],
])('%o is refused', async ([options, code, why]) => {
  await expect(readSas7bdat(bytes, options)).rejects.toMatchObject({ code, message: expect.stringMatching(why) })
})

test('a selection given on opening is refused, not ignored', async () => {
  await expect(openSas7bdat(bytes, { limit: 1 })).rejects.toThrow('Pass it to batches()')
})

describe('threads', () => {
  const accented = counting(1000, { compression: 'rdc', encodingCode: 138 })
  accented.rows = accented.rows.map(([id]) => [id % 7 ? id : '.B', hex('93fa'.repeat(id % 9))])
  const large = Buffer.alloc(40e6 + 8192)
  const source = forgeRepeating(accented, 40e6)
  source.read(large, 0)
  const file = large.subarray(0, source.size)
  // Each page swaps two of its rows, chosen by its number, so that batches out of order would show.
  for (let page = 2; page < (file.length - 1024) / 4096 - 20; page++) {
    const [a, b] = [page % 41, 41 + ((page >> 5) % 37)].map((slot) => 1024 + page * 4096 + 40 + 24 * slot)
    const saved = Buffer.from(file.subarray(a, a + 24))
    file.copyWithin(a, b, b + 24).set(saved, b)
  }
  const path = save('large.sas7bdat', file)

  /** Reads slowly at first, so that the workers have started before the file is over. */
  async function digest(input, options) {
    const online = []
    const count = (worker) =>
      online.push(new Promise((resolve) => worker.once('online', resolve).once('exit', resolve)))
    process.on('worker', count)
    const opened = await openSas7bdat(input)
    const hashes = range(3).map(() => createHash('md5'))
    let rows = 0
    const buffers = new Set()
    try {
      for await (const { rowCount, columns } of opened.batches(options)) {
        if (rows === 0)
          await sleep(0)
            .then(() => Promise.all(online))
            .then(() => sleep(100))
        rows += rowCount
        hashes[0].update(columns[0].values)
        hashes[1].update(columns[1].values)
        hashes[2].update(
          Uint8Array.from({ length: rowCount }, (_, i) => columns[1].offsets[i + 1] - columns[1].offsets[i]),
        )
        buffers.add(columns[0].values.buffer)
      }
    } finally {
      process.off('worker', count)
      await opened.close()
    }
    return {
      result: [rows, ...hashes.map((hash) => hash.digest('hex'))],
      workers: online.length,
      buffers: buffers.size,
    }
  }

  test.for(
    Object.entries({
      path: () => path,
      bytes: () => file,
      Blob: () => new Blob([file]),
      stream: () => createReadStream(path),
    }),
  )('give the same batches as one thread, from a %s', async ([, input]) => {
    for (const selection of [{}, { offset: 12345, limit: source.rowCount - 20000 }]) {
      const alone = await digest(path, { ...selection, threads: 1 })
      expect(alone.workers).toBe(0)
      const reused = await digest(input(), { ...selection, threads: 2, reuse: true })
      const owned = await digest(input(), { ...selection, threads: 3 })
      expect([reused.result, owned.result]).toEqual([alone.result, alone.result])
      expect([reused.workers, owned.workers]).toEqual([1, 2])
      // One memory for each thread that decoded something.
      expect(reused.buffers).toBe(2)
    }
  })

  test('leave errors to come in order, with their place', async () => {
    const broken = Buffer.from(file)
    for (const page of [9000, 9500]) broken.writeUInt16LE(0x0700, 1024 + (page - 1) * 4096 + 32)
    await expect(digest(save('broken.sas7bdat', broken), { threads: 2, reuse: true })).rejects.toMatchObject({
      code: 'DAMAGED',
      page: 9000,
    })
  })

  test('are not started for a small read', async () => {
    expect((await digest(bytes, { threads: 4 })).workers).toBe(0)
    expect((await digest(path, { threads: 4, limit: 10 })).workers).toBe(0)
  })
})
