import { parentPort, workerData } from 'node:worker_threads'
import { encodeColumns } from './chunk-encoder.js'
import type { Job, Kernel } from './job.js'

const { compiled, memory } = workerData as { compiled: WebAssembly.Module; memory: WebAssembly.Memory }
const kernel = new WebAssembly.Instance(compiled, { env: { memory } }).exports as unknown as Kernel

parentPort!.on('message', ({ job, scratch }: { job: Job; scratch: number }) => {
  // This brings the thread's view up to date with memory that another has added.
  memory.grow(0)
  if (encodeColumns(kernel, memory, job, scratch)) parentPort!.postMessage(null)
})
