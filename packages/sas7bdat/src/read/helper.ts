import { platform } from '#platform'
import { WORKER_SCRIPT } from '../generated/worker.js'
import type { Thread } from '../platform/platform.js'
import type { Job, Reply, Setup } from './worker.js'

/** A worker thread. One that cannot start, or fails, only costs speed: its replies are empty. */
export class Helper {
  /** Jobs that it has been promised and has not answered. */
  load = 0
  isReady = false
  readonly #awaited: ((reply: Reply) => void)[] = []
  #thread: Thread | undefined

  constructor(setup: Setup, onReply: () => void) {
    this.#awaited.push(() => {
      this.isReady = this.#thread !== undefined
    })
    const receive = (reply: unknown) => {
      this.#awaited.shift()?.(reply as Reply)
      onReply()
    }
    try {
      this.#thread = platform.startThread(WORKER_SCRIPT, receive, () => this.stop())
      this.#thread.post(setup, [])
    } catch {
      this.stop()
    }
  }

  run(job: Job): Promise<Reply> {
    return new Promise((resolve) => {
      if (!this.#thread) return resolve({})
      this.#awaited.push((reply) => {
        this.load--
        resolve(reply)
      })
      this.#thread.post(
        job,
        [job.bytes, job.spare].filter((buffer) => buffer !== undefined),
      )
    })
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
