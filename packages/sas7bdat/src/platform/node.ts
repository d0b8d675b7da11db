import { closeSync, createReadStream, fstatSync, openSync, readSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { MessageChannel, receiveMessageOnPort, Worker } from 'node:worker_threads'
import type { Input } from '../input/byte-source.js'
import { streamInput } from '../input/stream.js'
import { ioError } from './io-error.js'
import { pathOrUrl } from './location.js'
import type { Platform } from './platform.js'

function withPath<Result>(path: string, work: () => Result): Result {
  try {
    return work()
  } catch (cause) {
    throw ioError('read', path, cause)
  }
}

async function fileInput(path: string): Promise<Input> {
  const descriptor = withPath(path, () => openSync(path, 'r'))
  const stats = fstatSync(descriptor)
  // A file stream's pending read could not be cancelled, and would keep the process alive.
  if (stats.isFIFO()) return streamInput(new (await import('node:net')).Socket({ fd: descriptor, writable: false }))
  if (!stats.isFile() && !stats.isDirectory()) return streamInput(createReadStream('', { fd: descriptor }))
  return {
    // A folder's first read fails, and says why.
    size: stats.isFile() ? stats.size : 1,
    descriptor,
    // The thread pool's round trip would cost as much as reading a megabyte from the page cache.
    read: (into, offset) => withPath(path, () => readSync(descriptor, into, 0, into.length, offset)),
    close: () => closeSync(descriptor),
  }
}

const SERVE = `;const { workerData: port } = require('node:worker_threads')
port.on('message', worker.serve((...reply) => port.postMessage(...reply), require('node:fs').readSync))`

export const platform: Platform = {
  locate(place) {
    const found = pathOrUrl(place)
    return found instanceof URL ? found : fileInput(found)
  },
  fromHex: (text) => Buffer.from(text, 'hex'),
  cores: availableParallelism,
  sharesMemory: true,
  pause: () => new Promise(setImmediate),
  startThread(script, onMessage, onFailure) {
    const { port1: port, port2 } = new MessageChannel()
    // The program's flags, environment and output streams are not the worker's business, and would slow its start.
    const apart = { execArgv: [], env: {}, stdout: true, stderr: true }
    const worker = new Worker(script + SERVE, { ...apart, eval: true, workerData: port2, transferList: [port2] })
    worker.on('error', onFailure).on('exit', onFailure).unref()
    port.on('message', onMessage).unref()
    return {
      post: (message, transfer) => port.postMessage(message, transfer),
      poll() {
        for (let next = receiveMessageOnPort(port); next; next = receiveMessageOnPort(port)) onMessage(next.message)
        return true
      },
      hold: (held) => (held ? worker.ref() : worker.unref()),
      stop: () => void worker.terminate(),
    }
  },
}
