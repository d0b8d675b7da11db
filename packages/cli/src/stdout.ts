import type { Format, PrintOptions } from '@unsas/jobs'
import { SasError } from '@unsas/sas7bdat/adapter'
import { type ByteSink, streamSink } from '@unsas/storage'
import { printableLines } from '@unsas/text/terminal'

export const printJson = (value: unknown): void =>
  void process.stdout.write(`${printableLines(JSON.stringify(value, null, 2))}\n`)

/** Where and how rows are printed. On a terminal, no value can steer it. */
export function printing(given: Format | undefined): PrintOptions & { target: ByteSink; format: Format } {
  const { stdout } = process
  const format = given ?? (stdout.isTTY ? 'table' : 'jsonl')
  const sink = streamSink(stdout)
  if (!stdout.isTTY) return { target: sink, format }
  if (!['table', 'jsonl', 'csv', 'tsv'].includes(format))
    throw new SasError('BAD_OPTION', `The format ${format} is binary. Send it to a file or a pipe.`)
  const write = (bytes: Uint8Array) => sink.write(Buffer.from(printableLines(`${Buffer.from(bytes)}`)))
  return { target: { ...sink, write }, format, screenWidth: stdout.columns }
}
