// The memory and threads that encode row groups. Threads share one group's columns, so more of them need no more memory.
import { readFileSync } from 'node:fs'
import { Worker } from 'node:worker_threads'
import { encodeColumns } from './chunk-encoder.js'
import { Counter, type Job, type Kernel, scratchAt } from './job.js'

const PAGE = 2 ** 16
/** Converting a library uses one engine for file after file. */
const IDLE_MILLISECONDS = 1000

let compiled: WebAssembly.Module | undefined
let idle: { engine: Engine; timer: NodeJS.Timeout } | undefined

export class Engine {
  readonly memory = new WebAssembly.Memory({ initial: 1, maximum: 65536, shared: true })
  readonly #kernel: Kernel
  readonly #regions = new Map<string, { at: number; size: number }>()
  readonly #workers: Worker[] = []
  #failure: Error | undefined
  #wake = () => {}

  private constructor() {
    compiled ??= new WebAssembly.Module(readFileSync(new URL('./parquet.wasm', import.meta.url)))
    this.#kernel = new WebAssembly.Instance(compiled, { env: { memory: this.memory } }).exports as unknown as Kernel
  }

  static acquire(): Engine {
    const engine = idle?.engine ?? new Engine()
    clearTimeout(idle?.timer)
    idle = undefined
    return engine
  }

  /** `isSettled` says that no job is under way, so that it can be used again. */
  release(isSettled: boolean): void {
    const stop = () => {
      if (idle?.engine === this) idle = undefined
      for (const worker of this.#workers) void worker.terminate()
    }
    if (idle || !isSettled || this.#failure) stop()
    else idle = { engine: this, timer: setTimeout(stop, IDLE_MILLISECONDS).unref() }
  }

  /** The address of a named region. If it has to grow, it moves and its bytes are lost. Untouched bytes cost nothing. */
  region(name: string, size: number): number {
    let region = this.#regions.get(name)
    if (!region || region.size < size) {
      const pages = Math.ceil(Math.max(size, 2 * (region?.size ?? 0)) / PAGE)
      // One more page takes the kernel's overshoot.
      region = { at: this.memory.grow(pages + 1) * PAGE, size: pages * PAGE }
      this.#regions.set(name, region)
    }
    return region.at
  }

  /** Has this many workers start, if they have not. */
  hire(count: number): void {
    while (this.#workers.length < count) {
      const workerData = { compiled, memory: this.memory }
      const worker = new Worker(new URL('./parquet-worker.js', import.meta.url), {
        workerData,
        execArgv: [],
        // Compressed pages are freed only by a collection, so those should come often.
        resourceLimits: { maxYoungGenerationSizeMb: 3 },
        stdout: true,
        stderr: true,
      })
      worker.on('message', () => this.#wake())
      worker.on('error', (error) => {
        this.#failure = error
        this.#wake()
      })
      worker.unref()
      this.#workers.push(worker)
    }
  }

  #scratchFor(thread: number, job: Job): number {
    return this.region(`scratch ${thread}`, scratchAt(0, job).size)
  }

  /** Sets up to `helpers` workers to it. */
  start(job: Job, helpers: number): void {
    this.#workers.slice(0, helpers).forEach((worker, i) => {
      worker.postMessage({ job, scratch: this.#scratchFor(i + 1, job) })
    })
  }

  /** Takes on the columns that are left, and waits for the rest. */
  async finish(job: Job): Promise<void> {
    encodeColumns(this.#kernel, this.memory, job, this.#scratchFor(0, job))
    while (Atomics.load(job.counters, Counter.finished) < job.storages.length) {
      if (this.#failure) throw this.#failure
      for (const worker of this.#workers) worker.ref()
      await new Promise<void>((resolve) => (this.#wake = resolve))
      for (const worker of this.#workers) worker.unref()
    }
  }
}
