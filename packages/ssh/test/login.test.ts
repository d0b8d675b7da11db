import { execFileSync, spawn } from 'node:child_process'
import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { hasSshd, makeKey, toolAt } from '@unsas/servers'
import ssh2 from 'ssh2'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { connectSsh } from '../dist/index.js'
import { connected, greeting, refusal, sshd } from './helpers.js'

const keygen = (...args) => execFileSync(toolAt('ssh-keygen'), args, { encoding: 'utf8', stdio: 'pipe' })

describe.skipIf(!hasSshd)('host keys', () => {
  test('one that is unknown, changed or revoked is refused before the login', async () => {
    const { options, folder, hostKeys, logins } = await sshd()
    const name = `[127.0.0.1]:${options.port}`
    for (const [lines, code, words] of [
      [`other ${hostKeys.ed25519}`, 'HOST_KEY_UNKNOWN', /SHA256:.*--fingerprint/],
      [`*,!${name} ${hostKeys.ed25519}`, 'HOST_KEY_UNKNOWN', /not known/],
      [`# note\n${name} ${makeKey(join(folder, 'other'))}`, 'HOST_KEY_CHANGED', /line 2.*ssh-keygen -R/],
      [`${name} ${hostKeys.ed25519}\n@revoked * ${hostKeys.ed25519}`, 'HOST_KEY_CHANGED', /revoked/],
    ]) {
      writeFileSync(options.knownHosts, lines)
      await expect(connectSsh(options)).rejects.toEqual(refusal(code, words))
    }
    expect(logins()).toBe(0)
  })

  test('a hashed entry, of a kind that the server does not prefer, is found', async () => {
    const { options, hostKeys } = await sshd()
    writeFileSync(options.knownHosts, `[127.0.0.1]:${options.port} ${hostKeys.ecdsa}\n`)
    keygen('-H', '-f', options.knownHosts)
    expect(await greeting(options)).toBe('hello')
  })

  test.for(['ed25519', 'ecdsa'])('an %s fingerprint takes the place of the file', async (type) => {
    const { options, folder } = await sshd()
    const printOf = (name) => keygen('-l', '-f', join(folder, `${name}.pub`)).split(' ')[1]
    await expect(connectSsh({ ...options, fingerprint: printOf('key') })).rejects.toEqual(
      refusal('HOST_KEY_CHANGED', /pinned/),
    )
    writeFileSync(options.knownHosts, '')
    expect(await greeting({ ...options, fingerprint: printOf(`host_${type}`) })).toBe('hello')
  })
})

describe.skipIf(!hasSshd)('logins to OpenSSH', () => {
  test('a locked key opens with its passphrase, and a wrong key is named', async () => {
    const { options, folder } = await sshd()
    const identity = join(folder, 'locked')
    const key = makeKey(identity, { type: 'rsa', passphrase: 'open sesame' })
    await expect(connectSsh({ ...options, identity })).rejects.toEqual(refusal('LOGIN', /passphrase/))
    await expect(connectSsh({ ...options, identity, passphrase: 'open sesame' })).rejects.toEqual(
      refusal('LOGIN', /failed, with .*locked/),
    )
    appendFileSync(join(folder, 'authorized_keys'), key)
    expect(await greeting({ ...options, identity, prompt: () => 'open sesame' })).toBe('hello')
  })

  test('by an agent', async () => {
    const { options, folder } = await sshd()
    const agent = join(folder, 'agent')
    const child = spawn(toolAt('ssh-agent'), ['-D', '-a', agent])
    onTestFinished(() => void child.kill())
    await once(child.stdout, 'data')
    execFileSync(toolAt('ssh-add'), ['-q', options.identity], { env: { SSH_AUTH_SOCK: agent } })
    expect(await greeting({ ...options, identity: [], agent })).toBe('hello')
  })

  test('by an alias, through its jump host', async () => {
    const [gate, inner] = [await sshd(), await sshd()]
    const entry = (alias, { options }) =>
      `Host ${alias}\nHostName 127.0.0.1\nPort ${options.port}\nIdentityFile ${options.identity}\nUserKnownHostsFile ${options.knownHosts}\n`
    const configFile = join(gate.folder, 'client_config')
    writeFileSync(configFile, `${entry('gate', gate)}${entry('inner', inner)}ProxyJump gate\n`)
    vi.stubEnv('PATH', `${join(toolAt('ssh-keygen'), '..')}:${process.env.PATH}`)
    onTestFinished(() => void vi.unstubAllEnvs())
    expect(await greeting({ host: 'inner', configFile, agent: false })).toBe('hello')
    await expect.poll(() => [gate.logins(), inner.logins()]).toEqual([1, 1])
  })

  test("the caller's own client is used, and left open", async () => {
    const { options } = await sshd()
    const client = new ssh2.Client()
    await once(
      client.connect({
        host: options.host,
        port: options.port,
        username: options.username,
        privateKey: readFileSync(options.identity),
      }),
      'ready',
    )
    onTestFinished(() => void client.end())
    ;(await connectSsh({ client })).close()
    expect(await greeting({ client })).toBe('hello')
  })
})

// OpenSSH checks passwords only against the system's accounts, so these go to ssh2's server.
describe('logins by what is typed', () => {
  async function serverThat(authenticate) {
    const keys = ssh2.utils.generateKeyPairSync('ecdsa', { bits: 256 })
    const server = new ssh2.Server({ hostKeys: [keys.private] }, (client) =>
      client.on('authentication', authenticate).on('error', () => {}),
    )
    await once(server.listen(0, '127.0.0.1'), 'listening')
    onTestFinished(() => void server.close())
    const fingerprint = `SHA256:${createHash('sha256')
      .update(Buffer.from(keys.public.split(' ')[1], 'base64'))
      .digest('base64')}`
    return {
      host: '127.0.0.1',
      port: server.address().port,
      username: 'me',
      fingerprint,
      identity: [],
      agent: false,
      configFile: false,
    }
  }

  test('a password, which no error shows', async () => {
    const options = await serverThat((login) =>
      login.password === 'right' ? login.accept() : login.reject(['password']),
    )
    await connected({ ...options, password: 'right' })
    await connected({ ...options, prompt: (_, isSecret) => (isSecret ? 'right' : 'shown') })
    const error = await connectSsh({ ...options, password: 'hunter2' }).catch((error) => error)
    expect(error).toEqual(refusal('LOGIN', /with a password/))
    expect(error.stack).not.toContain('hunter2')
  })

  test('a password and a one-time code', async () => {
    const options = await serverThat((login) =>
      login.method === 'keyboard-interactive'
        ? login.prompt(['Password: ', 'Code: '], (answers) =>
            `${answers}` === 'right,123' ? login.accept() : login.reject(),
          )
        : login.reject(['keyboard-interactive']),
    )
    const prompt = vi.fn(() => '123')
    await connected({ ...options, password: 'right', prompt })
    expect(prompt.mock.calls.map(([question]) => question)).toEqual(['(me@127.0.0.1) Code: '])
    await expect(connectSsh({ ...options, password: 'right' })).rejects.toEqual(refusal('LOGIN', /nobody to answer/))
  })
})

test('a server that never answers is given up on', async () => {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  onTestFinished(() => void server.close())
  const options = {
    host: '127.0.0.1',
    port: server.address().port,
    configFile: false,
    agent: false,
    knownHosts: [],
    connectTimeoutMs: 100,
  }
  await expect(connectSsh(options)).rejects.toEqual(refusal('CONNECT', /did not answer/))
})
