// Shares runs of pages between the calling thread and its helpers, and hands them back in order.
//
// Helpers take runs that lie a little way ahead. Whatever none of them has taken when its turn comes, the calling
// thread decodes itself. So a slow consumer gets all of its decoding done for it, and nobody waits for a worker to start.
import { platform } from '#platform'
import { pageOffset } from '../format/header.js'
import { readExactly } from '../input/byte-source.js'
import { kernelModule } from '../kernel/module.js'
import { Helper } from './helper.js'
import type { PageReader, Run } from './page-reader.js'
import type { Range } from './range.js'
import type { Decoded } from './worker.js'

/** A run whose turn has come, with whatever was done for it ahead of time. */
export interface Turn extends Run {
  readonly batches?: Decoded[]
  readonly bytes?: Uint8Array
}

interface Task extends Run {
  fetched?: Promise<ArrayBuffer | undefined>
  helper?: Helper
  decoded?: Promise<Decoded[] | undefined>
}

/** Helpers leave this many runs to the calling thread, which would otherwise have to wait for them. */
const LEAD = 3
const JOBS_PER_HELPER = 3
/** A stream's first batch is small, so that it comes early. */
const FIRST_STREAM_BYTES = 2 ** 16
const MOST_MILLISECONDS_UNPAUSED = 10

export class Schedule {
  readonly #reader: PageReader
  readonly #range: Range
  readonly #helpers: Helper[]
  readonly #tasks: Task[] = []
  readonly #spareInputs: ArrayBuffer[] = []
  readonly #spareOutputs: ArrayBuffer[] = []
  #lent: ArrayBuffer | undefined
  #nextPage: number
  #runPages: number
  #pausedAt = Date.now()

  constructor(reader: PageReader, range: Range, helperCount: number) {
    const { input, plan } = reader
    this.#reader = reader
    this.#range = range
    this.#nextPage = range.firstPage
    this.#runPages = input.advance ? Math.ceil(FIRST_STREAM_BYTES / plan.layout.pageSize) : plan.maxPages
    const setup = { module: kernelModule(), plan, descriptor: input.descriptor }
    this.#helpers = Array.from({ length: helperCount }, () => new Helper(setup, () => this.#assign()))
  }

  /** The turn before must be over. */
  async next(): Promise<Turn | undefined> {
    if (this.#lent) this.#spareInputs.push(this.#lent)
    this.#lent = undefined
    this.#extend()
    if (this.#tasks.length === 0) return undefined
    // Replies, timers and abort signals all need the event loop, and reading a local file never gives it a turn.
    if (this.#helpers.length || Date.now() - this.#pausedAt > MOST_MILLISECONDS_UNPAUSED) {
      await platform.pause()
      this.#pausedAt = Date.now()
    }
    this.#assign()
    const task = this.#tasks.shift()
    if (!task) return undefined
    const { firstPage, pageCount, helper } = task
    if (helper) {
      helper.hold(true)
      const batches = await task.decoded
      helper.hold(false)
      return { firstPage, pageCount, batches }
    }
    this.#lent = await task.fetched
    return { firstPage, pageCount, bytes: this.#lent && this.#viewOf(this.#lent, task) }
  }

  /** Takes back the buffer of a helper's batch, to be filled again. */
  recycle(buffer: ArrayBuffer): void {
    this.#spareOutputs.push(buffer)
  }

  stop(): void {
    this.#tasks.length = 0
    this.#nextPage = this.#range.endPage
    for (const helper of this.#helpers) helper.stop()
  }

  #extend(): void {
    const { input, plan } = this.#reader
    const { endPage, likelyEndPage } = this.#range
    const window = 1 + LEAD + (JOBS_PER_HELPER + 1) * this.#helpers.length
    while (this.#tasks.length < (this.#nextPage < likelyEndPage ? window : 1) && this.#nextPage < endPage) {
      const firstPage = this.#nextPage
      // If the rows go on past their likely end, the runs start small again.
      if (firstPage === likelyEndPage) this.#runPages = 1
      const pageCount = Math.min(
        this.#runPages,
        plan.maxPages,
        (firstPage < likelyEndPage ? likelyEndPage : endPage) - firstPage,
      )
      const task: Task = { firstPage, pageCount }
      if (input.remote) task.fetched = this.#fetch(task)
      this.#tasks.push(task)
      this.#nextPage += pageCount
      this.#runPages = Math.min(2 * this.#runPages, plan.maxPages)
    }
  }

  #viewOf(buffer: ArrayBuffer, { pageCount }: Run): Uint8Array {
    return new Uint8Array(buffer, 0, pageCount * this.#reader.plan.layout.pageSize)
  }

  /** A failure is dropped here. It comes up again if the run's turn comes, and is then reported in order. */
  async #fetch(run: Run): Promise<ArrayBuffer | undefined> {
    const { input, plan, request } = this.#reader
    const buffer = this.#spareInputs.pop() ?? new ArrayBuffer(plan.maxPages * plan.layout.pageSize)
    const reading = readExactly(input, this.#viewOf(buffer, run), pageOffset(request.layout.header, run.firstPage))
    return reading.then(
      () => buffer,
      () => undefined,
    )
  }

  #assign(): void {
    for (let i = LEAD; i < this.#tasks.length; i++) {
      const task = this.#tasks[i]!
      if (task.helper) continue
      for (const helper of this.#helpers) {
        if (helper.isReady && helper.load < (task.helper?.load ?? JOBS_PER_HELPER)) task.helper = helper
      }
      if (!task.helper) return
      task.helper.load++
      task.decoded = this.#delegate(task, task.helper)
    }
  }

  async #delegate(task: Task, helper: Helper): Promise<Decoded[] | undefined> {
    const { input, request } = this.#reader
    const { firstPage, pageCount } = task
    let bytes: ArrayBuffer | undefined
    if (input.descriptor === undefined) {
      bytes = await (task.fetched ?? this.#fetch(task))
      if (!bytes) {
        helper.load--
        return undefined
      }
    }
    const offset = pageOffset(request.layout.header, firstPage)
    const reply = await helper.run({ firstPage, pageCount, offset, bytes, spare: this.#spareOutputs.pop() })
    if (reply.bytes) this.#spareInputs.push(reply.bytes)
    return reply.batches
  }
}
