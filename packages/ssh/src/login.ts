import { readFile } from 'node:fs/promises'
import ssh2, { type AnyAuthMethod, type ParsedKey, type Prompt as Question } from 'ssh2'
import type { Host } from './config.js'
import { SshError } from './errors.js'
import type { Prompt } from './options.js'

/** What was typed and worked, so that connecting again does not ask again. */
export interface Remembered {
  password?: string
  readonly keys: Map<string, ParsedKey>
}

export interface Login {
  /** The next thing to try among the methods that the server still takes. */
  next(offered: readonly string[] | null): Promise<AnyAuthMethod | false>
  succeeded(): void
  failure(): SshError
}

/** `onError` is for a prompt that fails while the server waits for its answer. */
export function loginTo(
  host: Host,
  remembered: Remembered,
  prompt: Prompt | undefined,
  onError: (error: unknown) => void,
): Login {
  const { username } = host
  const who = `${username}@${host.host}`
  const tried: string[] = []
  let password = host.password ?? remembered.password
  let methods: readonly string[] = []

  /** Undefined for a default key that is not there, or is locked with nobody to ask. */
  async function keyIn(path: string): Promise<ParsedKey | undefined> {
    if (remembered.keys.has(path)) return remembered.keys.get(path)
    const refuse = (why: string) => {
      if (host.isIdentityStated) throw new SshError('LOGIN', `The key ${path} cannot be used: ${why}.`)
      return undefined
    }
    const text = await readFile(path).catch((error) =>
      refuse(error.code === 'ENOENT' ? 'there is no such file' : error.message),
    )
    if (!text) return undefined
    let key = ssh2.utils.parseKey(text, host.passphrase)
    if (key instanceof Error && /passphrase/i.test(key.message) && prompt && host.passphrase === undefined)
      key = ssh2.utils.parseKey(text, await prompt(`Passphrase for ${path}: `, true))
    if (key instanceof Error) return refuse(key.message)
    if (!key.isPrivateKey()) return refuse('it is the public half')
    remembered.keys.set(path, key)
    return key
  }

  async function answer({ prompt: question, echo }: Question): Promise<string> {
    const isPassword = /passw|mot de passe|kennwort/i.test(question) && !/one.time|new/i.test(question)
    if (isPassword) password ??= await prompt?.(`(${who}) ${question}`, true)
    const given = isPassword ? password : await prompt?.(`(${who}) ${question}`, !echo)
    if (given === undefined)
      throw new SshError(
        'LOGIN',
        `${who} asks ${JSON.stringify(question.trim())}, and there is nobody to answer. Run it on a terminal, or use a key.`,
      )
    return given
  }

  async function answerAll(questions: Question[]): Promise<string[]> {
    const answers = []
    for (const question of questions) answers.push(await answer(question))
    return answers
  }

  const byAgent = async () => (host.agent ? { type: 'agent' as const, username, agent: host.agent } : undefined)
  const byKeys = host.identity.map(
    (path): Attempt => [
      'publickey',
      path,
      () => keyIn(path).then((key) => key && { type: 'publickey', username, key }),
    ],
  )
  type Attempt = [method: string, title: string, make: () => Promise<AnyAuthMethod | undefined>]
  const attempts: Attempt[] = [
    // A server allows few tries, so a key that was named goes first.
    ...(host.isIdentityStated ? byKeys : []),
    ['publickey', 'the agent', byAgent],
    ...(host.isIdentityStated ? [] : byKeys),
    [
      'keyboard-interactive',
      'its questions',
      async () =>
        password !== undefined || prompt
          ? {
              type: 'keyboard-interactive',
              username,
              prompt: (_name, _help, _language, questions, finish) => answerAll(questions).then(finish, onError),
            }
          : undefined,
    ],
    [
      'password',
      'a password',
      async () => {
        password ??= await prompt?.(`Password for ${who}: `, true)
        return password === undefined ? undefined : { type: 'password', username, password }
      },
    ],
  ]

  return {
    async next(offered) {
      if (offered === null && methods.length === 0) return { type: 'none', username }
      methods = offered ?? methods
      for (;;) {
        const at = attempts.findIndex(([method]) => methods.includes(method))
        if (at < 0) return false
        const [, title, make] = attempts.splice(at, 1)[0]!
        const attempt = await make()
        if (!attempt) continue
        tried.push(title)
        return attempt
      }
    },
    succeeded() {
      remembered.password = password
    },
    failure() {
      remembered.password = undefined
      const remedy = methods.every((method) => method.startsWith('gssapi'))
        ? 'Kerberos is not supported'
        : 'Check the user name, and give a key with --identity or a password'
      return new SshError(
        'LOGIN',
        `The login as ${who} failed, with ${tried.join(', ') || 'nothing to try'}. The server takes ${methods.join(', ')}. ${remedy}.`,
      )
    },
  }
}
