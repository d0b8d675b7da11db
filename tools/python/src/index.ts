import { spawnSync } from 'node:child_process'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

const MODULES = ['pandas', 'pyreadstat', 'pyarrow', 'polars', 'duckdb', 'openpyxl']
const PACKAGES = MODULES.map((name) => (name === 'duckdb' ? 'python-duckdb' : name))
const PREFIX = fileURLToPath(new URL('../../../.cache/python', import.meta.url))
const FETCHED = process.platform === 'win32' ? join(PREFIX, 'python.exe') : join(PREFIX, 'bin', 'python')

const hasModules = (program: string) => spawnSync(program, ['-c', `import ${MODULES.join(', ')}`]).status === 0

/**
 * A Python with those modules: `UNSAS_PYTHON`, the one on PATH, or one that micromamba fetches from
 * conda-forge into `.cache/`. With none, it says so and gives undefined; in CI, it throws.
 */
export function findPython(): string | undefined {
  const found = process.env.UNSAS_PYTHON || [FETCHED, 'python3'].find(hasModules)
  if (found) return found
  rmSync(PREFIX, { recursive: true, force: true })
  spawnSync('micromamba', ['create', '-y', '-q', '-p', PREFIX, '-c', 'conda-forge', 'python=3.13', ...PACKAGES], {
    stdio: ['ignore', 2, 2],
  })
  if (hasModules(FETCHED)) return FETCHED
  const problem = `There is no Python with ${MODULES.join(', ')}, and micromamba could not fetch one`
  if (process.env.CI) throw new Error(`${problem}.`)
  console.warn(`${problem}, so what needs it is left out.`)
  return undefined
}
