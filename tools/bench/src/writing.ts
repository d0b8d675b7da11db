import type { Measurement } from './cases.js'
import { inflated, madeUp } from './inputs.js'
import { inWriter, medians } from './measure.js'
import { figure, printTable } from './report.js'

const rate = ({ bytes = 0, seconds }: Measurement) => bytes / 1e6 / seconds

export async function writing(): Promise<void> {
  const sources = {
    warehouse: await madeUp('warehouse'),
    survey: await madeUp('survey'),
    wide: inflated('wide', 400),
    narrow: inflated('narrow', 400),
    strings: inflated('strings', 400),
  }
  const table = Object.entries(sources).map(([name, source]) => {
    const { plain, path, sink, rle, rdc } = medians(
      {
        plain: inWriter('plain', source),
        path: inWriter('path', source, 'none'),
        sink: inWriter('sink', source, 'none'),
        rle: inWriter('path', source, 'rle'),
        rdc: inWriter('path', source, 'rdc'),
      },
      3,
    )
    const cells = {
      'plain write and flush': figure(rate(plain)),
      uncompressed: figure(rate(path), { atLeast: 300 }),
      RLE: figure(rate(rle), { atLeast: 100 }),
      RDC: figure(rate(rdc), { atLeast: 100 }),
      'uncompressed, to a sink that discards': figure(rate(sink)),
      '50,000 objects, to a sink that discards': figure(
        rate(medians({ run: inWriter('objects', source, 'none') }, 3).run),
      ),
      'size, RLE / uncompressed': figure(rle.bytes! / path.bytes!),
      'size, RDC / uncompressed': figure(rdc.bytes! / path.bytes!),
      'peak memory, MB': figure(Math.max(...[path, rle, rdc].map((run) => run.peak_rss_mb))),
    }
    return [name, cells]
  })
  printTable('Writing: MB of output a second, reading the source included', Object.fromEntries(table))
}
