import type { Platform } from './platform.js'

const SERVE = `;const receive = worker.serve((reply, transfer) => postMessage(reply, transfer))
onmessage = (event) => receive(event.data)`

export const platform: Platform = {
  locate: (place) => new URL(place, globalThis.location?.href),
  fromHex: (text) => Uint8Array.from(text.match(/../g)!, (pair) => Number.parseInt(pair, 16)),
  cores: () => globalThis.navigator?.hardwareConcurrency ?? 1,
  // Few pages are allowed to share memory, and a browser's TextDecoder refuses it.
  sharesMemory: false,
  // Timers are slowed to 4 ms, and to a second in a hidden tab; messages are not.
  pause: () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel()
      port1.onmessage = () => resolve(port1.close())
      port2.postMessage(null)
    }),
  startThread(script, onMessage, onFailure) {
    const url = URL.createObjectURL(new Blob([script, SERVE], { type: 'text/javascript' }))
    const worker = new Worker(url)
    URL.revokeObjectURL(url)
    worker.onmessage = (event) => onMessage(event.data)
    worker.onerror = onFailure
    return {
      post: (message, transfer) => worker.postMessage(message, transfer),
      poll: () => false,
      hold() {},
      stop: () => worker.terminate(),
    }
  },
}
