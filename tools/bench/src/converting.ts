// `unsas convert` as a whole process: start-up, the flush to disk and all.
import { execFileSync } from 'node:child_process'
import { copyFileSync, mkdirSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { findPython } from '@unsas/python'
import type { Measurement } from './cases.js'
import { broadFile, inflated, MADE_UP, type MadeUp, madeUp, SHAPES, type Shape } from './inputs.js'
import { converting, inPython, medians, type Trial, wholeProcess } from './measure.js'
import { CACHE, COMMAND, ROOT } from './places.js'
import { figure, printTable } from './report.js'

const WORK = join(CACHE, 'converted')
const LOANS = join(ROOT, 'fixtures', 'sas7bdat', 'loans.sas7bdat')
const MEMORY = { under: 400 }

const remove = (path: string) => rmSync(path, { recursive: true, force: true })

const convert =
  (source: string, output: string, ...flags: string[]): Trial =>
  () => {
    remove(join(WORK, output))
    return converting(COMMAND, 'convert', source, join(WORK, output), '--json', ...flags)()
  }

const median = (run: Trial, rounds = 3): Measurement => medians({ run }, rounds).run
const rate = ({ bytes = 0, seconds }: Measurement) => bytes / 1e6 / seconds

async function inputs(): Promise<[string, string][]> {
  const all = (Object.keys(SHAPES) as Shape[]).map((shape): [string, string] => [shape, inflated(shape, 400)])
  for (const name of Object.keys(MADE_UP) as MadeUp[]) all.push([name, await madeUp(name)])
  return all
}

/** The smaller of pyarrow's sizes for the same rows: with its own row groups, and with those of 100,000 rows. */
function pyarrowSize(python: string, path: string, codec: string): number {
  const code = `
import io, sys, pyarrow.parquet as pq
table, files = pq.read_table(sys.argv[1]), [io.BytesIO(), io.BytesIO()]
for file, rows in zip(files, [None, 100000]): pq.write_table(table, file, compression=sys.argv[2], row_group_size=rows)
print(min(file.tell() for file in files))`
  return Number(execFileSync(python, ['-c', code, path, codec]))
}

export async function parquet(withPeers: boolean): Promise<void> {
  const python = withPeers ? findPython() : undefined
  const table = (await inputs()).map(([name, path]) => {
    const zstd = median(convert(path, 'zstd', '--compression', 'zstd'))
    const ours = median(convert(path, 'snappy'), 5)
    const cells: Record<string, string> = {
      seconds: figure(ours.seconds),
      'with zstd': figure(zstd.seconds),
      'peak, MB': figure(Math.max(ours.peak_rss_mb, zstd.peak_rss_mb), MEMORY),
    }
    if (!python) return [name, cells]
    const peers = ['pandas', 'pyreadstat'].map((reader) => inPython(python, reader, path, 'parquet')())
    if (peers.some(({ rows }) => rows !== ours.rows)) throw new Error(`The peers disagree on the rows of ${name}.`)
    const best = Math.min(...peers.map(({ seconds }) => seconds))
    cells['faster peer, seconds'] = figure(best)
    cells['times as fast'] = figure(best / ours.seconds, { atLeast: /strings|rle|rdc/.test(name) ? 10 : 3 })
    for (const [codec, { bytes = 0 }] of name in MADE_UP ? Object.entries({ snappy: ours, zstd }) : [])
      cells[`size / pyarrow's, ${codec}`] = figure(bytes / pyarrowSize(python, join(WORK, codec), codec), {
        under: 1.1,
      })
    return [name, cells]
  })
  printTable('sas7bdat to Parquet: files from SAS', Object.fromEntries(table.slice(0, 5)))
  printTable('sas7bdat to Parquet: rows that do not repeat', Object.fromEntries(table.slice(5)))
  remove(WORK)
}

export async function scale(): Promise<void> {
  const broad = await broadFile()
  const sources = {
    'wide, 4 GB': () => inflated('wide', 4000),
    'rle, 4 GB': () => inflated('rle', 4000),
    '7,000 columns, 400 MB': () => broad,
    '7,000 columns, 4 GB': () => inflated('broad', 4000, broad),
  }
  const table = Object.entries(sources).map(([name, make]) => {
    const path = make()
    const [parts, single] = [convert(path, 'out')(), convert(path, 'out', '--single-file')()]
    const cells = {
      'MB/s of input': figure(statSync(path).size / 1e6 / parts.seconds),
      'peak, MB': figure(parts.peak_rss_mb, MEMORY),
      'peak for one file, MB': figure(single.peak_rss_mb, MEMORY),
    }
    if (path !== broad) remove(path)
    return [name, cells]
  })
  printTable('sas7bdat to Parquet, larger and wider', Object.fromEntries(table))
  remove(WORK)
}

export async function formats(): Promise<void> {
  const large = await madeUp('warehouse')
  const bare = median(wholeProcess('-e', ''), 9).seconds
  const cellsOf = (trial: (source: string, size: string) => Trial) => {
    const [big, small] = [median(trial(large, 'large')), median(trial(LOANS, 'small'), 5)]
    return {
      seconds: figure(big.seconds),
      'peak, MB': figure(big.peak_rss_mb),
      '200 rows, ms over a bare `node`': figure(1000 * (small.seconds - bare)),
    }
  }
  const tableOf = <Name extends string>(names: Name[], trial: (name: Name, source: string, size: string) => Trial) =>
    Object.fromEntries(names.map((name) => [name, cellsOf((source, size) => trial(name, source, size))]))

  const sinks = ['parquet', 'arrow', 'csv', 'jsonl', 'sas7bdat', 'xlsx', 'csv.gz', 'sas7bdat.gz']
  printTable(
    '`warehouse` to each format',
    tableOf(sinks, (sink, source, size) => convert(source, `${size}.${sink}`)),
  )
  const sources = ['sas7bdat', 'parquet', 'arrow', 'csv', 'csv.gz', 'sas7bdat.gz']
  printTable(
    'From each format to Parquet',
    tableOf(sources, (source, _, size) => convert(join(WORK, `${size}.${source}`), 'out')),
  )

  const library = join(WORK, 'library')
  mkdirSync(library)
  for (let i = 0; i < 1000; i++) copyFileSync(LOANS, join(library, `t${i}.sas7bdat`))
  const sql = 'select flag_1, sum(amount_1) from warehouse group by 1'
  const others = {
    '`--where`': convert(large, 'out', '--where', 'count_1 > 2'),
    '`--downcast`': convert(large, 'out', '--downcast'),
    '`--type` on 14 columns': convert(
      large,
      'out',
      '--type',
      ...Array.from({ length: 14 }, (_, i) => `amount_${i + 1}=decimal(12,2)`),
    ),
    '`query`: a sum by group': converting(
      COMMAND,
      'query',
      large,
      sql,
      '-o',
      join(WORK, 'sums.csv'),
      '--overwrite',
      '--json',
    ),
    '1,000 files of 200 rows': convert(library, 'out'),
  }
  const runs = Object.entries(others).map(([name, trial]) => [name, median(trial)] as const)
  printTable(
    'Options, on `warehouse`',
    Object.fromEntries(
      runs.map(([name, run]) => [name, { seconds: figure(run.seconds), 'peak, MB': figure(run.peak_rss_mb) }]),
    ),
  )
  remove(WORK)
}

export async function csv(withPeers: boolean): Promise<void> {
  const alone = fileURLToPath(new URL('duckdb-alone.js', import.meta.url))
  const file = join(WORK, 'x.csv')
  const table = (await inputs())
    .filter(([name]) => !name.startsWith('warehouse-'))
    .map(([name, path]) => {
      const written = median(convert(path, 'x.csv'))
      const ours = convert(file, 'x.parquet')()
      const cells: Record<string, string> = {
        'written, MB/s': figure(rate(written), { atLeast: 100 }),
        'to Parquet, seconds': figure(ours.seconds),
        'peak, MB': figure(ours.peak_rss_mb),
      }
      if (withPeers)
        cells['time / DuckDB alone'] = figure(
          ours.seconds / converting(alone, file, join(WORK, 'alone.parquet'))().seconds,
          { under: 1.25 },
        )
      return [name, cells]
    })
  printTable('CSV', Object.fromEntries(table))
  remove(WORK)
}
