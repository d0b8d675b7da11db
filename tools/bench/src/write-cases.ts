// One timed write, in a process of its own: node write-cases.js CASE SOURCE COMPRESSION. Prints a Measurement as JSON.
import { closeSync, fdatasyncSync, openSync, rmSync, statSync, writeSync } from 'node:fs'
import { join } from 'node:path'
import { openSas7bdat, readSas7bdat } from '@unsas/sas7bdat'
import { type WriteOptions, writeSas7bdat } from '@unsas/sas7bdat/write'
import type { Measurement } from './cases.js'
import { CACHE } from './places.js'

const [name, source, compression] = process.argv.slice(2) as [WriteCase, string, WriteOptions['compression']]
const target = join(CACHE, 'written.sas7bdat')
const discard = { write() {}, patch() {}, commit() {}, abort() {} }
const objects = name === 'objects' ? await readSas7bdat(source, { limit: 50_000, specialMissing: 'tag' }) : []

const CASES = {
  /** The limit: as many bytes as the source has, written and flushed. */
  plain() {
    const descriptor = openSync(target, 'w')
    const chunk = Buffer.alloc(2 ** 20, 1)
    let size = 0
    for (const wanted = statSync(source).size; size < wanted; ) size += writeSync(descriptor, chunk)
    fdatasyncSync(descriptor)
    closeSync(descriptor)
    return { size, rowCount: 0 }
  },
  path: async () => writeSas7bdat(target, await openSas7bdat(source), { compression }),
  sink: async () => writeSas7bdat(discard, await openSas7bdat(source), { compression }),
  objects: () => writeSas7bdat(discard, objects, { compression }),
}

export type WriteCase = keyof typeof CASES

rmSync(target, { force: true })
const start = performance.now()
const { size, rowCount } = await CASES[name]()
const seconds = (performance.now() - start) / 1000
rmSync(target, { force: true })
console.log(
  JSON.stringify({
    seconds,
    rows: rowCount,
    bytes: size,
    peak_rss_mb: process.resourceUsage().maxRSS / 1000,
  } satisfies Measurement),
)
