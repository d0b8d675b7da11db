import * as jobs from '@unsas/jobs'
import { SasError } from '@unsas/sas7bdat/adapter'
import { progressBar } from './progress.js'
import { type Flags, run, tell } from './run.js'
import { printJson } from './stdout.js'
import { lineFor, printFiles, printLibrary } from './summary.js'

export async function convert(
  sources: string[],
  destination: string | undefined,
  { json, ...flags }: Flags<jobs.ConvertOptions> & { json?: boolean },
): Promise<void> {
  if (destination === '-' && (json || process.stdout.isTTY))
    throw new SasError(
      'BAD_OPTION',
      json ? 'The data and the --json summary cannot both go to stdout.' : 'To look at rows, use `unsas cat`.',
    )
  const bar = await progressBar()
  const onTable: jobs.ConvertOptions['onTable'] = (table, index, count) => {
    bar?.clear()
    if (!json && count > 1) console.error(`[${index + 1}/${count}] ${lineFor(table)}`)
  }
  const result = await run(
    { ...flags, onTable },
    (options: jobs.ConvertOptions) => jobs.convert(sources, destination, options),
    bar,
  )
  const { tables } = result
  if (json) printJson({ ...result, seconds: Number(process.uptime().toFixed(3)) })
  else if (tables.length !== 1) printLibrary(result)
  else if (tables[0]!.status !== 'converted') console.error(lineFor(tables[0]!))
  else if (destination !== '-') await printFiles(result)
  for (const { source, error } of tables) {
    if (!error) continue
    tell(`${source}: ${error.message} [${error.code}]`)
    process.exitCode = 2
  }
}
