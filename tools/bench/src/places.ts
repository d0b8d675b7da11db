import { join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url))
/** The inputs and peers that the benchmark makes or fetches. Safe to delete. */
export const CACHE = join(ROOT, '.cache', 'bench')
/** Holds `bench/` (five files written by SAS) and `tools/`, which may not be copied into the repository. */
export const SHARED = resolve(process.env.UNSAS_SHARED ?? join(ROOT, '..', 'shared'))
export const COMMAND = join(ROOT, 'packages', 'cli', 'dist', 'bin.js')
