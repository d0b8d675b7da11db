import { spawnSync } from 'node:child_process'
import { existsSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { CACHE } from './places.js'

/** Fetched on first use. It needs a C++ compiler to install, which is why it is not a dependency of the workspace. */
export function npmSas7bdat(): string | undefined {
  const folder = join(CACHE, 'npm')
  const command = `npm install --prefix "${folder}" sas7bdat@0.1.7`
  if (existsSync(folder) || spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] }).status === 0) return folder
  rmSync(folder, { recursive: true, force: true })
  console.error(`Could not run \`${command}\`, so its figures are left out.`)
  return undefined
}
