import type { Duplex } from 'node:stream'
import ssh2, { type Client } from 'ssh2'
import type { Host } from './config.js'
import { SshError } from './errors.js'
import { type HostKeyCheck, hostKeyCheck } from './host-keys.js'
import { loginTo, type Remembered } from './login.js'
import type { Prompt } from './options.js'

const REASONS: Record<string, string> = {
  ENOTFOUND: 'there is no such host',
  ECONNREFUSED: 'nothing listens on that port',
  EHOSTUNREACH: 'there is no route to it',
}

const unreachable = ({ host, port }: Host, why: string, cause?: unknown) =>
  new SshError('CONNECT', `Cannot connect to ${host}:${port}: ${why}. Check the address, and any VPN or jump host.`, {
    cause,
  })

async function connectWith(
  keys: HostKeyCheck,
  host: Host,
  remembered: Remembered,
  through: Client | undefined,
  signal: AbortSignal,
): Promise<Client> {
  signal.throwIfAborted()
  const { connectTimeoutMs = 20_000, keepaliveMs = 10_000 } = host
  const client = new ssh2.Client()
  let timer: NodeJS.Timeout | undefined
  let onAbort = () => {}
  const connecting = new Promise<Client>((resolve, reject) => {
    const wait = () => {
      clearTimeout(timer)
      timer = setTimeout(
        () => reject(unreachable(host, `it did not answer in ${connectTimeoutMs / 1000} s`)),
        connectTimeoutMs,
      )
    }
    // A person may take long.
    const prompt: Prompt = async (question, isSecret) => {
      clearTimeout(timer)
      return host.prompt!(question, isSecret)
    }
    const login = loginTo(
      host,
      remembered,
      host.prompt && ((...asked) => Promise.resolve(prompt(...asked)).finally(wait)),
      reject,
    )
    onAbort = () => reject(signal.reason)
    signal.addEventListener('abort', onAbort)
    client.on('ready', () => {
      login.succeeded()
      resolve(client.setNoDelay(true))
    })
    client.on('error', (error: Error & { code?: string; level?: string }) => {
      if (error.level === 'agent') return
      const isLogin = error.level === 'client-authentication' || /authentication failures/i.test(error.message)
      reject(isLogin ? login.failure() : unreachable(host, REASONS[error.code ?? ''] ?? error.message, error))
    })
    client.on('close', () => reject(unreachable(host, 'it closed the connection')))

    function start(sock?: Duplex): void {
      client.connect({
        host: host.host,
        port: host.port,
        username: host.username,
        sock,
        readyTimeout: 0,
        keepaliveInterval: keepaliveMs,
        keepaliveCountMax: 3,
        algorithms: { serverHostKey: keys.algorithms },
        hostVerifier(key: Buffer) {
          const refusal = keys.check(key)
          if (refusal) reject(refusal)
          return !refusal
        },
        authHandler: (offered, _, next) =>
          void login
            .next(offered)
            .then(next as (attempt: unknown) => void)
            .catch(reject),
      })
    }
    wait()
    if (!through) start()
    else
      through.forwardOut('127.0.0.1', 0, host.host, host.port, (error, sock) =>
        error ? reject(unreachable(host, `the jump host says: ${error.message}`, error)) : start(sock),
      )
  })
  try {
    return await connecting
  } catch (error) {
    client.destroy()
    throw error
  } finally {
    clearTimeout(timer)
    signal.removeEventListener('abort', onAbort)
  }
}

/** A server shows one of its keys at a time, and a fingerprint does not say of which kind it is. So each kind is asked for. */
async function connectTo(
  host: Host,
  remembered: Remembered,
  through: Client | undefined,
  signal: AbortSignal,
): Promise<Client> {
  const unpinned = new Set<string>()
  for (let refusal: unknown; ; ) {
    const [keys, before] = [await hostKeyCheck(host, unpinned), unpinned.size]
    try {
      return await connectWith(keys, host, remembered, through, signal)
    } catch (error) {
      if (unpinned.size === before) throw refusal && (error as SshError).code === 'CONNECT' ? refusal : error
      refusal ??= error
    }
  }
}

/** Gives the function that logs in along a route. The client that it gives takes the others with it when it ends. */
export function dialerFor(route: readonly Host[]): (signal: AbortSignal) => Promise<Client> {
  const memories = route.map((): Remembered => ({ keys: new Map() }))
  return async (signal) => {
    const clients: Client[] = []
    const endAll = () => {
      for (const client of clients.splice(0).reverse()) client.destroy()
    }
    try {
      for (const [i, host] of route.entries())
        clients.push((await connectTo(host, memories[i]!, clients.at(-1), signal)).once('close', endAll))
      return clients.at(-1)!
    } catch (error) {
      endAll()
      throw error
    }
  }
}
