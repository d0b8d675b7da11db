import { createReadStream } from 'node:fs'
import { createServer } from 'node:http'
import { dirname } from 'node:path'
import { Readable } from 'node:stream'
import { pathToFileURL } from 'node:url'
import { createGunzip, gzipSync } from 'node:zlib'
import { forge, forgeRepeating } from '@unsas/forge'
import { openSas7bdat, readSas7bdat } from '@unsas/sas7bdat'
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest'
import { chunked, collect, counting, idsOf, metered, range, scratchFolder } from './helpers.js'

const save = scratchFolder()
const ROWS = 30000
const bytes = forge(counting(ROWS))
const path = save('with space é.sas7bdat', bytes)
const never = new Promise(() => {})

async function* streamOf(source) {
  // One buffer, filled again and again.
  const chunk = new Uint8Array(100_000)
  for (let at = 0; at < source.size; at += chunk.length) yield chunk.subarray(0, await source.read(chunk, at))
}

test.for(
  Object.entries({
    path: () => path,
    'file URL': () => pathToFileURL(path),
    'file URL as text': () => pathToFileURL(path).href,
    Blob: () => new Blob([bytes]),
    'view into a larger buffer': () => Buffer.concat([Buffer.alloc(3), bytes]).subarray(3),
    ArrayBuffer: () => Uint8Array.from(bytes).buffer,
    'ByteSource that gives short reads': () => ({
      size: bytes.length,
      read: async (into, offset) => bytes.copy(into, 0, offset, offset + 777),
    }),
    'Node stream': () => createReadStream(path),
    'web stream': () => new Blob([bytes]).stream(),
    'generator that reuses its buffer': () => streamOf(metered(bytes)),
  }),
)('reads from a %s', async ([, input]) => {
  expect(idsOf(await readSas7bdat(input()))).toEqual(range(ROWS))
})

test.for([
  [() => `${path}.missing`, 'IO', /no such file/],
  [() => dirname(path), 'IO', /folder/],
  [() => 's3://bucket/key', 'IO', /s3:/],
  [() => createReadStream(path, 'utf8'), 'IO', /binary/],
  [() => 'file://host/hush', 'IO', /^Cannot use this file: location/],
  [() => 42, 'BAD_OPTION', /must be a path/],
])('an input that cannot be read says why (%#)', async ([input, code, why]) => {
  await expect(openSas7bdat(input())).rejects.toMatchObject({ code, message: expect.stringMatching(why) })
})

describe('streams', () => {
  test('give rows before they end, and stop when the file is closed', async () => {
    const stream = new Readable({ read() {} })
    stream.push(bytes.subarray(0, 100_000))
    const file = await openSas7bdat(stream)
    expect(file.seekable).toBe(false)
    const batches = file.batches()
    expect((await batches.next()).value.columns[0].values[5]).toBe(5)
    const stalled = batches.next()
    await file.close()
    await expect(stalled).rejects.toMatchObject({ code: 'CLOSED' })
    expect(stream.destroyed).toBe(true)
  })

  test('report a failure that comes after the last page', async () => {
    const zipped = gzipSync(bytes)
    zipped[zipped.length - 6] ^= 1
    await expect(readSas7bdat(Readable.from(chunked(zipped, 100)).pipe(createGunzip()))).rejects.toThrow(
      /incorrect data check/,
    )
  })

  test.for([{ amended: true }, { compression: 'rle', movedAhead: [0] }, { compression: 'rle', movedBack: [999] }])(
    'say so when what they need is out of reach: %o',
    async (spec) => {
      const large = forgeRepeating(counting(1000, spec), 70e6)
      // The pointer of the row that was moved ahead must follow it to the last page of rows.
      const patched = { ...large, read: (into, offset) => retarget(large, spec, into, offset) }
      const drain = async (input) => {
        const file = await openSas7bdat(input)
        let rows = 0
        for await (const batch of file.batches({ reuse: true })) rows += batch.rowCount
        return rows
      }
      expect(await drain(patched)).toBe(large.rowCount)
      await expect(drain(streamOf(patched))).rejects.toMatchObject({
        code: 'NOT_SEEKABLE',
        message: expect.stringContaining('Save it to a file'),
      })
    },
  )

  function retarget(large, spec, into, offset) {
    const count = large.read(into, offset)
    const pointer = 1024 + 40 + 7 * 24 - offset
    if (spec.movedAhead && pointer >= 0 && pointer + 8 <= count) {
      new DataView(into.buffer, into.byteOffset).setUint32(pointer, (large.size - 1024) / 4096 - 1, true)
    }
    return count
  }

  test('skip to a partition, and refuse to go back', async () => {
    const large = forgeRepeating(counting(1000), 100e6)
    const file = await openSas7bdat(streamOf(large))
    const rows = await collect(file.rows({ partition: { index: 99, count: 100 } }))
    expect(rows).toEqual(await readSas7bdat(large, { partition: { index: 99, count: 100 } }))
    await expect(file.readAll()).rejects.toMatchObject({ code: 'NOT_SEEKABLE' })
  })
})

