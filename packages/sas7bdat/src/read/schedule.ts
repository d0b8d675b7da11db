// Shares runs of pages between the calling thread and its helpers, and hands them back in order.
//
// A helper takes a run only if the calling thread has enough runs of its own before it to keep busy until the helper
// is done. So nobody waits for a worker, not even to start, and a slow consumer has most of its decoding done for it.
import { pageOffset } from '../format/header.js'
import { WORKER_SCRIPT } from '../generated/worker.js'
import { readExactly } from '../input/byte-source.js'
import type { Cancellation } from '../input/cancellation.js'
import type { Decoded } from '../kernel/decoder.js'
import { kernelCode } from '../kernel/module.js'
import { Helper } from '../platform/helper.js'
import type { PageReader, Run } from './page-reader.js'
import type { Range } from './range.js'
import type { Job, Reply, Setup } from './worker.js'

/** A run whose turn has come, with whatever was done for it ahead of time. */
export interface Turn extends Run {
  readonly batches?: Decoded[]
  /** Holds those of the batches that have no buffer of their own. */
  readonly memory?: ArrayBufferLike
  readonly bytes?: Uint8Array
}

class ReadHelper extends Helper<Job, Reply> {
  /** The places in its shared memory that hold no batch. */
  readonly freeSlots: number[]
  readonly #isShared: boolean

  constructor(setup: Setup) {
    super(WORKER_SCRIPT, setup)
    this.#isShared = setup.code.shared
    this.freeSlots = Array.from({ length: this.#isShared ? setup.slots : 0 }, (_, slot) => slot)
  }

  get canTakeJob(): boolean {
    return this.isReady && (!this.#isShared || this.freeSlots.length > 0)
  }
}

interface Task extends Run {
  fetched?: Promise<ArrayBuffer | undefined>
  helper?: ReadHelper
  slot?: number
  decoded?: Promise<Decoded[] | undefined>
}

const READ_AHEAD = 4
const JOBS_PER_HELPER = 3
/** A stream's first batch is small, so that it comes early. */
const FIRST_STREAM_BYTES = 2 ** 16

export class Schedule {
  readonly #reader: PageReader
  readonly #range: Range
  readonly #cancellation: Cancellation
  readonly #helpers: ReadHelper[]
  readonly #tasks: Task[] = []
  readonly #spareInputs: ArrayBuffer[] = []
  /** Gives back what the last turn was lent. */
  #release: (() => unknown) | undefined
  #nextPage: number
  #runPages: number

  constructor(reader: PageReader, range: Range, helperCount: number, cancellation: Cancellation) {
    const { input, plan, request } = reader
    this.#reader = reader
    this.#range = range
    this.#cancellation = cancellation
    cancellation.onCancel(() => this.#stop())
    this.#nextPage = range.firstPage
    this.#runPages = input.advance ? Math.ceil(FIRST_STREAM_BYTES / plan.layout.pageSize) : plan.maxPages
    const slots = request.shared ? 2 * JOBS_PER_HELPER : 1
    const setup = { code: kernelCode(request.shared), plan, descriptor: input.descriptor, slots }
    this.#helpers = Array.from({ length: helperCount }, () => new ReadHelper(setup))
  }

  /** The turn before must be over. */
  async next(): Promise<Turn | undefined> {
    this.#release?.()
    this.#release = undefined
    this.#extend()
    if (this.#tasks.length === 0) return undefined
    if (!this.#helpers.every((helper) => helper.poll()) || this.#cancellation.isPauseDue)
      await this.#cancellation.pause()
    if (this.#helpers.length) this.#assign()
    const task = this.#tasks.shift()
    if (!task?.helper && !task?.fetched) return task
    const { firstPage, pageCount, helper, slot } = task
    if (!helper) {
      const buffer = await task.fetched
      if (buffer) this.#release = () => this.#spareInputs.push(buffer)
      return { firstPage, pageCount, bytes: buffer && this.#viewOf(buffer, task) }
    }
    const batches = await helper.waitFor(task.decoded!)
    if (slot !== undefined) this.#release = () => helper.freeSlots.push(slot)
    return { firstPage, pageCount, batches, memory: helper.greeting.memory }
  }

  #stop(): void {
    this.#tasks.length = 0
    this.#nextPage = this.#range.endPage
    for (const helper of this.#helpers) helper.stop()
  }

  #extend(): void {
    const { input, plan } = this.#reader
    const { endPage, likelyEndPage } = this.#range
    const window = READ_AHEAD + 2 * JOBS_PER_HELPER * this.#helpers.length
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
    let ownRuns = 0
    for (const task of this.#tasks) {
      if (task.helper) continue
      const mostLoad = Math.min(JOBS_PER_HELPER, ownRuns - 1)
      for (const helper of this.#helpers) {
        if (helper.canTakeJob && helper.load < (task.helper?.load ?? mostLoad)) task.helper = helper
      }
      if (!task.helper) {
        ownRuns++
        continue
      }
      task.helper.load++
      task.slot = task.helper.freeSlots.pop()
      task.decoded = this.#delegate(task, task.helper)
    }
  }

  async #delegate(task: Task, helper: ReadHelper): Promise<Decoded[] | undefined> {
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
    const reply = await helper.run({ firstPage, pageCount, offset, bytes, slot: task.slot }, bytes ? [bytes] : [])
    if (reply.bytes) this.#spareInputs.push(reply.bytes)
    return reply.batches
  }
}
