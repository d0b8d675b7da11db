import { spawnSync } from 'node:child_process'
import { existsSync, realpathSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { fileURLToPath } from 'node:url'

const PREFIX = fileURLToPath(new URL('../../../.cache/ssh', import.meta.url))
const PROGRAMS = ['sshd', 'ssh-keygen', 'ssh-agent', 'ssh-add', 'sftp', 'tcsh']

/** A program's absolute path: the one on PATH, or the fetched one. */
export function toolAt(name: string): string | undefined {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin', join(PREFIX, 'bin')]
  const found = folders.map((folder) => join(folder, name)).find(existsSync)
  return found && realpathSync(found)
}

/** As root, sshd wants an account and a folder of its own, and making them would change the system. */
const canRunSshd = () =>
  process.getuid?.() !== 0 || (spawnSync('id', ['sshd']).status === 0 && ['/run/sshd', '/var/empty'].some(existsSync))

function problemWithTools(): string | undefined {
  if (!canRunSshd()) return "As root, OpenSSH's server needs the system's own package and /run/sshd"
  if (!PROGRAMS.every(toolAt))
    spawnSync('micromamba', ['create', '-y', '-q', '-p', PREFIX, '-c', 'conda-forge', 'openssh', 'tcsh'], {
      stdio: ['ignore', 2, 2],
    })
  return PROGRAMS.every(toolAt) ? undefined : "OpenSSH's server or tcsh is missing, and micromamba could not fetch them"
}

/** Whether OpenSSH and tcsh are there, if need be from conda-forge, in `.cache/`. If not, it says so; in CI, it throws. */
export function findTools(): boolean {
  const problem = problemWithTools()
  if (problem && process.env.CI) throw new Error(`${problem}.`)
  if (problem) console.warn(`${problem}, so what needs a server is left out.`)
  return !problem
}
