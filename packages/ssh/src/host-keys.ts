// ssh2 would accept any host key.
import { createHash, createHmac } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import type { ServerHostKeyAlgorithm } from 'ssh2'
import type { Host } from './config.js'
import { SshError } from './errors.js'

interface Known {
  readonly type: string
  readonly key: string
  readonly isRevoked: boolean
  readonly place: string
}

const ALGORITHMS: ServerHostKeyAlgorithm[] = [
  'ssh-ed25519',
  'ecdsa-sha2-nistp256',
  'ecdsa-sha2-nistp384',
  'ecdsa-sha2-nistp521',
  'rsa-sha2-512',
  'rsa-sha2-256',
  'ssh-rsa',
]

const typeOf = (algorithm: string) => algorithm.replace(/^rsa-.*/, 'ssh-rsa')
const fingerprintOf = (key: Buffer) => `SHA256:${createHash('sha256').update(key).digest('base64').replace(/=+$/, '')}`

function isFor(patterns: string, name: string): boolean {
  const [, salt, hash] = /^\|1\|(.+)\|(.+)$/.exec(patterns) ?? []
  if (salt) return createHmac('sha1', Buffer.from(salt, 'base64')).update(name).digest('base64') === hash
  const matching = patterns.split(',').filter((pattern) => {
    const source = pattern
      .replace(/^!/, '')
      .replace(/[^\w*?]/g, '\\$&')
      .replaceAll('*', '.*')
      .replaceAll('?', '.')
    return new RegExp(`^${source}$`, 'i').test(name)
  })
  return matching.length > 0 && !matching.some((pattern) => pattern.startsWith('!'))
}

async function knownKeys({ knownHosts, keyName }: Host): Promise<Known[]> {
  const known: Known[] = []
  for (const path of knownHosts) {
    for (const [i, line] of (await readFile(path, 'utf8').catch(() => '')).split('\n').entries()) {
      const [, marker, patterns, type = '', key = ''] = /^\s*(@\S+\s+)?([^#\s]\S*)\s+(\S+)\s+(\S+)/.exec(line) ?? []
      const isRevoked = marker?.trim() === '@revoked'
      if (patterns && (isRevoked || !marker) && isFor(patterns, keyName.toLowerCase()))
        known.push({ type, key, isRevoked, place: `${path}, line ${i + 1}` })
    }
  }
  return known
}

export interface HostKeyCheck {
  /** The kinds that are known come first, or the server would offer another. */
  readonly algorithms: ServerHostKeyAlgorithm[]
  /** Gives the reason to refuse a key, if there is one. */
  check(key: Buffer): SshError | undefined
}

/** `unpinned` gathers the kinds of key that did not have the fingerprint, and those are not asked for again. */
export async function hostKeyCheck(host: Host, unpinned: Set<string>): Promise<HostKeyCheck> {
  const { keyName, fingerprint, port } = host
  const known = fingerprint ? [] : await knownKeys(host)
  const isKnown = (algorithm: string) => known.some(({ type, isRevoked }) => !isRevoked && type === typeOf(algorithm))

  function check(offered: Buffer): SshError | undefined {
    const shown = fingerprintOf(offered)
    const same = known.filter(({ key }) => key === offered.toString('base64'))
    const changed = (what: string) =>
      new SshError(
        'HOST_KEY_CHANGED',
        `The host key of ${keyName} is ${shown}, ${what}. Someone may be listening in. Ask the server's administrator`,
      )
    if (fingerprint?.replace(/=+$/, '') === shown) return undefined
    if (fingerprint) {
      unpinned.add(offered.toString('latin1', 4, 4 + offered.readUInt32BE(0)))
      return changed('not the one that was pinned')
    }
    const revoked = same.find(({ isRevoked }) => isRevoked)
    if (revoked) return changed(`which is revoked in ${revoked.place}`)
    if (same.length) return undefined
    const other = known.find(({ isRevoked }) => !isRevoked)
    if (other) {
      const error = changed(`not the one in ${other.place}`)
      error.message += `; if the change is real, run: ssh-keygen -R '${keyName}'`
      return error
    }
    return new SshError(
      'HOST_KEY_UNKNOWN',
      `The host key of ${keyName} is not known. It is ${shown}. Check that with the server's administrator, then accept it once with ` +
        `\`ssh ${port === 22 ? '' : `-p ${port} `}${host.host}\`, or pin it with --fingerprint.`,
    )
  }
  return {
    algorithms: [
      ...ALGORITHMS.filter(isKnown),
      ...ALGORITHMS.filter((algorithm) => !isKnown(algorithm) && !unpinned.has(typeOf(algorithm))),
    ],
    check,
  }
}
