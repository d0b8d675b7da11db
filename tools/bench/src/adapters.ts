import { statSync } from 'node:fs'
import { findPython } from '@unsas/python'
import { inflated, madeUp, SHAPES, type Shape } from './inputs.js'
import { inAdapter, inNode, inPython, medians } from './measure.js'
import { figure, printTable } from './report.js'

function adapterFigures(shape: string, path: string, python: string | undefined): Record<string, string> {
  const rate = ({ seconds }: { seconds: number }) => statSync(path).size / 1e6 / seconds
  const [readAll, toArrow, readSas] = (['readAll', 'toArrow', 'readSas'] as const).map((name) => inAdapter(name, path))
  const runs = medians({ touch: inNode('touch', path), readAll: readAll!, toArrow: toArrow!, readSas: readSas! }, 7)
  const cells: Record<string, string> = {
    '`toArrow` / `readAll()`, time': figure(runs.toArrow.seconds / runs.readAll.seconds, { under: 1.1 }),
    '`readSas`, MB/s': figure(rate(runs.readSas)),
    '`readSas`: peak memory, MB': figure(runs.readSas.peak_rss_mb, {
      under: Math.round(1.3 * runs.readSas.result_mb! + 150),
    }),
  }
  if (python) {
    const atLeast = shape === 'wide' || shape === 'narrow' ? 2 : 8
    cells['`readSas` / pandas, speed'] = figure(inPython(python, 'pandas', path)().seconds / runs.readSas.seconds, {
      atLeast,
    })
  }
  if (shape === 'wide') {
    const { three, all } = medians({ three: inAdapter('collectSas', path), all: readSas! }, 7)
    cells['`collectSas` of 3 columns / `readSas`, time'] = figure(three.seconds / all.seconds, { under: 0.25 })
  }
  for (const [title, name] of [
    ['`scanSas` and a count', 'scanSas'],
    ['`fromArrow` to a sink', 'fromArrow'],
    ['`writeSas` to a sink', 'writeSas'],
  ] as const) {
    cells[`${title}, MB/s`] = figure(rate(inAdapter(name, path)()))
  }
  return cells
}

export async function adapters(withPeers: boolean): Promise<void> {
  const python = withPeers ? findPython() : undefined
  const paths = {
    ...Object.fromEntries(Object.keys(SHAPES).map((shape) => [shape, inflated(shape as Shape, 400)])),
    warehouse: await madeUp('warehouse'),
  }
  const table = Object.entries(paths).map(([shape, path]) => [shape, adapterFigures(shape, path, python)])
  printTable('Arrow and polars: MB/s are of the sas7bdat file', Object.fromEntries(table))
}
