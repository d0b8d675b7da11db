// The readers that ours is measured against. Each is fetched into the cache on first use.
import { spawnSync } from 'node:child_process'
import { existsSync, mkdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { CACHE } from './places.js'

function fetchOnce(name: string, command: (folder: string) => string): string | undefined {
  const folder = join(CACHE, name)
  if (existsSync(folder)) return folder
  mkdirSync(CACHE, { recursive: true })
  if (spawnSync(command(folder), { shell: true, stdio: ['ignore', 2, 2] }).status === 0) return folder
  rmSync(folder, { recursive: true, force: true })
  console.error(`Could not run \`${command(folder)}\`, so its figures are left out.`)
  return undefined
}

export function python(): string | undefined {
  if (process.env.UNSAS_PYTHON) return process.env.UNSAS_PYTHON
  const packages = 'python=3.13 pandas pyreadstat pyarrow'
  const folder = fetchOnce('python', (prefix) => `micromamba create -y -q -p "${prefix}" -c conda-forge ${packages}`)
  return folder && join(folder, 'bin', 'python')
}

/** It needs a C++ compiler to install, which is why it is not a dependency of the workspace. */
export function npmSas7bdat(): string | undefined {
  return fetchOnce('npm', (prefix) => `npm install --prefix "${prefix}" sas7bdat@0.1.7`)
}
