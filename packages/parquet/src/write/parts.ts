import type { ByteSink } from '@unsas/sas7bdat/io'
import { ByteWriter, type Written } from '@unsas/transfer'
import { MAGIC, PART_KEY, type PartMark, sizeOf } from '../format.js'
import type { FooterMaker, RowGroup } from './footer.js'

export interface PartsOptions {
  /** Gives the target for each file in turn. */
  open(index: number): ByteSink | Promise<ByteSink>
  /** Given for a folder of parts, whose targets are committed as they fill. */
  readonly mark?: Pick<PartMark, 'table' | 'shard'>
}

/** The files that row groups are appended to. */
export class Parts {
  readonly written: Written[] = []
  /** What a file takes besides its row groups. */
  readonly overhead: number
  /** Where the next row group would start in the current file. */
  offset = MAGIC.length
  readonly #options: PartsOptions
  readonly #footerOf: FooterMaker
  #groups: Pick<RowGroup, 'rowCount' | 'footer'>[] = []
  #footerBytes = 0
  #buffer = Buffer.alloc(0)
  #lastWrite: Promise<void> | undefined
  #file: { target: ByteSink; writer: ByteWriter } | undefined
  /** The last file's footer, and its flush to disk, go on while the next file is written. */
  #closing: Promise<void> = Promise.resolve()

  constructor(options: PartsOptions, footerOf: FooterMaker) {
    this.#options = options
    this.#footerOf = footerOf
    this.overhead = MAGIC.length + sizeOf(footerOf([]))
  }

  /** How large the current file would be if it ended now. */
  get size(): number {
    return this.offset - MAGIC.length + this.#footerBytes + this.overhead
  }

  get isEmpty(): boolean {
    return this.#groups.length === 0
  }

  async #current() {
    if (!this.#file) {
      const target = await this.#options.open(this.written.length)
      this.#file = { target, writer: new ByteWriter(target) }
      await this.#file.writer.write(MAGIC)
    }
    return this.#file
  }

  async append({ rowCount, footer, size, copyTo }: RowGroup): Promise<void> {
    const { target, writer } = await this.#current()
    // Touching new memory takes longer than filling it.
    await this.#lastWrite
    if (target.keepsBytes !== false || this.#buffer.length < size)
      this.#buffer = Buffer.allocUnsafeSlow(target.keepsBytes === false ? 2 * size : size)
    copyTo(this.#buffer)
    this.#groups.push({ rowCount, footer })
    this.#footerBytes += footer.length
    this.offset += size
    await writer.write(this.#buffer.subarray(0, size))
    this.#lastWrite = writer.flush()
    this.#lastWrite.catch(() => {})
  }

  async close(last: boolean): Promise<void> {
    const { mark } = this.#options
    const { target, writer } = await this.#current()
    const marks: [string, string][] = mark
      ? [[PART_KEY, JSON.stringify({ ...mark, index: this.written.length, last })]]
      : []
    const footer = this.#footerOf(this.#groups, marks)
    await this.#closing
    this.written.push({
      rows: this.#groups.reduce((sum, { rowCount }) => sum + rowCount, 0),
      bytes: this.offset + sizeOf(footer),
    })
    this.#closing = (async () => {
      try {
        for (const piece of footer) await writer.write(piece)
        await writer.flush()
        if (mark) await target.commit()
      } catch (error) {
        if (mark) await writer.abort(error)
        throw error
      }
    })()
    this.#closing.catch(() => {})
    this.#file = undefined
    this.#groups = []
    this.#footerBytes = 0
    this.offset = MAGIC.length
    if (last) await this.#closing
  }

  /** No write is under way after this. */
  async abandon(reason: unknown): Promise<void> {
    await this.#closing.catch(() => {})
    if (this.#options.mark) await this.#file?.writer.abort(reason)
    else await this.#file?.writer.flush().catch(() => {})
  }
}
