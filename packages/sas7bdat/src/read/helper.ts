import { platform } from '#platform'
import { WORKER_SCRIPT } from '../generated/worker.js'
import type { Thread } from '../platform/platform.js'
import type { Job, Reply, Setup } from './worker.js'

/** A worker thread. One that cannot start, or fails, only costs speed: its replies are empty. */
export class Helper {
  /** Jobs that it has been promised and has not answered. */
  load = 0
  isReady = false
  /** Its memory, if that is shared, and the places in it that hold no batch. */
  memory: ArrayBufferLike | undefined
  readonly freeSlots: number[] = []
  readonly #awaited: ((reply: Reply) => void)[] = []
  #thread: Thread | undefined

  constructor(setup: Setup) {
    this.#awaited.push(({ memory }) => {
      this.isReady = this.#thread !== undefined
      this.memory = memory
      for (let slot = setup.slots - 1; memory && slot >= 0; slot--) this.freeSlots.push(slot)
    })
    try {
      this.#thread = platform.startThread(
        WORKER_SCRIPT,
        (reply) => this.#awaited.shift()?.(reply as Reply),
        () => this.stop(),
      )
      this.#thread.post(setup, [])
    } catch {
      this.stop()
    }
  }

  get canTakeJob(): boolean {
    return this.isReady && (!this.memory || this.freeSlots.length > 0)
  }

  run(job: Job): Promise<Reply> {
    return new Promise((resolve) => {
      if (!this.#thread) return resolve({})
      this.#awaited.push((reply) => {
        this.load--
        resolve(reply)
      })
      this.#thread.post(job, job.bytes ? [job.bytes] : [])
    })
  }

  /** Takes in the replies that have come. False where only the event loop can deliver them. */
  poll(): boolean {
    return this.#thread?.poll() ?? true
  }

  hold(held: boolean): void {
    this.#thread?.hold(held)
  }

  stop(): void {
    this.#thread?.stop()
    this.#thread = undefined
    this.isReady = false
    for (const answer of this.#awaited.splice(0)) answer({})
  }
}
