export type SshCode =
  | 'CONNECT'
  | 'HOST_KEY_UNKNOWN'
  | 'HOST_KEY_CHANGED'
  | 'LOGIN'
  /** The link was cut, or went silent. The next call connects again. */
  | 'DISCONNECTED'
  /** The server refused, or a command of ours failed on it. */
  | 'REMOTE'
  | 'BAD_OPTION'
  | 'CLOSED'

/** Its message gives the cause and the remedy, and never a secret. */
export class SshError extends Error {
  override readonly name = 'SshError'
  readonly code: SshCode

  constructor(code: SshCode, message: string, options?: ErrorOptions) {
    super(message, options)
    this.code = code
  }
}
