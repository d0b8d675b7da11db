// One timed use of an adapter, in a process of its own: node adapter-cases.js CASE FILE. Prints a Measurement as JSON.
import { fromArrow, toArrow } from '@unsas/arrow'
import { collectSas, readSas, scanSas, writeSas } from '@unsas/polars'
import { openSas7bdat } from '@unsas/sas7bdat'
import { writeSas7bdat } from '@unsas/sas7bdat/write'
import pl from 'nodejs-polars'
import type { Measurement } from './cases.js'

const [name, path] = process.argv.slice(2) as [AdapterCase, string]
const discard = { write() {}, patch() {}, commit() {}, abort() {} }
const table = name === 'fromArrow' ? await toArrow(await openSas7bdat(path)) : undefined
let frame = name === 'writeSas' ? await readSas(path) : undefined
const numeric = (await openSas7bdat(path)).columns
  .filter(({ valueType }) => valueType === 'number')
  .map((column) => column.name)

const CASES = {
  readAll: async () => (await (await openSas7bdat(path)).readAll()).reduce((sum, { rowCount }) => sum + rowCount, 0),
  toArrow: async () => (await toArrow(await openSas7bdat(path))).numRows,
  fromArrow: async () => (await writeSas7bdat(discard, fromArrow(table!))).rowCount,
  async readSas() {
    frame = await readSas(path)
    return frame.height
  },
  async scanSas() {
    const scan = await scanSas(path)
    const counted = await scan.select(pl.len()).collect().finally(scan.dispose)
    return Number(counted.row(0)[0])
  },
  async collectSas() {
    const [a = '', b = '', c = ''] = [0.2, 0.5, 0.8].map((share) => numeric[Math.floor(share * numeric.length)])
    await collectSas(path, (lazy) => lazy.filter(pl.col(a).gt(0)).select(a, b, c))
    return 0
  },
  writeSas: async () => (await writeSas(discard, frame!)).rowCount,
}

export type AdapterCase = keyof typeof CASES

/** Polars keeps a string as a 16-byte view, and its bytes apart if there are more than 12. */
function megabytesOf(result: pl.DataFrame): number {
  const sizes = result.getColumns().map((series) => {
    const type = series.dtype.variant
    if (type !== 'String') return series.length * (type === 'Date' ? 4 : 8)
    const lengths = pl.col(series.name).str.lengths().cast(pl.Float64)
    return series.length * 16 + Number(result.select(lengths.filter(lengths.gt(12)).sum()).row(0)[0])
  })
  return sizes.reduce((a, b) => a + b, 0) / 1e6
}

const start = performance.now()
const rows = await CASES[name]()
const seconds = (performance.now() - start) / 1000
const peak_rss_mb = process.resourceUsage().maxRSS / 1000
console.log(
  JSON.stringify({
    seconds,
    rows,
    peak_rss_mb,
    result_mb: name === 'readSas' ? megabytesOf(frame!) : undefined,
  } satisfies Measurement),
)
