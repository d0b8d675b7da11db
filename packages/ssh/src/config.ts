// The user's SSH configuration, as `ssh -G` resolves it. No library gets Include and Match right.
import { execFile } from 'node:child_process'
import { homedir, userInfo } from 'node:os'
import { promisify } from 'node:util'
import { SshError } from './errors.js'
import type { HostOptions } from './options.js'

export interface Host extends Omit<HostOptions, 'jump'> {
  readonly port: number
  readonly username: string
  /** The name that its key is known under. */
  readonly keyName: string
  readonly knownHosts: readonly string[]
  readonly identity: readonly string[]
  /** The files were named by the caller, so one that is missing is an error. */
  readonly isIdentityStated: boolean
}

const MOST_HOPS = 8
const DEFAULTS = [
  'identityfile ~/.ssh/id_ed25519',
  'identityfile ~/.ssh/id_ecdsa',
  'identityfile ~/.ssh/id_rsa',
  'userknownhostsfile ~/.ssh/known_hosts',
].join('\n')

async function configOf({ host, port, username, configFile }: HostOptions): Promise<string> {
  // The configuration may put either into a command of its own.
  if (!/^[\w.:%][\w.:%-]*$/.test(host) || !/^([\w][\w.@\\$-]*)?$/.test(username ?? ''))
    throw new SshError('BAD_OPTION', 'A host or user name has a character that none can have. Check the address.')
  if (configFile === false) return DEFAULTS
  const flags = Object.entries({ '-F': configFile, '-p': port, '-l': username }).flatMap(([flag, value]) =>
    value ? [flag, `${value}`] : [],
  )
  try {
    return (await promisify(execFile)('ssh', ['-G', '-T', ...flags, '--', host], { timeout: 20_000 })).stdout
  } catch (cause) {
    const { code, stderr } = cause as { code?: string; stderr?: string }
    // With no ssh there is no configuration to honour, unless one was named.
    if (code === 'ENOENT' && !configFile) return DEFAULTS
    throw new SshError(
      'BAD_OPTION',
      `The SSH configuration cannot be read: ${stderr?.trim() || 'ssh is not on PATH'}`,
      { cause },
    )
  }
}

function hopOf(
  text: string,
  { configFile, knownHosts, agent, prompt, connectTimeoutMs, keepaliveMs }: HostOptions,
): HostOptions {
  const [, username, host = '', port] = /^(?:ssh:\/\/)?(?:(.+)@)?\[?(.*?)\]?(?::(\d+))?$/.exec(text)!
  return {
    host,
    username,
    port: port ? Number(port) : undefined,
    configFile,
    knownHosts,
    agent,
    prompt,
    connectTimeoutMs,
    keepaliveMs,
  }
}

/** The hosts to connect to, one through another. The last is the one asked for. */
export async function routeTo(options: HostOptions, depth = 0): Promise<Host[]> {
  if (depth > MOST_HOPS)
    throw new SshError('BAD_OPTION', 'The jump hosts form a loop. Check ProxyJump in the SSH configuration.')
  const lines = (await configOf(options)).split(/\r?\n/)
  const all = (key: string) =>
    lines.flatMap((line) => (line.startsWith(`${key} `) && line !== `${key} none` ? line.slice(key.length + 1) : []))
  const [host = options.host, username = options.username ?? userInfo().username] = [all('hostname')[0], all('user')[0]]
  const port = Number(all('port')[0] ?? options.port ?? 22)
  const tokens: Record<string, string> = {
    '~': homedir(),
    '%d': homedir(),
    '%h': host,
    '%n': options.host,
    '%p': `${port}`,
    '%r': username,
    '%%': '%',
  }
  const expanded = (path: string) => path.replace(/^~(?=\/)|%[dhnpr%]/g, (token) => tokens[token]!)
  if (all('proxycommand').length && !options.jump)
    throw new SshError(
      'BAD_OPTION',
      `The SSH configuration has a ProxyCommand for ${options.host}, which is not run. Use ProxyJump, or pass a connection of your own.`,
    )

  const hops = (options.jump ?? all('proxyjump')[0]?.split(',') ?? []).map((hop) =>
    typeof hop === 'string' ? hopOf(hop, options) : hop,
  )
  const route: Host[] = []
  // As with ssh, only the first hop goes by a jump of its own.
  for (const [i, hop] of hops.entries()) route.push(...(await routeTo(i ? { ...hop, jump: [] } : hop, depth + 1)))
  const agent = all('identityagent').find((path) => !path.includes('SSH_AUTH_SOCK'))
  const files = [...all('userknownhostsfile'), ...all('globalknownhostsfile')].flatMap((line) =>
    line.split(/ (?=[/~])/),
  )
  const resolved: Host = {
    ...options,
    host,
    port,
    username,
    keyName: all('hostkeyalias')[0] ?? (port === 22 ? host : `[${host}]:${port}`),
    knownHosts: options.knownHosts ? [options.knownHosts].flat() : files.map(expanded),
    identity: options.identity ? [options.identity].flat() : all('identityfile').map(expanded),
    isIdentityStated: options.identity !== undefined,
    agent: options.agent ?? (agent ? expanded(agent) : process.env.SSH_AUTH_SOCK),
  }
  return [...route, resolved]
}
