import { startLink, startSshd } from '@unsas/servers'
import { expect, onTestFinished } from 'vitest'
import { connectSsh } from '../dist/index.js'

export const refusal = (code, words = /./) => expect.objectContaining({ code, message: expect.stringMatching(words) })

/** These last as long as the test. */
export async function sshd(...settings) {
  const server = await startSshd(settings)
  onTestFinished(server.stop)
  return server
}

export async function linkTo({ options }, shape = {}) {
  const link = await startLink(options.port, shape)
  onTestFinished(link.stop)
  return link
}

export async function connected(options) {
  const ssh = await connectSsh(options)
  onTestFinished(() => ssh.close())
  return ssh
}

export const greeting = async (options) => `${(await (await connected(options)).run('printf hello')).stdout}`
