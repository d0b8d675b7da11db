import { closeSync, createReadStream, fstatSync, openSync, readSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { fileURLToPath } from 'node:url'
import { MessageChannel, receiveMessageOnPort, Worker } from 'node:worker_threads'
import { SasError } from '../errors.js'
import type { Input } from '../input/byte-source.js'
import { streamInput } from '../input/stream.js'
import { ioError } from './io-error.js'
import type { Platform } from './platform.js'

function withPath<Result>(path: string, work: () => Result): Result {
  try {
    return work()
  } catch (cause) {
    throw ioError('read', path, cause)
  }
}

function fileInput(path: string): Input {
  const descriptor = withPath(path, () => openSync(path, 'r'))
  const stats = fstatSync(descriptor)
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
    const scheme = /^([a-z][a-z\d+]+):\/\//i.exec(`${place}`)?.[1]?.toLowerCase()
    if (!scheme) return fileInput(`${place}`)
    if (scheme === 'file') return fileInput(fileURLToPath(place))
    if ((scheme === 'http' || scheme === 'https') && URL.canParse(place)) return new URL(place)
    throw new SasError('IO', `Cannot read this ${scheme}:// location. Give a path, or a valid file: or http(s): URL.`)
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
