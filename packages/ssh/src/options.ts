/** Asks the user. `isSecret` says that the answer must not be shown. */
export type Prompt = (question: string, isSecret: boolean) => string | Promise<string>

/** What is left out comes from the user's SSH configuration, as it does for `ssh`. */
export interface HostOptions {
  /** A name, an address or an alias. */
  readonly host: string
  readonly port?: number
  readonly username?: string
  readonly password?: string
  /** Private key files. With these, the configuration's keys are not tried. */
  readonly identity?: string | readonly string[]
  readonly passphrase?: string
  /** The agent's socket, or false for none. By default, SSH_AUTH_SOCK. */
  readonly agent?: string | false
  /** For a password, a passphrase or a one-time code that was not given. */
  readonly prompt?: Prompt
  readonly knownHosts?: string | readonly string[]
  /** `SHA256:…`, as `ssh-keygen -l` prints it. With this, no known_hosts file is read. */
  readonly fingerprint?: string
  /** The hosts to go through, the nearest first. A string is `[user@]host[:port]`. */
  readonly jump?: readonly (string | HostOptions)[]
  /** Another configuration file, or false for none. */
  readonly configFile?: string | false
  /** For reaching a host and its key, and for each step of the login that needs no person. By default, 20 s. */
  readonly connectTimeoutMs?: number
  /** A link that misses three in a row is dead. By default, 10 s. */
  readonly keepaliveMs?: number
}
