// A link in a thread of its own, which goes on carrying bytes while the driver decodes, as a network would.
import { parentPort, workerData } from 'node:worker_threads'
import { startLink } from '@unsas/servers'

parentPort!.postMessage((await startLink(workerData.port, workerData.shape)).port)
