import { mkdirSync, rmSync } from 'node:fs'
import { open } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { type ByteSink, SasError, temporaryIn } from '@unsas/sas7bdat/io'

/** A private folder that is made on first use, and goes when it is closed or the process ends. */
export class TempFolder {
  readonly #parent: string
  #made: Promise<{ path: string; remove(): void }> | undefined
  #count = 0

  constructor(parent = tmpdir()) {
    this.#parent = resolve(parent)
  }

  #failure(cause: unknown): SasError {
    const { code, message } = cause as NodeJS.ErrnoException
    const why = code === 'ENOSPC' ? 'the disk is full' : code === 'ENOENT' ? 'there is no such folder' : message
    return new SasError('IO', `Cannot write a temporary file in ${this.#parent}: ${why}. Set --temp-dir.`, { cause })
  }

  async #make() {
    const { onExit } = await import('signal-exit')
    const path = temporaryIn(this.#parent)
    mkdirSync(path, { mode: 0o700 })
    const forget = onExit(remove)
    function remove(): void {
      rmSync(path, { recursive: true, force: true })
      forget()
    }
    return { path, remove }
  }

  async path(): Promise<string> {
    this.#made ??= this.#make().catch((cause) => Promise.reject(this.#failure(cause)))
    return (await this.#made).path
  }

  /** A new file. Unlike an output, it is not flushed to disk. */
  async create(): Promise<ByteSink & { readonly path: string }> {
    const named = <Result>(work: Promise<Result>) => work.catch((cause) => Promise.reject(this.#failure(cause)))
    const path = join(await this.path(), `${this.#count++}`)
    const file = await named(open(path, 'ax'))
    return {
      path,
      keepsBytes: false,
      write: (bytes) => named(file.appendFile(bytes)),
      commit: () => named(file.close()),
      abort: () => file.close(),
    }
  }

  /** Gives the path of a new file with these bytes. */
  async save(chunks: AsyncIterable<Uint8Array>, signal?: AbortSignal): Promise<string> {
    const sink = await this.create()
    try {
      for await (const chunk of chunks) {
        signal?.throwIfAborted()
        await sink.write(chunk)
      }
    } finally {
      await sink.commit()
    }
    return sink.path
  }

  async close(): Promise<void> {
    const made = await this.#made?.catch(() => undefined)
    this.#made = undefined
    made?.remove()
  }
}
