import { randomBytes } from 'node:crypto'
import { readFileSync, statSync, writeFileSync } from 'node:fs'
import { Readable } from 'node:stream'
import { setTimeout as sleep } from 'node:timers/promises'
import { scratchFolders } from '@unsas/fixtures'
import { hasSshd, toolAt } from '@unsas/servers'
import fc from 'fast-check'
import { afterAll, describe, expect, test } from 'vitest'
import { printing, quote } from '../dist/index.js'
import { connected, linkTo, refusal, sshd } from './helpers.js'

const scratch = scratchFolders(afterAll)
const NOISE = randomBytes(40e6)
const { at: sample } = scratch({ noise: NOISE, zeros: Buffer.alloc(12e6) })

async function whole(file) {
  const bytes = Buffer.alloc(file.size)
  for (let at = 0; at < file.size; ) at += await file.read(bytes.subarray(at, at + 2 ** 20), at)
  return bytes
}

describe.skipIf(!hasSshd)('over OpenSSH with no SFTP', () => {
  test.for(['sh', 'tcsh'])('a noisy %s login passes any text and bytes', async (shell) => {
    const login = scratch({ login: `printf 'Welcome'; exec ${toolAt(shell)} -c "$SSH_ORIGINAL_COMMAND"` }).at('login')
    const ssh = await connected((await sshd(`ForceCommand sh ${login}`)).options)
    const text = `-n it's "!x" $HOME \`id\` \\n %s é\n`
    const { status, stdout, stderr } = await ssh.run(`printf %s ${quote(text)}; cat; echo no >&2; exit 3`, {
      stdin: 'input',
    })
    expect([status, `${stdout}`, `${stderr}`]).toEqual([3, `${text}input`, 'no\n'])
    const bytes = Buffer.from(Array.from({ length: 20_000 }, (_, i) => (i * 7) % 256))
    expect((await ssh.run(printing(bytes))).stdout.equals(bytes)).toBe(true)
  })

  test('an upload is private, and whole or absent', async () => {
    const ssh = await connected((await sshd()).options)
    const { at, list } = scratch()
    await ssh.upload(at("it's $x"), NOISE.subarray(0, 3e6))
    expect(readFileSync(at("it's $x")).equals(NOISE.subarray(0, 3e6))).toBe(true)
    expect(statSync(at("it's $x")).mode & 0o777).toBe(0o600)
    const short = Object.assign(Readable.from([Buffer.alloc(5)]), { size: 6 })
    await expect(ssh.upload(at('short'), short)).rejects.toEqual(refusal('REMOTE'))
    expect(list()).toEqual(["it's $x"])
  })

  test.for([false, true, 'auto'])('any range is read right, with compression %s', async (compression) => {
    const ssh = await connected({ ...(await sshd()).options, compression })
    const bytes = NOISE.subarray(0, 7_000_001)
    const file = await ssh.open(scratch({ bytes }).at('bytes'))
    const range = fc.asyncProperty(fc.nat(7_100_000), fc.nat(3e6), async (offset, length) => {
      const into = Buffer.alloc(length)
      expect(into.subarray(0, await file.read(into, offset)).equals(bytes.subarray(offset, offset + length))).toBe(true)
    })
    await fc.assert(range, { seed: 6, numRuns: 40 })
    await expect(ssh.open(sample('none'))).rejects.toEqual(refusal('REMOTE', /not a file/))
  })

  test('a reader that pauses holds the download back', async () => {
    const server = await sshd()
    const link = await linkTo(server)
    const file = await (await connected({ ...server.options, port: link.port, compression: false })).open(
      sample('noise'),
    )
    for (let at = 0; at < 6e6; at += 1e6) await file.read(Buffer.alloc(1e6), at)
    await sleep(700)
    expect(link.received()).toBeLessThan(25e6)
  })

  test('a slow link gets compressed bytes', async () => {
    const server = await sshd()
    const link = await linkTo(server, { megabytesPerSecond: 2 })
    const file = await (await connected({ ...server.options, port: link.port })).open(sample('zeros'))
    expect((await whole(file)).equals(Buffer.alloc(12e6))).toBe(true)
    expect(link.received()).toBeLessThan(3e6)
  })

  test('a file that shrinks is an error', async () => {
    const path = scratch({ bytes: NOISE.subarray(0, 5e6) }).at('bytes')
    const file = await (await connected((await sshd()).options)).open(path)
    writeFileSync(path, 'short')
    await expect(whole(file)).rejects.toEqual(refusal('REMOTE', /changed/))
  })

  test('MaxSessions 1 holds nothing up', async () => {
    const ssh = await connected((await sshd('MaxSessions 1')).options)
    const outcomes = await Promise.all(Array.from({ length: 12 }, (_, i) => ssh.run(`sleep 0.1; printf ${i}`)))
    expect(outcomes.map(({ stdout }) => Number(stdout))).toEqual([...Array(12).keys()])
  })

  test.for([
    ['cut', /was cut/],
    ['freeze', /went silent/],
  ])('after a %s, a read fails and the next call connects again', async ([fault, words]) => {
    const server = await sshd()
    const link = await linkTo(server)
    const ssh = await connected({ ...server.options, port: link.port, keepaliveMs: 500, compression: false })
    const file = await ssh.open(sample('noise'))
    link.after(3e6, fault)
    await expect(whole(file)).rejects.toEqual(refusal('DISCONNECTED', words))
    expect(`${(await ssh.run('printf again')).stdout}`).toBe('again')
  })
})
