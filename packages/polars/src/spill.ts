import { randomBytes } from 'node:crypto'
import { closeSync, mkdirSync, openSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { batchMessage, END_OF_STREAM } from '@unsas/arrow/ipc'
import { type Batch, type Column, SasError } from '@unsas/sas7bdat'
import { temporaryIn } from '@unsas/sas7bdat/io'
import { FileBlock, Footer } from 'apache-arrow/ipc/metadata/file'
import { onExit } from 'signal-exit'
import { bareSchemaOf, scratchBuffer } from './ipc.js'

const MAGIC = Buffer.from('ARROW1\0\0')

/** A batch that stands in the file `times` times, and takes its space once. */
export type Repeated = Batch & { readonly times?: number }

/** False if, on Windows, it is still mapped by a frame. */
function remove(folder: string): boolean {
  try {
    rmSync(folder, { recursive: true, force: true })
    return true
  } catch {
    return false
  }
}

/** A private folder of Arrow IPC files, which goes when it is disposed or the process ends. */
export class Spill {
  /** In the name of each file. */
  readonly id = randomBytes(8).toString('hex')
  readonly #folder: string
  readonly #forget: () => void
  #files = 0

  constructor(tempDir = tmpdir()) {
    const parent = resolve(tempDir)
    if (/[*?[=]/.test(parent)) {
      throw new SasError(
        'BAD_OPTION',
        `polars would take ${parent} for a pattern or a partition. Choose a tempDir without *, ?, [ or =.`,
      )
    }
    this.#folder = temporaryIn(parent)
    this.#io(() => mkdirSync(this.#folder, { mode: 0o700 }))
    this.#forget = onExit(() => void remove(this.#folder))
  }

  #io<Result>(work: () => Result): Result {
    try {
      return work()
    } catch (cause) {
      throw new SasError(
        'IO',
        `Cannot write to ${this.#folder}: ${(cause as Error).message}. Make room, or set tempDir.`,
        { cause },
      )
    }
  }

  /** Gives the new file's path. */
  async write(columns: readonly Column[], batches: AsyncIterable<Repeated> | Iterable<Repeated>): Promise<string> {
    const path = join(this.#folder, `${this.#files++}-${this.id}.ipc`)
    const descriptor = this.#io(() => openSync(path, 'wx', 0o600))
    try {
      let size = 0
      const append = (bytes: Uint8Array) => {
        this.#io(() => writeFileSync(descriptor, bytes))
        size += bytes.length
      }
      const schema = bareSchemaOf(columns)
      const bufferOf = scratchBuffer()
      const blocks: FileBlock[] = []
      // The file is for polars alone, which takes the schema from the footer.
      append(MAGIC)
      for await (const batch of batches) {
        const { headerSize, bodySize, writeTo } = batchMessage(batch)
        const block = new FileBlock(headerSize, bodySize, size)
        for (let i = 0; i < (batch.times ?? 1); i++) blocks.push(block)
        const message = bufferOf(headerSize + bodySize)
        writeTo(message)
        append(message)
      }
      const footer = Footer.encode(new Footer(schema, undefined, blocks, []))
      append(
        Buffer.concat([
          END_OF_STREAM,
          footer,
          new Uint8Array(Int32Array.of(footer.length).buffer),
          MAGIC.subarray(0, 6),
        ]),
      )
      return path
    } finally {
      closeSync(descriptor)
    }
  }

  dispose(): void {
    if (remove(this.#folder)) this.#forget()
  }
}