describe('http', () => {
  let origin: string
  let sent = 0
  let version = 0
  const server = createServer((request, response) => {
    const [, from, to] = /(\d+)-(\d+)/.exec(request.headers.range ?? '') ?? []
    if (request.url.startsWith('/missing')) return response.writeHead(404).end()
    if (request.url === '/stalled') return
    if (request.url === '/whole') return response.end(bytes)
    if (request.url === '/cut')
      return response
        .writeHead(200, { 'content-length': bytes.length })
        .write(bytes.subarray(0, 50000), () => response.destroy())
    const part = bytes.subarray(Number(from), Number(to) + 1)
    sent += part.length
    const etag = request.url === '/changing' ? `"${version++}"` : '"same"'
    response.writeHead(206, { 'content-range': `bytes ${from}-${to}/${bytes.length}`, etag }).end(part)
  })
  beforeAll(async () => {
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve))
    origin = `http://127.0.0.1:${server.address().port}`
  })
  afterAll(() => server.close().closeAllConnections())

  test('fetches only the ranges that it needs', async () => {
    expect(idsOf(await readSas7bdat(`${origin}/ranges`, { offset: 20000, limit: 1 }))).toEqual([20000])
    expect(sent).toBeLessThan(20000)
    expect(idsOf(await readSas7bdat(new URL('/ranges', origin)))).toEqual(range(ROWS))
  })

  test('streams from a server without ranges', async () => {
    expect(idsOf(await readSas7bdat(`${origin}/whole`))).toEqual(range(ROWS))
  })

  test('names a failure without the secrets in the URL', async () => {
    for (const [url, why] of [
      [`${origin}/missing?token=hush`, /404/],
      [`${origin.replace('//', '//me:hush@')}/ranges`, /password/],
      [`${origin}/changing`, /changed/],
      [`${origin}/cut`, /connection failed/],
    ]) {
      const error = await readSas7bdat(url).catch((thrown) => thrown)
      expect(error).toMatchObject({ code: 'IO', message: expect.stringMatching(why) })
      expect(error.stack).not.toContain('hush')
    }
  })

  test('gives up on a silent server when the signal fires', async () => {
    await expect(openSas7bdat(`${origin}/stalled`, { signal: AbortSignal.timeout(20) })).rejects.toMatchObject({
      name: 'TimeoutError',
    })
  })
})

test('a signal ends a read that is waiting on its source, and leaves the file usable', async () => {
  let stalled = false
  const file = await openSas7bdat({
    size: bytes.length,
    read: (into, offset) => (stalled ? never : bytes.copy(into, 0, offset)),
  })
  stalled = true
  await expect(file.readAll({ signal: AbortSignal.timeout(10) })).rejects.toMatchObject({ name: 'TimeoutError' })
  stalled = false
  expect(await collect(file.rows())).toHaveLength(ROWS)
})

test('a source is closed once, also when opening fails', async () => {
  const close = vi.fn()
  const file = await openSas7bdat({ ...metered(bytes), close })
  await Promise.all([file.close(), file.close()])
  await expect(file.readAll()).rejects.toMatchObject({ code: 'CLOSED' })
  await expect(openSas7bdat({ ...metered(bytes.subarray(1)), close })).rejects.toMatchObject({ code: 'NOT_SAS7BDAT' })
  expect(close).toHaveBeenCalledTimes(2)
})

test("a source's own error comes through", async () => {
  const failure = new Error('link down')
  const source = {
    size: bytes.length,
    read: async (into, offset) => (offset > 500_000 ? Promise.reject(failure) : bytes.copy(into, 0, offset)),
  }
  await expect(readSas7bdat(source)).rejects.toBe(failure)
})

test.for([{ signal: AbortSignal.abort() }, { misspelt: 1 }])(
  'a stream is closed if the options are refused (%#)',
  async (options) => {
    for (const open of [openSas7bdat, readSas7bdat]) {
      const stream = createReadStream(path)
      await expect(open(stream, options)).rejects.toThrow()
      expect(stream.destroyed).toBe(true)
    }
  },
)
