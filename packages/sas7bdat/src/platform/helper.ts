import { platform } from '#platform'
import type { Thread } from './platform.js'

/** Each thread costs about 25 MB, and few consumers keep up with more. */
const DEFAULT_THREADS = 4

export const mostHelpers = (threads = Math.min(platform.cores(), DEFAULT_THREADS)): number => threads - 1

/** A worker thread. One that cannot start, or fails, only costs speed: its replies are empty. */
export class Helper<Job, Reply> {
  /** Jobs that it has been promised and has not answered. */
  load = 0
  isReady = false
  /** Its reply to the setup. */
  greeting: Partial<Reply> = {}
  readonly #awaited: ((reply: Partial<Reply>) => void)[] = []
  #thread: Thread | undefined

  /** The script answers the setup, then each job, in order. */
  constructor(script: string, setup: unknown) {
    this.#awaited.push((greeting) => {
      this.isReady = this.#thread !== undefined
      this.greeting = greeting
    })
    try {
      this.#thread = platform.startThread(
        script,
        (reply) => this.#awaited.shift()?.(reply as Reply),
        () => this.stop(),
      )
      this.#thread.post(setup, [])
    } catch {
      this.stop()
    }
  }

  run(job: Job, transfer: ArrayBuffer[]): Promise<Partial<Reply>> {
    return new Promise((resolve) => {
      if (!this.#thread) return resolve({})
      this.#awaited.push((reply) => {
        this.load--
        resolve(reply)
      })
      this.#thread.post(job, transfer)
    })
  }

  /** Takes in the replies that have come. False where only the event loop can deliver them. */
  poll(): boolean {
    return this.#thread?.poll() ?? true
  }

  /** The thread keeps the process alive only while it is waited for. */
  async waitFor<Result>(work: Promise<Result>): Promise<Result> {
    this.#thread?.hold(true)
    const result = await work
    this.#thread?.hold(false)
    return result
  }

  stop(): void {
    this.#thread?.stop()
    this.#thread = undefined
    this.isReady = false
    for (const answer of this.#awaited.splice(0)) answer({})
  }
}
