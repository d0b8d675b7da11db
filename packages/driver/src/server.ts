// Runs SAS: one process, one private folder and one channel for each run.
import { randomBytes } from 'node:crypto'
import { setMaxListeners } from 'node:events'
import type { ByteSource } from '@unsas/sas7bdat'
import { type Codec, codecFor } from '@unsas/sas7bdat/text'
import { type Shell, type Ssh, SshError } from '@unsas/ssh'
import { closedError, DataError, OperationalError, translated } from './errors.js'
import type { ServerOptions } from './options.js'
import { programOf, resultName, type Step } from './program.js'
import { FOLDER_PREFIX, LOG_FOLLOWS, prepareScript, runScript, sweepScript } from './scripts.js'
import { Turns } from './turns.js'
import { judge, type Verdict } from './verdict.js'

export interface RunOptions {
  /** Stops SAS, and later ends the reading of its results. */
  readonly signal?: AbortSignal
  readonly timeoutMs?: number
}

/** A run that has succeeded. Its results stay on the server until it is closed. */
export interface Run {
  readonly verdicts: readonly Verdict[]
  resultOf(step: number): ByteSource
  close(): Promise<void>
}

function codecNamed(name: string): Codec {
  try {
    return codecFor(name)
  } catch {
    return { ...codecFor('us-ascii'), name }
  }
}

export class Server {
  /** The session's encoding, once a run has told it. */
  codec: Codec | undefined
  readonly #ssh: Ssh
  readonly #options: ServerOptions
  readonly #workDir: string
  readonly #turns: Turns
  readonly #closing = new AbortController()
  readonly #open = new Set<() => Promise<void>>()
  /** The folders of runs whose link was lost. Undefined when no sweep is due. */
  #orphans: string[] | undefined = []

  constructor(ssh: Ssh, options: ServerOptions) {
    this.#ssh = ssh
    this.#options = options
    this.#workDir = (options.workDir ?? '/tmp').replace(/(?<=.)\/+$/, '')
    this.#turns = new Turns(options.concurrency ?? 4)
    setMaxListeners(0, this.#closing.signal)
  }

  #encoded(text: string): Uint8Array {
    const bytes = (this.codec ?? codecFor('us-ascii')).encode(text)
    if (bytes) return bytes
    throw new DataError(
      'BAD_VALUE',
      `The statement or a path has a character that the SAS session's encoding, ${this.codec?.name}, lacks. Start SAS in UTF-8, as with the command sas_u8.`,
    )
  }

  async #runIn(shell: Shell, folder: string, steps: readonly Step[], options: ServerOptions) {
    const program = programOf(steps, folder, options)
    const selects = steps.flatMap(({ statement }, i) => (statement.verb === 'select' ? i : []))
    const bytes = this.#encoded(program.text)
    if (this.#orphans) shell.run(sweepScript(this.#workDir, this.#orphans)).catch(() => {})
    this.#orphans = undefined
    const [prepared, ran] = await Promise.all([
      shell.run(prepareScript(folder, bytes)),
      shell.run(runScript(selects, options), { background: true }),
    ])
    if (prepared.status !== 0 || ran.status !== 0)
      throw new OperationalError(
        'WORK_DIR',
        `Cannot write in ${this.#workDir} on the server, which may be full. Name another folder with --work-dir. ${shell.stderr.split('\n')[0]}`.trim(),
      )

    const lines = ran.stdout.toString('latin1').split(/\r?\n/)
    const logAt = lines.indexOf(LOG_FOLLOWS)
    const [status = -1, ...sizes] = lines[0]!.trim().split(/\s+/).map(Number)
    const encoding = lines
      .find((line) => line.includes(`${program.mark} start `))
      ?.trim()
      .split(' ')
      .at(-1)
    if (encoding && encoding !== this.codec?.name) this.codec = codecNamed(encoding)
    const decoded = lines.map((line) =>
      /[\x80-\xff]/.test(line) ? (this.codec ?? codecFor('utf-8')).decode(Buffer.from(line, 'latin1')) : line,
    )
    const verdicts = judge(
      { status, output: decoded.slice(1, logAt).join('\n'), log: decoded.slice(logAt + 1) },
      program,
      steps,
      options,
    )
    return { verdicts, sizes: new Map(selects.map((step, i) => [step, sizes[i]!])) }
  }

  /** `bare` leaves out the libraries and the caller's code. */
  async run(
    steps: readonly Step[],
    { signal, timeoutMs = this.#options.timeoutMs }: RunOptions,
    bare = false,
  ): Promise<Run> {
    const options = bare ? { ...this.#options, libraries: undefined, init: undefined } : this.#options
    const folder = `${this.#workDir}/${FOLDER_PREFIX}${randomBytes(12).toString('hex')}`
    const life = new AbortController()
    const signals = [this.#closing.signal, ...(signal ? [signal] : [])]
    let opening: Promise<Shell> | undefined
    let closing: Promise<void> | undefined

    const close = (reason: unknown = closedError('result')): Promise<void> => {
      life.abort(reason)
      for (const each of signals) each.removeEventListener('abort', onAbort)
      closing ??= (async () => (await opening?.catch(() => undefined))?.close(reason))().finally(() =>
        this.#open.delete(close),
      )
      return closing
    }
    const onAbort = ({ target }: Event) => void close((target as AbortSignal).reason)
    const failure = (error: unknown) => {
      if (error instanceof SshError && error.code === 'DISCONNECTED') this.#orphans = [...(this.#orphans ?? []), folder]
      return life.signal.aborted ? life.signal.reason : translated(error)
    }
    for (const each of signals) each.throwIfAborted()
    for (const each of signals) each.addEventListener('abort', onAbort)
    this.#open.add(close)

    let timer: NodeJS.Timeout | undefined
    let endTurn = () => {}
    try {
      endTurn = await this.#turns.take(life.signal)
      if (timeoutMs)
        timer = setTimeout(
          () => close(new OperationalError('TIMEOUT', `SAS did not finish in ${timeoutMs / 1000} s, and was stopped.`)),
          timeoutMs,
        )
      opening = this.#ssh.shell()
      const shell = await opening
      life.signal.throwIfAborted()
      const { verdicts, sizes } = await this.#runIn(shell, folder, steps, options)
      const resultOf = (step: number): ByteSource => {
        const size = sizes.get(step)
        if (!size)
          throw new OperationalError(
            'NO_RESULT',
            `SAS reported success, and there is no result in ${this.#workDir}. If SAS runs on another host, give --work-dir a folder that both share.`,
          )
        const file = this.#ssh.fileIn(shell, `${resultName(step)}.sas7bdat`, size)
        return {
          size,
          read: (into, offset) => file.read(into, offset).catch((error) => Promise.reject(failure(error))),
        }
      }
      return { verdicts, resultOf, close: () => close() }
    } catch (error) {
      const reason = failure(error)
      await close(reason)
      throw reason
    } finally {
      clearTimeout(timer)
      endTurn()
    }
  }

  /** Stops every run, and waits for the server to tidy up after them. */
  async close(): Promise<void> {
    const open = [...this.#open]
    this.#closing.abort(closedError())
    await Promise.all(open.map((close) => close()))
    this.#ssh.close()
  }
}
