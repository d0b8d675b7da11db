// What was written, for people. It goes to stderr, like every message.
import type { ConvertResult, TableResult } from '@unsas/jobs'
import { counted, gridOf, printable } from '@unsas/text/terminal'
import prettyBytes from 'pretty-bytes'

type Files = ConvertResult['files']

const sizeOf = (files: Files) => prettyBytes(files.reduce((sum, { bytes }) => sum + bytes, 0))
const took = () => `${process.uptime().toFixed(1)} s`

export async function printFiles({ rows, files }: Pick<ConvertResult, 'rows' | 'files'>): Promise<void> {
  const lines = files.map((file) => [
    printable(file.path ?? ''),
    counted(file.rows, '').replace(/ s?$/, ''),
    prettyBytes(file.bytes),
  ])
  console.error(
    `${await gridOf(['File', 'Rows', 'Size'], lines, ['Rows', 'Size'])}${counted(rows, 'row')} in ${counted(files.length, 'file')}, ${sizeOf(files)}, ${took()}`,
  )
}

export function lineFor({ source, destination, status, rows, files, error }: TableResult): string {
  const count = rows === undefined ? '' : `${counted(rows, 'row')} `
  const outcomes = {
    converted: `${count}to ${destination} (${counted(files.length, 'file')}, ${sizeOf(files)})`,
    planned: `would write ${count}to ${destination}`,
    skipped: `skipped, as ${destination} is there`,
    failed: `FAILED [${error?.code}]`,
  }
  return printable(`${source}: ${outcomes[status]}`)
}

export function printLibrary({ rows, files, tables }: ConvertResult): void {
  const counts = ['converted', 'planned', 'skipped', 'failed'].flatMap((wanted) => {
    const { length } = tables.filter(({ status }) => status === wanted)
    return length ? `${length} ${wanted}` : []
  })
  console.error(
    `\nOf ${counted(tables.length, 'table')}, ${counts.join(', ')}. Wrote ${counted(rows, 'row')}, ${sizeOf(files)}, in ${took()}.`,
  )
}
