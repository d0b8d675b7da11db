import * as jobs from '@unsas/jobs'
import { SasError } from '@unsas/sas7bdat/adapter'
import { counted } from '@unsas/text/terminal'
import { progressBar } from './progress.js'
import { type Flags, run, tell } from './run.js'
import { printing, printJson } from './stdout.js'
import { printFiles } from './summary.js'

type QueryFlags = Flags<jobs.QueryOptions> & { output?: string; json?: boolean }

export async function query(folder: string, sql: string, { output, json, ...flags }: QueryFlags): Promise<void> {
  const isPrinted = output === undefined || output === '-'
  if (json && isPrinted)
    throw new SasError('BAD_OPTION', '--json sums up what -o wrote. For the rows as JSON, use --format jsonl.')
  const bar = await progressBar()
  const { target, ...print } = isPrinted ? printing(flags.format) : { target: undefined }
  const write = (bytes: Uint8Array) => {
    bar?.clear()
    return target!.write(bytes)
  }
  const destination = target ? { ...target, write } : output!
  const result = await run(
    { ...flags, ...print },
    (options: jobs.QueryOptions) => jobs.query(folder, sql, destination, options),
    bar,
  )
  if (json) printJson(result)
  else if (!result.hasRows) tell(`Done: ${counted(result.rows, 'row')}.`)
  else if (!isPrinted) await printFiles(result)
}
