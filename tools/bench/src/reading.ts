import { rmSync, statSync } from 'node:fs'
import { findPython } from '@unsas/python'
import type { Case } from './cases.js'
import { inflated, MADE_UP, type MadeUp, madeUp, original, SHAPES, type Shape } from './inputs.js'
import { inNode, inPython, medians, wholeProcess } from './measure.js'
import { npmSas7bdat } from './peers.js'
import { COMMAND } from './places.js'
import { figure, printTable } from './report.js'

const TARGETS: Record<Shape, { reuse: number; readAll: number }> = {
  wide: { reuse: 0.7, readAll: 0.8 },
  narrow: { reuse: 0.55, readAll: 0.5 },
  strings: { reuse: 0.65, readAll: 1.5 },
  rle: { reuse: 0.21, readAll: 0.36 },
  rdc: { reuse: 0.21, readAll: 0.4 },
}

const perShape = (measure: (shape: Shape) => Record<string, string>) =>
  Object.fromEntries((Object.keys(SHAPES) as Shape[]).map((shape) => [shape, measure(shape)]))

const rate = (path: string, { seconds }: { seconds: number }) => statSync(path).size / 1e6 / seconds

function columnFigures(path: string, interpreter: string | undefined, targets?: { reuse: number; readAll: number }) {
  const names = [
    'read-buffer',
    'read-aligned',
    'reuse',
    'one-thread',
    'batches',
    'touch',
    'read-fresh',
    'readAll',
  ] as const
  const runs = medians(Object.fromEntries(names.map((name) => [name, inNode(name, path)])), 7)
  const ratio = (name: string, limit: string) => runs[limit]!.seconds / runs[name]!.seconds
  const target = targets && { atLeast: targets.reuse }
  const cells: Record<string, string> = {
    '`reuse` / read into a 1 MB `Buffer`': figure(ratio('reuse', 'read-buffer'), target),
    '`reuse` / read into 1 MB, page-aligned': figure(ratio('reuse', 'read-aligned'), target),
    '`readAll()` / read into fresh memory': figure(
      ratio('readAll', 'read-fresh'),
      targets && { atLeast: targets.readAll },
    ),
    '`batches()` / `reuse`': figure(ratio('batches', 'reuse'), targets && { atLeast: 0.5 }),
    '`reuse` / `reuse` on one thread': figure(ratio('reuse', 'one-thread')),
  }
  for (const reader of interpreter ? ['pandas', 'pyreadstat'] : []) {
    runs[reader] = medians({ peer: inPython(interpreter!, reader, path) }, 1).peer
    if (runs[reader].rows !== runs.readAll!.rows) throw new Error(`${reader} finds another number of rows in ${path}`)
    cells[`${reader} / read into fresh memory`] = figure(ratio(reader, 'read-fresh'))
    cells[`\`readAll()\` / ${reader}`] = figure(ratio('readAll', reader))
  }
  const titles = {
    'read into a 1 MB `Buffer`': 'read-buffer',
    'read into 1 MB, page-aligned': 'read-aligned',
    'read into fresh memory': 'read-fresh',
    '`reuse`': 'reuse',
    '`readAll()`': 'readAll',
  }
  for (const [title, name] of Object.entries(titles)) cells[`MB/s: ${title}`] = figure(rate(path, runs[name]!))
  return cells
}

export function columns(withPeers: boolean): void {
  const python = withPeers ? findPython() : undefined
  printTable(
    'Files from SAS, inflated to 400 MB',
    perShape((shape) => columnFigures(inflated(shape, 400), python, TARGETS[shape])),
  )
}

export async function unrepeated(withPeers: boolean): Promise<void> {
  const python = withPeers ? findPython() : undefined
  const table: Record<string, Record<string, string>> = {}
  for (const name of Object.keys(MADE_UP) as MadeUp[]) {
    const path = await madeUp(name)
    table[name] = { 'file size, MB': figure(statSync(path).size / 1e6), ...columnFigures(path, python) }
  }
  printTable('Rows that do not repeat', table)
}

export function rows(withPeers: boolean): void {
  const peer = withPeers ? npmSas7bdat() : undefined
  const table = perShape((shape) => {
    const path = inflated(shape, 400)
    const ours = rate(path, medians({ rows: inNode('rows', path) }, 3).rows)
    const cat = medians({ cat: wholeProcess(COMMAND, 'cat', path, '--format', 'jsonl') }, 1).cat
    const cells = { '`rows()`, MB/s': figure(ours), '`unsas cat --format jsonl`, MB/s': figure(rate(path, cat)) }
    // The peer has no RDC, and would take minutes over 400 MB.
    if (!peer || shape === 'rdc') return cells
    const short = inflated(shape, 40)
    const theirs = rate(short, inNode('npm-sas7bdat', short, peer)())
    return {
      ...cells,
      'npm `sas7bdat`, MB/s': figure(theirs),
      '`rows()` / npm `sas7bdat`': figure(ours / theirs, { atLeast: 10 }),
    }
  })
  printTable('Rows, 400 MB', table)
}

export function small(): void {
  const table = perShape((shape) => {
    const path = original(shape)
    const reads = medians(
      { readAll: inNode('readAll', path), again: inNode('readAll-again', path), objects: inNode('small', path) },
      15,
    )
    const { node, inspect } = medians(
      { node: wholeProcess('-e', ''), inspect: wholeProcess(COMMAND, 'inspect', path) },
      15,
    )
    return {
      'file size, kB': figure(statSync(path).size / 1000),
      'open and `readAll()`, first in a process, ms': figure(reads.readAll.seconds * 1000, { under: 10 }),
      'open and `readAll()`, second, ms': figure(reads.again.seconds * 1000, { under: 10 }),
      '`readSas7bdat()`, first in a process, ms': figure(reads.objects.seconds * 1000),
      '`unsas inspect` less a bare `node`, ms': figure((inspect.seconds - node.seconds) * 1000, { under: 60 }),
    }
  })
  printTable('Small files', table)
}

export function huge(): void {
  const table = perShape((shape) => {
    const path = inflated(shape, 5000)
    const cases: Record<string, Case> = { '`reuse`': 'reuse', '`batches()`': 'batches' }
    // The rle file has its labels on its last page, which a stream cannot reach in time.
    if (shape !== 'rle') cases['a byte stream'] = 'stream'
    const cells: Record<string, string> = {}
    for (const [title, name] of Object.entries(cases)) {
      const run = inNode(name, path)()
      cells[`${title}: peak memory, MB`] = figure(run.peak_rss_mb, { under: 200 })
      cells[`${title}: MB/s`] = figure(rate(path, run))
    }
    rmSync(path)
    return cells
  })
  printTable('5 GB', table)
}
