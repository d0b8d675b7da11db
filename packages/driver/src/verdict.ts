// Whether a run did what was asked. The exit status proves nothing: our marks, SQLRC and the row count decide.
import { DataError, type DriverError, kindOf, OperationalError, positionIn } from './errors.js'
import { type Message, type Section, sectionsOf } from './log.js'
import type { ServerOptions } from './options.js'
import { type Program, RESULT_LIBRARY, type Step } from './program.js'
import { passwordsIn, redactor } from './redact.js'

/** What the server says when SAS has ended. */
export interface Report {
  readonly status: number
  /** The end of what the command itself printed. */
  readonly output: string
  readonly log: readonly string[]
}

export interface Verdict {
  /** SQLOBS */
  readonly rowCount: number
  readonly warnings: readonly string[]
}

/** In any language, a dropped column's warning names the table that we had SAS write. */
const LOST_DATA = new RegExp(`already exists on file|truncat|character data was lost|${RESULT_LIBRARY}\\.`, 'i')
/** Notes that mean that the result may not be what was asked for. */
const NOTABLE = /remerging|invalid (argument|numeric|data)|division by zero/i

const isError = ({ level }: Message) => level === 'error'

function offsetOf({ underlined }: Message, { lines }: Step): number | undefined {
  const line =
    underlined &&
    lines.filter(({ text }) => underlined.echo.endsWith(` ${text}`)).sort((a, b) => b.text.length - a.text.length)[0]
  return line?.marks.findLast(
    ({ column }) => column <= underlined!.column - (underlined!.echo.length - line.text.length),
  )?.start
}

function startFailure({ status, output }: Report, [before]: readonly Section[], options: ServerOptions): DriverError {
  const command = [options.sasCommand ?? 'sas'].flat()[0]
  if (status === 126 || status === 127)
    return new OperationalError(
      'NO_SAS',
      `The server cannot run ${command}. Give SAS's full path with --sas-command, such as /opt/sas/SASFoundation/9.4/sas.`,
    )
  const log = redactor(passwordsIn([options.sasOptions, options.sasCommand].flat().join(' ')))(
    [output, ...before!.messages.map(({ text }) => text)].join('\n').trim(),
  )
  const said = log.split('\n').find((line) => /^ERROR/.test(line)) ?? log.split('\n').at(-1)
  return new OperationalError('NO_SAS', `SAS did not start, and ended with status ${status}. ${said}`.trim(), { log })
}

/** A verdict for each step, or the first failure. */
export function judge(report: Report, { mark }: Program, steps: readonly Step[], options: ServerOptions): Verdict[] {
  const sections = sectionsOf(report.log, mark)
  const [, start, ...rest] = sections
  if (!start) throw startFailure(report, sections, options)
  const passwords = passwordsIn(options.init)
  const hasEnded = rest.at(-1)?.words[0] === 'end'

  return steps.map((step, i): Verdict => {
    const [during, done] = [rest[2 * i], rest[2 * i + 1]]
    const messages = [
      ...(i ? [] : start.messages),
      ...(during?.messages ?? []),
      ...(i === steps.length - 1 ? (done?.messages ?? []) : []),
    ]
    const [status = -1, rowCount = -1] = done?.words.slice(1).map(Number) ?? []
    const redact = (text: string) =>
      redactor([...passwords, ...passwordsIn(step.statement.text), ...step.secrets])(text)
    const details = () => ({
      log: redact(messages.map(({ text }) => text).join('\n')),
      ...(steps.length > 1 && { completed: i }),
    })
    const wordsOf = ({ text }: Message) => redact(text.replace(/^[^:]*: */, ''))

    const first = messages.find(isError)
    if (first) {
      const [Kind, code] = kindOf(first.text, status)
      throw new Kind(code, wordsOf(first), {
        ...details(),
        position: positionIn(step.statement.text, offsetOf(first, step)),
      })
    }
    if (!done || (!hasEnded && i === steps.length - 1)) {
      const outcome = step.statement.verb === 'select' ? '' : ' Check whether the statement took effect.'
      throw new OperationalError(
        'SAS_ENDED',
        `SAS ended too early, with status ${report.status}. It was killed, or the disk is full.${outcome}`,
        details(),
      )
    }
    if (!(status >= 0 && status < 8)) {
      const [Kind, code] = kindOf('', status)
      throw new Kind(code, `The statement failed with SQLRC ${status}, and the log does not say why.`, details())
    }

    const own = during!.messages.filter(({ level }) => level === 'warning')
    const lost = own.find(({ text }) => LOST_DATA.test(text))
    if (lost) {
      const remedy =
        step.statement.verb === 'select' ? 'Give each column a name of its own, with AS.' : 'The statement has run.'
      throw new DataError('LOST_DATA', `SAS has dropped data: ${wordsOf(lost)} ${remedy}`, details())
    }
    if (status > 0 && own.length === 0)
      throw new DataError(
        'LOST_DATA',
        'SAS gave a warning that cannot be found in its log, so the result cannot be trusted.',
        details(),
      )
    const isOurLimit = ({ text }: Message) => step.mostRows !== undefined && text.includes('OUTOBS=')
    const told = messages.filter((message) =>
      message.level === 'warning' ? !isOurLimit(message) : NOTABLE.test(message.text),
    )
    return { rowCount, warnings: told.map(wordsOf) }
  })
}
